"""Seeded games of Beverbende, and lines that might be typed into them.

There is no shuffled deck behind them: any face that the public count allows may come up. That gives
every game that must be accepted, and keeps some face at the limit of the deck nearly all the time.
"""

from collections import Counter

from .beverbende import ACTIONS, FACES, Beverbende
from .script import Script, some_settings


class BeverbendeWriter:
    def __init__(self, chance, seats):
        self.chance = chance
        choices = Beverbende.SETTINGS | {"rounds": ("1", "1", "1", "2", "2", "3", "7")}
        self.script = Script(chance, "beverbende", seats, some_settings(chance, choices))
        self.game = self.script.game
        self.favourites = chance.sample(FACES, chance.choice((1, 3, 13)))

    def write_game(self):
        game, script = self.game, self.script
        while not game.finished:
            if game.stage == "start":
                script.mark("between rounds", game.rounds_done)
                script.write(f"start {self.chance.choice(FACES)}")
                # Half the rounds end near the moment when the pile runs out, or far past it.
                self.turns_wanted = self.chance.choice((1, 3, 9, game.pile - 8, game.pile - 4, 2 * game.pile))
            elif game.stage == "turns":
                self.turn()
            elif game.stage == "reveal":
                self.reveal()
            else:
                self.replace()
        script.mark("end")
        script.mark("shared win", len(game.winners()) > 1)
        return script

    def spare(self, drawing):
        spare = self.game.deck - self.game.known()
        if drawing and self.game.pile == 0:
            spare += Counter(self.game.discards[:-1])
        return spare

    def face_from(self, spare):
        liked = [face for face in self.favourites if spare[face] > 0]
        return self.chance.choice(liked if liked and self.chance.random() < 0.8 else list(spare.elements()))

    def turn(self):
        game, chance, script = self.game, self.chance, self.script
        script.mark("last card of the pile", game.pile == 1)
        script.mark("empty pile", game.pile == 0)
        script.mark("after a reshuffle", game.reshuffles and len(game.discards) < 4)
        script.mark("first lap", game.turns_done <= len(game.players))
        script.mark("last lap", game.knocker)
        script.mark(f"trek2x owes {game.draws_owed}", game.draws_owed)
        player = game.to_move or chance.choice(game.players)
        slot = chance.choice(game.slots)
        if chance.random() < 0.08:
            looker = chance.choice(game.players).name
            script.write(f"{looker} sees {chance.choice((slot, 'drawn'))} {chance.choice(FACES)}")
            script.mark("private look")
        if game.turns_done >= self.turns_wanted and game.may_knock(game.just_played):
            script.write(f"{game.just_played.name} knock")
            return

        spare = self.spare(drawing=True)
        other = chance.choice([other for other in game.players if other is not player])
        moves = [
            f"draw keep {slot} out {player.row[slot] or self.face_from(spare)}",
            f"draw discard {self.face_from(spare)}",
            f"draw discard {self.face_from(spare)}",
        ]
        actions = {
            "spiek": f" {slot}",
            "ruil": f" {slot} {other.name} {chance.choice(game.slots)}",
            "trek2x": "",
        }
        moves += [f"draw {action}{rest}" for action, rest in actions.items() if spare[action]]
        if not game.draws_owed and (
            game.settings["take-action"] == "yes" or game.discards[-1] not in ACTIONS
        ):
            moves.append(f"take {slot} out {player.row[slot] or self.face_from(self.spare(drawing=False))}")
        move = chance.choice(moves)
        script.mark("known card comes up", " out " in move and player.row[slot])
        script.mark("trek2x in a trek2x", move == "draw trek2x" and game.draws_owed)
        script.write(f"{player.name} {move}")

    def reveal(self):
        player = self.chance.choice([player for player in self.game.players if not player.revealed])
        spare, faces = self.spare(drawing=False), []
        for known in player.row.values():
            faces.append(known or self.face_from(spare))
            if not known:
                spare[faces[-1]] -= 1
        self.script.mark("reveal")
        self.script.write(f"{player.name} reveal {' '.join(faces)}")

    def replace(self):
        game = self.game
        due = [
            (player, slot) for player in game.players for slot in game.slots if player.row[slot] in ACTIONS
        ]
        player, slot = self.chance.choice(due)
        face = self.face_from(self.spare(drawing=True))
        self.script.mark("replace")
        self.script.mark("replace by an action", face in ACTIONS)
        self.script.mark("replace from an empty pile", game.pile == 0)
        self.script.write(f"{player.name} replace {slot} {face}")


def beverbende_game(chance, seats):
    return BeverbendeWriter(chance, seats).write_game()


def any_beverbende_line(chance, game):
    """A line of the grammar, mostly by the player whose turn it is, often with a face that is used up."""
    player, other = chance.choice(game.players), chance.choice(game.players)
    faces = FACES
    if game.stage not in ("start", "finished"):
        faces = chance.choice(
            (FACES, [face for face in FACES if game.known()[face] == game.deck[face]] or FACES)
        )
        player = chance.choice((player, game.to_move or player, game.to_move or player))
    slot, face = chance.choice(game.slots), chance.choice(faces)
    lines = [
        f"start {face}",
        f"{player.name} take {slot} out {face}",
        f"{player.name} draw keep {slot} out {face}",
        f"{player.name} draw discard {face}",
        f"{player.name} draw spiek {slot}",
        f"{player.name} draw ruil {slot} {other.name} {chance.choice(game.slots)}",
        f"{player.name} draw trek2x",
        f"{other.name} knock",
        f"{other.name} reveal {' '.join(chance.choice(FACES) for _ in game.slots)}",
        f"{other.name} replace {slot} {face}",
        f"{other.name} sees {chance.choice((slot, 'drawn'))} {face}",
    ]
    return chance.choice(lines)
