"""Seeded games of Clever, and lines that might be typed into them."""

import re

from .clever import DICE, Clever
from .script import Script, some_settings
from .sheet import AREAS, BONUSES, BROWN_NUMBERS, ONE_TO_SIX, SEVENTH, bonus_numbers

WHERE = re.compile(r" (rows? .*|left|right|cell .*|half|times)$")
# Random play fills neither an area nor a track, so each player pursues one.
GOALS = (*AREAS, *SEVENTH, "?any", "?blue", "everything", "everything")


def wanted_cells(goal):
    wanted = {area: set() for area in AREAS}
    for area, cells, bonus in BONUSES:
        if goal in (area, bonus, "everything"):
            wanted[area] |= cells
    if goal == "turquoise":
        wanted[goal] = {(row, column) for row in range(1, 6) for column in ONE_TO_SIX}
    if goal == "brown":
        wanted[goal] = set(range(1, 13))
    if goal == "?any":
        wanted["yellow"] = {(1, 3), (2, 3), (3, 3)}
    return wanted


def appeal(sheet, wanted, line, area, cells):
    missing = wanted[area] - sheet.cells[area].keys()
    hits = len(missing & cells.keys())
    if area == "brown":
        (cell,) = cells
        if any(max(sheet.cells[area], default=0) < skipped < cell for skipped in missing):
            return -3
    on_the_way = area in ("blue", "pink") and bool(missing) and not line.endswith("times")
    return 1 + 3 * hits + 2 * on_the_way - 1.5 * (" joker " in line)


def spoils_double_bonus(sheet, line, area, cells):
    """For a ?any to wait beside a colour: pink up to cell 11, then yellow's ?pink and ?blue at one stroke."""
    if area == "yellow" and (2, 3) in cells:
        return len(sheet.cells["pink"]) < 11 or not {(1, 3), (3, 3)} <= sheet.cells[area].keys()
    if area == "pink" and len(sheet.cells[area]) == 11:
        return len(sheet.waiting) < 2
    return area == "blue" and "?pink" in sheet.waiting


