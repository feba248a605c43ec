"""Shows secrets on the terminal's alternate screen, which leaves nothing in the scrollback."""

from functools import cached_property
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from prompt_toolkit.output import Output


class SecretScreen:
    def __init__(self) -> None:
        self.is_open = False
        self._meanwhile: list[str] = []

    @cached_property
    def _output(self) -> "Output":
        from prompt_toolkit.output import create_output  # 10 MB that a game without secrets can spare

        # Where the output is also piped to a file, the secrets go to the terminal alone.
        return create_output(always_prefer_tty=True)

    def print(self, text: str, private: bool) -> None:
        """A private line opens the screen. The others show there too, and are printed for good afterwards."""
        if private and not self.is_open:
            self.is_open = True
            self._output.enter_alternate_screen()
            self._wipe()
        if not self.is_open:
            click.echo(text)
            return
        self._output.write(f"{text}\n")
        self._output.flush()
        if not private:
            self._meanwhile.append(text)

    def close(self) -> None:
        if not self.is_open:
            return
        self.is_open = False
        self._wipe()  # a console without an alternate screen would keep it in view
        self._output.quit_alternate_screen()
        self._output.flush()
        for text in self._meanwhile:
            click.echo(text)
        self._meanwhile = []

    def _wipe(self) -> None:
        # Some terminals copy a screen that is erased as a whole to the scrollback.
        self._output.cursor_goto(1, 1)
        self._output.erase_down()
