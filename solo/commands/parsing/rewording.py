"""A sentence before its verb is read: shorthand, negations and exclusions."""

import dataclasses
from contextlib import suppress

from solo.commands.anywhere import examining
from solo.commands.context import LineContext
from solo.commands.creatures import ready_heroes
from solo.commands.english.language import is_of, word_list
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import EVERYONE, MOVING, Sentence
from solo.commands.english.words import quoted, words_of
from solo.commands.memory import Pending
from solo.commands.parsing.answers import option_named
from solo.commands.parsing.verbs import grammar_for
from solo.commands.readings import Unclear, joined
from solo.commands.story import choosing
from solo.errors import Refusal


def reworded(ctx: LineContext, sentence: Sentence) -> Pending | None:
    """The plainer line that this one stands for, if there is one."""
    verb, rest, previous = sentence.verb, sentence.rest, ctx.memory.previous
    is_negated = sentence.mood == "forbidding" or (sentence.words[:1] == ("ignore",) and ctx.mode == "fight")
    if ctx.question:  # "Don't counter, dodge".
        answer = is_negated and option_named(ctx.question, words_of(rest))
        return Pending(rest, "") if answer and answer not in sentence.words else None
    if verb and verb.name == "again" and previous:
        return Pending(joined(previous.line, rest), "", settled=previous.settled)
    line = _order_first(ctx, sentence) if is_negated else _in_a_fight(ctx, sentence)
    return Pending(line, "") if line else None


def _in_a_fight(ctx: LineContext, sentence: Sentence) -> str:
    verb, actors, rest, actor = sentence.verb, sentence.actors, sentence.rest, sentence.phrase.actor
    if ctx.mode != "fight" or not sentence.words:
        return ""
    if verb and verb.name == "odds":
        order = grammar_for(ctx).first_sentence(sentence.phrase.raw)
        is_an_order = order.verb and order.verb.action and order.words[0] != "hit"
        return f"can {actor} {sentence.phrase.raw}" if is_an_order else ""
    if sentence.mood != "order":
        return ""
    after = grammar_for(ctx).first_sentence(rest) if rest else None
    if after and sentence.link == "," and after.mood in ("question", "wondering") and not sentence.words[2:]:
        return rest  # "Wait, how does mana work?" is no order to wait.
    if (actors[1:] or EVERYONE in actors) and not (verb and (verb.is_("grave") or verb.is_("anytime"))):
        ids = [hero.id for hero in ready_heroes(ctx) if hero.actions] if EVERYONE in actors else actors
        return joined(*(f"{id} {sentence.order}" for id in ids), rest) if ids else ""
    if after and not after.actors and " ".join(sentence.words) in word_list("staying-put"):
        deed = "defend" if is_of(after.words, "guard") else f"{after.order} without moving"
        return "" if after.verb and after.verb.is_("grave") else joined(f"{actor} {deed}", after.rest)
    return ""


def _order_first(ctx: LineContext, sentence: Sentence) -> str:
    """ "Don't shout, go north" is "go north but don't shout", unless it could fall on what was forbidden."""
    rest = sentence.rest
    if not rest or (ctx.story.adventure.open and ctx.mode == "scene"):  # There it is likelier to be story.
        return ""
    order, nouns = grammar_for(ctx).first_sentence(rest), examining.sights(ctx)
    barred, named = ({one.id for one in mentioned(said.words, nouns)} for said in (sentence, order))
    if order.mood != "order" or order.excluded or barred & named or (barred and not order.phrase.words):
        return ""
    line = f"{sentence.phrase.actor} {order.text} but {sentence.order}"
    # The "don't" of "don't stop and fight" may cover both.
    is_clear = sentence.link != "and" or sentence.words[0] in ("leave", "ignore")
    with suppress(Refusal):
        if is_clear and excluding(ctx, grammar_for(ctx).first_sentence(line)).excluded:
            return joined(line, order.rest)
    if rest not in ctx.settled:
        raise Unclear(f"Do you mean `{rest.replace('`', '')}`? [yes/no]", rest)
    return rest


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
