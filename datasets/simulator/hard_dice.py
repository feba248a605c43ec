"""Dice that are easily missed, and things that are easily taken for dice. Each function changes a scene."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from .clutter import slab, worn
from .dice_scenes import scatter
from .die_styles import INK, blank_piece, random_die
from .paint import BLACK, WHITE, Rng, any_colour, blank, disc, hsv, line, log_uniform, one_of, shade, whole
from .scene import DieStyle, Flat, Scene, Sprite


def _restyled(scene: Scene, change: Callable[[DieStyle], DieStyle]) -> Scene:
    dice = (die if die.style.name == "none" else replace(die, style=change(die.style)) for die in scene.dice)
    return replace(scene, dice=tuple(dice))


def _showing(rng: Rng, scene: Scene, values: tuple[int, ...]) -> Scene:
    """About half the dice are turned to one of these values, the first always."""
    turned = [at == 0 or rng.random() < 0.4 for at in range(len(scene.dice))]
    dice = zip(scene.dice, turned, strict=True)
    return replace(
        scene, dice=tuple(replace(d, value=one_of(rng, values)) if turn else d for d, turn in dice)
    )


def emblems(rng: Rng, scene: Scene) -> Scene:
    faces = (one_of(rng, (1, 6)),)
    return _showing(rng, _restyled(scene, lambda style: replace(style, emblem_faces=faces)), faces)


def large_ace(rng: Rng, scene: Scene) -> Scene:
    """Dice as they are made in East Asia: a large red 1, a red 4, and pips that are set close."""
    body = hsv(rng.uniform(25, 60), rng.uniform(0, 0.15), rng.uniform(0.82, 0.98))
    pips = one_of(rng, (INK, hsv(rng.uniform(205, 240), rng.uniform(0.6, 0.95), rng.uniform(0.3, 0.7))))
    spacing, ace, red = rng.uniform(0.34, 0.48), rng.uniform(0.3, 0.56), one_of(rng, ((1,), (1, 4), (1, 4)))
    radius, white = spacing * rng.uniform(0.38, 0.5), rng.random() < 0.75

    def change(style: DieStyle) -> DieStyle:
        style = replace(style, ace_radius=ace, pip_spacing=spacing, pip_radius=radius)
        plain = replace(style, name="white", body=body, pips=pips, red_faces=red, translucency=0, veins=None)
        return plain if white else style

    return _showing(rng, _restyled(close_pips(rng, scene), change), (1, 1, 1, 2, 4))


def close_pips(rng: Rng, scene: Scene) -> Scene:
    slant, pair = rng.uniform(0.4, 0.75), rng.uniform(0.55, 0.85)
    two = one_of(rng, ((slant, slant), (0, rng.uniform(0.55, 1))))
    closer = _restyled(scene, lambda style: replace(style, two_spread=two, pair_spread=pair))
    return _showing(rng, closer, (2, 2, 2, 3, 4))


def table_coloured_row(rng: Rng, scene: Scene) -> Scene:
    """Dice in a touching row, on a table of the colour of one of them, in light that casts little shadow."""
    if not scene.dice:
        return scene
    first, alike = scene.dice[0], rng.random() < 0.5
    row = [first]
    for at, die in enumerate(scene.dice[1:], 1):
        style = first.style if alike else replace(die.style, side=first.style.side)
        away = (at + 1) // 2 * (-1) ** at * first.style.side * rng.uniform(1.01, 1.03)
        x, y = away * math.cos(math.radians(first.spin)), away * math.sin(math.radians(first.spin))
        spin = first.spin + rng.normal(0, 1.5)
        row.append(replace(first, style=style, value=die.value, x=first.x + x, y=first.y + y, spin=spin))
    cloth = blank(96, 96, shade(first.style.body, rng.uniform(0.88, 1.05)))
    return replace(
        scene,
        dice=tuple(row),
        flats=(),
        surface=Sprite(worn(rng, cloth, 0.02), 120),
        lamp=replace(scene.lamp, ambient=rng.uniform(0.5, 0.95)),
    )


def glare(rng: Rng, scene: Scene) -> Scene:
    mirroring, gloss = log_uniform(rng, 0.12, 0.6), rng.uniform(1, 3)
    shiny = _restyled(scene, lambda style: replace(style, mirroring=mirroring, gloss=gloss))
    return replace(shiny, lamp=replace(scene.lamp, elevation=rng.uniform(60, 88), glare=rng.uniform(0, 0.9)))


def overexposed(rng: Rng, scene: Scene) -> Scene:
    """A camera that exposes for a dark table burns pale dice out, and their pips shrink."""
    pale = _restyled(scene, lambda style: replace(style, name="white", body=WHITE, pips=INK, translucency=0))
    dark = Sprite(worn(rng, blank(96, 96, shade(any_colour(rng), rng.uniform(0.1, 0.5))), 0.1), 120)
    blur = scene.camera.pixels_per_mm * rng.uniform(0.25, 0.6)
    return replace(
        _restyled(pale, lambda style: replace(style, veins=None)),
        surface=one_of(rng, (dark, scene.surface)),
        lamp=replace(scene.lamp, exposure=rng.uniform(1.3, 2.1)),
        lens=replace(scene.lens, blur=blur, smear=0),
    )


def translucent(rng: Rng, scene: Scene) -> Scene:
    clear = next(die for die in (random_die(rng) for _ in range(1000)) if die.translucency)
    clear = replace(clear, translucency=rng.uniform(0.8, 1))
    return _restyled(scene, lambda style: replace(clear, side=style.side))


def wooden(rng: Rng, scene: Scene) -> Scene:
    body = hsv(rng.uniform(22, 36), rng.uniform(0.42, 0.64), rng.uniform(0.5, 0.76))
    grain, pips = shade(body, 0.8), one_of(rng, (INK, INK, WHITE))
    return _restyled(
        scene,
        lambda style: replace(
            style, name="brown", body=body, veins=grain, pips=pips, translucency=0, red_faces=(), gloss=0.1
        ),
    )


def toy_blocks(rng: Rng, scene: Scene) -> Scene:
    def block() -> DieStyle:
        ink = hsv(rng.uniform(0, 360), rng.uniform(0.3, 0.9), rng.uniform(0.5, 0.95))
        wood = hsv(rng.uniform(25, 50), rng.uniform(0, 0.4), rng.uniform(0.75, 0.97))
        cube = replace(blank_piece(rng), edge_radius=rng.uniform(0.03, 0.12), corner_reach=1.74)
        return replace(cube, body=wood, pips=ink, emblem_faces=(1, 2, 3, 4, 5, 6), lettered=True)

    blocks = scatter(rng, [block() for _ in range(whole(rng, 2, 5))], scene.camera.target, 30, 0.6)
    return replace(scene, dice=tuple(blocks))


def game_board(rng: Rng, scene: Scene) -> Scene:
    """Printed tracks of dots, and dots in fours in a coloured yard, as on a Ludo board."""
    paper, step = one_of(rng, (WHITE, hsv(50, rng.uniform(0.2, 0.7), 0.93), any_colour(rng))), 32
    picture, inks = blank(12 * step, 12 * step, paper), [WHITE, BLACK, *(any_colour(rng) for _ in range(3))]
    radius, outline, ruled = step * rng.uniform(0.16, 0.44), whole(rng, 0, 2), rng.random() < 0.4
    for top, left in np.ndindex(4, 4):
        x, y, ink, kind = (left * 3 + 1.5) * step, (top * 3 + 1.5) * step, one_of(rng, inks), rng.random()
        dots = [(-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)]
        if kind < 0.6:
            dots = [(across - 1, down - 1) for across, down in np.ndindex(3, 3) if rng.random() < 0.6]
        elif kind < 0.8:
            disc(picture, x, y, 1.4 * step, one_of(rng, inks))
        for across, down in dots:
            middle = (x + across * step, y + down * step)
            if ruled:
                line(picture, middle, (middle[0] + step, middle[1]), BLACK, 1)
            disc(picture, *middle, radius + outline, BLACK)
            disc(picture, *middle, radius, ink)
    board = slab(worn(rng, picture, 0.04), log_uniform(rng, 60, 170), 2)
    return replace(scene, flats=(Flat(board, *scene.camera.target, rng.uniform(0, 360)),))


Change = Callable[[Rng, Scene], Scene]
HARD_DICE: dict[str, Change] = {
    "emblems": emblems,
    "a large 1": large_ace,
    "close pips": close_pips,
    "table-coloured row": table_coloured_row,
    "glare": glare,
    "overexposed": overexposed,
    "clear plastic": translucent,
    "wooden": wooden,
}


def hard_scene(rng: Rng, scene: Scene) -> Scene:
    return one_of(rng, list(HARD_DICE.values()), (5, 4, 2, 3, 3, 3, 2, 1))(rng, scene)


def lookalike_scene(rng: Rng, scene: Scene) -> Scene:
    """`scene` must hold no dice."""
    return one_of(rng, (toy_blocks, game_board))(rng, scene)
