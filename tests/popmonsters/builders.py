"""Deal a scenario in one call, and make up sets."""

from hypothesis import strategies as st

from gloobz.rules.events import FORMAT
from gloobz.rules.game import Setup
from gloobz.rules.seats import BOTS
from popmonsters.bots import decide
from popmonsters.cards import BuddyUse, Effect, Entry, Status, Type, When
from popmonsters.effects import VERBS
from popmonsters.events import Aim, Confirm, Flip, MonstersStart, Play, Use
from popmonsters.game import GAME
from popmonsters.match import MonstersMatch


def effect(verb, amount=1, card=None, when=None):
    return Effect(verb, amount, card, when and When(when))


def zzz(bite, *effects):
    return Entry(f"Zzz {bite}", Type.MONSTER, Status.ZZZ, bite=bite, effects=effects)


def biter(bite, *effects):
    return Entry(f"Bite {bite}", Type.MONSTER, Status.BITE, bite=bite, effects=effects)


def special(*effects, name="Pest"):
    return Entry(name, Type.SPECIAL, effects=effects)


def buddy(bite, *effects, both=False):
    use = BuddyUse.BOTH if both else None
    return Entry(f"Buddy {bite}", Type.BUDDY, use=use, bite=bite, effects=effects)


def booster(*effects):
    return Entry("Booster", Type.BOOSTER, effects=effects)


def start_of(entries, seats=2, seed=0, by="bot:normal"):
    return MonstersStart(
        format=FORMAT, game="monsters", seed=seed, seats=(by,) * seats, variants=(), cards=tuple(entries)
    )


class Scenario(MonstersMatch):
    """A stacked deck, top card first, and the given hands. `id(entry)` finds a card."""

    def __init__(self, deck, *hands, spare=()):
        self.entries = [*deck, *(entry for hand in hands for entry in hand), *spare]
        super().__init__(start_of(self.entries, len(hands)))
        numbers = iter(range(len(deck), len(self.entries)))
        self.state.deck = tuple(reversed(range(len(deck))))
        self.state.hands = tuple(tuple(next(numbers) for _ in hand) for hand in hands)
        self.state.spare = tuple(numbers)

    def id(self, entry):
        return next(number for number, other in enumerate(self.entries) if other is entry)

    def flip(self):
        return self.apply(Flip(self.active))

    def bite(self, entry):
        return Play(self.id(entry), Use.BITE)

    def cast(self, entry, target=None, use=Use.EFFECT):
        return Play(self.id(entry), use, self.id(target) if isinstance(target, Entry) else target)

    def confirm(self, *plays):
        return self.apply(Confirm(self.active, plays))

    def turn(self, *plays):
        return self.flip() + self.confirm(*plays)

    def sizes(self):
        return [len(hand) for hand in self.state.hands]

    def table(self):
        return [(monster.bite, monster.awake) for monster in self.state.monsters]


def only(events, kind):
    (found,) = [event for event in events if isinstance(event, kind)]
    return found


def shipped(*levels, seed=0, variants=()):
    return GAME.new_match(Setup(seats=tuple(f"bot:{level}" for level in levels), seed=seed, variants=variants))


def steps(match):
    """Let the bots play, yielding the active seat's view before each action."""
    while not match.over:
        view = match.view(match.active)
        yield view
        match.apply(decide(view, BOTS[match.seats[match.active]], match.start.seed))


def _effects(verbs, moments=(None,)):
    def make(verb, amount, when):
        if VERBS[verb].aim is Aim.SELF and when is When.DEFEATED:
            when = When.ASLEEP
        takes = VERBS[verb].takes
        return Effect(verb, amount if takes == "amount" else 1, "Pest" if takes == "card" else None, when)

    def one_target(effects):
        return len({VERBS[e.verb].aim for e in effects if VERBS[e.verb].targets}) < 2

    effects = st.builds(make, st.sampled_from(verbs), st.integers(1, 3), st.sampled_from(moments))
    return st.lists(effects, max_size=3).filter(one_target)


_BITES = st.integers(0, 6)
_CHOSEN = _effects([name for name, verb in VERBS.items() if verb.aim is not Aim.SELF])
_UNCHOSEN = _effects([name for name, verb in VERBS.items() if not verb.targets and verb.aim is not Aim.SELF])
_TRIGGERED = _effects([name for name, verb in VERBS.items() if not verb.targets], (None, *When))


@st.composite
def made_up_sets(draw):
    """Any valid set that four seats can play, over the whole vocabulary."""
    entries = [special(*draw(_UNCHOSEN))]
    for _ in range(draw(st.integers(1, 10))):
        entries.append(draw(st.sampled_from([zzz, biter]))(draw(_BITES), *draw(_TRIGGERED)))
    for _ in range(draw(st.integers(4, 10))):
        entries.append(buddy(draw(_BITES), *draw(_CHOSEN), both=draw(st.booleans())))
    return entries + [booster(*draw(_CHOSEN)) for _ in range(draw(st.integers(0, 4)))]
