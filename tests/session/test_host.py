"""What the host tells its watchers, and what it keeps from them."""

import subprocess
import sys

import msgspec
import pytest

from gloobz.games import GAMES
from gloobz.grab.cards import make_card
from gloobz.grab.events import Revealed
from gloobz.rules.events import Start
from gloobz.rules.game import Setup
from gloobz.session.host import Host
from tests.grab.tables import CARD_22, table

SEED = 1_234_567_891


def watched(host, seat):
    seen = []
    host.watch(seat, lambda event, view: seen.append((event, view)))
    return seen


def test_a_match_and_a_solo_run_need_no_pygame():
    code = """
import sys
import gloobz.grab.solo.modes, gloobz.session.party_file, gloobz.session.saves
from gloobz.api import simulate
for game in ("gloobz", "monsters"):
    simulate(game, ["bot:easy", "bot:easy"], games=1)
sys.exit("pygame" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("seat", [None, 0])
def test_no_watcher_is_told_the_seed(game, seat):
    host = Host(game, game.new_match(Setup(seats=("bot:easy", "bot:normal"), seed=SEED)))
    seen = watched(host, seat)
    while host.step():
        pass
    assert len(seen) > 10
    assert not any(isinstance(event, Start) for event in [*(event for event, _view in seen), *host.history(seat)])
    assert str(SEED).encode() not in msgspec.json.encode(seen)


def test_changing_the_cards_to_come_changes_no_view_or_event_until_one_is_turned():
    def until_the_second_card(hidden):
        match = table(CARD_22, hidden)
        host = Host(GAMES[0], match)
        seen = watched(host, None)
        while sum(isinstance(event, Revealed) for event in match.events) < 2:
            host.step()
        return seen

    (*before, turned), (*other_before, other_turned) = map(until_the_second_card, ("mega", "blue triangle"))
    assert len(before) > 5
    assert before == other_before
    assert (turned[1].card, other_turned[1].card) == (make_card(["mega"], 2), make_card(["blue triangle"], 2))


def test_a_watcher_follows_one_seat_at_a_time_and_can_stop():
    game = GAMES[1]
    host, seats = Host(game, game.new_match(Setup(seats=("bot:easy", "bot:easy")))), []

    def watcher(_event, view):
        seats.append(view.seat)

    host.watch(0, watcher)
    host.watch(1, watcher)
    host.step()
    assert set(seats) == {1}
