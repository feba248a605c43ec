"""Speaks sentences in order, and drops those that the table has left behind."""

import contextlib
import subprocess
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ...engine.message import Message
from ..words import render
from . import espeak, sounds, voices

# Sentences. More than this would be minutes behind, whatever they say.
LONGEST_QUEUE = 60
# Seconds. After longer, the earphones may be out or someone else may be listening, so it warns again.
WARNING_HOLDS = 10


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    language: str
    sound: str | None = None
    topic: str | None = None
    secret: bool = False


class Speaker:
    """No method waits for speech but `finish`. `on_failure` is called each time that the sound is lost."""

    def __init__(
        self,
        rate: float = 1.0,
        on_failure: Callable[[], object] = lambda: None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.rate = rate
        self._on_failure = on_failure
        self._changed = threading.Condition()
        self._queue: list[Sentence] = []
        """The first is being spoken."""
        self._voice: tuple[Sentence, subprocess.Popen[bytes]] | None = None
        self._clock = clock
        self._secrets: list[tuple[float, Sentence]] = []
        """They wait for `say_secrets`, each with its announcement's time."""
        self._warning: Sentence | None = None
        self._warned_at: float | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    def announce(self, call: Mapping[str, Any], language: str) -> None:
        """Takes an announcement as its JSON fields."""
        outdated, hidden = call.get("outdates", ()), call.get("reason") == "hidden"

        def is_stale(sentence: Sentence) -> bool:
            return sentence.topic in outdated or (hidden and sentence.secret)

        with self._changed:
            self.rate = call.get("rate", self.rate)
            self._secrets = [(t, sentence) for t, sentence in self._secrets if not is_stale(sentence)]
            self._drop(lambda each: is_stale(each) or (each is self._warning and not self._secrets))
            if call.get("secret_of"):
                self._hold(call, language)
                return
            text = "" if call.get("silent") else call["text"]
            self.say(Sentence(text, language, call.get("sound"), call.get("topic")))

    def say(self, sentence: Sentence) -> None:
        with self._changed:
            self._queue.append(sentence)
            del self._queue[1:-LONGEST_QUEUE]
            self._changed.notify_all()

    def say_secrets(self) -> bool:
        """For a press on the repeat key. False if no secret waits, so that the key does its usual job.

        The secrets are said once, and only if their warning has just been heard. Otherwise that comes again.
        """
        with self._changed:
            if not (self._secrets and self._warning):
                return False
            if self._queue and self._queue[0] is self._warning:
                return True  # a second press in a row has heard nothing yet
            self.hush()
            if self._warned_at is not None and self._clock() - self._warned_at <= WARNING_HOLDS:
                for _, sentence in self._secrets:
                    self.say(sentence)
                self._secrets = []
            else:
                self._warning = replace(self._warning)  # not the one that may just have been cut off
                self.say(self._warning)
            self._warned_at = None
            return True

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

    def _hold(self, call: Mapping[str, Any], language: str) -> None:
        self._secrets = [(t, sentence) for t, sentence in self._secrets if t == call["t"]]
        if not self._secrets:
            self._drop(lambda sentence: sentence is self._warning)
            text = render(Message("speech-secret", {"player": call["secret_of"]}), language)
            self._warning, self._warned_at = Sentence(text, language), None
            self.say(self._warning)
        self._secrets.append(
            (call["t"], Sentence(call["text"], language, None, call.get("topic"), secret=True))
        )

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
            spoken = not sentence.text or self._speak(sentence)
            if not spoken and not failed:
                self._on_failure()
            failed = not spoken or (failed and not (sentence.text and sentence in self._queue))
            with self._changed:
                self._voice = None
                if spoken and sentence is self._warning and sentence in self._queue:
                    self._warned_at = self._clock()
                self._drop(lambda each, over=sentence: each is over)

    def _next(self) -> Sentence | None:
        with self._changed:
            self._changed.wait_for(lambda: self._queue or self._closed)
            return None if self._closed else self._queue[0]

    def _speak(self, sentence: Sentence) -> bool:
        """A sentence that is dropped counts as spoken."""
        try:
            with contextlib.closing(voices.steps(sentence.text, sentence.language, self.rate)) as steps:
                for step in steps:
                    if not self._run_step(step, sentence):
                        return sentence not in self._queue
        except OSError:
            return False
        return True

    def _run_step(self, step: voices.Step, sentence: Sentence) -> bool:
        """False if it fails, or the sentence has been dropped."""
        command, text = step
        with self._changed:
            if sentence not in self._queue:
                return False
            voice = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            )
            self._voice = sentence, voice
        _, complaints = voice.communicate(text)
        return espeak.went_well(voice.returncode, complaints)
