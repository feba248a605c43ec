"""The moves so far, and the ways in which players and later sights change them."""

from collections.abc import Sequence
from dataclasses import replace

from ...game import Move
from ...refusal import IllegalMove
from .. import moves as m
from ..rules import Beverbende, Stage, TurnMove
from .handling import Handling, Landing
from .histories import SURE, Entries, Entry, Given, HistoryFinder, Step, last_turn, round_start
from .odds import Account

# A move can be asked about until this many more cards have been discarded.
ASKED_FOR = 2
# As a cost: after a foul that stands, play more likely goes on from the one who made it.
OTHER_PLAYER_NEXT = 0.5


class Record:
    """A game's moves with the other accounts of each, and what was told that is no move yet."""

    def __init__(self, opening: Beverbende) -> None:
        self.opening = opening
        self.entries: Entries = ()
        self._handling: Handling | None = None
        self.early_looks: list[Move] = []
        """Looks at cards that were told before the deal was seen."""
        self.kept_knock: str | None = None
        """Whose knock waits for the turn that is under way. Empty if they were not named."""
        self.knocker_to_ask: int | None = None
        """The likeliest seat, while nobody has said who knocked."""

    @property
    def game(self) -> Beverbende:
        return self.entries[-1].game if self.entries else self.opening

    @property
    def moves(self) -> list[Move]:
        return [move for entry in self.entries for move in entry.moves]

    @property
    def round(self) -> Entries:
        return self.entries[round_start(self.entries) :]

    @property
    def doubtful(self) -> list[Entry]:
        """The latest turns that another move fits as well."""
        turns = [entry for entry in self.round if entry.landing and entry.moves]
        return [entry for entry in turns[-ASKED_FOR:] if entry.doubtful]

    def history_finder(self) -> HistoryFinder:
        return HistoryFinder(self.opening, self._handling)

    def follow(self, handling: Handling) -> None:
        """What was read from the rows as they lay before is settled now, but for the open questions."""
        self._handling, doubtful = handling, self.doubtful

        def settled(entry: Entry) -> Entry:
            if entry in doubtful and isinstance(entry.step, Given):
                return entry
            return Entry(Given.of(*entry.moves), Account(entry.moves), entry.before, entry.game)

        self.entries = tuple(settled(entry) for entry in self.entries if entry.moves)

    def play(self, move: Move, landing: Landing | None = None) -> None:
        self.game.play(move)
        self.add(Given.of(move, landing=landing))

    def add(self, step: Step) -> None:
        self._rewrite(len(self.entries), [step])

    def knock(self, player: str) -> None:
        """It goes straight after that player's last turn, however late it is told."""
        knock, seat = m.Knock(player), self.game.players.index(player)
        if self.game.stage is not Stage.PLAY or self.game.knocker is not None:
            self.game.play(knock)
        # Whoever knocks with a draw still due has left their `trek2x` unused.
        if self.game.to_move == seat and self.game.draws_due and not self.fit(knock):
            return
        start = round_start(self.entries)
        after = [index + 1 for index, entry in enumerate(self.entries) if entry.game.just_played == seat]
        if after and after[-1] > start:
            self.entries[after[-1] - 1].game.play(knock)
            self._rewrite(after[-1], [Given.of(knock), *self._steps(after[-1])])
            return
        if self.fit(knock):
            self.game.play(knock)

    def fit(self, move: Move) -> str | None:
        """Adds a move that is certain, reading an earlier turn otherwise if need be. Gives why it cannot."""
        revised = self.history_finder().extended(self.entries, [Given.of(move)])
        self.entries = self.entries if revised[-1].account.foul else revised
        return revised[-1].account.foul

    def change_knocker(self, player: str) -> None:
        """Scores the rows that were read again, with another player as the one who knocked."""
        rows = [
            move for entry in self.round for move in entry.moves if isinstance(move, m.Reveal | m.Replace)
        ]
        gone = m.Knock | m.Reveal | m.Replace
        kept = [entry.step for entry in self.round if not any(isinstance(move, gone) for move in entry.moves)]
        self._rewrite(round_start(self.entries), kept)
        for move in (m.TakeTable(player, self.game.deal.top, player), *rows):
            self.play(move)

    def settle(self, move: Move) -> bool:
        """Takes a told move as the answer about a doubtful turn, if it can be one."""
        fitting = (
            entry
            for entry in reversed(self.doubtful)
            if entry.landing and entry.landing.face == discard_of(move) and is_legal(entry.before, move)
        )
        entry = next(fitting, None)
        if entry:
            seen = (each for each in (entry.account, *entry.rivals) if each.moves == (move,))
            self._replace(entry, Given((next(seen, Account((move,))),), entry.landing))
        return entry is not None

    def settle_as_no_move(self) -> bool:
        entry = next(
            (each for each in reversed(self.doubtful) if any(not r.moves for r in each.rivals)), None
        )
        if entry:
            self._replace(entry, Given.of(landing=entry.landing))
        return entry is not None

    def amend(self, move: Move) -> bool:
        """Puts a move in the place of the last one of its kind, if it is legal there."""

        def is_kin(old: Move) -> bool:
            if isinstance(move, m.Reveal):
                return isinstance(old, m.Reveal) and old.player == move.player
            if isinstance(move, m.Replace):
                return isinstance(old, m.Replace) and (old.player, old.slot) == (move.player, move.slot)
            return isinstance(old, TurnMove | m.Start | m.TakeTable)

        entry = next((each for each in reversed(self.round) if each.moves and is_kin(each.moves[-1])), None)
        if entry is None or len(entry.moves) > 1 or not is_legal(entry.before, move):
            return False
        self._replace(entry, Given.of(move, landing=entry.landing))
        return True

    def correct_top(self, face: str) -> None:
        """The last discard was misread."""
        laid = (each for each in reversed(self.round) if each.moves and discard_of(each.moves[-1]))
        entry = next(laid, None)
        if entry is None or self.game.stage is Stage.DEAL:
            raise IllegalMove("deal-due")
        if isinstance(entry.step, Landing):
            self._replace(entry, replace(entry.step, face=face))
        else:
            moves = (*entry.moves[:-1], _discarding(entry.moves[-1], face))
            self._replace(entry, Given.of(*moves, landing=entry.landing))

    def weigh_last_turn_again(self) -> None:
        """More has been seen since, such as an action played late. What was said stands, if it fits."""
        entry = last_turn(self.entries)
        if entry is None or not isinstance(entry.step, Landing):
            return
        index = self.entries.index(entry)
        again = self.history_finder().extended(self.entries[:index], self._steps(index))
        said = (rival for rival in again[index].rivals if rival.moves == entry.moves)
        # An action after an exchange would be a foul, and nobody is accused on the weaker account.
        accuses = isinstance(entry.moves[0], m.Take | m.Keep) and any(
            isinstance(move, m.Spiek | m.Ruil) for move in again[index].moves
        )
        stands = not accuses and any(rival.cost - again[index].account.cost < SURE for rival in said)
        if not stands and not any(each.account.foul for each in again[index:]):
            self.entries = again

    def _steps(self, start: int) -> list[Step]:
        return [entry.step for entry in self.entries[start:]]

    def _replace(self, entry: Entry, step: Step) -> None:
        index = self.entries.index(entry)
        self._rewrite(index, [step, *self._steps(index + 1)])

    def _rewrite(self, start: int, steps: Sequence[Step]) -> None:
        """A landing that no longer fits is taken as it lay, and such a told move is dropped."""
        history_finder, entries = self.history_finder(), self.entries[:start]
        for step in steps:
            longer = history_finder.extended(entries, [step])
            last = longer[-1]
            if last.account.foul and last.landing:
                longer = history_finder.extended(entries, [way_on(last.before, last.landing.face, last)])
            entries = entries if longer[-1].account.foul else longer
        self.entries = entries


