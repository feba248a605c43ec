"""Finds a dice set's tray and score sheets by their look. Outlines are arrays of pixels."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from ..network import Array

# The tray is a silver oval on near black. Its long axis as a share of the picture's, and over its short one.
TRAY_LENGTHS = (0.07, 0.8)
TRAY_OVALNESS = (1.1, 2.8)
TRAY_THRESHOLDS = (50, 75, 105)
# The insert is at most this bright, against the dish; and silver under a warm lamp at most this saturated.
INSERT_SHADE = 0.45
SILVER_SATURATION = 125

# A sheet is found by its turquoise block. The rest is measured from that block's centre, in its sides, with
# x towards the yellow block and y towards the bottom of the sheet.
CELLS = (-0.45, 0.45, -0.45, 0.45)
YELLOW_BLOCK = (0.7, 1.5, -0.35, 0.35)
DARK_HEAD = (-0.4, 1.6, -1.6, -0.65)
WHOLE_SHEET = (-0.7, 1.9, -2.0, 1.65)
# The rows at a sheet's foot are at least this much redder than its grey head, as a logarithm.
FOOT, REDDER = (-0.4, 1.6, 0.65, 1.6), 0.08
# OpenCV's hue, saturation and value, wide enough for lamps from 2500 K to 7500 K.
TURQUOISE = ((55, 55, 45), (108, 255, 255))
YELLOW = ((12, 100, 70), (35, 255, 255))
# The block's white cells have this many times as much red as its lines. A patch of paint or cloth is even.
PALE_CELLS = 1.5
# A sheet's black edge is at most this bright, against what lies on either side.
EDGE_SHADE = 0.5
# In die sides. Any smaller, it may be the turquoise die beside the yellow one.
SMALLEST_BLOCK = 1.5


def find_tray(picture: Array) -> Array | None:
    grey = cv2.GaussianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), (5, 5), 0)
    long_side = max(grey.shape)
    best: tuple[float, Array] | None = None
    for threshold in TRAY_THRESHOLDS:
        bright = cv2.threshold(grey, threshold, 255, cv2.THRESH_BINARY)[1]
        for outline in cv2.findContours(bright, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            if len(outline) < 16 or cv2.contourArea(outline) < (TRAY_LENGTHS[0] * long_side) ** 2 / 3:
                continue
            # Dark dice on the rim bite into the outline, which the hull mends.
            hull = cv2.convexHull(outline)
            if len(hull) < 10 or cv2.contourArea(outline) < 0.8 * cv2.contourArea(hull):
                continue
            oval = cv2.fitEllipse(hull)
            short, long = sorted(oval[1])
            area = math.pi * short * long / 4
            if (
                TRAY_LENGTHS[0] < long / long_side < TRAY_LENGTHS[1]
                and TRAY_OVALNESS[0] < long / max(short, 1) < TRAY_OVALNESS[1]
                and abs(cv2.contourArea(hull) / area - 1) < 0.05
                and (best is None or area > best[0])
                and _silver_on_black(picture, grey, oval)
            ):
                best = area, _ring(oval, 1.03)
    return best[1] if best else None


def find_sheets(picture: Array, die_side: float) -> list[Array]:
    hsv = cv2.cvtColor(picture, cv2.COLOR_BGR2HSV)
    sheets: list[Array] = []
    for outline in _turquoise_patches(hsv):
        if len(outline) < 4 or cv2.contourArea(outline) < (SMALLEST_BLOCK * die_side) ** 2:
            continue
        centre, (width, height), degrees = cv2.minAreaRect(outline)
        if not 0.6 < width / height < 1.6 or cv2.contourArea(outline) < 0.6 * width * height:
            continue
        along = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        inside = _grid((complex(*centre), along * width, along * 1j * height), CELLS, 13)
        lines, cells = np.percentile(_sample(picture, inside)[:, 2], (15, 85))
        if cells < PALE_CELLS * lines:
            continue
        ways: list[tuple[float, Array]] = []
        for quarter in range(4):
            across, down = (width, height) if quarter % 2 == 0 else (height, width)
            axes = (complex(*centre), along * 1j**quarter * across, along * 1j ** (quarter - 1) * down)
            yellow, head = _sample(hsv, _grid(axes, YELLOW_BLOCK, 9)), _sample(hsv, _grid(axes, DARK_HEAD, 9))
            is_yellow = ((yellow >= YELLOW[0]) & (yellow <= YELLOW[1])).all(1)
            if len(yellow) > 40 and len(head) > 20 and is_yellow.mean() > 0.2:
                dark = head[:, 2] < 0.6 * np.median(yellow[is_yellow, 2])
                if dark.mean() > 0.25:
                    ways.append((float(is_yellow.mean()), _grid(axes, WHOLE_SHEET, 2)[[0, 1, 3, 2]]))
        # Under a warm lamp the brown row passes for yellow too.
        if ways and not any(_holds(sheet, centre) for sheet in sheets):
            sheets.append(max(ways, key=lambda way: way[0])[1])
    return sheets


def is_mirrored(picture: Array, sheet: Array) -> bool:
    """Whether one of `find_sheets` has its coloured rows where its head should be."""
    corner, right, _, below = (complex(x, y) for x, y in sheet.tolist())
    left_edge, right_edge, top_edge, bottom_edge = WHOLE_SHEET
    across, down = (right - corner) / (right_edge - left_edge), (below - corner) / (bottom_edge - top_edge)
    axes = (corner - left_edge * across - top_edge * down, across, down)
    head, foot = (np.log(_sample(picture, _grid(axes, box, 15)) + 24.0) for box in (DARK_HEAD, FOOT))
    if min(len(head), len(foot)) < 150:
        return False
    return bool((head[:, 2] - head[:, 1]).mean() - (foot[:, 2] - foot[:, 1]).mean() > REDDER)


def _turquoise_patches(hsv: Array) -> list[Array]:
    """On a blue or green table the block runs into the table, unless it is cut off at the sheet's edge."""
    square = np.ones((3, 3), np.uint8)
    turquoise = cv2.inRange(hsv, np.array(TURQUOISE[0]), np.array(TURQUOISE[1]))
    turquoise = cv2.morphologyEx(turquoise, cv2.MORPH_CLOSE, square)
    brightness = cv2.extractChannel(hsv, 2)
    beside = cv2.morphologyEx(brightness, cv2.MORPH_CLOSE, square, iterations=3)
    lit = cv2.compare(brightness, cv2.convertScaleAbs(beside, alpha=EDGE_SHADE), cv2.CMP_GT)
    masks = turquoise, cv2.bitwise_and(turquoise, lit)
    return [
        each for mask in masks for each in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    ]


