"""A check's verdicts, sorted by figurine and by seat for the board to show."""

from collections.abc import Sequence

from gloobz.grab.cards import Kind
from gloobz.grab.events import Checked, Verdict
from gloobz.grab.table.check import Judged, Taker, mistake, proof
from gloobz.grab.view import View
from gloobz.language import _
from gloobz.session.characters import Mood
from gloobz.session.party import Person


def judge_figurines(check: Checked, view: View, players: Sequence[Person]) -> list[Judged]:
    assert view.card

    def taker(verdict: Verdict) -> Taker:
        return Taker(players[verdict.seat], verdict.points)

    takers = {verdict.figurine: taker(verdict) for verdict in check.verdicts}
    slips = {verdict.figurine for verdict in check.verdicts if verdict.seat not in check.fumbled} - set(check.wanted)
    judged = []
    for figurine in view.figurines:
        wanted = figurine in check.wanted
        words = mistake(figurine, view.call, view.card) if figurine in slips else ""
        if (
            words
            and view.twist
            and view.twist.only
            and view.card.kind is Kind.PLAIN
            and figurine not in view.twist.only
        ):
            words = _(view.twist.title)
        helped = tuple(taker(verdict) for verdict in check.helpings if verdict.figurine is figurine)
        judged.append(Judged(figurine, wanted, proof(figurine, view.card), words, takers.get(figurine), helped))
    return judged


def took_part(check: Checked, seat: int) -> bool:
    return any(verdict.seat == seat for verdict in (*check.verdicts, *check.helpings))


def shown_gain(check: Checked, seat: int) -> int | None:
    """A gain of nothing is drawn as a shield, so points that only cancel out show no gain at all."""
    shielded = any(verdict.seat == seat and not verdict.points for verdict in check.verdicts)
    return check.gain(seat) or (0 if shielded else None)


def erred(check: Checked, seat: int) -> bool:
    wrong = (verdict.seat for verdict in check.verdicts if verdict.figurine not in check.wanted)
    return seat in (*wrong, *check.slipped, *check.fumbled)


def mood_after(check: Checked, seat: int) -> Mood:
    if erred(check, seat):
        return Mood.SULKING
    return Mood.GLOATING if took_part(check, seat) else Mood.IDLE
