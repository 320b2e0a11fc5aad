"""`read`: a typed line to one reading.

The order of trial is the order of certainty: the answer to what was just asked, a line that the game offers,
a verb that accounts for every word, and only then the scorer.
"""

import dataclasses

from msgspec.structs import replace

from solo.commands.anywhere import advice
from solo.commands.context import AGREED, LineContext
from solo.commands.creatures import ready_heroes
from solo.commands.english.language import weighty
from solo.commands.english.nouns import matches, place_in_list
from solo.commands.english.sentences import Phrase, Sentence
from solo.commands.english.words import number_in, quoted, squashed, words_of
from solo.commands.fight import orders
from solo.commands.fight.advice import weigh
from solo.commands.fight.describing import described
from solo.commands.fight.draft import walks
from solo.commands.memory import Pending
from solo.commands.parsing import answers, clauses, pointing, rewording, rulings
from solo.commands.parsing.gist import Gist, gist_of
from solo.commands.parsing.verbs import by_verb, grammar_for, without_verb
from solo.commands.readings import (
    Ask,
    Do,
    Lacking,
    NotUnderstood,
    Reading,
    Refuse,
    Show,
    Unclear,
    do,
    joined,
    propose,
)
from solo.commands.story import choosing
from solo.errors import Refusal
from solo.model.commands import Question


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
        meant = AGREED if agreed or line.strip() == held.line else ""
    elif place is not None and (squashed(words).isdigit() or not matches(words, held.choices)):
        if not 0 <= place < len(held.choices):
            return Refuse(f"Give a number from 1 to {len(held.choices)}, or another command.", held)
        meant = held.choices[place].id
    else:
        found = ctx.find(words, held.choices, loosely=not ctx.lexicon.exact(words))
        found = found or described(ctx, words, held.choices)
        meant = found[0].id if len(found) == 1 else ""
    settled = {**held.settled, held.about: meant}
    return _read(dataclasses.replace(ctx, settled=settled), held.line) if meant else None


def _read(ctx: LineContext, line: str) -> Reading:
    settled, text, rest = dict(ctx.settled), line, ""
    try:
        if (reading := _whole_line(ctx, line)) is None:
            sentence = grammar_for(ctx).first_sentence({"": "moves", "?": "help"}.get(line.strip(), line))
            one_deed = clauses.one_deed(ctx, sentence)
            if not one_deed and (reworded := rewording.reworded(ctx, sentence)):
                return _read(dataclasses.replace(ctx, settled={**reworded.settled, **settled}), reworded.line)
            sentence, reading = _sentence(ctx, sentence, one_deed)
            # What follows a doubt is part of it.
            text, rest = sentence.text, "" if sentence.mood == "wondering" else clauses.rest_of(sentence)
        if isinstance(reading, Do) and ctx.mode == "fight" and not ctx.question:
            orders.warn(ctx, reading, text)
    except Unclear as unclear:
        return Ask(str(unclear), Pending(line, unclear.about, unclear.choices, settled))
    except Refusal as refusal:
        return Refuse(str(refusal))
    if isinstance(reading, Ask):
        held = replace(reading.held, line=joined(reading.held.line, rest * (reading.held.line != rest)))
        return reading._replace(held=held)
    if isinstance(reading, Refuse):
        return reading
    # `again` keeps the answer to "which?", but never the yes to a warning.
    source = Pending(text, "", settled={about: meant for about, meant in settled.items() if meant != AGREED})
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
    # Listing a fight's offers is slow, and each has its verb's own name after the hero's.
    verb = ctx.lexicon.exact(tuple(line.split()[1:2]))
    could_be_offered = ctx.mode != "fight" or (verb and verb[1] == (verb[0].name,))
    if could_be_offered and (command := advice.offer_named(ctx, line)):
        return do(command)
    return choosing.typed_out(ctx, line) if ctx.mode == "scene" else None


def _sentence(ctx: LineContext, sentence: Sentence, one_deed: Gist | None) -> tuple[Sentence, Reading]:
    """How much of the line was read, and as what."""
    if ctx.question and (reading := _under_question(ctx, ctx.question, sentence)):
        return sentence, reading
    if one_deed and (reading := rulings.read(one_deed, NotUnderstood())):
        return one_deed.sentence, _gated(ctx, one_deed.sentence, reading)
    try:
        ctx = rewording.excluding(ctx, sentence)
    except Refusal as unclear:
        # What it leaves out may be no more than a manner: "without a sound".
        reading = rulings.read(gist_of(ctx, sentence.verbatim()), Lacking(str(unclear)))
        return sentence, Refuse(str(unclear)) if reading is None or isinstance(reading, Do) else reading
    gist = gist_of(ctx, sentence)
    try:
        reading = rulings.read(gist, NotUnderstood()) if rulings.outranks_its_verb(gist) else None
        verb = sentence.verb
        reading = reading or (by_verb(ctx, sentence, verb) if verb else without_verb(ctx, sentence))
    except Refusal as refusal:
        gist = clauses.widened(gist) if isinstance(refusal, NotUnderstood) else gist
        sentence = gist.sentence
        reading = rulings.read(gist, refusal) or pointing.no_reading(ctx, sentence, refusal)
    return sentence, _gated(ctx, sentence, reading)


def _gated(ctx: LineContext, sentence: Sentence, reading: Reading) -> Reading:
    """No deed is done on a negation, against an exclusion or on a question, however the line was read."""
    verb, mood = sentence.verb, sentence.mood
    if not isinstance(reading, Do) or reading.aside:
        return reading
    commands = reading.commands
    # A later step of the same deed would be read with the exclusion forgotten.
    is_barred = any({one.verb, one.target, one.using} & {*ctx.excluded} for one in commands)
    if mood == "forbidding" or is_barred or (ctx.excluded and reading.then):
        return pointing.left_undone(ctx)
    if any(walks(ctx, one) for one in commands):
        raise Refusal("That cannot be done from here. Without those last words, the hero walks there first.")
    is_harmless = all(one.verb in ("ask", "talk", "examine", "oracle") for one in commands)
    is_harmless = is_harmless and bool(commands or not (verb and verb.is_("grave")))
    if mood == "order" or ctx.is_agreed or is_harmless:
        return reading
    if ctx.mode == "fight" and commands and commands[0].verb in ctx.game.rules.actions:
        return weigh(ctx, commands[0])
    if commands and any(offer.command == replace(commands[0], actor="") for offer in ctx.menu):
        return choosing.proposal(ctx, commands[0], True)
    remark = verb.summary if verb and verb.is_("anytime") else "There is one way to find out."
    return propose(f"{sentence.phrase.actor} {sentence.order.rstrip('? ')}".strip(), f"{remark} Try it?")


def _under_question(ctx: LineContext, question: Question, sentence: Sentence) -> Reading | None:
    """None if the line is no answer. It may still be a look."""
    verb, words, said = sentence.verb, words_of(sentence.order), words_of(sentence.text)
    is_its_own = verb and verb.is_("anytime") and words != ("i",)
    if sentence.mood == "wondering" and sentence.lead and not is_its_own:
        return advice.hint(ctx, Phrase())
    if reading := answers.plain_answer(ctx, question, words, said):
        return reading
    is_a_look = (verb and verb.is_("anytime")) or sentence.mood in ("question", "wondering")
    is_an_order = verb and weighty(sentence.phrase.words) and question.kind not in ("story", "critical-dodge")
    is_a_guard = verb and verb.action and verb.action.verb == "defend"  # "Parry it with my dagger".
    return (
        None if is_a_look or (is_an_order and not is_a_guard) else answers.likely_answer(ctx, question, words)
    )
