"""What is said of the sheets: entries, where the dice fit, scores and the winner. Each thing once."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from ...brevity import shortened
from ...events import Event
from ...menus import sentences
from ...message import AnyOf, Argument, Message, Series, colour_name
from ...questions import NO_KEY
from ...refereeing.questions import SaidOnce
from .. import menu
from ..effects import effects, gains
from ..fixed_keys import COLOUR_KEYS, JOKER_KEY, REROLL_KEY
from ..moves import Bonus, DieEntry, PaperScore, Pass, Pick, Reroll
from ..rules import Clever
from ..turn import HAND
from .record import Record
from .recorded_turn import RecordedTurn, options_of
from .seating import Seating


class SheetAnnouncer:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._version = -1
        self._entries: dict[tuple[int, int], set[Hashable]] = {}
        """Those that have been said, by seat and turn."""
        self._misfits = SaidOnce()
        self._reminded = SaidOnce()
        self._fits_said: Message | None = None
        self._totals = _totals(record.start)
        self._result: Hashable = None
        self._reported = record.start.reported
        self.speak()  # what a resumed record holds has been said before

    def speak(self) -> list[Event]:
        record = self._record
        if record.version == self._version:
            return []
        self._version = record.version
        events = [
            event
            for seat in record.kept
            for recorded in record.turns(seat)
            for event in self._of(seat, recorded)
        ]
        return events + self._left_behind() + self._scores() + self._ending()

    def misfit_was_called(self, serial: int) -> None:
        self._misfits.add(serial)

    def with_fits(self, events: list[Event], options: Event | None, game: Clever) -> list[Event]:
        """Adds where the dice fit to their `options`, or says it by itself once the sheet has caught up."""
        if options is None or game.active is None:
            return events
        # Of options that the roll's number has changed since, only the last are said.
        events = [e for e in events if e is options or e.kind != "options" or e.reason]
        said, self._fits_said = self._fits_said, _fits(game, game.active)
        if options not in events and said == self._fits_said:
            return events
        offered = menu.dice_offered(game, game.players[game.active], False, _keys(game, game.active))
        if options not in events:
            return [*events, replace(options, message=shortened(self._fits_said, offered))]
        whole = replace(options, message=shortened(sentences(options.message, self._fits_said), offered))
        return [whole if event is options else event for event in events]

    def _of(self, seat: int, recorded: RecordedTurn) -> Iterator[Event]:
        player = recorded.game.players[seat]
        entries = {
            (entry.slot, entry.move, entry.before.sheets[seat]): entry
            for entry in recorded.entries
            if isinstance(entry.move, DieEntry | Bonus | Pass | Reroll) and entry.move.player == player
        }
        said, self._entries[seat, recorded.number] = self._entries.get((seat, recorded.number), ()), set()
        for (slot, move, _), entry in entries.items():
            self._entries[seat, recorded.number].add((slot, move))
            if (slot, move) not in said:
                yield Event("move", menu.told(entry.before, move), player=player, line=str(move))
        for throw in (
            recorded.misfits if recorded.game.active == seat or len(recorded.game.players) == 1 else ()
        ):
            message = Message("kept-not-entered", {"player": player, "colour": colour_name(throw.pick or "")})
            yield from self._misfits.say(
                throw.serial, Event("status", message, reason="not-entered", player=player)
            )

    def _left_behind(self) -> list[Event]:
        """Reminds a seat, once, that the dice have gone on while its sheet waits for an answer."""
        record, events = self._record, list[Event]()
        for seat in record.kept:
            recorded, player = record.turns(seat)[-1], record.start.players[seat]
            if not record.is_behind(recorded):
                self._reminded.discard(seat)
            elif any(wait.seat == seat for wait in recorded.waits):
                message = Message("kept-waiting", {"player": player})
                reminder = Event("status", message, reason="sheet-waits", player=player)
                events += self._reminded.say(seat, reminder)
        return events

    def _scores(self) -> list[Event]:
        """After each turn, and each extra. They are spoken only after a round's last turn."""
        game = self._record.game
        ended = next(
            (recorded.ending for recorded in reversed(self._record.turns()) if recorded.ending), None
        )
        events: list[Event] = []
        if ended and not game.finished and (totals := _totals(ended)) != self._totals:
            self._totals = totals
            scores, seating = Message("kept-scores", {"scores": _listed(totals)}), Seating(game.players)
            goes_on = seating.round(ended.turn.number + 1) == seating.round(ended.turn.number)
            events.append(Event("score", shortened(scores) if goes_on else scores, reason="scores"))
        for seat, score in sorted(game.reported - self._reported, key=lambda each: each[0]):
            events.append(menu.paper_total(PaperScore(game.players[seat], score)))
        self._reported = game.reported
        return events

    def _ending(self) -> list[Event]:
        game = self._record.game
        asked = any(wait.topic == "end" for wait in self._record.turns()[-1].waits)
        before, self._result = self._result, (game.winners(), _totals(game)) if game.finished else asked
        if before == self._result or (game.finished and isinstance(before, tuple) and not game.winners()):
            return []
        return [_result(game)] if game.finished else self.reminders() if asked else []

    def reminders(self) -> list[Event]:
        """Extras and jokers are worth nothing once the game has ended."""
        events: list[Event] = []
        for seat in self._record.kept:
            game = self._record.turns(seat)[-1].game
            sheet, player = game.sheets[seat], game.players[seat]
            counts = {"extras": sheet.extra.left, "jokers": sheet.joker.left}
            left = [Message(f"kept-{action}", {"count": count}) for action, count in counts.items() if count]
            if left:
                message = Message("kept-unspent", {"player": player, "left": left})
                events.append(Event("prompt", message, reason="unspent", player=player))
        return events


