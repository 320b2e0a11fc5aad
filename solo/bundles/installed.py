"""The player's own shelf: a folder of published files, each called by its name."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solo.bundles.manifest import MANIFEST, SUFFIX, Manifest, read_manifest
from solo.errors import SoloError


class Installed(NamedTuple):
    name: str
    path: Path
    manifest: Manifest | None  # None if it cannot be read.


def library_folder() -> Path:
    """SOLO_LIBRARY, or else in the user's data folder."""
    if chosen := os.environ.get("SOLO_LIBRARY"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 - Path's raises on "~nobody"
    from platformdirs import user_data_path

    return user_data_path("solo", appauthor=False) / "library"


def installed() -> list[Installed]:
    """By name."""
    try:
        paths = sorted(library_folder().glob(f"[!.]*{SUFFIX}"))
    except OSError:
        return []
    return [Installed(path.stem, path, manifest_at(path)) for path in paths if path.is_file()]


def installed_games() -> dict[str, Manifest]:
    return {name: about for name, _, about in installed() if about and about.kind != "library"}


def manifest_at(path: Path) -> Manifest | None:
    """Of a published file, without reading the rest of it."""
    from solo.bundles.zips import one_file_in

    with suppress(SoloError):
        return read_manifest(one_file_in(path, MANIFEST))
    return None
