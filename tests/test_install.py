import json
import os
import subprocess
import sys

import solo
from tests.conftest import CHECKOUT


def test_a_wheel_plays_its_own_content_and_saves_in_the_user_data_folder(tmp_path):
    def run(*arguments, **options):
        return subprocess.run([sys.executable, *arguments], check=True, capture_output=True, **options).stdout

    run("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=CHECKOUT)
    site, home, elsewhere = tmp_path / "site", tmp_path / "home", tmp_path / "elsewhere"
    offline = ["--no-deps", "--no-index", "--no-compile", "--disable-pip-version-check"]
    run("-m", "pip", "install", *offline, "--target", site, *tmp_path.glob("*.whl"))
    elsewhere.mkdir()
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("SOLO_", "XDG_"))}
    homes = dict.fromkeys(("HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(home))
    there = {"cwd": elsewhere, "env": kept | homes | {"PYTHONPATH": str(site)}}
    [program] = site.glob("*/solo.exe") if sys.platform == "win32" else [site / "bin/solo"]

    assert [wheel.name for wheel in tmp_path.glob("*.whl")] == [
        f"solo_adventure-{solo.__version__}-py3-none-any.whl"
    ]
    root = run("-c", "from solo.authoring import content_root; print(content_root())", **there)
    assert root.decode().strip() == str(site.resolve() / "solo/content")
    lines = run(program, "play", "first-fight", "--json", input=b"auto\n", **there).splitlines()
    assert [json.loads(line)["ok"] for line in lines] == [True, True]
    [head] = home.rglob("head.json")
    assert head.parts[-4:-2] == ("solo", "saves")
    run(program, "install", "the-cow", "--name", "my-cow", **there)
    assert [path.parts[-3:] for path in home.rglob("*.zip")] == [("solo", "library", "my-cow.zip")]
    assert list(elsewhere.iterdir()) == []
