import shutil

import pytest

from solo.paths import content_root


@pytest.fixture(scope="session")
def short(tmp_path_factory):
    """The Marches in eight days, against feeble foes."""
    folder = tmp_path_factory.mktemp("country") / "short"
    shutil.copytree(content_root() / "adventures" / "the-marches", folder)
    main = folder / "adventure.yaml"
    text = main.read_text().replace("days: 84", "days: 8").replace("strength: 100}", "strength: 30}")
    main.write_text(text)
    return folder
