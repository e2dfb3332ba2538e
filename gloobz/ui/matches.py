"""The party's matches: starting, continuing and repeating one, and keeping its result."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from gloobz.engine.menu import Row
from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.rules.events import Event, Pause, Reseat, Start, Turn
from gloobz.rules.game import Game, Setup
from gloobz.rules.match import Match
from gloobz.session.host import Host
from gloobz.session.party import keep_forms
from gloobz.session.saves import Save
from gloobz.storage.entries import Result
from gloobz.storage.recorder import Recorder
from gloobz.ui.achievements import award_match
from gloobz.ui.app import App
from gloobz.ui.game_screens import screens_of
from gloobz.ui.table import Sequel

# Given a match's key and its host, as its table opens. It takes the place of the results and the usual exits.
SequelOf = Callable[[str, Host], Sequel]


def options_of(app: App, game: Game) -> Setup:
    """What the party last asked for, on the table last picked for this game unless it names one."""
    options = app.party.options.get(game.name, Setup(seats=()))
    return replace(options, table=options.table or app.settings.tables.get(game.name, ""))


def usual_options(app: App, game: Game) -> Setup:
    """The party's options with the sets that its lobby shows, which need not be those that a command deals."""
    options, sets = options_of(app, game), game.card_sets
    return sets.ticked(options, sets.dealt(options, len(app.party.players))) if sets else options


def seat_anew(app: App, start: Start) -> None:
    """Seat those whom a command line names. They take pads and phones in the order that these come."""
    app.party.seat_as_in(start)
    for player in app.party.players:
        player.handheld = player.mark = ""


def begin(app: App, game: Game, options: Setup | None = None, sequel_of: SequelOf | None = None) -> None:
    """Open the table above the title, for a new match of those who are seated."""
    for player in app.party.players:
        player.away = False
        screens_of(game).recall(app.records, player)
    try:
        match = game.new_match(app.party.setup(game, options or usual_options(app, game), app.slowness))
    except BadInput as error:
        app.refuse(str(error).partition("\n")[0])
        return
    path = app.shelf.new_path(game.name)
    recorder = _recorder(app, path)
    recorder.write(match.events)
    PartyMatch(app, game, match, recorder, path.stem).open(sequel_of)


def play_again(app: App, game: Game, start: Start, *, pass_the_start: bool = False) -> None:
    """A new deal with the options and the very cards of an earlier match."""
    begin(app, game, _options_again(start, pass_the_start))


def _options_again(start: Start, pass_the_start: bool) -> Setup:
    return Setup(
        seats=(),
        variants=start.variants,
        target=getattr(start, "target", None),
        cards=getattr(start, "cards", ()),
        first=start.first + pass_the_start,
        table=start.table,
        teams=start.teams,
    )


def continue_saved(app: App, save: Save, sequel_of: SequelOf | None = None) -> None:
    """Go on with a match, paused, as if that had been asked for when its recording stopped."""
    match = save.match
    if not (match.paused or match.over):
        match.apply(Pause())
    app.party.seat_as_in(match.start, match.events)
    recorder = _recorder(app, app.shelf.reopen(save.path, match.events))
    key = save.path.stem
    PartyMatch(app, save.game, match, recorder, key).open(sequel_of or app.routes.sequel_of_saved(key))


class PartyMatch:
    """`key` names the match, so that it counts once however often it is finished."""

    def __init__(self, app: App, game: Game, match: Match[Any], recorder: Recorder, key: str) -> None:
        self._app, self._recorder, self._key = app, recorder, key
        self._players = list(app.party.players)
        self._host = Host(game, match, recorder)
        # The next match of a series, and where it is saved.
        self._next: tuple[Match[Any], Path] | None = None

    def open(self, sequel_of: SequelOf | None = None) -> None:
        app, host = self._app, self._host
        host.watch(None, self._keep_event)
        host.watch(None, self._keep_result)
        self._keep_result()
        if not sequel_of:
            host.watch(None, self._save_next)
        sequel = sequel_of(self._key, host) if sequel_of else Sequel(self._show_results, self._exits)
        table = screens_of(host.game).table(app, host, self._players, sequel)
        app.save_party()
        app.back_to_title(then=table)

    def _show_results(self) -> None:
        app = self._app
        self._save_next()
        if self._next is None:
            app.scenes.replace(app.routes.results(self._host))
            return
        match, path = self._next
        for player in self._players:
            player.away = False
        # Written afresh, so that the files of `--record` get its start too.
        recorder = _recorder(app, app.shelf.reopen(path, ()))
        recorder.write(match.events)
        PartyMatch(app, self._host.game, match, recorder, path.stem).open()

    def _save_next(self, *_update: object) -> None:
        """Deal a series' next match as soon as this one ends, so that quitting at the victory loses nothing."""
        app, game, match = self._app, self._host.game, self._host.match
        if match.over and not self._next and (series := game.series_after(match)):
            options = replace(_options_again(match.start, pass_the_start=True), series=series)
            following = game.new_match(app.party.setup(game, options, app.slowness))
            path = app.shelf.new_path(game.name)
            app.shelf.reopen(path, following.events)
            self._next = following, path

    def _exits(self) -> list[Row]:
        app, game, start = self._app, self._host.game, self._host.match.start
        if self._recorder.failed:
            saved = _("This match could not be saved, so leaving it ends it.")
        else:
            saved = _("Every finished turn is saved.")
        return [
            Row(_("Start again"), lambda: play_again(app, game, start), "ui/again", note=saved),
            Row(_("Back to the lobby"), lambda: app.back_to_title(app.routes.lobby(game)), "ui/people", note=saved),
            Row(_("Leave the table"), app.back_to_title, "ui/door", note=saved),
        ]

    def _keep_event(self, event: Event, _view: object) -> None:
        screens_of(self._host.game).keep(self._app.records, self._host.match, self._players, event)

    def _keep_result(self, *_update: object) -> None:
        """Count the match the moment that it ends, so that quitting loses nothing."""
        app, match, players = self._app, self._host.match, self._players
        if not match.over or self._key in app.party.counted:
            return
        keep_forms(match, players)
        # A series is one win at the party.
        winners = () if self._host.game.series_after(match) else match.winners
        app.party.count_wins(self._key, [players[seat] for seat in winners if not players[seat].away])
        app.save_party()
        summary = self._host.game.summary(match)
        places = summary.places(match.winners)
        results = [
            Result(
                name=player.name,
                place=places[seat],
                score=summary.scores[seat],
                helped=match.helped(seat),
                guest=player.guest,
                team=match.start.teams[seat] if match.start.teams else None,
                bot="" if self._counts_for(seat) else player.played_by,
            )
            for seat, player in enumerate(players)
        ]
        app.records.add_match(self._key, self._host.game.name, results)
        award_match(app, self._host.game, match, players)

    def _counts_for(self, seat: int) -> bool:
        """Whether the result is a person's own. A bot that stands in can lose for them, but can't win for them."""
        player, match = self._players[seat], self._host.match
        if not player.away:
            return player.human
        return seat not in match.winners and _played_a_turn(match.events, seat)


def _played_a_turn(events: list[Event], seat: int) -> bool:
    """Whether a whole turn went by before a bot last took this seat."""
    handed = [at for at, event in enumerate(events) if isinstance(event, Reseat) and event.seat == seat]
    return sum(isinstance(event, Turn) for event in events[: max(handed, default=0)]) > 1


def _recorder(app: App, path: Path) -> Recorder:
    return Recorder([path, *app.also_record], app.home.warn)
