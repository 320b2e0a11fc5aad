"""What can be said of a line that no reading made sense of: the word that was lost, and where it turns up."""

from solo.commands.anywhere.examining import sights
from solo.commands.context import LineContext
from solo.commands.english.nouns import mentioned
from solo.commands.english.thesaurus import is_everyday, stems, weighty
from solo.commands.english.words import Words, quoted, word_set
from solo.commands.story import naming
from solo.commands.vocabulary import lexicon_elsewhere, lexicon_for
from solo.narration import manual
from solo.narration.grammar import listed

_MOST_NAMED = 2
_OF_ASKING = word_set("mean means happen happens work works")


def strange_words(talk: LineContext, words: Words) -> Words:
    """Those that are no verb, no everyday word, no name of anything here and nowhere in the prose."""
    nouns, told = sights(talk), talk.told
    if talk.session.mode == "scene":
        nouns += naming.ware_nouns(talk) + naming.foe_nouns(talk) + naming.exit_nouns(talk)
    lexicons = lexicon_for(talk), lexicon_elsewhere(talk)
    return tuple(
        word
        for word in dict.fromkeys(weighty(words))
        if word.isalpha()
        and len(word) > 2
        and word not in _OF_ASKING
        and not any(is_everyday(stem) or stem in told for stem in stems(word))
        and not any(lexicon.exact((word,)) for lexicon in lexicons)
        and not mentioned((word,), nouns)
    )


def not_understood(talk: LineContext, words: Words) -> str:
    """A sentence that names the words that meant nothing, or ""."""
    lost = [word for word in strange_words(talk, words) if not manual.topic_using(talk.context, (word,))]
    named = [quoted([word]) for word in lost[:_MOST_NAMED]]
    return f"{listed(named)} {'mean' if named[1:] else 'means'} nothing here." if named else ""


def in_the_manual(talk: LineContext, words: Words) -> str:
    """A sentence that names the page which uses the line's less common words, or ""."""
    # With a word lost, the page would be a guess from half of the question.
    topic = (
        "" if not_understood(talk, words) else manual.topic_using(talk.context, strange_words(talk, words))
    )
    return f"`rules {topic}` may help." if topic else ""