def _holds(outline: Array, point: Sequence[float]) -> bool:
    return cv2.pointPolygonTest(outline.astype(np.float32), point, False) > 0


def _ring(oval: cv2.typing.RotatedRect, scale: float) -> Array:
    (x, y), (width, height), degrees = oval
    angles = np.linspace(0, 2 * math.pi, 24, endpoint=False)
    ring = (width * np.cos(angles) + 1j * height * np.sin(angles)) * scale / 2
    points = complex(x, y) + ring * np.exp(1j * math.radians(degrees))
    return np.column_stack([points.real, points.imag])


def _grid(
    axes: tuple[complex, complex, complex], box: tuple[float, float, float, float], count: int
) -> Array:
    xs, ys = np.meshgrid(np.linspace(box[0], box[1], count), np.linspace(box[2], box[3], count))
    points = (axes[0] + xs * axes[1] + ys * axes[2]).ravel()
    return np.column_stack([points.real, points.imag])


def _sample(image: Array, points: Array) -> Array:
    xs, ys = np.round(points).astype(int).T
    inside = (xs >= 0) & (ys >= 0) & (xs < image.shape[1]) & (ys < image.shape[0])
    return image[ys[inside], xs[inside]]


def _silver_on_black(picture: Array, grey: Array, oval: cv2.typing.RotatedRect) -> bool:
    within = np.concatenate([_ring(oval, scale) for scale in (0.25, 0.5, 0.7)])
    dish, around = _sample(picture, within), _sample(grey, _ring(oval, 1.12))
    if len(dish) < len(within) / 2 or len(around) < 12:
        return False
    _, saturation, brightness = np.median(cv2.cvtColor(dish[None], cv2.COLOR_BGR2HSV)[0], axis=0)
    return bool(saturation < SILVER_SATURATION and (around < INSERT_SHADE * brightness).mean() > 0.75)
