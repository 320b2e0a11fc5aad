"""`read`: a typed line to one reading.

The order of trial is the order of certainty: the answer to what was just asked, a line that the game offers,
a verb, and only then the example phrases.
"""

import dataclasses
from collections.abc import Callable
from itertools import pairwise

from msgspec.structs import replace

from solo.commands.anywhere import advice, examining, helping, looking, table
from solo.commands.context import LineContext
from solo.commands.creatures import hero_nouns, ready_heroes
from solo.commands.english.language import is_everyday, weighty
from solo.commands.english.lexicon import Verb, is_telling
from solo.commands.english.nouns import Noun, matches, mentioned, place_in_list
from solo.commands.english.scoring import OPENING, VAGUE, WORD
from solo.commands.english.sentences import EVERYONE, Grammar, Phrase, Sentence
from solo.commands.english.words import Words, number_in, quoted, squashed, words_of
from solo.commands.fight import orders, reach, threats
from solo.commands.fight.advice import weigh
from solo.commands.fight.lines import line_for
from solo.commands.memory import Pending
from solo.commands.parsing import answers, pointing, ranking, slots
from solo.commands.readings import (
    Ask,
    Do,
    NotUnderstood,
    Reading,
    Refuse,
    Show,
    Unclear,
    do,
    propose,
)
from solo.commands.story import camping, choosing, handling, heroes, improvising, moving, tabletop, talking
from solo.errors import Refusal
from solo.model.commands import Command, Question
from solo.narration.grammar import listed

VerbReader = Callable[[LineContext, Phrase], Reading]
_MODULES = {
    "anywhere": (advice, examining, helping, looking, table, tabletop, heroes, improvising),
    "scene": (camping, choosing, examining, handling, heroes, improvising, moving, talking),
    "fight": (orders, reach, threats),
}
READERS: dict[str, dict[str, VerbReader]] = {
    where: {name: reader for module in modules for name, reader in module.VERBS.items()}
    for where, modules in _MODULES.items()
}
_YES = "!"  # What a warning is settled with.
_LEAST_SCORE = 0.4
_NEARLY = 0.3  # A legal meaning is preferred to a refused one that scores no more than this above it.
_MOST_TRIED = 6


def read(line: str, ctx: LineContext) -> Reading:
    """What the first command of the line comes to. It changes nothing, and raises nothing."""
    if ctx.memory.pending and (reading := _reply_to(ctx, ctx.memory.pending, line)):
        return reading
    return _read(ctx, _listed_as(ctx, line) or line)


def grammar_for(ctx: LineContext) -> Grammar:
    def in_a_name(first: str, second: str) -> bool:
        nouns = examining.sights(ctx) + choosing.subjects(ctx)
        return any(
            (first, second) in pairwise(words_of(name)) for one in nouns for name in (one.id, one.called)
        )

    def is_someone(words: Words) -> bool:
        strangers = slots.NOUNS["FOE"](ctx) + slots.NOUNS["PERSON"](ctx) + slots.NOUNS["PRISONER"](ctx)
        return len("".join(words)) > 2 and bool(matches(words, strangers, loosely=False))

    return Grammar(ctx.lexicon, hero_nouns(ctx), is_someone, in_a_name)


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
    return (
        _read(dataclasses.replace(ctx, settled={**held.settled, held.about: meant}), held.line)
        if meant
        else None
    )


def _read(ctx: LineContext, line: str) -> Reading:
    settled, text, rest = dict(ctx.settled), line, ""
    try:
        if (reading := _whole_line(ctx, line)) is None:
            sentence = grammar_for(ctx).first_sentence({"": "moves", "?": "help"}.get(line.strip(), line))
            text, rest = sentence.text, sentence.rest
            if spelled_out := _spelled_out(ctx, sentence):
                ctx = dataclasses.replace(ctx, settled={**spelled_out.settled, **settled})
                return _read(ctx, _joined(spelled_out.line, rest))
            reading = _sentence(ctx, sentence)
            rest = "" if sentence.mood == "wondering" else rest  # What follows a doubt is part of it.
        if isinstance(reading, Do) and ctx.mode == "fight" and not ctx.question:
            orders.warn(ctx, reading)
    except Unclear as unclear:
        return Ask(str(unclear), Pending(line, unclear.about, unclear.choices, settled))
    except Refusal as refusal:
        return Refuse(str(refusal))
    if isinstance(reading, Ask) and rest and reading.held.line != rest:
        return reading._replace(held=replace(reading.held, line=_joined(reading.held.line, rest)))
    if isinstance(reading, Ask | Refuse):
        return reading
    # `again` keeps the answer to "which?", but never the yes to a warning.
    source = Pending(text, "", settled={about: meant for about, meant in settled.items() if meant != _YES})
    return replace(reading, then=_joined(reading.then, rest), source=source)


