"""Chart how bots fare on the journey's levels, or draw every level on contact sheets."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gloobz.games import GAMES
from gloobz.grab.journey.simulation import simulate_journey
from gloobz.grab.journey.worlds import PREFIX, WORLDS, stops
from tools.bootstrap import ROOT

CHART = ROOT / "docs" / "pictures" / "journey.svg"
SEED = 1
COLORS = {"bot:hard": "#7442D0", "bot:normal": "#007C86", "bot:child": "#D9730D", "bot:random": "#CE2474"}
WIDTH, LEFT, PLOT = 900, 50, 170
# The top of each plot, by the figure that it shows, with that figure's title and its most.
PLOTS = {"passed": (70, "Share of tries passed", 1), "stars": (290, "Mean stars", 3)}
HEIGHT = 500
FONT = 'font-family="sans-serif" font-size="14"'

Report = dict[str, Any]


def chart(reports: dict[str, Report]) -> str:
    pitch = (WIDTH - LEFT - 10) / len(stops())
    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#FFF"/>']
    for index, (bot, color) in enumerate(COLORS.items()):
        parts.append(f'<text x="{LEFT + 130 * index}" y="22" fill="{color}" font-weight="bold">{bot}</text>')
    parts.append(f'<text x="{WIDTH - 10}" y="22" text-anchor="end">Squares are bosses, and rings duels</text>')
    for key, (top, title, most) in PLOTS.items():
        parts.append(f'<text x="{LEFT}" y="{top - 12}">{title}</text>')
        for world in WORLDS:
            places = [index for index, stop in enumerate(stops()) if stop.world is world]
            x, width, fill = LEFT + pitch * places[0], pitch * len(places), "#F3F0FA" if world.number % 2 else "#E6E0F4"
            parts.append(f'<rect x="{x:.0f}" y="{top}" width="{width:.0f}" height="{PLOT}" fill="{fill}"/>')
            if key == "stars":
                parts.append(
                    f'<text x="{x + width / 2:.0f}" y="{HEIGHT - 16}" text-anchor="middle">{world.title}</text>'
                )
        for share in (0, 0.5, 1):
            y = top + PLOT * (1 - share)
            parts.append(f'<path d="M{LEFT} {y}H{WIDTH - 10}" stroke="#C4B8E4"/>')
            parts.append(f'<text x="{LEFT - 8}" y="{y + 5}" text-anchor="end">{share * most:g}</text>')
        for bot, report in reports.items():
            levels = enumerate(report["levels"])
            marks = [(LEFT + pitch * (at + 0.5), top + PLOT * (1 - one[key] / most), one["goal"]) for at, one in levels]
            parts += _curve(marks, COLORS[bot])
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" {FONT}>'
    return "\n".join([head, *parts, "</svg>\n"])


def _curve(marks: list[tuple[float, float, str]], color: str) -> Iterator[str]:
    """Duels are side trips, so the line passes them by."""
    points = " ".join(f"{x:.0f},{y:.0f}" for x, y, goal in marks if goal != "duel")
    yield f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>'
    for x, y, goal in marks:
        if goal == "boss":
            yield f'<rect x="{x - 4:.0f}" y="{y - 4:.0f}" width="8" height="8" fill="{color}"/>'
        elif goal == "duel":
            yield f'<circle cx="{x:.0f}" cy="{y:.0f}" r="4" fill="#FFF" stroke="{color}" stroke-width="2"/>'


def figures(report: Report) -> str:
    levels = report["levels"]
    passed = [level["passed"] for level in levels]
    first = [level["passed"] for level in levels if level["world"] == 1]
    seconds = [level["seconds"] for level in levels if level["seconds"]]
    return (
        f"{report['seats'][0]}: passes {sum(share > 0.5 for share in passed)} of {len(passed)} levels more often than"
        f" not, each {min(passed):.1%} to {max(passed):.1%} of the time (first world: {min(first):.0%} or more);"
        f" {report['star_share']:.0%} of the stars; {min(seconds):.0f} to {max(seconds):.0f} s a level"
    )


def draw_levels(folder: Path, language: str) -> int:
    """Save each level's briefing and first card, and count the faults of layout."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from tools.driver import Driver
    from tools.layout import faults
    from tools.screens import SIZES, save_sheets, thumbnail
    from tools.tour.journey import open_map

    folder.mkdir(parents=True, exist_ok=True)
    tiles, found = [], 0
    with tempfile.TemporaryDirectory() as home:
        os.environ["GLOOBZ_HOME"] = home
        game = Driver(SIZES["720p"])
        game.app.settings.language = language
        game.app.save_settings()
        for stop in stops():
            open_map(game, stop.id.removeprefix(PREFIX), settle_ms=0)
            for ms in (0, 1500 if stop.optional else 3300 if stop.level.twists else 2000):
                game.press("return")
                game.run(ms, 300)
                for fault in faults(game):
                    found += 1
                    print(f"{stop.id}: {fault}", flush=True)
                game.app.loop.frame(game.scene, fade=False)
                tiles.append(thumbnail(stop.id, game.app.loop.canvas.surface))
        save_sheets(tiles, folder / language)
        game.app.close()
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="each bot's tries at each level")
    parser.add_argument("--sheets", type=Path, metavar="FOLDER", help="draw the levels, and no chart")
    parser.add_argument("--language", default="en")
    args = parser.parse_args()
    if args.sheets:
        return 1 if draw_levels(args.sheets, args.language) else 0
    reports = {}
    for bot in COLORS:
        reports[bot] = simulate_journey(GAMES, stops(), [bot], SEED, args.games)
        print(figures(reports[bot]), flush=True)
    CHART.write_text(chart(reports), encoding="utf-8")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
