"""The bot match that the title drops into when it is left alone."""

from pathlib import Path

from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import InputEvent, Pointer, Press, RawPress
from gloobz.engine.scenes import Scene
from gloobz.engine.widgets import Hint, draw_hints, hints_fit
from gloobz.language import _
from gloobz.rules.chance import Chance, new_seed
from gloobz.rules.game import Game, Setup
from gloobz.rules.recording import Recording
from gloobz.screens.replays.playback import Playback
from gloobz.session.host import play_out
from gloobz.ui.app import App

# The hard bots of a card game think for too long to play a whole match between two frames.
BOT = "bot:normal"
# Names that read the same in every language.
NAMES = ("Bip", "Zuzu", "Momo")
RACE_TARGET = 10


class Demonstration(Scene):
    """The match is played out in memory and then shown like a replay, so it leaves no trace."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.game = next(app.demonstrated)
        self.playback = Playback(app, _bot_match(app, self.game))

    def enter(self) -> None:
        self.app.sound.hushed = True

    def close(self) -> None:
        self.app.sound.hushed = False

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press | RawPress) or (isinstance(event, Pointer) and event.click):
            self.app.scenes.pop()

    def update(self, step: float) -> None:
        self.playback.play(step)
        if self.playback.ended:
            self.app.scenes.pop()

    def use_spare_time(self, canvas: Canvas) -> bool:
        return self.playback.board.prepare(canvas)

    def draw(self, canvas: Canvas, now: float) -> None:
        playback = self.playback
        playback.draw(canvas, now - self.clock)
        invitation = Hint(_("The bots are playing. Press any button!"))
        remark = playback.board.commentary(playback.time)
        both = [Hint(remark), invitation]
        shown = both if remark and hints_fit(canvas, both, playback.prompt) else [invitation]
        draw_hints(canvas, shown, playback.prompt)


def _bot_match(app: App, game: Game) -> Recording:
    seed = new_seed()
    table = Chance(seed, "table").pick(app.maps.offered(game)).path.stem
    target = RACE_TARGET if game.race else None
    count = min(max(len(NAMES), game.seat_counts[0]), game.seat_counts[-1])
    names = (*NAMES, *[""] * count)[:count]
    match = game.new_match(Setup(seats=(BOT,) * count, names=names, seed=seed, target=target, table=table))
    play_out(game, match)
    return Recording(Path(), game, list(enumerate(match.events, 1)))
