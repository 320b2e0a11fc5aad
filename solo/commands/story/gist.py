"""The gist of a line in a scene: the kind of deed, and what in view it is aimed at."""

from solo.commands import moods
from solo.commands.story import naming
from solo.commands.story.improvising import improvised, skill_in
from solo.commands.story.leads import Lead, aimed, is_open_table, leads_here
from solo.commands.story.wayfinding import way_meant
from solo.commands.talk import Talk, propose
from solo.commands.thesaurus import has_phrase, main_deed, weighty
from solo.commands.verbs import Phrase
from solo.commands.words import Words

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
_WARES = "wares goods stock merchandise prices shop stall"
_PERSONS = ("man", "woman", "lady", "guy", "person")


def put_to_someone(talk: Talk, phrase: Phrase) -> str:
    """The command that puts a question to whoever has it as a topic, or to the oracle; else ""."""
    if is_open_table(talk) and moods.is_closed_question(phrase.words):
        return f"oracle {phrase.raw}"
    if has_phrase(phrase.words, "much cost price"):
        return ""
    return _taken(aimed(phrase.words, [lead for lead in leads_here(talk) if lead.verb == "ask"]))


def line_meant(talk: Talk, phrase: Phrase, asking: bool) -> str:
    """A harmless command that the words must mean, or "". Raises Unclear to ask about any other."""
    words, leads = phrase.words, leads_here(talk)
    if is_open_table(talk) and (line := improvised(talk, words)):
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
        if line := _taken(found, sure=kind == verb == "take"):
            return line
    if kind in ("greet", "speak"):
        return _to_whoever_is_here(talk, words, leads, asking)
    if (kind in ("buy", "pay") or has_phrase(words, _WARES)) and naming.ware_nouns(talk):
        return "buy"
    if kind == "look" and (not words[1:] or has_phrase(words, _EVERYWHERE)):
        return "look"
    if way := way_meant(talk, words):
        raise propose(f"go {way}")
    return _taken([lead for lead in leads if lead.verb == kind and kind in ("spare", "bind", "kill")])


def _suits(talk: Talk, lead: Lead, kind: str, words: Words) -> bool:
    """A strange verb may be the use of a fixture, as "wind" is of a clock. Else a name must stand alone."""
    if lead.verb == "examine" and kind != "look":
        # Handling a thing shows it, unless there is more to be done with it, or it is only the tool.
        return not (naming.is_in_a_choice(talk, words[1:]) or has_phrase(words[2:-1], "in into on with"))
    if lead.verb == "use" and kind in ("handle", "equip") and naming.tale_of(talk).holder(lead.noun.id):
        # "Fill the bottle" is too far from drinking the potion.
        return words[0] == "use" or bool(aimed(words, [lead], loosely=False))
    if kind:
        return True
    if lead.verb == "use":
        return lead.noun.id in naming.tale_of(talk).scene.things
    return lead.verb == "train" or len(weighty(words)) < 3


def _taken(leads: list[Lead], sure: bool = False) -> str:
    if len(leads) != 1:
        return ""
    if leads[0].harmless or sure:
        return leads[0].line
    raise propose(leads[0].line)


def _to_whoever_is_here(talk: Talk, words: Words, leads: list[Lead], asking: bool) -> str:
    """Words said to nobody by name are for the one person here, unless they name a figure in the scenery."""
    verbs = (
        ("question",) if asking and not has_phrase(words, "you your youre u any") else ("talk", "question")
    )
    listeners = [lead for lead in leads if lead.verb in verbs]
    if any(word in _PERSONS and naming.is_scenery(talk, (word,)) for word in words):
        return ""
    if listeners[1:] and not asking and all(lead.verb == "talk" for lead in listeners):
        return "talk"
    return _taken(listeners)
