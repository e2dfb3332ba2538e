"""The ways to play that are one choice in the lobby. Each is a variant, and Classic is none of them."""

from dataclasses import replace
from typing import NamedTuple

from gloobz.language import N_
from gloobz.rules.game import FAMILY, Game, Setup


class Preset(NamedTuple):
    variant: str
    label: str
    icon: str
    note: str


PRESETS = (
    Preset("", N_("Classic"), "gloobz/mega", N_("Play by the rules in the box")),
    Preset(FAMILY, N_("Family"), "ui/heart", N_("Give slower hands some help")),
    Preset("arcade", N_("Arcade"), "ui/flame", N_("Add twists to the rounds")),
)


def presets_of(game: Game) -> list[Preset]:
    """Nothing, for a game that has only one way."""
    known = {name for choice in game.choices for name in choice.options}
    offered = [preset for preset in PRESETS if preset.variant in known]
    return offered if len(offered) > 1 else []


def is_on(preset: Preset, options: Setup) -> bool:
    if preset.variant:
        return preset.variant in options.variants
    return not any(other.variant in options.variants for other in PRESETS)


def with_preset(game: Game, options: Setup, variant: str) -> Setup:
    """The options with this preset in place of any other. The details stay as they are."""
    presets = {preset.variant for preset in PRESETS}
    kept = tuple(name for name in options.variants if name not in presets)
    return with_variant(game, replace(options, variants=kept), variant) if variant else replace(options, variants=kept)


def with_variant(game: Game, options: Setup, variant: str) -> Setup:
    """The options with this variant in place of any that it excludes."""
    rivals = next(choice.options for choice in game.choices if variant in choice.options)
    kept = [name for name in options.variants if name not in rivals]
    return replace(options, variants=game.read_variants([*kept, variant]))
