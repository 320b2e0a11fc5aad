"""The gist of a line in a scene: the kind of deed, and what in view it is aimed at."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from solo.commands import moods
from solo.commands.nouns import Noun, mentioned
from solo.commands.story import naming
from solo.commands.story.improvising import improvised, skill_in
from solo.commands.story.moving import direction_of
from solo.commands.story.naming import tale_of
from solo.commands.talk import Puzzled, Talk, propose
from solo.commands.thesaurus import deeds_in, has_phrase, is_same_name, replies, weighty
from solo.commands.verbs import Phrase
from solo.commands.words import Words, words_of
from solo.model.effects import Effect
from solo.narration.grammar import listed
from solo.story import menu, people, things, travel
from solo.story.directions import USUAL

# For each kind of deed, the verbs that may be what was meant.
_SERVED_BY = {
    "look": ("examine", "look"), "greet": ("ask", "talk"), "speak": ("ask", "talk", "question"),
    "spare": ("spare",), "bind": ("bind",), "kill": ("kill",), "take": ("take", "buy", "train", "go"),
    "steal": ("take",), "want": ("buy", "take", "train", "ask"), "buy": ("buy",), "choose": ("train", "take"),
    "equip": ("take",), "open": ("use", "go", "examine"), "break": ("force",), "shove": ("force", "use"),
    "consume": ("use",), "handle": ("use", "examine"), "make": ("train",), "go": ("go",), "climb": ("go",),
    "onward": ("go",), "back": ("go",), "sneak": ("go",), "": ("train", "ask", "buy"),
}  # fmt: skip
_GOING = frozenset({"go", "climb", "onward", "back", "sneak", "take", "open", "look", ""})
_WAYS = "path road track trail way door doorway stairs steps passage corridor tunnel room"
_PERSONS = "man woman lady guy person"
# Why each kind of deed comes to nothing, when the scene has no use for it.
_REMARKS = replies("""
    sense
        You notice nothing more than `look` tells.
    greet speak shout knock
        No answer comes.
    part
        You can walk off whenever you like.
    persuade deceive threaten pay
        People are swayed only by a numbered choice or a topic.
    haggle
        Prices are fixed.
    caress gesture
        It passes without remark.
    harm kill shoot shove trip grapple
        Force is no use there.
    steal
        Nothing can be had that way.
    sell
        `sell` alone shows what a trader would pay.
    equip
        Gear works by being carried, and weapons come to hand in a fight.
    make
        You must make do with what there is: `inventory` shows the pack.
    magic burn
        `spells` lists the party's magic, and outside a fight it only helps the party.
    heal
        `heal` casts a healing spell, and `rest short` spends hit dice.
    help guard
        Outside a fight, the best hero for a test makes it alone, unless you name another.
    onward back go
        Say which way.
    jump climb swim
        There is no getting anywhere like that.
    rest
        `rest short` takes a breather, and `rest long` a night somewhere safe.
    wait
        Time passes only when you act, or `rest short`.
    agree refuse
        Nobody needs an answer: `goal` says what you are here for.
