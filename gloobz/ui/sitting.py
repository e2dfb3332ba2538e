"""One match with the people at it and the files that it is written to."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.rules.events import Pause
from gloobz.rules.game import Game, Setup
from gloobz.rules.match import Match
from gloobz.rules.recording import read_recordings
from gloobz.rules.replay import Replay
from gloobz.storage.entries import Result, new_id
from gloobz.storage.recordings import Recorder
from gloobz.ui.app import App
from gloobz.ui.game_screens import screens_of
from gloobz.ui.party import Party, players_of


@dataclass
class Sitting:
    """With no recorder it is a demonstration or a lesson, and leaves no trace."""

    game: Game
    match: Match[Any]
    party: Party
    recorder: Recorder | None = None


def on_remembered_table(app: App, game: Game, setup: Setup) -> Setup:
    """The table last picked for this game, unless the setup names one."""
    return replace(setup, table=setup.table or app.settings.tables.get(game.name, ""))


def begin(app: App, game: Game, party: Party) -> None:
    """Open the table above the title, for a new match of the party's."""
    try:
        match = game.new_match(on_remembered_table(app, game, party.setup(game, app.slowness)))
    except BadInput as error:
        app.sound.play("error")
        app.tell(str(error).partition("\n")[0])
        return
    recorder = _recorder(app, app.shelf.new_path(game.name))
    recorder.write(match.events)
    app.scenes.keep(1, then=screens_of(game).table(app, Sitting(game, match, party, recorder)))


def carry_on(app: App, path: Path) -> None:
    """Continue a recorded match, paused, as if that had been asked for when the recording stopped."""
    try:
        recording = next(read_recordings(path, app.games))
        match = Replay(recording).finish()
    except BadInput as error:
        app.shelf.set_aside(path, str(error))
        app.tell(_("That match can't be continued."))
        return
    if not (match.paused or match.over):
        match.apply(Pause())
    game, start = recording.game, match.start
    options = Setup(seats=(), variants=start.variants, table=start.table, target=getattr(start, "target", None))
    party = Party(players_of(start), {game.name: options})
    for player, kind in zip(party.players, match.seats, strict=True):
        player.kind = kind
    recorder = _recorder(app, app.shelf.reopen(path, match.events))
    app.scenes.keep(1, then=screens_of(game).table(app, Sitting(game, match, party, recorder)))


def keep_result(app: App, sitting: Sitting) -> None:
    """Count a match the moment that it ends, so that quitting loses nothing."""
    match, players = sitting.match, sitting.party.players
    sitting.party.tally.update(players[seat] for seat in match.winners)
    results = [
        Result(
            name=player.name,
            place=1 if seat in match.winners else 2,
            helped=match.assisted,
            bot="" if player.human else player.kind,
        )
        for seat, player in enumerate(players)
    ]
    app.records.add_match(new_id(), sitting.game.name, results)


def _recorder(app: App, path: Path) -> Recorder:
    return Recorder([path, *app.also_record], app.home.warn)
