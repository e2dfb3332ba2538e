"""What a grab, a nudge and a check sound like, and how they feel in the hand."""

from collections.abc import Sequence

from gloobz.grab.cards import Kind
from gloobz.grab.events import Checked
from gloobz.grab.table.judging import erred, mood_after
from gloobz.grab.view import View
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.app import App

# Low motor, high motor, milliseconds.
RUMBLES = {"won": (0.0, 0.6, 70), "lost": (0.3, 0.0, 50), "wrong": (0.9, 0.3, 220)}


def grab(app: App, player: Person, *, won: bool) -> None:
    app.sound.play(f"grab-{player.color}" if won else "miss")
    _rumble(app, player, "won" if won else "lost")


def nudge(app: App, caller: Person) -> None:
    app.sound.say("nudge")
    app.sound.play("nudge")
    _rumble(app, caller, "won")


def verdict(app: App, check: Checked, view: View, players: Sequence[Person]) -> None:
    assert view.card
    for seat, player in enumerate(players):
        if erred(check, seat):
            _rumble(app, player, "wrong")
    if view.card.kind is not Kind.PLAIN:
        app.sound.say(view.card.kind)
        app.sound.play(view.card.kind)
    if sound := verdict_sound(check, view):
        app.sound.play(sound)


def verdict_sound(check: Checked, view: View) -> str:
    """A Little one can't read the check, so if she pressed, the sound is hers."""
    moods = [mood_after(check, seat) for seat in range(len(view.scores))]
    little = {mood for mood, given in zip(moods, view.help, strict=False) if given.little} - {Mood.IDLE}
    heard = little or set(moods)
    return "wrong" if Mood.SULKING in heard else "right" if Mood.GLOATING in heard else ""


def _rumble(app: App, player: Person, kind: str) -> None:
    app.input.device(player.device).rumble(*RUMBLES[kind])
