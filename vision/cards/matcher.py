"""Says which face of a deck an outlined card shows."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..network import Array
from . import quads
from .alignment import Fit, Reference, coarse, fit, nudged_views, nudges
from .cutout import Cutout
from .descriptor import CUTOUT_PIXELS, Descriptor, describe

UNKNOWN = "unknown"

# Agreement, as `Fit.agreement` gives it. The right face in clear view scores 0.6 or more, and a card of
# another deck up to 0.2.
SURE = 0.34
NAMED = 0.22
FOREIGN = 0.14

SQUAT = 1.25  # seen at a slant, a card this nearly square may lie either way
WORTH_FITTING = 0.25  # coarse correlation; below it no fit ends in a name
CLOSE_CALL = 0.12  # a face whose coarse correlation is this near the leader's gets a fit of its own
MOST_FRUITLESS_FITS = 3
SHARED_LAYOUT = 0.8  # of the leader's likeness: such a rival starts from the leader's pose
LEAST_EVIDENCE = 0.8  # misfit; less than this is a difference in focus or light, not in print
MOST_COUNTER_EVIDENCE = 0.3  # as a share of the evidence


@dataclass(frozen=True, eq=False)
class Match:
    face: str
    sure: bool
    agreement: float
    corners: Array
    """Clockwise from the top left of a known face; for an unknown one, as they were given."""


class Matcher:
    def __init__(self, faces: Mapping[str, Descriptor]) -> None:
        self._references = [
            Reference(face, descriptor.upside_down() if inverted else descriptor, inverted)
            for face, descriptor in faces.items()
            for inverted in (False, True)
        ]
        self._coarse = np.array([coarse(each.descriptor.field).ravel() for each in self._references]).T

    def match(self, picture: Array, quad: Array) -> Match:
        fits = self.fits(picture, quad)
        agreement = fits[0].agreement if fits else 0
        if agreement < NAMED:
            return Match(UNKNOWN, agreement < FOREIGN, agreement, quad)
        best, *rivals = fits
        sure = agreement >= SURE and all(_beats(best, rival) for rival in rivals)
        corners = quads.turned(quads.corners_of(best.pose), 2 * best.reference.inverted)
        return Match(best.reference.face, sure, agreement, corners)

    def fits(self, picture: Array, quad: Array) -> list[Fit]:
        """The faces that come into question, best first."""
        cutout, upright = Cutout(picture, quad, CUTOUT_PIXELS), quads.standing(quad)
        stances = (0, 1) if quads.slimness(upright) < SQUAT else (0,)
        poses = [quads.pose_of(quads.turned(upright, quarters)) for quarters in stances]
        scores = np.vstack([nudged_views(describe(cutout, pose).field) @ self._coarse for pose in poses])
        promise, bar = scores.max(0), WORTH_FITTING
        fits: dict[str, Fit] = {}
        leader: Fit | None = None
        order: list[int] = np.argsort(-promise).tolist()
        for tried, index in enumerate(order):
            if promise[index] < bar or (tried >= MOST_FRUITLESS_FITS and not leader):
                break
            reference = self._references[index]
            if leader and leader.reference.face == reference.face and leader.agreement >= SURE:
                continue
            stance, nudge = divmod(int(scores[:, index].argmax()), len(nudges()))
            pose = poses[stance] @ nudges()[nudge]
            if leader and np.vdot(leader.field, reference.descriptor.field) > SHARED_LAYOUT * leader.likeness:
                pose = leader.pose
            fitted = fit(cutout, pose, reference)
            if reference.face not in fits or fitted.likeness > fits[reference.face].likeness:
                fits[reference.face] = fitted
            if fitted.agreement >= NAMED and not (leader and leader.likeness > fitted.likeness):
                leader = fitted
                bar = max(bar, min(promise[index], fitted.likeness) - CLOSE_CALL)
        return sorted(fits.values(), key=lambda each: (each is not leader, -each.likeness))


def _beats(best: Fit, rival: Fit) -> bool:
    """Whether the card clearly differs from the rival somewhere, and is nowhere much more like it."""
    lead = rival.misfit - best.misfit
    return bool(lead.max() >= LEAST_EVIDENCE and -lead.min() <= MOST_COUNTER_EVIDENCE * lead.max())
