"""Programs and content files written for the first release work today. record.py made the archive."""

import json
import tarfile

import pytest
import yaml

import solo
from solo.authoring import load_content, shipped, stock_catalog, stock_phrases
from solo.cli import main
from solo.narration.phrase_checks import phrase_faults
from tests.released import uses

with tarfile.open(uses.HERE / "first.tar.xz") as tar:
    FILES = {member.name: tar.extractfile(member).read() for member in tar}
ANSWERS = json.loads(FILES["answers.json"])
GAMES = [
    name
    for name in FILES
    if name.startswith(("content/encounters/", "content/templates/")) or name.endswith("/adventure.yaml")
    or (name.startswith("content/adventures/") and name.count("/") == 2)
]  # fmt: skip
STOCK = ("conditions", "spells", "items", "feats", "temperaments", "creatures", "classes", "tables")


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    """The release's own content, as an author who had copied it would have it."""
    folder = tmp_path_factory.mktemp("released")
    for name, data in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture(scope="module")
def libraries():
    """What the release defined for every game to use, by section."""
    found = {}
    for name, data in FILES.items():
        if name.endswith(".yaml") and not name.startswith(("content/adventures/", *GAMES, "content/delve")):
            for section, entries in yaml.load(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
                found.setdefault(section, {}).update(entries)
    return found


def lost(then, now):
    """Later versions may add to an answer, and may accept what was refused."""
    missing = {use: sorted({*facts} - {*now[use]}) for use, facts in then.items() if "refused" not in facts}
    return {use: (facts, now[use][:8]) for use, facts in missing.items() if facts}


@pytest.mark.parametrize("heading", ANSWERS["commands"])
def test_commands_keep_their_flags_statuses_and_json_keys(heading, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert lost(ANSWERS["commands"][heading], uses.commands(heading)) == {}


@pytest.mark.parametrize("heading", ANSWERS["typed"])
def test_typed_forms_do_what_they_did(heading):
    assert lost(ANSWERS["typed"][heading], uses.typed(heading)) == {}


def test_python_calls_keep_their_arguments(tmp_path):
    assert lost(ANSWERS["signatures"], uses.signatures()) == {}
    table = {"saves": tmp_path, "dice": ["d20:15"], "reactions": "never", "heroes": "naive", "foes": "naive"}
    with solo.Game.new("first-fight", 1, "facing", house={"distance": "bands"}, name="one", **table) as game:
        state = game.opening["state"]
    assert (game.name, game.closed, state["rules"]) == ("one", True, "facing")
    with solo.Game.resume("one", **table) as game:
        assert game.opening["state"] == state
    game = solo.Game.new("the-ferry-bell", house=["side_turns"], party="one", ironman=True, saves=tmp_path)
    assert not game.send("checkpoint")["ok"]
    with pytest.raises(solo.SoloError):
        solo.Game.new("the-ferry-bell", at="nowhere")
    assert solo.__version__


@pytest.mark.parametrize("name", GAMES)
def test_a_copy_of_released_content_has_no_fault_and_plays(name, copies, capsys):
    assert (main(["check", "--strict", str(copies / name)]), capsys.readouterr().err) == (0, "")
    game = solo.Game.new(copies / name, 1, reactions="auto")
    assert game.send(next(iter(game.opening["options"]), "look"))["ok"]


def test_copies_of_the_stock_definitions_load_as_an_authors_own(copies):
    own = ["bestiary", "heroes", *(section for section in STOCK if section != "creatures")]
    (copies / "content/mine.yaml").write_text(json.dumps({"include": own, "foes": ["orc"]}))
    assert load_content(copies / "content/mine.yaml").encounter.foes


def test_shipped_names_still_ship():
    names = {name.split("/")[2].removesuffix(".yaml") for name in GAMES if "/templates/" not in name}
    assert names - {item.name for item in shipped()} == set()


@pytest.mark.parametrize("section", STOCK)
def test_stock_ids_are_still_defined(section, libraries):
    assert {*libraries[section]} - {*getattr(stock_catalog(), section)} == set()


def test_perks_can_still_be_picked_by_the_level_that_offered_them(libraries, tmp_path):
    for name, hero_class in libraries["classes"].items():
        levels = [list(perks) for perks in hero_class["levels"].values()]
        party = {
            f"hero-{n}": {"class": name, "level": 5, "picks": [perks[n % len(perks)] for perks in levels]}
            for n in range(max(map(len, levels)))
        }
        (tmp_path / "party.yaml").write_text(json.dumps({"party": party, "foes": ["orc"]}))
        assert len(load_content(tmp_path / "party.yaml").encounter.party) == len(party)


def test_phrase_keys_and_their_placeholders_can_still_be_overridden(libraries):
    assert {*libraries["phrases"]} - {*stock_phrases()} == set()
    assert list(phrase_faults(libraries["phrases"])) == []


def test_an_authors_words_for_a_foe_left_alone_are_still_said(tmp_path):
    (tmp_path / "duel.yaml").write_text(
        "first: heroes\nmap: '@1@'\nphrases: {morale.shaken.alone: [Nobody is coming.]}\n"
        "party: {a: {hp: 99, attacks: {club: 12}}, b: {hp: 99}}\nfoes: {c: {at: 1, hp: 20, morale: 7}}"
    )
    game = solo.Game.new(tmp_path / "duel.yaml", 1, dice=["d20:15"], reactions="never")
    assert "Nobody is coming." in game.send("a attack c")["text"] + game.send("end")["text"]


def forms(schema, root):
    """The plain forms that a part of a schema allows."""
    if not isinstance(schema, dict):
        return [{}] if schema else []
    if "$ref" in schema:
        target = root
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        return forms(target, root)
    ways = schema.get("anyOf") or [schema[key] for key in ("then", "else") if key in schema]
    return [form for way in ways for form in forms(way, root)] if ways else [schema]


def narrowed(old, new, roots, path, seen):
    """Each key, value, type or bound that the old forms allow and the new do not."""
    new = list({id(form): form for form in new}.values())
    for form in filter(None, old):
        if (mark := (id(form), *sorted(map(id, new)))) in seen or {} in new:
            continue
        seen.add(mark)
        types = {kind for each in new for kind in listed(each.get("type", []))}
        types |= {"integer"} if "number" in types else set()
        yield from (f"{path}: {kind}" for kind in listed(form.get("type", [])) if kind not in types)
        if not any("string" in listed(each.get("type", [])) and "enum" not in each for each in new):
            values = [value for each in new for value in each.get("enum", ())]
            yield from (f"{path}: {value}" for value in form.get("enum", ()) if value not in values)
        for bound, sign in (("minimum", -1), ("maximum", 1)):
            bounds = [sign * each[bound] for each in new if bound in each]
            if bound in form and bounds and max(bounds) < sign * form[bound]:
                yield f"{path}: {bound}"
        for key, inner in parts(form).items():
            inners = [parts(each).get(key) or each.get("additionalProperties", False) for each in new]
            today = [found for each in inners for found in forms(each, roots[1])]
            if today:
                yield from narrowed(forms(inner, roots[0]), today, roots, f"{path}.{key}", seen)
            else:
                yield f"{path}.{key}"


def listed(value):
    return value if isinstance(value, list) else [value]


def parts(form):
    others = {"[]": form.get("items"), "*": form.get("additionalProperties")}
    return form.get("properties", {}) | {key: inner for key, inner in others.items() if inner}


def test_the_schema_allows_every_key_and_value_that_it_did(capsys):
    assert main(["schema"]) == 0
    roots = old, new = json.loads(FILES["schema.json"]), json.loads(capsys.readouterr().out)
    assert list(narrowed(forms(old, old), forms(new, new), roots, "", set())) == []
    assert ".edition" in list(narrowed(forms(new, new), forms(old, old), roots[::-1], "", set()))
