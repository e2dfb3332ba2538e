"""What an event adds to the cards' moves: blows, sparks, rumble, and the moments that take the whole table."""

from collections.abc import Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.particles import Particles
from gloobz.engine.theme import Color
from gloobz.language import _
from gloobz.rules.events import Event
from gloobz.session.party import Person, short
from gloobz.ui.app import App
from popmonsters.cards import Kind
from popmonsters.events import Aim, Cast, Change, End, Fight, Knockout, Peek, Reason, Redirect, Reveal, Skip, Wake
from popmonsters.table import flourishes, moments
from popmonsters.table.beats import Beat, Showdown, Suspense
from popmonsters.table.faces import GRAND, GREEN, Face
from popmonsters.table.layout import Layout
from popmonsters.table.pieces import LUNGE_MS, Pieces
from popmonsters.table.verbs import icon_of
from popmonsters.view import View

# The events that are shown over a darkened table.
MOMENTS = (Knockout, End, Showdown, Peek)
POP_GAP_MS = 110
LAST_POP_MS = 600
# Low motor, high motor, milliseconds.
BITE_RUMBLE = (0.6, 0.3, 180)
KNOCKOUT_RUMBLE = (1.0, 0.6, 450)


class Spectacle:
    def __init__(self, app: App, players: Sequence[Person]) -> None:
        self._app = app
        self._players = players
        self.sparks = Particles()
        self._caption = ""

    def begin(self, event: Event, view: View, layout: Layout, pieces: Pieces, now: float) -> None:
        device = self._app.input.device(self._players[view.active].device)
        if isinstance(event, Knockout):
            self._caption = self._app.say("knockout")
            device.rumble(*KNOCKOUT_RUMBLE)
        if isinstance(event, Reveal) and event.kind is Kind.BITE:
            device.rumble(*BITE_RUMBLE)
        if not self._app.calm:
            self._set_off(event, view, layout, pieces, now)

    def glow(self, event: Event | None) -> Color | None:
        """The colour of the rays behind a moment."""
        if isinstance(event, End):
            return self._players[event.winners[0]].rgb
        return theme.BAD if isinstance(event, Knockout) else None

    def draw(self, canvas: Canvas, event: Event | None, beat: Beat, view: View, layout: Layout, age: float) -> None:
        boxes, stage = layout.boxes, layout.stage
        match event:
            case Suspense():
                flourishes.draw_suspense(canvas, boxes["deck"].center, stage.center, age, beat.lasts)
            case Reveal():
                flourishes.draw_turned(canvas, Face.printed(view.cards[event.id]), stage.center, age)
            case Cast():
                for end in _landings(event, view, layout):
                    flourishes.draw_bolt(
                        canvas, icon_of(event.verb), layout.places[event.id].box.center, end.center, age
                    )
            case Redirect():
                start, end = layout.seats[event.seat], layout.seats[event.to]
                flourishes.draw_bolt(canvas, "ui/flame", start.at(1, 0.5), end.at(1, 0.5), age)
                flourishes.draw_stamp(
                    canvas, _("Passed on!"), icon_of("redirect"), boxes["buttons"].center, theme.PINK, age
                )
            case Skip():
                flourishes.draw_bolt(canvas, icon_of("skip"), layout.seats[event.seat].center, stage.center, age)
            case Fight(survived=True):
                flourishes.draw_stamp(
                    canvas, _("Survived!"), "ui/shield", boxes["buttons"].center, GREEN, age - LUNGE_MS
                )
            case Peek():
                moments.draw_peek(canvas, [Face.printed(view.cards[card]) for card in event.ids], age)
            case Showdown():
                moments.draw_showdown(canvas, view, self._players, age)
            case Knockout():
                player = self._players[event.seat]
                line = _("{name} is out of the match.").format(name=short(player.name, 16))
                moments.draw_fall(canvas, player, self._caption, line, age)
            case End():
                winners = [self._players[seat] for seat in event.winners]
                moments.draw_victory(canvas, winners, beat.text, _why(event, view), age)

    def _set_off(self, event: Event, view: View, layout: Layout, pieces: Pieces, now: float) -> None:
        match event:
            case Reveal():
                pieces.set_down(event.id, Box.around(layout.stage.center, *GRAND), now + flourishes.HELD_MS)
            case Wake():
                pieces.jolt(event.ids, now)
            case Cast():
                pieces.jolt((event.id,), now)
            case Change():
                pieces.jolt((event.id,), now)
                self._burst(now, layout.places[event.id].box.center, 10)
            case Fight(survived=True):
                pieces.strike(set(view.fighters) & set(view.played), now)
                beaten = [monster for monster in view.monsters if monster.awake]
                for index, monster in enumerate(beaten):
                    when = now + LUNGE_MS / 2 + index * min(POP_GAP_MS, LAST_POP_MS / len(beaten))
                    pieces.pop((monster.card, *monster.attached), when)
                    self._burst(when, layout.places[monster.card].box.center, 12)
            case Fight():
                pieces.lunge(now)
                self._burst(now + LUNGE_MS / 2, layout.stage.center, 24)
            case Knockout():
                self._burst(now + moments.FALL_MS, moments.FLOOR, 40)

    def _burst(self, now: float, at: Point, count: int) -> None:
        self.sparks.burst(at, (theme.GOLD, theme.WHITE, theme.BAD), now, count, 1 + count / 40)


def _landings(cast: Cast, view: View, layout: Layout) -> list[Box]:
    """Where an effect goes."""
    if cast.target is not None:
        return [layout.seats[cast.target] if cast.aim is Aim.RIVAL else layout.places[cast.target].box]
    if cast.aim is Aim.MONSTERS:
        return list(dict.fromkeys(layout.places[monster.card].box for monster in view.monsters))
    boxes = {Aim.SELF: layout.places[cast.id].box, Aim.DECK: layout.boxes["deck"], Aim.DEFENCE: layout.boxes["fight"]}
    return [boxes.get(cast.aim, layout.seats[cast.seat])]


def _why(end: End, view: View) -> str:
    if len(set(view.teams)) < len(view.teams):
        standing = end.reason is Reason.LAST_STANDING
        return _("The last team standing.") if standing else _("The deck is empty, and partners add up their hands.")
    if end.reason is Reason.LAST_STANDING:
        return _("The last player standing.")
    sizes = [view.hand_sizes[seat] for seat in view.standing]
    if len(end.winners) > 1:
        return _("The deck is empty, and they are level on cards and on Bite.")
    if sizes.count(max(sizes)) > 1:
        return _("The deck is empty. Level on cards, the most Bite in hand wins.")
    return _("The deck is empty, and the most cards in hand wins.")
