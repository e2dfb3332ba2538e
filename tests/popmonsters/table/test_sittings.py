"""A whole sitting: its cards, its length, and the wait once one is out."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from gloobz.rules.errors import BadInput
from gloobz.rules.game import Setup
from gloobz.rules.seats import Level
from gloobz.screens.lobby.card_sets import CardSetsScreen
from gloobz.screens.lobby.seats import Seats
from gloobz.session import saves
from gloobz.storage.card_files import CardFolder
from gloobz.ui.matches import begin, continue_saved
from popmonsters.bots import decide
from popmonsters.events import End
from popmonsters.game import GAME
from popmonsters.series import BEST_OF_THREE, series_after
from popmonsters.table.scene import MonstersTable
from tests.popmonsters.builders import Scenario, buddy, zzz
from tests.popmonsters.table.support import CARDS, revealed, shown
from tools.tour.monsters import wait_for

NAMES = {"Marsh Mummy", "Sleepy Slushie", "Queen Gateau", "Ghost Train", "Dozer"}


def dealt(game):
    return NAMES & {card.name for card in game.scene.match.cards}


@pytest.mark.parametrize(
    ("seats", "variants", "by_command", "by_lobby"),
    [
        (2, (), {"Marsh Mummy"}, {"Queen Gateau"}),
        (3, (), {"Marsh Mummy", "Sleepy Slushie"}, {"Queen Gateau", "Ghost Train"}),
        (2, ("second-set",), {"Sleepy Slushie"}, {"Sleepy Slushie"}),
    ],
)
def test_the_lobby_deals_the_newer_sets_and_a_command_the_starters(game, seats, variants, by_command, by_lobby):
    game.play("monsters", Setup(seats=("keys1",) * seats, variants=variants))
    assert dealt(game) == by_command
    begin(game.app, GAME)
    assert dealt(game) == by_lobby


def test_any_sets_are_ticked_together_and_one_always_stays(game):
    game.app.home.cards.mkdir(parents=True, exist_ok=True)
    (game.app.home.cards / "own.toml").write_text(CARDS.replace("count = 60", "count = 6"), encoding="utf-8")
    game.play("monsters", Setup(seats=("keys1", "keys2")))
    game.app.scenes.push(CardSetsScreen(Seats(game.app, GAME), CardFolder(game.app.home.cards, [GAME])))
    labels = [row.label for row in game.scene.rows()]
    assert labels == ["Uprising", "Carnival", "Candy Zombies", "Frozen Frights", "own", "Done"]
    game.press("return", "down", "return", "down", "down", "down", "return")
    begin(game.app, GAME)
    assert dealt(game) == {"Queen Gateau", "Ghost Train", "Dozer"}


def play_to_the_end(game):
    table = game.scene
    while not table.match.over:
        table.host.act(decide(table.host.view(table.match.active), Level.NORMAL, 0))
    table.resumed()
    table.board.skip(table.clock, (End,))
    wait_for(game, table, End)
    assert "Best of three" in shown(game)
    game.press("f")
    game.until(lambda: game.scene is not table)
    return table.match


def test_a_best_of_three_goes_on_until_a_seat_has_two_wins_even_after_continue(game):
    game.play("monsters", Setup(seats=("keys1", "keys2"), variants=(BEST_OF_THREE,), decks=(Path("uprising"),), seed=2))
    duels = []
    while isinstance(game.scene, MonstersTable):
        duels.append(play_to_the_end(game))
        if len(duels) == 1:
            game.scene.host.act(decide(game.scene.host.view(1), Level.NORMAL, 0))
            game.app.back_to_title()
            continue_saved(game.app, saves.load(game.app.shelf, game.app.shelf.unfinished()[0], game.app.games))
            game.run(600)
            game.press("return")
    wins = [sum(duel.winners == (seat,) for duel in duels) for seat in (0, 1)]
    assert sorted(wins) in ([0, 2], [1, 2])
    assert [duel.start.first for duel in duels[:2]] == [0, 1]
    assert [player.wins for player in game.app.party.players] == [count // 2 for count in wins]
    game.run(2000, 100)
    assert {"Best of three", f"Won 2–{min(wins)}", "2 duels won"} <= set(shown(game))


def test_quitting_at_a_duels_victory_leaves_the_series_to_continue(game):
    game.play("monsters", Setup(seats=("keys1", "keys2"), variants=(BEST_OF_THREE,), seed=2))
    table = game.scene
    while not table.match.over:
        table.host.act(decide(table.host.view(table.match.active), Level.NORMAL, 0))
    game.app.back_to_title()
    [entry] = game.app.shelf.unfinished()
    start = saves.load(game.app.shelf, entry, game.app.games).match.start
    assert (start.series, start.first) == (tuple(int(table.match.winners == (seat,)) for seat in (0, 1)), 1)
    assert sum(start.series) == 1


def test_a_shared_duel_counts_for_nobody():
    match = Scenario([zzz(1)], [buddy(1)], [buddy(1)])
    match.start = replace(match.start, series=(1, 0))
    match.flip()
    assert (match.winners, series_after(match)) == ((0, 1), (1, 0))


@pytest.mark.parametrize(("variants", "series"), [((), (0, 0)), ((BEST_OF_THREE,), (0,)), ((BEST_OF_THREE,), (2, 0))])
def test_an_impossible_series_is_refused(variants, series):
    start = GAME.prepare(Setup(seats=("keys1", "keys2"), variants=variants))
    with pytest.raises(BadInput, match="series"):
        GAME.match(replace(start, series=series))


def test_someone_who_is_out_can_skip_to_the_end(game, tmp_path):
    seats, deck = ("keys1", "bot:easy", "bot:easy"), ("Biter", *("Dozer",) * 30)
    table = revealed(game, tmp_path, seats, deck, (("Thief",), ("Knight",), ()), 0)
    assert "Skip to the end" not in shown(game)
    game.press("e")
    game.until(lambda: table.buttons(), stride=100)
    assert "Skip to the end" in shown(game)
    game.press("e")
    game.until(lambda: table.match.over, most_ms=4000)
