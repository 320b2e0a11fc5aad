"""One sentence, carried out.

The order of trial is the order of certainty: a verb spelled right, a line that needs no verb, a prefix or a
slip, and only then the gist.
"""

from solo.commands import fight, story
from solo.commands.anywhere import offers
from solo.commands.context import LineContext, Puzzled, Unclear
from solo.commands.creatures import hero_nouns
from solo.commands.english import moods
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import Sentence
from solo.commands.english.thesaurus import is_everyday, weighty
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import number_in, quoted, words_of
from solo.commands.guessing.near_offers import ask_about_near_choice
from solo.commands.guessing.rereading import reread
from solo.commands.parsing import answers, verbless
from solo.commands.parsing.non_orders import hold_back_non_orders
from solo.commands.vocabulary import lexicon_for
from solo.errors import Refusal
from solo.model.commands import Question
from solo.story.context import IN_THE_WAY


def answer(talk: LineContext, question: Question, sentence: Sentence) -> bool:
    """False if the player only looked at something."""
    verb, words, said = sentence.verb, words_of(sentence.order), words_of(sentence.text)
    musing = moods.is_musing(said, sentence.text) and not (verb and verb.aside and words != ("i",))
    if not musing and answers.answered(talk, question, words, said):
        return True
    near = lexicon_for(talk).near(words[0]) if words and not verb and not is_everyday(words[0]) else []
    try:
        if musing:
            _run(talk, lexicon_for(talk).named("hint"), Phrase())
        elif verb and verb.looks:
            _run(talk, verb, sentence.phrase)
        elif not moods.is_question(said, sentence.text) and answers.guessed(talk, question, words):
            return True
        elif len(near) == 1 and near[0][0].looks and not near[0][0].final:
            _run(talk, near[0][0], _after_first(sentence.phrase, near[0][1]))
        else:
            raise Puzzled(str(answers.unanswered(question)))
    except Puzzled as puzzle:
        reread(talk, sentence.text, Phrase(words, sentence.order), puzzle)
    return False


def obey(talk: LineContext, sentence: Sentence) -> None:
    verb = sentence.verb
    words = words_of(sentence.order) if verb else sentence.phrase.words or words_of(sentence.order)
    whole = Phrase(words, sentence.order, "", sentence.phrase.actor)
    hold_back_non_orders(talk, sentence, whole)
    try:
        if verb:
            _run(talk, verb, sentence.phrase)
        elif not _without_verb(talk, whole) and not verbless.handled(talk, whole):
            _run_nearest(talk, whole)
    except Unclear as unclear:
        # "Sit" alone is likelier to be the choice "Sit down" than a verb in want of an object.
        if talk.session.mode == "scene" and verb and unclear.choices and not sentence.phrase.words:
            ask_about_near_choice(talk, whole.words)
        raise
    except Refusal as refusal:
        if talk.changed:
            raise
        # A choice or a spell may begin with a verb's word: "give the knock", "bandage Wick".
        if verb and not (verb.final or verb.looks) and _is_verbless(talk, whole):
            return
        if str(refusal) == IN_THE_WAY:
            refusal = Puzzled(IN_THE_WAY)
        if isinstance(refusal, Puzzled):
            reread(talk, sentence.text, whole, refusal)
            return
        if talk.session.mode == "scene" and verb and not verb.looks and verb.name != "choose":
            # Every choice that is spoken would be like "ask".
            ask_about_near_choice(
                talk, sentence.phrase.split("about")[1] if verb.name == "ask" else whole.words
            )
        raise


def _is_verbless(talk: LineContext, phrase: Phrase) -> bool:
    try:
        return _without_verb(talk, phrase)
    except Puzzled:
        return False


def _run_nearest(talk: LineContext, phrase: Phrase) -> None:
    verb, said = verbless.nearest_verb(talk, phrase)
    taking = f"(Taking {quoted(phrase.words[:1])} as `{said}`.)"
    try:
        _run(talk, verb, _after_first(phrase, said))
    except Unclear:
        raise
    except Puzzled as puzzle:
        first = phrase.words[0]
        if said.startswith(first) or (len(first) == len(said) and sorted(first) != sorted(said)):
            # Likelier a word of its own: "stun" for `stunt`, "steam" for `steal`.
            raise Puzzled(f"{quoted([first])} is not a command here.", vague=True) from None
        raise Puzzled(f"{taking} {puzzle.cause}", puzzle.advice, puzzle.vague) from None
    except Refusal as refusal:
        raise Refusal(f"{taking} {refusal}") from None


def _without_verb(talk: LineContext, phrase: Phrase) -> bool:
    mode = talk.session.mode
    if mode == "fight":
        return fight.bare(talk, phrase)
    # After the end, only a perk is left to pick.
    return (mode == "scene" or number_in(phrase.words) is not None) and story.bare(talk, phrase)


def _after_first(phrase: Phrase, said: str) -> Phrase:
    return Phrase(phrase.words[1:], "".join(phrase.raw.split(maxsplit=1)[1:]), said, phrase.actor)


def _run(talk: LineContext, verb: Verb, phrase: Phrase) -> None:
    if talk.session.mode == "ended" and not verb.looks:
        raise Puzzled(offers.over(talk))
    is_terse = verb.bare and " " not in phrase.said
    if is_terse and weighty(phrase.words) and not mentioned(phrase.words, hero_nouns(talk), loosely=False):
        raise Puzzled(f"`{phrase.said}` takes nothing after it.", vague=True)
    talk.aside = verb.aside
    verb.run(talk, phrase)
