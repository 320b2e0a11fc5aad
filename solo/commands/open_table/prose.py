"""Telling the player's story from their commands."""

import re

from msgspec.structs import replace

from solo.commands.anywhere.examining import sights
from solo.commands.context import LineContext
from solo.commands.english.language import is_everyday, weighty, word_list
from solo.commands.english.lexicon import is_telling
from solo.commands.english.nouns import mentioned, place_in_list
from solo.commands.english.sentences import Sentence, entry_at
from solo.commands.english.words import Words, count_in, words_of
from solo.commands.memory import Pending
from solo.commands.open_table.entries import named_entries
from solo.commands.parsing import reader
from solo.commands.parsing.answers import agreement
from solo.commands.parsing.verbs import grammar_for
from solo.commands.readings import Ask, Do, Reading, Refuse, Show, do
from solo.commands.story.naming import is_open_table
from solo.model.chronicle import Told
from solo.model.commands import Command
from solo.narration.text import harmless

MARK = ">"  # Begins a line that is story whatever it says.
_SENTENCE = re.compile(r"""[^a-z].*\s.*[.!\u2026]["'\u201d\u2019)*_]*""", re.DOTALL)
_QUOTES = ('"', "\u201c", "\u2018", "\u00ab", "*", "_")
_TERSE = 3  # Words.
_SHORTEST_PREFIX = 4


def read(line: str, ctx: LineContext) -> Reading:
    """As `reader.read`, which it is in a story that an author wrote."""
    text, held = line.strip(), ctx.memory.pending
    if not ctx.story.adventure.open or ctx.mode == "ended" or not text:
        return reader.read(line, ctx)
    agreed = agreement(words_of(text))
    if held and held.otherwise and agreed is False:
        return _told(held.otherwise)
    if held and (agreed is not None or text == held.line or _picks(ctx, held, words_of(text))):
        return reader.read(line, ctx)
    if text.startswith(MARK) and text.lstrip(f"{MARK} "):
        return _told(text.removeprefix(MARK))
    if ctx.question:
        return reader.read(line, ctx)
    if agreed is not None and ctx.world.chronicle.cost and ctx.mode == "scene":
        return do(Command("accept")) if agreed else Show("The failure stands.", aside=True)
    if ctx.mode == "scene" and is_open_table(ctx):
        reading = _told(text) if text.startswith(_QUOTES) else _at_the_table(ctx, text)
        return replace(reading, aside=True) if isinstance(reading, Show) else reading
    # In a fight or a delve, only a whole sentence that gives no order is story.
    reading = reader.read(line, ctx)
    is_story = _SENTENCE.fullmatch(text) and not grammar_for(ctx).first_sentence(text).verb
    return _told(text) if is_story and isinstance(reading, Refuse) else reading


def _picks(ctx: LineContext, held: Pending, words: Words) -> bool:
    return bool(held.choices) and (
        place_in_list(words) is not None or len(ctx.named(words, held.choices)) == 1
    )


def _told(text: str) -> Do:
    return do(Told(harmless(text).strip()))


def _at_the_table(ctx: LineContext, text: str) -> Reading:
    sentence, words = grammar_for(ctx).first_sentence(text), words_of(text)
    is_written = bool(_SENTENCE.fullmatch(text))
    if sentence.mood in ("question", "wondering") and text.endswith("?") and not re.search(r"[.!] ", text):
        return _question(ctx, text, sentence)
    if entry_at(words, "closed-questions") and not (is_written or sentence.verb or sentence.rest):
        return _question(ctx, text, sentence)
    if sentence.verb:
        return _with_verb(ctx, text, sentence, is_written)
    if is_written and words[_TERSE:]:
        return _told(text)
    reading = reader.read(text, ctx)
    meant = "" if is_written or sentence.lead else _near_miss(ctx, words)
    is_terse = not weighty(sentence.words)[_TERSE:]
    if isinstance(reading, Do | Show) and (meant or sentence.mood == "question"):
        # A slip of one of the lists' own verbs would put the line on a list, so it is asked about.
        found = ctx.lexicon.exact((meant,))
        if not (found and found[0].where == "table" and words[1:]):
            return reading
    if meant and not isinstance(reading, Ask):
        line = " ".join((meant, *text.split(maxsplit=1)[1:]))
        return _ask(f"Do you mean `{meant}`?", line, text)
    if isinstance(reading, Refuse):
        return _told(text) if any(word.isalpha() for word in words) and words[1:] else reading
    if not is_terse or is_written or _has_teller(sentence):
        return _told(text)
    return (
        reading._replace(held=replace(reading.held, otherwise=text)) if isinstance(reading, Ask) else reading
    )


