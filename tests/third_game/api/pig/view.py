from pydantic import BaseModel

from tableref.api.kit import View


class PigView(BaseModel):
    at_stake: int


VIEW = View(
    PigView,
    lambda game, _session, _seat: PigView(at_stake=game.at_stake),
    lambda _game, session, seat, _player, _target: session.command("holds", seat),
)
