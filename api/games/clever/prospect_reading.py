"""What a kept sheet of Clever can still earn, read out."""

from collections import defaultdict
from collections.abc import Sequence

from ....engine.clever.areas import AREAS, BROWN_CELLS
from ....engine.clever.effects import reward_name
from ....engine.clever.prospects import Prospect, next_points, prospects
from ....engine.clever.sheet import TRACK_SLOTS, Sheet
from ....engine.menus import sentences
from ....engine.message import AnyOf, Argument, Message, Series, colour_name


def ahead_in_area(sheet: Sheet, area: str, blue_seven: str) -> Message:
    """The nearest things first, since any key cuts a reading short."""
    ahead = prospects(sheet, area, blue_seven)
    near, far = ([each for each in ahead if _is_near(each) is wanted] for wanted in (True, False))
    return sentences(
        _next_points(sheet, area, blue_seven),
        _listed("near", [_prospect(each, sheet, blue_seven) for each in near]),
        _listed("far", [_prospect(each, sheet, blue_seven) for each in far]),
    )


def one_move_away(sheet: Sheet, blue_seven: str) -> Message:
    near = [each for area in AREAS for each in prospects(sheet, area, blue_seven) if _is_near(each)]
    return _listed("near", [_with_area(each, sheet, blue_seven) for each in near]) or _said("none-near")


def foxes_further_on(sheet: Sheet, blue_seven: str) -> Message | None:
    ahead = (each for area in AREAS for each in prospects(sheet, area, blue_seven))
    foxes = [
        _with_area(each, sheet, blue_seven) for each in ahead if each.reward == "fox" and not _is_near(each)
    ]
    rerolls = TRACK_SLOTS - sheet.reroll.earned
    return _listed("far", [*foxes, *([_said("reroll-fox", count=rerolls)] if rerolls > 0 else [])])


def weakest_area(sheet: Sheet) -> Message | None:
    """Each fox is worth as much as it. None while all five are level."""
    points = min(sheet.score.areas)
    weakest = [colour_name(area) for area in AREAS if sheet.area(area).points == points]
    return _said("weakest", areas=weakest, points=points) if len(weakest) < len(AREAS) else None


def _is_near(prospect: Prospect) -> bool:
    return len(prospect.missing) == 1


def _next_points(sheet: Sheet, area: str, blue_seven: str) -> Message | None:
    """Pink scores what is written, which its own reading says."""
    gains = next_points(sheet, area, blue_seven)
    if area == "pink" or not gains:
        return None
    if len(set(gains.values())) == 1:
        return _said("next", gains=_points(max(gains.values())))
    places = defaultdict[int, list[Argument]](list)
    for (number, where), points in gains.items():
        place = (
            Message(f"clever-place-{where.word}", {"number": number}) if area == "blue" else where.numbers[0]
        )
        places[points] += [place] * (place not in places[points])
    key = "next-blue" if area == "blue" else "next-rows"
    each = [_said(key, points=_points(n), places=AnyOf(places[n])) for n in sorted(places, reverse=True)]
    return _said("next", gains=Series(each, "; "))


def _prospect(prospect: Prospect, sheet: Sheet, blue_seven: str) -> Message:
    return _said("prospect", place=_place(prospect, sheet, blue_seven), reward=reward_name(prospect.reward))


def _with_area(prospect: Prospect, sheet: Sheet, blue_seven: str) -> Message:
    return _said("in-area", area=colour_name(prospect.area), prospect=_prospect(prospect, sheet, blue_seven))


def _place(prospect: Prospect, sheet: Sheet, blue_seven: str) -> Message:
    rows = [*dict.fromkeys(row for row, _ in prospect.missing)]
    numbers = [*dict.fromkeys(number for _, number in prospect.missing)]
    match prospect.area:
        case "blue" if _is_near(prospect):
            return Message(
                f"clever-place-{rows[0]}", {"number": AnyOf(sheet.blue.takes(str(rows[0]), blue_seven))}
            )
        case "blue":
            return Message(f"page-cell-{rows[0]}", {"number": numbers[-1]})
        case "brown":
            shown = [BROWN_CELLS[cell - 1] for cell in numbers]
            return _said("brown-cells", numbers=shown, cells=numbers, count=len(numbers))
        case "pink":
            return _said("pink-cell", cell=numbers[-1])
        case _:
            return _said("grid-cells", numbers=numbers, rows=rows, count=len(rows))


def _points(count: int) -> Message:
    return Message("menu-points", {"count": count})


def _listed(key: str, parts: Sequence[Message]) -> Message | None:
    return _said(key, prospects=Series(parts, "; ")) if parts else None


def _said(key: str, **arguments: Argument) -> Message:
    return Message(f"read-sheet-{key}", arguments)
