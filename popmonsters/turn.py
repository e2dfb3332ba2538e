"""The rules of a turn, as steps on a state. The match, the previews and the search all take these steps."""

from collections.abc import Sequence

from gloobz.rules.chance import Chance
from gloobz.rules.errors import IllegalAction
from gloobz.rules.events import Turn
from popmonsters.cards import DECK_KINDS, Card, Kind
from popmonsters.effects import aim_of, resolve, targets_of
from popmonsters.events import Aim, End, Fight, Knockout, Play, Played, Reason, Reveal, Use, Wake
from popmonsters.state import Ids, Monster, Phase, State, without


def deal(cards: tuple[Card, ...], seats: int, first: int, seed: int) -> State:
    """Boosters, then Buddies, each shared equally; leftovers leave the game unseen."""
    shuffle = Chance(seed, "deal").shuffled
    hands: list[list[int]] = [[] for _ in range(seats)]
    for kind in (Kind.BOOSTER, Kind.BUDDY):
        pile = shuffle(number for number, card in enumerate(cards) if card.kind is kind)
        share = len(pile) // seats
        for seat, hand in enumerate(hands):
            hand += pile[seat * share : (seat + 1) * share]
    return State(
        cards=cards,
        chance=Chance(seed, "effects"),
        deck=tuple(shuffle(number for number, card in enumerate(cards) if card.kind in DECK_KINDS)),
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        standing=tuple(range(seats)),
        seat=first,
        followed=(frozenset(),) * (seats + 1),
    )


def flip(state: State) -> None:
    """Reveal the top card, and resolve it unless it is a Special."""
    top, state.deck = state.deck[-1], state.deck[:-1]
    card = state.cards[top]
    sleepers = state.monsters
    if card.kind is Kind.SPECIAL:
        state.special = top
    else:
        state.attacked = card.kind is Kind.BITE
        state.monsters += (Monster(top, card.bite, state.attacked),)
    if state.log is not None:
        state.log.append(Reveal(card.name, card.kind, top))
    if card.kind is Kind.SPECIAL:
        _ask(state, Phase.ANSWER)
        return
    if state.attacked and sleepers:
        state.monsters = tuple([Monster(m.card, m.bite, True, m.attached) for m in state.monsters])
        if state.log is not None:
            ids = tuple(monster.card for monster in sleepers)
            state.log.append(Wake(state.names(ids), ids))
    if state.deck or state.attacked:
        resolve(state, top)
        _ask(state, Phase.PLAY)
    else:
        _end(state, Reason.DECK_EXHAUSTED)


def options(state: State, number: int) -> list[Play]:
    """Every legal way to play one card now."""
    if number not in state.playable:
        return []
    card = state.cards[number]
    targets = targets_of(state, card) if card.effects else []
    if state.phase is Phase.ANSWER:
        targets = [t for t in targets if t is not None and aim_of(card) is Aim.SPECIAL]
    if card.both:
        # Its Bite is still good in a fight where its effect finds no target.
        return [Play(number, Use.BOTH, target) for target in targets or [None] * state.attacked]
    plays = [Play(number, Use.EFFECT, target) for target in targets]
    return [Play(number, Use.BITE), *plays] if state.attacked and card.kind is Kind.BUDDY else plays


def lay(state: State, play: Play) -> None:
    """Play one card, known to be legal."""
    card = state.cards[play.card]
    gone = (play.card,)
    state.playable = without(state.playable, gone)
    if state.committed:
        state.committed = without(state.committed, gone)
    else:
        state.set_hand(state.seat, without(state.hands[state.seat], gone))
    state.played += gone
    if play.use is not Use.EFFECT and state.attacked:
        state.fighters += gone
        state.defence += card.bite
    if state.log is not None:
        state.log.append(Played(state.seat, card.name, play.use, play.card))
    if play.use is not Use.BITE:
        resolve(state, play.card, play.target)


def lay_all(state: State, plays: Sequence[Play]) -> None:
    """Play cards in order. Raises `IllegalAction` part-way, so try doubtful plays on a copy."""
    if plays:
        # They leave the hand together, so that one's random discard can't take another.
        state.committed = tuple([play.card for play in plays])
        state.set_hand(state.seat, without(state.hands[state.seat], state.committed))
    for play in plays:
        if play.card not in state.playable:
            raise IllegalAction("that card is not in the hand")
        legal = options(state, play.card)
        if play not in legal:
            raise IllegalAction(f"{state.cards[play.card].name} can't be played that way now")
        lay(state, legal[legal.index(play)])


def settle(state: State) -> None:
    """What follows the plays: the Special's effect, or else the fight and the end of the turn."""
    if state.phase is Phase.ANSWER:
        if state.special is not None:
            resolve(state, state.special)
            special, state.special = state.special, None
            state.throw((special,))
        _ask(state, Phase.PLAY)
        return
    attack = state.attack
    survived = state.defence >= attack
    if state.attacked and state.log is not None:
        state.log.append(Fight(state.seat, attack, state.defence, survived))
    fought = state.remove([monster for monster in state.monsters if monster.awake]) if state.attacked else ()
    spent = fought + state.played
    state.played = state.fighters = state.playable = ()
    state.defence, state.attacked = 0, False
    state.throw(spent)
    if not survived:
        _knock_out(state)
    if len(state.standing) == 1:
        _end(state, Reason.LAST_STANDING)
    elif not state.deck:
        _end(state, Reason.DECK_EXHAUSTED)
    else:
        state.seat, state.phase = state.next_seat, Phase.FLIP
        if state.log is not None:
            state.log.append(Turn(state.seat))


def leaders(state: State) -> Ids:
    """The standing seats with the most cards, and among those the most Bite in hand."""
    ranks = {
        seat: (len(state.hands[seat]), sum([state.cards[card].bite for card in state.hands[seat]]))
        for seat in state.standing
    }
    best = max(ranks.values())
    return tuple([seat for seat, rank in ranks.items() if rank == best])


def _ask(state: State, phase: Phase) -> None:
    state.phase, state.playable = phase, state.hands[state.seat]


def _knock_out(state: State) -> None:
    state.standing = without(state.standing, (state.seat,))
    if state.log is not None:
        state.log.append(Knockout(state.seat))
    hand = state.hands[state.seat]
    state.set_hand(state.seat, ())
    state.throw(hand, state.seat)


def _end(state: State, reason: Reason) -> None:
    state.phase, state.winners = Phase.OVER, leaders(state)
    if state.log is not None:
        state.log.append(End(state.winners, reason))
