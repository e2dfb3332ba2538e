"""The card that closes a replay: who won, or why the recording stops."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.language import _
from gloobz.rules.recording import Recording
from gloobz.screens.replays.playback import Playback
from gloobz.session.characters import Mood
from gloobz.session.party import short
from gloobz.session.teams import team_win
from gloobz.ui.faces import draw_face

SEAT_WIDTH = 600
SEAT_HEIGHT = 84
GAP = 14


def paint_ending(recording: Recording, playback: Playback, sheet: Canvas, box: Box) -> None:
    match, players, cut = playback.match, playback.players, recording.cut_at
    color, detail = theme.GOLD, _("That was the whole match.")
    if len(match.winners) == 1:
        winner = players[match.winners[0]]
        heading, color = _("{name} wins!").format(name=short(winner.name, 16)), winner.rgb
    elif match.over:
        heading = team_win(match.start.teams, match.winners) or _("The win is shared!")
    elif cut:
        heading = _("The recording is cut off")
    else:
        heading, detail = _("This match is unfinished"), _("The recording stops here.")
    if cut:
        detail = _("Line {number} stops short. You saw everything before it.").format(number=cut)

    rows = (len(players) + 1) // 2 if match.over else 0
    card = Box.around(box.center, box.w, 460 + rows * (SEAT_HEIGHT + GAP))
    sheet.panel(card, theme.PANEL, color, radius=44, thickness=6, shadow=True)
    sheet.sprite("ui/trophy" if match.over else "ui/film", Box.around((card.center[0], card.y + 130), 180))
    sheet.text(heading, Box(40, card.y + 230, card.w - 80, 110), theme.HEADING, color)
    sheet.text(detail, Box(40, card.y + 340, card.w - 80, 70), color=theme.MUTED)
    if match.over:
        _paint_standings(recording, playback, sheet, card.center[0], card.y + 426)


def _paint_standings(recording: Recording, playback: Playback, sheet: Canvas, middle: float, top: float) -> None:
    summary, winners = recording.game.summary(playback.match), playback.match.winners
    seats = sorted(range(len(summary.scores)), key=lambda seat: (seat not in winners, -summary.scores[seat]))
    for place, seat in enumerate(seats):
        player, (row, column) = playback.players[seat], divmod(place, 2)
        alone = place == len(seats) - 1 and column == 0
        x = middle if alone else middle + (column - 0.5) * (SEAT_WIDTH + GAP)
        box = Box(x - SEAT_WIDTH / 2, top + row * (SEAT_HEIGHT + GAP), SEAT_WIDTH, SEAT_HEIGHT)
        sheet.panel(box, theme.NIGHT, theme.GOLD if seat in winners else theme.KEY, thickness=4)
        mood = Mood.WINNING if seat in winners else Mood.IDLE
        draw_face(sheet, player, Box.around((box.x + 44, box.center[1]), 66), mood)
        name = Box(box.x + 80, box.y + 6, 250, box.h - 12)
        sheet.text(player.name, name, theme.BODY, player.rgb, align="left", shorten=True)
        sheet.text(summary.lines[seat], name._replace(x=name.right + 8, w=240), theme.SMALL, align="right")
