"""What Gloobz adds to the menu of records."""

from gloobz.grab.table.records.scores import BestsScreen, LeaderboardScreen
from gloobz.grab.table.records.stats import StatsScreen
from gloobz.language import N_
from gloobz.ui.game_screens import RecordsPage

PAGES = (
    RecordsPage(N_("Statistics"), StatsScreen, "ui/chart", N_("How fast you are, and what to practise.")),
    RecordsPage(N_("Personal bests"), BestsScreen, "ui/medal", N_("Your best score in each solo mode.")),
    RecordsPage(N_("Leaderboards"), LeaderboardScreen, "ui/crown", N_("The best solo scores in the house.")),
)
