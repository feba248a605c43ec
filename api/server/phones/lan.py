"""The switch for phones, and what they and the table screen can do about seats and cameras."""

import contextlib
import secrets
import threading
from typing import TYPE_CHECKING

from starlette.types import ASGIApp

from ....engine.events import Event
from ....engine.message import Argument, Message
from ....vision.sources import PushedSource
from ...session.secrecy import has_secrets
from ...words import render
from ..caller import Phone, human_seats, seat_of
from ..offers import Offer
from ..refusal import CONFLICT, NOT_FOUND, UNUSABLE, Refusal
from ..sockets import why_not_listening
from ..stage import Stage
from .join_code import JoinCode
from .register import Register

if TYPE_CHECKING:
    from .listener import Listener

NO_PICTURE = ("no-source", "camera-lost")
"""In these states a phone becomes the camera by offering. Otherwise the table screen has to choose it."""


class Lan:
    """May be called from any thread. Nothing is stored or opened until it is switched on."""

    def __init__(self, app: ASGIApp, stage: Stage, port: int) -> None:
        self.stage = stage
        self.register = Register()
        self.code = JoinCode()
        self.on = False
        self.run = secrets.token_hex(4)
        """Announcements are numbered anew after a restart, so a phone's cursor names its run."""
        self._app = app
        self._port = port
        self._listener: Listener | None = None
        self._switching = threading.Lock()
        stage.held = lambda: self.register.held if self.on else frozenset()
        stage.more_offers = lambda: [self._camera_of(phone) for phone in self.phones if self.can_film(phone)]

    @property
    def phones(self) -> list[Phone]:
        return self.register.phones if self.on else []

    @property
    def hosts(self) -> list[str]:
        return self._listener.hosts if self._listener else []

    def switch(self, on: bool) -> None:
        """Raises a `Refusal`. Each time there is a new code; phones that have joined need none."""
        with self._switching:
            if on and not self._listener:
                # Imported late: a table without phones needs no memory for cryptography.
                from .listener import Listener

                self.code, self.on = JoinCode(), True
                try:
                    self._listener = Listener(self._app, self._port)
                except OSError as error:
                    self.on = False
                    raise self._not_opened(error) from None
            elif self._listener and not on:
                self.on = False
                self.stage.journal.ring()
                self._listener.close()
                self._listener = None
            else:
                return
            if self.register.held:
                self._tell_the_game()

    def link(self, host: str) -> str:
        """It holds the code, which a browser sends to no server when it follows `#`."""
        return f"https://{host}/#{self.code.digits}"

    def invitation(self, language: str, host: str | None = None) -> str:
        """How to join, to be read aloud."""
        if not self.hosts:
            return render(Message("phones-no-network"), language)
        address, _, port = (host or self.hosts[0]).partition(":")
        dot, digits = render(Message("phones-dot"), language), self.code.digits
        spoken = {
            "address": f" {dot} ".join(address.split(".")),
            "port": " ".join(port or "443"),
            "code": f"{' '.join(digits[:3])}, {' '.join(digits[3:])}",
        }
        return render(Message("phones-invitation", spoken), language)

    def numbered(self, number: int) -> Phone:
        for phone in self.phones:
            if phone.number == number:
                return phone
        raise Refusal(NOT_FOUND, "no-phone", "no phone with this number has joined")

    def is_bound(self, phone: Phone) -> bool:
        """A phone that could move from seat to seat in a game with secrets could read what each has seen."""
        return has_secrets(self.stage.settings.game) and bool(seat_of(phone, self.stage))

    def take_seat(self, phone: Phone, seat: str) -> None:
        """The whole table hears of it."""
        if seat not in human_seats(self.stage):
            raise Refusal(UNUSABLE, "no-such-seat", "no person of that name plays in the current game")
        if seat == phone.seat:
            return
        if self.is_bound(phone):
            raise Refusal(CONFLICT, "seat-kept", "in this game only the table screen can release a seat")
        self.register.seat(phone, seat)
        self._announce("seat-taken", player=seat, number=phone.number)
        self._tell_the_game()

    def release(self, phone: Phone) -> None:
        """The phone stays joined, and can choose again."""
        if seat := phone.seat:
            self.register.seat(phone, None)
            self._announce("seat-released", player=seat)
            self._tell_the_game()

    def remove(self, phone: Phone) -> None:
        """The code changes too, or it could join again at once."""
        self.release(phone)
        self.register.remove(phone)
        self.code = JoinCode()
        self.stage.journal.ring()

    def offer_camera(self, phone: Phone, on: bool) -> None:
        phone.offers_camera = on
        state = self.stage.state()
        if on and state.mode == "camera" and state.state in NO_PICTURE and not self.is_camera(phone):
            self.stage.move_to(self._camera_of(phone))
            self._announce("phone-camera", number=phone.number)
        self.stage.journal.ring()

    def can_film(self, phone: Phone) -> bool:
        return phone.offers_camera and self.register.is_present(phone)

    def is_camera(self, phone: Phone) -> bool:
        offer = self.stage.offer
        return phone.offers_camera and offer is not None and offer.id == source_id(phone)

    def _camera_of(self, phone: Phone) -> Offer:
        label = render(Message("page-phones-phone", {"number": phone.number}), self.stage.language)
        return Offer(source_id(phone), "phone", label, lambda settings: (PushedSource(label), settings))

    def _tell_the_game(self) -> None:
        """A seat's secrets leave the table when it gets a phone, and are asked for there when it loses it."""
        with contextlib.suppress(Refusal):  # no game has started
            self.stage.session.follow_phones()

    def _announce(self, reason: str, **arguments: Argument) -> None:
        event = Event("status", Message(f"phones-{reason}", arguments), reason=reason)
        self.stage.journal.interject(event, self.stage.settings.worded(event.message))

    def _not_opened(self, error: OSError) -> Refusal:
        if error.filename:
            return Refusal(CONFLICT, "not-stored", f"{error.filename}: {error.strerror}")
        return Refusal(CONFLICT, "no-port", f"port {self._port} on the network: {why_not_listening(error)}")


def source_id(phone: Phone) -> str:
    return f"phone:{phone.number}"
