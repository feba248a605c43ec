"""The questions and answers by which players hear and correct a paper sheet that was read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ...menus import phrase, sentences
from ...message import Message, colour_name
from ...paper import BLANK, CHECK_TOPIC, CROSS, HIGHEST_NUMBER, Cell, CellReading, Mark, PaperKit, ShownCell
from ...questions import Answer, Blank, Question
from ..areas import AREAS
from ..moves import PaperScore
from ..notation import PAPER_FOXES
from . import layout, report
from .marked_sheet import SCORED_CELLS, MarkedSheet
from .report import said
from .sheet_json import sheet_as_json

_CELLS = {(cell.area, str(cell.row), str(cell.place)): cell for cell in SCORED_CELLS}
_NUMBER = Blank(said("which-number"), range(HIGHEST_NUMBER + 1))
"""0 stands for an empty cell, since no die gives it."""


@dataclass(frozen=True)
class CleverCheck:
    """See `SheetCheck`."""

    marked: MarkedSheet

    @classmethod
    def of(cls, readings: Mapping[Cell, CellReading], rules: Mapping[str, str]) -> "CleverCheck":
        return cls(MarkedSheet.read(readings, rules.get("blue-seven", "always")))

    @property
    def cells(self) -> list[ShownCell]:
        marked, slips = self.marked, {slip.cell for slip in self.marked.slips}
        return [
            ShownCell(
                cell,
                report.cell_named(cell),
                layout.printed_in(cell),
                marked.marks.get(cell),
                cell in marked.doubtful,
                cell in slips,
                marked.fitting(cell) if cell.takes_number else (),
            )
            for cell in SCORED_CELLS
        ]

    @property
    def summary(self) -> Message:
        marked = self.marked
        return sentences(report.score_told(marked), *(report.slip_told(marked, s) for s in marked.slips))

    @property
    def report(self) -> Message:
        marked = self.marked
        return sentences(
            self.summary,
            *(report.doubt_told(marked, cell) for cell in marked.doubts),
            *map(report.fox_asked, marked.open_foxes),
            *(report.area_told(marked, area) for area in AREAS),
        )

    @property
    def doubt(self) -> Question | None:
        """Cells come first, since they can settle a fox."""
        marked = self.marked
        if marked.doubts:
            return self._cell_in_doubt(marked.doubts[0])
        if marked.open_foxes:
            fox = marked.open_foxes[0]
            answers = tuple(Answer(said(word), f"fox {fox} {word}") for word in ("yes", "no"))
            return Question(CHECK_TOPIC, report.fox_asked(fox), answers)
        return None

    @property
    def choices(self) -> list[Answer]:
        areas = (Answer(colour_name(area), f"hear {area}") for area in AREAS)
        parts = (*areas, Answer(said("the-score"), "hear score"))
        return [
            Answer(said("hear"), then=Question(CHECK_TOPIC, said("hear-what"), parts)),
            Answer(said("correct"), then=Question(CHECK_TOPIC, said("correct-what"), _corrections())),
        ]

    def obey(self, line: str) -> tuple["CleverCheck", Message | None]:
        marked = self.marked
        match line.split():
            case ["hear", part]:
                return self, self.summary if part == "score" else report.area_told(marked, part)
            case ["keep", area, row, place]:
                cell = _CELLS[area, row, place]
                return CleverCheck(marked.corrected(cell, marked.marks.get(cell))), None
            case ["keep-all"]:
                return CleverCheck(replace(marked, doubtful=frozenset())), None
            case ["flip", area, row, place]:
                cell = _CELLS[area, row, place]
                return self.corrected(cell, BLANK if cell in marked.marks else CROSS)
            case ["write", area, row, place, number]:
                return self.corrected(_CELLS[area, row, place], int(number) or BLANK)
            case ["fox", fox, answer]:
                return _with_total(replace(marked, fox_answers={**marked.fox_answers, fox: answer == "yes"}))
            case ["foxes", count]:
                return _with_total(replace(marked, told_foxes=int(count)))
            case _:
                raise ValueError(f"no answer ends in {line!r}")

    def corrected(self, cell: Cell, mark: Mark) -> tuple["CleverCheck", Message]:
        marked = self.marked.corrected(cell, mark)
        now = said("corrected", cell=report.cell_named(cell), mark=report.mark_named(marked, cell))
        new_slips = (report.slip_told(marked, slip) for slip in marked.slips if slip not in self.marked.slips)
        check, total = _with_total(marked)
        return check, sentences(now, *new_slips, total)

    def score_line(self, player: str) -> str:
        return str(PaperScore(player, self.marked.sheet.score))

    def as_json(self, worded: Callable[[Message], str]) -> dict[str, object]:
        return sheet_as_json(self.marked, worded)

    def _cell_in_doubt(self, cell: Cell) -> Question:
        where = f"{cell.area} {cell.row} {cell.place}"
        other = (
            Answer(said("other-number"), f"write {where} ?", (_NUMBER,))
            if cell.takes_number
            else Answer(said("is-blank" if cell in self.marked.marks else "is-crossed"), f"flip {where}")
        )
        count = len(self.marked.doubts)
        rest = [Answer(said("keep-all", count=count), "keep-all")] if count > 1 else []
        answers = (Answer(said("is-right"), f"keep {where}"), other, *rest)
        return Question(CHECK_TOPIC, report.doubt_told(self.marked, cell), answers)


def _with_total(marked: MarkedSheet) -> tuple[CleverCheck, Message]:
    return CleverCheck(marked), said("total", total=marked.sheet.score.total)


def _corrections() -> tuple[Answer, ...]:
    def counting(what: str, count: int) -> Blank:
        return Blank(said(f"which-{what}"), range(1, count + 1))

    grids = [
        Answer(
            colour_name(area), f"flip {area} ? ?", (counting("row", len(rows)), counting("die", len(rows[0])))
        )
        for area, rows in (("yellow", layout.YELLOW), ("turquoise", layout.TURQUOISE))
    ]
    sides = [
        Answer(
            phrase(colour_name("blue"), said(side)),
            f"write blue {row[0].row} ? ?",
            (counting("from-middle", len(row)), _NUMBER),
        )
        for side, row in layout.BLUE.items()
    ]
    return (
        *grids,
        *sides,
        Answer(colour_name("brown"), "flip brown 1 ?", (counting("from-left", len(layout.BROWN)),)),
        Answer(colour_name("pink"), "write pink 1 ? ?", (counting("from-left", len(layout.PINK)), _NUMBER)),
        Answer(said("foxes"), "foxes ?", (Blank(said("which-foxes"), PAPER_FOXES),)),
    )


PAPER = PaperKit(layout.LAYOUT, CleverCheck.of, said("game-title"))
