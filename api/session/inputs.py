"""Obeys a typed line, a numbered answer or a key."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine.events import Event, status
from ...engine.menus import phrase
from ...engine.message import Message
from ...engine.notation import MAX_LINE_LENGTH, fold
from ...engine.questions import Answer, Question
from ...engine.table import Card, Die, Point, Table
from ..commands import Command, in_english, parse_command
from ..kit import Order
from ..names import with_seat_names
from . import inquiries, keys
from .announcement import Reply, as_reply, refused, reply
from .announcer import Announcer
from .camera_guide import CameraGuide
from .coaching import Coaching
from .menu import MENU, level, main_menu
from .open_questions import OpenQuestions
from .play import Play
from .preferences import Preferences
from .question_steps import Cursor, Seat
from .rule_menu import rule_menu
from .shown_sheets import ShownSheets
from .taping import MARKED
from .told_moves import ToldMoves
from .undo import Undo

# No answer has more digits than this; a score is at most a few hundred.
LONGEST_NUMBER = 4


class Inputs:
    def __init__(
        self, play: Play, questions: OpenQuestions, guide: CameraGuide, announcer: Announcer, undo: Undo
    ) -> None:
        self.moves = ToldMoves(play, questions, guide)
        self.sheets = ShownSheets(play, questions, guide, self.moves)
        self.coaching = Coaching(play)
        self.preferences = Preferences(play)
        self._play = play
        self._questions = questions
        self._guide = guide
        self._announcer = announcer
        self._undo = undo
        self._digits = keys.Digits()

    def line(self, line: str, seat: Seat) -> list[Event]:
        line = with_seat_names(
            line[: MAX_LINE_LENGTH + 1], self._play.settings.names, self._play.settings.kit.verbs
        )
        words = line.partition("#")[0].split()
        if not words:
            return []
        if len(words) == 1 and words[0].isascii() and words[0].isdigit() and len(words[0]) <= LONGEST_NUMBER:
            return self._number(int(words[0]), seat)
        if len(words) == 1 and len(words[0]) == 1 and (pressed := self.key(words[0], seat)) is not None:
            return pressed
        if not self.moves.is_move(words) and (
            command := parse_command(" ".join(words), tuple(self._play.api_kit.commands))
        ):
            return self._command(command, seat)
        return self.moves.typed(words, seat) or [
            _aside(refused("unknown-command", Message("status-unknown-command")))
        ]

    def answer(self, cursor: Cursor, number: int, seat: Seat) -> list[Event]:
        """Raises `UnusableSetting` for a number that is not on offer."""
        if why := cursor.why_not(number):
            self._announcer.read_again(seat)
            return [refused(why.key.removeprefix("refusal-"), why)]
        line = self._questions.choose(cursor, number, seat)
        return [] if line is None else (cursor.act or self.moves.tell)(line, seat)

    def back(self, cursor: Cursor | None, seat: Seat) -> list[Event]:
        if self._digits.typed(cursor, seat):
            self._digits.clear(seat)
            self._announcer.read_again(seat)
            return []
        if not (cursor and self._questions.back(cursor, seat)):
            return [_aside(reply("no-way-back"))]
        self._announcer.read_again(seat)
        return [] if self._questions.in_front_of(seat) else [_aside(reply("closed"))]

    def key(self, key: str, seat: Seat) -> list[Event] | None:
        """None for a key that means nothing."""
        cursor = self._questions.in_front_of(seat)
        typed = self._digits.typed(cursor, seat)
        if key in keys.DIGITS and (key != "0" or typed or (cursor and 0 in cursor.numbers)):
            number = self._digits.press(key, cursor, seat) if cursor else int(key)
            return (
                [_aside(reply("typed", digits=typed + key))] if number is None else self._number(number, seat)
            )
        if key == keys.ENTER and typed:
            self._digits.clear(seat)
            return self._number(int(typed), seat)
        verb = keys.command_of(key, self._play.settings.game)
        return self._command(Command(verb), seat) if verb else None

    def correct(self, meant: Sequence[Die], value: int | None, colour: str | None) -> list[Event]:
        camera = self._guide.camera
        if camera is None or len(meant) != 1:
            return [as_reply(status("several-dice" if meant else "no-such-die", meant))]
        events, revert = camera.correct_die(meant[0], value, colour)
        self._undo.name("correction", revert)
        return events

    def correct_card(self, card: Card | None, face: str) -> list[Event]:
        if self._guide.camera is None or card is None:
            return [reply("no-such-card")]
        events, revert = self._guide.camera.correct_card(card, face)
        self._undo.name("correction", revert)
        return events

    def set_tray(self, outline: Sequence[Point] | None) -> list[Event]:
        if self._guide.camera:
            self._undo.name("tray", self._guide.camera.set_tray(outline))
        return []

    def _number(self, number: int, seat: Seat) -> list[Event]:
        cursor = self._questions.in_front_of(seat)
        if cursor is None:
            return [_aside(refused("no-question", self._nothing_asked(seat).message))]
        if number not in cursor.numbers:
            why = cursor.why_not_offered(number)
            if why is None:
                self._announcer.read_again(seat)
            return [
                _aside(refused("no-such-answer", why or Message("status-no-such-answer", {"number": number})))
            ]
        return self.answer(cursor, number, seat)

    def _command(self, command: Command, seat: Seat) -> list[Event]:
        own = self._play.api_kit.commands.get(command.verb)
        if (
            own
            and (events := own(Order(command.words, seat, self._play, self.moves, self._undo))) is not None
        ):
            return events
        for family in (self._inquire, self._steer, self._mend):
            if (events := family(command, seat)) is not None:
                return events
        outcome = self.coaching.obey(command, seat) or self.preferences.obey(command, seat)
        if isinstance(outcome, Question):
            self._questions.offer(replace(outcome, topic=MENU), seat, self.line)
            return []
        return outcome or [_aside(refused("unknown-command", Message("status-unknown-command")))]

    def _inquire(self, command: Command, seat: Seat) -> list[Event] | None:
        play, guide = self._play, self._guide
        match command.verb:
            case "table" | "where" | "sit" | "aim" if guide.camera is None:
                return [reply("no-camera")]
            case "table":
                return [as_reply(status("on-table" if guide.table.dice else "no-dice", guide.table.dice))]
            case "throw":
                return [inquiries.throw_reply(play.last_throw)]
            case "options":
                return self._options(seat)
            case "scores":
                return [inquiries.scores(play.referee.game)]
            case "history":
                return [inquiries.recent_moves(play, seat)]
            case "where":
                wanted = set(map(in_english, command.words))
                dice = [die for die in guide.table.dice if wanted <= {die.colour, str(die.value)}]
                return [guide.where(dice if wanted else None, seat)]
            case "sit":
                return [guide.sit(in_english(command.words[0]) if command.words else "here", seat)]
            case "photo" if play.settings.kit.paper:
                return self.sheets.begin(command.words, seat)
            case "aim":
                return [guide.aim(seat)]
            case _:
                return None

    def _steer(self, command: Command, seat: Seat) -> list[Event] | None:
        questions, play = self._questions, self._play
        match command.verb:
            case "repeat":
                return self._announcer.repeat(seat)
            case "question" if play.options and not questions.in_front_of(seat):
                return self._options(seat)
            case "question" | "other":
                cursor = (
                    questions.turn_to_next(seat) if command.verb == "other" else questions.in_front_of(seat)
                )
                self._announcer.read_again(seat)
                return [] if cursor else [_aside(self._nothing_asked(seat))]
            case "back":
                return self.back(questions.in_front_of(seat), seat)
            case "menu":
                questions.offer(main_menu(play, seat), seat, self.line)
                return []
            case "me" if seat is None and not command.words and play.people:
                owners = [Answer(phrase(player), f"me {player}") for player in play.people]
                questions.offer(level(keys.meaning("me"), owners), seat, self.line)
                return []
            case "option" if not command.words and (game := play.referee.game):
                if set(game.rules) <= set(play.fixed_rules):
                    return [refused("rules-fixed", Message("status-rules-fixed"))]
                questions.offer(rule_menu(game, play.fixed_rules), seat, self.line)
                return []
            case "help":
                return [_aside(reply("help"))]
            case "keys":
                return [Reply("status", keys.spoken_help(play.settings.game), reason="keys")]
            case "new" if seat is None:
                return [_aside(reply("new-game"))]
            case _:
                return None

    def _mend(self, command: Command, seat: Seat) -> list[Event] | None:
        play, words = self._play, command.words
        referee = play.referee
        match command.verb:
            case "overrule":
                self._undo.name("overrule")
                return referee.overrule()
            case "accept":
                self._undo.name("accept")
                return referee.take_as_it_lies()
            case "undo":
                return self._undo.take_back(seat)
            case "mirror" if self._guide.camera is None:
                return [reply("no-camera")]
            case "mirror" if self._guide.camera:
                self._undo.name("mirror", self._guide.camera.mirror)
                return self._guide.camera.mirror()
            case "wrong":
                return [status(MARKED) if play.recording else reply("not-recording")]
            case "correct" if play.settings.mode != "camera":
                return self._correct_entered(command)
            case "correct":
                meant = [
                    die
                    for die in self._guide.table.dice
                    if command.colour in (None, die.colour) and command.value in (None, die.value)
                ]
                return self.correct(meant, command.new_value, command.new_colour)
            case "option" if words:
                option, _, value = "".join(words).partition("=")
                return self.moves.change_rules({fold(option): fold(value)})
            case _:
                return None

    def _correct_entered(self, command: Command) -> list[Event]:
        if command.colour is None or command.new_value is None or command.new_colour:
            return [refused("no-such-die", Message("status-colour-and-number"))]
        self._undo.name("correction")
        return self._play.referee.correct(Table((Die(command.new_value, command.colour, x=0, y=0, size=0),)))

    def _options(self, seat: Seat) -> list[Event]:
        self._questions.close_own(seat)
        self._announcer.read_again(seat)
        said = inquiries.options(self._play, seat or self._play.table_player)
        if self._questions.in_front_of(seat):
            return said
        offers = self._questions.open_to(seat)
        return [*said, self._nothing_asked(seat)] if offers or not said else said

    def _nothing_asked(self, seat: Seat) -> Reply:
        if offers := self._questions.open_to(seat):
            return reply("on-offer", question=offers[0].root.message)
        awaited = (asked.ahead_of for asked in self._play.referee.questions if asked.ahead_of)
        turn = next(awaited, self._play.turn)
        return reply("waiting-for", player=turn) if turn else reply("nothing-asked")


def _aside(said: Reply) -> Reply:
    """Not what `repeat` is asked for."""
    return replace(said, repeatable=False)
