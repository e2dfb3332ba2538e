"""The Pop Monsters table, at its emptiest and fullest, and its lesson."""

from collections.abc import Iterator

from gloobz.rules.events import Event
from gloobz.rules.game import Setup
from gloobz.rules.seats import Level
from gloobz.session.party import Person
from popmonsters.bots import decide
from popmonsters.box import BOTH_SETS
from popmonsters.cards import BuddyUse, Effect, Entry, Kind, Status, Type, When, cards_of
from popmonsters.events import Confirm, End, Flip, Peek
from popmonsters.game import GAME, prepare
from popmonsters.match import OPEN_HANDS, MonstersMatch
from popmonsters.series import BEST_OF_THREE
from popmonsters.table.beats import Showdown
from popmonsters.table.scene import MonstersTable, Step
from popmonsters.table.stacked import stacked_match
from popmonsters.table.tutorial import MonstersLesson
from tools.driver import Driver

TWO = Setup(seats=("keys1", "bot:normal"), names=("Ada", "Drabo"), characters=("zuzu", "drabo"))
FOUR = Setup(
    seats=("keys1", "keys2", "bot:hard", "keys1"),
    names=("Wolfeschlegelsteinhausen", "Ζωή", "", "Маша"),
    table="parlour",
    seed=5,
)
HAND = ("Mr. Boobee", "Poison Abe", "Jelly Knight", "Pickpocket Pea", "Toothbrush", "Midnight Snack")
DECK = ("Marsh Mummy", "Toffee Ghoul", "Liquorice Lasher", "Jawbreaker", "Little Boobee")
# Numbers of the tour's own, so that tuning the shipped cards doesn't lead it astray.
NEWER = (
    Entry("Gummy Grizzly", Type.MONSTER, Status.ZZZ, bite=5, effects=(Effect("shrink", when=When.ASLEEP),)),
    Entry("Queen Gateau", Type.MONSTER, Status.BITE, bite=4, effects=(Effect("rally"),), text="Let them eat you."),
    Entry("Carousel Nightmare", Type.MONSTER, Status.ZZZ, bite=3),
    Entry("Spud Spy", Type.BUDDY, use=BuddyUse.BOTH, bite=4, effects=(Effect("peek", 3),)),
    Entry("Frying Pan", Type.BOOSTER, effects=(Effect("weaken", 2), Effect("redirect"))),
    Entry("Ride Ticket", Type.BOOSTER, effects=(Effect("skip"), Effect("draw"))),
    Entry("Mighty Pineapple", Type.BUDDY, bite=12),
    Entry("Pumpkin Paladin", Type.BUDDY, bite=12),
    Entry("Daredevil Berry", Type.BUDDY, bite=3, effects=(Effect("dare", 2),)),
)


def sit(game: Driver, match: MonstersMatch, passes: int = 0) -> MonstersTable:
    """Open the table on a match, after some turns in which nobody plays a card."""
    for _turn in range(passes):
        match.apply(Flip(match.active))
        match.apply(Confirm(match.active, ()))
    table = game.sit(GAME, match)
    assert isinstance(table, MonstersTable)
    settle(game, table)
    return table


def settle(game: Driver, table: MonstersTable) -> None:
    """Skip ahead to the next question, and let the cards land."""

    def asked() -> bool:
        if table.step is Step.WATCH and not table.match.over:
            game.post("return")
            return False
        return True

    game.until(asked, stride=100)
    game.run(500, 100)


def wait_for(game: Driver, table: MonstersTable, kind: type[Event]) -> None:
    game.until(lambda: isinstance(table.board.event, kind), 90_000, 100)


def tap(game: Driver, *keys: str) -> None:
    game.press(*keys)
    game.run(500, 100)


def tour(game: Driver) -> Iterator[str]:
    for part in (_two_seats, _four_seats, _fullest, _newer_cards, _lesson):
        yield from (f"monsters, {moment}" for moment in part(game))


