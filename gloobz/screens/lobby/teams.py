"""Splitting the table into teams, by hand or evenly from the ratings."""

from functools import partial
from string import ascii_uppercase

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row, cycled
from gloobz.language import _
from gloobz.screens.lobby.seats import Seats
from gloobz.session.party import Person, short
from gloobz.session.teams import even_teams, ratings_of, seated_apart
from gloobz.ui.faces import draw_face
from gloobz.ui.screen import MenuScreen

FEWEST = 3
PAIRS = (0, 1, 0, 1)
LINE_UP = Box(1060, 170, 780, 730)
TALLEST_TEAM = 300


def teams_row(seats: Seats) -> list[Row]:
    """For the match options. Nothing, if this company can't be split."""
    count, teams = len(seats.players), seats.options.teams
    if not (count == len(PAIRS) if seats.game.pairs_only else count >= FEWEST):
        return []
    sizes = " – ".join(str(teams.count(team)) for team in sorted(set(teams)))
    note = _("Partners win or lose together.")
    return [
        Row(_("Teams"), lambda: seats.app.scenes.push(TeamsScreen(seats)), "ui/people", sizes or _("Off"), note=note)
    ]


class TeamsScreen(MenuScreen):
    menu_box = Box(80, 170, 920, 736)
    row_height = 70

    def __init__(self, seats: Seats) -> None:
        super().__init__(seats.app)
        self._seats = seats
        # On the way to another split everyone may be in one team, which the options can't hold.
        self._teams = dict(zip(seats.players, seats.options.teams, strict=False))

    def heading(self) -> str:
        return _("Teams")

    def rows(self) -> list[Row]:
        even = _("Made from everyone's ratings in this game.")
        return [
            Row(_("Propose even teams"), self._propose, "ui/sparkle", note=even),
            *(self._partner_rows() if self._seats.game.pairs_only else map(self._row_of, self._seats.players)),
            Row(_("No teams"), partial(self._keep, {}), "ui/cross"),
            Row(_("Done"), self.back, "ui/tick"),
        ]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        super().draw_body(canvas, now)
        numbers: list[int | None] = [*sorted(set(self._teams.values()))] or [None]
        area = Box.around(LINE_UP.center, LINE_UP.w, min(LINE_UP.h, TALLEST_TEAM * len(numbers)))
        for team, box in zip(numbers, area.rows(len(numbers), 14), strict=True):
            canvas.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
            title = _("No teams") if team is None else _team_name(team)
            canvas.text(title, box._replace(y=box.y + 6, h=46), theme.BODY, theme.GOLD)
            members = [player for player in self._seats.players if self._teams.get(player) == team]
            room = Box(box.x + 10, box.y + 52, box.w - 20, box.h - 62)
            side = min(room.h, room.w / max(len(members), 3))
            row = Box.around(room.center, side * len(members), side)
            for player, place in zip(members, row.columns(len(members)), strict=True):
                draw_face(canvas, player, place)

    def _row_of(self, player: Person) -> Row:
        def turn(step: int) -> None:
            players = self._seats.players
            teams = self._teams or dict.fromkeys(players, 0)
            others = {team for other, team in teams.items() if other is not player}
            alone = min(set(range(len(players))) - others)
            self._keep(teams | {player: cycled(sorted({*others, alone}), teams[player], step)})

        team = self._teams.get(player)
        return Row(short(player.name), None, "ui/people", "–" if team is None else _team_name(team), turn)

    def _partner_rows(self) -> list[Row]:
        """With two against two, one choice settles both teams."""
        first, *others = self._seats.players
        others.sort(key=lambda player: player.color)
        partner = next((player for player in others if self._teams and self._teams[player] == self._teams[first]), None)

        def turn(step: int) -> None:
            chosen = cycled(others, partner, step) if partner else others[0]
            self._keep({player: int(player not in (first, chosen)) for player in (first, *others)})

        label = _("{name} plays with").format(name=short(first.name))
        return [Row(label, None, "ui/people", short(partner.name) if partner else "–", turn)]

    def _propose(self) -> None:
        players = self._seats.players
        teams = even_teams(ratings_of(self.app.records, self._seats.game, players))
        self._keep(dict(zip(players, teams, strict=True)))

    def _keep(self, teams: dict[Person, int]) -> None:
        seats, self._teams = self._seats, teams
        if teams and seats.game.pairs_only:
            seats.reorder(seated_apart([teams[player] for player in seats.players]))
        seats.set_teams([teams[player] for player in seats.players] if teams else [])


def _team_name(team: int) -> str:
    return _("Team {letter}").format(letter=ascii_uppercase[team])
