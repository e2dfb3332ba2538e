"""Arcade's twists. Each changes one round for everyone, and is a line of data over the fields of `Twist`."""

from collections.abc import Sequence

from msgspec import Struct

from gloobz.grab.cards import MOST_PICTURES, POTS, SHAPES, TRAITS, Call, Card, Figurine, Kind
from gloobz.grab.judge import wanted
from gloobz.language import N_
from gloobz.rules.chance import Chance

# Every third round is plain, beginning with the first.
PLAIN_EVERY = 3


class Twist(Struct, frozen=True):
    """The title and the line are untranslated. Its drawing is `twists/NAME`."""

    name: str
    title: str
    line: str
    # The card turns back after this many milliseconds.
    shown_ms: float = 0
    # One more Gloobz joins the card after this many.
    late_ms: float = 0
    # The Gloobz of so many cards lie on one.
    cards: int = 1
    # The Gloobz keep changing places.
    moving: bool = False
    # The card is dark, but for a light that passes over it.
    dark: bool = False
    # The chance that the call turns into its opposite as the card turns.
    flip: float = 0
    # On a plain card, only these can be right.
    only: tuple[Figurine, ...] = ()
    # Every gain and loss is multiplied by this, and the time allowed by `time`.
    worth: int = 1
    time: float = 1


TWISTS = (
    Twist("blink", N_("Blink"), N_("The card turns back after a second."), shown_ms=1000),
    Twist("drift", N_("Musical chairs"), N_("The Gloobz keep changing places."), moving=True, time=1.2),
    Twist("flip", N_("Flip"), N_("The call may flip as the card turns. Watch it!"), flip=0.5),
    Twist("crowd", N_("Crowd"), N_("The Gloobz of two cards squeeze on to one."), cards=2, time=1.6),
    Twist("spotlight", N_("Lights out"), N_("The card is in the dark. Look closely!"), dark=True, time=1.6),
    Twist("double", N_("Double"), N_("Every grab wins or loses double."), worth=2),
    Twist("latecomer", N_("Latecomer"), N_("Wait! One more Gloobz is on its way."), late_ms=1200, time=1.3),
    Twist("pots", N_("Pots only"), N_("Grab the colour, and leave the shapes alone."), only=POTS),
    Twist("shapes", N_("Shapes only"), N_("Grab the shape, and leave the pots alone."), only=SHAPES),
)


class Arcade:
    """Deals the twists like cards. What they add to a round comes from streams of its own, so the pile is the same."""

    def __init__(self, seed: int, cards: Sequence[Card], figurines: tuple[Figurine, ...]) -> None:
        self._seed = seed
        self._plain = [card for card in cards if card.kind is Kind.PLAIN] or cards
        self._figurines = figurines
        self._twists = [twist for twist in TWISTS if not twist.only or len(figurines) == len(Figurine)]
        self._order = Chance(seed, "twists")
        self._left: list[Twist] = []

    def next_twist(self, rounds: int) -> Twist | None:
        if rounds % PLAIN_EVERY == 0:
            return None
        self._left = self._left or self._order.shuffled(self._twists)
        return self._left.pop()

    def deal(self, twist: Twist, card: Card, call: Call, rounds: int) -> tuple[Card, Call]:
        """The card and the call as the twist leaves them. A latecomer is the last picture."""
        chance = Chance(self._seed, f"twist of card {card.number} in round {rounds}")
        if chance.happens(twist.flip):
            call = call.opposite
        shows = card.shows
        for _other in range(twist.cards - 1):
            shows += chance.pick(self._plain).gloobz
        if twist.late_ms:
            shows += (self._latecomer(Card(card.number, shows), call, chance),)
        return Card(card.number, shows[:MOST_PICTURES]), call

    def _latecomer(self, card: Card, call: Call, chance: Chance) -> str:
        """If any Gloobz would make an early answer wrong, one of those."""
        early = set(wanted(call, card, self._figurines))
        spoilers = [
            gloob for gloob in TRAITS if early - set(wanted(call, Card(0, (*card.shows, gloob)), self._figurines))
        ]
        return chance.pick(spoilers or tuple(TRAITS))


def answers(twist: Twist | None, call: Call, card: Card, figurines: tuple[Figurine, ...]) -> tuple[Figurine, ...]:
    only = twist.only if twist and card.kind is Kind.PLAIN else ()
    return wanted(call, card, only or figurines)
