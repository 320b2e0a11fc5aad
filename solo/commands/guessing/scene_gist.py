"""The gist of a line in a scene: the kind of deed, and what in view it is aimed at."""

from solo.commands.context import LineContext, propose
from solo.commands.english import moods
from solo.commands.english.nouns import mentioned
from solo.commands.english.thesaurus import has_phrase, main_deed, weighty
from solo.commands.english.verbs import Phrase
from solo.commands.english.words import Words, count_in
from solo.commands.guessing.scene_leads import Lead, aimed, is_open_table, leads_here
from solo.commands.story import naming
from solo.commands.story.improvising import catalog_creature_nouns, catalog_item_nouns, skill_in
from solo.commands.story.scenery import is_scenery
from solo.commands.story.tabletop import table_nouns
from solo.commands.story.wayfinding import way_meant
from solo.story import travel

# For each kind of deed, the verbs that may be what was meant. With no known deed, the last.
_SERVED_BY = {
    "look": ("examine", "look", "talk"), "greet": ("ask", "talk"), "speak": ("ask", "talk", "question"),
    "spare": ("spare",), "bind": ("bind",), "kill": ("kill",), "take": ("take", "buy", "train", "go"),
    "steal": ("take",), "want": ("buy", "take", "train", "ask"), "buy": ("buy",), "choose": ("train", "take"),
    "equip": ("use", "take"), "open": ("use", "go", "examine"), "break": ("force",),
    "shove": ("force", "use"),
    "consume": ("use",), "handle": ("use", "examine"), "make": ("train", "use"), "go": ("go",),
    "climb": ("go",), "cross": ("go",), "onward": ("go",), "back": ("go",), "sneak": ("go",),
    "help": ("ask",), "haggle": ("ask",), "persuade": ("ask",),
    "": ("train", "ask", "buy", "use"),
}  # fmt: skip
_EVERYWHERE = "around area place surroundings room here"
_WARES = "wares goods stock your_stuff merchandise prices shop stall"
_ENTERING = "^enter go_into go_inside get_in get_into get_inside step_into walk_into"
_PERSONS = ("man", "woman", "lady", "guy", "person")


def put_to_someone(talk: LineContext, phrase: Phrase) -> str:
    """The command that puts a question to whoever has it as a topic, or to the oracle; else ""."""
    if is_open_table(talk) and moods.is_closed_question(phrase.words):
        return f"oracle {phrase.raw}"
    if has_phrase(phrase.words, "much cost price"):
        return ""
    return _taken(aimed(phrase.words, [lead for lead in leads_here(talk) if lead.verb == "ask"]))


def for_a_prisoner(talk: LineContext, phrase: Phrase, asking: bool) -> str:
    """When prisoners are all that is left of a game: words for one, or "". Raises Unclear about a fate."""
    words, leads = phrase.words, leads_here(talk)
    kind = "speak" if asking and has_phrase(words, "you your") else "" if asking else main_deed(words)
    fitting = [lead for lead in leads if lead.verb == ("question" if kind == "speak" else kind)]
    named = aimed(words, fitting)
    return _taken(named or fitting * (not any(is_scenery(talk, (word,)) for word in words[1:])))


