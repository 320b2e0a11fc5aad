"""`read`: a typed line to one reading.

The order of trial is the order of certainty: the answer to what was just asked, a line that the game offers,
a verb, and only then the example phrases.
"""

import dataclasses
import re

from msgspec.structs import replace

from solo.commands.anywhere import advice, examining
from solo.commands.context import LineContext
from solo.commands.creatures import ready_heroes
from solo.commands.english.language import groups_at, weighty, word_list
from solo.commands.english.nouns import matches, place_in_list
from solo.commands.english.sentences import EVERYONE, MOVING, Phrase, Sentence
from solo.commands.english.words import number_in, quoted, squashed, words_of
from solo.commands.fight import orders
from solo.commands.fight.advice import weigh
from solo.commands.fight.draft import walks
from solo.commands.memory import Pending
from solo.commands.parsing import answers, pointing
from solo.commands.parsing.phrases import by_phrases
from solo.commands.parsing.ranking import as_a_trick
from solo.commands.parsing.verbs import by_verb, grammar_for, without_verb
from solo.commands.readings import Ask, Do, NotUnderstood, Reading, Refuse, Show, Unclear, do, joined, propose
from solo.commands.story import choosing, fallback
from solo.errors import Refusal
from solo.model.commands import Question

_YES = "!"  # What a warning is settled with.
_QUOTED = re.compile(r"""\s*["\u201c]([^"\u201c\u201d]+)["\u201d]\s*""")
_SHORTEST_REPORT = 5  # In words.


def read(line: str, ctx: LineContext) -> Reading:
    """What the first command of the line comes to. It changes nothing, and raises nothing."""
    if ctx.memory.pending and (reading := _reply_to(ctx, ctx.memory.pending, line)):
        return reading
    return _read(ctx, _listed_as(ctx, line) or line)


def _listed_as(ctx: LineContext, line: str) -> str:
    """In a scene the latest list outlasts a command, though the scene's own numbers come first."""
    number, lines = number_in(words_of(line)) or 0, ctx.memory.listed
    if not len(ctx.menu) < number <= len(lines) or ctx.question:
        return ""
    return lines[number - 1] if ctx.mode == "fight" or lines[number - 1] in advice.offered(ctx) else ""


def _reply_to(ctx: LineContext, held: Pending, line: str) -> Reading | None:
    """The line as an answer to "which?" or "go ahead?". None if the player has moved on."""
    words = words_of(line)
    agreed = answers.agreement(words)
    if ctx.question and ctx.question.kind == "die" and number_in(words) is not None:
        return None
    if agreed is False or not line.strip():
        return Show("Left undone.", aside=True)
    place = -1 if agreed else place_in_list(words)
    if not held.choices:
        meant = _YES if agreed or line.strip() == held.line else ""
    elif place is not None and (squashed(words).isdigit() or not matches(words, held.choices)):
        if not 0 <= place < len(held.choices):
            return Refuse(f"Give a number from 1 to {len(held.choices)}, or another command.", held)
        meant = held.choices[place].id
    else:
        found = ctx.find(words, held.choices, loosely=not ctx.lexicon.exact(words))
        meant = found[0].id if len(found) == 1 else ""
    settled = {**held.settled, held.about: meant}
    return _read(dataclasses.replace(ctx, settled=settled), held.line) if meant else None


def _read(ctx: LineContext, line: str) -> Reading:
    settled, text, rest = dict(ctx.settled), line, ""
    try:
        if (reading := _whole_line(ctx, line)) is None:
            sentence = grammar_for(ctx).first_sentence({"": "moves", "?": "help"}.get(line.strip(), line))
            sentence = _as_speech(ctx, sentence, line) or _as_one_stunt(ctx, sentence) or sentence
            text, rest = sentence.text, sentence.rest
            if spelled_out := _spelled_out(ctx, sentence):
                ctx = dataclasses.replace(ctx, settled={**spelled_out.settled, **settled})
                return _read(ctx, joined(spelled_out.line, rest))
            reading = _sentence(ctx, sentence)
            rest = "" if sentence.mood == "wondering" else rest  # What follows a doubt is part of it.
        if isinstance(reading, Do) and ctx.mode == "fight" and not ctx.question:
            orders.warn(ctx, reading)
    except Unclear as unclear:
        return Ask(str(unclear), Pending(line, unclear.about, unclear.choices, settled))
    except Refusal as refusal:
        return Refuse(str(refusal))
    if isinstance(reading, Ask) and rest and reading.held.line != rest:
        return reading._replace(held=replace(reading.held, line=joined(reading.held.line, rest)))
    if isinstance(reading, Ask | Refuse):
        return reading
    # `again` keeps the answer to "which?", but never the yes to a warning.
    source = Pending(text, "", settled={about: meant for about, meant in settled.items() if meant != _YES})
    return replace(reading, then=joined(reading.then, rest), source=source)


def _whole_line(ctx: LineContext, line: str) -> Reading | None:
    """A line that is taken as it stands, whatever verbs and marks it holds."""
    if ctx.question:
        return answers.written_answer(ctx, line) or answers.second_thought(ctx.question, words_of(line))
    if line.strip() == ctx.memory.answered != "" and ctx.presentation.terminal and ready_heroes(ctx):
        # One "n" or "dodge" too many, from a player who expected another question.
        raise Refusal(
            f"Nothing more is being asked. If {quoted([line.strip()])} was meant as a move, type it again."
        )
    if command := advice.offer_named(ctx, line):
        return do(command)
    return choosing.typed_out(ctx, line) if ctx.mode == "scene" else None


