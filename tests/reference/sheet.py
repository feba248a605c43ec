"""A Clever score sheet: where a number fits, what it earns and what it scores."""

AREAS = ("yellow", "turquoise", "blue", "brown", "pink")
ONE_TO_SIX = range(1, 7)

GREY_ROW = {5: 1, 6: 1, 3: 2, 4: 2, 1: 3, 2: 3}
YELLOW_POINTS = (0, 2, 6, 12, 20, 30, 42)
TURQUOISE_SHADED = {1: 6, 2: 5, 3: 3, 4: 2, 5: 1}
TURQUOISE_POINTS = (0, 1, 3, 6, 10, 15, 21)
BLUE_POINTS = (0, 3, 6, 9, 13, 17, 22)
BROWN_NUMBERS = (1, 5, 3, 4, 2, 6, 4, 5, 2, 1, 6, 3)
BROWN_POINTS = (0, 2, 5, 9, 14, 20, 27, 35, 44, 54, 65, 77, 90)
PINK_FACTORS = {2: 1, 3: 2, 4: 2, 5: 1, 6: 2, 7: 2, 8: 1, 9: 3, 10: 2, 11: 2, 12: 3}
JOKER_SLOTS = (3, 4, 5, 6, "free", "free", "free")
SEVENTH = {"reroll": "fox", "joker": "?pink", "extra": "?brown"}


def printed_bonuses():
    """Every bonus on the sheet, as (area, the cells that it needs, bonus)."""
    between_yellow_rows = {
        1: "reroll joker ?pink extra ?turquoise fox",
        2: "joker ?turquoise ?blue ?brown ?yellow extra",
    }
    for row, bonuses in between_yellow_rows.items():
        for column, bonus in enumerate(bonuses.split(), 1):
            yield "yellow", {(row, column), (row + 1, column)}, bonus

    shaded = {(row, column) for row, count in TURQUOISE_SHADED.items() for column in range(1, count + 1)}
    for row, bonus in enumerate(["fox", "extra", "?brown", "?turquoise"], 1):
        yield "turquoise", {cell for cell in shaded if cell[0] == row}, bonus
    for column, bonus in enumerate(["?brown", "?pink", "?yellow", "joker", "?blue", "reroll"], 1):
        yield "turquoise", {cell for cell in shaded if cell[1] == column}, bonus

    for cell, bonus in {2: "joker", 3: "?yellow", 5: "?pink", 6: "extra"}.items():
        yield "blue", {("left", cell)}, bonus
    for cell, bonus in {2: "reroll", 3: "?brown", 5: "?turquoise", 6: "fox"}.items():
        yield "blue", {("right", cell)}, bonus

    brown = {
        1: "joker",
        2: "?pink",
        4: "reroll",
        5: "?turquoise",
        7: "extra",
        8: "?blue",
        10: "?yellow",
        11: "fox",
    }
    for cell, bonus in brown.items():
        yield "brown", {cell, cell + 1}, bonus

    pink = [
        "reroll",
        "?blue",
        "extra",
        "joker",
        "?yellow",
        "?brown",
        "reroll",
        "fox",
        "?blue",
        "?turquoise",
        "?any",
    ]
    for cell, bonus in enumerate(pink, 2):
        yield "pink", {(cell, "half")}, bonus


BONUSES = list(printed_bonuses())


def bonus_numbers(area):
    return range(2, 13) if area == "blue" else ONE_TO_SIX


def rising_choices(rows, most):
    choices = [[]]
    for row in rows:
        choices += [[*choice, row] for choice in choices if len(choice) < most]
    return choices[1:]


