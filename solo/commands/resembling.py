"""Lines that only resemble something that an author wrote: a choice, a stunt, a thing on the floor."""

from typing import NamedTuple

from solo.combat.fight import Fight
from solo.commands import story
from solo.commands.story.naming import person_nouns
from solo.commands.talk import Talk, Unclear
from solo.commands.thesaurus import deeds_in, is_like, stems, weighty
from solo.commands.words import Words, words_of
from solo.model.traits import Test
from solo.narration.grammar import the
from solo.narration.story import prospect
from solo.story import menu
from solo.story.tale import Tale

_SPEECH = frozenset({"speak", "persuade", "greet"})
# Kinds of deed that are near enough for one to be offered when the other is typed.
_NEIGHBOURS = (
    _SPEECH, {"harm", "kill", "shoot"}, {"greet", "shout"}, {"break", "open"}, {"throw", "give"},
    {"take", "steal"}, {"go", "onward"}, {"pay", "give"}, {"handle", "shove"}, {"give", "gesture"},
)  # fmt: skip
# So many things are done with these that sharing one tells little.
_VAGUE = frozenset({"go", "handle", "take", "look", "give", "make", "gesture", "want", "choose"})


class _Offer(NamedTuple):
    line: str
    text: str
    tags: Words = ()  # Its id and its skill, which say what kind of deed it is.
    odds: str = ""


def ask_about_near_choice(talk: Talk, words: Words, asking: bool = False) -> None:
    """Raises Unclear if the words are more like one offer than any other. It is never just taken.

    A question can only be like something that is said.
    """
    offers = [one for one in _offers(talk) if not asking or _SPEECH.intersection(_deeds(one))]
    scores = [_likeness(talk, words, offer, asking) for offer in offers]
    best = max(scores, default=0)
    if best and scores.count(best) == 1:
        offer = offers[scores.index(best)]
        raise Unclear(f'Do you mean "{offer.text.rstrip(".")}"{offer.odds}? [yes/no]', "", instead=offer.line)


def _deeds(offer: _Offer) -> list[str]:
    return deeds_in(words_of(offer.text)[:2]) + deeds_in(offer.tags)


def _likeness(talk: Talk, words: Words, offer: _Offer, asking: bool) -> int:
    """Nothing, if the words are of some other deed that only shares a name with this one."""
    known, typed = weighty((*words_of(offer.text), *offer.tags)), weighty(words)
    shared = [word for word in typed if any(_is_like(word, other) for other in known)]
    meant, deeds = set(deeds_in(words)) - {"choose", "want"}, set(_deeds(offer))
    if asking:
        return len(shared)
    only_the_verb = typed[1:] and shared in ([], [typed[0]])
    if meant & deeds - _VAGUE and not (
        only_the_verb and talk.session.mode == "fight" and not meant & _SPEECH
    ):
        return 2 * len(shared) + 3
    near = any(meant & kinds and deeds & kinds for kinds in _NEIGHBOURS)
    if only_the_verb and typed[0] in words_of(offer.text)[:1]:
        return 0  # "Roll a banana" has only its verb from "Roll the barrel".
    # There is just one thing to be done with a stunt.
    any_deed = offer.line.startswith("stunt") and meant.isdisjoint({"look", "go", "sneak", "buy"})
    if shared and (meant & deeds or near or any_deed or not meant or len(shared) >= min(2, len(typed))):
        return 2 * len(shared) + bool(meant & deeds or near)
    nobody_else = not person_nouns(talk) if talk.session.mode == "scene" else bool(meant & _SPEECH)
    return int(near and nobody_else and not meant & _VAGUE)


def _is_like(typed: str, known: str) -> bool:
    return not set(stems(typed)).isdisjoint(stems(known)) or is_like(typed, known)


def _tags(id: str, test: Test | None) -> Words:
    return (*filter(None, id.split("-")), *([test.aptitude] if test and test.aptitude else []))


def _offers(talk: Talk) -> list[_Offer]:
    table = talk.table
    if isinstance(table, Fight):
        items = table.catalog.items
        lying = dict.fromkeys(id for id in table.state.objects.values() if id in items)
        return [_Offer(f"take {id}", f"Take {the(items[id].called)}") for id in lying] + [
            _Offer(f"stunt {id}", stunt.text, _tags(id, stunt.test))
            for id, stunt in table.state.stunts.items()
        ]
    tale = Tale(table, talk.content)
    return [
        _Offer(
            story.line_for(talk, one.command),
            one.text,
            _tags(one.command.target, one.test),
            f" ({prospect.odds(tale, one.test)})" if one.test else "",
        )
        for one in menu.offers(tale)
        if one.command.verb in ("choose", "fight")
    ]
