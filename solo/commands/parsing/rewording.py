"""A sentence before its verb is read: shorthand, speech, two verbs for one deed, and exclusions."""

import dataclasses
import re
from contextlib import suppress

from solo.commands.anywhere import examining
from solo.commands.context import LineContext
from solo.commands.creatures import ready_heroes
from solo.commands.english.language import is_of, word_list
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import EVERYONE, MOVING, Phrase, Sentence
from solo.commands.english.words import quoted, split_at, words_of
from solo.commands.memory import Pending
from solo.commands.parsing.answers import option_named
from solo.commands.parsing.phrases import Phrasing
from solo.commands.parsing.verbs import grammar_for
from solo.commands.readings import Unclear, joined
from solo.commands.story import choosing
from solo.errors import Refusal

_QUOTED = re.compile(r"""\s*["\u201c]([^"\u201c\u201d]+)["\u201d]\s*""")
_SPOKEN = re.compile(
    r"""((?:["\u201c][^"\u201c\u201d]*["\u201d]|[^;])*?)(?:;|,? (?:and )?then |$)(.*)""", re.DOTALL
)
_SHORTEST_REPORT = 5  # In words.


def reworded(ctx: LineContext, sentence: Sentence) -> Pending | None:
    """The plainer line that this one stands for, if there is one."""
    verb, actors, rest = sentence.verb, sentence.actors, sentence.rest
    if ctx.question:  # "Don't counter, dodge".
        answer = sentence.mood == "forbidding" and option_named(ctx.question, words_of(rest))
        return Pending(rest, "") if answer and answer not in sentence.words else None
    if verb and verb.name == "again" and (previous := ctx.memory.previous):
        return Pending(joined(previous.line, rest), "", settled=previous.settled)
    if rest and (
        sentence.mood == "forbidding" or (sentence.words[:1] == ("ignore",) and ctx.mode == "fight")
    ):
        return _order_first(ctx, sentence)
    if verb and verb.name == "odds" and ctx.mode == "fight":
        order = grammar_for(ctx).first_sentence(sentence.phrase.raw)
        if order.verb and order.verb.action and order.words[0] != "hit":
            return Pending(f"can {sentence.phrase.actor} {sentence.phrase.raw}", "")
    if ctx.mode != "fight" or sentence.mood != "order" or not sentence.words:
        return None
    if (actors[1:] or EVERYONE in actors) and not (verb and (verb.is_("grave") or verb.is_("anytime"))):
        ids = [hero.id for hero in ready_heroes(ctx) if hero.actions] if EVERYONE in actors else actors
        return Pending(joined(*(f"{id} {sentence.order}" for id in ids), rest), "") if ids else None
    if not rest or grammar_for(ctx).first_sentence(rest).actors:
        return None
    phrasing, actor = Phrasing(ctx, sentence), sentence.phrase.actor
    is_a_blow = is_of(words_of(rest), "strike", "brawl", "shove", "trip", "grapple")
    if (
        phrasing.fits("readying")
        and (is_a_blow or not is_of(sentence.words, "go"))
        and not (verb and verb.name in ("defend", "dodge"))
    ):
        return Pending(f"{actor} {rest}", "")  # "Draw my sword and charge" is to charge.
    if "it" in words_of(rest) and phrasing.fits("fetching") and not phrasing.fits("picking-up"):
        thing = " ".join(split_at(sentence.words[1:], "from", "off")[0]).removeprefix("up ")
        return Pending(f"{actor} {re.sub(r'(?i)(?<= )it(?![a-z])', lambda _: thing, rest, count=1)}", "")
    return None


def _order_first(ctx: LineContext, sentence: Sentence) -> Pending | None:
    """ "Don't shout, go north" is "go north but don't shout". None if it could fall on what was forbidden."""
    order, nouns = grammar_for(ctx).first_sentence(sentence.rest), examining.sights(ctx)
    barred, named = ({one.id for one in mentioned(said.words, nouns)} for said in (sentence, order))
    is_risky = (
        order.mood != "order" or order.excluded or (barred and (barred & named or not order.phrase.words))
    )
    if is_risky or (
        ctx.story.adventure.open and ctx.mode == "scene"
    ):  # There it is likelier to be the story.
        return None
    line = f"{sentence.phrase.actor} {order.text} but {sentence.order}"
    with suppress(Refusal):
        if excluding(ctx, grammar_for(ctx).first_sentence(line)).excluded:
            return Pending(joined(line, order.rest), "")
    if sentence.rest not in ctx.settled:
        raise Unclear(f"Do you mean `{sentence.rest.replace('`', '')}`? [yes/no]", sentence.rest)
    return Pending(sentence.rest, "")


def regrouped(ctx: LineContext, sentence: Sentence, line: str) -> Sentence:
    """The sentence, or as much more of the line as makes one deed."""
    if ctx.question:
        return sentence
    if ctx.mode != "fight":
        return _as_report(ctx, sentence, line) or sentence
    return _as_speech(ctx, sentence, line) or _as_one_stunt(ctx, sentence) or sentence


