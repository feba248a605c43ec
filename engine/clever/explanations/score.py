"""How a Clever score adds up."""

from ...menus import sentences
from ...message import Argument, Message, colour_name
from .. import areas
from ..rules import Clever
from ..sheet import CleverScore, Sheet


def score(game: Clever, player: str) -> Message:
    known = game.scores().get(player)
    if known is None:
        return Message("workings-on-paper", {"player": player})
    seat = game.players.index(player)
    parts = [
        Message(f"workings-{area}", {"points": points, **_workings(game.sheets[seat], area)})
        if points and seat not in game.paper
        else Message("workings-area", {"area": colour_name(area), "points": points})
        for area, points in zip(areas.AREAS, known.areas, strict=True)
    ]
    return sentences(
        *parts, _foxes(known), Message("workings-total", {"player": player, "points": known.total})
    )


def _workings(sheet: Sheet, area: str) -> dict[str, Argument]:
    match area:
        case "yellow":
            return _rows(sheet.yellow.crossed, areas.YELLOW_POINTS)
        case "turquoise":
            return _rows(sheet.turquoise.crossed, areas.TURQUOISE_POINTS)
        case "blue":
            left, right = (areas.BLUE_POINTS[len(side)] for side in (sheet.blue.left, sheet.blue.right))
            return {"left": left, "right": right, "rare": sheet.blue.points - left - right}
        case "brown":
            return {"count": len(sheet.brown.crossed)}
        case _:
            return {"numbers": sheet.pink.written}


def _rows(crossed: areas.Grid, points: tuple[int, ...]) -> dict[str, Argument]:
    rows = [row for row, _ in crossed]
    counts = {row: rows.count(row) for row in sorted(rows)}
    said = [
        Message("workings-row", {"row": row, "count": n, "points": points[n]}) for row, n in counts.items()
    ]
    return {"rows": said}


def _foxes(known: CleverScore) -> Message | None:
    if not known.fox_count:
        return None
    lowest = min(known.areas)
    area = colour_name(areas.AREAS[known.areas.index(lowest)])
    arguments = {"count": known.fox_count, "area": area, "lowest": lowest, "points": known.foxes}
    return Message("workings-foxes", arguments)
