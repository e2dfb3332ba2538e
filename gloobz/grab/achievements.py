"""Gloobz's achievements, and the facts of a match or a solo run that they go by."""

from collections.abc import Sequence
from itertools import takewhile

from gloobz.grab.cards import Figurine, Kind
from gloobz.grab.events import Checked
from gloobz.grab.journey.level import STARS
from gloobz.grab.journey.way import Way
from gloobz.grab.journey.worlds import PREFIX, WORLDS, stops
from gloobz.grab.match import GloobzMatch
from gloobz.grab.solo.medals import medal_of
from gloobz.grab.solo.modes import DAILY_CARDS, rules_of
from gloobz.grab.solo.outcome import Outcome
from gloobz.language import N_
from gloobz.session.achievements import Achievement, Facts, Feats
from gloobz.storage.entries import Run
from gloobz.storage.progress import Progress

HAIR_MS = 10
SNAP_MS = 1000
SNAP_GLOOBZ = 4

JOURNEY = (
    Achievement(
        "seen-through",
        N_("Seen through"),
        N_("Win all three stars against a boss of the journey."),
        "characters/momo-sulking",
        {"boss_stars": STARS},
    ),
    Achievement(
        "star-gazer",
        N_("Star gazer"),
        N_("Win every star in one world of the journey."),
        "journey/star",
        {"perfect_worlds": 1},
    ),
    Achievement(
        "over-the-moon",
        N_("Over the moon"),
        N_("Beat the last boss of the journey."),
        "characters/yumbi-sulking",
        {"last_boss_stars": 1},
    ),
)
ALONE = (
    Achievement(
        "golden-minute",
        N_("Golden minute"),
        N_("Win gold in Time attack by the standard rules."),
        "ui/clock",
        {"time-attack_medal": 3, "standard": 1},
    ),
    Achievement(
        "ghost-of-a-chance",
        N_("Ghost of a chance"),
        N_("Beat your ghost in Time attack by a single point."),
        "ui/ghost",
        {"time-attack_pipped": 1},
    ),
    Achievement(
        "not-a-scratch",
        N_("Not a scratch"),
        N_("Clear {survival_opening} cards in Survival before you lose a life."),
        "ui/heart",
        {"survival_opening": 15},
    ),
    Achievement(
        "perfect-day",
        N_("Perfect day"),
        N_("Get every card of a Daily right on your first try."),
        "solo/bolt",
        {"daily_opening": DAILY_CARDS, "first_try": 1},
    ),
    Achievement(
        "full-week", N_("Full week"), N_("Play the Daily {streak} days in a row."), "ui/calendar", {"streak": 7}
    ),
    Achievement(
        "at-a-glance",
        N_("At a glance"),
        N_("In one solo run, start {snaps} right answers to crowded cards in under a second."),
        "ui/flame",
        {"snaps": 5},
    ),
)
AT_A_TABLE = (
    Achievement(
        "clean-hands",
        N_("Clean hands"),
        N_("Win Gloobz with {grabs} grabs or more, and never reach for a wrong one."),
        "ui/sparkle",
        {"gloobz_won": 1, "grabs": 10, "faultless": 1},
    ),
    Achievement(
        "from-nowhere",
        N_("From nowhere"),
        N_("Win Gloobz after being {behind} points behind."),
        "gloobz/boot",
        {"gloobz_won": 1, "behind": 8},
    ),
    Achievement(
        "by-a-hair",
        N_("By a hair"),
        N_("Grab an answer a hundredth of a second before a rival."),
        "ui/camera",
        {"hairs": 1},
    ),
    Achievement(
        "greedy-guts",
        N_("Greedy guts"),
        N_("Take all seven figurines on a Banish card, with a rival grabbing too."),
        "gloobz/magnifier",
        {"banished": len(Figurine)},
    ),
    Achievement(
        "faster-than-wires",
        N_("Faster than wires"),
        N_("Beat a Hard bot at Gloobz with no help."),
        "ui/bot",
        {"gloobz_won": 1, "hard_bots_beaten": 1, "unhelped": 1},
    ),
    Achievement(
        "small-but-mighty",
        N_("Small but mighty"),
        N_("Beat another person at Gloobz as a Little one."),
        "lobby/little",
        {"little": 1, "people_beaten": 1},
    ),
)


def run_facts(run: Run, rounds: Sequence[Outcome], best: Run | None, first_try: bool, streak: int) -> Facts:
    """`best` is the best before this run, and `streak` the days in a row of Daily."""
    snaps = [
        outcome
        for outcome in rounds
        if outcome.deal.card.kind is Kind.PLAIN
        and len(outcome.deal.card.gloobz) >= SNAP_GLOOBZ
        and (outcome.reaction or SNAP_MS) < SNAP_MS
    ]
    return {
        f"{run.mode}_medal": medal_of(run),
        f"{run.mode}_opening": len(list(takewhile(lambda outcome: outcome.correct, rounds))),
        f"{run.mode}_pipped": best is not None and run.score == best.score + 1,
        "standard": not rules_of(run.variant),
        "first_try": first_try,
        "streak": streak,
        "snaps": len(snaps),
    }


def _match_facts(match: GloobzMatch, seat: int) -> Facts:
    checks = [event for event in match.events if isinstance(event, Checked)]
    races = [played.race for played in match.played]
    taken = [{figurine for figurine, grab in race.grabs.items() if grab.seat == seat} for race in races]
    hairs = [
        miss
        for race, own in zip(races, taken, strict=True)
        for miss in race.misses
        if miss.behind <= HAIR_MS and miss.figurine in own and miss.figurine in race.wanted
    ]
    contested_banishes = [
        own
        for played, own in zip(match.played, taken, strict=True)
        if played.card.kind is Kind.BANISH and any(by != seat for by, _figurine in played.race.pressed)
    ]
    return {
        "grabs": sum(map(len, taken)),
        "faultless": not any(seat in race.slips for race in races),
        "behind": max((max(check.scores) - check.scores[seat] for check in checks), default=0),
        "hairs": len(hairs),
        "banished": max(map(len, contested_banishes), default=0),
    }


def _journey_facts(progress: Progress) -> Facts:
    # The levels are not read for someone who has never set out.
    if not any(name.startswith(PREFIX) for name in progress.stars):
        return {}
    stars = Way(stops(), progress).stars
    bosses = [stars(stop) for stop in stops() if stop.level.habit]
    return {
        "boss_stars": max(bosses),
        "last_boss_stars": bosses[-1],
        "perfect_worlds": sum(all(stars(stop) == STARS for stop in stops() if stop.world is world) for world in WORLDS),
    }


FEATS = Feats(achievements=(*JOURNEY, *ALONE, *AT_A_TABLE), of_match=_match_facts, of_progress=_journey_facts)
