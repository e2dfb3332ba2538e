"""`gloobz night`"""

import argparse

from gloobz.cli.arguments import add_window_arguments
from gloobz.cli.launch import run_window
from gloobz.screens.night import open_night


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_window_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return run_window(args, open_night)
