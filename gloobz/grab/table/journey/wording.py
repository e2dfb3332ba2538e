"""A level's goal and its boss's habit, in words and pictures."""

from gloobz.grab.journey.level import Goal, Habit, Level
from gloobz.grab.table.coins import signed
from gloobz.language import N_, _, ngettext
from gloobz.rules.reading import plain_word
from gloobz.session.characters import Character, characters

GOAL_ART = {
    Goal.TIMER: "ui/clock",
    Goal.STREAK: "ui/flame",
    Goal.SURVIVE: "ui/heart",
    Goal.RIVAL: "ui/trophy",
    Goal.DUEL: "ui/cards",
}
# What the stars count.
MEASURES = {
    Goal.TIMER: N_("Points"),
    Goal.STREAK: N_("Longest streak"),
    Goal.SURVIVE: N_("Cards cleared"),
    Goal.RIVAL: N_("Lead"),
    Goal.DUEL: N_("Cards kept"),
}
# The habit, and how to use it, which is told only to someone who has lost to it.
HABITS = {
    Habit.NAPS: (
        N_("{name} dozes off on every other card."),
        N_("When you see Zzz, take your time and make no mistake."),
    ),
    Habit.MUDDLES: (
        N_("{name} is sharp on More, but muddles Less."),
        N_("Every Less card is yours. Take your time over those."),
    ),
    Habit.PINCHES: (
        N_("{name} snaps up shapes, and never touches a pot."),
        N_("Race for the shapes first. The pots will wait."),
    ),
    Habit.COPIES: (
        N_("{name} waits for your first grab, then pounces on the rest."),
        N_("Find all the answers first, then grab them in one burst."),
    ),
    Habit.PEEKS: (
        N_("{name} peeks at the card, and stares at one answer."),
        N_("Grab that figurine the moment the card turns."),
    ),
}


def rival_of(level: Level) -> Character | None:
    return characters()[plain_word(level.rival.character)] if level.rival else None


def goal_line(level: Level, stretch: float = 1) -> str:
    """What passes the level. `stretch` lengthens its clock."""
    count, rival = level.stars[0], rival_of(level)
    lines = {
        Goal.TIMER: ngettext("Score {count} point in {seconds} s", "Score {count} points in {seconds} s", count),
        Goal.STREAK: ngettext("Get {count} card right in a row", "Get {count} cards right in a row", count),
        Goal.SURVIVE: ngettext("Clear {count} card on three lives", "Clear {count} cards on three lives", count),
        Goal.RIVAL: _("Outscore {name}"),
        Goal.DUEL: ngettext("Beat {name} and keep {count} card", "Beat {name} and keep {count} cards", count),
    }
    seconds = round((level.seconds or 0) * stretch)
    return lines[level.goal].format(count=count, seconds=seconds, name=rival.name if rival else "")


def tip_of(level: Level) -> str:
    if level.tip:
        return _(level.tip)
    if level.habit and (rival := rival_of(level)):
        return _(HABITS[level.habit][0]).format(name=rival.name)
    if twist := next(filter(None, level.dealt_twists), None):
        return _(twist.line)
    if level.goal is Goal.DUEL:
        return _("A side trip: a duel of Pop Monsters. Survive each attack with as few cards as you can.")
    return _("A wrong grab puts you out for that card.")


def figure(level: Level, result: int) -> str:
    """A lead has a sign."""
    if level.goal is Goal.RIVAL:
        return signed(result) if result else "0"
    return str(result) if result >= 0 else "–"
