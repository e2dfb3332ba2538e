"""Make the effects: `python -m tools.sound.effects`."""

import numpy as np

from gloobz.engine.sound import EFFECTS

from . import synth
from .master import ship, trimmed
from .synth import Instrument, Wave, clock, faded, mix, noise, puff, slide, thump

# Effects that repeat quickly sit under the rest.
QUIET = {"move", "type", "tick", "deal", "flip", "pick", "unpick", "discard", "whoosh", "snore"}
QUIET_BY = 5  # dB
NASAL = (1, 0.5, 0.4, 0.2, 0.1)


def run(instrument: Instrument, notes: str, gap: float = 0.08, last: float = 0.15) -> Wave:
    """Notes `gap` seconds apart, the final one held for `last`; "C4+E4" is a chord and "." a rest."""
    steps = notes.split()
    return mix(
        *(
            (index * gap, instrument(synth.hertz(synth.key(note)), last if index == len(steps) - 1 else gap))
            for index, step in enumerate(steps)
            for note in step.split("+")
            if note != "."
        )
    )


def sweep(seconds: float, *centres: float) -> Wave:
    """Rushing air whose pitch moves through the centres."""
    part = 2 * seconds / (len(centres) + 1)
    return mix(
        *(
            (index * part / 2, faded(noise(part, centre * 0.7, centre * 1.4), part / 2, part / 2))
            for index, centre in enumerate(centres)
        )
    )


def snore() -> Wave:
    time = clock(0.55)
    rattle = 0.6 + 0.4 * np.sin(2 * np.pi * 27 * time)
    breath = synth.tone(95 + 45 * time, (0.6, 1, 0.8, 0.5, 0.3, 0.15)) * 0.4 + noise(0.55, 250, 900)
    whistle = faded(slide(0.45, 900, 820, 560), 0.1)
    return mix((0, faded(breath * rattle, 0.15, 0.15)), (0.62, 0.45 * whistle))


def bubbles(*pitches: float) -> Wave:
    return mix(*((0.075 * index, slide(0.1, pitch, pitch * 1.7)) for index, pitch in enumerate(pitches)))


def menus() -> dict[str, Wave]:
    return {
        "move": run(synth.wood, "G5"),
        "select": run(synth.marimba, "E5 C6", 0.06),
        "back": run(synth.marimba, "E5 G4", 0.06),
        "error": run(synth.reed, "Bb3 . A3", 0.06, 0.14),
        "join": mix((0, slide(0.09, 260, 620)), (0.06, run(synth.kalimba, "C5 E5 G5", 0.06))),
        "leave": mix((0, run(synth.kalimba, "G5 E5 C5", 0.06)), (0.17, slide(0.12, 480, 220))),
        "type": mix((0, run(synth.wood, "D5")), (0, 0.5 * puff(0.025, 1200, 3000))),
        "pause": run(synth.keys, "G4+D5 . E4+C5", 0.06),
        "whoosh": sweep(0.32, 450, 800, 1300, 900),
    }


def grabs() -> dict[str, Wave]:
    """Each seat has its own note of one pentatonic scale, and its own timbre and gesture."""
    return {
        "grab-0": slide(0.2, 190, 262, 262, 262, 262, harmonics=NASAL),
        "grab-1": run(synth.pizzicato, "E4 E4", 0.07),
        "grab-2": slide(0.24, 440, 500, 400, 470, 425, 450, 440),
        "grab-3": run(synth.marimba, "D5"),
        "grab-4": run(synth.wood, "G5 G5 G5", 0.045),
        "grab-5": slide(0.16, 700, 1047, 1047, 1047, harmonics=(1, 0.08)),
    }


