"""The likeliest record of what was seen and told.

Each step gets the account that fits best. When a later step then fits badly, one earlier choice is changed if
that explains the whole round better, so a foul is called only if no likely history is legal.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...game import Move
from ...refereeing.evidence import BEYOND_DOUBT, FOUL, HOPELESS
from ...refusal import IllegalMove
from .. import moves as m
from ..rules import Beverbende
from .handling import Handling, Landing
from .odds import Account, TurnSigns
from .sign_rates import SignRates

# A foul must explain the signs this much better than any legal account.
PLAIN_FOUL = FOUL + BEYOND_DOUBT
# A rival that costs less than this more is asked about.
SURE = 2.4
# A step that fits this much worse than it could, were it anyone's turn, makes earlier choices suspect.
SUSPECT = 1.0
# A move that was seen costs at most this. A dearer one makes them suspect too.
WELL_SEEN = -2.0
# A step that nothing explains. It is finite, so that histories which hold one can still be compared.
UNEXPLAINED = 100.0
# A turn that was missed or imagined makes the next one look like a foul. So in this many of the last steps
# that is always tried, and the foul must then win by this much more.
RECENT, BENEFIT_OF_THE_DOUBT = 4, 2.0
# What has been announced is not taken back for less than this.
AS_SAID = 1.0
# Of each step's rivals, which bounds the time that a long round takes.
MOST_TRIED = 8

_FOULS = {"not-your-turn": "row-out-of-turn", "card-known": "card-moved", "reveal-due": "turn-after-end"}


@dataclass(frozen=True, eq=False)
class Given:
    """What a player told, or a face showed. Several accounts stand for an unknown turn."""

    accounts: tuple[Account, ...]
    landing: Landing | None = None
    """The one that it explains."""
    clears: float | None = None
    """Whatever hands did until this time is no part of a later move."""
    open_to_doubt: bool = False
    """It was read from the table, and the players may still say which account is right."""

    @classmethod
    def of(cls, *moves: Move, landing: Landing | None = None, clears: float | None = None) -> "Given":
        return cls((Account(moves),), landing, clears)


Step = Landing | Given


@dataclass(frozen=True, eq=False)
class Entry:
    step: Step
    account: Account
    before: Beverbende
    game: Beverbende
    """With a foul, the same as `before`."""
    rivals: tuple[Account, ...] = ()
    """The other legal accounts, likeliest first."""
    regret: float = 0

    @property
    def landing(self) -> Landing | None:
        return self.step if isinstance(self.step, Landing) else self.step.landing

    @property
    def moves(self) -> tuple[Move, ...]:
        return () if self.account.foul else self.account.moves

    @property
    def done_at(self) -> float:
        """When the hand was done with this turn. An action is played, or a gap filled, after the landing."""
        assert self.landing
        return max([self.landing.t, *(touch.moments[-1] for touch in self.account.touches)])

    @property
    def baseless(self) -> bool:
        """A card has landed, and nothing shows where it came from."""
        return isinstance(self.step, Landing) and bool(self.moves) and self.account.cost > WELL_SEEN

    @property
    def doubtful(self) -> bool:
        close = bool(self.rivals) and self.rivals[0].cost - self.account.cost < SURE
        return close and (isinstance(self.step, Landing) or self.step.open_to_doubt)


Entries = tuple[Entry, ...]


class HistoryFinder:
    """Good for one state of `handling`, since it remembers what it has weighed."""

    def __init__(self, opening: Beverbende, handling: Handling | None) -> None:
        self._opening, self._handling = opening, handling
        self._weighed: dict[object, list[Account]] = {}

    def game(self, entries: Entries) -> Beverbende:
        return entries[-1].game if entries else self._opening

    def extended(self, entries: Entries, steps: Sequence[Step]) -> Entries:
        for step in steps:
            entries = (*entries, self._entry(entries, step))
            if entries[-1].regret > SUSPECT or entries[-1].baseless:
                entries = self._revised(entries)
        return entries

    def starter_is_clear(self, entries: Entries) -> bool:
        """A drawn and discarded card does not show whose it was, so the first turn may wait for more."""
        first = next(
            (
                index
                for index in range(round_start(entries), len(entries))
                if entries[index].before.to_move is None and entries[index].game.to_move is not None
            ),
            None,
        )
        if first is None or isinstance(entries[first].step, Given):
            return True
        entry = entries[first]
        others = {rival.player: rival for rival in reversed(entry.rivals) if rival.moves}
        others.pop(entry.account.player, None)
        costs = (_cost(self._with(entries, first, rival)[first:]) for rival in others.values())
        return all(cost - _cost(entries[first:]) >= SURE for cost in costs)

    def _revised(self, entries: Entries) -> Entries:
        start, last = round_start(entries), entries[-1]

        def is_worth_trying(index: int, rank: int, rival: Account) -> bool:
            account = entries[index].account
            if bool(account.moves) != bool(rival.moves) and len(entries) - index <= RECENT:
                return rank < MOST_TRIED or not rival.moves
            return rank < MOST_TRIED and rival.cost - account.cost < min(last.regret, PLAIN_FOUL)

        tried = [
            self._with(entries, index, rival)
            for index in range(start, len(entries) - 1)
            for rank, rival in enumerate(entries[index].rivals)
            if is_worth_trying(index, rank, rival)
        ]
        tried = [each for each in tried if not any(entry.account.foul for entry in each[start:-1])]
        if not tried:
            return entries
        # Weighed afresh like its rivals, since the table's rates have been learned meanwhile.
        again = self._with(entries, start, entries[start].account)
        return min(
            [again, *tried],
            key=lambda each: _cost(each[start:]) + _accusation(each[-1]) - AS_SAID * (each is again),
        )

    def _with(self, entries: Entries, index: int, account: Account) -> Entries:
        """The other choices stay for as long as the game is the same."""
        changed = (*entries[:index], self._entry(entries[:index], entries[index].step, account.moves))
        for entry in entries[index + 1 :]:
            same = entry.before == changed[-1].game and not entry.account.foul
            changed = (*changed, self._entry(changed, entry.step, entry.account.moves if same else None))
        return changed

    def _entry(self, entries: Entries, step: Step, chosen: tuple[Move, ...] | None = None) -> Entry:
        game = self.game(entries)
        accounts = step.accounts if isinstance(step, Given) else self._accounts(entries, step)
        legal: list[tuple[Account, Beverbende]] = []
        fouls: list[Account] = []
        for account in accounts:
            # That nothing was played stays a rival, since the next landing may well bear it out.
            if legal and account.moves and account.cost > legal[0][0].cost + HOPELESS:
                continue
            after = account.foul or _played(game, account)
            if isinstance(after, Beverbende):
                legal.append((account, after))
            elif isinstance(step, Given):
                fouls.append(replace(account, foul=after, cost=UNEXPLAINED))
            elif _could_be_foul(account, after):
                fouls.append(replace(account, foul=_FOULS.get(after, after), cost=account.cost + PLAIN_FOUL))
        options = [*legal[:1], *((foul, game) for foul in fouls[:1])]
        options = [each for each in legal if each[0].moves == chosen] or options
        lost = replace(accounts[0], foul="lost", cost=UNEXPLAINED), game
        account, after = min(options, key=lambda each: each[0].cost, default=lost)
        rivals = tuple(rival for rival, _ in legal if rival is not account)
        return Entry(step, account, game, after, rivals, account.cost - accounts[0].cost)

    def _accounts(self, entries: Entries, landing: Landing) -> list[Account]:
        assert self._handling, "only a table that is followed has landings"
        game, since, uncovered = self.game(entries), last_move_at(entries), is_uncovered(entries)
        key = landing, since, uncovered, game.deal.discards[-2:], game.draws_due
        if key not in self._weighed:
            turn = TurnSigns(self._handling, self._rates, landing, since)
            self._weighed[key] = turn.accounts(game, uncovered)
        return self._weighed[key]

    @cached_property
    def _rates(self) -> SignRates:
        return SignRates(self._handling.touches if self._handling else [])


def round_start(entries: Entries) -> int:
    """The index of the deal, or of the last time that the table was taken as it lay."""
    dealt = (
        index
        for index in reversed(range(len(entries)))
        if any(isinstance(move, m.Start | m.TakeTable) for move in entries[index].moves)
    )
    return next(dealt, 0)


def player_due(game: Beverbende) -> str | None:
    """The player whose turn it is. None while anyone may start."""
    return None if game.to_move is None else game.players[game.to_move]


def last_turn(entries: Entries) -> Entry | None:
    """The last of this round in which a card was seen to land."""
    played = (entry for entry in reversed(entries[round_start(entries) :]) if entry.landing and entry.moves)
    return next(played, None)


def last_move_at(entries: Entries) -> float:
    for entry in reversed(entries):
        if isinstance(entry.step, Given) and entry.step.clears is not None:
            return entry.step.clears
        if entry.landing and entry.moves:
            return entry.done_at
    return -1


def is_uncovered(entries: Entries) -> bool:
    """The top discard has been picked up: the pile last showed another face, and no move went with that."""
    for entry in reversed(entries):
        if any(not move.private and not isinstance(move, m.Knock) for move in entry.moves):
            return False
        if isinstance(entry.step, Given) and entry.step.clears is not None:
            return False
        if entry.landing:
            landing, discards = entry.landing, entry.game.deal.discards
            twins = discards[-2:-1] == discards[-1:] and landing.lay_so_before and not landing.in_line
            return landing.face != discards[-1] or twins
    return False


def _played(game: Beverbende, account: Account) -> Beverbende | str:
    """The game afterwards, or why the rules refuse it."""
    try:
        for move in account.moves:
            game = game.play(move)
    except IllegalMove as refusal:
        return refusal.reason
    return game


def _could_be_foul(account: Account, reason: str) -> bool:
    """Nothing shows who drew a card and discarded it, and a card that is lifted may be at a phone."""
    if reason != "not-your-turn":
        return True
    if any(isinstance(move, m.Spiek) for move in account.moves):
        return False
    return bool(account.touches) and all(
        (touch.moved or len(touch.stops) > 1) and touch.ended is not None for touch in account.touches
    )


def _accusation(entry: Entry) -> float:
    return BENEFIT_OF_THE_DOUBT * (entry.account.foul in ("row-out-of-turn", "turn-after-end"))


def _cost(entries: Entries) -> float:
    return sum(entry.account.cost for entry in entries)
