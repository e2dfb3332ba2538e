"""The workshop's screens: the shelf of sets, one set's cards, the editor and the balance test."""
