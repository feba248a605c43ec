"""Measures the finding, reading and teaching of cards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ...datasets.backdrops import surface_photos
from ...datasets.cards.dealt import SEATS, camera_over, deal
from ...datasets.cards.own_deck import own_deck
from ...datasets.cards.photos import as_sprite, foreign_tables, single_cards
from ...datasets.cards.render import CardLabel, LaidCard, render_cards
from ...datasets.cards.scenes import white_table, with_sleeves_and_glare
from ...datasets.dice_photos import load_picture, unseen_throws
from ...datasets.simulator.camera import Camera
from ...datasets.simulator.lamps import Lamp, random_lamp
from ...datasets.simulator.lens import random_lens
from ...datasets.simulator.paint import Rng, one_of
from ...datasets.simulator.scene import Scene, Sprite
from ...vision.cards import quads
from ...vision.cards.deck import Deck
from ...vision.cards.finder import CardFinder
from ...vision.cards.matcher import UNKNOWN
from ...vision.cards.sighting import CardSighting
from ...vision.cards.teaching import Teacher
from ...vision.dice.finder import DiceFinder
from ...vision.die_or_card import dice_and_cards
from ...vision.network import Array

SEED = 2026
TABLES = 100
SAME_CARD_OVERLAP = 0.6
FULLY_VISIBLE = 0.9  # rounded corners alone take a little off

Truth = tuple[str, Array, float]
"""A card's face, its corners, and the share of it that shows."""


@dataclass
class Tally:
    """Counts of the cards that were found and read in a set of pictures."""

    cards: int = 0
    """Those that are fully visible."""
    found: int = 0
    right: int = 0
    sure_and_right: int = 0
    sure_and_wrong: int = 0
    """Sightings, of any card or of none, that are sure of a face that is not there, `unknown` included."""
    invented: int = 0
    """Sightings where there is no card."""

    def count(self, truths: Sequence[Truth], sightings: Sequence[CardSighting]) -> None:
        for face, corners, visible in truths:
            if visible >= FULLY_VISIBLE:
                self.cards += 1
                seen = max(sightings, key=lambda each: quads.overlap(corners, each.quad), default=None)
                if seen and quads.overlap(corners, seen.quad) >= SAME_CARD_OVERLAP:
                    self.found += 1
                    self.right += seen.face == face
                    self.sure_and_right += seen.face == face and seen.sure
        for seen in sightings:
            there = [face for face, corners, _ in truths if quads.overlap(corners, seen.quad) > 0.4]
            self.invented += not there
            self.sure_and_wrong += seen.sure and seen.face not in (there or [UNKNOWN])

    def __str__(self) -> str:
        counts = (self.found, self.right, self.sure_and_right)
        shares = [f"{count / self.cards:8.1%}" if self.cards else f"{'-':>8}" for count in counts]
        return f"{self.cards:6}{''.join(shares)}{self.sure_and_wrong:12}{self.invented:10}"


def taught(pictures: Iterable[tuple[str, Array]]) -> CardFinder:
    teacher = Teacher()
    return CardFinder(Deck("taught", {face: teacher.study(picture).descriptor for face, picture in pictures}))


def on_single_cards(finder: CardFinder, pictures: Iterable[tuple[str, Array]]) -> Tally:
    tally = Tally()
    for face, picture in pictures:
        tally.count([(face, quads.whole_picture(picture), 1)], finder.find(picture, thorough=True))
    return tally


def on_foreign_tables(finder: CardFinder, data: Path) -> Tally:
    tally = Tally()
    for picture, outlines in foreign_tables(data):
        # The labels don't say which of two cards lies on top, so neither counts as fully visible.
        shared = [
            sum(quads.shared_area(one, other) for other in outlines if other is not one) for one in outlines
        ]
        truths = [
            (UNKNOWN, one, 1 - part / quads.area(one)) for one, part in zip(outlines, shared, strict=True)
        ]
        tally.count(truths, finder.find(picture, thorough=True))
    return tally


def on_dice_photos(finder: CardFinder, data: Path, every: int = 1) -> Tally:
    tally, dice = Tally(), DiceFinder()
    for throw in unseen_throws(data)[::every]:
        picture = load_picture(throw.path)
        if cards := finder.find(picture, thorough=True):
            tally.count([], dice_and_cards(dice.find(picture, thorough=True), cards)[1])
    return tally


