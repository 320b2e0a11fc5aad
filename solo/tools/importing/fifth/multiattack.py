"""Multiattack to `then`: the first attack of each routine brings the rest with it."""

import re
from collections.abc import Iterator

from solo.tools.importing.fifth.actions import Action, action_id
from solo.tools.importing.fifth.monster import Feature, Monster
from solo.tools.importing.source import Json, clamp, mapping, number, records, slug, text

COUNTS = {
    "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
    "ten": 10, "once": 1, "twice": 2, "a": 1, "an": 1,
}  # fmt: skip
MAX_ATTACKS = 10
# All that a plain routine is made of, beside counts and the names of its attacks.
GRAMMAR = {
    "also", "and", "any", "combination", "in", "using", "attack", "attacks", "can", "either", "he", "her",
    "his", "it", "its", "make", "makes", "melee", "or", "ranged", "she", "the", "their", "then", "times",
    "weapon", "with",
}  # fmt: skip

_COUNT = (
    rf"\b(?:(?:{'|'.join(word for word in COUNTS if word[0] != 'a')}|[0-9]d[0-9]+|as many|[1-9])\b|"
    rf"(?<=makes |. and )an?\b(?= [\w -]+ attack))"
)

Routine = list[Action]


def chain(multiattack: Feature, monster: Monster, attacks: list[Action], losses: list[str]) -> None:
    usable = [
        attack for attack in attacks if attack.at_will and not attack.aim.area and not attack.needs_grapple
    ]
    written = _written(multiattack.text.lower(), monster, usable)
    # The lists are surer than the sentence about which attacks go together, but some miscount.
    counts = {len(routine) for routine in written if routine}
    listed = [
        each
        for each in _listed(multiattack.source, monster, usable, losses)
        if not counts or len(each) in counts
    ]
    routines = [routine[:MAX_ATTACKS] for routine in listed or written if len(routine) > 1]
    routines.sort(key=lambda routine: (len({a.ranged for a in routine}), -sum(a.mean for a in routine)))
    kept = [routine for routine in routines if _lead(routine, routines)]
    if not kept:
        losses.append(f"action: {multiattack.name}")
        return
    losses += [
        f"{multiattack.name}: the choice of {', '.join(attack.id for attack in routine)}"
        for routine in routines
        if not any(sorted(a.id for a in routine) == sorted(a.id for a in each) for each in kept)
    ]
    if unread := _unread(_without_openers(multiattack.text, attacks), kept):
        losses.append(f'{multiattack.name}: "{unread}"')


def _lead(routine: Routine, routines: list[Routine]) -> bool:
    """Hang a routine on its attack of shortest reach, so that whoever that can touch, the rest can too."""
    melee = [attack for attack in routine if not attack.ranged]
    free = [attack for attack in melee or routine if not attack.then]
    if free:
        first = min(free, key=lambda a: (a.aim.range or a.aim.reach, sum(a in each for each in routines)))
        first.then = [attack.id for attack in routine]
        first.then.remove(first.id)
    return bool(free)


def _without_openers(words: str, actions: list[Action]) -> str:
    """A roar that it "can use" beside its attacks becomes a Quick action. Returns the other sentences."""
    rest = []
    for sentence in words.split(". "):
        opener = re.fullmatch(r"[\w' -]+ (?:can use|uses) (?:its |her |his )?([\w' -]+)\.?", sentence)
        named = [each for each in actions if opener and each.name == slug(opener[1]) and each.to_hit is None]
        if named and not re.search(r"\b(?:if|or|instead|makes|attacks?)\b", sentence.lower()):
            named[0].limits["quick"] = True
        else:
            rest.append(sentence)
    return ". ".join(rest)


def _unread(words: str, routines: list[Routine]) -> str:
    """The sentences that say more than the routines hold."""
    named = {
        word.removesuffix("s") for each in routines for attack in each for word in attack.name.split("-")
    }
    totals = {len(routine) for routine in routines}
    unread = []
    for sentence in filter(None, words.split(". ")):
        said = re.findall(
            r"\w+", re.sub(r"^(?!if )[\w' -]*?(?=makes|can make|attacks)", "", sentence.lower())
        )
        counts = [COUNTS[word] for word in said if word in COUNTS]
        known = all(word in GRAMMAR or word in COUNTS or word.removesuffix("s") in named for word in said)
        if (
            not known
            or " use" in sentence
            or not totals & {*counts, sum(counts), sum(counts[:2]), sum(counts[:3])}
        ):
            unread.append(sentence)
    return ". ".join(unread).rstrip(".")


