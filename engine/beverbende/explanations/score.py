"""How a score of Beverbende adds up."""

from ...menus import sentences
from ...message import Message, Series, face_name
from ..cards import ACTIONS
from ..rules import Beverbende, Stage


def score(game: Beverbende, player: str) -> Message:
    rounds = game.scores()[player].rounds
    if not rounds:
        return Message("workings-no-round")
    faces = [face for face in game.known_rows().get(player, ()) if face] if game.stage is Stage.DEAL else []
    counted = [
        Message("workings-action-card", {"face": face_name(face)}) if face in ACTIONS else face
        for face in faces
    ]
    return sentences(
        Message("workings-cards", {"cards": counted, "points": rounds[-1]}) if faces else None,
        Message("workings-rounds", {"rounds": Series(rounds, " + ")}) if rounds[1:] else None,
        Message("workings-total", {"player": player, "points": sum(rounds)}),
        Message("workings-lowest-wins"),
    )
