from collections import Counter
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from gloobz.session.host import Host
from popmonsters import turn
from popmonsters.cards import Status, Type, cards_of
from popmonsters.events import Confirm, Flip
from popmonsters.game import GAME
from popmonsters.puzzles.driver import PuzzleDriver
from popmonsters.puzzles.files import BOX, shipped_puzzles
from popmonsters.puzzles.puzzle import PLAYER, Difficulty, Goal, revealers
from popmonsters.puzzles.solver import Solver, outcomes
from popmonsters.scorer import at_once
from popmonsters.sets import read_set
from popmonsters.state import Phase
from popmonsters.table.portraits import drawing_of
from tools.benchmarks.rival_rules import RULES, follow

PUZZLES = shipped_puzzles()
CARDS = {entry.name: entry for entry in read_set(BOX).card}
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)


def every_move(state, plays=()):
    """Every legal list of plays in every order, with none of the solver's short cuts."""
    yield plays
    for play in [play for card in state.playable for play in turn.options(state, card)]:
        after = state.trial(state.chance)
        turn.lay(after, play)
        yield from every_move(after, (*plays, play))


def holds(goal, state, choices):
    """Whether one of the player's choices meets the goal against every move of the rival, however luck falls."""
    if state.phase is Phase.OVER:
        return goal.met(state)
    moves = [()] if state.phase is Phase.FLIP else choices(state) if state.seat == PLAYER else every_move(state)
    results = (all(holds(goal, after, choices) for after in outcomes(state, plays)) for plays in moves)
    return any(results) if state.seat == PLAYER else all(results)


def played_by(puzzle, decide):
    host = Host(GAME, puzzle.match(), driver=partial(PuzzleDriver, puzzle.goal))
    while not host.match.over:
        if not host.step():
            host.act(decide(host.view(PLAYER)))
    return puzzle.goal.met(host.match.state)


def position(**piles):
    named = {pile: tuple(CARDS[name] for name in names) for pile, names in piles.items()}
    return replace(PUZZLES[0], **{"sleepers": (), "discard": (), **named})


def test_there_are_enough_puzzles_of_each_difficulty_and_no_two_teach_the_same():
    assert len(PUZZLES) >= 30
    assert min(Counter(puzzle.difficulty for puzzle in PUZZLES)[level] for level in Difficulty) >= 6
    assert all(len(puzzle.hints) >= 2 for puzzle in PUZZLES)
    for what in (lambda p: p.title, lambda p: p.hints[-1], lambda p: (frozenset(p.hand), p.sleepers)):
        assert len(set(map(what, PUZZLES))) == len(PUZZLES)


def test_every_card_has_a_drawing_of_its_own():
    assert [card.name for card in cards_of(CARDS.values()) if "generic" in drawing_of(card.name, card.kind)] == []


@each_puzzle
def test_the_solvers_plays_win_against_every_reply_and_all_luck(puzzle):
    start = puzzle.match().state
    solver = Solver(puzzle.goal, start)

    def solution(state):
        plays = at_once(solver.best(state))
        return [] if plays is None else [plays]

    assert holds(puzzle.goal, start, solution)


@each_puzzle
def test_the_hoarding_rule_fails(puzzle):
    assert not played_by(puzzle, partial(follow, RULES["hoarder"]))


def piles_of(kinds, least, most):
    names = [entry.name for entry in CARDS.values() if (entry.status or entry.type) in kinds]
    return st.lists(st.sampled_from(names), min_size=least, max_size=most)


HELD = (Type.BUDDY, Type.BOOSTER)


@given(
    goal=st.sampled_from(Goal),
    hand=piles_of(HELD, 2, 3),
    rival=piles_of(HELD, 1, 2),
    sleepers=piles_of((Status.ZZZ,), 0, 1),
    deck=piles_of((Status.ZZZ, Status.BITE, Type.SPECIAL), 2, 3),
    discard=piles_of(HELD, 0, 1),
)
def test_the_solver_agrees_with_trying_everything(goal, **piles):
    state = position(**piles).match().state
    assume(state.phase is not Phase.OVER)
    assert at_once(Solver(goal, state).wins(state)) == holds(goal, state, every_move)


def test_a_line_that_needs_luck_is_no_solution():
    lucky = position(hand=["Sour Lemon"], rival=["Jelly Knight", "Toothbrush"], deck=["Pancake Pile", "Lolly Lurker"])
    state = lucky.match().state
    spoil = tuple(turn.options(state, 0))
    assert sorted(state.names(after.hands[1]) for after in outcomes(state, spoil)) == [
        ("Jelly Knight",),
        ("Toothbrush",),
    ]
    assert not at_once(Solver(Goal.KNOCKOUT, state).wins(state))


@pytest.mark.parametrize("first", ["Cookie Crawler", "Bumper Brute"])
@pytest.mark.parametrize("card", ["Corporal Cob", "Pogo Leek", "Cannonball Kiwi", "Frying Pan"])
def test_the_list_of_who_reveals_is_what_then_happens(first, card):
    deck = [first, *["Toffee Ghoul"] * 4]
    match = position(hand=[card, "Jelly Knight"], rival=["Jelly Knight"], deck=deck).match()
    plays = (*turn.options(match.state, 0), *turn.options(match.state, 1))
    foretold, revealed = revealers(match.view(PLAYER).drafted(plays)), []
    match.apply(Confirm(PLAYER, plays))
    while not match.over:
        assert match.phase is not Phase.FLIP or revealers(match.state) == foretold[len(revealed) :]
        revealed += [match.active] * (match.phase is Phase.FLIP)
        defence = tuple(turn.options(match.state, match.state.hands[1][0])) if match.state.attacked else ()
        match.apply(Flip(match.active) if match.phase is Phase.FLIP else Confirm(match.active, defence))
    assert revealed == foretold
    assert len(revealed) == 4
