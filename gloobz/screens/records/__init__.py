"""The records and replays, as screens."""

from gloobz.screens.records.hub import RecordsScreen

__all__ = ["RecordsScreen"]
