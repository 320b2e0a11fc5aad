"""Checking that an expression uses text as text and numbers as numbers."""

from collections.abc import Iterator
from typing import get_args

from solo.authoring.faults import advice, quoted
from solo.authoring.reader import Usage
from solo.language.expressions import NUMERIC, Node, names_in
from solo.language.facts import ROLES, TEXT_ASPECTS
from solo.model.story import Fact
from solo.model.terms import DamageType

_TYPE = Fact("fight", "type")


def type_faults(usage: Usage, facts: dict[str, Fact]) -> Iterator[str]:
    if usage.wanted == "number" and _is_text(usage.tree, facts):
        yield f"{_shown(usage.tree)} is text, and this needs a number."
    if usage.wanted == "condition":
        for name in names_in(usage.tree):
            if name in facts and facts[name].kind == "dice":
                yield f"A condition rolls no dice. Use 'chance', or roll first with 'let: {{roll: {name}}}'."
        yield from _bare_creatures(usage.tree, facts)
    yield from _within(usage.tree, facts)


def _bare_creatures(node: Node, facts: dict[str, Fact]) -> Iterator[str]:
    fact = _fact(node, facts)
    if fact and fact.kind == "creature" and not fact.aspect and fact.id not in ROLES:
        yield f"{_shown(node)} is a creature. Ask something of it, such as `{fact.id}.standing`."
    for part in node.parts if node.op in ("not", "and", "or") else ():
        yield from _bare_creatures(part, facts)


def _within(node: Node, facts: dict[str, Fact]) -> Iterator[str]:
    for part in node.parts:
        if node.op in NUMERIC and _is_text(part, facts):
            yield f"{_shown(part)} is text, and arithmetic needs a number."
        yield from _within(part, facts)
    if node.op not in (*NUMERIC, "and", "or") and len(node.parts) == 2:
        for one, other in (node.parts, node.parts[::-1]):
            yield from _mismatch(one, other, facts)


def _mismatch(one: Node, other: Node, facts: dict[str, Fact]) -> Iterator[str]:
    """A flag may hold anything, so only what has a fixed type is held to it."""
    fact = _fact(one, facts)
    if other.op != "value" or not (one.op in NUMERIC or (fact and fact.kind in ("creature", "fight"))):
        return
    if _is_text(one, facts) != _is_text(other, facts):
        noun, fix = ("text", "text in quotes") if _is_text(one, facts) else ("a number", "a number")
        yield f"{_shown(one)} is {noun}, so it never matches {_shown(other)}. Compare it with {fix}."
    elif fact == _TYPE and str(other.value).lower() not in ("", *get_args(DamageType)):
        yield f"There is no damage type {_shown(other)}. {advice(str(other.value), get_args(DamageType))}"


def _fact(node: Node, facts: dict[str, Fact]) -> Fact | None:
    return facts.get(str(node.value)) if node.op == "name" else None


def _is_text(node: Node, facts: dict[str, Fact]) -> bool:
    if fact := _fact(node, facts):
        return (
            fact.type == "text" or fact == _TYPE or (fact.kind == "creature" and fact.aspect in TEXT_ASPECTS)
        )
    return node.op == "value" and isinstance(node.value, str)


def _shown(node: Node) -> str:
    return "This" if node.parts else quoted(str(node.value))
