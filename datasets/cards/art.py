"""Pictures for generated cards. Each painter fills the picture that it is given."""

import math

import cv2
import numpy as np

from ..simulator import surfaces
from ..simulator.paint import (
    BLACK,
    FONTS,
    WHITE,
    Array,
    Colour,
    Rng,
    any_colour,
    clouds,
    disc,
    doodle,
    gibberish,
    hsv,
    line,
    one_of,
    shade,
    to_bytes,
    whole,
    write,
)


def bright_colour(rng: Rng) -> Colour:
    return hsv(rng.uniform(0, 360), rng.uniform(0.55, 1), rng.uniform(0.55, 1))


def gradient(picture: Array, top: Colour, bottom: Colour) -> None:
    column = to_bytes(np.linspace(top, bottom, picture.shape[0]))[:, None]
    picture[:] = cv2.resize(column, picture.shape[1::-1], interpolation=cv2.INTER_NEAREST)


def blob(rng: Rng, picture: Array, centre: Array, radii: tuple[float, float], colour: Colour) -> None:
    """An uneven oval with an inked outline."""
    angles = np.linspace(0, 2 * np.pi, 28, endpoint=False)
    wobble = 1 + rng.uniform(0, 0.18) * np.sin(angles * whole(rng, 2, 5) + rng.uniform(0, 6))
    points = (radii[0] * np.cos(angles) + 1j * radii[1] * np.sin(angles)) * wobble
    points *= np.exp(1j * rng.normal(0, 0.4))
    outline = (np.column_stack([points.real, points.imag]) + centre).astype(np.int32)
    cv2.fillPoly(picture, [outline], colour, cv2.LINE_AA)
    cv2.polylines(picture, [outline], True, shade(colour, 0.25), max(picture.shape[1] // 130, 1), cv2.LINE_AA)


def landscape(rng: Rng, picture: Array) -> None:
    height, width = int(picture.shape[0]), int(picture.shape[1])
    pale = [hsv(rng.uniform(0, 360), rng.uniform(0.05, 0.6), rng.uniform(0.6, 1)) for _ in range(3)]
    gradient(picture, pale[0], pale[1])
    across = np.linspace(0, width, 20)
    horizon = height * (rng.uniform(0.25, 0.6) + 0.05 * np.sin(across / width * 4 + rng.uniform(0, 6)))
    ground = np.vstack([np.column_stack([across, horizon]), [[width, height], [0, height]]])
    cv2.fillPoly(picture, [ground.astype(np.int32)], shade(pale[2], 0.85), cv2.LINE_AA)
    leaves = hsv(rng.normal(110, 30), rng.uniform(0.3, 0.8), rng.uniform(0.3, 0.8))
    for _ in range(whole(rng, 0, 5)):
        crown = np.array([rng.uniform(0, width), rng.uniform(0.05, 0.3) * height])
        line(picture, crown.tolist(), (crown[0], crown[1] + height / 4), (60, 85, 125), width / 18)
        blob(rng, picture, crown, (width * rng.uniform(0.1, 0.22), width * rng.uniform(0.1, 0.2)), leaves)
    for _ in range(whole(rng, 0, 14)):
        x, y = rng.uniform(0, width), rng.uniform(0.6, 1) * height
        line(picture, (x, y), (x + rng.normal(0, width / 30), y - width / 20), shade(pale[2], 0.4), 1)


def creature(rng: Rng, picture: Array, x: float, y: float, size: float, fur: Colour) -> None:
    """A cartoon animal whose body is about `size` pixels in radius."""
    body, lean = np.array([x, y]), rng.normal(0, 0.5)
    coat = fur if rng.random() < 0.4 else bright_colour(rng)
    for _ in range(whole(rng, 3, 6)):
        angle, reach = rng.uniform(0, 2 * np.pi), size * rng.uniform(1.1, 1.8)
        paw = body + reach * np.array([math.cos(angle) * 0.8, math.sin(angle)])
        line(picture, (x, y), paw.tolist(), shade(fur, 0.6), size * rng.uniform(0.1, 0.3))
        blob(rng, picture, paw, (size * 0.25, size * 0.15), fur)
    blob(rng, picture, body, (size * rng.uniform(0.6, 1), size * rng.uniform(0.8, 1.2)), coat)
    for _ in range(whole(rng, 1, 5)):
        spot = (size * rng.uniform(0.08, 0.35), size * rng.uniform(0.08, 0.35))
        blob(rng, picture, body + rng.normal(0, size / 3, 2), spot, any_colour(rng))
    head = body + size * 1.1 * np.array([math.sin(lean), -math.cos(lean)])
    for side in (-1, 1):
        ear = (size * 0.18, size * rng.uniform(0.15, 0.45))
        blob(rng, picture, head + np.array([side * 0.45, -0.45]) * size, ear, shade(fur, 0.8))
    blob(rng, picture, head, (size * 0.6, size * 0.5), fur)
    for side in (-1, 1):
        eye = head + np.array([side * 0.22, -0.08]) * size
        blob(rng, picture, eye, (size * 0.17, size * 0.2), WHITE)
        disc(picture, eye[0], eye[1], size * 0.06, BLACK)
    blob(rng, picture, head + np.array([0, 0.24 * size]), (size * 0.14, size * 0.08), BLACK)


def figure(rng: Rng, picture: Array) -> None:
    height, width = picture.shape[:2]
    count = one_of(rng, (1, 1, 2))
    for _ in range(count):
        x, y = (0.5 + rng.normal(0, 0.05 * count**1.5, 2)) * (width, height)
        creature(
            rng, picture, x, y + height / 20, width * rng.uniform(0.2, 0.32) / count**0.5, any_colour(rng)
        )


def cartoon(rng: Rng, picture: Array) -> None:
    if rng.random() < 0.7:
        landscape(rng, picture)
    else:
        gradient(picture, one_of(rng, (WHITE, any_colour(rng))), bright_colour(rng))
    doodle(rng, picture, whole(rng, 0, 14), picture.shape[1] / 5)
    figure(rng, picture)


def painting(rng: Rng, picture: Array) -> None:
    height, width = picture.shape[:2]
    picture[:] = any_colour(rng)
    doodle(rng, picture, whole(rng, 8, 70), width * rng.uniform(0.15, 0.5))
    light = np.exp(clouds(rng, width, height, width / 3) * rng.uniform(0, 0.3))
    picture[:] = to_bytes(cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.4, 2.5)) * light[..., None])