""")
_NOTHING = "Nothing would come of that."
_OPEN_TABLE = (
    "Here you tell the story: `note ...` writes it down, `oracle Is it so?` settles a doubt, `roll twist` "
    "adds a surprise, `test stealth 12` tries something, `fight 3 goblins` starts a fight, and `gain` and "
    "`lose` change what you have."
)
_FATES = ("question", "spare", "bind", "kill")
_MOST_NAMED = 6


class _Lead(NamedTuple):
    """Something that could be typed here, and what it is aimed at."""

    line: str
    noun: Noun
    harmless: bool = False

    @property
    def verb(self) -> str:
        return self.line.split()[0]


def put_to_someone(talk: Talk, phrase: Phrase) -> str:
    """The command that puts a question to whoever has it as a topic, or to the oracle; else ""."""
    if _is_open_table(talk) and moods.is_closed_question(phrase.words):
        return f"oracle {phrase.raw}"
    if has_phrase(phrase.words, "much cost price"):
        return ""
    return _taken(_aimed(phrase.words, _leads(talk), "ask"))


def line_meant(talk: Talk, phrase: Phrase, asking: bool) -> str:
    """A harmless command that the words must mean, or "". Raises Unclear to ask about any other."""
    words, leads = phrase.words, _leads(talk)
    kinds = deeds_in(words)
    if _is_open_table(talk) and (line := improvised(talk, words)):
        raise propose(f"{phrase.actor} {line}".strip())
    if asking:
        return _only_listener(talk, words, leads, asking)
    for kind in kinds[:3] or [""]:
        for verb in _SERVED_BY.get(kind, ()):
            found = _aimed(words, leads, verb)
            # With no deed to go by, a name counts only if it is all that was said.
            telling = kind or verb == "train" or len(weighty(words)) < 3
            if telling and (line := _taken(found, sure=kind == verb == "take")):
                return line
        if kind not in ("want", "handle"):
            break
    first = next((kind for kind in kinds if kind != "want"), "")
    if first in ("greet", "speak"):
        return _only_listener(talk, words, leads, asking)
    if first == "buy" and naming.ware_nouns(talk):
        return "buy"
    if first == "look" and not weighty(words)[1:]:
        return "look"
    if first in _GOING and (way := _way_meant(talk, words, kinds)):
        raise propose(f"go {way}")
    fate = first if first == "kill" else next((kind for kind in kinds if kind in ("spare", "bind")), "")
    held = [lead for lead in leads if lead.verb == fate]
    return _taken(held)


def pointer(talk: Talk, phrase: Phrase, puzzle: Puzzled, asking: bool) -> str:
    """Why nothing was done, and what could be, beginning with whatever the words name."""
    words, tale = phrase.words, tale_of(talk)
    if _is_open_table(talk):
        return str(puzzle) if puzzle.advice and not (puzzle.missing or puzzle.vague) else _OPEN_TABLE
    kind = next((kind for kind in deeds_in(words) if kind != "want"), "")
    remark = next((remark for kinds, remark in _REMARKS.items() if kind in kinds.split()), "")
    if kind in ("greet", "speak") and people.here(tale):
        remark = ""
    if tale.confronted:
        cause = "Not with them in the way."
    elif naming.perk_nouns(talk) and has_phrase(words, "feat feats perk perks level later"):
        cause = "The choice for a new level keeps until it is made, and `look` lists it."
    elif skill_in(words):
        cause = "A test is rolled only when a choice calls for one."
    elif asking and words[:1] in (("where",), ("wheres",)):
        cause = "It is not here; `map` shows the ways not yet tried, and `journal` what you have learnt."
    elif asking:
        cause = "The story does not say." + " `oracle` answers any yes or no." * moods.is_closed_question(
            words
        )
    elif kind in ("open", "go") and has_phrase(words, "door doorway") and not puzzle.missing:
        cause = "Doors go by their directions."
    elif kind == "equip" or (
        kind in ("", "handle", "take") and mentioned(words, naming.weapon_nouns(talk), False)
    ):
        cause = _REMARKS["equip"]
    elif puzzle.advice and not puzzle.vague and not puzzle.missing:
        return str(puzzle)
    elif puzzle.vague or (puzzle.missing and _is_misnamed(talk, words, kind)):
        scenery = any(naming.is_scenery(talk, (word,)) for word in weighty(words)[1:][-1:])
        known = kind or puzzle.missing or not puzzle.cause
        cause = remark or ("That is only scenery." if scenery else _NOTHING if known else puzzle.cause)
        cause = f"{cause} {puzzle.advice}" if puzzle.advice and not kind else cause
    else:
        cause = str(puzzle) if puzzle.missing and kind in ("buy", "sell", "give") else puzzle.cause
    return f"{cause} {ways_on(talk, words)}"


def _is_misnamed(talk: Talk, words: Words, kind: str) -> bool:
    """Whether "there is no such thing" would mislead: the thing is here, or the verb sought another kind."""
    here = [lead.noun for lead in _leads(talk)]
    return kind in ("break", "shove", "choose", "heal") or bool(mentioned(words[1:], here, loosely=False))


def ways_on(talk: Talk, words: Words = ()) -> str:
    """A sentence of what can be done here."""
    if _is_open_table(talk):
        return _OPEN_TABLE
    leads, offers = _leads(talk), menu.offers(tale_of(talk))
    named = mentioned(words, [lead.noun for lead in leads])
    first = [lead.line for lead in leads if lead.noun in named]
    usual = (*_FATES, "talk", "take", "examine", "force")
    others = [lead.line for verb in usual for lead in leads if lead.verb == verb]
    ways = [lead.line for lead in leads if lead.verb == "go"]
    if _GOING.issuperset(deeds_in(words)[:1] or ["-"]) and deeds_in(words)[0] not in ("take", "look"):
        first += ways
    if any(offer.command.verb == "train" for offer in offers):
        others.insert(0, "level up")
    lines = list(dict.fromkeys([*first, *others][:_MOST_NAMED] + ways))
    choices = [
        f"`{n}` ({offer.text.rstrip('.')})"
        for n, offer in enumerate(offers, 1)
        if offer.command.verb in ("choose", "fight")
    ]
    parts = [f"pick {listed(choices, 'or')}"] if choices else []
    parts += [listed((f"`{line}`" for line in lines), "or")] if lines else []
    return f"You could {'; or '.join(parts)}." if parts else "`look` shows where things stand."


def _is_open_table(talk: Talk) -> bool:
    tale = tale_of(talk)
    scene = tale.scene
    return tale.adventure.open and not (scene.exits or scene.choices or scene.people or tale.state.prisoners)


def _leads(talk: Talk) -> list[_Lead]:
    tale = tale_of(talk)
    leads = [_Lead(f"train {noun.id}", noun) for noun in naming.perk_nouns(talk)]
    for noun in naming.exit_nouns(talk):
        if not travel.is_shut(tale, tale.scene, noun.id):
            leads.append(_Lead(f"go {noun.id}", noun))
        elif travel.can_force(tale, noun.id):
            leads.append(_Lead(f"force {noun.id}", noun._replace(marks=("door", "lock"))))
    if tale.confronted:
        return leads
    for noun in naming.prisoner_nouns(talk):
        leads += [_Lead(f"{verb} {noun.id}", noun, verb == "question") for verb in _FATES]
    for noun, person in zip(naming.person_nouns(talk), people.here(tale).values(), strict=True):
        leads.append(_Lead(f"talk to {noun.id}", noun, True))
        topics = people.topics(tale, person)
        leads += [
            _Lead(f"ask {noun.id} about {topic.id}", topic, _is_only_talk(topics[topic.id].effect))
            for topic in naming.nouns_for(topics)
        ]
    loose, here = things.portable(tale), things.here(tale)
    for noun in naming.thing_nouns(talk) + naming.ground_nouns(talk):
        leads += [_Lead(f"take {noun.id}", noun)] * (noun.id in loose)
        leads += [_Lead(f"use {noun.id}", noun)] * bool(noun.id in here and here[noun.id].use)
        leads.append(_Lead(f"examine {noun.id}", noun, True))
    for noun in naming.pack_nouns(talk):
        usable = tale.catalog.items[noun.id].use or things.own_use(tale, noun.id)
        leads += [_Lead(f"use {noun.id}", noun)] * bool(usable) + [_Lead(f"look {noun.id}", noun, True)]
    return leads + [_Lead(f"buy {noun.id}", noun) for noun in naming.ware_nouns(talk)]


def _is_only_talk(effect: Effect) -> bool:
    return replace(effect, say="", set={}, journal="") == Effect()


def _aimed(words: Words, leads: list[_Lead], verb: str) -> list[_Lead]:
    leads = [lead for lead in leads if lead.verb == verb]
    named = mentioned(words, [lead.noun for lead in leads])
    return [lead for lead in leads if lead.noun in named]


def _taken(leads: list[_Lead], sure: bool = False) -> str:
    if len(leads) != 1:
        return ""
    if leads[0].harmless or sure:
        return leads[0].line
    raise propose(leads[0].line)


def _only_listener(talk: Talk, words: Words, leads: list[_Lead], asking: bool) -> str:
    """Words said to nobody by name are for the one person here, unless they name a figure in the scenery."""
    listeners = [lead for lead in leads if lead.verb in ("talk", "question")]
    if asking and not has_phrase(words, "you your any"):
        listeners = [lead for lead in listeners if lead.verb == "question"]
    if any(naming.is_scenery(talk, (word,)) for word in weighty(words) if word in _PERSONS.split()):
        return ""
    if len(listeners) > 1 and not asking and all(lead.verb == "talk" for lead in listeners):
        return "talk"
    return _taken(listeners)


def _way_meant(talk: Talk, words: Words, kinds: list[str]) -> str:
    """The exit named in passing; or the way back or on; or the one that the text puts a named place by."""
    tale = tale_of(talk)
    exits = travel.exits(tale)
    named = {way for word in words if len(word) > 1 and (way := direction_of(talk, (word,))) in exits}
    going = bool(kinds) and kinds[0] in ("go", "climb", "onward", "back", "sneak")
    if len(named) == 1 and (going or not named <= {"in", "out", "up", "down"}) and "look" not in kinds:
        return named.pop()
    if (
        not going
        and not has_phrase(words, "^find look_for")
        and not (kinds[:1] in (["take"], ["open"]) and has_phrase(words, _WAYS))
    ):
        return ""
    if told := _way_told(talk, weighty(words)[1:], set(exits)):
        return told
    back = [way for way, exit in exits.items() if exit.to == tale.state.previous]
    onward = [way for way in exits if way not in back and not travel.is_shut(tale, tale.scene, way)]
    aimless = "onward" in kinds or has_phrase(words, _WAYS)
    leaving = has_phrase(words, "leave exit get_out")
    found = (
        (back or onward * leaving)
        if "back" in kinds
        and (not leaving or set(weighty(words)[1:]) <= {"room", "place", "building", "area"})
        else onward * aimless
    )
    return found[0] if len(found) == 1 else ""


def _way_told(talk: Talk, names: Words, exits: set[str]) -> str:
    """As "an inn is open to the west" tells the way to the inn."""
    tale = tale_of(talk)
    text = " ".join(tale.paragraphs(tale.scene.text))
    for stops in (r"[.;:,!?]", r"[.;!?]"):
        ways: set[str] = set()
        for clause in map(words_of, re.split(stops, text)):
            if any(name == word or is_same_name(name, word) for name in names for word in clause):
                ways |= (USUAL - {"in", "out", "up", "down"}).intersection(clause)
        if ways:
            return ways.pop() if len(ways) == 1 and ways <= exits else ""
    return ""
