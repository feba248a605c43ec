from tableref.api.kit import ApiKit, Binding, Way
from tableref.api.session.announcement import reply

KIT = ApiKit(
    ways={"entry": Way("entry")},
    keys=(Binding(("+",), "stake"),),
    commands={"stake": lambda order: [reply("stake", points=order.play.referee.game.at_stake)]},
)
