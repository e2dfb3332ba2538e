"""Pop Monsters' achievements, and the facts of a match or a profile that they go by."""

from gloobz.language import N_
from gloobz.session.achievements import Achievement, Facts, Feats
from gloobz.storage.progress import Progress
from popmonsters.events import Confirm, Fight, Use
from popmonsters.match import MonstersMatch
from popmonsters.puzzles.daily import stars_by_day
from popmonsters.puzzles.files import shipped_puzzles
from popmonsters.puzzles.puzzle import MOST_STARS, Difficulty

ALONE = (
    Achievement(
        "no-peeking", N_("No peeking"), N_("Solve {unaided} puzzles without a hint."), "ui/hint", {"unaided": 10}
    ),
    Achievement(
        "mastermind",
        N_("Mastermind"),
        N_("Solve a fiendish puzzle without a hint."),
        "monsters/doctor-molar",
        {"unaided_fiendish": 1},
    ),
    Achievement(
        "quick-on-the-draw",
        N_("Quick on the draw"),
        N_("Win the Daily duel at your first try."),
        "monsters/jelly-knight",
        {"duel_stars": MOST_STARS},
    ),
)
AT_A_TABLE = (
    Achievement(
        "big-appetite",
        N_("Big appetite"),
        N_("Survive an attack of {attack} or more in Pop Monsters."),
        "monsters/gummy-grizzly",
        {"attack": 12},
    ),
    Achievement(
        "not-a-crumb",
        N_("Not a crumb wasted"),
        N_("In one match, survive {whiskers} fights with exactly the defence needed."),
        "monsters/cookie-crawler",
        {"whiskers": 3},
    ),
    Achievement(
        "bare-cupboard",
        N_("Bare cupboard"),
        N_("Win Pop Monsters with no cards left in your hand."),
        "monsters/lunch-box",
        {"monsters_won": 1, "empty_handed": 1},
    ),
    Achievement(
        "secret-recipe",
        N_("Secret recipe"),
        N_("Play {effects} Effects in one turn, and win the match."),
        "monsters/whirly-whisk",
        {"monsters_won": 1, "effects": 3},
    ),
    Achievement(
        "outfoxed",
        N_("Outfoxed"),
        N_("Beat {hard_bots_beaten} Hard bots in one match of Pop Monsters."),
        "monsters/spud-spy",
        {"monsters_won": 1, "hard_bots_beaten": 2},
    ),
)


def _match_facts(match: MonstersMatch, seat: int) -> Facts:
    fights = [event for event in match.events if isinstance(event, Fight) and event.seat == seat]
    survived = [fight for fight in fights if fight.survived and fight.attack]
    turns = [event.plays for event in match.events if isinstance(event, Confirm) and event.seat == seat]
    return {
        "attack": max((fight.attack for fight in survived), default=0),
        "whiskers": sum(fight.attack == fight.defence for fight in survived),
        "empty_handed": seat in match.state.standing and not match.state.hands[seat],
        "effects": max((sum(play.use is not Use.BITE for play in plays) for plays in turns), default=0),
    }


def _puzzle_facts(progress: Progress) -> Facts:
    # The puzzles are not read for someone who has no stars.
    puzzles = shipped_puzzles() if progress.stars else ()
    unaided = [puzzle for puzzle in puzzles if progress.stars.get(puzzle.id, 0) >= MOST_STARS]
    return {
        "unaided": len(unaided),
        "unaided_fiendish": sum(puzzle.difficulty is Difficulty.FIENDISH for puzzle in unaided),
        "duel_stars": max(stars_by_day(progress).values(), default=0),
    }


FEATS = Feats(achievements=(*ALONE, *AT_A_TABLE), of_match=_match_facts, of_progress=_puzzle_facts)
