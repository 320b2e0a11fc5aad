"""Triggers and effects in words, made from their data. The words are in content/phrases/abilities.yaml."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from solo.authoring import stock_catalog, stock_phrases
from solo.language.expressions import Node, parse
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.effects import Effect, Targets
from solo.model.english import capital, listed
from solo.model.traits import Traits, Triggers
from solo.narration.grammar import a, counted, quantity, spaced
from solo.rules import MODIFIERS
from solo.story.effects.registry import given
from solo.views.names import condition_name, name_of

_ALIVE = (parse("not self.dead"), parse("self.standing"))  # These go without saying.
_COMPARISONS = {"==": "is", "=": "is", "!=": "not", "<": "under", "<=": "most", ">": "over", ">=": "least"}
_MOST_NESTED = 3  # A power's effect can name the power again.
_IRREGULAR = {"is": "are", "has": "have", "misses": "miss"}

# Every wording calls the bearer "it". A voice may put that otherwise.
Voice = Callable[[str], str]


def as_you(words: str) -> str:
    """ "when it hits, its target" as "when you hit, your target"."""
    words = re.sub(
        r"\bit( also)? (\w+s)\b", lambda m: f"you{m[1] or ''} {_IRREGULAR.get(m[2], m[2][:-1])}", words
    )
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
    amount = _words("name.amount")
    return [
        f"{voice(moment_words(moment))}, {words.replace(amount, _words(f'name.amount.{moment}') or amount)}"
        for moment, effect in when.items()
        if (words := effect_words(catalog, effect, _words(f"other.{moment}") or _words("other"), voice))
    ]


def moment_words(moment: str) -> str:
    return _words(f"moment.{moment}")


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
        if any(inner):
            joined = (" or " if name == "one-of" else "; ").join(filter(None, inner))
            clauses.append(_words(f"effect.branch.{name}", what=joined))
    said = list(filter(None, clauses))
    # Those with the same subject share it.
    words = listed(
        [
            *said[:1],
            *(
                now.removeprefix(f"{whom} ") if last.startswith(f"{whom} ") else now
                for last, now in pairwise(said)
            ),
        ]
    )
    if words and effect.chance < 100:
        words = _words("effect.chance", what=words.rstrip(","), amount=effect.chance)
    if words and effect.when and (condition := expression_words(parse(effect.when), other)):
        words = _words("effect.if", what=words, condition=voice(condition))
    otherwise = effect_words(catalog, effect.otherwise, other, voice, depth + 1) if effect.otherwise else ""
    return "; ".join(filter(None, (words, otherwise and _words("effect.else", what=otherwise))))


def parts_of(effect: Effect | None) -> Iterator[Effect]:
    """It and every effect inside it."""
    if effect:
        yield effect
        for part in (effect.success, effect.failure, *effect.one_of, *effect.then, effect.otherwise):
            yield from parts_of(part)


def _key_words(catalog: Catalog, effect: Effect, key: str, value: Any, whom: str) -> str:
    if key in ("inflict", "cure"):
        value = listed(condition_name(catalog, id) for id in value)
    elif key == "spawn":
        value = listed(
            a(name) if n == 1 else counted(n, name)
            for name, n in Counter(one.sheet.name for one in value).items()
        )
    elif key == "take":
        value = listed((f"the {name_of(catalog, None, id)}" for id in value), "or")
    elif key == "power":
        value = name_of(catalog, None, value)
    elif key == "push":
        value = quantity(value, "square")
    elif key == "test":
        value = f"{value.attribute} against {value.formula or value.against}"
    elif isinstance(value, str):
        value = re.sub(r"^amount / 2$", _words("name.half-amount"), value)
        value = value.replace("self.", "its ").replace("other.", "their ").replace("_", " ")
    aimed = key == "power" and effect.to is not None
    return _words(
        f"effect.key.{key.replace('_', '-')}" + ".aimed" * aimed, whom=whom, what=value, type=effect.type
    )


def _targets(to: Targets | None, other: str) -> str:
    """Always in the singular: "each enemy within 2 squares"."""
    if to is None or to.who == "self":
        return "it"
    if to.who == "other":
        return (
            _words("targets.other-within", whom=other, what=quantity(to.within, "square"))
            if to.within
            else other
        )
    noun = _words(f"targets.who.{to.who}") or spaced(to.who)
    several = to.count not in (None, 1)
    words = _words(f"targets.pick.{to.pick or 'each'}", what=noun) + f" (up to {to.count} of them)" * several
    return words if to.within is None else f"{words} within {quantity(to.within, 'square')}"


def expression_words(node: Node, other: str) -> str:
    if node in _ALIVE:
        return ""
    parts = [expression_words(part, other) for part in node.parts]
    if node.op == "product" and node.value == "*/" and (share := _words(f"operator.share.{parts[1]}")):
        return f"{share} {parts[0]}"
    if node.op == "value":
        return str(node.value)
    if node.op == "name":
        role, _, aspect = str(node.value).partition(".")
        if role == "item" and aspect:
            return _words("name.item", what=name_of(stock_catalog(), None, aspect))
        if role not in ("self", "other"):
            return _words(f"name.{node.value}") or spaced(str(node.value).replace(".", " "))
        who, whose = ("it", "its") if role == "self" else (other, f"{other}'s")
        return _words(f"aspect.{aspect}", who=who, whose=whose) or f"{who} is {spaced(aspect)}"
    if node.op == "not":
        return parts[0].replace(" is ", " is not ", 1) if " is " in parts[0] else f"not {parts[0]}"
    if node.op in ("sum", "product"):
        return " ".join(f"{sign} {part}" for sign, part in zip(str(node.value), parts, strict=True)).lstrip(
            "+* "
        )
    if node.op in ("min", "max"):
        return _words(f"operator.{node.op}", what=listed(parts))
    if node.op == "or" and len({part.partition(" is ")[0] for part in parts}) == 1:
        return listed([parts[0], *(part.partition(" is ")[2] for part in parts[1:])], "or")
    return f" {_words(f'operator.{_COMPARISONS.get(node.op)}') or node.op} ".join(filter(None, parts))


def _words(key: str, **values: object) -> str:
    """ "" if there is no such phrase."""
    return stock_phrases().get(f"describe.{key}", ("",))[0].format(**values)
