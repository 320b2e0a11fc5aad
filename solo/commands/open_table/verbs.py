"""The verbs that only the open table has."""

import re
from collections.abc import Callable
from functools import partial

from solo.commands.anywhere import looking
from solo.commands.context import LineContext
from solo.commands.english.language import word_list
from solo.commands.english.nouns import Noun
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, words_of
from solo.commands.open_table.entries import entry_meant, is_person, is_vow, named_entries
from solo.commands.readings import Do, Handoff, Reading, Show, do
from solo.commands.story import tabletop
from solo.commands.story.heroes import without_pronoun
from solo.commands.story.naming import is_open_table, nouns
from solo.errors import Refusal
from solo.model.chronicle import Kind
from solo.model.commands import Command
from solo.narration.story import chronicle
from solo.narration.text import harmless
from solo.story.open_table.lists import key_for

_USUAL_VOW = 6


def text_of(phrase: Phrase) -> str:
    return " ".join(harmless(phrase.raw).lstrip(":").split())


def name_and_note(phrase: Phrase) -> tuple[str, str]:
    """From "NAME: NOTE"."""
    name, *note = re.split(r":(?: |$)| -{1,2} ", text_of(phrase), maxsplit=1)
    return name.strip().rstrip("."), "".join(note).strip()


def _scene(ctx: LineContext, phrase: Phrase) -> Do:
    return do(Command("scene", target=text_of(phrase)))


def _cut(ctx: LineContext, phrase: Phrase) -> Do:
    ways = [way for way in ("well", "badly", "evenly") if set(phrase.words) & word_list(f"ends-{way}")]
    if phrase.words and len(ways) != 1:
        raise Refusal("Say `cut well`, `cut badly` or `cut evenly`; or `cut`, to have it judged for you.")
    return do(Command("cut", target="".join(ways), using="aloud"))


def _tension(ctx: LineContext, phrase: Phrase) -> Do | Show:
    now, said = ctx.world.chronicle.tension, "".join(phrase.words[-1:])
    said = {"up": "+1", "down": "-1"}.get(said, said)
    if not said:
        return Show(chronicle.tension(ctx.world.chronicle))
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", said):
        raise Refusal("Say `tension up`, `tension down` or `tension 3`.")
    return do(Command("tension", using=str(int(said) + now * (said[0] in "+-"))))


def _list(kind: Kind, ctx: LineContext, phrase: Phrase) -> Do | Show:
    """A new name is listed. One that is listed already takes a note, or is shown."""
    name, note = name_and_note(phrase)
    if kind == "person" and not note and "," in name:
        name, note = (part.strip() for part in name.split(",", 1))
    typed, pronoun = without_pronoun(name.split()) if kind == "person" else (name.split(), None)
    name = " ".join(typed)
    if kind == "thread" and not name:
        return _show(kind, ctx, phrase)
    # A first name is enough for someone known, but "Find the ring" is not "Find the ring's maker".
    known = named_entries(ctx, words_of(name), lambda one: one.kind == kind) if name else []
    known = [one for one in known if one.id == key_for(kind, name) or not typed[1:]]
    if not known:
        return do(Command(kind, target=name, using=f"{pronoun or ''}/{note}" if kind == "person" else note))
    key = ctx.pick((), known, kind).id
    return do(Command("annotate", target=key, using=note)) if note else Show(chronicle.card(ctx.world, key))


def _show(kind: Kind | None, ctx: LineContext, phrase: Phrase) -> Show:
    return Show(chronicle.listing(ctx.world, kind, text_of(phrase).rstrip(".?"), ctx.presentation.screen))


def _vow(ctx: LineContext, phrase: Phrase) -> Do | Show:
    name, note = name_and_note(phrase)
    if not name:
        return _show("thread", ctx, phrase)
    sized = re.fullmatch(r"(.*?\S),? \(?([0-9]{1,2})(?: steps)?\)?", name)
    name, size = (sized[1], sized[2]) if sized else (name, _USUAL_VOW)
    name = re.sub(r"^to (\w)", lambda first: first[1].upper(), name)
    return do(Command("vow", target=name, using=f"{size}/{note}"))


def progress(ctx: LineContext, phrase: Phrase) -> Do:
    name, note = ("", text_of(phrase)) if phrase.raw.startswith(":") else name_and_note(phrase)
    said = re.fullmatch(r"(?:on )?(.*?)(?:(?:^| )(?:by )?([-+]?[0-9]{1,3}))?", name)
    assert said
    steps = int(said[2] or 1)
    steps = -abs(steps) if phrase.said in ("setback", "untick") else steps
    return do(Command("progress", target=entry_meant(ctx, said[1], is_vow, "vow"), using=f"{steps}/{note}"))


def _fulfil(ctx: LineContext, phrase: Phrase) -> Do:
    return do(Command("fulfil", target=entry_meant(ctx, text_of(phrase), is_vow, "vow")))


def _of_entry(verb: str, ctx: LineContext, phrase: Phrase) -> Do:
    name, note = name_and_note(phrase)
    if not name:
        raise Refusal(f"Name it, as in `{verb} the ferryman`. `lists` shows what there is.")
    kinds = {"forget": "thread person place table", "meet": "person place", "part": "person"}
    fits = kinds.get(verb, "thread person place")
    key = entry_meant(ctx, name, lambda one: one.kind in fits and (verb != "reopen" or one.closed))
    note *= verb in ("close", "reopen")
    # `close` is a fight's command, for a door.
    return do(Command("close-entry" if verb == "close" else verb, target=key, using=note))


