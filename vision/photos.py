"""Opens photos as people have them, and gives each as an upright 8-bit BGR picture."""

import contextlib
import io
import os
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import BinaryIO, cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

MAX_BYTES = 400_000_000
"""Above an uncompressed 16-bit TIFF of 48 megapixels."""
MAX_PIXELS = 210_000_000
"""Above the 200 megapixels of the largest phone cameras."""
LONGEST_SIDE = 4800
"""Pixels. Larger photos are halved until they fit, which a JPEG decoder does at a fraction of the cost."""
BACKDROP = (128, 128, 128)
"""Shows through transparent pixels. White and black dice both stand out against it."""
STRIP_ROWS = 128
"""So few that a strip stays in the processor's cache."""
BLOCK_BYTES = 2**20
"""Decoded at a stretch. After each, the decoder has to wait for any other thread that runs Python."""
MOST_THREADS = 4
PROFILED_MODES = ("RGB", "CMYK")

FORMAT_OF_SUFFIX = {
    **dict.fromkeys((".jpg", ".jpeg", ".jpe", ".jfif"), "JPEG"),
    **dict.fromkeys((".heic", ".heif"), "HEIF"),
    **dict.fromkeys((".tif", ".tiff"), "TIFF"),
    ".avif": "AVIF",
    ".bmp": "BMP",
    ".gif": "GIF",
    ".png": "PNG",
    ".webp": "WEBP",
}

_HEAD_BYTES = 64
_PHOTO_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*", b"GIF8")
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1", b"avif", b"avis")

Image.MAX_IMAGE_PIXELS = MAX_PIXELS
# Pillow warns of odd metadata and of sizes that this module judges itself.
warnings.filterwarnings("ignore", module=r"PIL\.")


class UnreadablePhoto(Exception):
    """A photo cannot be read. The text is the cause, for a person; `reason` is a stable code for it."""

    def __init__(self, reason: str, cause: str) -> None:
        super().__init__(cause)
        self.reason = reason


def photos_in(folder: Path) -> list[Path]:
    """A folder's photos by name, without hidden files such as the `._` twins that macOS leaves."""
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in FORMAT_OF_SUFFIX and not path.name.startswith(".") and not path.is_dir()
    )


def load_photo(path: Path) -> NDArray[np.uint8]:
    try:
        with path.open("rb") as file:
            return decode_photo(file if file.seekable() else io.BytesIO(file.read(MAX_BYTES + 1)))
    except FileNotFoundError:
        raise UnreadablePhoto("missing", "no such file") from None
    except OSError as error:
        raise UnreadablePhoto("unopened", f"cannot be opened: {error.strerror}") from None


def decode_photo(file: BinaryIO) -> NDArray[np.uint8]:
    """Decodes an open photo file. Its content decides the format, never its name."""
    length = file.seek(0, io.SEEK_END)
    file.seek(0)
    head = file.read(_HEAD_BYTES)
    if not head:
        raise UnreadablePhoto("empty", "the file is empty")
    if _is_video(head):
        raise UnreadablePhoto("video", "this is a video, not a photo; `tableref watch --source` reads videos")
    if length > MAX_BYTES:
        raise UnreadablePhoto("too-large", f"too large: the limit is {MAX_BYTES // 10**6} MB")
    try:
        with _open(file, head) as image:
            image.decodermaxblock = BLOCK_BYTES
            return _shrink_and_straighten(image)
    except UnreadablePhoto:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        if head.startswith(_PHOTO_SIGNATURES) or head[8:12] in (b"WEBP", *_HEIF_BRANDS):
            raise UnreadablePhoto("damaged", "the image is truncated or damaged in its header") from None
        raise UnreadablePhoto(
            "not-a-photo", "not an image in a known format (JPEG, PNG, HEIC, WebP, TIFF, BMP or GIF)"
        ) from None
    except Exception as error:  # Each of Pillow's decoders fails with errors of its own kind.
        detail = " ".join(str(error).split())
        raise UnreadablePhoto("damaged", f"the image is truncated or damaged ({detail})") from None


def _is_video(head: bytes) -> bool:
    is_mp4 = head[4:8] == b"ftyp" and not any(brand in head for brand in _HEIF_BRANDS)
    return is_mp4 or head[8:12] == b"AVI " or head.startswith(b"\x1a\x45\xdf\xa3")


