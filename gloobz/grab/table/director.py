"""The show around the races: introductions, news, instant replays and the win, each at its time."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gloobz.engine import theme
from gloobz.engine.collage import Piece
from gloobz.engine.geometry import Box
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.sound import LINES
from gloobz.grab import pacing
from gloobz.grab.cards import Kind
from gloobz.grab.events import Checked, Grabbed, Missed
from gloobz.grab.table.announcer import Announcer
from gloobz.grab.table.arena import Arena
from gloobz.grab.table.banner import Banner
from gloobz.grab.table.close_up import TOUCH_MS, CloseUp, Reach
from gloobz.grab.table.coins import LANDS_AT_MS
from gloobz.grab.table.seat_panel import SeatPanel
from gloobz.grab.table.spotlight import spotlight
from gloobz.grab.table.story import News, Story, Topic
from gloobz.grab.view import View
from gloobz.language import _, decimal
from gloobz.rules.events import Event
from gloobz.session.characters import Mood
from gloobz.session.party import short
from gloobz.session.teams import team_win
from gloobz.ui.app import App
from gloobz.ui.ending import worth_cheering

NEWS_ART = {Topic.LEAD: "ui/crown", Topic.STREAK: "ui/flame", Topic.MATCH_POINT: "ui/trophy"}
# A check may be held on screen, and comes back once its replay is over.
REPLAY_STAYS_MS = pacing.CLOSE_UP_MS + 200


class Director:
    def __init__(
        self, app: App, view: View, history: list[Event], arena: Arena, panels: Sequence[SeatPanel], banner: Box
    ) -> None:
        self.story = Story(view.target, history, view.teams)
        self._app = app
        self._arena = arena
        self._panels = panels
        self._players = [panel.player for panel in panels]
        self._banner_box = banner
        self._announcer = Announcer()
        self._banner: Banner | None = None
        self._announced = LONG_AGO
        self._spotlit: tuple[int, float] | None = None
        self._close_up: CloseUp | None = None
        self._cues: list[tuple[float, Callable[[float], object]]] = []
        # What the cues will bring, to be rasterised before they do.
        self.coming: list[Piece] = []
        self.mark_seats()

    @property
    def standing_banner(self) -> Banner | None:
        """What stays up during a race."""
        return Banner(_(LINES["match-point-1"]), theme.GOLD, art="ui/trophy") if self.story.match_point else None

    def announce(self, banner: Banner | None, now: float) -> None:
        self._banner, self._announced = banner, now

    def spotlight(self, seat: int | None, now: float) -> None:
        self._spotlit = None if seat is None else (seat, now)

    def cut(self) -> None:
        """Drop whatever is still to come of the last round's show."""
        self._cues, self.coming, self._close_up, self._spotlit = [], [], None, None
        self.mark_seats()

    def mark_seats(self) -> None:
        for seat, panel in enumerate(self._panels):
            panel.crowned, panel.streak = self.story.leads(seat), self.story.streak(seat)

    def update(self, now: float) -> None:
        due = [cue for cue in self._cues if cue[0] <= now]
        for cue in due:
            self._cues.remove(cue)
            cue[1](cue[0])

    def introduce(self) -> None:
        for seat, player in enumerate(self._players):
            self._cues.append((seat * pacing.INTRODUCTION_MS, partial(self._introduce, seat)))
            self.coming += spotlight(self._arena.card_box, player, 0)
        self._plan(len(self._players) * pacing.INTRODUCTION_MS, self._banner_of(News(Topic.START, None)))

    def review(self, check: Checked, view: View, now: float) -> None:
        """Plan the show of a check."""
        news, landed = self.story.follow(check), now + LANDS_AT_MS
        self._cues.append((landed, lambda at: self.mark_seats()))
        self.announce(None, now)
        assert view.card
        if check.fumbled:
            fumbler = self._players[check.fumbled[0]]
            fumble = Banner(_("Too many wrong grabs!"), theme.DANGER, fumbler, Mood.SULKING, "gloobz/fumble")
            self._plan(landed, (fumble, ""))
        elif news and not view.winners:
            banner, line = self._banner_of(news)
            # A special card has just had its own line.
            self._plan(landed, (banner, line if view.card.kind is Kind.PLAIN else ""))
            if news.topic is Topic.LEAD:
                self._cues.append((landed, lambda at: self._app.sound.play("crown")))
        elif check.helpings:
            self._plan(landed, (Banner(_("Second helping!"), art="ui/heart"), ""))
        elif any(check.strides):
            self._plan(landed, (Banner(_("A big stride!"), art="gloobz/boot"), ""))

        close_up_ms = pacing.close_up_ms(view.misses, check.wanted, len(view.scores), over=bool(view.winners))
        begins = now + view.rest_ms - close_up_ms
        if view.winners:
            self._plan_win(check, view, begins)
        elif close_up_ms and (miss := pacing.closest_finish(view.misses, check.wanted)):
            grab = next(grab for grab in view.grabs if grab.figurine == miss.figurine)
            line = self._announcer.line(Topic.PHOTO) if miss.behind else "dead-heat"
            self._plan(begins, (Banner(_(LINES[line]), art="ui/camera"), line))
            self._plan_close_up(grab, miss, begins, REPLAY_STAYS_MS)

    def close_up(self, now: float) -> Iterator[Piece]:
        """The instant replay, while it is on. With reduced motion it is one still picture."""
        shot = self._close_up
        if shot and 0 <= now - shot.since < shot.lasts:
            yield from shot.pieces(TOUCH_MS if self._app.calm else now - shot.since)

    def pieces(self, now: float) -> Iterator[Piece]:
        calm = self._app.calm
        if self._spotlit:
            seat, since = self._spotlit
            yield from spotlight(self._arena.card_box, self._players[seat], math.inf if calm else now - since)
        if self._banner:
            yield self._banner.piece(self._banner_box, math.inf if calm else now - self._announced)

    def _introduce(self, seat: int, now: float) -> None:
        self.spotlight(seat, now)
        for other, panel in enumerate(self._panels):
            panel.calling = other == seat
        self._app.sound.play(f"grab-{self._players[seat].color}")

    def _banner_of(self, news: News) -> tuple[Banner, str]:
        line = self._announcer.line(news.topic)
        who = None if news.seat is None else self._players[news.seat]
        color = theme.GOLD if news.topic is Topic.MATCH_POINT else theme.VIOLET
        return Banner(_(LINES[line]), color, who, Mood.GLOATING, NEWS_ART.get(news.topic, "")), line

    def _plan(self, at: float, told: tuple[Banner, str]) -> None:
        """A banner, and the announcer's line that it captions, if any."""
        banner, line = told

        def tell(now: float) -> None:
            self.announce(banner, now)
            if line:
                self._app.sound.say(line)

        self._cues.append((at, tell))
        self.coming.append(banner.piece(self._banner_box))

    def _plan_win(self, check: Checked, view: View, begins: float) -> None:
        seat, winner = view.winners[0], self._players[view.winners[0]]
        scored = {verdict.figurine for verdict in (*check.verdicts, *check.helpings) if verdict.seat == seat}
        reaches: list[Grabbed | Missed] = [*view.grabs, *view.misses]
        right = [one for one in reaches if one.seat == seat and one.figurine in scored & set(check.wanted)]
        sole = len(view.winners) == 1
        # A match can also be won by a rival's mistake.
        if sole and right:
            last = max(right, key=lambda reach: reach.ms)
            rival = pacing.closest_finish(view.misses, (last.figurine,)) if isinstance(last, Grabbed) else None
            self._plan(begins, self._banner_of(News(Topic.WIN, None)))
            self._plan_close_up(last, rival, begins, math.inf)
            begins += TOUCH_MS
        text = _("{name} wins!").format(name=short(winner.name)) if sole else _("The win is shared!")
        text = team_win(view.teams, view.winners) or text
        self._plan(begins, (Banner(text, theme.GOLD, winner if sole else None, Mood.WINNING, "ui/trophy"), ""))
        self._cues.append((begins, partial(self._cheer, view.winners)))

    def _cheer(self, winners: tuple[int, ...], now: float) -> None:
        for seat, panel in enumerate(self._panels):
            panel.mood = Mood.WINNING if seat in winners else Mood.SULKING
            if seat in winners and worth_cheering(self._players, winners):
                self._arena.burst(panel.face_box.center, (theme.GOLD, panel.player.rgb, theme.WHITE), now, 50, 2)

    def _plan_close_up(self, grab: Grabbed | Missed, miss: Missed | None, begins: float, lasts: float) -> None:
        arena, across = self._arena, [panel.box.center[0] for panel in self._panels]
        # Each hand comes from its own seat's side, as far as two can.
        side = -1 if across[grab.seat] <= (across[miss.seat] if miss else arena.card_box.center[0]) else 1
        winner = Reach(self._players[grab.seat], grab.ms, side)
        loser = Reach(self._players[miss.seat], miss.ms, -side) if miss else None
        caption = _margin(winner, loser) if loser else _("The winning grab")
        shot = CloseUp(arena.face, arena.telling, grab.figurine, winner, loser, caption, begins, lasts)
        self._close_up = shot
        self.coming += [*shot.pieces(0), *shot.pieces(TOUCH_MS)]
        self._cues.append((begins, lambda at: self._app.sound.play("whoosh")))
        self._cues.append((begins + TOUCH_MS, lambda at: self._app.sound.play("photo")))


def _margin(winner: Reach, loser: Reach) -> str:
    behind, name = round(loser.ms - winner.ms, 1), short(winner.person.name)
    if behind == 0:
        return _("Dead heat! {winner} won the draw").format(winner=name)
    ms = decimal(behind, ".0f" if behind >= 10 else ".1f")
    return _("{winner} beat {loser} by {ms} ms").format(winner=name, loser=short(loser.person.name), ms=ms)
