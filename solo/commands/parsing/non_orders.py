"""Whether a line that names a deed is an order to do it."""

from solo.commands import story
from solo.commands.context import LineContext, Unclear
from solo.commands.english import moods
from solo.commands.english.sentences import Sentence
from solo.commands.english.verbs import Phrase
from solo.commands.english.words import squashed, words_of
from solo.commands.guessing import near_offers, stock_replies
from solo.commands.guessing.rereading import ways_on
from solo.commands.story.naming import choice_nouns
from solo.errors import Refusal

# These work at any time, as looking does, but they change the game.
_LASTING = ("spare", "bind", "kill", "train", "undo", "restart", "restore", "quit")
# A question mark holds these back in a scene. It does not hold back `ask`, whose words are a question.
_WEIGHTY = ("go", "choose", "rest", "force", "use", "drop", "give", "sell", "cast", "fight", *_LASTING)


def is_a_choice(talk: LineContext, line: str) -> bool:
    """One typed out in full is that choice, whatever verbs and commas it holds."""
    if talk.session.mode != "scene" or talk.session.question:
        return False
    said = squashed(words_of(line))
    return any(
        said == squashed(words_of(name)) for one in choice_nouns(talk) for name in (one.id, one.called)
    )


def hold_back_non_orders(talk: LineContext, sentence: Sentence, whole: Phrase) -> None:
    """A deed that is only named, as in "don't shout" or "should I shout?", is not done."""
    verb = sentence.verb
    if verb and verb.looks and verb.name in _LASTING and _is_wondering(talk, sentence, whole):
        raise _dare(sentence, whole, verb.summary)
    if (
        talk.session.mode == "ended"
        or (verb and (verb.looks or (verb.free and not verb.final)))
        or (is_a_choice(talk, sentence.text) and not _is_queried_id(talk, sentence.text))
    ):
        return
    if moods.is_forbidding(whole.words):
        stock_replies.line_for_stock_phrase(talk, words_of(sentence.text))
        raise Refusal(f"Left undone. Nothing happens until you say so. {ways_on(talk)}")
    if talk.session.mode == "scene" and _is_wondering(talk, sentence, whole):
        near_offers.ask_about_near_choice(talk, (*words_of(whole.actor), *whole.words))
        talk.doubt = _dare(sentence, whole, "There is one way to find out.")


def _dare(sentence: Sentence, whole: Phrase, remark: str) -> Unclear:
    order = f"{whole.actor} {sentence.order.rstrip('? ')}".strip()
    return Unclear(f"{remark} Try it? [yes/no]", "", instead=order)


def _is_queried_id(talk: LineContext, text: str) -> bool:
    """A choice may be worded as a question, but its id with a question mark is the player's own doubt."""
    ids = (one.id for one in choice_nouns(talk) if not one.called.endswith("?"))
    return text.endswith("?") and squashed(words_of(text)) in (squashed(words_of(id)) for id in ids)


def _is_wondering(talk: LineContext, sentence: Sentence, whole: Phrase) -> bool:
    if moods.is_musing(words_of(sentence.text), sentence.text):
        return bool(sentence.verb) or (talk.session.mode == "scene" and story.names_a_deed(talk, whole.words))
    if not (sentence.text.endswith("?") or moods.asks_leave(words_of(sentence.text))):
        return False
    return sentence.verb.name in _WEIGHTY if sentence.verb else story.names_a_deed(talk, whole.words)