def _joined(*lines: str) -> str:
    return "; ".join(filter(None, lines))


def _whole_line(ctx: LineContext, line: str) -> Reading | None:
    """A line that is taken as it stands, whatever verbs and marks it holds."""
    if ctx.question:
        return answers.written_answer(ctx, line)
    if line.strip() == ctx.memory.answered != "" and ctx.presentation.terminal and ready_heroes(ctx):
        # One "n" or "dodge" too many, from a player who expected another question.
        raise Refusal(
            f"Nothing more is being asked. If {quoted([line.strip()])} was meant as a move, type it again."
        )
    if command := advice.offer_named(ctx, line):
        return do(command)
    return choosing.typed_out(ctx, line) if ctx.mode == "scene" else None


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
        return Pending(_joined(*(f"{id} {sentence.order}" for id in ids)), "") if ids else None
    return None


def _sentence(ctx: LineContext, sentence: Sentence) -> Reading:
    verb, mood = sentence.verb, sentence.mood
    if ctx.question and (reading := _under_question(ctx, ctx.question, sentence)):
        return reading
    ctx = _excluding(ctx, sentence)
    try:
        reading = _by_verb(ctx, sentence, verb) if verb else _without_verb(ctx, sentence)
    except Refusal as refusal:
        reading = _by_phrases(ctx, sentence, refusal)
    if not isinstance(reading, Do) or reading.aside:
        return reading
    commands = [step for step in reading.steps if isinstance(step, Command)]
    if mood == "forbidding" or any({one.target, one.using} & {*ctx.excluded} for one in commands):
        return _left_undone(ctx)
    is_harmless = all(one.verb in ("ask", "talk", "examine", "oracle") for one in commands)
    if mood == "order" or (is_harmless and (commands or not (verb and verb.is_("grave")))):
        return reading
    if ctx.mode == "fight" and commands and commands[0].verb in ctx.game.rules.actions:
        return weigh(ctx, commands[0])
    named = [
        one.text.rstrip(".") for one in ctx.menu if [one.command] == [replace(c, actor="") for c in commands]
    ]
    order = f"{sentence.phrase.actor} {sentence.order.rstrip('? ')}".strip()
    remark = verb.summary if verb and verb.is_("anytime") else "There is one way to find out."
    return propose(order, f'Do you mean "{named[0]}"?' if named else f"{remark} Try it?")


def _left_undone(ctx: LineContext) -> Refuse:
    return Refuse(f"Left undone. Nothing happens until you say so. {pointing.ways_on(ctx)}")


def _under_question(ctx: LineContext, question: Question, sentence: Sentence) -> Reading | None:
    """None if the line is no answer. It may still be a look."""
    verb, words, said = sentence.verb, words_of(sentence.order), words_of(sentence.text)
    if said[:1] in (("should",), ("shall",), ("can",), ("could",)) and sentence.mood == "wondering":
        return advice.hint(ctx, Phrase())
    if reading := answers.plain_answer(ctx, question, words, said):
        return reading
    is_a_look = (verb and verb.is_("anytime")) or sentence.mood == "question"
    return None if is_a_look else answers.likely_answer(ctx, question, words)


def _excluding(ctx: LineContext, sentence: Sentence) -> LineContext:
    """Raises Refusal unless every word after "except" names something."""
    if not sentence.excluded or sentence.mood in ("question", "forbidding"):
        return ctx
    nouns = examining.sights(ctx) + choosing.subjects(ctx)
    found = [ctx.find(name, nouns) for name in ctx.names_in(sentence.excluded, nouns)]
    if not all(found):
        raise Refusal(f"Left undone, since it is not clear what {quoted(sentence.excluded)} leaves out.")
    return dataclasses.replace(ctx, excluded={noun.id for named in found for noun in named})


