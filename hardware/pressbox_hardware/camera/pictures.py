"""Still pictures on disk."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from pressbox_hardware import HardwareError
from pressbox_hardware.camera.frames import Picture

FORMATS = ("JPEG", "PNG", "BMP", "WEBP", "TIFF")
SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff"}
MAX_MEGABYTES = 64
MAX_MEGAPIXELS = 52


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
            return _blue_first(ImageOps.exif_transpose(image))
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


def _blue_first(image: Image.Image) -> Picture:
    if image.mode.startswith("I"):  # converting 16-bit grey directly would clip it to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return np.ascontiguousarray(np.asarray(image.convert("RGB"))[:, :, ::-1])
