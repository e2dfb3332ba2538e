import pytest

from gloobz.cli.main import main
from popmonsters.puzzles import solver
from popmonsters.puzzles.files import read_puzzle
from tests.storage.support import FIXTURES

SAMPLE = FIXTURES / "puzzle-1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")


def test_a_puzzle_of_format_1_opens_with_its_own_card(capsys):
    puzzle = read_puzzle(SAMPLE)
    state = puzzle.match().state
    assert (puzzle.id, puzzle.title, puzzle.cover.bite) == ("own-puzzle/puzzle-1", "Café noir", 1)
    assert [state.names(hand) for hand in state.hands] == [("Chef Léon", "Corporal Cob"), ("Tamer Tangerine",)]
    assert state.names(monster.card for monster in state.monsters) == ("Toffee Ghoul", "Marsh Mummy")
    assert state.names(state.deck + state.discard) == ("Liquorice Lasher", "Toothbrush")
    assert main(["check", str(SAMPLE)]) == 0
    assert "can be solved" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Corporal Cob"', '"Corporal Cobb"', "hand 2: unknown card 'Corporal Cobb'"),
        ('["Toffee Ghoul"]', '["Jawbreaker"]', "sleepers 1: 'Jawbreaker' is not a ZZZ Monster"),
        ('"knockout"', '"knockdown"', "goal: unknown word 'knockdown'"),
        ('"Café noir"', '" "', "title: it can't be empty"),
        ('"Café noir"', "1812", "title: '1812' is not text"),
        ('"Feed a sleeper."', f'"{"z" * 121}"', "hints 2: 121 characters; the limit is 120"),
        ('["Tamer Tangerine"]', '"Tamer Tangerine"', "rival: 'Tamer Tangerine' is not a list"),
        ('["Chef Léon", "Corporal Cob"]', "[]", "hand: too few entries; the least allowed is 1"),
        ('{ verb = "feed", amount = 2 }', '"feed"', "card 1 ('Chef Léon'), effects 1: 'feed' is not one table"),
        ("hand =", "hnad =", "unknown key 'hnad'"),
        ('["Tamer Tangerine"]', str(["Lullaby"] * 5), "rival: 5 entries; the limit is 4"),
        ('"Marsh Mummy", "Liquorice Lasher"', '"Marsh Mummy"', "deck: a lone ZZZ Monster"),
        ('"feed", amount = 2', '"shuffle"', "hand 1: 'Chef Léon' shuffles"),
        ('"feed"', '"fead"', "card 1 ('Chef Léon'), effects 1: unknown verb 'fead'"),
        ("amount = 2", "amount = 1", "goal: 'knockout' can't be met"),
        ("format = 1", "format = 2", "format 2 is from a newer Gloobz"),
    ],
)
def test_check_names_the_file_place_and_cause(tmp_path, capsys, old, new, cause):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT.replace(old, new), encoding="utf-8")
    assert main(["check", str(path)]) != 0
    assert f"{path}: {cause}" in capsys.readouterr().err


def test_mistakes_of_shape_are_listed_together(tmp_path, capsys):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT.replace('"Café noir"', "1812").replace('["Toothbrush"]', '"Toothbrush"'), encoding="utf-8")
    assert main(["check", str(path)]) != 0
    assert capsys.readouterr().err.count(str(path)) == 2


def test_check_gives_up_on_a_puzzle_past_its_limit(monkeypatch, capsys):
    monkeypatch.setattr(solver, "MOST_TRIES", 2)
    assert main(["check", str(SAMPLE)]) != 0
    assert "take some cards out" in capsys.readouterr().err
