"""Random pictures of cards, as varied as we can make them."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ..simulator import clever_props, clutter
from ..simulator.camera import Camera
from ..simulator.dice_scenes import random_set, scatter
from ..simulator.hands import hand
from ..simulator.lamps import random_lamp
from ..simulator.lens import random_lens
from ..simulator.paint import Array, Rng, blank, hsv, log_uniform, one_of, whole
from ..simulator.scene import Flat, PlacedDie, Scene, Sprite
from ..simulator.surfaces import photographed_surface, random_surface
from . import props
from .designs import CARD_WIDTH, random_deck
from .render import ClearSheet, LaidCard

CARD_LENGTH = 88  # millimetres, roughly: decks differ
NOT_CARDS = (
    *(props.game_box,) * 5,
    props.loose_paper,
    clutter.keyboard,
    clutter.score_pad,
    clutter.gadget,
    clutter.pen,
    clutter.face,
    clutter.dice_tray,
    clutter.coin,
    clutter.token,
    clever_props.sheet,
    clever_props.tray,
)

Deck = Sequence[Sprite]
"""Faces, and then the back."""


@dataclass(frozen=True)
class CardStock:
    """Art that is slow to draw, drawn once and shared by many scenes."""

    surfaces: Sequence[Sprite]
    decks: Sequence[Deck]
    things: Sequence[Sprite]
    hands: Sequence[Sprite]

    @classmethod
    def draw(
        cls,
        rng: Rng,
        count: int,
        surfaces: Sequence[Array] = (),
        pictures: Sequence[Array] = (),
        prints: Sequence[Sprite] = (),
    ) -> "CardStock":
        """Draws about `count` of each kind. Photos add `surfaces`, `pictures` for cards and `prints`."""
        tables = [random_surface(rng) for _ in range(count // 2 + 1)]
        tables += [photographed_surface(rng, one_of(rng, surfaces)) for _ in range(count if surfaces else 0)]
        tables += [white_table(rng) for _ in range(count // 4 + 1)]
        return cls(
            tables,
            [random_deck(rng, 3, photos=pictures) for _ in range(count * 2)],
            [*(one_of(rng, NOT_CARDS)(rng) for _ in range(count)), *prints],
            [hand(rng, rng.random() ** 2, palm_up=rng.random() < 0.3) for _ in range(count // 10 + 1)],
        )


def white_table(rng: Rng) -> Sprite:
    return Sprite(blank(16, 16, hsv(rng.uniform(0, 360), rng.uniform(0, 0.05), rng.uniform(0.84, 1))), 300)


def random_camera(rng: Rng, width: int, height: int, card_pixels: float) -> Camera:
    pixels_per_mm = card_pixels / CARD_LENGTH
    return Camera(
        width,
        height,
        pixels_per_mm,
        distance=max(log_uniform(rng, 160, 900), 1.2 * max(width, height) / pixels_per_mm),
        tilt=one_of(rng, (rng.uniform(0, 12), rng.uniform(10, 35), rng.uniform(30, 52)), (5, 3, 2)),
        roll=rng.uniform(0, 360) if rng.random() < 0.7 else 90 * whole(rng, 0, 3),
    )


def _card(sprite: Sprite, place: complex, angle: float) -> LaidCard:
    return LaidCard(sprite, place.real, place.imag, angle)


def _rotation(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def _jitter(rng: Rng, spread: float) -> complex:
    return complex(rng.normal(0, spread), rng.normal(0, spread))


def _single(rng: Rng, deck: Deck, place: complex, angle: float) -> list[Flat]:
    return [_card(one_of(rng, deck), place, angle)]


def _rows(rng: Rng, deck: Deck, place: complex, angle: float) -> list[Flat]:
    gap, untidy, face_down = log_uniform(rng, 1, 25) - 1, log_uniform(rng, 0.3, 6), rng.random() < 0.5
    rows, columns = one_of(rng, (1, 1, 1, 2, 3)), whole(rng, 2, 5)
    cards: list[Flat] = []
    for row, column in np.ndindex(rows, columns):
        x, y = (column - columns // 2) * (CARD_WIDTH + gap), (row - rows // 2) * (deck[0].height + gap)
        sprite = deck[-1] if face_down and rng.random() < 0.9 else one_of(rng, deck)
        spot = place + complex(x, y) * _rotation(angle) + _jitter(rng, untidy * 0.7)
        cards.append(_card(sprite, spot, angle + rng.normal(0, untidy) + 180 * whole(rng, 0, 1)))
    return cards


def _pile(rng: Rng, deck: Deck, place: complex, angle: float) -> list[Flat]:
    untidy, face_down, rise = log_uniform(rng, 0.6, 16), rng.random() < 0.4, rng.uniform(0.1, 1.6)
    cards: list[Flat] = []
    for level in range(whole(rng, 2, 7)):
        sprite = deck[-1] if face_down else one_of(rng, deck)
        card = _card(sprite, place + _jitter(rng, untidy), angle + rng.normal(0, untidy * 2.5))
        cards.append(replace(card, height=0.3 + level * rise))
    return cards


def _fan(rng: Rng, deck: Deck, place: complex, angle: float) -> list[Flat]:
    step, bend = rng.uniform(18, 56), rng.normal(0, 9)
    return [
        _card(one_of(rng, deck), place + n * step * _rotation(angle + n * bend / 2), angle + n * bend)
        for n in range(-whole(rng, 1, 3), whole(rng, 1, 3))
    ]


def _heap(rng: Rng, deck: Deck, place: complex, angle: float) -> list[Flat]:
    spread = rng.uniform(30, 70)
    return [
        _card(one_of(rng, deck), place + _jitter(rng, spread), angle + rng.uniform(0, 360))
        for _ in range(whole(rng, 3, 9))
    ]


LAYOUTS: dict[Callable[[Rng, Deck, complex, float], list[Flat]], float] = {
    _single: 10,
    _rows: 2.5,
    _pile: 4,
    _fan: 0.8,
    _heap: 0.8,
}


def with_sleeves_and_glare(
    rng: Rng, flats: Sequence[Flat], sleeved: bool, glare: float, strongest: float = 0.9
) -> list[Flat]:
    """The same things, with the cards in sleeves if asked, and a share of them under glare."""
    finished: list[Flat] = []
    for flat in flats:
        if isinstance(flat, LaidCard) and rng.random() < glare:
            flat = replace(flat, glare=rng.uniform(0.25, strongest))
        finished.append(flat)
        if isinstance(flat, LaidCard) and sleeved:
            film = props.sleeve(rng, flat.sprite)
            finished.append(ClearSheet(film, flat.x, flat.y, flat.angle, flat.height))
    return finished


def table_scene(rng: Rng, stock: CardStock, camera: Camera, with_cards: bool = True) -> Scene:
    reach = max(camera.width, camera.height) / camera.pixels_per_mm / 2

    def somewhere() -> complex:
        return complex(*camera.on_table(*rng.uniform(0.1, 0.9, 2) * (camera.width, camera.height)))

    def heading() -> float:
        return rng.uniform(0, 360) if rng.random() < 0.65 else 90 * whole(rng, 0, 3) + rng.normal(0, 4)

    flats: list[Flat] = []
    taken: list[complex] = []
    for _ in range(one_of(rng, (0, 1, 2, 4), (6, 3, 1, 0.3) if with_cards else (1, 4, 3, 2))):
        thing, place = one_of(rng, stock.things), somewhere()
        # Without a ruler in the picture, a sheet far away is as small as a card close by.
        scale = 1 if rng.random() < 0.3 else log_uniform(rng, 50, 150) / thing.width
        flats.append(Flat(thing, place.real, place.imag, heading(), log_uniform(rng, 0.3, 14), scale))
        taken += [place] * (rng.random() < 0.7)
    deck = one_of(rng, stock.decks)
    for _ in range(whole(rng, 2, 3 + round((reach / 55) ** 1.6)) if with_cards else 0):
        place = max(
            (somewhere() for _ in range(4)),
            key=lambda place: min((abs(place - other) for other in taken), default=0),
        )
        if all(abs(place - other) > 72 for other in taken) or rng.random() < 0.15:
            deck = one_of(rng, stock.decks) if rng.random() < 0.5 else deck
            group = one_of(rng, list(LAYOUTS), list(LAYOUTS.values()))(rng, deck, place, heading())
            flats += group
            taken += [complex(card.x, card.y) for card in group]
    flats = with_sleeves_and_glare(rng, flats, rng.random() < 0.12, one_of(rng, (0, 0.3, 0.8), (6, 3, 1)))
    if rng.random() < 0.2:
        angle = rng.uniform(0, 360)
        palm = (one_of(rng, taken) if taken else 0) + 1j * _rotation(angle) * rng.uniform(70, 150)
        flats.append(Flat(one_of(rng, stock.hands), palm.real, palm.imag, angle, rng.uniform(8, 30)))
    dice: list[PlacedDie] = []
    if rng.random() < (0.05 if with_cards else 0.5):
        side, place = 16 if with_cards else log_uniform(rng, 16, 60), somewhere()
        styles = [replace(style, side=side) for style in random_set(rng, whole(rng, 1, 5))]
        dice = scatter(rng, styles, (place.real, place.imag), reach * 0.7, one_of(rng, (0, 0.9)))
    return _lit(rng, one_of(rng, stock.surfaces), camera, flats, dice)


def held_scene(rng: Rng, card: LaidCard, holder: Sprite, room: Sprite, camera: Camera) -> Scene:
    """A card in someone's fingers, with the room out of focus behind it."""
    grip = card.angle + one_of(rng, (0, 0, 90, -90, 45, -45)) + rng.normal(0, 15)
    outward = 1j * _rotation(grip)
    local = outward / _rotation(card.angle)
    edge = 1 / max(abs(local.real) * 2 / card.sprite.width, abs(local.imag) * 2 / card.sprite.height)
    centre = complex(card.x, card.y)
    palm, tip = (
        centre + outward * (edge + rng.uniform(25, 60)),
        centre + outward * (edge + rng.uniform(5, 26)),
    )
    flats = [
        Flat(holder, palm.real, palm.imag, grip + rng.normal(0, 20), 0.1),
        *with_sleeves_and_glare(rng, [card], rng.random() < 0.12, 0.3),
        Flat(props.thumb(holder), tip.real, tip.imag, grip + rng.normal(0, 20), 3),
    ]
    blurred = Sprite(cv2.blur(room.at_scale(0.5), (3, 3)), room.width * rng.uniform(0.5, 2))
    return _lit(rng, blurred, camera, flats, [])


