"""What the records keep of each round at a table, and what they tell the next match."""

from collections.abc import Sequence

from gloobz.grab.events import Checked
from gloobz.grab.form import first_press
from gloobz.grab.match import GloobzMatch
from gloobz.grab.practice import MATCH
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.deals import Deal
from gloobz.rules.events import Event
from gloobz.rules.form import SLOWEST_PACE_MS, Form
from gloobz.session.party import Person
from gloobz.storage.entries import Round
from gloobz.storage.records import Records

# Solo play is brisker than a table, so what it shows soon gives way.
MOST_RECALLED_ROUNDS = 15


def keep_round(records: Records, match: GloobzMatch, players: Sequence[Person], event: Event) -> None:
    """Store a round that has just been checked, for each named person who pressed in it."""
    if not isinstance(event, Checked):
        return
    card, call, race, twist = match.played[-1]
    for seat, player in enumerate(players):
        ms = first_press(race, seat)
        if ms is None or player.guest or not player.human:
            continue
        hinted = any(hint.seat == seat and hint.ms <= ms for hint in race.hints)
        played = Round(
            profile=player.name,
            mode=MATCH,
            variant=",".join(match.start.variants),
            kind=Deal(card, call, match.figurines).kind,
            call=call.value,
            correct=seat not in race.slips,
            ms=ms,
            assisted=hinted or twist is not None or match.start.slowness != 1,
        )
        records.add_round(played)


def recall(records: Records, person: Person) -> None:
    """Give someone who is new to the party's tables the form that their records show. It waits for the disk."""
    if person.form.rounds or person.guest or person.bot:
        return
    if pace := GloobzRecords(records).pace(person.name):
        rounds = min(pace.rounds, MOST_RECALLED_ROUNDS)
        person.form = Form(rounds, round(min(pace.median_ms, SLOWEST_PACE_MS), 1), round(pace.accuracy, 4))
