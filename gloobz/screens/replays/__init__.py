"""Recorded matches on the real table: replays, and the title's bot match."""
