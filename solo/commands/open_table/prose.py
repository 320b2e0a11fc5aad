"""Telling the player's story from their commands."""

import re

from msgspec.structs import replace

from solo.commands.anywhere.examining import sights
from solo.commands.context import LineContext
from solo.commands.english.language import entry_at, is_everyday, weighty, word_list
from solo.commands.english.lexicon import is_telling
from solo.commands.english.nouns import mentioned, place_in_list
from solo.commands.english.sentences import Sentence
from solo.commands.english.words import Words, count_in, words_of
from solo.commands.memory import Pending
from solo.commands.open_table.entries import named_entries
from solo.commands.parsing import reader
from solo.commands.parsing.answers import agreement
from solo.commands.parsing.verbs import grammar_for
from solo.commands.readings import Ask, Do, Reading, Refuse, Show, do
from solo.commands.story.naming import is_open_table
from solo.commands.story.tabletop import is_odds
from solo.model.chronicle import Told
from solo.model.commands import PASS, Command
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
    if (agreed is not None or text == PASS) and ctx.world.chronicle.cost and ctx.mode == "scene":
        return do(Command("accept")) if agreed else Show("The failure stands.", aside=True)
    if ctx.mode == "scene" and is_open_table(ctx):
        reading = _told(text) if text.startswith(_QUOTES) else _at_the_table(ctx, text)
        return replace(reading, aside=True) if isinstance(reading, Show) else reading
    return _amid_play(ctx, text)


def _amid_play(ctx: LineContext, text: str) -> Reading:
    """In a fight or a delve the game comes first, and only a whole sentence that gives no order is story."""
    sentence = grammar_for(ctx).first_sentence(text)
    if ctx.mode == "scene" and text.endswith("?") and entry_at(words_of(text), "closed-questions"):
        return _question(ctx, text, sentence)
    reading = reader.read(text, ctx)
    is_story = isinstance(reading, Refuse) and not sentence.verb and _SENTENCE.fullmatch(text)
    return _told(text) if is_story else reading


def _picks(ctx: LineContext, held: Pending, words: Words) -> bool:
    return bool(held.choices) and (
        place_in_list(words) is not None or len(ctx.named(words, held.choices)) == 1
    )


def _told(text: str) -> Do:
    return do(Told(harmless(text).strip()))


def _at_the_table(ctx: LineContext, text: str) -> Reading:
    sentence, words = grammar_for(ctx).first_sentence(text), words_of(text)
    is_written = bool(_SENTENCE.fullmatch(text))
    if "?" in text and sentence.mood == "question" and is_odds(text.partition("?")[2]):
        return reader.read(f"oracle {text}", ctx)
    if sentence.mood in ("question", "wondering") and text.endswith("?") and not re.search(r"[.!] ", text):
        return _question(ctx, text, sentence)
    if entry_at(words, "closed-questions") and not (is_written or sentence.verb or sentence.rest):
        return _question(ctx, text, sentence)
    if sentence.verb:
        return _with_verb(ctx, text, sentence, is_written)
    if is_written and words[_TERSE:]:
        return _told(text)
    reading = reader.read(text, ctx)
    if not words[1:]:
        return (
            _told(text) if isinstance(reading, Refuse) and re.fullmatch(r"[A-Z]\w+[.!]+", text) else reading
        )
    meant = "" if is_written or sentence.lead else _near_miss(ctx, words)
    is_terse = not weighty(sentence.words)[_TERSE:]
    if isinstance(reading, Do | Show) and (meant or sentence.mood == "question"):
        # A slip of one of the lists' own verbs would put the line on a list, so it is asked about.
        found = ctx.lexicon.exact((meant,))
        if not (found and found[0].where == "table"):
            return reading
    if meant and not isinstance(reading, Ask):
        line = " ".join((meant, *text.split(maxsplit=1)[1:]))
        return _ask(f"Do you mean `{meant}`?", line, text)
    if isinstance(reading, Refuse):
        return _told(text) if any(word.isalpha() for word in words) else reading
    if not is_terse or is_written or _has_teller(sentence):
        return _told(text)
    return (
        reading._replace(held=replace(reading.held, otherwise=text)) if isinstance(reading, Ask) else reading
    )


def _ask(prompt: str, line: str, text: str) -> Ask:
    return Ask(f"{prompt} If not, the line is story. [yes/no]", Pending(line, "", otherwise=text))


def _near_miss(ctx: LineContext, words: Words) -> str:
    """The verb that the first word is a slip or a long prefix of."""
    if is_everyday(first := words[0]) or named_entries(ctx, words[:1]):
        return ""
    for verb, said in ctx.lexicon.near(first):
        is_a_stub = len(first) < _SHORTEST_PREFIX and said[len(first) + 1 :]
        if said == verb.name and is_telling(first, said) and not (is_a_stub or verb.is_("bare")):
            return said
    return ""


def _question(ctx: LineContext, text: str, sentence: Sentence) -> Reading:
    """One about the game or the party is answered by the game, and any other by the oracle."""
    words = words_of(text)
    is_open = entry_at(words, "question-words")
    is_ours = (
        sentence.verb or not word_list("first-person").isdisjoint(words) or mentioned(words, sights(ctx))
    )
    is_of_the_game = is_ours and not word_list("game-terms").isdisjoint(words)
    is_a_look = (
        sentence.verb and sentence.phrase.said != "where is" and _is_explained(ctx, sentence.phrase.words)
    )
    if not (is_open or entry_at(words, "closed-questions")) or not words[2:] or is_of_the_game or is_a_look:
        reading = reader.read(text, ctx)
        if isinstance(reading, Do | Show) or (isinstance(reading, Ask) and not is_open and sentence.verb):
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
    if (is_named or (" " in phrase.said and not sentence.lead)) and verb.name in word_list("take-prose"):
        return reader.read(text, ctx)
    has_teller = _has_teller(sentence)
    is_counted = bool(phrase.words) and count_in(phrase.words[0]) is not None
    if has_teller and (is_written or (verb.name in word_list("never-told") and not is_counted)):
        return _told(text)
    if sentence.rest and words[_TERSE:] and not _is_all_orders(ctx, sentence.rest, is_written):
        return _told(text)
    reading = reader.read(text, ctx)
    is_own = verb.where == "table" or verb.name in word_list("table-verbs")
    is_a_label = not words[_TERSE:] or phrase.raw[:1].isupper()  # "Gain a rope." or "Place The Eel Pot."
    is_plain = not has_teller and (not is_written or (is_named and is_own and is_a_label))
    if isinstance(reading, Refuse):
        is_order = is_own and phrase.said not in word_list("everyday-verbs") and not words[3 * _TERSE :]
        is_order |= is_own and is_named and ":" in text
        is_order |= (verb.is_("anytime") and not words[2:]) or _is_explained(ctx, phrase.words)
        tip = f" If that was story, put `{MARK}` before it." * bool(words[_TERSE:])
        return reading._replace(text=reading.text + tip) if is_plain and is_order else _told(text)
    if isinstance(reading, Ask) and not (reading.held.about or reading.held.choices):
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
