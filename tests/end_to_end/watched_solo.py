"""The real `gloobz` command, which also notes what a player would see. Usage: NOTES_FILE ARGUMENT..."""

import json
import sys
from pathlib import Path

from gloobz.cli.main import main
from gloobz.grab.events import Checked, Ended, Revealed
from gloobz.grab.table.solo import scene

NOTES = Path(sys.argv.pop(1)).open("a", encoding="utf-8", buffering=1)  # noqa: SIM115
show, pause = scene.SoloScene.show, scene.SoloScene.pause


def note(event, **fields):
    print(json.dumps({"event": event, **fields}), file=NOTES)


def watched_show(table, event, view):
    run = table.match
    if isinstance(event, Checked):
        note("check", kind=run.deal.kind, correct=run.outcomes[-1].correct, score=run.score)
    show(table, event, view)
    if isinstance(event, Revealed):
        note("reveal", wanted=run.deal.wanted)
    if isinstance(event, Ended):
        note("end")


def watched_pause(table, reason=""):
    pause(table, reason)
    if table.interruptible:
        note("pause")


scene.SoloScene.show, scene.SoloScene.pause = watched_show, watched_pause
# This seed's first cards have no Banish among them, so each has a wrong answer.
scene.new_seed = lambda: 3
sys.exit(main())
