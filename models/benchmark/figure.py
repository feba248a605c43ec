"""One line of the benchmark's report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float | None
    """None if it could not be measured; the detail then says why."""
    unit: str
    most: float | None = None
    """The target, if there is one."""
    detail: str = ""

    @property
    def met(self) -> bool | None:
        return None if self.value is None or self.most is None else self.value <= self.most

    def __str__(self) -> str:
        value = "skipped" if self.value is None else f"{_rounded(self.value)} {self.unit}"
        target = "" if self.met is None else f"{'within' if self.met else 'OVER'} {_rounded(self.most or 0)}"
        return f"{self.name:44}{value:>14}  {target:14}{self.detail}".rstrip()


def _rounded(number: float) -> str:
    return f"{number:.0f}" if number >= 100 else f"{number:.3g}"