def pips(rng: Rng, picture: Array) -> None:
    height, width = picture.shape[:2]
    ink, corners = one_of(rng, (BLACK, (35, 35, 200), bright_colour(rng))), one_of(rng, (3, 4, 4, 12))
    columns = one_of(rng, ((0.5,), (0.32, 0.68), (0.3, 0.5, 0.7)))
    rows = whole(rng, 1, 4)
    for across in columns:
        for row in range(rows):
            angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
            shape = np.column_stack([np.sin(angles) * 0.8, np.cos(angles)]) * width * 0.12
            centre = (across * width, (0.08 + 0.84 * (row + 0.5) / rows) * height)
            cv2.fillPoly(picture, [(shape + centre).astype(np.int32)], ink, cv2.LINE_AA)


def framed(rng: Rng, picture: Array) -> None:
    """A picture in a frame of its own, which a detector must not take for the card."""
    height, width = picture.shape[:2]
    left, top = round(width * rng.uniform(0.08, 0.2)), round(height * rng.uniform(0.06, 0.15))
    window = picture[top:-top, left:-left]
    one_of(rng, (painting, cartoon, pattern))(rng, window)
    if rng.random() < 0.5:
        doodle(rng, window, 60, width / 8)
        half = len(window) // 2
        window[-half:] = window[:half][::-1, ::-1]
    cv2.rectangle(picture, (left, top), (width - left, height - top), shade(any_colour(rng), 0.5), 1)