def _as_speech(ctx: LineContext, sentence: Sentence, line: str) -> Sentence | None:
    """Words in quotation marks, or after "tell him", are one deed. Their verbs and "not" are only said."""
    more = words_of(sentence.rest)
    if ctx.question or (ctx.mode == "scene" and (ctx.story.adventure.open or sentence.mood == "question")):
        return None
    if _QUOTED.fullmatch(line) and not sentence.actors and not sentence.verb and words_of(line)[2:]:
        phrase = Phrase(("say", *words_of(line)), line)
        return Sentence(line, "", (), None, phrase, line, (), "order", ())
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
    """ "Grab a stool and hit him with it" is one deed, though it has two verbs."""
    more = words_of(sentence.rest)
    if not more or "then" in more or ";" in sentence.rest:
        return None
    phrase = sentence.phrase._replace(words=(*sentence.words, *more), said="")
    whole = sentence._replace(text=f"{sentence.text} and {sentence.rest}", rest="", verb=None, phrase=phrase)
    return whole if as_a_trick(ctx, whole) else None


def _spelled_out(ctx: LineContext, sentence: Sentence) -> Pending | None:
    """The commands that this one is short for, if it is."""
    verb, actors = sentence.verb, sentence.actors
    if ctx.question:
        return None
    if verb and verb.name == "again" and ctx.memory.previous:
        return ctx.memory.previous
    is_for_each = ctx.mode == "fight" and not (verb and (verb.is_("grave") or verb.is_("anytime")))
    if (actors[1:] or EVERYONE in actors) and is_for_each and sentence.mood == "order" and sentence.words:
        ids = [hero.id for hero in ready_heroes(ctx) if hero.actions] if EVERYONE in actors else actors
        return Pending(joined(*(f"{id} {sentence.order}" for id in ids)), "") if ids else None
    return None


def _sentence(ctx: LineContext, sentence: Sentence) -> Reading:
    verb, mood = sentence.verb, sentence.mood
    if ctx.question and (reading := _under_question(ctx, ctx.question, sentence)):
        return reading
    if mood == "forbidding" and (reading := pointing.instead(ctx, sentence)):
        return reading
    ctx = _excluding(ctx, sentence)
    try:
        # "Kick the thug in the groin" is more than a `kick`, though the verb could read it as one.
        if verb and weighty(sentence.words)[2:] and (fit := as_a_trick(ctx, sentence)) and "foe" in fit.slots:
            raise NotUnderstood()
        reading = None if ctx.mode == "fight" else fallback.first(ctx, sentence)
        reading = reading or (by_verb(ctx, sentence, verb) if verb else without_verb(ctx, sentence))
    except Refusal as refusal:
        reading = by_phrases(ctx, sentence, NotUnderstood() if as_a_trick(ctx, sentence) else refusal)
    if not isinstance(reading, Do) or reading.aside:
        return reading
    commands = reading.commands
    if mood == "forbidding" or any({one.verb, one.target, one.using} & {*ctx.excluded} for one in commands):
        return pointing.left_undone(ctx)
    if any(walks(ctx, one) for one in commands):
        raise Refusal("That cannot be done from here. Without those last words, the hero walks there first.")
    is_harmless = all(one.verb in ("ask", "talk", "examine", "oracle") for one in commands)
    is_agreed = _YES in ctx.settled.values() and ctx.mode == "scene"
    if mood == "order" or is_agreed or (is_harmless and (commands or not (verb and verb.is_("grave")))):
        return reading
    if ctx.mode == "fight" and commands and commands[0].verb in ctx.game.rules.actions:
        return weigh(ctx, commands[0])
    named = [one.text for one in ctx.menu if commands and one.command == replace(commands[0], actor="")]
    order = f"{sentence.phrase.actor} {sentence.order.rstrip('? ')}".strip()
    text = named[0].rstrip(".") if named else ""
    remark = verb.summary if verb and verb.is_("anytime") else "There is one way to find out."
    return propose(order, f'Do you mean "{text}"?' if named else f"{remark} Try it?")


def _under_question(ctx: LineContext, question: Question, sentence: Sentence) -> Reading | None:
    """None if the line is no answer. It may still be a look."""
    verb, words, said = sentence.verb, words_of(sentence.order), words_of(sentence.text)
    if said[:1] in (("should",), ("shall",), ("can",), ("could",)) and sentence.mood == "wondering":
        return advice.hint(ctx, Phrase())
    if reading := answers.plain_answer(ctx, question, words, said):
        return reading
    is_a_look = (verb and verb.is_("anytime")) or sentence.mood in ("question", "wondering")
    is_an_order = verb and weighty(sentence.phrase.words) and question.kind not in ("story", "critical-dodge")
    return None if is_a_look or is_an_order else answers.likely_answer(ctx, question, words)


def _excluding(ctx: LineContext, sentence: Sentence) -> LineContext:
    """Raises Refusal unless every word after "except" names something."""
    if not sentence.excluded or sentence.mood in ("question", "forbidding"):
        return ctx
    if sentence.excluded == (MOVING,):
        return dataclasses.replace(ctx, excluded={MOVING})
    nouns = examining.sights(ctx) + choosing.subjects(ctx)
    found = [ctx.find(name, nouns) for name in ctx.names_in(sentence.excluded, nouns)]
    if not all(found) and word_list("violent").intersection(dict(groups_at(sentence.excluded, 0))):
        return dataclasses.replace(ctx, excluded=set(word_list("violence")))  # "Without attacking".
    if not all(found):
        cause = f"Left undone, since it is not clear what {quoted(sentence.excluded)} leaves out."
        raise Refusal(cause + f" The order without it is {quoted(sentence.words)}." * bool(sentence.verb))
    return dataclasses.replace(ctx, excluded={noun.id for named in found for noun in named})
