"""Matches and the people who play them, with no window."""
