"""Speaks sentences in order, and drops those that the table has left behind."""

import subprocess
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from . import espeak, sounds

# Sentences. More than this would be minutes behind, whatever they say.
LONGEST_QUEUE = 60


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    language: str
    sound: str | None = None
    topic: str | None = None


class Speaker:
    """No method waits for speech but `finish`. `on_failure` is called once, if nothing can be heard."""

    def __init__(self, rate: float = 1.0, on_failure: Callable[[], object] = lambda: None) -> None:
        self.rate = rate
        self._on_failure = on_failure
        self._changed = threading.Condition()
        self._queue: list[Sentence] = []
        """The first is being spoken."""
        self._voice: tuple[Sentence, subprocess.Popen[bytes]] | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    def announce(self, call: Mapping[str, Any], language: str) -> None:
        """Takes an announcement as its JSON fields."""
        outdated = call.get("outdates", ())
        with self._changed:
            self.rate = call.get("rate", self.rate)
            self._drop(lambda sentence: sentence.topic in outdated)
            text = "" if call.get("silent") else call["text"]
            self.say(Sentence(text, language, call.get("sound"), call.get("topic")))

    def say(self, sentence: Sentence) -> None:
        with self._changed:
            self._queue.append(sentence)
            del self._queue[1:-LONGEST_QUEUE]
            self._changed.notify_all()

    def hush(self) -> None:
        """Whoever presses a key has heard enough, except of a foul."""
        with self._changed:
            self._drop(lambda sentence: sentence.topic != "foul")

    def finish(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._queue or self._closed)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._drop(lambda _: True)
        self._thread.join()

    def _drop(self, stale: Callable[[Sentence], bool]) -> None:
        self._queue = [sentence for sentence in self._queue if not stale(sentence)]
        if self._voice and stale(self._voice[0]):
            self._voice[1].kill()
        self._changed.notify_all()

    def _run(self) -> None:
        try:
            self._speak_on()
        finally:
            # After a fault nobody empties the queue, and `finish` must not wait for that.
            with self._changed:
                self._closed = True
                self._changed.notify_all()

    def _speak_on(self) -> None:
        failed = False
        while sentence := self._next():
            if sentence.sound:
                sounds.play(sentence.sound)
            if sentence.text and not self._speak(sentence) and not failed:
                failed = True
                self._on_failure()
            with self._changed:
                self._voice = None
                self._drop(lambda each, spoken=sentence: each is spoken)

    def _next(self) -> Sentence | None:
        with self._changed:
            self._changed.wait_for(lambda: self._queue or self._closed)
            return None if self._closed else self._queue[0]

    def _speak(self, sentence: Sentence) -> bool:
        """A sentence that is dropped counts as spoken."""
        with self._changed:
            if sentence not in self._queue:
                return True
            try:
                command = espeak.command(sentence.language, self.rate)
                voice = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
                )
            except OSError:
                return False
            self._voice = sentence, voice
        _, complaints = voice.communicate(espeak.as_input(sentence.text))
        return sentence not in self._queue or espeak.went_well(voice.returncode, complaints)
