"""Beverbende's rules and notation, as far as the whole table can know them."""

from collections import Counter
from typing import ClassVar

from .grammar import require

ACTIONS = ("spiek", "ruil", "trek2x")
FACES = (*"0123456789", *ACTIONS)
NUMBER_CARDS = dict.fromkeys("012345678", 4) | {"9": 9}
DECKS = {
    "beverbende": Counter(NUMBER_CARDS, ruil=9, spiek=7, trek2x=5),
    "rat-a-tat-cat": Counter(NUMBER_CARDS, ruil=3, spiek=3, trek2x=3),
}


class Seat:
    def __init__(self, name):
        self.name = name
        self.row = {}  # slot to face, or to None while the table does not know it
        self.revealed = False
        self.rounds = []


class Beverbende:
    SEATS = range(2, 7)
    SETTINGS: ClassVar = {
        "action-cards": ("nine", "replace"),
        "take-action": ("yes", "no"),
        "knock": ("any", "after-lap"),
        "starter": ("rotate", "any"),
        "cards": ("4", "3"),
        "rounds": tuple(map(str, range(1, 21))),
        "deck": tuple(DECKS),
    }

    def __init__(self, names, settings):
        defaults = {key: values[0] for key, values in self.SETTINGS.items()} | {"rounds": str(len(names))}
        self.settings = defaults | settings
        self.players = [Seat(name) for name in names]
        self.deck = DECKS[self.settings["deck"]]
        self.slots = range(1, int(self.settings["cards"]) + 1)
        self.rounds_done = 0
        self.reshuffles = 0
        self.stage = "start"  # then "turns", "reveal", perhaps "replace"; at last "finished"

    @property
    def finished(self):
        return self.stage == "finished"

    def play(self, words):
        """A refused line may leave the game half changed."""
        if words.skip("start"):
            move, arguments = self.start, [words.one_of(*FACES)]
        else:
            player = words.player(self.players)
            move, *rest = self.read_move(words)
            arguments = [player, *rest]
        words.end()
        move(*arguments)
        require(
            self.stage in ("start", "finished") or self.known() <= self.deck, "more copies than the deck has"
        )
        if self.stage in ("reveal", "replace"):
            self.close_round_if_done()

    def read_move(self, words):
        def slot():
            return words.number(1, len(self.slots))

        def face():
            return words.one_of(*FACES)

        def face_out():
            words.one_of("out")
            return face()

        verb = words.one_of("take", "draw", "knock", "reveal", "replace", "sees")
        if verb == "draw":
            verb = words.one_of("keep", "discard", *ACTIONS)
        match verb:
            case "take":
                return self.take, slot(), face_out()
            case "keep":
                return self.keep, slot(), face_out()
            case "discard":
                return self.discard, face()
            case "spiek":
                return self.spiek, slot()
            case "ruil":
                return self.ruil, slot(), words.player(self.players), slot()
            case "trek2x":
                return (self.trek2x,)
            case "knock":
                return (self.knock,)
            case "reveal":
                return self.reveal, [face() for _ in self.slots]
            case "replace":
                return self.replace, slot(), face()
        return self.sees, words.skip("drawn") or slot(), face()

    # Cards

    def known(self):
        in_rows = [face for player in self.players for face in player.row.values() if face]
        return Counter(self.discards + in_rows)

    def draw_from_pile(self):
        if self.pile == 0:
            self.pile = len(self.discards) - 1
            self.discards = self.discards[-1:]
            self.reshuffles += 1
        self.pile -= 1

    def turn_up(self, player, slot, face):
        require(player.row[slot] in (None, face), "that card is known to be another")
        player.row[slot] = face

    # Turns

    def after(self, player):
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def require_turn(self, player):
        require(self.stage == "turns" and self.to_move in (None, player), "not that player's turn")

    def draw(self, player):
        self.require_turn(player)
        self.draw_from_pile()

    def end_turn(self, player):
        self.turns_done += 1
        self.draws_owed = 0
        self.just_played = player
        self.to_move = self.after(player)
        if self.to_move is self.knocker:
            self.stage = "reveal"

    def may_knock(self, player):
        if self.stage != "turns" or self.knocker or player is not self.just_played:
            return False
        return self.settings["knock"] == "any" or self.turns_done >= len(self.players)

    # Moves

    def start(self, face):
        require(self.stage == "start", "no deal now")
        for player in self.players:
            player.row = dict.fromkeys(self.slots)
            player.revealed = False
        self.discards = [face]
        self.pile = self.deck.total() - len(self.players) * len(self.slots) - 1
        starter = self.players[self.rounds_done % len(self.players)]
        self.to_move = starter if self.settings["starter"] == "rotate" else None
        self.just_played = self.knocker = None
        self.turns_done = self.draws_owed = 0
        self.stage = "turns"

    def take(self, player, slot, out):
        self.require_turn(player)
        require(not self.draws_owed, "the draws of a trek2x are compulsory")
        require(
            self.settings["take-action"] == "yes" or self.discards[-1] not in ACTIONS, "an action card stays"
        )
        self.turn_up(player, slot, out)
        player.row[slot], self.discards[-1] = self.discards[-1], out
        self.end_turn(player)

    def keep(self, player, slot, out):
        self.draw(player)
        self.turn_up(player, slot, out)
        self.discards.append(out)
        player.row[slot] = None
        self.end_turn(player)

    def discard(self, player, face):
        self.draw(player)
        self.discards.append(face)
        if self.draws_owed == 2:
            self.draws_owed = 1
        else:
            self.end_turn(player)

    def spiek(self, player, slot):
        self.draw(player)
        self.discards.append("spiek")
        self.end_turn(player)

    def ruil(self, player, slot, other, other_slot):
        self.draw(player)
        require(other is not player, "a ruil needs another player")
        self.discards.append("ruil")
        player.row[slot], other.row[other_slot] = other.row[other_slot], player.row[slot]
        self.end_turn(player)

    def trek2x(self, player):
        self.draw(player)
        self.discards.append("trek2x")
        self.draws_owed = 2
        self.to_move = player
        self.just_played = None

    def knock(self, player):
        require(self.may_knock(player), "no knock now")
        self.knocker = player

    def reveal(self, player, faces):
        require(self.stage == "reveal" and not player.revealed, "no reveal now")
        for slot, face in zip(self.slots, faces, strict=True):
            self.turn_up(player, slot, face)
        player.revealed = True

    def replace(self, player, slot, face):
        require(self.stage == "replace" and player.row[slot] in ACTIONS, "nothing to replace there")
        self.draw_from_pile()
        self.discards.append(player.row[slot])
        player.row[slot] = face

    def sees(self, player, slot, face):
        """A private look changes nothing that the table knows."""

    def close_round_if_done(self):
        if not all(player.revealed for player in self.players):
            return
        action_in_a_row = any(face in ACTIONS for player in self.players for face in player.row.values())
        if action_in_a_row and self.settings["action-cards"] == "replace":
            self.stage = "replace"
            return
        for player in self.players:
            player.rounds.append(sum(9 if face in ACTIONS else int(face) for face in player.row.values()))
        self.rounds_done += 1
        self.stage = "finished" if self.rounds_done == int(self.settings["rounds"]) else "start"

    # The result

    def scores(self):
        return {
            player.name: {"total": sum(player.rounds), "rounds": player.rounds} for player in self.players
        }

    def winners(self):
        lowest = min(sum(player.rounds) for player in self.players)
        return [player.name for player in self.players if self.finished and sum(player.rounds) == lowest]
