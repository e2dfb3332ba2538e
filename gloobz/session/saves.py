"""Saved matches: the unfinished recordings on the shelf, run through the rules up to where they stop."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from gloobz.language import _, ngettext
from gloobz.rules.errors import BadInput
from gloobz.rules.game import Game
from gloobz.rules.match import Match
from gloobz.rules.recording import read_recordings
from gloobz.rules.replay import Replay
from gloobz.storage.recordings import Entry, Shelf


@dataclass(frozen=True)
class Save:
    path: Path
    game: Game
    match: Match[Any]
    when: datetime

    @property
    def scores(self) -> tuple[int, ...]:
        return self.game.summary(self.match).scores

    def age(self, now: datetime) -> str:
        minutes = int((now - self.when).total_seconds() // 60)
        hours, days = minutes // 60, minutes // (60 * 24)
        if days > 0:
            return ngettext("{count} day ago", "{count} days ago", days).format(count=days)
        if hours > 0:
            return ngettext("{count} hour ago", "{count} hours ago", hours).format(count=hours)
        if minutes > 0:
            return ngettext("{count} minute ago", "{count} minutes ago", minutes).format(count=minutes)
        return _("Just now")


def load(shelf: Shelf, entry: Entry, games: Iterable[Game]) -> Save | None:
    """None for a recording that the rules refuse, which is set aside."""
    try:
        recording = next(read_recordings(entry.path, games))
        return Save(entry.path, recording.game, Replay(recording).finish(), entry.when)
    except BadInput as error:
        shelf.set_aside(entry.path, str(error))
        return None
