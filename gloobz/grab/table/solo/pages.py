"""Gloobz's own entries in the Solo menu."""

from dataclasses import replace
from datetime import date
from functools import partial

from gloobz.engine.scenes import Scene
from gloobz.grab.practice import DAILY
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.medals import medal_of
from gloobz.grab.solo.modes import TIMER_MODES, stored_variant
from gloobz.grab.table.records.wording import MODES
from gloobz.grab.table.solo.daily import streak_text
from gloobz.grab.table.solo.options import POSTERS, TIMER, SoloOptions
from gloobz.grab.table.solo.scene import SoloScene, menu
from gloobz.language import N_, _
from gloobz.storage.streaks import current_streak
from gloobz.ui.app import App
from gloobz.ui.game_screens import SoloPage


def _daily_status(app: App) -> str:
    runs, today = GloobzRecords(app.records).dailies(app.profile), date.today()
    return streak_text(current_streak(runs, today)) if today in runs else _("New today")


def _medals_status(app: App) -> str:
    """Gold counts as all three of its mode's medals."""
    records = GloobzRecords(app.records)
    bests = [records.best(app.profile, mode, stored_variant(mode, ()), app.slowness != 1) for mode in TIMER_MODES]
    return _("Medals: {won} / {all}").format(won=sum(medal_of(run) for run in bests if run), all=3 * len(bests))


def _run(mode: str, app: App) -> Scene:
    return SoloScene(app, SoloOptions(mode))


def _mode_page(mode: str) -> SoloPage:
    label, art = MODES[mode]
    poster = POSTERS[mode]
    return SoloPage(
        name=mode, label=label, blurb=poster.blurb, art=art, host=poster.host, screen=partial(_run, mode), within=TIMER
    )


PAGES = (
    replace(
        _mode_page(DAILY),
        screen=lambda app: menu(app, SoloOptions(DAILY)),
        direct=partial(_run, DAILY),
        status=_daily_status,
        rank=30,
        within="",
    ),
    SoloPage(
        name=TIMER,
        label=N_("Beat the clock"),
        blurb=N_("Time attack, Survival and Practice."),
        art="ui/clock",
        host="gloobz/red-triangle",
        screen=lambda app: menu(app, SoloOptions()),
        status=_medals_status,
        rank=50,
    ),
    *map(_mode_page, TIMER_MODES),
)