def _by_verb(ctx: LineContext, sentence: Sentence, verb: Verb) -> Reading:
    """Raises Refusal if the verb cannot read its words, or if the game would refuse what they say."""
    phrase = sentence.phrase
    if (ctx.question or ctx.mode == "ended") and not verb.is_("anytime"):
        raise NotUnderstood()
    is_terse = verb.is_("bare") and " " not in phrase.said
    if is_terse and weighty(phrase.words) and not mentioned(phrase.words, hero_nouns(ctx)):
        raise NotUnderstood()
    reading = (
        orders.give(ctx, verb.action, phrase) if verb.action else READERS[verb.where][verb.name](ctx, phrase)
    )
    if isinstance(reading, Do):
        for command in [step for step in reading.steps if isinstance(step, Command)][:1]:
            ctx.check(command)
            return reading
    return replace(reading, aside=True) if isinstance(reading, Do | Show) and verb.is_("aside") else reading


def _without_verb(ctx: LineContext, sentence: Sentence) -> Reading:
    """A hero's name, dice, a number, a direction, or a prefix or slip of a verb."""
    phrase, words = sentence.phrase, sentence.phrase.words
    is_free = not ctx.question and ctx.mode != "ended"
    if not words and phrase.actor and is_free:
        return orders.select(ctx, phrase.actor) if ctx.mode == "fight" else looking.status(ctx, phrase)
    if table.is_dice(phrase.raw):
        return table.roll(ctx, phrase)
    if (
        ctx.mode == "fight"
        and words[1:]
        and words[0] in ("always", "never")
        and any("block" in hero.stats.guards for hero in ctx.world.party)
    ):
        return answers.standing_order(ctx, words)
    if ctx.mode != "fight" and not ctx.question and (command := choosing.without_verb(ctx, phrase)):
        ctx.check(command)
        return do(command)
    if any(span.end - span.start == len(words) for span in slots.spans(ctx, "SQUARE", words)):
        raise NotUnderstood()  # "N" is a heading, before it is a no or a prefix.
    missing = pointing.why_no_verb(ctx, words) if is_free else NotUnderstood()
    if missing.cause or not words or is_everyday(first := words[0]) or first in ctx.told:
        raise missing
    near = [] if ctx.named((first,), examining.sights(ctx)) else ctx.lexicon.near(first)
    if not near:
        raise missing
    (verb, said), unknown = near[0], f"{quoted([first])} is not a command here."
    # What follows a doubtful verb has to make sense with it, which settles the doubt.
    is_likely = verb.is_("anytime") or is_telling(first, said) or (words[1:] and " " in verb.usage)
    if near[1:] or verb.is_("grave") or not is_likely:
        raise NotUnderstood(unknown, f"Did you mean {listed([f'`{one}`' for _, one in near[:6]], 'or')}?")
    phrase = phrase._replace(words=words[1:], raw="".join(phrase.raw.split(maxsplit=1)[1:]), said=said)
    try:
        return _by_verb(ctx, sentence._replace(phrase=phrase), verb)
    except Refusal as refusal:
        is_its_own_word = isinstance(refusal, NotUnderstood) and (said.startswith(first) or not refusal.cause)
        cause, why = (
            (unknown, "") if is_its_own_word else (f"(Taking {quoted([first])} as `{said}`.)", str(refusal))
        )
        raise NotUnderstood(cause, why) from None


