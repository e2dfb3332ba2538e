"""The game, which also writes what it is waiting for, so that a test knows when to press."""

import os
import sys
from pathlib import Path

from gloobz.cli.main import main
from gloobz.ui.pause import PauseScreen
from popmonsters.table.puzzles.picker import PuzzlePicker
from popmonsters.table.puzzles.scene import PuzzleTable

READY_MS = 500


def tell(describe):
    def presented(scene, stamp):
        (Path(os.environ["GLOOBZ_HOME"]).parent / "waiting").write_text(describe(scene), encoding="utf-8")

    return presented


if __name__ == "__main__":
    PuzzlePicker.presented = tell(lambda picker: picker.chosen.id)
    PuzzleTable.presented = tell(lambda table: "a move" if table.choosing and table.clock > READY_MS else "")
    PauseScreen.presented = tell(lambda pause: "resume")
    sys.exit(main())
