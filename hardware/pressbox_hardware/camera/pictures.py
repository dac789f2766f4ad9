"""Still pictures on disk."""

import warnings
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from pressbox_hardware import HardwareError
from pressbox_hardware.camera.frames import Picture

FORMATS = ("JPEG", "PNG", "BMP", "WEBP", "TIFF")
SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff"}
MAX_MEGABYTES = 64
MAX_MEGAPIXELS = 52
LARGE_PIXELS = 16_500_000  # Pillow and its copies take 10 bytes a pixel, too many above this


def list_pictures(folder: str | Path) -> list[Path]:
    """The pictures directly inside a folder, in name order."""
    try:
        found = [
            path
            for path in Path(folder).iterdir()
            if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()
        ]
    except OSError as error:
        raise HardwareError(f"Cannot read the folder {folder}: {error.strerror}.") from error
    if not found:
        raise HardwareError(f"The folder {folder} holds no pictures (JPEG, PNG, BMP, WebP or TIFF).")
    return sorted(found)


def load_picture(path: str | Path) -> Picture:
    """A picture turned upright. One that is too large is refused from its header, before decoding."""
    path = Path(path)
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise HardwareError(f"{path} is {'a folder' if path.is_dir() else 'a device'}, not a picture.")
        if size > MAX_MEGABYTES * 1_000_000:
            raise HardwareError(f"{path} is {size // 1_000_000} MB. The limit is {MAX_MEGABYTES} MB.")
        # Pillow warns of odd EXIF blocks, and of sizes that are refused here anyway.
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            check_size(path, *image.size)
            if image.width * image.height <= LARGE_PIXELS:
                return _upright(image)
            return _large_jpeg(image) if isinstance(image, JpegImageFile) else _large_picture(path, image)
    except Image.DecompressionBombError as error:
        raise HardwareError(f"{path} is too large. The limit is {MAX_MEGAPIXELS} megapixels.") from error
    except UnidentifiedImageError as error:
        raise HardwareError(f"{path} is not a picture (JPEG, PNG, BMP, WebP or TIFF).") from error
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "the picture is damaged or cut short"
        raise HardwareError(f"Cannot read {path}: {cause}.") from error


def check_size(path: Path, width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise HardwareError(f"{path} is {width}x{height} pixels. The limit is {MAX_MEGAPIXELS} megapixels.")


def _upright(image: Image.Image) -> Picture:
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # converting 16-bit grey directly would clip it to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return cv2.cvtColor(np.asarray(image if image.mode == "RGB" else image.convert("RGB")), cv2.COLOR_RGB2BGR)


def _large_jpeg(image: JpegImageFile) -> Picture:
    """Decoded smaller, though still finer than dice need, and enlarged so that each place is kept."""
    width, height = image.size
    shrink = 4 if image.info.get("progressive") else 2  # a progressive one is held whole while it is decoded
    image.draft("RGB", (width // shrink, height // shrink))
    stored = image.size
    small = _upright(image)
    turned = image.size != stored
    image.close()
    return cv2.resize(small, (height, width) if turned else (width, height))


def _large_picture(path: Path, image: Image.Image) -> Picture:
    """OpenCV can decode straight into the array. Pillow takes over if that fails, and says what is wrong."""
    # Asking a PNG for its EXIF would decode it, so only what its header holds is looked at.
    if Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1) == 1:
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
        blank = np.zeros((image.height, image.width, 3), np.uint8)
        picture = cv2.imread(str(path), blank, cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
        if picture is not None and picture.any():
            return picture
    return _upright(image)
