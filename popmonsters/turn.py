"""The rules of a turn, as steps on a state. The match, the previews and the search all take these steps."""

from collections.abc import Sequence

from gloobz.rules.chance import Chance
from gloobz.rules.errors import IllegalAction
from gloobz.rules.events import Turn
from popmonsters.cards import DECK_KINDS, Card, Kind, When
from popmonsters.effects import aim_of, resolve, targets_of
from popmonsters.events import (
    Aim,
    End,
    Fight,
    Knockout,
    Play,
    Played,
    Reason,
    Redirect,
    Reveal,
    Reward,
    Skip,
    Use,
    Wake,
)
from popmonsters.state import Ids, Monster, Phase, State, without


def deal(cards: tuple[Card, ...], seats: int, first: int, seed: int, teams: Ids = ()) -> State:
    """Boosters, then Buddies, each shared equally; leftovers are spare, and stay unseen."""
    shuffle = Chance(seed, "deal").shuffled
    hands: list[list[int]] = [[] for _ in range(seats)]
    spare: list[int] = []
    for kind in (Kind.BOOSTER, Kind.BUDDY):
        pile = shuffle(number for number, card in enumerate(cards) if card.kind is kind)
        share = len(pile) // seats
        for seat, hand in enumerate(hands):
            hand += pile[seat * share : (seat + 1) * share]
        spare += pile[seats * share :]
    return State(
        cards=cards,
        chance=Chance(seed, "effects"),
        deck=tuple(shuffle(number for number, card in enumerate(cards) if card.kind in DECK_KINDS)),
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        standing=tuple(range(seats)),
        teams=teams or tuple(range(seats)),
        seat=first,
        spare=tuple(sorted(spare)),
        peeked=((),) * seats,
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
        _trigger(state, sleepers, When.WOKEN)
    if state.deck or state.attacked:
        resolve(state, top)
        _ask(state, Phase.PLAY)
    else:
        _pay_reward(state)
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
        if state.attacked and not targets:
            # Its Bite is still good in a fight where its effect finds no target.
            targets = [None]
        return [Play(number, Use.BOTH, target) for target in targets]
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


def acts(state: State, play: Play) -> bool:
    """Whether a legal play would do anything but spend its card."""
    if play.use is not Use.EFFECT and state.attacked:
        return True
    spent = state.trial(Chance(0, "idle"))
    spent.set_hand(state.seat, without(state.hands[state.seat], (play.card,)))
    after = spent.trial(spent.chance)
    resolve(after, play.card, play.target)
    return after != spent or after.deck is not spent.deck


def commit(state: State, plays: Sequence[Play]) -> None:
    """Take cards out of the hand together, so that one's random discard can't take another."""
    if plays:
        state.committed = tuple([play.card for play in plays])
        state.set_hand(state.seat, without(state.hands[state.seat], state.committed))


def lay_all(state: State, plays: Sequence[Play]) -> None:
    """Play cards in order. Raises `IllegalAction` part-way, so try doubtful plays on a copy."""
    commit(state, plays)
    for play in plays:
        if play.card not in state.playable:
            raise IllegalAction("that card is not in the hand")
        legal = options(state, play.card)
        if play not in legal:
            raise IllegalAction(f"{state.cards[play.card].name} can't be played that way now")
        lay(state, legal[legal.index(play)])


def settle(state: State) -> None:
    """What follows the plays: the Special's effect, more plays after a peek, or the fight and the turn's end."""
    if state.phase is Phase.ANSWER:
        if state.special is not None:
            resolve(state, state.special)
            special, state.special = state.special, None
            state.throw((special,))
        _ask(state, Phase.PLAY)
    elif state.looking:
        _ask(state, Phase.PLAY)
    elif _passes(state):
        _pass_on(state)
    else:
        _fight(state)


def leaders(state: State) -> Ids:
    """The seats of the standing teams with the most cards, and among those the most Bite in hand."""
    held: dict[int, Ids] = {}
    for seat in state.standing:
        held[state.teams[seat]] = held.get(state.teams[seat], ()) + state.hands[seat]
    ranks = {team: (len(cards), sum([state.cards[card].bite for card in cards])) for team, cards in held.items()}
    best = max(ranks.values())
    return tuple([seat for seat, team in enumerate(state.teams) if ranks.get(team) == best])


def _ask(state: State, phase: Phase) -> None:
    state.phase, state.playable, state.looking = phase, state.hands[state.seat], False


def _trigger(state: State, monsters: Sequence[Monster], when: When) -> None:
    for monster in monsters:
        if state.cards[monster.card].effects:
            resolve(state, monster.card, when=when)


def _fight(state: State) -> None:
    """Total the fight, if there is one, and end the turn."""
    attack = state.attack
    survived = state.defence >= attack
    if state.attacked and state.log is not None:
        state.log.append(Fight(state.seat, attack, state.defence, survived))
    attackers = [monster for monster in state.monsters if monster.awake]
    state.passers = ()
    if survived:
        _clear(state)
        _trigger(state, attackers, When.DEFEATED)
        _trigger(state, state.monsters, When.ASLEEP)
        _pay_reward(state)
    else:
        if not _one_team(state, without(state.standing, (state.seat,))):
            _trigger(state, attackers, When.UNBEATEN)
        if _passes(state):
            _pass_on(state, fallen=True)
            return
        _clear(state)
        _knock_out(state)
    _next_turn(state)


def _passes(state: State) -> bool:
    return state.passing and any(monster.awake for monster in state.monsters)


def _one_team(state: State, seats: Ids) -> bool:
    return len({state.teams[seat] for seat in seats}) == 1


def _clear(state: State) -> None:
    """Discard the played cards, and the attackers unless they go on."""
    spent = state.played
    if state.attacked and not _passes(state):
        spent = state.remove([monster for monster in state.monsters if monster.awake]) + spent
        state.attacked = False
    state.played = state.fighters = state.playable = ()
    state.defence, state.passing = 0, False
    state.throw(spent)


def _pay_reward(state: State) -> None:
    if state.reward:
        amount, state.reward = state.reward, 0
        if state.log is not None:
            state.log.append(Reward(state.seat, amount))
        state.draw(amount)


def _pass_on(state: State, fallen: bool = False) -> None:
    rival = state.rivals[0]
    state.passers += (state.seat,)
    _clear(state)
    if fallen:
        _knock_out(state)
    if state.log is not None:
        state.log.append(Redirect(state.seat, rival, state.attack))
    _pay_reward(state)
    state.seat, state.dares = rival, ()
    _ask(state, Phase.PLAY)
    if state.log is not None:
        state.log.append(Turn(rival))


def _next_turn(state: State) -> None:
    if _one_team(state, state.standing):
        _end(state, Reason.LAST_STANDING)
        return
    if not state.deck:
        _end(state, Reason.DECK_EXHAUSTED)
        return
    state.phase = Phase.FLIP
    if state.dares:
        state.reward, state.dares = state.dares[0], state.dares[1:]
    else:
        state.seat = state.next_seat
        while state.seat in state.skipping:
            state.skipping = without(state.skipping, (state.seat,))
            if state.log is not None:
                state.log.append(Skip(state.seat))
            state.seat = state.next_seat
    if state.log is not None:
        state.log.append(Turn(state.seat))


def _knock_out(state: State) -> None:
    state.standing = without(state.standing, (state.seat,))
    state.skipping = tuple([seat for seat in state.skipping if seat != state.seat])
    state.dares, state.reward = (), 0
    if state.log is not None:
        state.log.append(Knockout(state.seat))
    hand = state.hands[state.seat]
    state.set_hand(state.seat, ())
    state.throw(hand, state.seat)


def _end(state: State, reason: Reason) -> None:
    state.phase, state.winners = Phase.OVER, leaders(state)
    if state.log is not None:
        state.log.append(End(state.winners, reason))