def emblem(rng: Rng, picture: Array) -> None:
    """A plain ground with a badge, and a large number or word on it."""
    height, width = picture.shape[:2]
    ground = BLACK if rng.random() < 0.2 else bright_colour(rng)
    picture[:] = ground
    badge, stroke = one_of(rng, (WHITE, bright_colour(rng))), one_of(rng, (-1, -1, width // 30))
    radii = (round(width * rng.uniform(0.25, 0.45)), round(height * rng.uniform(0.2, 0.48)))
    if rng.random() < 0.8:
        cv2.ellipse(picture, (width // 2, height // 2), radii, rng.uniform(-35, 35), 0, 360, badge, stroke)
    text = gibberish(rng, one_of(rng, (1, 1, 1, 2, 3)))
    ink = one_of(rng, (WHITE, ground, bright_colour(rng)))
    lettering(picture, text, width / 2, height / 2, width * rng.uniform(0.35, 0.6) / len(text) ** 0.6, ink)


def trading(rng: Rng, picture: Array) -> None:
    """A title, a picture and small print."""
    height, width = picture.shape[:2]
    picture[:] = any_colour(rng)
    margin, middle = width // 14, round(height * rng.uniform(0.5, 0.65))
    one_of(rng, (painting, cartoon))(rng, picture[height // 8 : middle, margin:-margin])
    picture[middle + margin : -margin, margin:-margin] = shade(WHITE, rng.uniform(0.75, 1))
    write(picture, gibberish(rng, 8), width / 2, height / 16, height / 22, one_of(rng, (BLACK, WHITE)))
    for y in range(middle + 2 * margin, height - 2 * margin, height // 18):
        write(picture, gibberish(rng, 14), width / 2, y, height / 36, BLACK)


def pattern(rng: Rng, picture: Array) -> None:
    height, width = picture.shape[:2]
    ground, ink = bright_colour(rng), one_of(rng, (WHITE, WHITE, any_colour(rng)))
    picture[:] = ground
    kind = rng.random()
    if kind < 0.35:
        step, stroke = whole(rng, width // 20, width // 3), rng.uniform(1, 3)
        for x in range(-height, width + height, step):
            for slant in (-0.7, 0.7):
                line(picture, (x, 0), (x + slant * height, height), ink, stroke)
    elif kind < 0.6:
        tile = one_of(rng, (surfaces.dots, surfaces.printed))(rng)
        picture[:] = cv2.resize(tile[:, :340], (width, height), interpolation=cv2.INTER_AREA)
    if kind > 0.8:
        creature(rng, picture, width / 2, height * 0.3, width / 6, any_colour(rng))
        picture[-(height // 2) :] = picture[: height // 2][::-1, ::-1]
    elif kind > 0.6 or rng.random() < 0.4:
        blob(rng, picture, np.array([width, height]) / 2, (width / 3.5, width / 3.5), ink)
        write(picture, gibberish(rng, 4), width / 2, height / 2, width / 8, ground)


def home_made(rng: Rng, picture: Array) -> None:
    height, width = picture.shape[:2]
    ink = shade(any_colour(rng), 0.5)
    write(
        picture,
        gibberish(rng, 1),
        width / 2,
        height / 2,
        width * rng.uniform(0.3, 0.7),
        ink,
        one_of(rng, FONTS),
    )
    doodle(rng, picture, whole(rng, 0, 4), width / 7)


def lettering(picture: Array, text: str, x: float, y: float, height: float, colour: Colour) -> None:
    """Bold text with a dark edge."""
    for reach, ink in ((height / 11, BLACK), (height / 30, colour)):
        for angle in np.linspace(0, 2 * np.pi, 8, endpoint=False).tolist():
            write(picture, text, x + reach * math.cos(angle), y + reach * math.sin(angle), height, ink)