def line_meant(talk: LineContext, phrase: Phrase, asking: bool) -> str:
    """A harmless command that the words must mean, or "". Raises Unclear to ask about any other."""
    words, leads = phrase.words, leads_here(talk)
    if is_open_table(talk) and (line := _improvised(talk, words)):
        raise propose(f"{phrase.actor} {line}".strip())
    kind = (
        "speak" if asking else "spare" if (words[:1], words[-1:]) == (("let",), ("go",)) else main_deed(words)
    )
    if skill_in(words[:1]) and kind == "look":
        return ""  # "Insight" calls for a test, and not for a look.
    for verb in () if asking else _SERVED_BY.get(kind, ()):
        found = aimed(
            words, [lead for lead in leads if lead.verb == verb and _suits(talk, lead, kind, words)]
        )
        if verb == "buy" and len(found) == 1 and (count := max(count_in(word) or 0 for word in words)) > 1:
            raise propose(f"buy {count} {found[0].noun.id}")
        if line := _taken(found, sure=kind == verb == "take"):
            return line
    if kind == "back" and words[0] == "return" and naming.is_a_ware(talk, words[1:]):
        return "sell"
    if kind in ("greet", "speak"):
        return _to_whoever_is_here(talk, words, leads, asking)
    if (kind in ("buy", "pay") or has_phrase(words, _WARES)) and naming.ware_nouns(talk):
        return "buy"
    if kind == "look" and (not words[1:] or has_phrase(words, _EVERYWHERE)):
        return "look"
    is_entering = has_phrase(words, _ENTERING) and "in" in travel.exits(talk.tale)
    if way := way_meant(talk, words) or "in" * is_entering:
        raise propose(f"go {way}")
    return _taken([lead for lead in leads if lead.verb == kind and kind in ("spare", "bind", "kill")])


def _suits(talk: LineContext, lead: Lead, kind: str, words: Words) -> bool:
    """A strange verb may be the use of a fixture, as "wind" is of a clock. Else a name must stand alone."""
    if lead.verb == "examine" and kind != "look":
        # Handling a thing shows it, unless there is more to be done with it, or it is only the tool.
        is_more = talk.tale.confronted or naming.is_in_a_choice(talk, words[1:])
        return not (is_more or has_phrase(words[2:-1], "in into on with"))
    if lead.verb == "use" and kind in ("handle", "equip") and talk.tale.holder(lead.noun.id):
        # "Fill the bottle" is too far from drinking the potion.
        return words[0] == "use" or bool(aimed(words, [lead], loosely=False))
    if kind:
        return True
    if lead.verb == "buy" and talk.find(words[-1:], naming.person_nouns(talk), loosely=False):
        return naming.is_a_ware(talk, words[-1:])
    if lead.verb == "use":
        return lead.noun.id in talk.tale.scene.things
    return lead.verb == "train" or len(weighty(words)) < 3


def _taken(leads: list[Lead], sure: bool = False) -> str:
    if len(leads) != 1:
        return ""
    if leads[0].harmless or sure:
        return leads[0].line
    raise propose(leads[0].line)


def _to_whoever_is_here(talk: LineContext, words: Words, leads: list[Lead], asking: bool) -> str:
    """Words said to nobody by name are for the one person here, unless they name a figure in the scenery."""
    verbs = (
        ("question",) if asking and not has_phrase(words, "you your youre u any") else ("talk", "question")
    )
    listeners = [lead for lead in leads if lead.verb in verbs]
    if any(word in _PERSONS and is_scenery(talk, (word,)) for word in words):
        return ""
    if listeners[1:] and not asking and all(lead.verb == "talk" for lead in listeners):
        return "talk"
    return _taken(listeners)


def _improvised(talk: LineContext, words: Words) -> str:
    """The command of the open table that the words come nearest to, or ""."""
    if skill := skill_in(words):
        return " ".join(("test", skill, *filter(str.isdigit, words)))
    counts = [str(count) for word in words if (count := count_in(word))][:1]
    measure = "hp" if has_phrase(words, "hp damage health") else "coins" * has_phrase(words, "gold coins gp")
    if counts and measure:
        return f"{'lose' if has_phrase(words, 'damage lose pay spend') else 'gain'} {counts[0]} {measure}"
    wanted = (
        ("roll", "random generate invent give_me need", table_nouns(talk)),
        ("gain", "add get take find pick_up buy loot give_me", catalog_item_nouns(talk)),
        ("fight", "attack kill spawn summon ambush battle appear appears jump", catalog_creature_nouns(talk)),
    )
    for verb, cues, nouns in wanted:
        if has_phrase(words, cues) and (found := mentioned(words[1:], nouns, loosely=False)):
            return " ".join((verb, *counts * (verb == "fight"), min((noun.id for noun in found), key=len)))
    return ""
