"""Makes the card detector's training pictures."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from ...datasets.backdrops import surface_photos
from ...datasets.cards import props
from ...datasets.cards.render import LaidCard, render_cards
from ...datasets.cards.scenes import (
    CardStock,
    held_scene,
    random_camera,
    scan_scene,
    table_scene,
    white_table,
)
from ...datasets.dice_photos import load_picture, yolo_labels
from ...datasets.simulator.paint import Array, Rng, log_uniform, one_of, whole
from ...datasets.simulator.scene import Scene, Sprite
from ...vision.boxes import areas, sides
from ...vision.cards.moments import KEYPOINTS, decode, encode
from ...vision.network import YOLO_PADDING, shrink
from .tiles import TILE, save_tile

SMALLEST_CARD, LARGEST_CARD = 25, 150  # pixels; the detector meets larger cards in a shrunken picture
LEAST_VISIBLE = 0.45
CELL = TILE // 2
NO_CARDS = np.zeros((0, 4 + 2 * KEYPOINTS))

Labelled = tuple[Array, Array]
"""A picture, and for each card a row of its box and keypoints in pixels; NaN where they are not known."""


class TileMaker:
    def __init__(self, data: Path, seed: int, variety: int) -> None:
        self._rng = rng = np.random.default_rng(seed)
        self._dice_photos = sorted((data / "dice/train").rglob("*.jpg"))
        self._card_photos = sorted((data / "cards/playing-cards").glob("*.jpg"))
        dice = [load_picture(one_of(rng, self._dice_photos)) for _ in range(variety // 8 + 1)]
        art = [shrink(load_picture(path), 300) for path in sorted((data / "cards/beverbende").glob("*.jpg"))]
        sheet = shrink(load_picture(data / "clever/sheet.jpg"), 400)
        prints = [Sprite.cut(sheet, np.full(sheet.shape[:2], 255, np.uint8), 105)] * (variety // 25)
        self._stock = CardStock.draw(
            rng, variety, [*surface_photos(data, held_out=False), *dice], art, prints
        )

    def tile(self) -> Labelled:
        kinds = {
            self._table: 58,
            self._held: 4,
            self._no_cards: 6,
            self._too_close: 2,
            self._whole_pictures: 14,
            self._real_cards: 10,
            self._real_dice: 6,
        }
        picture, rows = one_of(self._rng, list(kinds), list(kinds.values()))()
        return _placed(picture, rows, TILE, (0, 0))

    def _card_size(self) -> float:
        # A tile holds many small cards and few large ones, so fewer tiles go to the small.
        if self._rng.random() < 0.45:
            return self._rng.uniform(40, LARGEST_CARD)
        return log_uniform(self._rng, SMALLEST_CARD, LARGEST_CARD)

    def _drawn(self, scene: Scene) -> Labelled:
        picture, labels = render_cards(scene, self._rng)
        rows = [
            [*label.box, *encode(label.corners + 0.5, 1 - label.visible).ravel()]
            for label in labels
            if label.visible > LEAST_VISIBLE
        ]
        return picture, np.array(rows).reshape(-1, NO_CARDS.shape[1])

    def _table(self) -> Labelled:
        height = TILE if self._rng.random() < 0.9 else whole(self._rng, 140, TILE)
        camera = random_camera(self._rng, TILE, height, self._card_size())
        return self._drawn(table_scene(self._rng, self._stock, camera))

    def _held(self, width: int = TILE, height: int = TILE, size: float | None = None) -> Labelled:
        rng, stock = self._rng, self._stock
        camera = random_camera(rng, width, height, size or rng.uniform(50, LARGEST_CARD))
        card = LaidCard(one_of(rng, one_of(rng, stock.decks)), rng.normal(0, 8), rng.normal(0, 8))
        card = replace(card, angle=rng.normal(0, 20))
        return self._drawn(
            held_scene(rng, card, one_of(rng, stock.hands), one_of(rng, stock.surfaces), camera)
        )

    def _no_cards(self, width: int = TILE, height: int = TILE) -> Labelled:
        camera = random_camera(self._rng, width, height, self._card_size())
        return self._drawn(table_scene(self._rng, self._stock, camera, with_cards=False))

    def _too_close(self) -> Labelled:
        """A part of a card, whose art holds no cards."""
        camera = random_camera(self._rng, TILE, TILE, self._rng.uniform(330, 650))
        return self._drawn(table_scene(self._rng, self._stock, camera))[0], NO_CARDS

    def _whole_pictures(self) -> Labelled:
        """Four pictures as the coarsest zoom shows them, with grey all round. Only some are a card."""
        cells: list[Labelled] = []
        for _ in range(4):
            picture, rows = self._whole_picture(whole(self._rng, 80, 116))
            if self._rng.random() < 0.25:
                picture, rows = _transposed(picture, rows)
            left, top = (whole(self._rng, 4, CELL - side - 4) for side in picture.shape[1::-1])
            cells.append(_placed(picture, rows, CELL, (left, top)))
        tile = np.vstack([np.hstack([cells[n][0], cells[n + 1][0]]) for n in (0, 2)])
        shifts = [np.tile((n % 2 * CELL, n // 2 * CELL), 2 + KEYPOINTS) for n in range(4)]
        return tile, np.vstack([rows + shift for (_, rows), shift in zip(cells, shifts, strict=True)])

    def _whole_picture(self, longest: int) -> Labelled:
        rng, stock, kind = self._rng, self._stock, self._rng.random()
        shorter = round(longest * one_of(rng, (9 / 16, 2 / 3, 3 / 4, 3 / 4, 1)))
        under = white_table(rng) if rng.random() < 0.5 else one_of(rng, stock.surfaces)
        if kind < 0.42:
            return self._drawn(scan_scene(rng, one_of(rng, one_of(rng, stock.decks)), under, longest))
        if kind < 0.52:
            thing = props.game_box(rng) if rng.random() < 0.3 else one_of(rng, stock.things)
            if 0.4 < thing.width / thing.height < 2.5:
                return self._drawn(scan_scene(rng, thing, under, longest, is_card=False))
        if kind < 0.62:
            return self._held(shorter, longest, shorter * rng.uniform(0.6, 1.2))
        if kind < 0.72:
            camera = random_camera(rng, shorter, longest, rng.uniform(SMALLEST_CARD, shorter))
            return self._drawn(table_scene(rng, stock, camera))
        if kind < 0.8:
            return self._no_cards(shorter, longest)
        photo = shrink(load_picture(one_of(rng, self._dice_photos)), round(longest * rng.uniform(1, 1.6)))
        return _random_part(rng, photo, shorter, longest)[0], NO_CARDS

    def _real_cards(self) -> Labelled:
        rng, path = self._rng, one_of(self._rng, self._card_photos)
        photo, (boxes, _) = load_picture(path), yolo_labels(path)
        size = np.median(sides(boxes * np.tile(photo.shape[1::-1], 2)))
        least = min(max(size / max(photo.shape) * TILE, 45), 100)
        photo = shrink(photo, round(max(photo.shape) * rng.uniform(least, LARGEST_CARD) / size))
        part, corner = _random_part(rng, photo, TILE, TILE)
        uncut = boxes * np.tile(photo.shape[1::-1], 2) - np.tile(corner, 2)
        boxes = np.clip(uncut, 0, np.tile(part.shape[1::-1], 2))
        boxes = boxes[areas(boxes) > LEAST_VISIBLE * areas(uncut)]
        rows = np.hstack([boxes, np.full((len(boxes), 2 * KEYPOINTS), np.nan)])
        return _transposed(part, rows) if rng.random() < 0.5 else (part, rows)

    def _real_dice(self) -> Labelled:
        photo = load_picture(one_of(self._rng, self._dice_photos))
        photo = shrink(photo, round(min(log_uniform(self._rng, 220, 800), 1.5 * max(photo.shape))))
        return _random_part(self._rng, photo, TILE, TILE)[0], NO_CARDS


def write_tiles(data: Path, folder: Path, seed: int, count: int) -> None:
    maker = TileMaker(data, seed, min(count // 10 + 4, 120))
    for index in range(count):
        save_tile(folder, f"{seed}-{index}", *maker.tile())


def _random_part(rng: Rng, photo: Array, width: int, height: int) -> tuple[Array, tuple[int, int]]:
    left, top = whole(rng, 0, max(photo.shape[1] - width, 0)), whole(rng, 0, max(photo.shape[0] - height, 0))
    return photo[top : top + height, left : left + width], (left, top)


def _placed(picture: Array, rows: Array, side: int, corner: Sequence[int]) -> Labelled:
    square = np.full((side, side, 3), YOLO_PADDING, np.uint8)
    square[corner[1] : corner[1] + picture.shape[0], corner[0] : corner[0] + picture.shape[1]] = picture
    return square, rows + np.tile(corner, 2 + KEYPOINTS)


def _transposed(picture: Array, rows: Array) -> Labelled:
    turned = rows.copy()
    turned[:, :4] = rows[:, [1, 0, 3, 2]]
    for row in turned:
        if not np.isnan(row[4]):
            corners, hidden = decode(row[4:].reshape(-1, 2))
            row[4:] = encode(corners[:, ::-1], hidden).ravel()
    return cv2.transpose(picture), turned
