"""What is said of a line that comes to nothing: why, and what would work."""

import re

from solo.commands.anywhere import advice, examining
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns
from solo.commands.english.language import entry_at, is_everyday, language, stems, weighty, word_list
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import Sentence
from solo.commands.english.words import Words, number_in, quoted, words_of
from solo.commands.fight.advice import likeliest_lines
from solo.commands.fight.questions import ground
from solo.commands.fight.slots import FightSlots
from solo.commands.parsing.answers import agreement, unanswered
from solo.commands.readings import NotUnderstood, Reading, Refuse, propose
from solo.errors import Refusal
from solo.model.english import listed
from solo.rules import RULESETS

_MOST_NAMED = 2
_LONGEST_PROPOSAL = 60


def no_reading(ctx: LineContext, sentence: Sentence, refusal: Refusal) -> Reading:
    """The last resort, for a line that no verb or ruling fits."""
    if sentence.mood == "forbidding" and not ctx.question:
        return left_undone(ctx)
    if not isinstance(refusal, NotUnderstood) or refusal.advice:
        return Refuse(str(refusal))
    ways = ways_on(ctx, sentence.words)
    if refusal.cause or ctx.question or ctx.mode == "ended":
        return Refuse(f"{refusal.cause} {ways}".strip())
    return _the_rest_alone(ctx, sentence) or Refuse(f"{_cause(ctx, sentence)} {ways}")


def _cause(ctx: LineContext, sentence: Sentence) -> str:
    words, nouns = sentence.words, examining.sights(ctx)
    strange = [
        quoted([word])
        for word in list(dict.fromkeys(weighty(words)))[:8]
        if word.isalpha()
        and len(word) > 2
        and not any(is_everyday(stem) or stem in ctx.told for stem in stems(word))
        and not (is_a_command(ctx, word) or mentioned((word,), nouns))
    ]
    if elsewhere := not sentence.verb and weighty(words[:1]) and ctx.other_lexicon.exact(words):
        when = "does nothing in a fight" if ctx.mode == "fight" else "is for a fight, and none is on"
        return f"`{' '.join(elsewhere[1])}` {when}."
    if strange and (sentence.mood == "order" or words[-1] == "for"):
        return f"{listed(strange[:_MOST_NAMED])} {'mean' if strange[1:] else 'means'} nothing here."
    if sentence.mood != "order":
        return "Nothing that you have seen or heard tells you that. `oracle` answers any yes or no."
    return "Nothing would come of that." if words else "There is no command in that."


def left_undone(ctx: LineContext) -> Refuse:
    if ctx.mode == "fight" and set(ctx.excluded) == word_list("killing") and is_a_command(ctx, "subdue"):
        return Refuse("Left undone, since that could kill. `subdue FOE` strikes to take one alive.")
    return Refuse(f"Left undone. Nothing happens until you say so. {ways_on(ctx)}")


def _the_rest_alone(ctx: LineContext, sentence: Sentence) -> Reading | None:
    """In "that was no help, go north", only the end is an order. After "if he moves", it is none yet."""
    if ctx.question or sentence.mood == "forbidding" or entry_at(sentence.words, "conditions"):
        return None
    is_chatter = sentence.rest and not sentence.verb and not sentence.actors
    is_fit = len(sentence.rest) < _LONGEST_PROPOSAL and "`" not in sentence.rest
    is_an_order = ctx.mode != "fight" or ctx.lexicon.exact(weighty(words_of(sentence.rest)))
    return propose(sentence.rest) if is_chatter and is_fit and is_an_order else None


def why_no_verb(ctx: LineContext, words: Words) -> NotUnderstood:
    """Its cause is empty unless the words would mean something at another time, or under other rules."""
    rules = ctx.game.rules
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
    parts = re.split(r"(?<=[.!?]) ", text)
    kept = " ".join(
        one for one in parts if all(is_a_command(ctx, line) for line in re.findall(r"`(.+?)`", one))
    )
    if (ctx.question or ctx.mode == "ended" or not kept) and "{ways}" not in kept:
        kept += " {ways}"
    kept = kept.replace("{here}", ground(ctx)) if "{here}" in kept else kept
    return kept.replace("{ways}", ways_on(ctx, sentence.words)).strip() if "{ways}" in kept else kept


def is_a_command(ctx: LineContext, line: str) -> bool:
    words = tuple(word for word in words_of(line) if word not in ctx.world.creatures) or ("look",)
    return words[0] in ("settings", "solo") or bool(
        ctx.lexicon.exact(words) or ctx.other_lexicon.exact(words)
    )


def ways_on(ctx: LineContext, words: Words = ()) -> str:
    """A sentence of what can be done now, beginning with whatever the words name."""
    if ctx.question:
        return unanswered(ctx.question)
    if ctx.mode == "fight" and words:
        named = FightSlots(ctx, "", words)
        nouns = creature_nouns(ctx, None)
        foes = (noun.id for one in named.nearest[:1] for noun in ctx.named((one.value,), nouns))
        if foe := next((id for id in foes if not ctx.world.creatures[id].is_hero), ""):
            lines = listed((f"`{line}`" for line in (*likeliest_lines(ctx, foe), f"look {foe}")), "or")
            return f"For {ctx.world.creatures[foe].called}, you could {lines}. `improvise` lists stunts."
        for square in named.ground[:1]:
            return f"You could `approach {square.value}` or `look {square.value}`. `improvise` lists stunts."
    return advice.ways_on(ctx, words)
