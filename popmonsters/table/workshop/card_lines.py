"""One card as the lines of a form. Its choices come from the verbs and the set reader."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from gloobz.language import N_, _
from popmonsters.cards import (
    LONGEST_CARD_NAME,
    LONGEST_TEXT,
    MOST_BITE,
    MOST_CARDS,
    MOST_EFFECTS,
    BuddyUse,
    Effect,
    Entry,
    Kind,
    Type,
    When,
)
from popmonsters.effects import VERBS, effect_text
from popmonsters.table.reader import TYPES
from popmonsters.table.verbs import icon_of, label_of
from popmonsters.table.workshop.fields import Choice, Field, Line, Number, Option, Text
from popmonsters.table.workshop.preview import BLANK
from popmonsters.workshop.choices import NO_VERB, has_bite, kind_of, moments_for, of_kind, verbs_for

NAME = "name"
NARROW = 0.24
MOMENTS = {
    None: N_("When revealed"),
    When.WOKEN: N_("When woken"),
    When.DEFEATED: N_("When defeated"),
    When.UNBEATEN: N_("If it wins"),
    When.ASLEEP: N_("While asleep"),
}
USES = {BuddyUse.EITHER: N_("Its Bite or its effect"), BuddyUse.BOTH: N_("Its Bite and its effect")}


class CardLines:
    def __init__(self, entry: Entry, specials: list[str], change: Callable[[Entry], None]) -> None:
        """`specials` are the names that an effect may aim at."""
        blanks = (Effect(NO_VERB),) * (MOST_EFFECTS - len(entry.effects))
        self._entry = replace(entry, effects=entry.effects + blanks)
        self._specials, self._change = specials, change

    def __iter__(self) -> Iterator[Line]:
        entry = self._entry
        note = _("Type the card's name. What you type is saved as you go.")
        name = Text(key=NAME, value=entry.name, longest=LONGEST_CARD_NAME, change=self._setter("name"), note=note)
        yield Line(_("Name"), [name])
        yield Line(_("Type"), [self._kind()])
        if has_bite(entry):
            yield Line(_("Bite"), [self._number("bite", entry.bite or 0, range(MOST_BITE + 1))], NARROW)
        yield Line(_("Copies"), [self._number("count", entry.count, range(1, MOST_CARDS + 1))], NARROW)
        used = [index for index, effect in enumerate(entry.effects) if effect.verb != NO_VERB]
        for index in range(min(max(used, default=-1) + 2, MOST_EFFECTS)):
            yield Line(_("Effect {number}").format(number=index + 1), list(self._effect(index)))
        if entry.type is Type.BUDDY and used:
            yield Line(_("Played for"), [self._use()])
        note = _("A line that is printed on the card, and is no rule. It may stay empty.")
        text = Text(key="text", value=entry.text, longest=LONGEST_TEXT, change=self._setter("text"), note=note)
        yield Line(_("Flavour"), [text])

    def _setter(self, key: str) -> Callable[[object], None]:
        return lambda value: self._change(replace(self._entry, **{key: value}))

    def _number(self, key: str, value: int, allowed: range) -> Number:
        return Number(key=key, value=value, allowed=allowed, change=self._setter(key), note=_("Type a number."))

    def _kind(self) -> Choice:
        entry = self._entry
        options = [
            Option(_(TYPES[kind]), partial(self._change, of_kind(entry, kind)), kind is kind_of(entry)) for kind in Kind
        ]
        return _choice("type", _("Type"), options)

    def _use(self) -> Choice:
        current = self._entry.use or BuddyUse.EITHER
        options = [Option(_(USES[use]), partial(self._setter("use"), use), use is current) for use in BuddyUse]
        return _choice("use", _("Played for"), options)

    def _effect(self, index: int) -> Iterator[Field]:
        entry, effect = self._entry, self._entry.effects[index]

        def put(key: str, value: object) -> None:
            effects = (*entry.effects[:index], replace(effect, **{key: value}), *entry.effects[index + 1 :])
            self._change(replace(entry, effects=effects))

        def option(key: str, value: object, label: str, icon: str = "", note: str = "") -> Option:
            return Option(label, partial(put, key, value), value == getattr(effect, key), icon, note)

        # What the card has is on the list even if it may not have it, so that it can be seen and changed.
        verbs = dict.fromkeys([NO_VERB, *verbs_for(entry, index), effect.verb])
        options = [option("verb", verb, *_wording(replace(effect, verb=verb))) for verb in verbs]
        yield _choice(f"verb {index}", _("Effect {number}").format(number=index + 1), options)
        if effect.verb not in VERBS:
            return
        if VERBS[effect.verb].takes == "amount":
            change, note = partial(put, "amount"), _("Type a number.")
            allowed = range(1, MOST_BITE + 1)
            yield Number(
                key=f"amount {index}", value=effect.amount, allowed=allowed, change=change, note=note, weight=0.5
            )
        if VERBS[effect.verb].takes == "card":
            names = dict.fromkeys([None, *self._specials, effect.card])
            yield _choice(f"card {index}", _("Special"), [option("card", name, name or BLANK) for name in names])
        if entry.type is Type.MONSTER:
            moments = dict.fromkeys([*moments_for(entry, index), effect.when])
            options = [option("when", when, _(MOMENTS.get(when, str(when)))) for when in moments]
            yield _choice(f"when {index}", _("When it comes"), options)


def _choice(key: str, title: str, options: list[Option]) -> Choice:
    return Choice(key=key, title=title, options=options, note=_("Type its first letters, or press left and right."))


def _wording(effect: Effect) -> tuple[str, str, str]:
    """A verb's label, icon and sentence."""
    if effect.verb not in VERBS:
        return effect.verb or _("No effect"), "ui/cross", ""
    label = label_of(Effect(effect.verb)).removesuffix("1").strip()
    return label, icon_of(effect.verb), effect_text(Effect(effect.verb, effect.amount, effect.card or BLANK))
