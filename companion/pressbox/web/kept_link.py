"""The touch app's watching link, kept so that a TV's bookmark works each time that sharing is turned on."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pressbox.errors import PressboxError
from pressbox.files.atomic import replacing, writing_to
from pressbox.files.data_folder import data_folder
from pressbox.files.json_file import load_json
from pressbox.web.address import HIGHEST_PORT
from pressbox.web.links import LETTERS, SECRET_LETTERS

VERSION, MOST_BYTES = 1, 1000


class KeptLink(Struct, frozen=True):
    """The defaults mean that there is none."""

    port: Annotated[int, Meta(ge=0, le=HIGHEST_PORT)] = 0
    secret: Annotated[str, Meta(pattern=rf"\A[{LETTERS}]{{{SECRET_LETTERS}}}\Z")] = ""


def path() -> Path:
    """It is hidden, so no backup holds it and no restore brings back one that was withdrawn."""
    return data_folder() / f".watching-link-{VERSION}.json"


def load() -> KeptLink:
    try:
        return load_json(path(), KeptLink, VERSION, MOST_BYTES)
    except PressboxError:
        return KeptLink()


def keep(link: KeptLink) -> None:
    """A full disk is no reason not to share: the link then lasts only until sharing stops."""
    if link != load():
        with suppress(OSError), replacing(path()) as draft:
            draft.touch(mode=0o600)
            draft.write_bytes(msgspec.json.encode(link))


def forget() -> None:
    """This does say if it fails, since the link would work again."""
    with writing_to(data_folder()):
        path().unlink(missing_ok=True)
