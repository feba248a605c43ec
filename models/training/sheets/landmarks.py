"""Takes the landmarks of Clever's sheet from the publisher's pictures. No picture is kept."""

from pathlib import Path

import cv2
import numpy as np

from ....datasets.sheets.art import SCALE, blank_sheets
from ....engine.clever.paper.layout import LAYOUT
from ....vision.sheets.landmarks import Landmarks, landmarks_file
from ....vision.sheets.search import FINE_PIXELS_PER_MM

SOFTENING = 0.6  # pixels, as a camera would


def write_landmarks(data: Path) -> None:
    zoom = FINE_PIXELS_PER_MM / SCALE
    sheet = cv2.resize(blank_sheets(data)[1], None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    found = Landmarks.in_picture(cv2.GaussianBlur(sheet, (0, 0), SOFTENING), FINE_PIXELS_PER_MM)
    np.savez_compressed(landmarks_file(LAYOUT.name), points=found.points, descriptors=found.descriptors)
