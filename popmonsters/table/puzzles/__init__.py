"""The screens of the puzzles and the daily duel."""