def _by_phrases(ctx: LineContext, sentence: Sentence, refusal: Refusal) -> Reading:
    """The best meaning that is legal now, if it explains the line better than the verb's refusal does."""
    scorer = ranking.scorer_for(ctx, sentence)
    floor, reason = _LEAST_SCORE, ""
    if not isinstance(refusal, NotUnderstood):
        floor, reason = max(scorer.perfect, WORD + OPENING), str(refusal)
    elif refusal.cause or refusal.advice:
        verb = sentence.verb
        floor = WORD + _NEARLY if not verb or verb.name == sentence.phrase.said else VAGUE + OPENING
        reason = f"{refusal.cause} {refusal.advice or pointing.ways_on(ctx, sentence.words)}".strip()
    found = ranking.ranked(ctx, sentence, scorer)[:_MOST_TRIED]
    for match in found:
        if match.fit.score <= floor:
            break
        if match.meaning.pointer:
            text = pointing.pointer(ctx, sentence, match.filled(match.meaning.pointer))
            return (not ctx.question and pointing.the_rest_alone(sentence)) or Refuse(text)
        try:
            reading = _meant(ctx, sentence, _of_equals(ctx, match, found))
            if (
                isinstance(reading, Ask)
                and isinstance(refusal, NotUnderstood)
                and refusal.cause
                and floor > WORD
            ):
                # That there is no "fireball" is worth knowing, before another spell is offered.
                return reading._replace(prompt=f"{refusal} {reading.prompt}")
            return reading
        except NotUnderstood:
            continue
        except Refusal as problem:
            if (match.fit.sure or match.fit.score > WORD + VAGUE) and match.fit.score - _NEARLY > floor:
                floor, reason = match.fit.score - _NEARLY, str(problem)
    if sentence.mood == "forbidding" and not ctx.question:
        return _left_undone(ctx)
    return Refuse(reason) if reason else pointing.no_reading(ctx, sentence)


def _of_equals(ctx: LineContext, best: ranking.Match, found: list[ranking.Match]) -> ranking.Match:
    """Between things that an author wrote, the player chooses."""
    equals = {
        one.meaning.line.rstrip("?"): one
        for one in reversed(found)
        if one.meaning.label and best.meaning.label and one.fit.score == best.fit.score
    }
    if len(equals) < 2:
        return best
    chosen = ctx.pick(
        (), [Noun(line, one.filled(one.meaning.label)) for line, one in reversed(equals.items())], "one"
    )
    return ranking.Match(best.meaning._replace(line=f"{chosen.id}!"), equals[chosen.id].fit)


def _meant(ctx: LineContext, sentence: Sentence, match: ranking.Match) -> Reading:
    """A look is given at once. A deed is done only if every word is explained, and else is asked about."""
    meaning, fit = match
    actor = sentence.phrase.actor
    line = match.filled(meaning.line.rstrip("?!")).replace("{line}", sentence.order)
    line += " with luck" * sentence.phrase.lucky
    meant = grammar_for(ctx).first_sentence(line)
    if actor and not meant.actors:
        line, meant = f"{actor} {line}", meant._replace(phrase=meant.phrase._replace(actor=actor))
    if meant.verb is None:
        raise NotUnderstood()  # The rules in play lack it.
    is_sure = meaning.line[-1] == "!" or (fit.sure and meaning.line[-1] != "?")
    is_sure &= sentence.mood == "order" or not meaning.label
    try:
        reading = _by_verb(ctx, meant, meant.verb)
    except Unclear:
        if is_sure:
            raise
        reading = do()
    if isinstance(reading, Show) or (
        isinstance(reading, Do)
        and (
            is_sure or (meant.verb.is_("anytime") and not meant.verb.is_("grave") and meaning.line[-1] != "?")
        )
    ):
        return replace(reading, then=_joined(reading.then, meant.rest))
    if not isinstance(reading, Do):
        return reading
    if sentence.mood == "forbidding" or (sentence.mood == "question" and not meaning.label and not fit.slots):
        raise NotUnderstood()
    if not meaning.label:
        steps = [step for step in reading.steps if isinstance(step, Command) and ctx.mode == "fight"]
        if steps and meaning.line.startswith("use "):
            line = line_for(ctx, steps[0]).removeprefix(f"{steps[0].actor} " * (not actor))
        return propose(line)
    called = {
        slot: ctx.world.creatures[id].called for slot, id in fit.slots.items() if id in ctx.world.creatures
    }
    label = ranking.Match(meaning, fit._replace(slots=called)).filled(meaning.label)
    return propose(
        line,
        f"Do you mean {label}?"
        if fit.score > WORD + VAGUE
        else f"The nearest thing on offer is {label}. Do that?",
    )
