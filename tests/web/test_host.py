"""The engine's side of the page, run here without a browser."""

import json
import random
import re
from pathlib import Path

import msgspec
import pytest

from solo.bundles.manifest import Manifest
from solo.commands.completion import Suggestion
from solo.narration.text import Block
from solo.publishing.bundling import bundle
from solo.storage.head import Summary
from solo.views import structs
from solo.web import host, site
from tests.authoring.reading import write
from tests.publishing.samples import MILL


@pytest.fixture
def page(tmp_path):
    """Opens a page of some content, and gives the function that makes its requests."""

    def opened(content):
        for name, data in site.game_files(bundle(str(content))).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(data)
        handle = host.Host(str(tmp_path / "game"), str(tmp_path / "home")).handle
        return lambda do, **given: json.loads(handle(json.dumps({"do": do, **given})))

    return opened


def words(answer):
    return "\n".join("".join(text for _, text in block["spans"]) for block in answer["text"])


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
@pytest.mark.parametrize("name", ["the-ferry-bell", "pay-day"])
def test_every_button_is_accepted_and_there_is_always_one(name, rules, page):
    ask, dice = page(name), random.Random(1)
    view = ask("begin", seed=2, rules=rules)["view"]
    for _ in range(40):
        if view["mode"] == "ended" and not view["question"]:
            break
        line = dice.choice(view["question"]["answers"] if view["question"] else view["moves"])["line"]
        answer = ask("send", line=line)
        view = answer["view"]
        assert answer["ok"] or (view["question"] or {}).get("kind") == "confirm", (line, words(answer))
        assert not any(block["fixed"] for block in answer["text"])


def test_quit_leaves_the_game_in_play(page):
    ask = page("the-ferry-bell")
    ask("begin")
    assert "close this page" in words(ask("send", line="quit"))
    assert ask("send", line="north")["view"]["scene"]["id"] == "smokehouse"


def test_a_save_from_an_earlier_upload_is_offered_the_new_version(page, tmp_path):
    ask = page(write(tmp_path / "mill", MILL))
    name = Path(ask("begin")["folder"]).name
    ask("send", line="north")
    ask("begin")
    assert "reload" not in words(ask("resume", name=name))
    ask("begin")
    ask = page(write(tmp_path / "mill", {"adventure.yaml": MILL["adventure.yaml"].replace("Dust", "Soot")}))
    resumed = ask("resume", name=name)
    assert "`reload`" in words(resumed)
    assert [told["typed"] for told in resumed["earlier"]] == ["", "north"]
    assert "Soot" in words(ask("send", line="reload"))


def test_a_file_that_is_no_save_of_this_game_is_refused_and_play_goes_on(page, tmp_path):
    ask = page("first-fight")
    ask("begin")
    ask("carry_out")
    assert "and this page plays The Mill" in ask("carry_in", called="a.solo", title="The Mill")["error"]
    (tmp_path / "home/carried.solo").write_text("A shopping list")
    assert ask("carry_in", called="list.txt", title="The Mill")["error"].startswith("list.txt: It is damaged")
    assert ask("send", line="end")["ok"]


def test_the_script_s_types_have_only_fields_that_the_engine_sends():
    kinds = vars(structs) | {kind.__name__: kind for kind in (Manifest, Summary, Suggestion, Block)}
    declared = re.findall(r"(?s)interface (\w+) \{(.*?)\}", (site.PAGE / "types.d.ts").read_text())
    assert len(declared) > 15
    for name, body in declared:
        kind = kinds[name]
        fields = kind.__struct_fields__ if issubclass(kind, msgspec.Struct) else kind._fields
        assert set(re.findall(r"(\w+)\??:", re.sub(r"\[.*?\]", "", body))) <= set(fields), name
