"""Clever's turns, dice and notation."""

from typing import ClassVar

from .grammar import Malformed, number_in, one_of, require
from .sheet import AREAS, GREY_ROW, ONE_TO_SIX, Sheet, bonus_numbers

DICE = ("white", *AREAS)
ROUNDS = {1: 6, 2: 6, 3: 5, 4: 4}
ROUND_BONUSES = {1: "reroll", 2: "extra", 3: "joker", 4: "?any"}


def read_where(words, area):
    """The rest of the line as a canonical WHERE, or None if it is left out."""
    if not words.left:
        return None
    if area == "yellow":
        where = f"{words.one_of('row')} {words.number(1, 3)}"
    elif area == "turquoise":
        words.one_of("rows")
        rows = [words.number(1, 5)]
        while words.left:
            rows.append(words.number(rows[-1] + 1, 5))
        where = "rows " + " ".join(map(str, rows))
    elif area == "blue":
        where = words.one_of("left", "right")
    elif area == "brown":
        where = f"{words.one_of('cell')} {words.number(1, 12)}"
    else:
        where = words.one_of("half", "times")
    words.end()
    return where


def read_three_dice(words, label):
    key, value = words.setting()
    one_of(key, [label])
    dice = [one_of(die, DICE) for die in value.split(",")]
    if len(dice) != 3:
        raise Malformed(f"{label} takes three dice")
    return dice


def chosen(places, where):
    if where is None:
        require(len(places) == 1, "WHERE may be left out only when exactly one is possible")
        (where,) = places
    require(where in places, "that entry is not open")
    return places[where]


def areas_of(die):
    return AREAS if die == "white" else (die,)