def merged(calls: list[Event], reports: list[Event]) -> list[Event]:
    """An entry is said straight after its pick, and the scores after whose turn it is."""
    after_pick = max((at + 1 for at, event in enumerate(calls) if event.kind == "pick"), default=len(calls))
    entries = [event for event in reports if event.kind == "move"]
    rest = [event for event in reports if event.kind != "move"]
    # An entry names its die, so the pick need not be said as well.
    entered = {tuple((event.line or "").split()[:3]) for event in entries}
    calls = [
        replace(call, message=shortened(call.message))
        if call.kind == "pick" and any((call.player, "pick", die.colour) in entered for die in call.dice)
        else call
        for call in calls
    ]
    return [*calls[:after_pick], *entries, *calls[after_pick:], *rest]


def _fits(game: Clever, seat: int) -> Message:
    """Where each die of the active seat's throw can be entered."""
    picks = [move for move in options_of(game, seat) if isinstance(move, Pick)]
    said: list[Message] = []
    lacking: dict[str, list[Message]] = {"joker": [], "nowhere": []}
    for die in menu.highest_first(game, game.turn.dice_at(HAND)):
        own = [pick for pick in picks if pick.die == die]
        if plain := [pick for pick in own if not pick.joker]:
            said.append(Message("kept-fits", {"colour": colour_name(die), "places": _places(game, plain)}))
        else:
            lacking["joker" if own else "nowhere"].append(colour_name(die))
    return sentences(*said, *(Message(f"kept-fits-{how}", {"colours": d}) for how, d in lacking.items() if d))


def _keys(game: Clever, seat: int) -> set[int]:
    """Those of the first step of each move that is open to the seat."""
    options = options_of(game, seat)
    picks = {JOKER_KEY if move.joker else COLOUR_KEYS[move.die] for move in options if isinstance(move, Pick)}
    others = {Reroll: REROLL_KEY, Pass: NO_KEY}
    return picks | {key for kind, key in others.items() if any(isinstance(move, kind) for move in options)}


def _places(game: Clever, picks: Sequence[Pick]) -> Argument:
    if picks[0].die == "white":
        return AnyOf(
            [Message("clever-in-area", {"area": colour_name(a)}) for a in {p.area: 0 for p in picks}]
        )
    if picks[0].die == "turquoise":
        rows = sorted({row for pick in picks if pick.where for row in pick.where.numbers})
        return Message("kept-any-row", {"rows": AnyOf(rows)})
    each = ({"place": menu.place(game, pick), "gains": gains(effects(game, pick))} for pick in picks)
    return AnyOf([Message("kept-place-gains", arguments) for arguments in each])


def _totals(game: Clever) -> tuple[tuple[str, int], ...]:
    return tuple((player, score.total) for player, score in game.scores().items())


def _listed(totals: Sequence[tuple[str, int]]) -> Series:
    return Series([Message("kept-score", {"player": player, "total": total}) for player, total in totals])


def _result(game: Clever) -> Event:
    if game.scores_due:
        due = sentences(Message("kept-ended"), Message("kept-paper-due"))
        return Event("status", due, reason="scores-due")
    winners = game.winners()
    scores = Message("kept-scores", {"scores": _listed(_totals(game))})
    if len(game.players) == 1:
        verdict = Message("kept-stars", {"stars": game.scores()[winners[0]].stars})
    else:
        verdict = Message("kept-winners", {"players": winners, "count": len(winners)})
    return Event("score", sentences(Message("kept-ended"), scores, verdict), reason="final")
