"""The journey on screen: its map, and each level from briefing to stars."""
