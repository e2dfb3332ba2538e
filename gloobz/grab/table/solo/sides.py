"""What each mode shows beside the table: its progress on the left, its timer or coach on the right."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.widgets import draw_bar, draw_emblem
from gloobz.grab.solo.coaching import clue, clues, explanation
from gloobz.grab.solo.modes import DAILY_CARDS, LIVES, PRACTICE, SURVIVAL, TIME_ATTACK, ghost_score
from gloobz.grab.solo.view import Help, Progress, SoloView
from gloobz.grab.table.coins import signed
from gloobz.grab.table.solo.dials import DIGITS, draw_dial, draw_number, draw_timer, draw_words, face
from gloobz.grab.view import Phase
from gloobz.language import _
from gloobz.storage.entries import Run

# The timer turns red for the last of its time.
HURRY_SHARE = {"run": 1 / 6, "card": 0.3}
MARKER = 52


class Sides:
    """`best` is the run to beat, if there is one."""

    def __init__(self, mode: str, best: Run | None, left: Box, right: Box, card: Box) -> None:
        self._mode = mode
        self._best = best
        self._left, self._right = left, right
        self._card = card

    def draw(self, canvas: Canvas, view: SoloView) -> None:
        progress = view.progress
        if self._mode == PRACTICE:
            self._draw_tally(canvas, progress)
            self._draw_coach(canvas, view)
            return
        if self._mode == TIME_ATTACK:
            self._draw_ghost(canvas, progress)
            draw_run_timer(canvas, self._right, progress)
        else:
            (self._draw_lives if self._mode == SURVIVAL else self._draw_cards)(canvas, progress)
            self._draw_card_timer(canvas, view)
        if view.phase is Phase.RACING:
            draw_fuse(canvas, self._card, progress.card_left / progress.limit)

    def rehearse(self, canvas: Canvas) -> None:
        for color in (theme.WHITE, theme.BAD):
            draw_number(canvas, DIGITS, (0, 0), theme.HUGE, color)
            draw_timer(canvas, self._right, _("Time left"), 0, 1, color)
        for color in (theme.GOOD, theme.BAD, theme.MUTED):
            draw_number(canvas, DIGITS, (0, 0), theme.HEADING, color)
        for share in (0.01, 1):
            draw_fuse(canvas, self._card, share)
            self._draw_lanes(canvas, share, share)
        if self._mode == PRACTICE:
            for text in (*clues(), _("Grab the ones that glow.")):
                self._draw_hint(canvas, text)

    def _draw_card_timer(self, canvas: Canvas, view: SoloView) -> None:
        progress = view.progress
        hurry = progress.card_left / progress.limit < HURRY_SHARE["card"]
        # Against the first card's time, so that the bar shows Survival's limit shrinking.
        share = progress.card_left / view.timing.limit
        color = theme.BAD if hurry else theme.WHITE
        draw_timer(canvas, self._right, _("Time left"), progress.card_left, share, color)

    def _draw_ghost(self, canvas: Canvas, progress: Progress) -> None:
        best, box = self._best, face(self._left)
        if best is None:
            text = _("This run becomes the ghost that you race next time.")
            draw_words(canvas, self._left, "ui/ghost", _("No ghost yet"), text, theme.MUTED)
            return
        title = _("Your best: {score}").format(score=best.score)
        draw_dial(canvas, self._left, "ui/ghost", title, paint=_paint_lead_label)
        ghost = ghost_score(best, progress.spent)
        lead, goal = progress.score - ghost, max(best.score, progress.score, 1)
        color = theme.GOOD if lead > 0 else theme.BAD if lead else theme.MUTED
        draw_number(canvas, signed(lead), (box.center[0], box.y + 36), theme.HEADING, color)
        self._draw_lanes(canvas, progress.score / goal, min(ghost / goal, 1))

    def _draw_lanes(self, canvas: Canvas, own: float, ghost: float) -> None:
        box = face(self._left)
        mine, theirs = (Box(box.x + 14, box.y + y, box.w - 28, 20) for y in (140, 200))
        draw_bar(canvas, mine, own, theme.SEAT_COLORS[0])
        draw_emblem(canvas, 0, Box.around(mine.inset(8, 0).at(own, 0.5), MARKER))
        draw_bar(canvas, theirs, ghost, theme.MUTED)
        canvas.sprite("ui/ghost", Box.around(theirs.inset(8, 0).at(ghost, 0.5), MARKER))

    def _draw_lives(self, canvas: Canvas, progress: Progress) -> None:
        cleared = sum(outcome.correct for outcome in progress.outcomes)

        def paint(sheet: Canvas, box: Box) -> None:
            paint_lives(progress.lives, sheet, Box(box.x, box.y + 10, box.w, 110))
            _paint_figures(sheet, box, {_("Cards cleared"): cleared, _("Best score"): self._to_beat})

        shown = progress.lives, cleared, self._to_beat
        draw_dial(canvas, self._left, "ui/heart", _("Lives"), shown, paint)

    def _draw_cards(self, canvas: Canvas, progress: Progress) -> None:
        marks = tuple(outcome.correct for outcome in progress.outcomes)

        def paint(sheet: Canvas, box: Box) -> None:
            rows = Box(box.x, box.y, box.w, 180).rows(3, 8)
            for index, place in enumerate(place for row in rows for place in row.columns(DAILY_CARDS // 3, 8)):
                sheet.panel(place, theme.KEY, theme.GOLD if index == len(marks) else None, radius=12)
                if index < len(marks):
                    sheet.sprite("ui/tick" if marks[index] else "ui/cross", Box.around(place.center, 42))
            _paint_figures(sheet, box, {_("Speed bonus"): signed(progress.bonus)})

        draw_dial(canvas, self._left, "ui/calendar", _("Today's cards"), (marks, progress.bonus), paint)

    def _draw_tally(self, canvas: Canvas, progress: Progress) -> None:
        right = sum(outcome.correct for outcome in progress.outcomes)
        figures = {_("Longest streak"): progress.score, _("Your best"): self._to_beat}
        tally = f"{right} / {len(progress.outcomes)}"

        def paint(sheet: Canvas, box: Box) -> None:
            sheet.text(tally, Box(box.x, box.y + 10, box.w, 110), theme.HEADING)
            _paint_figures(sheet, box, figures)

        draw_dial(canvas, self._left, "ui/target", _("Cards right"), (tally, *figures.values()), paint)

    def _draw_coach(self, canvas: Canvas, view: SoloView) -> None:
        progress = view.progress
        if view.phase is Phase.BETWEEN and progress.outcomes and (why := explanation(progress.outcomes[-1])):
            draw_words(canvas, self._right, "ui/cross", _("Not quite"), why)
        elif progress.deal and progress.help is Help.CLUE:
            self._draw_hint(canvas, clue(progress.deal))
        elif progress.help is Help.ANSWER:
            self._draw_hint(canvas, _("Grab the ones that glow."))
        else:
            text = _("Take your time. The card stays until you have every answer.")
            draw_words(canvas, self._right, "ui/snail", _("No hurry"), text, theme.MUTED)

    def _draw_hint(self, canvas: Canvas, text: str) -> None:
        draw_words(canvas, self._right, "ui/hint", _("Hint"), text)

    @property
    def _to_beat(self) -> str:
        return str(self._best.score) if self._best else "–"


def draw_run_timer(canvas: Canvas, box: Box, progress: Progress) -> None:
    share = progress.run_left / (progress.spent + progress.run_left)
    color = theme.BAD if share < HURRY_SHARE["run"] else theme.WHITE
    draw_timer(canvas, box, _("Time left"), progress.run_left, share, color)


def paint_lives(lives: int, sheet: Canvas, box: Box) -> None:
    for life, place in enumerate(box.columns(LIVES, 6)):
        sheet.sprite("ui/heart" if life < lives else "ui/heart-empty", Box.around(place.center, place.w))


def draw_fuse(canvas: Canvas, card: Box, share: float) -> None:
    """The card's time, where the eyes already are."""
    fuse = Box(card.x + 50, card.bottom - 4, card.w - 100, 18)
    canvas.panel(fuse, theme.INK, radius=9)
    draw_bar(canvas, fuse.inset(3), share, theme.BAD if share < HURRY_SHARE["card"] else theme.GOLD, None)


def _paint_lead_label(sheet: Canvas, box: Box) -> None:
    sheet.text(_("against your ghost"), Box(box.x, box.y + 74, box.w, 42), theme.SMALL, theme.MUTED)


def _paint_figures(sheet: Canvas, box: Box, figures: dict[str, object]) -> None:
    """Labelled values along the foot of a dial."""
    for index, (label, value) in enumerate(figures.items()):
        line = Box(box.x, box.bottom - 48 * (len(figures) - index), box.w, 48)
        sheet.text(label, line._replace(w=line.w - 66), theme.SMALL, theme.MUTED, align="left")
        sheet.text(str(value), Box(line.right - 66, line.y, 66, line.h), align="right")
