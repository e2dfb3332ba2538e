"""A finished match, as the results screen shows it and as `simulate` counts it."""

from collections import Counter
from typing import Any

from gloobz.language import _, ngettext
from gloobz.rules.game import Award, Summary
from popmonsters.events import End, Fight, Knockout, Played, Reason, Use
from popmonsters.match import MonstersMatch
from popmonsters.series import WINS_NEEDED, wins_after

# Counts are whole numbers, and a win can be shared by up to four seats.
WIN_PARTS = 12


def summary(match: MonstersMatch) -> Summary:
    state = match.state
    lines = tuple(
        ngettext("{cards} card, {bite} Bite", "{cards} cards, {bite} Bite", len(hand)).format(
            cards=len(hand), bite=sum(match.cards[card].bite for card in hand)
        )
        if seat in state.standing
        else _("Knocked out")
        for seat, hand in enumerate(state.hands)
    )
    wins = wins_after(match)
    if WINS_NEEDED not in wins:
        return Summary(_scores(match), lines, _awards(match))
    # The duel that settles a best of three is told as the whole series.
    lines = tuple(ngettext("{count} duel won", "{count} duels won", count).format(count=count) for count in wins)
    sides = sorted(dict(zip(state.teams, wins, strict=True)).values(), reverse=True)
    series = Award(_("Best of three"), match.winners[0], _("Won {score}").format(score="–".join(map(str, sides))))
    return Summary(_scores(match), lines, (series, *_awards(match)), series=wins)


def _scores(match: MonstersMatch) -> tuple[int, ...]:
    """The cards held. Those knocked out score below 0, and the lower the sooner they fell."""
    fallen = [event.seat for event in match.events if isinstance(event, Knockout)]
    return tuple(
        fallen.index(seat) - len(fallen) if seat in fallen else len(hand) for seat, hand in enumerate(match.state.hands)
    )


def _awards(match: MonstersMatch) -> tuple[Award, ...]:
    won = [event for event in match.events if isinstance(event, Fight) and event.survived and event.attack]
    awards = []
    if won:
        biggest = max(won, key=lambda fight: fight.attack)
        detail = _("Beat an attack of {attack}").format(attack=biggest.attack)
        awards.append(Award(_("Giant slayer"), biggest.seat, detail))
    for seat, count in _sole_leader(Counter(fight.seat for fight in won if fight.attack == fight.defence)):
        detail = ngettext("Won {count} close fight", "Won {count} close fights", count)
        awards.append(Award(_("Close shave"), seat, detail.format(count=count)))
    effects = Counter(e.seat for e in match.events if isinstance(e, Played) and e.use is not Use.BITE)
    for seat, count in _sole_leader(effects):
        detail = ngettext("Played {count} effect", "Played {count} effects", count)
        awards.append(Award(_("Trickster"), seat, detail.format(count=count)))
    return tuple(awards)


def _sole_leader(counts: Counter[int]) -> list[tuple[int, int]]:
    top = counts.most_common(2)
    return [] if len(top) == 2 and top[0][1] == top[1][1] else top[:1]


def tally(match: MonstersMatch) -> Counter[str]:
    """What `report` needs from one finished match."""
    counts: Counter[str] = Counter()
    plays = [event for event in match.events if isinstance(event, Played)]
    played = {play.id for play in plays}
    for_effect = {play.id for play in plays if play.use is not Use.BITE}
    for seat, hand in enumerate(match.dealt):
        for card in hand:
            name = match.cards[card].name
            counts[f"dealt:{name}"] += 1
            counts[f"played:{name}"] += card in played
            counts[f"effect:{name}"] += card in for_effect
            counts[f"won:{name}"] += WIN_PARTS // len(match.winners) * (seat in match.winners)
    end = match.events[-1]
    counts["knockouts"] += isinstance(end, End) and end.reason is Reason.LAST_STANDING
    return counts


def report(counts: Counter[str], games: int) -> dict[str, Any]:
    """The share of matches ended by a knockout, and per card, shares of the times that it was dealt."""
    cards = {}
    for key, dealt in sorted(counts.items()):
        what, _colon, name = key.partition(":")
        if what == "dealt":
            cards[name] = {
                "dealt": dealt,
                "played": round(counts[f"played:{name}"] / dealt, 4),
                "for_effect": round(counts[f"effect:{name}"] / dealt, 4),
                "holder_wins": round(counts[f"won:{name}"] / WIN_PARTS / dealt, 4),
            }
    return {"knockout_share": round(counts["knockouts"] / max(1, games), 4), "cards": cards}
