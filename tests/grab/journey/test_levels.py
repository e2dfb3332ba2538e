import json
from itertools import islice

import pytest

from gloobz.cli.main import main
from gloobz.grab.cards import SHAPES, Call
from gloobz.grab.journey.dealer import rounds_of
from gloobz.grab.journey.level import Goal, Habit, read_level
from gloobz.grab.journey.worlds import WORLDS, stops
from gloobz.grab.twists import TWISTS
from gloobz.paths import ASSETS
from gloobz.session.hats import HATS

HEAD = 'format = 1\nname = "Mine"\n'
TIMER = HEAD + 'goal = "timer"\nstars = [2, 4, 6]\nseconds = 30\n'
RIVAL = HEAD + 'goal = "rival"\nstars = [1, 4, 6]\ncards = 9\n'


def test_every_shipped_level_passes_the_check(capsys):
    files = sorted((ASSETS / "levels").glob("*/*"))
    assert main(["check", *map(str, files)]) == 0
    assert capsys.readouterr().out.count("ok: a journey level") == len(stops()) >= 40
    assert len({stop.id for stop in stops()}) == len(files)


def test_each_world_ends_with_a_boss_of_its_own_and_all_goals_and_twists_are_met():
    last = {stop.world: stop.level.habit for stop in stops()}
    assert (list(last), set(last.values())) == (list(WORLDS), set(Habit))
    assert {stop.level.goal for stop in stops()} == set(Goal)
    assert {twist for stop in stops() for twist in stop.level.dealt_twists} == {None, *TWISTS}


def test_two_stars_a_level_open_every_gate_and_every_hat_can_be_won():
    for index, stop in enumerate(stops()):
        assert stop.level.needs <= 2 * sum(not before.optional for before in stops()[:index])
    assert HATS[-1].stars <= 3 * len(stops())


def test_it_starts_with_one_shape_to_find_and_one_call():
    for call, twist, deal in islice(rounds_of(stops()[0].level, 4), 40):
        assert (call, twist, len(deal.wanted)) == (Call.MORE, None, 1)
        assert deal.wanted[0] in SHAPES


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        (TIMER.replace("timer", "timr"), "goal: unknown word 'timr'; did you mean 'timer'?"),
        (TIMER.replace("stars", "star"), "unknown key 'star'; did you mean 'stars'?"),
        (TIMER.replace("seconds = 30", ""), "seconds: the goal 'timer' needs it"),
        (TIMER + "cards = 4", "cards: the goal 'timer' has no use for it"),
        (TIMER.replace("4, 6", "6, 4"), "stars: each must ask for more than the one before"),
        (TIMER + 'twists = ["none", "blnk"]', "twists 2: unknown twist 'blnk'; did you mean 'blink'?"),
        (TIMER + 'twists = ["pots"]\nfigurines = "shapes"', "twists 1: 'pots' needs all the figurines"),
        (TIMER + "fewest_gloobz = 6", "fewest_gloobz: 6 is more than most_gloobz, 5"),
        (TIMER + 'kinds = ["tie"]\nmost_gloobz = 1', "kinds: the deck has no tie card of 1 to 1 Gloobz"),
        (TIMER.replace("format = 1", "format = 2"), "format 2 is from a newer Gloobz"),
        (HEAD + 'goal = "streak"\nstars = [2, 4, 6]\ncards = 5', "stars: a streak of 6 can't be made with 5 cards"),
        (RIVAL + '[rival]\ncharacter = "momoo"', "rival, character: unknown character 'momoo'; did you mean 'momo'?"),
        (RIVAL + 'calls = ["more"]\n[rival]\ncharacter = "bip"\nhabit = "muddles"', "rival, habit: 'muddles' needs"),
        (
            HEAD + 'goal = "duel"\nstars = [1, 2, 3]\ncards = 6\ndeck = "carnaval"\n[rival]\ncharacter = "bip"',
            "deck: carnaval",
        ),
    ],
)
def test_a_mistake_is_told_with_its_file_place_and_cause(text, mistake, tmp_path, capsys):
    (path := tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    assert main(["check", str(path)]) == 2
    assert f"{path}: {mistake}" in capsys.readouterr().err


def test_a_level_as_people_save_it_reads_like_a_clean_one(tmp_path):
    clean, typed = tmp_path / "clean.toml", tmp_path / "typed.toml"
    clean.write_text(TIMER + 'figurines = "colors"\ncard_ms = 900\n', encoding="utf-8")
    text = TIMER.replace("goal", "Goal").replace("timer", " Timer") + 'figurines = "Colours"\ncard-ms = "900"\n'
    typed.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert read_level(typed) == read_level(clean)


def test_the_stored_sample_opens():
    level = read_level(ASSETS.parent / "tests" / "fixtures" / "level-1.toml")
    assert (level.name, level.stars, level.habit, level.rival.first_press_ms) == ("Sample", (1, 5, 9), Habit.NAPS, 1200)


def test_the_command_tries_every_level_and_a_masher_passes_none(capsys):
    assert main(["simulate", "journey", "--seats", "bot:random", "--games", "1", "--seed", "1", "--json"]) == 0
    levels = json.loads(capsys.readouterr().out)["levels"]
    assert [(one["name"], one["world"]) for one in levels] == [(stop.level.name, stop.world.number) for stop in stops()]
    assert {(one["passed"], one["stars"]) for one in levels} == {(0, 0)}


@pytest.mark.parametrize("more", [["keys1"], ["bot:easy,bot:hard"], ["bot:easy", "--target", "3"]])
def test_the_command_refuses_what_the_journey_cannot_use(more, capsys):
    assert main(["simulate", "journey", "--seats", *more]) == 2
    assert "the journey takes" in capsys.readouterr().err
