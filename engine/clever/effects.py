"""What a move gives and what it costs."""

from dataclasses import dataclass

from ..game import Move
from ..menus import phrase
from ..message import Message
from .moves import Bonus, DieEntry, PaperPick, Pick
from .rules import ROUND_REWARDS, Clever
from .sheet import TRACK_END_BONUSES, Sheet
from .turn import ROLLS, TRAY, Stage


@dataclass(frozen=True, slots=True)
class Effects:
    points: int = 0
    """The rise of the total, foxes included, before any ?-bonus is entered."""
    rewards: tuple[str, ...] = ()
    """Each is `reroll`, `joker`, `extra`, `fox`, or a ?-bonus that has room: an area's name or `any`."""
    to_tray: tuple[str, ...] = ()
    """The dice lost for being lower. Empty after the last roll, when they would all go anyway."""
    rolls_lost: int = 0
    """For want of dice."""
    cells_skipped: int = 0
    """In brown."""


def effects(game: Clever, move: Move, after: Clever | None = None) -> Effects:
    """`after` is the move's outcome, if it is at hand. Raises a `Refusal` if the move is not legal now."""
    after = after or game.play(move)
    if not isinstance(move, DieEntry | Bonus | PaperPick):
        return Effects()
    seat = game.players.index(move.player)
    old, new = game.sheets[seat], after.sheets[seat]
    early = isinstance(move, Pick | PaperPick) and seat == game.active and game.turn.roll < ROLLS
    crossed = (0, *new.brown.crossed)
    return Effects(
        points=new.score.total - old.score.total,
        rewards=rewards_between(old.spending_bonus(move.area) if isinstance(move, Bonus) else old, new),
        to_tray=tuple(d for d in after.turn.dice_at(TRAY) if early and game.turn.spot(d) != TRAY),
        rolls_lost=ROLLS - game.turn.roll if early and after.turn.stage is Stage.OVER else 0,
        cells_skipped=crossed[-1] - crossed[-2] - 1 if new.brown != old.brown else 0,
    )


def rewards_between(old: Sheet, new: Sheet) -> tuple[str, ...]:
    earned = {each: new.waiting.count(each) - old.waiting.count(each) for each in new.waiting}
    earned |= {each: getattr(new, each).earned - getattr(old, each).earned for each in TRACK_END_BONUSES}
    earned["fox"] = new.foxes - old.foxes
    return tuple(reward for reward, count in earned.items() for _ in range(count))


def chain(game: Clever, move: DieEntry | Bonus) -> list[tuple[Bonus, Effects]]:
    """One way to enter the ?-bonuses that follow: each time for the most rewards, then the most points."""
    game, seat = game.play(move), game.players.index(move.player)
    links: list[tuple[Bonus, Effects]] = []
    while game.sheets[seat].waiting:
        tried = [(each, effects(game, each)) for each in game.options_of(seat) if isinstance(each, Bonus)]
        links.append(max(tried, key=lambda link: (len(link[1].rewards), link[1].points)))
        game = game.play(links[-1][0])
    return links


def reward_name(reward: str) -> Message:
    """Reads "a reroll"."""
    return Message(f"clever-reward-{reward}")


def round_gift(round_number: int) -> Message | None:
    """What every player gets as this round starts."""
    reward = ROUND_REWARDS.get(round_number)
    return Message("screen-round-gift", {"reward": reward_name(reward)}) if reward else None


def gains(given: Effects) -> Message:
    """Reads "6 points, a reroll, skips 2 cells"."""
    skipped = Message("clever-skips", {"count": given.cells_skipped}) if given.cells_skipped else None
    return phrase(Message("menu-points", {"count": given.points}), *map(reward_name, given.rewards), skipped)


def losses(given: Effects) -> Message | None:
    """Reads "loses 3 dice"."""
    if given.rolls_lost:
        return Message("clever-loses-rolls")
    return Message("clever-loses-dice", {"count": len(given.to_tray)}) if given.to_tray else None
