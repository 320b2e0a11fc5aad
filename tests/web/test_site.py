"""Building a site, with a stand-in for Pyodide served from this machine."""

import io
import json
import shutil
import tarfile
import zipfile
from hashlib import sha256
from pathlib import Path

import pytest

from solo.web import bytecode, engine, libraries, runtime
from tests.authoring.reading import write
from tests.publishing.samples import everything_in, zip_of
from tests.web.browsing import serving

STAND_IN = {name: name.encode() for name in runtime.HASHES}
STAND_IN[runtime.LOCK] = json.dumps({"info": {"abi_version": runtime.ABI}, "packages": {}}).encode()
PUBLISH = ("publish", "first-fight", "--web", "--out", "site")
REAL_DOWNLOAD = libraries.download_wheel


def archive(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:bz2") as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(f"pyodide/{name}")
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


@pytest.fixture(autouse=True)
def release(tmp_path, monkeypatch):
    """The server of the release. The slow steps, which the browser's tests cover, are left out."""
    served = tmp_path / "served"
    served.mkdir()
    (served / "core.tar.bz2").write_bytes(archive(STAND_IN | {"../../stray": b""}))
    wheel = served / f"msgspec-{libraries.MSGSPEC}-cp314-cp314-pyemscripten_{runtime.ABI}_wasm32.whl"
    about = f"msgspec-{libraries.MSGSPEC}.dist-info"
    zip_of(wheel, {
        "msgspec/__init__.py": "",
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: msgspec\nVersion: {libraries.MSGSPEC}\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\n",
    })  # fmt: skip
    monkeypatch.setattr(
        runtime, "HASHES", {name: sha256(data).hexdigest() for name, data in STAND_IN.items()}
    )
    monkeypatch.setattr(libraries, "download_wheel", wheel.read_bytes)
    monkeypatch.setattr(libraries, "pure_files", dict)
    monkeypatch.setattr(engine, "_under", lambda *_: {})
    monkeypatch.setattr(engine, "_stock_caches", lambda _: {})
    monkeypatch.setattr(bytecode, "precompiled", lambda *_: None)
    monkeypatch.setenv("SOLO_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(served) as server:
        monkeypatch.setenv("SOLO_PYODIDE_URL", f"{server.url}/core.tar.bz2")
        yield server


def test_the_runtime_is_downloaded_once_and_again_only_if_the_copy_is_damaged(release, solo):
    assert "Downloading" in solo(*PUBLISH)
    assert "Downloading" not in solo(*PUBLISH)
    assert len(release.asked) == 1
    [kept] = Path("cache").rglob("*.wasm")
    kept.write_bytes(b"rot")
    solo(*PUBLISH)
    assert len(release.asked) == 2
    assert [path.read_bytes() for path in Path("site").rglob("*.wasm")] == [b"pyodide.asm.wasm"]
    assert not list(Path().rglob("stray"))


@pytest.mark.parametrize(
    ("served", "words"),
    [
        (None, "could not be downloaded from http://127.0.0.1"),
        (archive(STAND_IN | {"pyodide.mjs": b"altered"}), "its pyodide.mjs has the wrong SHA-256"),
        (archive(STAND_IN)[:-60], "cut short"),
        (b"<html>Sign in to the hotel's network</html>", "another file"),
    ],
    ids=["missing", "altered", "cut short", "a web page"],
)
def test_a_failed_download_says_why_and_keeps_nothing(served, words, tmp_path, solo):
    Path("served/core.tar.bz2").write_bytes(served) if served else Path("served/core.tar.bz2").unlink()
    before = everything_in(tmp_path)
    said = solo(*PUBLISH, status=1)
    assert words in said
    assert "--runtime DIR" in said
    assert everything_in(tmp_path) == before


def test_the_wheel_comes_through_pip_and_is_kept(monkeypatch, tmp_path, solo):
    monkeypatch.setattr(libraries, "download_wheel", REAL_DOWNLOAD)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "cache"))
    assert "pip could not download msgspec" in solo(*PUBLISH, status=1)
    assert not Path("site").exists()
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "served"))
    solo(*PUBLISH)
    shutil.rmtree("served")
    solo(*PUBLISH)


def test_a_runtime_on_disk_is_used_if_it_is_of_the_right_series(release, tmp_path, solo):
    assert "cannot be read" in solo(*PUBLISH, "--runtime", "pyodide", status=1)
    runtime.lay_out(STAND_IN | {runtime.LOCK: b'{"info": {"abi_version": "2025_0"}}'}, tmp_path / "pyodide")
    assert "another series" in solo(*PUBLISH, "--runtime", "pyodide", status=1)
    runtime.lay_out(STAND_IN, tmp_path / "pyodide")
    solo(*PUBLISH, "--runtime", "pyodide")
    assert "Add --web" in solo("publish", "first-fight", "--runtime", "pyodide", status=2)
    assert release.asked == []


def test_a_site_replaces_only_an_earlier_site(tmp_path, solo):
    write(tmp_path, {"mine/index.html": "My page", "rats.yaml": "creatures: {rat: {hp: 1}}"})
    assert "not a site that solo published" in solo(*PUBLISH[:-1], "mine", status=2)
    assert "is a library" in solo("publish", "rats.yaml", "--web", status=2)
    solo("publish", "the-cow", *PUBLISH[2:])
    write(tmp_path, {"site/cover.png": ""})
    solo(*PUBLISH)
    for _ in range(2):
        solo(*PUBLISH[:-1], "site.zip")
    with zipfile.ZipFile("site.zip") as zipped:
        expected = {Path("site", name): zipped.read(name) for name in zipped.namelist()}
    found = {path: data for path, data in everything_in(Path("site")).items() if data is not False}
    assert found == expected | {Path("site/cover.png"): b""}
