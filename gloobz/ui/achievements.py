"""Giving achievements: they are stored at once, and announced at the next menu."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from gloobz.engine.toasts import Toast
from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.rules.match import Match
from gloobz.session.achievements import Achievement, Facts, earn, match_facts
from gloobz.session.night import achievements as night
from gloobz.session.night.night import Night
from gloobz.session.party import Person, short
from gloobz.ui.app import App
from gloobz.ui.game_screens import screens_of

TOAST_NAME = 10


def all_achievements(games: Iterable[Game]) -> list[Achievement]:
    return [*(one for game in games for one in screens_of(game).feats().achievements), *night.ACHIEVEMENTS]


def tally(app: App, profile: str) -> str:
    known, earned = all_achievements(app.games), app.progress.of(profile).achievements
    return f"{sum(one.id in earned for one in known)} / {len(known)}"


def note(app: App, profile: str, facts: Facts | None = None) -> None:
    """Give whatever these facts and the profile's progress have earned, and leave the saving to the caller."""
    progress, known = app.progress.of(profile), dict(facts or {})
    for game in app.games:
        known |= screens_of(game).feats().of_progress(progress)
    for one in earn(progress, all_achievements(app.games), known, date.today()):
        app.loop.toasts.waiting.append(
            Toast(one.art, _(one.name), _("Earned by {name}").format(name=short(profile, TOAST_NAME)))
        )


def award(app: App, profile: str, facts: Facts | None = None) -> None:
    note(app, profile, facts)
    app.progress.save()


def award_match(app: App, game: Game, match: Match[Any], players: Sequence[Person]) -> None:
    """A guest has no profile to keep them, and what a bot does for someone who is away is not theirs."""
    own_facts = screens_of(game).feats().of_match
    for seat, player in enumerate(players):
        if player.human and not player.guest:
            award(app, player.name, {**match_facts(match, seat), **own_facts(match, seat)})


def award_night(app: App, played: Night) -> None:
    for number, guest in enumerate(played.guests):
        if not guest.person.guest:
            award(app, guest.person.name, night.night_facts(played, number))
