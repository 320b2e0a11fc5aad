"""What is said of a line that comes to nothing: why, and what would work."""

import re
from itertools import pairwise

from solo.commands.anywhere import advice, examining
from solo.commands.context import LineContext
from solo.commands.english.language import is_everyday, language, stems, weighty
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import Sentence, entry_at
from solo.commands.english.words import Words, number_in, quoted, words_of
from solo.commands.fight import improvising
from solo.commands.parsing.answers import agreement, unanswered
from solo.commands.readings import NotUnderstood, Reading, Refuse, Show, propose
from solo.commands.story.scenery import is_scenery, remark_on
from solo.model.english import listed
from solo.narration import manual
from solo.rules import RULESETS

_MOST_NAMED = 2
_LONGEST_PROPOSAL = 60


def no_reading(ctx: LineContext, sentence: Sentence) -> Reading:
    """The last resort, for a line that no verb, phrase or pointer fits."""
    words, ways = sentence.words, ways_on(ctx, sentence.words)
    if ctx.question or ctx.mode == "ended":
        return Refuse(ways)
    if reading := the_rest_alone(ctx, sentence):
        return reading
    told = [word for before, word in pairwise(words[:12]) if before == "the" and is_scenery(ctx, (word,))]
    if told and sentence.mood == "question":
        return Show(remark_on(ctx, (told[-1],)))
    strange = _strange_words(ctx, words)
    lost = [word for word in strange if ctx.mode != "fight" or not manual.topic_using(ctx.game, (word,))]
    topic = manual.topic_using(ctx.game, strange) if ctx.mode == "fight" and not lost else ""
    if elsewhere := not sentence.verb and ctx.other_lexicon.exact(words):
        when = "does nothing in a fight" if ctx.mode == "fight" else "is for a fight, and none is on"
        cause = f"`{' '.join(elsewhere[1])}` {when}."
    elif named := [quoted([word]) for word in lost[:_MOST_NAMED]]:
        cause = f"{listed(named)} {'mean' if named[1:] else 'means'} nothing here."
    elif sentence.mood != "order":
        cause = "That is not known." if ctx.mode == "fight" else "The story does not say."
    else:
        cause = "Nothing would come of that." if words else "There is no command in that."
    if ctx.mode == "scene" and ctx.story.confronted:
        cause += " With them in the way, you can only look, go back or make a numbered choice."
    return refused(ctx, sentence, f"{cause} {ways}{f' `rules {topic}` may help.' if topic else ''}")


def refused(ctx: LineContext, sentence: Sentence, text: str) -> Refuse:
    """A deed that came to nothing in a fight is shown the stunt that is most like it."""
    is_a_deed = ctx.mode == "fight" and not ctx.question and sentence.mood == "order"
    return Refuse(f"{text} {improvising.nearest(ctx, sentence) if is_a_deed else ''}".strip())


def left_undone(ctx: LineContext) -> Refuse:
    return Refuse(f"Left undone. Nothing happens until you say so. {ways_on(ctx)}")


def the_rest_alone(ctx: LineContext, sentence: Sentence) -> Reading | None:
    """In "that was no help, go north", only the end is an order. After "if he moves", it is none yet."""
    if entry_at(sentence.words, "conditions"):
        return None
    if sentence.rest and ctx.mode == "scene" and entry_at(sentence.words, "pleasantries"):
        return Show("")  # It asks for nothing, so the rest of the line is simply read.
    is_chatter = sentence.rest and not sentence.verb and not sentence.actors
    is_fit = len(sentence.rest) < _LONGEST_PROPOSAL and "`" not in sentence.rest
    return propose(sentence.rest) if is_chatter and is_fit else None


def instead(ctx: LineContext, sentence: Sentence) -> Reading | None:
    """The order in "don't shout, go north". None if it could fall on something that was just forbidden."""
    if ctx.story.adventure.open and ctx.mode == "scene":
        return None  # There it is likelier to be the story.
    nouns = examining.sights(ctx)
    barred, named = (
        {one.id for one in mentioned(said, nouns)} for said in (sentence.words, words_of(sentence.rest))
    )
    is_risky = barred and (barred & named or not named)
    return None if is_risky else the_rest_alone(ctx, sentence._replace(verb=None))


def why_no_verb(ctx: LineContext, words: Words) -> NotUnderstood:
    """Its cause is empty unless the words would mean something at another time, or under other rules."""
    rules = ctx.game.rules
    if words == ("pass",) and ctx.mode == "fight":
        return NotUnderstood("Nothing is being asked.", "`end` ends the turn.")
    if words == ("pass",) or (words and agreement(words) is not None):
        return NotUnderstood("Nothing is being asked.")
    if number_in(words) is not None:
        return NotUnderstood(f"There is no number {words[0]} on offer.")
    for other in RULESETS.values() if ctx.mode == "fight" else ():
        for verb, action in other.actions.items():
            spellings = map(words_of, (verb, *action.synonyms))
            if verb not in rules.actions and any(words[: len(said)] == said for said in spellings):
                having = listed(name for name, ruleset in RULESETS.items() if verb in ruleset.actions)
                cause = f"`{verb}` is from the {having} rules, and this game plays {rules.name}."
                return NotUnderstood(cause, rules.wording.pointers.get(verb, ""))
    if words and ctx.mode == "fight" and words[0] in rules.wording.pointers:
        return NotUnderstood(
            f"There is no `{words[0]}` in the {rules.name} rules.", rules.wording.pointers[words[0]]
        )
    if len(words) == 1 and words[0] in language().answers:
        return NotUnderstood(
            f"`{words[0]}` answers a question, which comes with the attack or roll that it is for."
        )
    return NotUnderstood()


def pointer(ctx: LineContext, sentence: Sentence, text: str) -> str:
    """The text, less each sentence that names a command which the rules in play lack."""
    kept = " ".join(
        part
        for part in re.split(r"(?<=[.!?]) ", text)
        if all(is_a_command(ctx, line) for line in re.findall(r"`(.+?)`", part))
    )
    is_held = ctx.question or ctx.mode == "ended"
    kept += " {ways}" if (is_held or not kept) and "{ways}" not in kept else ""
    return kept.replace("{ways}", ways_on(ctx, sentence.words)).strip() if "{ways}" in kept else kept


def is_a_command(ctx: LineContext, line: str) -> bool:
    words = tuple(word for word in words_of(line) if word not in ctx.world.creatures) or ("look",)
    return words[0] in ("settings", "solo") or bool(
        ctx.lexicon.exact(words) or ctx.other_lexicon.exact(words)
    )


def ways_on(ctx: LineContext, words: Words = ()) -> str:
    """A sentence of what can be done now, beginning with whatever the words name."""
    return unanswered(ctx.question) if ctx.question else advice.ways_on(ctx, words)


def _strange_words(ctx: LineContext, words: Words) -> Words:
    """Those that are no verb, no everyday word, no name of anything here and nowhere in the prose."""
    nouns = examining.sights(ctx)
    return tuple(
        word
        for word in list(dict.fromkeys(weighty(words)))[:8]
        if word.isalpha()
        and len(word) > 2
        and not any(is_everyday(stem) or stem in ctx.told for stem in stems(word))
        and not (is_a_command(ctx, word) or mentioned((word,), nouns))
    )
