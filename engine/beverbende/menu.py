"""Beverbende's moves as numbered choices, and the sentence for a move made.

It is a memory game, so no label names a card that lies in a row.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from ..brevity import explained, one_of_the_numbers, shortened
from ..game import Move
from ..menus import Route, Step, phrase, sentences, tree, whose
from ..message import Message, Series, face_name
from ..questions import Answer, Blank, FixedKeys, Question
from . import moves as m
from . import offers
from .cards import FACES, NUMBERS, row_totals
from .fixed_keys import MOVE_KEYS, seat_key, why_not_move, why_not_place
from .rules import Beverbende, Stage, TurnMove

_ACTION_OF: dict[type[Move], str] = {m.Spiek: "spiek", m.Ruil: "ruil", m.Trek2x: "trek2x"}


def questions(game: Beverbende) -> list[Question]:
    """All that can be played now. The topics are `deal`, `turn`, `reveal`, `replace` and `knock`."""
    if game.totals:
        return score_questions(game)[:1]
    options = game.options()
    if game.stage is Stage.REVEAL:
        # Players enter a row as it lies, so a place that is known is asked as well.
        unseen = (None,) * len(game.slots)
        options = [replace(move, faces=unseen) for move in options if isinstance(move, m.Reveal)]
    if game.stage is Stage.DEAL:
        return [question(game, options, "deal", None)] if options else []
    if game.stage is not Stage.PLAY:
        own = ((player, _of(player, options)) for player in game.players)
        return [question(game, moves, game.stage.value, player) for player, moves in own if moves]
    turns = [move for move in options if isinstance(move, TurnMove)]
    mover = None if game.to_move is None else game.players[game.to_move]
    knocks = [question(game, [move], "knock", move.player) for move in options if isinstance(move, m.Knock)]
    return [question(game, turns, "turn", mover), *(replace(knock, pressing=False) for knock in knocks)]


def score_questions(game: Beverbende) -> list[Question]:
    """The next total that is missing, and the offer to add up that row. Anyone may answer."""
    if game.finished:
        return []
    player = game.without_total[0]
    how_many = Blank(Message("scores-how-many"), row_totals(len(game.slots)))
    total = Answer(phrase(player), str(m.PaperRound(player, None)), (how_many,))
    faces = NUMBERS if game.variant.action_cards == "replace" else FACES
    cards = tuple(Blank(phrase(player, _slot(slot)), faces) for slot in game.slots)
    row = Answer(Message("scores-answer-row"), str(m.Reveal(player, (None,) * len(cards))), cards)
    return [
        Question("total", Message("menu-for", {"player": player}), (total,)),
        Question("row", Message("scores-ask-row", {"player": player}), (row,), pressing=False),
    ]


def question(game: Beverbende, moves: Iterable[Move], topic: str, player: str | None) -> Question:
    """A tree over some of the moves open in `game`. Without a player, it first asks whose move it is."""
    return tree((route(game, move, ask_who=player is None) for move in moves), topic, player)


def route(game: Beverbende, move: Move, ask_who: bool = False) -> Route:
    """Each face not yet seen is a blank."""
    steps = tuple(_steps(game, move))
    if ask_who and isinstance(move, m.PlayerMove):
        steps = (
            Step(Message("beverbende-ask-who"), phrase(move.player), seat_key(game, move.player)),
            *steps,
        )
    return Route(steps, str(move), _blanks(game, move))


def first_step(game: Beverbende, player: str, verb: str, label: Message) -> Step:
    """What a player does with their turn. `verb` is one of `MOVE_KEYS`."""
    keys = FixedKeys(partial(why_not_move, game, player), partial(offers.moves, game))
    return Step(shortened(Message("beverbende-ask-turn")), label, MOVE_KEYS[verb], keys)


def uses_of(face: str, player: str, moves: Iterable[Move]) -> list[Move]:
    """The moves that are open to a player who has drawn this card."""
    own = _of(player, moves)
    return [
        move for move in own if isinstance(move, m.Keep | m.Discard) or _ACTION_OF.get(type(move)) == face
    ]


def told(game: Beverbende, move: Move) -> Message:
    """`game` is the state before the move. The sentence for a `sees` line is private, as the line is."""
    match move:
        case m.Start():
            return _told("start", round=len(game.results) + 1, face=_name(move.face))
        case m.Take():
            top = face_name(game.deal.top)
            return _told("take", player=move.player, top=top, slot=move.slot, out=_name(move.out))
        case m.Keep():
            return _told("keep", player=move.player, slot=move.slot, out=_name(move.out))
        case m.Discard():
            return _told("discard", player=move.player, face=_name(move.face))
        case m.Spiek():
            return _told("spiek", player=move.player, slot=move.slot)
        case m.Ruil():
            return _told("ruil", player=move.player, slot=move.slot, other=move.other, theirs=move.other_slot)
        case m.Trek2x():
            return _told("trek2x", player=move.player)
        case m.Knock():
            return sentences(_told("knock", player=move.player), explained("knock", _told("last-turns")))
        case m.Reveal():
            return _told("reveal", player=move.player, faces=phrase(Series([*map(_name, move.faces)])))
        case m.Replace():
            return _told("replace", player=move.player, slot=move.slot, face=_name(move.face))
        case m.PaperRound():
            total = Message("menu-points", {"count": move.points or 0})
            if not move.faces:
                return _told("total", player=move.player, points=total)
            return _told("row", player=move.player, faces=phrase(*map(_name, move.faces)), points=total)
        case m.Sees(slot=int(slot)):
            return sentences(whose(move.player), _told("sees", slot=slot, face=face_name(move.face)))
        case m.Sees():
            return sentences(whose(move.player), _told("sees-drawn", face=face_name(move.face)))
        case _:
            return Message("menu-told-line", {"line": str(move)})


def _told(what: str, **arguments: Message | str | int) -> Message:
    return Message(f"beverbende-told-{what}", arguments)


def _name(face: str | None) -> Message | str:
    return face_name(face) if face else Message("beverbende-some-card")


def _of(player: str, moves: Iterable[Move]) -> list[Move]:
    return [move for move in moves if isinstance(move, m.PlayerMove) and move.player == player]


def _slot(slot: int) -> Message:
    return Message("beverbende-slot", {"slot": slot})


def _steps(game: Beverbende, move: Move) -> Iterator[Step]:
    def place(asked: str, slot: int, **arguments: str) -> Step:
        keys = FixedKeys(partial(why_not_place, game), one_of_the_numbers)
        return Step(Message(f"beverbende-ask-{asked}", arguments), _slot(slot), slot, keys, names_number=True)

    verb = type(move).__name__.lower()
    if isinstance(move, TurnMove):
        label = Message(
            f"beverbende-answer-{verb}", {"face": face_name(game.deal.top)} if verb == "take" else {}
        )
        yield first_step(game, move.player, verb, label)
    match move:
        case m.Take() | m.Keep():
            yield place("out", move.slot)
        case m.Spiek():
            yield place("own", move.slot)
        case m.Ruil():
            yield place("own", move.slot)
            other = Message("beverbende-with", {"player": move.other})
            yield Step(Message("beverbende-ask-other"), other, seat_key(game, move.other))
            yield place("theirs", move.other_slot, player=move.other)
        case m.Replace():
            yield place("replace", move.slot)
        case m.Start() | m.Knock() | m.Reveal():
            keys = FixedKeys(offered=offers.knock) if verb == "knock" else None
            asked, label = (Message(f"beverbende-{part}-{verb}") for part in ("ask", "answer"))
            yield Step(asked, label, MOVE_KEYS.get(verb), keys)
        case m.Discard() | m.Trek2x():
            pass
        case _:
            yield Step(Message("beverbende-ask-turn"), phrase(str(move)))


def _blanks(game: Beverbende, move: Move) -> tuple[Blank, ...]:
    if isinstance(move, m.Reveal):
        unseen = (slot for slot, face in enumerate(move.faces, 1) if face is None)
        return tuple(_place_blank(game, move.player, slot) for slot in unseen)
    if not m.lacks_a_face(move):
        return ()
    if isinstance(move, m.Replace):
        return (Blank(Message("beverbende-new-card", {"slot": move.slot}), FACES),)
    return (Blank(Message("beverbende-top"), FACES),)


def _place_blank(game: Beverbende, player: str, slot: int) -> Blank:
    """One card of a row that is turned up. The first follows a question that has said whose row it is."""
    seat = game.players.index(player)
    refusals = {face: why.message for face in FACES if (why := game.why_not_face(seat, slot, face))}
    return Blank(phrase(player if slot > 1 else None, _slot(slot)), FACES, refusals)
