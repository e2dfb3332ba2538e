"""Medals as players see them: their names, and a score on its way from one to the next."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.widgets import draw_bar
from gloobz.grab.solo.medals import Medal, Pars
from gloobz.language import N_, _

NAMES = {Medal.BRONZE: N_("Bronze"), Medal.SILVER: N_("Silver"), Medal.GOLD: N_("Gold")}
_TO_GO = {
    Medal.BRONZE: N_("{count} more for bronze"),
    Medal.SILVER: N_("{count} more for silver"),
    Medal.GOLD: N_("{count} more for gold"),
}
# Where no medal and each of the three stand along the bar.
_STOPS = (0, 0.3, 0.6, 0.9)


def medal_art(medal: Medal) -> str:
    return f"solo/{medal.name.lower()}"


def medal_name(medal: Medal) -> str:
    return _(NAMES[medal]) if medal else ""


def to_go(pars: Pars, score: int) -> str:
    if ahead := pars.to_next(score):
        return _(_TO_GO[ahead[0]]).format(count=ahead[1])
    return _("Every medal won!")


def draw_track(canvas: Canvas, box: Box, pars: Pars, score: int) -> None:
    """A bar through the three medals, each above its par. The box is about 130 high."""
    bar = Box(box.x, box.y + 42, box.w, 22)
    reached = pars.medal(score)
    share = 1.0
    if reached is not Medal.GOLD:
        low, high = (0, *pars)[reached : reached + 2]
        share = _STOPS[reached] + (_STOPS[reached + 1] - _STOPS[reached]) * (score - low) / (high - low)
    draw_bar(canvas, bar, share, theme.GOOD)
    for medal, par in zip(NAMES, pars, strict=True):
        x, won = bar.at(_STOPS[medal], 0)[0], medal <= reached
        canvas.dot((x, bar.center[1]), 60, theme.PANEL)
        canvas.sprite(medal_art(medal), Box.around((x, box.y + 43), 86), opacity=1 if won else 0.5)
        canvas.text(str(par), Box.around((x, box.y + 110), 110, 46), theme.BODY, theme.WHITE if won else theme.MUTED)
