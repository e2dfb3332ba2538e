"""The log of turns: a line for each, and its story in full."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.theme import Color
from gloobz.language import _
from gloobz.rules.events import Event, Turn
from gloobz.session.party import Person
from gloobz.ui.faces import draw_face
from popmonsters.cards import Card, Effect, Kind
from popmonsters.events import Cast, Fight, Played, Redirect, Reveal, Skip
from popmonsters.table.faces import Face
from popmonsters.table.verbs import icon_of, label_of

HEADING_HEIGHT = 52
LINE_HEIGHT = 54


@dataclass(frozen=True)
class Entry:
    """A turn that was skipped has no card. The `effect` is its first, but for those of Monsters already in play."""

    seat: int
    card: Card | None
    played: tuple[str, ...] = ()
    effect: Effect | None = None
    fight: Fight | None = None
    passed: bool = False

    @property
    def outcome(self) -> tuple[str, Color]:
        fight = self.fight
        if self.card is None or (self.passed and not fight):
            return _("Passed on!") if self.passed else _("Sat out"), theme.WHITE
        if fight and fight.attack:
            score = _("Won {defence}–{attack}") if fight.survived else _("Lost {defence}–{attack}")
            return score.format(defence=fight.defence, attack=fight.attack), theme.GOOD if fight.survived else theme.BAD
        if self.card.kind is Kind.BITE and not fight:
            return _("Attack!"), theme.GOLD
        if self.effect:
            return label_of(self.effect), theme.WHITE
        return _("Special") if self.card.kind is Kind.SPECIAL else _("Safe"), theme.MUTED


class Journal:
    def __init__(self, cards: Sequence[Card], events: Sequence[Event]) -> None:
        self.entries: list[Entry] = []
        self._cards = cards
        self._seat = 0
        for event in events:
            self.note(event)

    def note(self, event: Event) -> None:
        entries = self.entries
        match event:
            case Turn():
                self._seat = event.seat
            case Reveal():
                entries.append(Entry(self._seat, self._cards[event.id]))
            case Played():
                entries[-1] = replace(entries[-1], played=(*entries[-1].played, event.card))
            case Cast(when=None):
                entries[-1] = replace(entries[-1], effect=entries[-1].effect or Effect(event.verb, event.amount))
            case Skip():
                entries.append(Entry(event.seat, None))
            case Redirect():
                entries[-1:] = replace(entries[-1], passed=True), Entry(event.to, entries[-1].card)
            case Fight():
                entries[-1] = replace(entries[-1], fight=event)

    def draw(self, canvas: Canvas, box: Box, players: Sequence[Person]) -> None:
        """The newest turn is at the top."""
        room = max(1, int((box.h - HEADING_HEIGHT - 8) // LINE_HEIGHT))
        lines = tuple((entry, players[entry.seat]) for entry in reversed(self.entries[-room:]))

        def paint(sheet: Canvas, local: Box) -> None:
            sheet.panel(local, theme.PANEL, theme.KEY, thickness=4, shadow=True)
            sheet.text(_("Last turns"), Box(12, 8, local.w - 24, 42), theme.SMALL, theme.MUTED)
            if not lines:
                sheet.sprite("ui/zzz", Box.around(local.at(0.5, 0.55), 90), opacity=0.3)
            for index, (entry, player) in enumerate(lines):
                line = Box(10, HEADING_HEIGHT + index * LINE_HEIGHT, local.w - 20, LINE_HEIGHT - 4)
                sheet.panel(line, theme.mix(theme.PANEL, theme.KEY, 0.35 if index else 1), radius=14)
                draw_face(sheet, player, Box.around((line.x + 22, line.center[1]), 42))
                picture = Box.around((line.x + 66, line.center[1]), 48)
                if entry.card:
                    Face.printed(entry.card).draw_portrait(sheet, picture)
                else:
                    sheet.sprite(icon_of("skip"), picture.inset(4))
                text, ink = entry.outcome
                words = Box(line.x + 96, line.y, line.w - 98, line.h)
                sheet.text(text, words, theme.SMALL, ink, align="left", condense=True)

        canvas.sticker(("log", lines), box, paint)
