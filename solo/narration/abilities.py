"""Triggers and effects in words, made from their data. The words are in content/phrases/abilities.yaml."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from solo.authoring import stock_catalog
from solo.language.expressions import Node, parse
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.effects import Effect, Targets
from solo.model.english import capital, listed, quantity, spaced
from solo.model.traits import Traits, Triggers
from solo.narration.grammar import agreeing, joined, tallied
from solo.narration.phrasebook import stock_words
from solo.rules import MODIFIERS
from solo.story.effects.registry import given
from solo.views.names import condition_name, name_of

_ALIVE = (Node("not", parts=(Node("name", "self.dead"),)), Node("name", "self.standing"))  # Left unsaid.
_COMPARISONS = {"==": "is", "=": "is", "!=": "not", "<": "under", "<=": "most", ">": "over", ">=": "least"}
_MOST_NESTED = 3  # A power's effect can name the power again.

# Every wording calls the bearer "it". A voice may put that otherwise.
Voice = Callable[[str], str]


def as_you(words: str) -> str:
    """ "when it hits, its target" as "when you hit, your target"."""
    words = re.sub(r"\bit( also)? (\w+s)\b", lambda m: f"you{m[1] or ''} {agreeing(m[2], True)}", words)
    return re.sub(r"\bit(s?)\b", lambda found: "your" if found[1] else "you", words)


def ability_notes(catalog: Catalog, creature: Creature) -> list[str]:
    """A sentence for each of its own triggers, and for each feat that bends a rule or has triggers."""
    voice: Voice = as_you if creature.in_party else str
    notes = [capital(words) for words in trigger_words(catalog, creature.sheet.when, voice)]
    for feat in filter(None, map(catalog.feats.get, creature.sheet.feats)):
        if words := special_words(catalog, feat, voice):
            notes.append(f"{capital(feat.name or spaced(feat.id))}: {'; '.join(words)}")
    return notes


def special_words(catalog: Catalog, traits: Traits, voice: Voice = str) -> list[str]:
    granted = [MODIFIERS.get(name, name) for name in traits.grants]
    if voice is not str:
        granted = [voice(re.sub(r"^(under \w+, )?", r"\1it ", words)) for words in granted]
    return [*granted, *trigger_words(catalog, traits.when, voice)]


def trigger_words(catalog: Catalog, when: Triggers, voice: Voice = str) -> list[str]:
    """One that only speaks, or keeps a count, is left out."""
    amount = stock_words("name.amount")
    lines = []
    for moment, effect in when.items():
        other = stock_words(f"other.{moment}") or stock_words("other")
        if words := effect_words(catalog, effect, other, voice):
            words = words.replace(amount, stock_words(f"name.amount.{moment}") or amount)
            lines.append(f"{voice(stock_words(f'moment.{moment}'))}, {words}")
    return lines


def effect_words(
    catalog: Catalog, effect: Effect, other: str = "the target", voice: Voice = str, depth: int = 0
) -> str:
    """What it does in a fight. `other` is what to call the other party."""
    if depth > _MOST_NESTED:
        return ""
    whom = _targets(effect.to, other)
    clauses = [voice(_key_words(catalog, effect, key.name, value, whom)) for key, value in given(effect)]
    whom = voice(whom)
    branches = {
        "success": [effect.success],
        "failure": [effect.failure],
        "one-of": effect.one_of,
        "then": effect.then,
    }
    for name, parts in branches.items():
        inner = [effect_words(catalog, part, other, voice, depth + 1) for part in parts if part]
        if what := joined(" or " if name == "one-of" else "; ", *inner):
            clauses.append(stock_words(f"effect.branch.{name}", what=what))
    said = list(filter(None, clauses))
    # Those with the same subject share it.
    shared = f"{whom} "
    later = (now.removeprefix(shared) if last.startswith(shared) else now for last, now in pairwise(said))
    words = listed([*said[:1], *later])
    if words and effect.chance < 100:
        words = stock_words("effect.chance", what=words.rstrip(","), amount=effect.chance)
    if words and effect.when and (condition := expression_words(parse(effect.when), other)):
        words = stock_words("effect.if", what=words, condition=voice(condition))
    otherwise = effect_words(catalog, effect.otherwise, other, voice, depth + 1) if effect.otherwise else ""
    return joined("; ", words, otherwise and stock_words("effect.else", what=otherwise))


def _key_words(catalog: Catalog, effect: Effect, key: str, value: Any, whom: str) -> str:
    if key in ("inflict", "cure"):
        value = listed(condition_name(catalog, id) for id in value)
    elif key == "spawn":
        value = tallied(one.sheet.name for one in value)
    elif key == "take":
        value = listed((f"the {name_of(catalog, None, id)}" for id in value), "or")
    elif key == "power":
        value = name_of(catalog, None, value)
    elif key == "push":
        value = quantity(value, "square")
    elif key == "test":
        value = f"{value.attribute} against {value.formula or value.against}"
    elif isinstance(value, str):
        value = re.sub(r"^amount / 2$", stock_words("name.half-amount"), value)
        value = value.replace("self.", "its ").replace("other.", "their ").replace("_", " ")
    aimed = ".aimed" * (key == "power" and effect.to is not None)
    return stock_words(f"effect.key.{key.replace('_', '-')}{aimed}", whom=whom, what=value, type=effect.type)


def _targets(to: Targets | None, other: str) -> str:
    """Always in the singular: "each enemy within 2 squares"."""
    if to is None or to.who == "self":
        return "it"
    within = quantity(to.within or 0, "square")
    if to.who == "other":
        return stock_words("targets.other-within", whom=other, what=within) if to.within else other
    noun = stock_words(f"targets.who.{to.who}") or spaced(to.who)
    words = stock_words(f"targets.pick.{to.pick or 'each'}", what=noun)
    words += f" (up to {to.count} of them)" * (to.count not in (None, 1))
    return words if to.within is None else f"{words} within {within}"


def expression_words(node: Node, other: str) -> str:
    if node in _ALIVE:
        return ""
    if node.op in _COMPARISONS and (idiom := _idiom(node, other)):
        return idiom
    parts = [expression_words(part, other) for part in node.parts]
    if node.op == "product" and node.value == "*/" and (share := stock_words(f"operator.share.{parts[1]}")):
        return f"{share} {parts[0]}"
    if node.op == "value":
        return str(node.value)
    if node.op == "name":
        role, _, aspect = str(node.value).partition(".")
        if role == "item" and aspect:
            return stock_words("name.item", what=name_of(stock_catalog(), None, aspect))
        if role not in ("self", "other"):
            return stock_words(f"name.{node.value}") or spaced(str(node.value).replace(".", " "))
        who, whose = ("it", "its") if role == "self" else (other, f"{other}'s")
        return stock_words(f"aspect.{aspect}", who=who, whose=whose) or f"{who} is {spaced(aspect)}"
    if node.op == "not":
        return parts[0].replace(" is ", " is not ", 1) if " is " in parts[0] else f"not {parts[0]}"
    if node.op in ("sum", "product"):
        terms = (f"{sign} {part}" for sign, part in zip(str(node.value), parts, strict=True))
        return " ".join(terms).lstrip("+* ")
    if node.op in ("min", "max"):
        return stock_words(f"operator.{node.op}", what=listed(parts))
    if node.op == "or" and len({part.partition(" is ")[0] for part in parts}) == 1:
        return listed([parts[0], *(part.partition(" is ")[2] for part in parts[1:])], "or")
    operator = stock_words(f"operator.{_COMPARISONS.get(node.op)}") or node.op
    return joined(f" {operator} ", *parts)


def _idiom(comparison: Node, other: str) -> str:
    """The usual way to say it, if it has one and is about one creature at most."""
    left, right = comparison.parts
    terms = (left, *(right.parts if (right.op, right.value) == ("product", "*/") else [right]))
    roles, _, aspects = zip(*(str(term.value).rpartition(".") for term in terms), strict=True)
    who = {"": "", "self": "it", "other": other}.get(" ".join({*roles} - {""}))
    key = ".".join(("idiom", _COMPARISONS[comparison.op], *aspects))
    return "" if who is None else stock_words(key, who=who)
