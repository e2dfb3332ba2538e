"""Running a command in this process, and recordings to give it."""

import contextlib
import io
import json
import re
from functools import cache

import msgspec

from gloobz.cli.main import main
from gloobz.games import find_game
from gloobz.rules import recording
from gloobz.rules.events import Pause, Reseat, Resume
from gloobz.rules.game import Setup
from gloobz.session.host import play_out

LONGEST_MESSAGE = 800


def run(*arguments, refusals=(2,)):
    """The exit code and the output, once a refusal has been seen to give a cause of a readable length."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
    assert code in (0, *refusals)
    if code:
        assert re.match(r"gloobz: .*\w+ \w+", err.getvalue(), re.DOTALL)
        typed_length = sum(len(str(argument)) for argument in arguments)
        assert max(map(len, err.getvalue().splitlines())) < LONGEST_MESSAGE + typed_length
    return code, err.getvalue() if code else out.getvalue()


@cache
def played(name):
    game = find_game(name)
    setup = Setup(seats=("bot:normal", "bot:easy"), seed=2, names=("Ann", "Bo"), colors=(3, 1), table="picnic")
    match = game.match(game.prepare(setup))
    if game.race:
        match = game.match(msgspec.structs.replace(match.start, target=4, cards=match.start.cards[::9]))
    for action in (Pause(), Reseat(1, "bot:random"), Resume()):
        match.apply(action)
    play_out(game, match)
    return recording.encode(match.events)


def as_lines(events):
    return "".join(json.dumps(event) + "\n" for event in events).encode()