def _two_seats(game: Driver) -> Iterator[str]:
    table = sit(game, stacked_match(TWO, DECK, (HAND, ("Sugar Rush",))), passes=2)
    yield "to reveal"
    game.press("f")
    settle(game, table)
    yield "attacked"
    tap(game, "e")
    yield "warning"
    tap(game, "f", "d", "f")
    yield "Bite or effect"
    tap(game, "d", "f", "d")
    yield "target"
    tap(game, "f", "d", "f")
    yield "enough"
    game.press("e")
    game.until(lambda: table.board.view.defence, stride=100)
    game.run(1000, 100)
    yield "fight"
    game.until(lambda: len(table.board.view.standing) == 1, stride=100)
    game.run(700, 100)
    yield "knockout"
    game.until(lambda: table.board.view.winners, stride=100)
    game.run(700, 100)
    yield "win"
    game.until(lambda: game.scene is not table, stride=100)
    game.run(1200, 100)
    yield "results"


def _four_seats(game: Driver) -> Iterator[str]:
    deck = (
        "Sleepy Slushie",
        "Waffle Wraith",
        "Dozy Doughnut",
        "Pancake Pile",
        "Brain Freeze",
        "Cane Cackler",
    )
    hands = (HAND, ("Cocoa Nana", "Lullaby"), ("Melon Mauler", "Snow Globe", "Sour Lemon"), ())
    table = sit(game, stacked_match(FOUR, deck, hands), passes=4)
    game.press("f")
    settle(game, table)
    yield "curtain"
    tap(game, "e")
    yield "Special"
    tap(game, "e")
    settle(game, table)
    game.click(table.board.layout.slots[card_named(table, "Pickpocket Pea")].box.center)
    game.run(500, 100)
    yield "rival"


def _fullest(game: Driver) -> Iterator[str]:
    """Every sleeper of both sets woken at once, against more cards than any deal gives."""
    setup = Setup(seats=("keys1", "keys2"), variants=(BOTH_SETS, OPEN_HANDS))
    cards = cards_of(prepare(setup).cards)

    def names(*kinds: Kind) -> list[str]:
        return [card.name for card in cards if card.kind in kinds]

    hand = names(Kind.BUDDY, Kind.BOOSTER)
    table = sit(game, stacked_match(setup, names(Kind.ZZZ) + names(Kind.BITE), (hand[:16], hand[16:])), 12)
    yield "most sleepers"
    game.press("f")
    settle(game, table)
    tap(game, "w", "d", "f")
    yield "largest fight"
    for spot in ("log", "deck", "discard"):
        game.click(table.board.layout.boxes[spot].center)
        yield spot


def _newer_cards(game: Driver) -> Iterator[str]:
    setup = Setup(seats=("keys1", "keys2"), cards=NEWER, variants=(BEST_OF_THREE,), series=(0, 1))
    names = [entry.name for entry in NEWER]
    table = sit(game, stacked_match(setup, names[:3], (names[3:7], names[7:8])))
    tap(game, "d", "f")
    yield "hand before the reveal"
    game.press("e")
    settle(game, table)
    tap(game, "e")
    for name in ("Spud Spy", "Ride Ticket"):
        game.click(table.board.layout.slots[card_named(table, name)].box.center)
    game.press("e")
    wait_for(game, table, Peek)
    game.run(1000, 100)
    yield "peek"
    settle(game, table)
    yield "after a peek"
    game.press("e")
    while not table.match.over:
        table.host.act(decide(table.host.view(table.match.active), Level.NORMAL, 0))
    for name, moment in (("showdown", Showdown), ("series", End)):
        wait_for(game, table, moment)
        game.run(1900, 100)
        yield name


def _lesson(game: Driver) -> Iterator[str]:
    lesson = MonstersLesson(game.app, Person("keys1", "Zoë", 0), lambda: None)
    game.app.back_to_title(then=lesson)
    for number, keys in enumerate(("f", "f", "f", "f", "f", "df", "f", "e", "f", "f", "e", "f", "e"), 1):
        settle(game, lesson)
        yield f"lesson {number}"
        game.press(*keys)
    game.until(lambda: lesson.step is Step.CLOSE, stride=100)
    yield "lesson's end"


def card_named(table: MonstersTable, name: str) -> int:
    return next(number for number, card in enumerate(table.match.cards) if card.name == name)