def _as_speech(ctx: LineContext, sentence: Sentence, line: str) -> Sentence | None:
    """Talk in a fight is one deed. Its verbs, its questions and its "not" are only said."""
    verb, spoken = sentence.verb, _SPOKEN.match(line)
    assert spoken
    text, rest = spoken[1], spoken[2]
    words = words_of(text)[len(sentence.lead) :]
    is_addressed = "," in sentence.order and grammar_for(ctx).is_someone(
        words_of(sentence.order.partition(",")[0])
    )
    is_a_quote = _QUOTED.fullmatch(line) and (not verb or words[3:] or re.search("[!,]", line))
    said = sentence._replace(
        verb=None, phrase=Phrase(words, actor=sentence.phrase.actor), mood="speech", excluded=()
    )
    if not (is_a_quote or is_addressed or (not verb and '"' in sentence.order[1:])):
        is_to_the_game = (verb and not (verb.action and sentence.phrase.words)) and not is_of(
            words, "say", "persuade"
        )
        is_to_the_game = (
            is_to_the_game or (verb and not verb.action) or (words[1:2] == ("me",) and "you" not in words)
        )
        is_asked = sentence.mood == "wondering" or (
            sentence.mood == "question" and {"you", "your"}.isdisjoint(words)
        )
        if is_to_the_game or is_asked or not Phrasing(ctx, said).fits("talk"):
            return None
        if (
            verb
            and verb.name != "drop"
            and (verb.name == sentence.phrase.said or not is_of(words, "say", "persuade"))
        ):
            said = said._replace(verb=verb, phrase=sentence.phrase)
        after = grammar_for(ctx).first_sentence(sentence.rest)
        is_an_order = after.actors or (
            after.verb and after.verb.action and {"that", "to", "you"}.isdisjoint(words)
        )
        if is_an_order or sentence.excluded[:1] in [(one.id,) for one in ctx.world.creatures.values()]:
            return sentence._replace(
                verb=said.verb,
                mood="speech",
                phrase=said.phrase if said.verb else Phrase(sentence.words, actor=sentence.phrase.actor),
            )
    return said._replace(text=text, rest=rest, order=line[line.find(sentence.order) : len(text)])


def _as_report(ctx: LineContext, sentence: Sentence, line: str) -> Sentence | None:
    """In a scene, the same of words in quotation marks or after "tell him"."""
    more = words_of(sentence.rest)
    if ctx.mode == "scene" and (ctx.story.adventure.open or sentence.mood == "question"):
        return None
    if _QUOTED.fullmatch(line) and not sentence.actors and not sentence.verb and words_of(line)[2:]:
        return Sentence(line, "", (), None, Phrase(("say", *words_of(line)), line), line, (), "order", ())
    words, is_one = (*sentence.words, *sentence.excluded), "that" in sentence.words and "then" not in more
    if len(words) < _SHORTEST_REPORT or words[0] not in word_list("reporting") or "about" in words:
        return None
    if sentence.mood not in ("order", "forbidding") or not word_list("negations").isdisjoint(sentence.lead):
        return None
    if is_one and more and f"and {sentence.rest}" in line:
        words, sentence = (*words, *more), sentence._replace(text=line, rest="")
    phrase = sentence.phrase._replace(words=words[len(sentence.phrase.said.split()) :])
    return sentence._replace(phrase=phrase, mood="order", excluded=())


def _as_one_stunt(ctx: LineContext, sentence: Sentence) -> Sentence | None:
    """ "Swing on the rope and kick him" is one deed, though it has two verbs."""
    more = words_of(sentence.rest)
    if not more or "then" in more or ";" in sentence.rest or sentence.mood != "order":
        return None
    phrase = sentence.phrase._replace(words=(*sentence.words, *more), said="")
    whole = sentence._replace(text=f"{sentence.text} and {sentence.rest}", rest="", verb=None, phrase=phrase)
    return whole if Phrasing(ctx, whole).is_one_trick() else None


def excluding(ctx: LineContext, sentence: Sentence) -> LineContext:
    """Raises Refusal unless the words after "except" name things, or a kind of deed."""
    words = sentence.excluded
    if not words or sentence.mood in ("question", "forbidding"):
        return ctx
    nouns = examining.sights(ctx) + choosing.subjects(ctx)
    found = [ctx.find(name, nouns) for name in ctx.names_in(words, nouns)] if words != (MOVING,) else [[]]
    if all(found):
        barred = {noun.id for named in found for noun in named}
    elif words == (MOVING,) or words[0] in ("move", "moving"):
        barred = {MOVING}
    elif is_of(words, *word_list("violent")):
        barred = set(word_list("killing" if words[0].startswith("kill") else "violence"))
    elif (verb := ctx.lexicon.exact(words) or ctx.other_lexicon.exact(words)) and verb[1] == words:
        barred = {verb[0].name, "choose"}
    else:
        cause = f"Left undone, since it is not clear what {quoted(words)} leaves out."
        raise Refusal(cause + f" The order without it is {quoted(sentence.words)}." * bool(sentence.verb))
    return dataclasses.replace(ctx, excluded=barred)
