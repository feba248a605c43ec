"""`tableref watch --lan`: the terminal is the table's screen, and phones take seats."""

import contextlib
from dataclasses import replace

from ..recording.recorder import Recorder
from ..server import offers
from ..server.hosting import hosted
from ..server.refusal import Refusal
from ..server.stage import Stage
from ..session import Settings
from ..store.record import GameRecord
from .reporting import UnusableInput
from .serve import invite, port_refused
from .terminal import Terminal


def watch_with_phones(
    source: str,
    settings: Settings,
    saved: GameRecord | None,
    terminal: Terminal,
    recorder: Recorder | None,
    port: int,
) -> None:
    """Until the source ends or the players quit. Raises `UnusableSource`."""
    stage, offer = Stage(settings.game, settings.language, recorder), offers.named(source)
    stage.saves_videos, stage.journal.listener = True, terminal.show
    with contextlib.ExitStack() as stack:
        stack.callback(stage.stop)
        try:
            host = stack.enter_context(hosted(stage, port))
        except OSError as error:
            raise port_refused(port, error) from None
        except Refusal as refusal:
            raise UnusableInput("--lan", refusal.detail) from None
        invite(host, aside=True)
        stage.start(offer, settings, saved)
        terminal.follow(stage.unfinished_session)
        while terminal.wants_new_game:
            stage.start(offer, replace(settings, seed=None))
            terminal.follow(stage.unfinished_session)
        if problem := stage.state().problem:
            raise UnusableInput(offer.label, problem.error)
