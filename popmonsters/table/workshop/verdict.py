"""The balance test as it runs, and its verdict in plain words."""

import math
from collections.abc import Iterator

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Press
from gloobz.engine.widgets import Hint
from gloobz.language import N_, _, decimal, ngettext
from gloobz.session.party import short
from gloobz.ui.app import App
from popmonsters.table.faces import draw_words
from popmonsters.table.workshop.dialogs import JobScreen
from popmonsters.table.workshop.screen import WorkshopScreen
from popmonsters.workshop.balance import MATCHES, Finding, Measure, Trial, Verdict

PANEL = Box(200, 160, 1520, 640)
METHOD = Box(200, 820, 1520, 160)
MOST_LINES = 7
LONGEST_NAME = 24
FAULTS = {Finding.LOW, Finding.HIGH}
ICONS = {Finding.FINE: "ui/tick", **dict.fromkeys(FAULTS, "ui/warning")}
FIRST_SEAT = {
    Finding.LOW: N_("Starting is a handicap: whoever starts wins {range}."),
    Finding.FINE: N_("Starting is fair: whoever starts wins {range}."),
    Finding.HIGH: N_("Starting is an advantage: whoever starts wins {range}."),
    Finding.MAYBE_LOW: N_("Starting may be a handicap: whoever starts wins {range}."),
    Finding.MAYBE_HIGH: N_("Starting may be an advantage: whoever starts wins {range}."),
    Finding.UNSURE: N_("Too close to call: whoever starts wins {range}."),
}
KNOCKOUTS = {
    Finding.LOW: N_("The Monsters are too gentle: {range} of matches end in a knockout."),
    Finding.FINE: N_("The Monsters are a fair threat: {range} of matches end in a knockout."),
    Finding.HIGH: N_("The Monsters are too fierce: {range} of matches end in a knockout."),
    Finding.MAYBE_LOW: N_("The Monsters may be too gentle: {range} of matches end in a knockout."),
    Finding.MAYBE_HIGH: N_("The Monsters may be too fierce: {range} of matches end in a knockout."),
    Finding.UNSURE: N_("Too close to call: {range} of matches end in a knockout."),
}
CARDS = {
    Finding.LOW: N_("{card} is too weak: whoever is dealt it wins {range}."),
    Finding.HIGH: N_("{card} is too strong: whoever is dealt it wins {range}."),
    Finding.MAYBE_LOW: N_("{card} may be too weak: whoever is dealt it wins {range}."),
    Finding.MAYBE_HIGH: N_("{card} may be too strong: whoever is dealt it wins {range}."),
    Finding.UNSURE: N_("Too close to call: whoever is dealt {card} wins {range}."),
}


class TrialScreen(JobScreen[Trial]):
    def __init__(self, app: App, trial: Trial) -> None:
        super().__init__(app, _("Testing the balance"), trial.run(), self._judge, lambda error: app.tell(str(error)))
        self.trial = trial

    def caption(self) -> str:
        # In tens, so that it can be read.
        text = _("Two bots have played {played} of {count} matches.")
        return text.format(played=self.trial.played // 10 * 10, count=self.trial.planned)

    def hints(self) -> list[Hint]:
        return [self.app.hint(_("Stop and judge"), Nav.OK), *super().hints()]

    def react(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.nav is Nav.OK and self.trial.played:
            self.finish(self.trial)

    def _judge(self, trial: Trial) -> None:
        self.app.sound.play("select")
        self.app.scenes.push(VerdictScreen(self.app, trial.verdict()))


class VerdictScreen(WorkshopScreen):
    def __init__(self, app: App, verdict: Verdict) -> None:
        super().__init__(app)
        self.verdict = verdict

    def heading(self) -> str:
        findings = self.verdict.findings
        if findings & FAULTS:
            return _("This set is out of balance")
        if findings == {Finding.FINE}:
            return _("This set looks balanced")
        return _("No clear imbalance") if self.verdict.matches >= MATCHES else _("Too few matches to tell")

    def draw_body(self, canvas: Canvas, now: float) -> None:
        canvas.panel(PANEL, theme.PANEL, theme.EDGE, shadow=True)
        for (finding, text), row in zip(lines_of(self.verdict), PANEL.inset(30, 16).rows(MOST_LINES), strict=False):
            canvas.sprite(ICONS.get(finding, "ui/hint"), Box.around((row.x + 30, row.center[1]), 52))
            canvas.text(text, Box(row.x + 84, row.y, row.w - 84, row.h), align="left")
        count = self.verdict.matches
        played = ngettext(
            "From {count} match between two Normal bots, of {turns} turns.",
            "From {count} matches between two Normal bots, of {turns} turns on average.",
            count,
        )
        doubt = _("The ranges allow for luck. People, and more players, may find otherwise.")
        method = f"{played.format(count=count, turns=decimal(self.verdict.turns))}\n{doubt}"
        draw_words(canvas, method, METHOD, theme.SMALL, theme.MUTED)


def lines_of(verdict: Verdict) -> Iterator[tuple[Finding, str]]:
    """The cards that stand out most come first, and the last line counts those that found no room."""
    for wordings, measure in ((FIRST_SEAT, verdict.first_seat), (KNOCKOUTS, verdict.knockouts)):
        yield measure.finding, _(wordings[measure.finding]).format(range=_range(measure))
    doubted = [(name, measure) for name, measure in verdict.cards.items() if measure.finding is not Finding.FINE]
    doubted.sort(key=lambda card: (card[1].finding not in FAULTS, -abs(card[1].low + card[1].high - 1)))
    shown = MOST_LINES - 3
    for name, measure in doubted[:shown]:
        text = _(CARDS[measure.finding]).format(card=short(name, LONGEST_NAME), range=_range(measure))
        yield measure.finding, text
    if rest := doubted[shown:]:
        text = ngettext("{count} more card may need a look.", "{count} more cards may need a look.", len(rest))
        yield rest[0][1].finding, text.format(count=len(rest))
    elif fine := len(verdict.cards) - len(doubted):
        text = ngettext(
            "{count} hand card is neither too strong nor too weak.",
            "{count} hand cards are neither too strong nor too weak.",
            fine,
        )
        yield Finding.FINE, text.format(count=fine)


def _range(measure: Measure) -> str:
    return _("{low} to {high}%").format(low=math.floor(100 * measure.low), high=math.ceil(100 * measure.high))