def way_on(game: Beverbende, top: str, foul: Entry | None = None) -> Given:
    """The table is taken as it lies. The next move will show whose turn it is."""
    landing = foul.landing if foul else None
    knocker = None if game.knocker is None else game.players[game.knocker]
    if knocker and game.stage is not Stage.PLAY:
        return Given.of(m.TakeTable(knocker, top, knocker), landing=landing)
    first = game.to_move or 0
    accounts = [
        Account((m.TakeTable(player, top, knocker),), OTHER_PLAYER_NEXT)
        for player in game.players[first:] + game.players[:first]
    ]
    for move in foul.account.moves[-1:] if foul else ():
        if isinstance(move, TurnMove):
            accounts.insert(0, Account((m.TakeTable(move.player, game.deal.top, knocker), move)))
    return Given(tuple(accounts), landing)


def discard_of(move: Move) -> str | None:
    """The face that a move leaves on the discard pile."""
    match move:
        case m.Take() | m.Keep():
            return move.out
        case m.Start() | m.Discard():
            return move.face
        case m.TakeTable():
            return move.top
        case m.Spiek() | m.Ruil() | m.Trek2x():
            return type(move).__name__.lower()
        case _:
            return None


def is_legal(game: Beverbende, move: Move) -> bool:
    try:
        game.play(move)
    except IllegalMove:
        return False
    return True


def _discarding(move: Move, face: str) -> Move:
    match move:
        case m.Take() | m.Keep():
            return replace(move, out=face)
        case m.TakeTable():
            return replace(move, top=face)
        case m.PlayerMove():
            return move if discard_of(move) == face else m.Discard(move.player, face)
        case _:
            return m.Start(face)