def _halves(phrase: Phrase, usage: str) -> tuple[str, str]:
    first, *second = re.split(r"(?i) (?:as|to|is) |: ", text_of(phrase).rstrip("."), maxsplit=1)
    if not first or (usage and not second):
        raise Refusal(f"Say it as in `{usage or 'recruit Torvald'}`.")
    return first, "".join(second)


def _rename(ctx: LineContext, phrase: Phrase) -> Do:
    old, new = _halves(phrase, "rename the stranger as Torvald")
    return do(Command("rename", target=entry_meant(ctx, old), using=new))


def _stat(ctx: LineContext, phrase: Phrase) -> Reading:
    if not phrase.words or ctx.named(phrase.words, nouns(ctx, "HERO")):
        return looking.status(ctx, phrase)
    who, what = _halves(phrase, "stat Torvald as bandit captain")
    key = entry_meant(ctx, who, is_person, "person")
    return do(Command("stat", "", key, ctx.pick(words_of(what), nouns(ctx, "MONSTER"), "creature").id))


def recruit(ctx: LineContext, phrase: Phrase) -> Do | None:
    """None unless a listed person is named: otherwise `recruit` makes a hero."""
    who, *what = re.split(r"(?i) (?:as|the) ", text_of(phrase).rstrip("."), maxsplit=1)
    if named_entries(ctx, words_of(text_of(phrase)), is_person):
        who, what = text_of(phrase), []
    if not who or not named_entries(ctx, words_of(who), is_person):
        return None
    trade = ctx.pick(words_of(what[0]), nouns(ctx, "CLASS"), "class").id if what else ""
    return do(Command("recruit", "", entry_meant(ctx, who, is_person, "person"), trade))


def _table(ctx: LineContext, phrase: Phrase) -> Do | Show:
    if "tables" in phrase.said.split():
        return do(Handoff("tables", phrase.raw.strip()))
    name, colon, rows = text_of(phrase).partition(":")
    if colon or phrase.said != "table":
        return do(Command("write-table", target=name.strip(), using=rows))
    return tabletop.tables(ctx, phrase)


def _talk(ctx: LineContext, phrase: Phrase) -> Do | None:
    who, *about = re.split(r"(?i) (?:about|for|if|whether) ", f" {text_of(phrase)}", maxsplit=1)
    who = re.sub(r"(?i)^ (?:to|with)\b", "", who).strip()
    if ctx.world.story.annex or not named_entries(ctx, words_of(who or "them"), is_person):
        return None
    return do(Command("converse", "", entry_meant(ctx, who or "them", is_person, "person"), "".join(about)))


def _subjects(ctx: LineContext, words: Words) -> list[Noun]:
    """ "Hask" is the man, before it is the thread "Who pays Hask?"."""
    found = named_entries(ctx, words)
    return [one for one in found if not one.id.startswith("thread/")] or found


def _look(ctx: LineContext, phrase: Phrase) -> Show | None:
    words = phrase.words[phrase.words[:1] == ("at",) :]
    if ctx.mode == "fight" or not words or ctx.named(words, nouns(ctx, "HERO", "ITEM")):
        return None
    found = _subjects(ctx, words) if is_open_table(ctx) else []
    return Show(chronicle.card(ctx.world, ctx.pick((), found, "entry").id)) if found else None


def _note(ctx: LineContext, phrase: Phrase) -> Do | None:
    name, note = name_and_note(phrase)
    found = _subjects(ctx, words_of(name)) if name and note and not ctx.question else []
    return do(Command("annotate", target=found[0].id, using=note)) if len(found) == 1 else None


def _tick(ctx: LineContext, phrase: Phrase) -> Do | None:
    words = tuple(word for word in phrase.words if not word.lstrip("+-").isdigit())
    is_a_clock = ctx.world.story.own_clocks and (not words or ctx.find(words, nouns(ctx, "CLOCK")))
    return progress(ctx, phrase) if not is_a_clock and named_entries(ctx, words, is_vow) else None


VERBS: dict[str, Callable[[LineContext, Phrase], Reading]] = {
    "scene": _scene, "cut": _cut, "tension": _tension, "vow": _vow, "progress": progress, "fulfil": _fulfil,
    "rename": _rename, "stat": _stat, "table": _table, "lists": partial(_show, None),
    **{str(kind): partial(_list, kind) for kind in chronicle.TITLES},
    **{title.lower(): partial(_show, kind) for kind, title in chronicle.TITLES.items()},
    **{verb: partial(_of_entry, verb) for verb in ("close", "reopen", "forget", "meet", "part")},
    "accept": lambda ctx, phrase: do(Command("accept")),
    "event": lambda ctx, phrase: do(Command("event")),
    "delve": lambda ctx, phrase: do(Command("delve", target=text_of(phrase))),
}  # fmt: skip
# Verbs of any game, which mean more here. Each gives None to leave the line to the usual reader.
EXTENDED: dict[str, Callable[[LineContext, Phrase], Reading | None]] = {
    "talk": _talk, "ask": _talk, "look": _look, "explain": _look, "note": _note,
    "tick": _tick, "hero": recruit,
}  # fmt: skip
