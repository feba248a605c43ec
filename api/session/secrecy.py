"""The one gate between a game's secrets and every output. It withholds unless told otherwise.

A device is a seat's own phone, or the table (the seat None): a screen, terminal or speaker that all share.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...engine.events import Event
from ...engine.game import Game
from ...engine.games import FOLDERS, kit_of
from ...engine.questions import Question
from .announcement import Announcement, Reply
from .curtain import HIDDEN, Curtain
from .question_steps import Seat

if TYPE_CHECKING:
    from .play import Play

Audience = frozenset[Seat] | None
"""With None, everyone."""


def has_secrets(game_name: str) -> bool:
    """True for every game that has not declared otherwise, and so for an unknown one."""
    return game_name not in FOLDERS or kit_of(game_name).has_secrets


class Secrecy:
    def __init__(self, play: "Play") -> None:
        self.scripted = False
        """The table's input and output are a program's, which speaks for every player without a phone."""
        self._play = play
        self._curtain = Curtain(play.referee.moves)

    # Who hears what

    def address(self, events: Sequence[Event], asker: Seat) -> list[tuple[Event, Audience]]:
        """Gives everything that one input has led to its audience. No announcement is made without this."""
        play = self._play
        events = [self._with_refusal_private(event, asker) for event in events]
        closing = self._curtain.follow(events, play.referee.moves, asker is None, self._behind_curtain)
        return [(event, self._audience(event, asker)) for event in (*closing, *events)]

    def _audience(self, event: Event, asker: Seat) -> Audience:
        if event == HIDDEN:
            return frozenset([None])
        wanted: Audience = frozenset([asker]) if isinstance(event, Reply) else None
        if not event.private:
            return wanted
        allowed = self.confidants(event.player)
        if asker != event.player and None not in allowed and event.player in self._behind_curtain:
            self._curtain.hold(event)
        return allowed if wanted is None else allowed & wanted

    def _with_refusal_private(self, event: Event, asker: Seat) -> Event:
        """Why an answer to a private question is refused can betray the card."""
        player = asker or self.showing
        if isinstance(event, Reply) and event.refused and player in self._deciding:
            return replace(event, private=True, player=player)
        return event

    def as_returned(self, said: Announcement, asker: Seat) -> Announcement:
        """A hint that waits for "show" is still in the answer to its request, which only a program reads."""
        event = said.event
        is_hint = isinstance(event, Reply) and event.line and self.may_advise(asker, event.player)
        return replace(said, audience=frozenset([asker])) if is_hint else said

    def confidants(self, player: str | None) -> frozenset[Seat]:
        """The devices that may be told a player's secrets now."""
        own: set[Seat] = {player} if player in self._play.people else set()
        hidden = player in self._behind_curtain and player != self.showing
        return frozenset(own | {None} if player in self._at_the_table and not hidden else own)

    @property
    def can_be_overheard(self) -> bool:
        """False for one person against the coach."""
        return len(self._play.people) > 1

    # Showing and hiding at the table

    @property
    def showing(self) -> str | None:
        """Whose secrets a table that several people share is showing."""
        return self._curtain.open_for if self._curtain.open_for in self._behind_curtain else None

    @property
    def question(self) -> Question | None:
        """What the table is asked before anything else: to show a player's secrets, or to hide them."""
        return self._curtain.question(self._deciding, self._behind_curtain)

    def show(self) -> list[Event]:
        return self._curtain.show(self._deciding, self._behind_curtain)

    def hide(self) -> list[Event]:
        return self._curtain.hide(self._deciding, self._behind_curtain)

    @property
    def _at_the_table(self) -> list[str]:
        """Those whose secrets have no other way to them: the product deals, and they have no phone."""
        return self._play.people_at_the_table if self._play.settings.mode == "screen" else []

    @property
    def _behind_curtain(self) -> list[str]:
        return self._at_the_table if self.can_be_overheard and not self.scripted else []

    @property
    def _deciding(self) -> list[str | None]:
        return [question.player for question in self._play.referee.questions if question.private]

    # Who may do what

    def may_answer(self, question: Question, seat: Seat) -> bool:
        if question.private:
            return seat in self.confidants(question.player)
        if question.ahead_of:
            return seat is None and question.ahead_of in self._play.people_at_the_table
        return seat is None or question.player in (None, seat)

    def may_tell(self, player: str, words: Sequence[str], seat: Seat) -> bool:
        """Whether a typed line for this player is the seat's to give. A refusal can betray a hidden card."""
        if seat is not None:
            return seat == player
        settings = self._play.settings
        secret = "sees" in words or (has_secrets(settings.game) and settings.mode == "screen")
        return player in self._play.people_at_the_table or not secret

    # Who sees what

    def may_ask_for(self, seat: Seat, player: str | None) -> bool:
        """Whether a device may ask for what rests on a player's secrets. The answer has to be `private`."""
        return player in self._at_the_table if seat is None else seat == player and seat in self._play.people

    def may_advise(self, seat: Seat, player: str | None) -> bool:
        """Whether a request may be answered from a player's secrets, with nothing shown or spoken.

        At the table that takes a player who has looked at their cards there since the game was opened.
        """
        plays_here = player in self._behind_curtain and player in self._curtain.has_opened_for
        return seat in self.confidants(player) or (seat is None and plays_here)

    def view(self, seat: Seat, player: str | None = None) -> Game | None:
        """The game as this device may see it now, when it speaks for `player`."""
        game = self._play.referee.game
        return game.view(self.knower(seat, player)) if game else None

    def knower(self, seat: Seat, player: str | None = None) -> str | None:
        """Whose private looks the device may be shown now: a phone's own, or at the table `player`'s."""
        candidates = [seat] if seat is not None else [player] if player else self._at_the_table
        allowed = [each for each in candidates if seat in self.confidants(each)]
        return allowed[0] if len(allowed) == 1 else None

    def is_aided(self, player: str | None) -> bool:
        settings = self._play.settings
        return player in settings.seats_of(settings.memory_aid)

    def has_aid(self, seat: Seat) -> bool:
        """Whether the device is reminded of what the whole table has seen."""
        return any(map(self.is_aided, self._play.people_at_the_table if seat is None else [seat]))

    def hides_the_past(self, seat: Seat) -> bool:
        """A game with secrets is played from memory, unless the seat has the aid."""
        game = self._play.referee.game
        if game is None or self._play.settings.mode == "scores":
            return False
        return game.has_secrets and not game.finished and not self.has_aid(seat)
