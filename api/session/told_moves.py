"""Hands the players' lines to the referee, and explains those that it refuses."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from ...engine.events import Event
from ...engine.explaining.options import offer, other_rules
from ...engine.games import GAMES
from ...engine.kit import Cards
from ...engine.menus import leaves
from ...engine.message import Message
from ...engine.notation import fold
from ...engine.questions import Answer, Question
from ...engine.refusal import IllegalMove, Refusal
from ..store.errors import LaterMoveRefused
from .announcement import refused, reply
from .camera_guide import CameraGuide
from .open_questions import OpenQuestions
from .play import Play
from .question_steps import Seat, pruned
from .rule_menu import rule_in_words

SWITCH = "switch-rule"


class ToldMoves:
    def __init__(self, play: Play, questions: OpenQuestions, guide: CameraGuide) -> None:
        self._play = play
        self._questions = questions
        self._guide = guide

    def is_move(self, words: Sequence[str]) -> bool:
        """Whether typed words are surely notation, and no command."""
        game = GAMES.get(self._play.settings.game)
        first, second, *_ = (*map(fold, words), "")
        named = self._play.player_named(first) is not None and second in self._play.settings.kit.verbs
        return game is not None and (named or first in game.keywords)

    def typed(self, words: Sequence[str], seat: Seat) -> list[Event] | None:
        """The player's own name may be left out. None if it is no move at all."""
        play = self._play
        player = play.player_named(words[0])
        # A player may be called Pass or Draw. The word is then their name only where a verb follows.
        bare = fold(words[0]) in self._play.settings.kit.verbs and not self.is_move(words)
        if bare and (player := self._mover(fold(words[0]), seat)):
            words = [player, *words]
        if player is None and not bare and not self.is_move(words):
            return None
        if player and not play.secrecy.may_tell(player, [fold(word) for word in words], seat):
            return [refused("not-your-seat", Message("status-not-your-seat", {"player": player}))]
        return self.tell(" ".join(words), seat)

    def _mover(self, verb: str, seat: Seat) -> str | None:
        """Whose line it is. Keys that nobody has claimed may start a turn while the last is asked about."""
        play = self._play
        unclaimed = seat is None and play.table_player is None
        early = (asked.player for asked in play.referee.questions if asked.ahead_of)
        pressing = (leaf for asked in play.referee.questions if asked.pressing for leaf in leaves(asked))
        answers_now = any(leaf.line.split()[1:2] == [verb] for leaf in pressing)
        if unclaimed and not answers_now and (player := next(early, None)):
            return player
        return play.own_player(seat)

    def tell(self, line: str, seat: Seat) -> list[Event]:
        try:
            events = self._play.referee.tell(line)
        except Refusal as refusal:
            if isinstance(refusal, IllegalMove):
                self._offer_switch(line, seat, again=True)
            return [refused(refusal.reason, refusal.message)]
        self._questions.withdraw(SWITCH)
        heard = any(
            not event.private or self._play.secrecy.may_ask_for(seat, event.player) for event in events
        )
        return events if heard else [*events, replace(reply("noted"), repeatable=False)]

    def narrow(self, lines: Collection[str], seat: Seat) -> list[Event]:
        cursors = [cursor for cursor in self._questions.open_to(seat) if not cursor.act]
        if not any(line in lines for cursor in cursors for line in cursor.lines):
            for cursor in (cursor for cursor in cursors if any(line in lines for line in cursor.all_lines)):
                cursor.restart()
        for cursor in cursors:
            meant = [line for line in cursor.lines if line in lines]
            if len(meant) == 1:
                return self.tell(meant[0], seat)
            if meant:
                self._questions.narrow(cursor, pruned(cursor.question, meant), seat)
                return []
        return [refused("not-open", Message("status-not-open"))]

    def follow_fouls(self, events: Sequence[Event]) -> None:
        """A foul at the table may be a legal move under another rule, too."""
        for event in events:
            if event.kind == "resolved":
                self._questions.withdraw(SWITCH)
            elif event.kind == "foul" and event.line:
                self._offer_switch(event.line, None, again=False)

    def _offer_switch(self, line: str, seat: Seat, again: bool) -> None:
        """Asks whether to change the rule that forbids the line, and with `again` then plays it."""
        play = self._play
        if play.opening is None:
            return
        # Without the looks, so that the offer tells nothing of them.
        moves = [move for move in play.referee.moves if not move.private]
        rules = [rule for rule in other_rules(play.opening, moves, line) if rule[0] not in play.fixed_rules]
        if not rules:
            return

        def switch(chosen: str, by: Seat) -> list[Event]:
            if not chosen:
                return [reply("rules-kept")]
            option, _, value = chosen.partition("=")
            # Dice show by how they lie which move was made, and cards do not.
            told_again = again or isinstance(play.settings.kit.pieces, Cards)
            return [*self.change_rules({option: value}), *(self.tell(line, by) if told_again else [])]

        option, value = rules[0]
        answers = (Answer(Message("ask-switch-yes"), f"{option}={value}"), Answer(Message("ask-switch-no")))
        self._questions.offer(Question(SWITCH, offer(option, value), answers), seat, switch)

    def change_rules(self, rules: Mapping[str, str]) -> list[Event]:
        play = self._play
        game = play.referee.game
        fixed: list[Event] = [refused("rules-fixed", Message("status-rules-fixed"))]
        if game is None:
            return fixed
        try:
            wanted = game.new(game.players, {**game.rules, **rules}).rules
            if wanted == game.rules:
                return [reply("rules-kept")]
            if any(wanted[option] != game.rules[option] for option in play.fixed_rules):
                return fixed
            before = play.change_rules(rules)
        except LaterMoveRefused as error:
            # The move is not named: in a memory game, it is past.
            return [refused(error.reason, Message("status-rules-too-late"))]
        except Refusal as refusal:
            return [refused(refusal.reason, refusal.message)]
        self._questions.withdraw(SWITCH)
        now = play.settings.rules
        changed = [rule_in_words(option, now[option]) for option in now if now[option] != game.rules[option]]
        said = [Event("status", Message("status-rules-changed", {"rules": changed}), reason="rules-changed")]
        count, going_on = len(play.referee.moves), self._guide.hand_over(before)
        # Without a camera, where the game stands is old news, unless the new rules have let it play on.
        return said + going_on if self._guide.camera or len(play.referee.moves) > count else said
