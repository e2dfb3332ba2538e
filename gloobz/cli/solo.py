"""`gloobz solo`"""

import argparse

from gloobz.cli.arguments import add_window_arguments
from gloobz.cli.launch import run_window
from gloobz.games import GAMES
from gloobz.rules.errors import BadInput, unknown
from gloobz.rules.reading import plain_word
from gloobz.ui.app import App
from gloobz.ui.game_screens import solo_pages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("mode", metavar="MODE", help=", ".join(page.name for page in solo_pages(GAMES)))
    add_window_arguments(parser)


def run(args: argparse.Namespace) -> int:
    pages = {page.name: page for page in solo_pages(GAMES)}
    page = pages.get(plain_word(args.mode))
    if page is None:
        raise BadInput(unknown("mode", args.mode, pages))

    def open_page(app: App) -> None:
        app.scenes.push(app.routes.solo(page.within or page.name))
        app.scenes.push((page.direct or page.screen)(app))

    return run_window(args, open_page)
