"""A phone in the lobby: it picks a name and a character on its own screen, and says when it is ready."""

from gloobz.engine.canvas import Canvas
from gloobz.language import _
from gloobz.phones.pages import Button, Face, Joining, Notice, Page, Remote, who_is
from gloobz.phones.phone import Phone
from gloobz.screens.lobby.casting import cast, free_character, taken
from gloobz.screens.lobby.lobby import Lobby
from gloobz.session.characters import characters
from gloobz.session.party import Person
from gloobz.ui.faces import character_of
from gloobz.ui.link_bars import draw_link
from gloobz.ui.phones import PhoneSide
from gloobz.ui.seating import claim, give, without_device


class LobbySide(PhoneSide):
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._seats = lobby, lobby.seats
        # The phones that have put their own page away to steer the lobby as a pad does.
        self._steering: set[str] = set()
        # By phone: the character last taken from it, so that one picked on the TV since then stands.
        self._heard: dict[str, str] = {}

    def page(self, phone: Phone) -> Page:
        person, seats = self._person(phone), self._seats
        who = who_is(person)
        if person and phone.id in self._steering:
            return Remote(who=who, title=_("Watch the TV"), pauses=True, buttons=(Button("seat", _("My character")),))
        if not person and sum(player.human for player in seats.players if self._is_here(player)) >= seats.most:
            return Notice(title=_("Every seat is taken."), text=_("You can sit down when someone leaves."))
        others = taken(seats.party, person)
        faces = tuple(Face(face.id, face.name, face.art(), face.id in others) for face in characters().values())
        title, main = self._question(phone)
        return Joining(
            faces,
            self._character(phone, person),
            who=who,
            title=title,
            tone="bad" if self._name_is_taken(phone) else "plain",
            buttons=(Button("steer" if person else "", _("Menus")), main),
        )

    def choose(self, phone: Phone, do: str) -> None:
        lobby = self._lobby
        if self._person(phone) is None:
            self._seat(phone)
        if person := self._person(phone):
            self._introduce(phone, person)
            self._steering = self._steering | {phone.id} if do == "steer" else self._steering - {phone.id}
            if do == "ready":
                lobby.ready.add(phone.id)
            elif do == "wait":
                lobby.ready.discard(phone.id)
            elif do == "bot":
                lobby.start(at_once=False)
        lobby.refresh()

    def dismiss(self, phone: Phone) -> None:
        if (slot := self._seats.slot_of(phone.id)) is not None:
            self._seats.leave(slot)
            self._lobby.refresh()

    def draw(self, canvas: Canvas) -> None:
        seats = self._seats
        for player, panel in zip(seats.players, self._lobby.layout.panels.values(), strict=True):
            if phone := seats.app.phones.devices.get(player.device):
                draw_link(canvas, phone.bars, panel.face.at(0.96, 0.44))

    def _seat(self, phone: Phone) -> None:
        """In its player's own seat if that is waiting, or a free one. Someone else's is the last resort."""
        seats = self._seats
        own = seats.party.find(phone.name)
        if own and own in without_device(seats.app, seats.players):
            give(seats.app, own, phone)
        elif not (seats.join(phone.id) or claim(seats.app, seats.players, phone.id)):
            return
        self._lobby.greet(phone.id)

    def _person(self, phone: Phone) -> Person | None:
        return next((player for player in self._seats.players if player.device == phone.id), None)

    def _is_here(self, player: Person) -> bool:
        return self._seats.app.input.device(player.device).connected

    def _question(self, phone: Phone) -> tuple[str, Button]:
        if phone.id not in self._lobby.ready:
            title = _("Someone here already has that name.") if self._name_is_taken(phone) else _("Pick a character")
            return title, Button("ready", _("I'm ready"), "ui/tick", "good")
        if len(self._seats.players) == 1:
            return _("Ready! Waiting for the others"), Button("bot", _("Play against a bot"), "ui/bot", "ask")
        return _("Ready! Waiting for the others"), Button("wait", _("Wait for me"))

    def _wish(self, phone: Phone, person: Person | None) -> str:
        """The character that the phone newly asks for, unless someone else has it."""
        news = self._heard.get(phone.id) != phone.character or person is None
        free = phone.character in characters().keys() - taken(self._seats.party, person)
        return phone.character if news and free else ""

    def _character(self, phone: Phone, person: Person | None) -> str:
        if person:
            return character_of(person).id
        return self._wish(phone, None) or free_character(self._seats.party)

    def _name_is_taken(self, phone: Phone) -> bool:
        person, owner = self._person(phone), self._seats.party.find(phone.name)
        if owner is None or owner is person or owner not in self._seats.players:
            return False
        return person is not None or owner.bot or self._is_here(owner)

    def _introduce(self, phone: Phone, person: Person) -> None:
        character = self._wish(phone, person)
        if phone.name not in ("", person.name) and not self._name_is_taken(phone):
            self._seats.rename(person, phone.name)
        # A new name may be another person.
        if renamed := self._person(phone):
            cast(self._seats.party, renamed, character or character_of(renamed).id)
        self._heard[phone.id] = phone.character
