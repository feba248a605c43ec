"""What one seat can expect of the cards that it has not seen, and of the turns to come."""

from collections import Counter
from collections.abc import Mapping
from math import exp

from ..cards import ACTION_POINTS, ACTIONS, FACES, NUMBERS, Past, points
from ..rules import Beverbende

Chances = Mapping[str, float]
"""By face."""

OFFER_CHANCE = 0.6
"""That a turn's card is on offer to one given place: the row's other cards compete for it."""
USUAL_LAPS = 5
"""How long a round is expected to last."""
FEWEST_TURNS = 2
"""Expected still to come while nobody has knocked."""

# Players keep low cards. A lean of x makes a hidden card e^x times less likely for each point that it counts.
KEPT_LEAN = 0.28
HANDED_LEAN = -0.3
"""For a card that the seat was given: one that it gave away itself unseen tells nothing."""
LEAN_A_LAP = 0.055
"""For an outer card that its owner has seen and left in place."""
KNOCKERS_LEAN = 0.15


class Expectations:
    """`game` is the seat's view."""

    def __init__(self, game: Beverbende, seat: int) -> None:
        self._game, self._seat = game, seat
        self.laps = game.turns / len(game.players)
        self.turns_left = (
            0 if game.knocker is not None else max(USUAL_LAPS - 1 - int(self.laps), FEWEST_TURNS)
        )
        """The seat's own, after this one."""

        self._rows = tuple(game.known_rows(game.players[seat]).values())
        known = [*game.deal.discards, *(face for row in self._rows for face in row if face)]
        unseen = Counter(game.deck) - Counter(known) - Counter(face for _, face in game.drawn)
        self.unseen = _shares(unseen or game.deck)
        refill = Counter(game.deal.discards[:-1] if game.deal.pile == 0 else ())
        self.draws = _shares(refill) if refill else self.unseen

        self.points: dict[str, float] = {face: points(face) for face in FACES}
        numbers = {face: chance for face, chance in self.unseen.items() if face in NUMBERS}
        if game.variant.action_cards == "replace" and numbers:
            self.points |= dict.fromkeys(ACTIONS, self.mean(_shares(numbers)))
        self._settled = [[float(count) for count in range(ACTION_POINTS + 1)]]

    def mean(self, chances: Chances) -> float:
        return sum(chance * self.points[face] for face, chance in chances.items())

    def chances(self, seat: int, slot: int) -> Chances:
        """What a card of any row may be."""
        if face := self._rows[seat][slot - 1]:
            return {face: 1.0}
        game = self._game
        past = game.deal.card(seat, slot).past
        own = seat == self._seat
        lean = KNOCKERS_LEAN if seat == game.knocker and not own else 0.0
        if past is Past.KEPT:
            lean += KEPT_LEAN
        elif past is Past.HANDED and own:
            lean += HANDED_LEAN
        elif past is Past.DEALT and not own and slot in (1, game.slots[-1]):
            lean += LEAN_A_LAP * min(self.laps, USUAL_LAPS)
        return _shares({face: chance * exp(-lean * points(face)) for face, chance in self.unseen.items()})

    def settled(self, count: float, turns: int) -> float:
        """What a card that counts this much will end as, given that many turns in which to replace it."""
        while len(self._settled) <= turns:
            last = len(self._settled) - 1
            offers = [(chance, self.settled(self.points[face], last)) for face, chance in self.unseen.items()]
            self._settled.append(
                [
                    worth
                    - OFFER_CHANCE
                    * sum(chance * (worth - offer) for chance, offer in offers if offer < worth)
                    for worth in self._settled[last]
                ]
            )
        below = min(int(count), ACTION_POINTS - 1)
        low, high = self._settled[turns][below : below + 2]
        return low + (high - low) * (count - below)

    def blind(self, chances: Chances, turns: int) -> float:
        """What a card will end as, for an owner who knows only its chances."""
        return self.settled(self.mean(chances), turns)

    def seen(self, chances: Chances, turns: int) -> float:
        """The same for an owner who sees it, and so keeps it only if it is low."""
        return sum(chance * self.settled(self.points[face], turns) for face, chance in chances.items())

    def row(self, seat: int, turns: int) -> float:
        return sum(self.blind(self.chances(seat, slot), turns) for slot in self._game.slots)


def _shares(amounts: Mapping[str, float]) -> dict[str, float]:
    total = sum(amounts.values())
    return {face: amount / total for face, amount in amounts.items()}
