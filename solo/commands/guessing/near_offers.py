"""Lines that only resemble something that an author wrote: a choice, a stunt, a thing on the floor."""

from typing import NamedTuple

from msgspec.structs import replace

from solo.combat.core import Fight
from solo.commands import story
from solo.commands.context import LineContext, Unclear
from solo.commands.creatures import handle
from solo.commands.english.thesaurus import deeds_in, is_like, main_deed, stems, weighty
from solo.commands.english.words import Words, words_of
from solo.commands.guessing.fight_gist import creatures_named
from solo.commands.story.naming import person_nouns
from solo.model.encounter import Stunt
from solo.model.terms import Test
from solo.narration.grammar import the
from solo.narration.story import scene_view
from solo.story import menu

_SPEECH = frozenset({"speak", "persuade", "greet"})
# Kinds of deed that are near enough for one to be offered when the other is typed.
_NEIGHBOURS = (
    _SPEECH, {"harm", "kill", "shoot"}, {"greet", "shout"}, {"break", "open"}, {"throw", "give"},
    {"take", "steal"}, {"go", "onward"}, {"pay", "give"}, {"handle", "shove"},
    {"cross", "swim", "jump", "climb"}, {"give", "gesture"}, {"shout", "speak"}, {"deceive", "sneak"},
)  # fmt: skip
# So many things are done with these that sharing one tells little.
_VAGUE = frozenset({"go", "handle", "take", "look", "give", "make", "gesture", "want", "choose"})
_PREPARING = ("magic", "heal", "rest", "equip", "look", "guard")  # "Heal before the fight".
_FAINT = 1


class _Offer(NamedTuple):
    line: str
    text: str
    tags: Words = ()  # Its id and its skill, which say what kind of deed it is.
    note: str = ""  # Its odds, or its target.


def ask_about_near_choice(
    talk: LineContext, words: Words, asking: bool = False, faintly: bool = False
) -> None:
    """Raises Unclear if the words are more like one offer than any other. It is never just taken.

    A question can only be like something that is said. `faintly` will do when all else has failed.
    """
    heroes = {word: hero.id for hero in talk.world.party for word in words_of(hero.sheet.name)}
    actor = next((heroes[word] for word in words[:2] if word in heroes), "")
    words = tuple(word for word in words if word not in heroes)
    offers = [one for one in _offers(talk, words, actor) if not asking or _SPEECH.intersection(_deeds(one))]
    if main_deed(words) == "speak":
        offers = [one for one in offers if _SPEECH.intersection(_deeds(one))] or offers
    # "Unlock the hatch" is not "Open the gate" while another offer has the hatch in it.
    if any(_shared(words[1:], one) for one in offers):
        offers = [one for one in offers if _shared(words[1:], one) or one.line == "fight"]
    scores = [_likeness(talk, words, offer, asking) for offer in offers]
    best = max(scores, default=0)
    if best > _FAINT - faintly and scores.count(best) == 1:
        offer = offers[scores.index(best)]
        named = f'"{offer.text.rstrip(".")}"{offer.note}'
        asked = (
            f"The nearest thing on offer is {named}. Do that?" if best == _FAINT else f"Do you mean {named}?"
        )
        raise Unclear(f"{asked} [yes/no]", "", instead=offer.line)


def _deeds(offer: _Offer) -> set[str]:
    return {*deeds_in(words_of(offer.text)[:2]), *deeds_in(offer.tags)}


def _likeness(talk: LineContext, words: Words, offer: _Offer, asking: bool) -> int:
    """By the kind of deed, and by the names that they share."""
    typed, shared = weighty(words), _shared(words, offer)
    if asking:
        return 2 * len(shared)
    if offer.line == "fight" and main_deed(words) in _PREPARING:
        return 0
    fighting = talk.session.mode == "fight"
    meant, deeds = set(deeds_in(words)) - {"choose", "want"}, _deeds(offer)
    near = bool(meant & deeds) or any(meant & kinds and deeds & kinds for kinds in _NEIGHBOURS)
    if typed[1:] and shared in ([], [typed[0]]) and (fighting or typed[0] in words_of(offer.text)[:1]):
        # "Throw the knife" has only its verb from "Throw the stew".
        return _FAINT if near and (meant & _SPEECH or not (fighting or meant & _VAGUE)) else 0
    if meant & deeds - _VAGUE:
        return 2 * len(shared) + 5
    if not shared:
        return _FAINT if near and not meant & _VAGUE and (fighting or not person_nouns(talk)) else 0
    # There is just one thing to be done with a stunt.
    if near or not meant or len(shared) >= min(2, len(typed)) or offer.line.startswith("stunt"):
        return 0 if "look" in meant - deeds and typed[0] not in shared else 2 * len(shared) + near
    return _FAINT if offer.line != "fight" and "look" not in meant and shared != [typed[0]] else 0


def _shared(words: Words, offer: _Offer) -> list[str]:
    known = weighty((*words_of(offer.text), *offer.tags))
    return [word for word in weighty(words) if any(_is_like(word, other) for other in known)]


def _is_like(typed: str, known: str) -> bool:
    return not set(stems(typed)).isdisjoint(stems(known)) or is_like(typed, known)


def _tags(id: str, test: Test | None) -> Words:
    return (*filter(None, id.split("-")), *([test.aptitude] if test and test.aptitude else []))


def _stunt(talk: LineContext, stunt: Stunt, words: Words) -> _Offer:
    offer = _Offer(f"stunt {stunt.id}", stunt.text, _tags(stunt.id, stunt.test))
    is_aimed = stunt.power and not stunt.hits and "at" in words
    foes = creatures_named(talk, words[words.index("at") :])[0] if is_aimed else []
    if len(foes) != 1:
        return offer
    return offer._replace(line=f"{offer.line} at {handle(talk, foes[0].id)}", note=f" at {foes[0].called}")


def _odds(talk: LineContext, test: Test, actor: str) -> str:
    """The odds on show are those of the best hero, who may not be the one named."""
    best = talk.tale.tester(test)
    return (
        f" ({scene_view.odds(talk.tale, test)})"
        if actor in ("", best.id)
        else f", by {talk.world.creatures[actor].called}"
    )


def _offers(talk: LineContext, words: Words, actor: str) -> list[_Offer]:
    context = talk.context
    if isinstance(context, Fight):
        items = context.catalog.items
        lying = dict.fromkeys(id for id in context.state.objects.values() if id in items)
        return [_Offer(f"take {id}", f"Take {the(items[id].called)}") for id in lying] + [
            _stunt(talk, stunt, words) for stunt in context.state.stunts.values()
        ]
    tale = talk.tale
    return [
        _Offer(
            story.line_for(talk, replace(one.command, actor=actor) if one.test else one.command),
            one.text,
            _tags(one.command.target, one.test) or ("shoot", "kill"),
            _odds(talk, one.test, actor) if one.test else "",
        )
        for one in menu.offers(tale)
        if one.command.verb in ("choose", "fight")
    ]
