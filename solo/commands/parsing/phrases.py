"""Reading a sentence by the phrases that it is most like, once its verb has failed."""

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun
from solo.commands.english.scoring import OPENING, VAGUE, WORD
from solo.commands.english.sentences import Sentence
from solo.commands.fight.lines import line_for
from solo.commands.moves import story_line
from solo.commands.parsing import pointing, ranking
from solo.commands.parsing.verbs import by_verb, grammar_for
from solo.commands.readings import Ask, NotUnderstood, Reading, Refuse, Show, Unclear, do, joined, propose
from solo.commands.story import fallback
from solo.errors import Refusal
from solo.narration import views

_LEAST_SCORE = 0.4
_NEARLY = 0.3  # A legal meaning is preferred to a refused one that scores no more than this above it.
_MOST_TRIED = 6
_TELLING = WORD + VAGUE  # More than one word fits.


def by_phrases(ctx: LineContext, sentence: Sentence, refusal: Refusal) -> Reading:
    """The best meaning that is legal now, if it explains the line better than the verb's refusal does."""
    scorer, verb = ranking.scorer_for(ctx, sentence), sentence.verb
    floor, reason, news = _LEAST_SCORE, "", ""
    if not isinstance(refusal, NotUnderstood):
        floor, reason = max(scorer.perfect, WORD + OPENING), str(refusal)
    elif refusal.cause or refusal.advice:
        # A synonym is less sure to be the verb than its own name is.
        is_its_name = not verb or verb.name == sentence.phrase.said
        floor = WORD + _NEARLY if is_its_name else VAGUE + OPENING
        reason = f"{refusal.cause} {refusal.advice or pointing.ways_on(ctx, sentence.words)}".strip()
        # That there is no "fireball" is worth knowing, before another spell is offered.
        news = f"{refusal} " if is_its_name and refusal.cause else ""
    found = ranking.ranked(ctx, sentence, scorer)[:_MOST_TRIED]
    is_explained = any(match.fit.sure for match in found[:1])
    if not is_explained and (ruled := fallback.ruling(ctx, sentence, refusal)):
        return ruled
    pointer = ""
    for match in found:
        if match.fit.score <= floor:
            break
        if match.meaning.pointer:
            pointer = match.filled(match.meaning.pointer)
            break
        try:
            reading = _meant(ctx, sentence, _of_equals(ctx, match, found))
            return reading._replace(prompt=news + reading.prompt) if isinstance(reading, Ask) else reading
        except NotUnderstood:
            continue
        except Refusal as problem:
            if (match.fit.sure or match.fit.score > _TELLING) and match.fit.score - _NEARLY > floor:
                floor, reason, refusal = match.fit.score - _NEARLY, str(problem), problem
    if pointer:
        is_chatter = not ctx.question and sentence.mood != "forbidding"
        rest = pointing.the_rest_alone(ctx, sentence) if is_chatter else None
        return rest or Refuse(pointing.pointer(ctx, sentence, pointer))
    if last := fallback.last(ctx, sentence, refusal):
        return last
    if sentence.mood == "forbidding" and not ctx.question:
        return pointing.left_undone(ctx)
    if reason and isinstance(refusal, NotUnderstood):
        return pointing.refused(ctx, sentence, reason)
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
    line = line.replace("{words}", " ".join(sentence.words))
    line += " with luck" * sentence.phrase.lucky
    meant = grammar_for(ctx).first_sentence(line)
    if actor and not meant.actors:
        line, meant = f"{actor} {line}", meant._replace(phrase=meant.phrase._replace(actor=actor))
    if meant.verb is None:
        raise NotUnderstood()  # The rules in play lack it.
    is_sure = meaning.line[-1] == "!" or (fit.sure and meaning.line[-1] != "?")
    is_sure &= sentence.mood == "order" or not meaning.label
    is_sure |= meant.verb.is_("anytime") and not meant.verb.is_("grave") and meaning.line[-1] != "?"
    # At a terminal such a verb shows its stakes and asks, and once is enough.
    is_sure |= "{words}" in meaning.line and ctx.presentation.terminal and sentence.mood != "forbidding"
    try:
        reading = by_verb(ctx, meant, meant.verb)
    except Unclear:
        if is_sure:
            raise
        reading = do()
    if isinstance(reading, Ask | Refuse):
        return reading
    if isinstance(reading, Show) or is_sure:
        return replace(reading, then=joined(reading.then, meant.rest))
    if sentence.mood == "forbidding" or (sentence.mood == "question" and not meaning.label and not fit.slots):
        raise NotUnderstood()
    if ctx.mode == "fight" and reading.commands and meaning.line.startswith("use "):
        line = line_for(ctx, reading.commands[0]).removeprefix(f"{reading.commands[0].actor} " * (not actor))
    elif "{words}" in meaning.line and reading.commands:
        line = story_line(reading.commands[0]) + " with luck" * sentence.phrase.lucky
    called = {slot: one.called for slot, id in fit.slots.items() if (one := ctx.world.creatures.get(id))}
    label = ranking.Match(meaning, fit._replace(slots=called)).filled(meaning.label)
    if label and ctx.mode == "fight" and reading.commands:
        odds = views.odds_line(ctx.fight, reading.commands[0])
        label += f" ({odds})" * bool(odds)
    asked = "Do you mean {}?" if fit.score > _TELLING else "The nearest thing on offer is {}. Do that?"
    return propose(line, asked.format(label) if label else "")
