"""What could be typed in a scene, by what it is aimed at."""

from typing import NamedTuple

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.thesaurus import GOING, main_deed
from solo.commands.english.words import Words
from solo.commands.story import naming
from solo.model.effects import Effect
from solo.narration.grammar import listed
from solo.story import menu, people, things, travel

_FATES = ("question", "spare", "bind", "kill")
_USUAL = (*_FATES, "talk", "take", "examine", "force")
_MOST_NAMED = 5
_OPEN_TABLE = (
    "Here you tell the story: `note ...` writes it down, `oracle Is it so?` settles a doubt, `tables` lists "
    "what to `roll` for ideas, `test stealth 12` tries something, `fight 3 goblins` starts a fight, `gain` "
    "and `lose` change items, coins and HP, `hero NAME` adds to the party and `finish` ends the story."
)


class Lead(NamedTuple):
    line: str
    noun: Noun
    harmless: bool = False

    @property
    def verb(self) -> str:
        return self.line.split()[0]


def leads_here(talk: LineContext) -> list[Lead]:
    tale = talk.tale
    leads = [Lead(f"train {noun.id}", noun) for noun in naming.perk_nouns(talk)]
    for noun in naming.exit_nouns(talk):
        if not travel.is_shut(tale, tale.scene, noun.id):
            leads.append(Lead(f"go {noun.id}", noun))
        elif travel.can_force(tale, noun.id):
            leads.append(Lead(f"force {noun.id}", noun._replace(marks=("door", "lock"))))
    if tale.confronted:
        seen = naming.foe_nouns(talk) + naming.things_in_sight(talk) + naming.pack_nouns(talk)
        return leads + [Lead(f"look {noun.id}", noun, True) for noun in seen]
    for noun in naming.prisoner_nouns(talk):
        leads += [Lead(f"{verb} {noun.id}", noun, verb == "question") for verb in _FATES]
    for noun, person in zip(naming.person_nouns(talk), people.here(tale).values(), strict=True):
        leads.append(Lead(f"talk to {noun.id}", noun, True))
        topics = people.topics(tale, person)
        leads += [
            Lead(f"ask {noun.id} about {topic.id}", topic, _is_only_talk(topics[topic.id].effect))
            for topic in naming.nouns_for(topics)
        ]
    loose, here = things.portable(tale), things.here(tale)
    for noun in naming.thing_nouns(talk) + naming.ground_nouns(talk):
        leads += [Lead(f"take {noun.id}", noun)] * (noun.id in loose)
        leads += [Lead(f"use {noun.id}", noun)] * bool(noun.id in here and here[noun.id].use)
        leads.append(Lead(f"examine {noun.id}", noun, True))
    leads += [Lead(f"look {noun.id}", noun, True) for noun in naming.scenery_nouns(talk)]
    for noun in naming.pack_nouns(talk):
        usable = tale.catalog.items[noun.id].use or things.own_use(tale, noun.id)
        leads += [Lead(f"use {noun.id}", noun)] * bool(usable) + [Lead(f"look {noun.id}", noun, True)]
    return leads + [Lead(f"buy {noun.id}", noun) for noun in naming.ware_nouns(talk)]


def _is_only_talk(effect: Effect) -> bool:
    return replace(effect, say="", set={}, journal="") == Effect()


def aimed(words: Words, leads: list[Lead], loosely: bool = True) -> list[Lead]:
    """Those that are aimed at what the words name."""
    named = mentioned(words, [lead.noun for lead in leads], loosely)
    return [lead for lead in leads if lead.noun in named]


def ways_on(talk: LineContext, words: Words = ()) -> str:
    """A sentence of what can be done here, beginning with whatever the words name."""
    if is_open_table(talk):
        return _OPEN_TABLE
    leads, offers = leads_here(talk), menu.offers(talk.tale)
    exits = [lead for lead in leads if lead.verb == "go"]
    named = [*dict.fromkeys(lead.line for lead in _with_what_is_named(talk, words, leads))][:_MOST_NAMED]
    first = exits * (main_deed(words) in GOING)
    others = ["level up"] * any(offer.command.verb == "train" for offer in offers)
    others += [lead.line for verb in _USUAL for lead in leads if lead.verb == verb]
    lines = [
        *[*dict.fromkeys([*(lead.line for lead in first), *others])][:_MOST_NAMED],
        *(lead.line for lead in exits),
    ]
    choices = [
        f"`{n}` ({offer.text.rstrip('.')})"
        for n, offer in enumerate(offers, 1)
        if offer.command.verb in ("choose", "fight")
    ]
    parts = [
        _any_of(named),
        f"pick {listed(choices, 'or')}" if choices else "",
        _any_of([line for line in dict.fromkeys(lines) if line not in named]),
    ]
    return (
        f"You could {'; or '.join(filter(None, parts))}."
        if any(parts)
        else "`look` shows where things stand."
    )


def _any_of(lines: list[str]) -> str:
    return listed([f"`{line}`" for line in lines], "or") if lines else ""


def _with_what_is_named(talk: LineContext, words: Words, leads: list[Lead]) -> list[Lead]:
    """All that can be done with it. For a person, that is their topics too."""
    found = aimed(words[1:] or words, leads)
    if naming.is_a_ware(talk, words[-1:]):
        return [lead for lead in found if lead.verb != "talk"]
    if talk.tale.confronted:
        # Namesakes look alike, and "bell" is the bell before it is the bell-ringer.
        return sorted(found, key=lambda lead: lead.noun.id not in words)[:1]
    asks = tuple(f"ask {lead.noun.id} about " for lead in found if lead.verb == "talk")
    return found + [lead for lead in leads if lead.line.startswith(asks)]


def is_open_table(talk: LineContext) -> bool:
    tale = talk.tale
    scene = tale.scene
    return tale.adventure.open and not (scene.exits or scene.choices or scene.people or tale.state.prisoners)
