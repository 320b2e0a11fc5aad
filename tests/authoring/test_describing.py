import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from msgspec.structs import fields

from solo.authoring import content_root
from solo.authoring.blocks import Block
from solo.authoring.describing import all_blocks, all_kinds, json_schema, reference
from solo.authoring.loading import read_file
from solo.authoring.stock import shipped_files

DOCS = Path(__file__).resolve().parents[2] / "docs"
VALIDATOR = jsonschema.Draft7Validator(json_schema())


def test_the_schema_file_is_current():
    written = json.loads((DOCS / "solo.schema.json").read_text(encoding="utf-8"))
    assert written == json_schema(), "run: solo schema > docs/solo.schema.json"
    jsonschema.Draft7Validator.check_schema(written)


def test_the_reference_is_current():
    written = (DOCS / "reference.md").read_text(encoding="utf-8")
    assert written == reference(), "run: solo schema --reference > docs/reference.md"


def test_no_two_blocks_share_a_name():
    assert len(all_blocks()) == sum(isinstance(kind, Block) for kind in all_kinds())


@pytest.mark.parametrize(
    "name",
    ["creature", "power", "item", "condition", "feat", "temperament", "phase", "effect", "clock", "encounter",
     "trap", "stunt", "tile", "test"],
)  # fmt: skip
def test_every_field_of_the_model_has_a_key(name):
    block = all_blocks()[name]
    worked_out = {"id", "stock", "starts", "more", "formula"}
    assert {field.name for field in fields(block.model)} - worked_out <= {
        k.field or k.name for k in block.keys
    }


def as_an_editor_reads(text):
    loaded = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return json.loads(json.dumps(loaded))


@pytest.mark.parametrize("path", shipped_files(), ids=lambda path: str(path.relative_to(content_root())))
def test_shipped_files_fit_the_schema(path):
    texts = [file.read_text(encoding="utf-8") for file in read_file(path).files]
    errors = [error for text in texts for error in VALIDATOR.iter_errors(as_an_editor_reads(text))]
    assert [str(jsonschema.exceptions.best_match([error]))[:300] for error in errors] == []


@pytest.mark.parametrize(
    "text",
    [
        "{foes: [orc], titel: x}",
        "{foes: {a: {hp: lots}}}",
        "{foes: {a: {hp: 1, zone: up}}}",
        "{foes: [orc], clocks: {c: {name: x}}}",
        "{scenes: {a: {exist: {}}}}",
        "{creatures: {a: {hp: 1, armour: 1}}}",
        "{hp: 3, armour: 1}",
    ],
)
def test_the_schema_rejects_what_the_loader_does(text):
    assert not VALIDATOR.is_valid(as_an_editor_reads(text))