class CleverWriter:
    def __init__(self, chance, seats):
        self.chance = chance
        self.script = Script(chance, "clever", seats, some_settings(chance, Clever.SETTINGS))
        self.game = self.script.game
        self.style = chance.choices(("keen", "careless", "idle"), (6, 2, 2))[0]
        self.goals = {player: chance.choice(GOALS) for player in self.game.players}
        self.wanted = {player: wanted_cells(goal) for player, goal in self.goals.items()}

    def write_game(self):
        while not self.game.finished:
            self.mark_position()
            if self.game.stage == "roll" and not self.game.bonus_waits():
                self.script.write(self.roll())
            elif self.game.stage == "place":
                self.script.write(self.place())
            else:
                self.move()
        totals = [score["total"] for score in self.game.scores().values()]
        self.script.mark("end")
        self.script.mark("foxes score", any(score["foxes"] for score in self.game.scores().values()))
        self.script.mark("shared win", len(self.game.winners()) > 1)
        self.script.mark("tie broken", totals.count(max(totals)) > len(self.game.winners()))
        return self.script

    def mark_position(self):
        game, mark = self.game, self.script.mark
        mark("solo placement", game.stage == "place")
        mark("rolls lost", game.stage == "rolls-over" and game.active and game.roll_number < 4)
        for player in game.players:
            mark("several bonuses wait", len(player.waiting) > 1)
            mark("?any beside a colour", "?any" in player.waiting and len(set(player.waiting)) > 1)
            mark("bonus holds up the roll", player.waiting and game.stage == "roll")
            mark(
                "stuck", game.settings["pass"] == "stuck" and player is game.active and game.may_pass(player)
            )
            mark(
                "fallback",
                game.may_pick_passively(player) and len(game.dice_open_to(player, "pick")) > len(game.tray),
            )
            mark("two bonuses of a colour", len(set(player.waiting)) < len(player.waiting))
            mark("second extra", 0 < len(game.dice_open_to(player, "extra")) < 6)
            mark("free and printed jokers", "free" in player.jokers and len(set(player.jokers)) > 1)

    def roll(self):
        # Few numbers make equal dice, and so several turquoise crosses and stuck players.
        numbers = self.chance.sample(range(1, 7), self.chance.choice((1, 2, 3, 6, 6)))
        dice = self.chance.sample(self.game.in_hand, len(self.game.in_hand))
        shows = {die: self.chance.choice(numbers) for die in dice}
        if self.style == "keen":
            lucky = self.lucky_dice(self.game.active or self.game.players[0])
            shows = {die: lucky.get(die, number) for die, number in shows.items()}
        return "roll " + " ".join(f"{die}={number}" for die, number in shows.items())

    def lucky_dice(self, sheet):
        lucky = {}
        for area, cells in self.wanted[sheet].items():
            missing = sorted(cells - sheet.cells[area].keys())
            if not missing:
                continue
            if area == "blue":
                side, _ = self.chance.choice(missing)
                total = [7, *sheet.blue_side(side)][-1] + (1 if side == "right" else -1)
                total = total if 2 <= total <= 12 else 7
                lucky |= {"blue": total // 2, "white": total - total // 2}
            elif area == "brown":
                lucky[area] = BROWN_NUMBERS[missing[0] - 1]
            elif area != "pink":
                due = [cell for cell in missing if cell[0] == self.game.roll_number]
                _, lucky[area] = self.chance.choice(due or missing)
        if self.goals[sheet] in ("yellow", "turquoise") and lucky:
            return dict.fromkeys(DICE, lucky[self.goals[sheet]])
        return lucky

    def place(self):
        dice = sorted(self.chance.sample(DICE, 6), key=self.game.shows.get)
        tray, fields = self.chance.sample(dice[:3], 3), self.chance.sample(dice[3:], 3)
        return f"place tray={','.join(tray)} fields={','.join(fields)}"

    def move(self):
        game, chance = self.game, self.chance
        rated = {"next": 2} if game.may_close_turn() else {}
        for player in game.players:
            for line, area, cells in game.entries(player):
                rated[line] = self.rating(player, line, area, cells)
            if game.may_reroll(player):
                rated[f"{player.name} reroll"] = 1.5
            if game.may_pass(player):
                rated[f"{player.name} pass"] = 2 if self.style == "idle" else -0.3
        line = max(rated, key=lambda line: rated[line] + chance.random())

        short = WHERE.sub("", line)
        is_only_place = short != line and sum(WHERE.sub("", other) == short for other in rated) == 1
        before = [(len(player.dropped), dict(player.earned)) for player in game.players]
        if is_only_place and chance.random() < 0.4:
            self.script.mark("WHERE left out")
            line = short
        self.script.write(line)
        for player, (dropped, earned) in zip(game.players, before, strict=True):
            for bonus in player.dropped[dropped:]:
                self.script.mark(f"{bonus} dropped")
            for action in SEVENTH:
                self.script.mark(f"seventh {action}", earned[action] < player.earned[action] == 7)
            for area, size in {"yellow": 18, "turquoise": 30, "blue": 12, "brown": 12, "pink": 12}.items():
                self.script.mark(f"{area} full", len(player.cells[area]) == size)

    def rating(self, player, line, area, cells):
        if self.style == "idle":
            # Low, like scores make ties.
            return 0.9 * bool(re.search("turquoise|pink [1-4] half", line))
        if self.style == "careless":
            return 1.2
        if self.goals[player] == "?any" and spoils_double_bonus(player, line, area, cells):
            return -3
        rating = appeal(player, self.wanted[player], line, area, cells)
        if self.game.stage == "pick" and self.game.roll_number < 3:
            picked = self.game.shows[line.split()[2]]
            rating -= 0.5 * sum(self.game.shows[die] < picked for die in self.game.in_hand)
        return rating


def clever_game(chance, seats):
    return CleverWriter(chance, seats).write_game()


def any_clever_line(chance, game):
    """A line of the grammar, made with no regard for the rules."""
    name, die = chance.choice(game.players).name, chance.choice(DICE)
    area = chance.choice(AREAS) if die == "white" else die
    rows = sorted(chance.sample("12345", chance.choice((1, 1, 2, 3))))
    where = {
        "yellow": f"row {chance.randint(1, 3)}",
        "turquoise": "rows " + " ".join(rows),
        "blue": chance.choice(("left", "right")),
        "brown": f"cell {chance.randint(1, 12)}",
        "pink": chance.choice(("half", "times")),
    }[area]
    where = chance.choice((where, where, ""))
    joker = chance.choice(("", f"joker {chance.randint(1, 6)}"))
    entry = f"{die} {joker} {f'as {area}' if die == 'white' else ''} {where}"
    dice = chance.sample(DICE, 6)
    lines = [
        f"{name} pick {entry}",
        f"{name} pick {entry}",
        f"{name} extra {entry}",
        f"{name} bonus {area} {chance.choice(bonus_numbers(area))} {where}",
        f"{name} reroll",
        f"{name} pass",
        "next",
        "roll " + " ".join(f"{die}={chance.randint(1, 6)}" for die in game.in_hand or dice),
        f"place tray={','.join(dice[:3])} fields={','.join(dice[3:])}",
    ]
    if options := game.options():
        lines += [WHERE.sub("", chance.choice(options)) for _ in range(2)]
    return " ".join(chance.choice(lines).split())
