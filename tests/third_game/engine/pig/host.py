from dataclasses import replace

from tableref.engine.events import Event
from tableref.engine.hosting.host import Host, standing
from tableref.engine.message import Message
from tableref.engine.questions import Answer, Blank, Question


def told(_game, move):
    return Message(
        "pig-throws" if move.thrown else "pig-holds", {"player": move.player, "die": move.thrown or 0}
    )


class PigHost(Host):
    def after(self, move):
        return replace(self, game=self.game.play(move))

    def meant(self, line):
        return self.game.parse(line)

    def deciding(self):
        return []

    def automatic(self):
        return None

    def questions(self):
        player = self.game.whose_turn
        throw = Answer(Message("pig-throw"), f"{player} throws ?", (Blank(Message("pig-die"), range(1, 7)),))
        answers = (throw, Answer(Message("pig-hold"), f"{player} holds"))
        return [Question("turn", Message("pig-ask"), answers, player)] if player else []

    def opening(self):
        return [standing(self.game)]

    def announced(self, move):
        after = self.game.play(move)
        said = Event("move", self.described(move), player=move.player, line=str(move))
        return [said, *([standing(after)] if after.finished else [])]

    def described(self, move):
        return told(self.game, move)
