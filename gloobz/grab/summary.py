"""Scores and awards of a finished match, from its events."""

from collections import Counter
from collections.abc import Iterator

from gloobz.grab.cards import Kind
from gloobz.grab.events import Checked, Verdict
from gloobz.grab.form import first_press
from gloobz.grab.match import GloobzMatch
from gloobz.grab.practice import GUESS_MS
from gloobz.language import _, ngettext
from gloobz.rules.game import Award, Summary

FEWEST_GRABS_FOR_ACCURACY = 3
SMALLEST_COMEBACK = 2


def summary(match: GloobzMatch) -> Summary:
    lines = (ngettext("{count} point", "{count} points", score).format(count=score) for score in match.scores)
    checks = [event for event in match.events if isinstance(event, Checked)]
    awards = [*_fastest(match), *_most_accurate(checks), *_comeback(checks), *_hauls(match, checks)]
    return Summary(match.scores, tuple(lines), (*awards, *_triers(match, awards)))


def _reaches(check: Checked) -> tuple[Verdict, ...]:
    return check.verdicts + check.helpings


def _fastest(match: GloobzMatch) -> Iterator[Award]:
    """Timed by the press, so that no delay or late hand counts against anyone."""
    presses = [
        (race.pressed[grab.seat, figurine], grab.seat)
        for _card, _call, race, _twist in match.played
        for figurine, grab in race.grabs.items()
        if figurine in race.wanted and race.pressed[grab.seat, figurine] >= GUESS_MS
    ]
    if presses:
        ms, seat = min(presses)
        yield Award(_("Fastest grab"), seat, _("{ms} ms").format(ms=round(ms)))


def _most_accurate(checks: list[Checked]) -> Iterator[Award]:
    grabs = Counter(verdict.seat for check in checks for verdict in _reaches(check))
    right = Counter(verdict.seat for check in checks for verdict in _reaches(check) if verdict.figurine in check.wanted)
    if seats := [seat for seat in right if grabs[seat] >= FEWEST_GRABS_FOR_ACCURACY]:
        seat = max(seats, key=lambda seat: (right[seat] / grabs[seat], grabs[seat]))
        detail = _("{right} of {grabs} right").format(right=right[seat], grabs=grabs[seat])
        yield Award(_("Most accurate"), seat, detail)


def _comeback(checks: list[Checked]) -> Iterator[Award]:
    """The most ground that anyone made up on the leader."""
    worst: Counter[int] = Counter()
    ground, hero = 0, 0
    for check in checks:
        for seat, score in enumerate(check.scores):
            behind = max(check.scores) - score
            worst[seat] = max(worst[seat], behind)
            if worst[seat] - behind > ground:
                ground, hero = worst[seat] - behind, seat
    if ground >= SMALLEST_COMEBACK:
        yield Award(_("Best comeback"), hero, _("Made up {count} points").format(count=ground))


def _hauls(match: GloobzMatch, checks: list[Checked]) -> Iterator[Award]:
    """Who took the most on each kind of special card."""
    for kind, title in ((Kind.MEGA, _("Megagloobz tamer")), (Kind.BANISH, _("Banish champion"))):
        rounds = (check for check, played in zip(checks, match.played, strict=True) if played.card.kind is kind)
        taken = Counter(verdict.seat for check in rounds for verdict in _reaches(check) if verdict.points > 0)
        for seat, count in taken.most_common(1):
            yield Award(title, seat, ngettext("{count} grab", "{count} grabs", count).format(count=count))


def _triers(match: GloobzMatch, awards: list[Award]) -> Iterator[Award]:
    """Something true for whoever has won nothing else, and pressed on most of the cards."""
    for seat in sorted(set(range(len(match.seats))) - {award.seat for award in awards}):
        count = sum(first_press(played.race, seat) is not None for played in match.played)
        if 2 * count > len(match.played):
            detail = ngettext("Pressed on {count} card", "Pressed on {count} cards", count).format(count=count)
            yield Award(_("Never gave up"), seat, detail)