def race() -> dict[str, Wave]:
    fanfare = run(synth.horn, "G4 C5 E5 E4+C5+G5 . C5+E5 C4+E4+C5+G5", 0.13, 0.8)
    return {
        "call": run(synth.keys, "G4+D5 G5", 0.05, 0.06),
        "flip": mix((0, puff(0.08, 900, 3500, 0.008)), (0.03, 0.3 * slide(0.07, 330, 200))),
        "miss": mix((0, slide(0.15, 330, 170)), (0, 0.4 * puff(0.07, 300, 900))),
        "false-start": run(synth.reed, "D4+G#4 . D4+G#4", 0.07, 0.16),
        "right": run(synth.chime, "G5 C6", 0.09),
        "wrong": mix((0, slide(0.18, 311, 294, harmonics=NASAL)), (0.17, slide(0.36, 262, 247, 208, harmonics=NASAL))),
        "score": run(synth.kalimba, "A5 E6", 0.055),
        "photo": mix((0, puff(0.04, 900, 3500)), (0.08, puff(0.06, 600, 2500)), (0.1, 0.3 * run(synth.chime, "D6"))),
        "mega": mix(
            (0, 1.5 * thump(0.3)),
            (0, run(synth.horn, "C3+G3 E3+C4 C3+G3+E4+G4", 0.12, 0.45)),
            (0.24, run(synth.chime, "C5 G5 C6", 0.06)),
        ),
        "banish": mix((0, sweep(0.55, 2000, 1300, 800, 450)), (0, slide(0.55, 990, 700, 220)), (0.5, 0.7 * thump())),
        "crown": mix((0, run(synth.horn, "G4 C5+E5", 0.1, 0.3)), (0.1, 0.6 * run(synth.chime, "G5 C6 E6", 0.05))),
        "nudge": run(synth.wood, "E5 E5 . A5", 0.09),
        "tick": run(synth.wood, "C6"),
        "time-up": run(synth.gong, "A4 A4 D4", 0.14),
        "life-lost": mix((0, thump()), (0, run(synth.keys, "E5 C5 A4 A3+E4", 0.11, 0.35))),
        "record": mix((0, run(synth.chime, "C5 E5 G5 C6 D6 E6", 0.07)), (0.42, run(synth.keys, "C4+G4+E5", last=0.6))),
        "win": mix((0, fanfare), (0.78, 2 * thump(0.3)), (0.78, run(synth.chime, "C5 E5 G5 C6 E6", 0.09))),
    }


def duel() -> dict[str, Wave]:
    chomp = mix((0, 1.4 * puff(0.09, 500, 2600)), (0, slide(0.11, 300, 110, harmonics=NASAL)))
    return {
        "deal": mix((0, puff(0.11, 700, 2800, 0.03)), (0.06, 0.15 * run(synth.wood, "A4"))),
        "pick": slide(0.09, 440, 700),
        "unpick": slide(0.09, 620, 390),
        "snore": snore(),
        "wake": mix((0, slide(0.22, 260, 330, 880)), (0.18, 0.6 * run(synth.kalimba, "A5 A5", 0.07))),
        "bite": mix((0, 0.7 * chomp), (0.11, chomp)),
        "effect": run(synth.kalimba, "D5 F#5 G#5 C#6", 0.05),
        "poison": bubbles(330, 247, 370, 220, 294, 185),
        "survive": mix((0, run(synth.wood, "G4")), (0.06, 0.6 * run(synth.flute, "G4 C5+E5", 0.12, 0.25))),
        "knockout": mix(
            (0, 1.3 * thump(0.35)),
            (0, puff(0.2, 300, 1800)),
            (0.02, 0.5 * run(synth.gong, "G3")),
            (0.3, 0.25 * run(synth.kalimba, "E6 C6 E6 C6 A5", 0.1)),
        ),
        "special": mix((0, sweep(0.3, 600, 1000, 1800)), (0.08, 0.6 * run(synth.chime, "A4 E5 A5 B5", 0.07))),
        "discard": mix((0, sweep(0.16, 1800, 1100, 650)), (0.12, 0.35 * slide(0.08, 240, 150))),
    }


def main() -> None:
    waves = menus() | grabs() | race() | duel()
    for name in EFFECTS:
        ship("effects", name, trimmed(synth.room(waves[name], 0.5, 0.18), 48), QUIET_BY * (name in QUIET))


if __name__ == "__main__":
    main()
