"""The real `gloobz` command, with short levels, noting what a player would see. Usage: NOTES_FILE ARGUMENT..."""

import json
import sys
from pathlib import Path

from msgspec.structs import force_setattr

from gloobz.cli.main import main
from gloobz.grab.events import Revealed
from gloobz.grab.journey.worlds import stops
from gloobz.grab.table.journey.briefing import Briefing
from gloobz.grab.table.journey.ending import LevelEnding
from gloobz.grab.table.journey.map import JourneyMap
from gloobz.grab.table.journey.scene import LevelTable
from gloobz.ui.pause import PauseScreen

NOTES = Path(sys.argv.pop(1)).open("a", encoding="utf-8", buffering=1)  # noqa: SIM115


def after(scene, method, noted):
    usual = getattr(scene, method)

    def watched(self, *arguments):
        usual(self, *arguments)
        if note := noted(self, *arguments):
            print(json.dumps(note), file=NOTES)

    setattr(scene, method, watched)


def card(table, event, view):
    return isinstance(event, Revealed) and {"event": "reveal", "wanted": table.match.deal.wanted}


after(JourneyMap, "enter", lambda scene: {"event": "map", "at": scene.stop.id, "stars": scene.way.total})
after(Briefing, "enter", lambda scene: {"event": "briefing"})
after(PauseScreen, "enter", lambda scene: {"event": "pause"})
after(LevelTable, "show", card)
after(LevelEnding, "enter", lambda scene: {"event": "end", "stars": scene.reward.stars})
for stop in stops():
    force_setattr(stop.level, "stars", (1, 2, 3))
    force_setattr(stop.level, "cards", stop.level.cards and 3)
sys.exit(main())
