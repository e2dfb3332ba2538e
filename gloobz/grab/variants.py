"""The variants that bring rules of their own. They are named here, so that the menus need not load those rules."""

ARCADE = "arcade"
NO_FUMBLE = "no-fumble"

# In family play everyone can score on every card, so the target doesn't fall as the table fills.
FAMILY_TARGET = 48
LONGEST_RACE_MS = 6000