def _listed(source: Json, monster: Monster, attacks: list[Action], losses: list[str]) -> Iterator[Routine]:
    """5e-database spells each routine out."""
    options = records(mapping(mapping(source.get("action_options")).get("from")).get("options"))
    for steps in [
        records(source.get("actions")),
        *(records(each.get("items")) or [each] for each in options),
    ]:
        routine: Routine = []
        for step in steps[:MAX_ATTACKS]:
            named = [attack for attack in attacks if attack.name == action_id(text(step.get("action_name")))]
            named = named or _named(text(step.get("action_name")), attacks)
            fitting = [attack for attack in named if attack.ranged == (step.get("type") == "ranged")] or named
            count = str(step.get("count"))
            if not count.isdigit():
                losses.append(f"Multiattack: {text(count)} is taken as {_count(count, monster)}")
            routine += fitting[:1] * _count(count, monster)
        if routine:
            yield routine


def _written(words: str, monster: Monster, attacks: list[Action]) -> list[Routine]:
    """Open5e has only the prose: a count of attacks, and then how they are shared out."""
    routines: list[Routine] = []
    for sentence in words.split(". ")[:4]:
        if further := re.search(r"^if .*, .*can (?:also )?make (?:a|one) (.*)", sentence):
            routines = [routine + _named(further[1], attacks)[:1] for routine in routines]
        elif "makes" in sentence or not re.search(r"in place of|instead of|replace|^if ", sentence):
            sentence = re.sub(r"uses? (?:its )?([\w ]{1,30}?) (twice|once)", r"\2 \1", sentence)
            sentence = re.sub(r"\b(attacks|and)(?= with (?:its|her|his) )", _once, sentence)
            details = re.split(r":|--|\u2014", sentence, maxsplit=1)[-1]
            for choice in re.split(
                rf"\bor (?=(?:(?:it|she|he|the [\w-]+) )?(?:can )?(?:makes? )?{_COUNT})", details
            )[:MAX_ATTACKS]:
                routines += _choice(choice, monster, attacks)
    return routines


def _once(found: re.Match[str]) -> str:
    """The count that is left out of "attacks with its bite and twice with its claws"."""
    counted = re.search(r"\bmakes?\b|(?:two|three|four) (?:\w+ )?$", found.string[: found.start()])
    return found[1] if counted else f"{found[1]} once"


def _choice(words: str, monster: Monster, attacks: list[Action]) -> list[Routine]:
    words, _, limited = words.replace("no more than one", "only one").partition("only one")
    once = _named(limited, attacks)[:1]
    others = [attack for attack in attacks if attack not in once]
    counts = [_count(count, monster) for count in re.findall(_COUNT, words)]
    options = [_named(phrase, attacks) or _best(phrase, others) for phrase in re.split(_COUNT, words)[1:]]
    if len(counts) == 1:
        weapons = options[0] if " or " in words else options[0][:1]
        return [[attack] * (counts[0] - len(once)) + once for attack in weapons]
    return [[attack for count, named in zip(counts, options, strict=True) for attack in named[:1] * count]]


def _named(phrase: str, attacks: list[Action]) -> list[Action]:
    """The attacks that a phrase names, in its order, by their whole names or else by their last words."""
    words = f"-{slug(phrase)}"
    for start in (0, -1):
        stems = {each.id: "-".join(each.name.split("-")[start:]).removesuffix("s") for each in attacks}
        places = {id: words.find(f"-{stem}") for id, stem in stems.items()}
        if found := [attack for attack in attacks if places[attack.id] >= 0]:
            return sorted(found, key=lambda each: (places[each.id], each.ranged != ("ranged" in phrase)))
    return []


def _best(phrase: str, attacks: list[Action]) -> list[Action]:
    """For a phrase that names no weapon, such as "melee attacks"."""
    if not re.match(r" (?:melee |ranged )?(?:weapon )?attacks|(?: times)?\.?$", phrase):
        return []
    fitting = [attack for attack in attacks if attack.ranged == ("ranged" in phrase)] or attacks
    return sorted(fitting, key=lambda attack: -attack.mean)[:1]


def _count(words: str, monster: Monster) -> int:
    """Dice count as their mean, and "as many as it has heads" as the heads that it starts with."""
    if dice := re.fullmatch(r"([0-9])d([0-9]{1,2})", words):
        return clamp(int(dice[1]) * (int(dice[2]) + 1) // 2, 1, MAX_ATTACKS)
    if count := COUNTS.get(words) or number(words):
        return clamp(count, 1, MAX_ATTACKS)
    heads = re.search(r"has (\w+) heads", " ".join(trait.text for trait in monster.traits))
    return COUNTS.get(heads[1], 2) if heads else 2