def scan_scene(rng: Rng, sprite: Sprite, under: Sprite, pixels: float, is_card: bool = True) -> Scene:
    """One thing that fills the picture, whose longer side is `pixels`: cut a little short or wide."""
    margins = 1 + one_of(rng, (0, 0.02, 0.07, 0.14)) * rng.uniform(-0.5, 1.5) + rng.normal(0, 0.012, 2)
    size = np.array([sprite.width, sprite.height]) * margins
    scale = pixels / size.max()
    width, height = (round(side * scale) for side in size.tolist())
    camera = Camera(width, height, scale, distance=300, tilt=abs(rng.normal(0, 4)))
    angle = rng.normal(0, 1.2) + 180 * (rng.random() < 0.15)
    flats: list[Flat] = [
        (LaidCard if is_card else Flat)(sprite, rng.normal(0, 0.7), rng.normal(0, 0.7), angle)
    ]
    if is_card and margins.min() > 1.06 and rng.random() < 0.5:
        flats = [*(_card(sprite, _jitter(rng, 2), rng.normal(0, 4)) for _ in range(4)), *flats]
    scene = _lit(rng, under, camera, flats, [])
    return replace(scene, lamp=replace(scene.lamp, cast_shadow=0, glare=0))


def _lit(
    rng: Rng, surface: Sprite, camera: Camera, flats: Sequence[Flat], dice: Sequence[PlacedDie]
) -> Scene:
    # The detector sees a shrunken picture, in which little of the lens's blur is left.
    lens = random_lens(rng, detail=min(camera.pixels_per_mm * 3.5, 4))
    lamp = random_lamp(rng)
    lamp = replace(lamp, exposure=min(lamp.exposure, rng.uniform(0.95, 1.15)))
    return Scene(surface, camera, tuple(flats), tuple(dice), lamp, lens, rng.uniform(0, 360))
