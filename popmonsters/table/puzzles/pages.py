"""What Pop Monsters adds to the Solo menu."""

from datetime import date

from gloobz.language import N_, _
from gloobz.ui.app import App
from gloobz.ui.game_screens import SoloPage
from popmonsters.puzzles.daily import stars_by_day
from popmonsters.puzzles.files import shipped_puzzles
from popmonsters.table.puzzles.daily import DailyScreen
from popmonsters.table.puzzles.picker import PuzzlePicker


def _solved(app: App) -> str:
    stars, puzzles = app.progress.of(app.profile).stars, shipped_puzzles()
    return f"{sum(bool(stars.get(puzzle.id)) for puzzle in puzzles)} / {len(puzzles)}"


def _today(app: App) -> str:
    stars = stars_by_day(app.progress.of(app.profile)).get(date.today().isoformat())
    return _("Won today") if stars else _("New today")


PAGES = (
    SoloPage(
        name="puzzles",
        label=N_("Puzzles"),
        blurb=N_("Pop Monsters with every card face up. Find the way through."),
        art="monsters/doctor-molar",
        screen=PuzzlePicker,
        status=_solved,
        rank=20,
    ),
    SoloPage(
        name="duel",
        label=N_("Daily duel"),
        blurb=N_("One Pop Monsters deal a day, the same for everyone. It can always be won."),
        art="monsters/jelly-knight",
        screen=DailyScreen,
        status=_today,
        rank=40,
    ),
)
