"""How well a series of simulated games was refereed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass
class GameFigures:
    games: int = 0
    equal: int = 0
    """Games that were recorded as they were played."""
    moves: int = 0
    questions: int = 0
    false_fouls: int = 0
    planted: Counter[str | None] = field(default_factory=Counter[str | None])
    called: Counter[str | None] = field(default_factory=Counter[str | None])
    """Planted fouls that were called with the right dice or cards."""
    resolved: Counter[str | None] = field(default_factory=Counter[str | None])

    def details(self) -> list[str]:
        """Further lines of the report, which only one game has."""
        return []

    def print_fair(self, game: str) -> None:
        print(f"{game}, {self.games} simulated games of {self.moves} moves")
        print(f"  recorded as played: {self.equal}")
        print(f"  false fouls: {self.false_fouls}")
        for line in self.details():
            print(f"  {line}")

    def print_fouls(self, game: str, reasons: Sequence[str]) -> None:
        print(f"{game}, {self.games} simulated games with planted fouls")
        print(f"  {'':24}planted  called  resolved")
        for reason in reasons:
            print(f"  {reason:24}{self.planted[reason]:7}{self.called[reason]:8}{self.resolved[reason]:10}")
        print(f"  {'all':24}{self.planted.total():7}{self.called.total():8}{self.resolved.total():10}")
        print(f"  false fouls: {self.false_fouls}; recorded as played: {self.equal}")