def _ask(prompt: str, line: str, text: str) -> Ask:
    return Ask(f"{prompt} If not, the line is story. [yes/no]", Pending(line, "", otherwise=text))


def _near_miss(ctx: LineContext, words: Words) -> str:
    """The verb that the first word is a slip or a long prefix of."""
    if not words or is_everyday(first := words[0]) or named_entries(ctx, words[:1]):
        return ""
    near = [(verb, said) for verb, said in ctx.lexicon.near(first) if is_telling(first, said)]
    if words[1:]:
        is_short = len(first) < _SHORTEST_PREFIX
        near = [(verb, said) for verb, said in near if not (is_short and said[len(first) + 1 :])]
        near = [(verb, said) for verb, said in near if verb.name == said and not verb.is_("bare")]
    return near[0][1] if near and (words[1:] or not near[1:]) else ""


def _question(ctx: LineContext, text: str, sentence: Sentence) -> Reading:
    """One about the game or the party is answered by the game, and any other by the oracle."""
    words = words_of(text)
    is_open = entry_at(words, "question-words")
    is_ours = not word_list("first-person").isdisjoint(words) or mentioned(words, sights(ctx))
    if (
        not is_open
        or sentence.verb
        or not words[2:]
        or (is_ours and not word_list("game-terms").isdisjoint(words))
    ):
        reading = reader.read(text, ctx)
        if not isinstance(reading, Refuse) and (is_open or not isinstance(reading, Ask) or sentence.verb):
            return reading
    return reader.read(f"oracle {text}", ctx)


def _has_teller(sentence: Sentence) -> bool:
    """Whether it has a subject, as in "we rest" or "Wick takes the lamp", and so may only be telling."""
    opening = words_of(sentence.order)[:1]
    is_inflected = sentence.verb and sentence.actors and opening != tuple(sentence.phrase.said.split()[:1])
    return bool(is_inflected) or not word_list("first-person").isdisjoint(sentence.lead)


def _with_verb(ctx: LineContext, text: str, sentence: Sentence, is_written: bool) -> Reading:
    verb, phrase, words = sentence.verb, sentence.phrase, words_of(text)
    assert verb
    # "Notes fall from the harp" begins with a verb only by chance, and so does "time passes".
    is_named = not sentence.lead and words[0] == verb.name
    if is_named and verb.name in word_list("take-prose"):
        return reader.read(text, ctx)
    has_teller = _has_teller(sentence)
    is_counted = bool(phrase.words) and count_in(phrase.words[0]) is not None
    if has_teller and (is_written or (verb.name in word_list("never-told") and not is_counted)):
        return _told(text)
    if sentence.rest and words[_TERSE:] and not _is_all_orders(ctx, sentence.rest, is_written):
        return _told(text)
    reading = reader.read(text, ctx)
    is_own = verb.where == "table" or verb.name in word_list("table-verbs")
    is_plain = not has_teller and (not is_written or (is_named and is_own and not words[_TERSE:]))
    if isinstance(reading, Refuse):
        if is_plain and is_own and phrase.said not in word_list("everyday-verbs") and not words[3 * _TERSE :]:
            return reading
        is_order = is_plain and not words[2:]
        return Refuse(f"{reading.text} `{MARK}` before a line makes it story.") if is_order else _told(text)
    if isinstance(reading, Ask) and not reading.held.choices:
        return (
            _ask(reading.prompt.removesuffix(" [yes/no]"), reading.held.line, text)
            if is_plain
            else _told(text)
        )
    is_read_whole = verb.name in word_list("read-whole") and not (has_teller and is_written)
    is_order = is_plain and (is_own or is_named) and phrase.said not in word_list("everyday-verbs")
    is_order |= is_plain and verb.is_("text") and not words[_TERSE + 1 :]
    if is_read_whole or is_order or _is_explained(ctx, phrase.words):
        return reading
    is_doubtful = is_own and isinstance(reading, Do) and is_plain
    return _ask(f"Is that the command `{verb.name}`?", text, text) if is_doubtful else _told(text)


def _is_all_orders(ctx: LineContext, rest: str, is_written: bool) -> bool:
    following = grammar_for(ctx).first_sentence(rest)
    return bool(following.verb) and not (is_written and words_of(rest)[_TERSE:])


def _is_explained(ctx: LineContext, words: Words) -> bool:
    """Whether each word that matters is a number, a word of the game, or a name of something in it."""
    nouns = sights(ctx)
    return all(
        count_in(word) is not None
        or word in word_list("game-terms")
        or mentioned((word,), nouns)
        or named_entries(ctx, (word,))
        for word in weighty(words)[: 4 * _TERSE]
    )
