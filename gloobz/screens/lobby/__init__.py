"""Press to join: who plays, with what, and by which options."""

from gloobz.screens.lobby.screen import LobbyScreen

__all__ = ["LobbyScreen"]