def _too_many_pixels() -> UnreadablePhoto:
    return UnreadablePhoto("too-large", f"too large: the limit is {MAX_PIXELS // 10**6} megapixels")


def _open(file: BinaryIO, head: bytes) -> ImageFile.ImageFile:
    if head[4:8] == b"ftyp":
        from pillow_heif.as_plugin import register_heif_opener  # pyright: ignore[reportUnknownVariableType]

        register_heif_opener(thumbnails=False)
    if not head.startswith(_PHOTO_SIGNATURES[:2]):
        Image.init()
    Image.preinit()
    # Pillow knows many more formats, and hands some of them to other programs.
    formats = sorted(set(FORMAT_OF_SUFFIX.values()) & set(Image.OPEN))
    return Image.open(file, formats=formats)


def _shrink_and_straighten(image: Image.Image) -> NDArray[np.uint8]:
    if image.width * image.height > MAX_PIXELS:
        raise _too_many_pixels()
    if (factor := _shrinking_factor(image)) > 1:
        image.draft(None, (max(1, image.width // factor), max(1, image.height // factor)))
    image.load()
    with contextlib.suppress(Exception):  # Broken metadata is no reason to refuse sound pixels.
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):
        image = _deep_grey_to_bytes(image)
    elif image.has_transparency_data:
        image = _on_backdrop(image)
    elif image.mode not in PROFILED_MODES:
        image = image.convert("RGB")
    if (factor := _shrinking_factor(image)) > 1:
        image = image.reduce(factor)
    return _to_bgr(image)


def _to_bgr(image: Image.Image) -> NDArray[np.uint8]:
    """Converts strip by strip, since a copy of a whole photo costs about as much as decoding it."""
    width, height = image.size
    picture = np.empty((height, width, 3), np.uint8)
    to_srgb = _to_srgb(image)

    def fill(top: int) -> None:
        bottom = min(top + STRIP_ROWS, height)
        strip = to_srgb(image.crop((0, top, width, bottom)))
        picture[top:bottom] = np.frombuffer(strip.tobytes("raw", "BGR"), np.uint8).reshape(-1, width, 3)

    # A phone's colour profile takes twice as long to apply as its photo to decode.
    with ThreadPoolExecutor(min(MOST_THREADS, os.cpu_count() or 1)) as workers:
        list(workers.map(fill, range(0, height, STRIP_ROWS)))
    return picture


def _shrinking_factor(image: Image.Image) -> int:
    factor = 1
    while max(image.size) > LONGEST_SIDE * factor:
        factor *= 2
    return factor


def _deep_grey_to_bytes(image: Image.Image) -> Image.Image:
    """Scales deep grey to 8 bits. Pillow's own conversion clips at 255, which turns it white."""
    levels = np.nan_to_num(np.asarray(image, np.float32))
    white = next((top for top in (1, 255, 4095, 65535) if levels.max() <= top), float(levels.max()))
    return Image.fromarray(np.rint(levels.clip(0) * (255 / white)).astype(np.uint8))


def _on_backdrop(image: Image.Image) -> Image.Image:
    rgba = image.convert("RGBA")
    alpha = rgba.getchannel("A")
    least, most = alpha.getextrema()
    if least == most:
        return rgba.convert("RGB")
    flat = Image.new("RGB", image.size, BACKDROP)
    flat.paste(rgba, mask=alpha)
    flat.info = image.info
    return flat


def _to_srgb(image: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """A conversion to sRGB. An iPhone's Display P3 or a printer's CMYK would shift the dice's colours."""
    embedded = image.info.get("icc_profile")
    if embedded and image.mode in PROFILED_MODES:
        from PIL import ImageCms

        with contextlib.suppress(OSError, ImageCms.PyCMSError):
            profile = ImageCms.ImageCmsProfile(io.BytesIO(embedded))
            if "srgb" not in ImageCms.getProfileDescription(profile).lower():
                srgb = cast(ImageCms.ImageCmsProfile, ImageCms.createProfile("sRGB"))  # pyright: ignore[reportUnknownMemberType]
                return ImageCms.buildTransform(profile, srgb, image.mode, "RGB").apply
    return lambda strip: strip if strip.mode == "RGB" else strip.convert("RGB")
