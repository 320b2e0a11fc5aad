"""What a published file says of itself."""

from typing import Literal

import msgspec

from solo.errors import SoloError

SUFFIX = ".zip"
MANIFEST = ".solo/manifest.json"
NEEDS = ".solo/needs"  # A folder for each library that the content needs.
FORMAT = 1


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    """`main` is the file to start from. A library that is all the files of its folder has none."""

    format: int = FORMAT
    name: str
    kind: Literal["encounter", "adventure", "library"]
    title: str
    author: str = ""
    version: str = ""
    licence: str = ""
    credit: tuple[str, ...] = ()
    main: str = ""
    needs: tuple[str, ...] = ()

    @property
    def called(self) -> str:
        """As in "The Mill 1.2, by Ann"."""
        return f"{self.title} {self.version}".strip() + f", by {self.author}" * bool(self.author)

    def encoded(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"


class _Format(msgspec.Struct):
    format: int


def read_manifest(data: bytes) -> Manifest:
    """Raises SoloError."""
    try:
        if msgspec.json.decode(data, type=_Format).format > FORMAT:
            raise SoloError("This was published by a newer solo. Upgrade solo to play it.")
        return msgspec.json.decode(data, type=Manifest)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise SoloError(f"'{MANIFEST}' is damaged ({error}). Publish the content again.") from None
