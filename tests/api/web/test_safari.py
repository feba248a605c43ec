"""In Chromium, with WebKit's rules from SpeechSynthesis.cpp and WakeLock.cpp, and the voices of an iPhone."""

import pytest

from ..browsing import hears, open_game

pytestmark = pytest.mark.slow

SAFARI = """
// `window.event` is set only while a handler runs, as WebKit's own mark of a gesture is.
const inGesture = () => ["click", "keydown"].includes(window.event?.type);
const allowed = (window.allowed = {});
const speak = speechSynthesis.speak;
speechSynthesis.speak = (utterance) => {
  if ((allowed.speech ||= inGesture())) speak(utterance);
};
speechSynthesis.getVoices = () =>
  [
    ["Albert", "com.apple.speech.synthesis.voice.Albert"],
    ["Slecht nieuws", "com.apple.speech.synthesis.voice.BadNews"],
    ["Eddy", "com.apple.eloquence.en-US.Eddy"],
    ["Karen", "com.apple.voice.compact.en-AU.Karen"],
  ].map(([name, voiceURI]) => ({ name, voiceURI, lang: "en-US", localService: true, default: true }));
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    allowed.sound ||= inGesture();
  }
};
navigator.wakeLock.request = async () => {
  if (!(allowed.lock ||= inGesture())) throw new DOMException("Permission was denied", "NotAllowedError");
  return (window.lock = { released: false, release() { this.released = true; } });
};
"""


def test_one_tap_starts_a_plain_voice_the_sounds_and_the_wake_lock(client, page):
    page.add_init_script(SAFARI)
    open_game(page, client, game="clever", players=["Ann"], mode="screen", seed=1)
    page.locator("h1").click()
    client.post("/api/commands", json={"line": "scores"})
    hears(page, "Ann")
    assert page.evaluate("utterance.voice.name") == "Karen"
    assert page.evaluate("allowed") == {"speech": True, "sound": True, "lock": True}
    assert page.evaluate("lock.released") is False


def test_a_sentence_that_the_browser_drops_does_not_jam_the_rest(client, page):
    page.clock.install()
    open_game(page, client, game="clever", players=["Ann"], mode="screen", seed=1)
    page.locator("h1").click()
    page.evaluate("""async () => {
      const [{ speakAside }, speak] = [await import("/web/speech.js"), speechSynthesis.speak];
      speechSynthesis.speak = (utterance) => utterance.text === "Dropped." || speak(utterance);
      for (const text of ["Dropped.", "Heard."]) speakAside(text);
    }""")
    page.clock.fast_forward(10_000)
    hears(page, "Heard.")