class Clever:
    SEATS = range(1, 5)
    SETTINGS: ClassVar = {
        "blue-seven": ("always", "after-other", "never"),
        "joker": ("printed", "free"),
        "pass": ("free", "stuck"),
    }

    def __init__(self, names, settings):
        self.settings = {key: values[0] for key, values in self.SETTINGS.items()} | settings
        self.players = [Sheet(name, self.settings) for name in names]
        # A round's turns, by active player. Nobody is active in the solo passive turn.
        self.turns = self.players if len(names) > 1 else [self.players[0], None]
        self.turns_done = 0
        self.start_turn()

    @property
    def finished(self):
        return self.stage == "finished"

    def start_turn(self):
        rounds_done, turn = divmod(self.turns_done, len(self.turns))
        if rounds_done == ROUNDS[len(self.players)]:
            self.stage = "finished"
            return
        if turn == 0 and rounds_done + 1 in ROUND_BONUSES:
            for player in self.players:
                player.earn(ROUND_BONUSES[rounds_done + 1])
        self.stage = "roll"  # then "pick" or "place", and at last "rolls-over"
        self.active = self.turns[turn]
        self.still_to_pick = [player for player in self.players if player is not self.active]
        self.roll_number = 1
        self.shows = {}
        self.in_hand = list(DICE)
        self.tray = []
        self.fields = {}
        self.extras_taken = set()

    # What is open

    def may_pick_actively(self, player):
        return self.stage == "pick" and player is self.active

    def may_pick_passively(self, player):
        return self.stage == "rolls-over" and player in self.still_to_pick and not player.waiting

    def may_reroll(self, player):
        return self.may_pick_actively(player) and player.unspent["reroll"] > 0

    def may_pass(self, player):
        if self.may_pick_actively(player):
            return self.settings["pass"] == "free" or not self.can_enter_any(player, self.in_hand)
        return self.may_pick_passively(player)

    def bonus_waits(self):
        return any(player.waiting for player in self.players)

    def may_close_turn(self):
        return self.stage == "rolls-over" and not self.still_to_pick and not self.bonus_waits()

    def can_enter_any(self, player, dice):
        return any(self.die_places(player, "pick", die, None, area) for die in dice for area in areas_of(die))

    def dice_open_to(self, player, verb):
        if verb == "extra":
            has_picked = self.stage == "rolls-over" and player not in self.still_to_pick
            if has_picked and player.unspent["extra"] and not player.waiting:
                return [die for die in DICE if (player, die) not in self.extras_taken]
        elif self.may_pick_actively(player):
            return self.in_hand
        elif self.may_pick_passively(player):
            return self.tray if self.can_enter_any(player, self.tray) else [*self.tray, *self.fields]
        return []

    def die_places(self, player, verb, die, joker, area):
        if joker and (joker == self.shows[die] or not player.joker_for(joker)):
            return {}
        number = joker or self.shows[die]
        if area == "blue":
            return player.places(area, number + self.shows["blue" if die == "white" else "white"])
        if self.stage == "pick":
            row, neighbours = self.roll_number, self.fields
        elif verb == "extra" and die in self.fields:
            row, neighbours = self.fields[die], self.fields
        else:
            row, neighbours = GREY_ROW[number], self.tray
        matching = sum(other != die and self.shows[other] == number for other in neighbours)
        return player.places(area, number, yellow_rows=[row], crosses=1 + matching)

    def entries(self, player):
        """Each line by which the player may write now, with its area and the cells that it fills."""
        for area in filter(player.bonus_for, AREAS):
            for number in bonus_numbers(area):
                for where, cells in player.places(area, number).items():
                    yield f"{player.name} bonus {area} {number} {where}", area, cells
        for verb in ("pick", "extra"):
            for die in self.dice_open_to(player, verb):
                for joker in (None, *filter(player.joker_for, ONE_TO_SIX)):
                    for area in areas_of(die):
                        line = f"{player.name} {verb} {die}"
                        line += f" joker {joker}" if joker else ""
                        line += f" as {area}" if die == "white" else ""
                        for where, cells in self.die_places(player, verb, die, joker, area).items():
                            yield f"{line} {where}", area, cells

    def options(self):
        lines = ["next"] if self.may_close_turn() else []
        for player in self.players:
            lines += [line for line, _, _ in self.entries(player)]
            if self.may_reroll(player):
                lines.append(f"{player.name} reroll")
            if self.may_pass(player):
                lines.append(f"{player.name} pass")
        return lines

    # Playing. Each move is read to its end, then judged, and only then changes anything.

    def play(self, words):
        if words.skip("roll"):
            self.roll(words)
        elif words.skip("place"):
            self.place(words)
        elif words.skip("next"):
            words.end()
            require(self.may_close_turn(), "the turn is not over")
            self.turns_done += 1
            self.start_turn()
        else:
            player = words.player(self.players)
            verb = words.one_of("pick", "extra", "bonus", "reroll", "pass")
            if verb == "bonus":
                self.bonus(player, words)
            elif verb == "reroll":
                words.end()
                require(self.may_reroll(player), "no reroll now")
                player.unspent["reroll"] -= 1
                self.stage = "roll"
            elif verb == "pass":
                words.end()
                require(self.may_pass(player), "no pass now")
                self.close_pick(player, None)
            else:
                self.use_die(player, verb, words)

    def roll(self, words):
        rolled = {}
        while words.left or not rolled:
            die, number = words.setting()
            one_of(die, [other for other in DICE if other not in rolled])
            rolled[die] = number_in(number, 1, 6)
        require(self.stage == "roll" and not self.bonus_waits(), "no roll now")
        require(set(rolled) == set(self.in_hand), "other dice are due")
        self.shows.update(rolled)
        self.stage = "pick" if self.active else "place"

    def place(self, words):
        tray, fields = read_three_dice(words, "tray"), read_three_dice(words, "fields")
        words.end()
        require(self.stage == "place", "no placing now")
        require({*tray, *fields} == set(DICE), "each die lies in one place")
        require(
            max(map(self.shows.get, tray)) <= min(map(self.shows.get, fields)), "the lowest go on the tray"
        )
        self.in_hand, self.tray = [], tray
        self.fields = {die: field for field, die in enumerate(fields, 1)}
        self.stage = "rolls-over"

    def bonus(self, player, words):
        area = words.one_of(*AREAS)
        number = words.number(min(bonus_numbers(area)), max(bonus_numbers(area)))
        where = read_where(words, area)
        require(player.bonus_for(area), "no such bonus waits")
        cells = chosen(player.places(area, number), where)
        player.waiting.remove(player.bonus_for(area))
        player.enter(area, cells)

    def use_die(self, player, verb, words):
        area = die = words.one_of(*DICE)
        joker = words.number(1, 6) if words.skip("joker") else None
        if die == "white":
            words.one_of("as")
            area = words.one_of(*AREAS)
        where = read_where(words, area)
        require(die in self.dice_open_to(player, verb), "that die is not open to that player")
        cells = chosen(self.die_places(player, verb, die, joker, area), where)
        if joker:
            player.jokers.remove(player.joker_for(joker))
        player.enter(area, cells)
        if verb == "extra":
            player.unspent["extra"] -= 1
            self.extras_taken.add((player, die))
        else:
            self.close_pick(player, die)

    def close_pick(self, player, picked):
        if player is not self.active:
            self.still_to_pick.remove(player)
            return
        if picked:
            self.fields[picked] = self.roll_number
            self.tray += [die for die in self.in_hand if self.shows[die] < self.shows[picked]]
            self.in_hand = [die for die in self.in_hand if die != picked and die not in self.tray]
        if self.roll_number == 3:
            self.tray += self.in_hand
            self.in_hand = []
        self.roll_number += 1
        self.stage = "roll" if self.in_hand else "rolls-over"

    # The result

    def scores(self):
        return {player.name: player.score() for player in self.players}

    def winners(self):
        rank = {
            player.name: (player.score()["total"], max(player.area_scores().values()))
            for player in self.players
        }
        return [name for name in rank if self.finished and rank[name] == max(rank.values())]