def on_tables(
    finder: CardFinder, tables: Iterable[tuple[Array, list[CardLabel]]], thorough: bool = False
) -> Tally:
    tally = Tally()
    for picture, labels in tables:
        truths = [(label.face, label.corners + 0.5, label.visible) for label in labels]
        tally.count(truths, finder.find(picture, thorough))
    return tally


def simulated_tables(
    deck: Mapping[str, Sprite], surfaces: Sequence[Sprite], count: int, seed: int = SEED
) -> Iterator[tuple[Array, list[CardLabel]]]:
    """Labelled pictures of dealt tables.

    720p, 2 to 6 rows, up to 45 degrees, any lamp; a fifth in sleeves, one card in ten in glare.
    """
    rng = np.random.default_rng(seed)
    for index in range(count):
        cards = deal(rng, deck, list(SEATS)[index % len(SEATS)], face_up=0.8)
        flats = with_sleeves_and_glare(rng, cards, sleeved=rng.random() < 0.2, glare=0.1, strongest=0.7)
        camera = replace(
            camera_over(1280, 720, rng.uniform(0, 45), rng.uniform(0.7, 1)), roll=rng.normal(0, 3)
        )
        lens = random_lens(rng, detail=3.5)
        yield render_cards(Scene(one_of(rng, surfaces), camera, tuple(flats), (), _lamp(rng), lens), rng)


def snapshots(deck: Mapping[str, Sprite], surface: Sprite, seed: int = SEED) -> Iterator[tuple[str, Array]]:
    """A picture of each card alone, lying askew."""
    rng = np.random.default_rng(seed)
    for face, sprite in deck.items():
        camera = Camera(800, 600, rng.uniform(2.5, 4.5), 250, rng.uniform(0, 25), rng.uniform(0, 360))
        card = LaidCard(sprite, rng.normal(0, 4), rng.normal(0, 4), rng.uniform(0, 360))
        lamp = replace(_lamp(rng), cast_shadow=0)
        yield face, render_cards(Scene(surface, camera, (card,), (), lamp, random_lens(rng, 4)), rng)[0]


def held_out_surfaces(data: Path) -> list[Sprite]:
    photographed = [Sprite(photo, 500) for photo in surface_photos(data, held_out=True)]
    return [*photographed, white_table(np.random.default_rng(SEED))]


def scanned_deck(folder: Path) -> dict[str, Sprite]:
    return {face: as_sprite(scan) for face, scan in single_cards(folder)}


def print_card_figures(data: Path, tables: int = TABLES) -> None:
    def report(name: str, tally: Tally) -> None:
        print(f"{name:52}{tally}", flush=True)

    folder, built_in = data / "cards", CardFinder()
    cat = taught(single_cards(folder / "rat-a-tat-cat"))
    other_cats = single_cards(folder / "rat-a-tat-cat-unseen")
    print(f"{'Cards':52} cards   found   right    sure  sure+wrong  invented")
    report("real: beverbende-unseen", on_single_cards(built_in, single_cards(folder / "beverbende-unseen")))
    report("real: rat-a-tat-cat-unseen, taught", on_single_cards(cat, other_cats))
    report(
        "real: the same, as a foreign deck",
        on_single_cards(built_in, [(UNKNOWN, each) for _, each in other_cats]),
    )
    report("real: uno-tables, as a foreign deck", on_foreign_tables(built_in, data))
    report("real: dice photos", on_dice_photos(built_in, data))
    surfaces = held_out_surfaces(data)
    # Where other pictures of a face exist, they lie on the table in place of those that were learned.
    beaver_deck = scanned_deck(folder / "beverbende")
    cat_deck = scanned_deck(folder / "rat-a-tat-cat") | scanned_deck(folder / "rat-a-tat-cat-unseen")
    for name, finder, deck in (
        ("built-in Beverbende", built_in, beaver_deck),
        ("Rat-a-Tat Cat, taught from scans", cat, cat_deck),
        ("own deck, taught from snapshots", taught(snapshots(own_deck(), surfaces[0])), own_deck()),
    ):
        report(f"simulated tables: {name}", on_tables(finder, simulated_tables(deck, surfaces, tables)))


def _lamp(rng: Rng) -> Lamp:
    """Any lamp under which a webcam still exposes a white card."""
    lamp = random_lamp(rng)
    return replace(lamp, exposure=min(lamp.exposure, 1.15))
