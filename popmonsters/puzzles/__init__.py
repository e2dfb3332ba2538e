"""Puzzles, in which every card is known, and the daily duel."""
