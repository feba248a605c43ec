"""On a phone's width and in each language, every screen shows words, and shows them whole."""

import re

import pytest

from tableref.api.words import LANGUAGES, catalogue_files

from .tour import tour

pytestmark = pytest.mark.slow

UNFILLED = re.compile(r"\{\w+\}|\b(undefined|null|NaN)\b|\b1 pts\b")
TEXTS = """() => [
  document.title,
  document.body.innerText,
  ...[...document.querySelectorAll("*")].flatMap((node) =>
    [node.ariaLabel, node.title, node.alt, node.placeholder, node.matches("option") && node.text]),
].filter(Boolean).join("\\n")"""
BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  for (let text; (text = texts.nextNode()); ) {
    const { parentElement } = text;
    const unseen = parentElement.closest(".unseen") || getComputedStyle(parentElement).clipPath !== "none";
    if (unseen || !parentElement.checkVisibility()) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .some((node) => node.scrollWidth > node.clientWidth)"""


def catalogue_keys():
    """Also as the page has them. A key of one word may just be English."""
    catalogue = "\n".join(path.read_text(encoding="utf-8") for path in catalogue_files("en"))
    keys = re.findall(r"^([\w-]+) =", catalogue, re.MULTILINE)
    return {form for key in keys for form in (key, key.removeprefix("page-")) if "-" in form}


def faults_of(page, keys):
    shown = page.evaluate(TEXTS)
    raw = keys.intersection(re.findall(r"[\w-]+", shown.lower()))
    unfilled = [found[0] for found in UNFILLED.finditer(shown)]
    return [*raw, *unfilled, *page.evaluate(BROKEN_WORDS), *["too wide"] * page.evaluate(TOO_WIDE)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_screen_shows_a_raw_key_or_breaks_a_word(page, client, camera, language):
    page.set_viewport_size({"width": 390, "height": 844})
    page.add_init_script("localStorage['tableref.1.pause-picture'] = true")
    client.put("/api/language", json={"language": language})
    keys = catalogue_keys()
    assert {stop: faults for stop in tour(page, client) if (faults := faults_of(page, keys))} == {}
