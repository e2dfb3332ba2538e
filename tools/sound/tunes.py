"""The scores. A bar is written in quavers: "-" holds the note before, and "." rests.

A melody names its notes. An accompaniment repeats a pattern of the current chord's tones, by number:
"0" is the lowest and "012" three together. A drum's pattern gives each stroke's strength, 1 to 9.
"""

from dataclasses import dataclass

from . import synth
from .synth import Instrument


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    pattern: str
    under: float  # dB below the melody
    pan: float = 0  # -1 is left
    lowest: str = "G3"


@dataclass(frozen=True)
class Tune:
    tempo: int  # crotchets a minute
    chords: str  # one a bar; "Dm,G" shares a bar
    melody: str
    lead: Instrument
    double: Instrument  # joins the melody an octave down for its second half
    bass: Part
    harmony: tuple[Part, ...]
    drums: dict[str, str]
    swing: float = 0  # how late the off-beats fall, in quavers
    room: float = 1.2  # seconds


SCORES = {
    # Bouncy and welcoming, in C.
    "menu": Tune(
        tempo=116,
        chords="C Am F G C Am Dm,G C  F G Em Am F G Dm G",
        melody="""
            E5 - G5 E5 . C5 D5 E5 | A5 - G5 E5 - - . .   | F5 - A5 F5 . C5 D5 F5 | G5 - F5 D5 - - . .
            E5 - G5 E5 . C5 D5 E5 | A5 - C6 A5 - G5 E5 . | F5 - E5 D5 G5 - B4 D5 | C5 - - - . . G4 .
            A4 - C5 F5 - E5 F5 A5 | G5 - - D5 - - B4 D5  | E5 - G5 B5 - A5 G5 E5 | A5 - - E5 - - C5 .
            A5 - - G5 F5 - C5 F5  | G5 - - A5 B5 - G5 .  | A5 - F5 - D5 - E5 F5  | D5 - - - . G4 B4 D5""",
        lead=synth.marimba,
        double=synth.flute,
        bass=Part(synth.bass, "0 - . 0 2 - 0 .", 3, lowest="E2"),
        harmony=(Part(synth.keys, "012 - . 012 . . 012 .", 5, -0.4), Part(synth.pad, "012 - - -", 14, 0.4)),
        drums={"kick": "9 . . . 7 . . .", "brush": ". . 8 . . . 9 .", "shaker": "4 8 4 7"},
    ),
    # A swung nursery tune for a music box, in F.
    "playroom": Tune(
        tempo=108,
        chords="F F Bb F Gm C7 F,Dm Gm,C7  Bb F Gm,C7 F Bb F,Dm Gm,C7 F",
        melody="""
            F5 - C5 - A4 C5 F5 G5 | A5 - A5 G5 F5 - . . | D5 - F5 - Bb5 A5 G5 F5 | A5 - F5 - C5 - . .
            G5 - D5 - Bb4 D5 G5 A5 | G5 - E5 D5 C5 - . . | A5 G5 F5 - F5 E5 D5 -  | D5 - G5 - E5 - C5 .
            D5 D5 F5 - D5 - Bb4 . | C5 C5 F5 - C5 - A4 . | Bb4 D5 G5 - G5 F5 E5 G5 | A5 - - - . . F5 A5
            Bb5 - F5 - D5 F5 Bb5 . | A5 - F5 - D5 F5 A5 . | G5 - Bb5 - E5 - G5 -  | F5 - - - . . C5 .""",
        lead=synth.chime,
        double=synth.reed,
        bass=Part(synth.bass, "0 . . . 2 . . .", 4, lowest="F2"),
        harmony=(Part(synth.pizzicato, ". . 012 . . . 012 012", 6, 0.4, "A3"),),
        drums={"kick": "8 . . .", "block": ". . 8 . . . 8 5", "shaker": "7 . 7 4"},
        swing=0.28,
    ),
    # A lilting folk air in 6/8 for flute and guitar, in G.
    "picnic": Tune(
        tempo=99,
        chords="G C G D G C Am,D G  Em Bm C G Am Em C D",
        melody="""
            B4 - D5 G5 - D5 | E5 - G5 E5 - C5 | D5 - B4 G4 A4 B4 | A4 - - - . D5
            B4 - D5 G5 - A5 | G5 - E5 C5 D5 E5 | E5 - C5 A4 - F#4 | G4 - - - . .
            E5 - F#5 G5 - E5 | F#5 - D5 B4 - . | E5 F#5 G5 G5 - E5 | D5 - - B4 - .
            C5 - E5 A5 - G5 | G5 F#5 E5 B4 - . | C5 D5 E5 G5 - E5 | D5 - - A4 - .""",
        lead=synth.flute,
        double=synth.kalimba,
        bass=Part(synth.bass, "0 - - 2 - .", 5, lowest="E2"),
        harmony=(Part(synth.guitar, "0 1 2 3 2 1", 4, -0.45), Part(synth.guitar, ". . . 123 - .", 12, 0.5)),
        drums={"kick": "7 . . . . .", "brush": ". . . 8 . .", "shaker": "8 3 5"},
    ),
    # Slow and weightless, in D with a raised fourth.
    "space": Tune(
        tempo=92,
        chords="Dmaj7 E Dmaj7 E Bm7 F#m Gmaj7 A  Bm7 E F#m Dmaj7 Gmaj7 Em7 Gmaj7 A",
        melody="""
            F#5 - - - A5 - - - | G#5 - - E5 B4 - - - | F#5 - - - A5 - C#6 - | B5 - - - - - . .
            D5 - - F#5 A5 - - - | A5 - - F#5 C#5 - - - | B4 - D5 - F#5 - - - | E5 - - - - - . .
            B4 - D5 - F#5 - B5 - | G#5 - - - E5 - - - | C#5 - F#5 - A5 - C#6 - | A5 - - - F#5 - - -
            B5 - - A5 F#5 - D5 - | G5 - - F#5 E5 - B4 - | D5 - - - F#5 - G5 - | E5 - - - - - . .""",
        lead=synth.keys,
        double=synth.theremin,
        bass=Part(synth.bass, "0 - - 0 - - 0 -", 4, lowest="D2"),
        harmony=(
            Part(synth.pad, "012 - - - - - - -", 6, -0.35, "F#3"),
            Part(synth.kalimba, "0 2 3 1 2 4 3 2", 6, 0.5, "A3"),
        ),
        drums={"kick": "8 . . 5 . . . .", "brush": ". . . . 7 . . .", "shaker": ". 6 . 8"},
        room=2.8,
    ),
    # On tiptoe, more mischief than fright, in D minor.
    "graveyard": Tune(
        tempo=112,
        chords="Dm Dm Gm A7 Dm Dm Bb,A7 Dm  Gm Dm A7 Dm Gm Dm E7 A7",
        melody="""
            D5 . F5 . A5 - G#5 A5 | F5 - D5 - . . A4 . | Bb4 . D5 . G5 - F#5 G5 | E5 - C#5 - . . A4 .
            D5 . F5 . A5 - G#5 A5 | F5 - A5 - D5 - . . | F5 - D5 - E5 - C#5 -   | D5 - - - . . . .
            G5 - - - Bb5 - A5 G5 | A5 - - - F5 - - -   | E5 - - F5 G5 - E5 -    | F5 - - - D5 - - .
            D5 - G5 - Bb5 - - -  | A5 - F5 - D5 - - .  | E5 - G#5 - B5 - G#5 -  | A5 - - - E5 . C#5 .""",
        lead=synth.theremin,
        double=synth.marimba,
        bass=Part(synth.bass, "0 . . . 2 . . 2", 4, lowest="D2"),
        harmony=(
            Part(synth.pizzicato, ". . 012 .", 5, -0.4, "A3"),
            Part(synth.reed, "0 - - - - - 1 -", 12, 0.45, "D3"),
        ),
        drums={"kick": "8 . . .", "block": ". . 7 . . 5 8 . . . 7 . 5 6 8 .", "shaker": ". . . . . . 7 ."},
        swing=0.2,
        room=1.9,
    ),
    # An old waltz on the piano, from A minor to C and back.
    "parlour": Tune(
        tempo=132,
        chords="Am Am Dm Dm E7 E7 Am E7 Am A7 Dm Am  Dm G7 C F Dm E7 Am F Dm E7 Am E7",
        melody="""
            E5 - - - C5 B4 | A4 - C5 - E5 - | F5 - - - E5 D5 | A4 - - - . .
            G#4 - B4 - D5 - | E5 - - F5 E5 D5 | C5 - - B4 A4 - | B4 - - - E4 -
            A4 - C5 - E5 - | G5 - - - F5 E5 | F5 - D5 - A4 - | C5 - - - . .
            D5 - F5 - A5 - | G5 - - - F5 - | E5 - G5 - C6 - | A5 - - - . .
            F5 - - G5 A5 F5 | E5 - - - G#5 - | A5 - E5 - C5 - | F5 - - - C5 -
            D5 - - E5 F5 D5 | B4 - E5 - G#4 - | A4 - - - . . | B4 - G#4 - B4 D5""",
        lead=synth.piano,
        double=synth.reed,
        bass=Part(synth.bass, "0 - - . . .", 4, lowest="E2"),
        harmony=(Part(synth.piano, ". . 012 . 012 .", 5, -0.35), Part(synth.pad, "02 - - - - -", 13, 0.45)),
        drums={"kick": "6 . . . . .", "brush": ". . 8 . 6 ."},
        room=1.6,
    ),
    # A calypso for marimba, in B flat.
    "beach": Tune(
        tempo=124,
        chords="Bb Eb F Bb Bb Eb F7 Bb  Eb Bb F7 Bb Eb Bb,Gm Cm,F7 Bb",
        melody="""
            D5 - . F5 - . Bb5 . | G5 - . G5 - Eb5 G5 . | F5 - . C5 - . A5 G5 | F5 - D5 - . . . .
            D5 - . F5 - . Bb5 . | C6 - . Bb5 - G5 Eb5 . | F5 F5 . A5 - G5 Eb5 C5 | Bb4 - - - . . D5 F5
            G5 - - Bb5 - - G5 . | F5 - - D5 - - F5 .   | Eb5 Eb5 . C5 - A4 C5 Eb5 | D5 - F5 - . . F5 .
            G5 - - Bb5 - - C6 . | Bb5 - F5 . G5 - D5 . | Eb5 - G5 . F5 - A4 C5 | Bb4 - - - . . F4 .""",
        lead=synth.marimba,
        double=synth.horn,
        bass=Part(synth.bass, "0 - . 1 - . 2 .", 3, lowest="Eb2"),
        harmony=(Part(synth.guitar, ". 012 . 012 . . 012 012", 5, -0.4),),
        drums={"kick": "8 . . 6 . . . .", "block": "6 . . 7 . . 7 .", "shaker": "7 4 5 4"},
        room=0.9,
    ),
    # A skater's waltz for bells, in E minor.
    "glacier": Tune(
        tempo=138,
        chords="Em C G D Em Am B7 Em  C G Am Em C G Am,B7 Em  G D Em Bm C G Am B7",
        melody="""
            B4 - E5 - G5 -  | G5 - - - E5 -   | D5 - G5 - B5 -  | A5 - - - F#5 -
            G5 - E5 - B4 -  | C5 - E5 - A5 -  | F#5 - - - D#5 - | E5 - - - . .
            E5 G5 C6 - G5 - | D5 G5 B5 - G5 - | C5 E5 A5 - E5 - | G5 - - - . .
            E5 G5 C6 - G5 - | B5 - G5 - D5 -  | E5 - C5 B4 - D#5 | E5 - - - . .
            B5 - - A5 G5 -  | A5 - - - D5 -   | G5 - - F#5 E5 - | F#5 - - - B4 -
            E5 - G5 - C6 -  | B5 - - - G5 -   | A5 - E5 - C5 -  | B4 - - - . .""",
        lead=synth.chime,
        double=synth.flute,
        bass=Part(synth.bass, "0 - - . . .", 4, lowest="E2"),
        harmony=(Part(synth.kalimba, ". . 012 . 012 .", 6, -0.4, "A3"), Part(synth.pad, "02 - - - - -", 12, 0.4)),
        drums={"kick": "6 . . . . .", "shaker": "8 4 7 4 7 4"},
        room=2.2,
    ),
    # Match point: a chase in A minor, which never comes to rest.
    "climax": Tune(
        tempo=152,
        chords="Am Am F E7 Am Am Dm E7  F G Am Am F Dm E7 E7",
        melody="""
            A4 . A4 C5 . A4 E5 . | A4 . A4 C5 . E5 D5 C5 | A4 . A4 C5 . A4 F5 . | E5 - D5 - B4 - G#4 .
            A4 . A4 C5 . A4 E5 . | A5 . A5 G5 . E5 C5 E5 | F5 . F5 E5 . D5 A4 D5 | E5 - - - G#5 - - .
            A5 - - F5 - - C5 F5  | B5 - - G5 - - D5 G5   | C6 - B5 A5 . E5 A5 .  | C6 - B5 A5 . E5 C5 E5
            F5 . F5 A5 . F5 A5 . | F5 . F5 A5 . F5 D5 F5 | E5 . G#5 . B5 . G#5 . | E5 E5 D5 D5 B4 B4 G#4 .""",
        lead=synth.marimba,
        double=synth.horn,
        bass=Part(synth.bass, "0 0 0 0 0 0 2 0", 3, lowest="E2"),
        harmony=(Part(synth.pizzicato, "012 . . 012 . . 012 .", 5, -0.4), Part(synth.pad, "012 - - -", 12, 0.4)),
        drums={"kick": "9 . 7 .", "brush": ". . 8 . . . 9 6", "shaker": "8 5", "block": ". . . 6 . . . ."},
        room=0.9,
    ),
}