class Sheet:
    def __init__(self, name, settings):
        self.name = name
        self.settings = settings
        # Cell to what is written there. Cells are (row, column) in yellow and turquoise,
        # (side, distance) in blue, a number in brown and (number, "half" or "times") in pink.
        self.cells = {area: {} for area in AREAS}
        self.earned = dict.fromkeys(SEVENTH, 0)
        self.unspent = {"reroll": 0, "extra": 0}
        self.jokers = []
        self.foxes = 0
        self.waiting = []
        self.dropped = []

    def blue_side(self, side):
        return [number for (its_side, _), number in self.cells["blue"].items() if its_side == side]

    def places(self, area, number, yellow_rows=(1, 2, 3), crosses=1):
        """Each WHERE at which the number fits, with the cells that it would fill."""
        filled = self.cells[area]
        places = {}
        if area == "yellow":
            for row in yellow_rows:
                if (row, number) not in filled:
                    places[f"row {row}"] = {(row, number): "x"}
        elif area == "turquoise":
            free_rows = [row for row in TURQUOISE_SHADED if (row, number) not in filled]
            for rows in rising_choices(free_rows, crosses):
                places["rows " + " ".join(map(str, rows))] = {(row, number): "x" for row in rows}
        elif area == "blue":
            for side, step in (("left", -1), ("right", 1)):
                written = self.blue_side(side)
                before = written[-1] if written else 7
                seven_allowed = {"always": True, "after-other": before != 7, "never": False}
                fits = number == before + step or (number == 7 and seven_allowed[self.settings["blue-seven"]])
                if fits and len(written) < 6:
                    places[side] = {(side, len(written) + 1): number}
        elif area == "brown":
            for cell in range(max(filled, default=0) + 1, 13):
                if BROWN_NUMBERS[cell - 1] == number:
                    places[f"cell {cell}"] = {cell: "x"}
        else:
            cell = len(filled) + 1
            if cell <= 12:
                places["half"] = {(cell, "half"): (number + 1) // 2}
            if cell in PINK_FACTORS:
                places["times"] = {(cell, "times"): number * PINK_FACTORS[cell]}
        return places

    def enter(self, area, new_cells):
        self.cells[area].update(new_cells)
        for its_area, needed, bonus in BONUSES:
            if its_area == area and needed & new_cells.keys() and needed <= self.cells[area].keys():
                self.earn(bonus)
        self.drop_impossible_bonuses()

    def earn(self, bonus):
        if bonus == "fox":
            self.foxes += 1
        elif bonus.startswith("?"):
            self.waiting.append(bonus)
            self.drop_impossible_bonuses()
        else:
            if bonus == "joker":
                printed = self.settings["joker"] == "printed"
                self.jokers.append(JOKER_SLOTS[self.earned["joker"]] if printed else "free")
            else:
                self.unspent[bonus] += 1
            self.earned[bonus] += 1
            if self.earned[bonus] == 7:
                self.earn(SEVENTH[bonus])

    def drop_impossible_bonuses(self):
        for bonus in list(self.waiting):
            areas = AREAS if bonus == "?any" else [bonus[1:]]
            if not any(self.places(area, number) for area in areas for number in bonus_numbers(area)):
                self.waiting.remove(bonus)
                self.dropped.append(bonus)

    def bonus_for(self, area):
        return next((bonus for bonus in (f"?{area}", "?any") if bonus in self.waiting), None)

    def joker_for(self, number):
        return next((slot for slot in (number, "free") if slot in self.jokers), None)

    def area_scores(self):
        def by_row(area, points):
            rows = [row for row, _ in self.cells[area]]
            return sum(points[rows.count(row)] for row in set(rows))

        outermost = sum(BLUE_POINTS[len(self.blue_side(side))] for side in ("left", "right"))
        rare = sum(number in (2, 3, 4, 10, 11, 12) for number in self.cells["blue"].values())
        return {
            "yellow": by_row("yellow", YELLOW_POINTS),
            "turquoise": by_row("turquoise", TURQUOISE_POINTS),
            "blue": outermost + 4 * rare,
            "brown": BROWN_POINTS[len(self.cells["brown"])],
            "pink": sum(self.cells["pink"].values()),
        }

    def score(self):
        areas = self.area_scores()
        foxes = self.foxes * min(areas.values())
        return {"total": sum(areas.values()) + foxes, **areas, "foxes": foxes}
