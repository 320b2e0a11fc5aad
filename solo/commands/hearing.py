"""From a typed line to the verbs that it calls for.

The order of trial is the order of certainty: an offered line to the letter, the answer to what was
just asked, a verb spelled right, a line that needs no verb, a prefix or a slip, and only then
the gist.
"""

from collections.abc import Callable, Mapping

from solo.commands import answers, fight, moods, offers, story, strays
from solo.commands.cast import hero_nouns, ready_heroes
from solo.commands.intending import hold_back_non_orders, is_a_choice
from solo.commands.memory import Pending
from solo.commands.nouns import matches, mentioned, place_in_list
from solo.commands.rereading import reread
from solo.commands.resembling import ask_about_near_choice
from solo.commands.sentences import EVERYONE, Sentence, first_sentence
from solo.commands.table import AGAIN
from solo.commands.talk import Puzzled, Talk, Unclear, propose
from solo.commands.thesaurus import is_everyday, weighty
from solo.commands.verbs import Phrase, Verb
from solo.commands.vocabulary import lexicon_for
from solo.commands.words import number_in, quoted, squashed, words_of
from solo.errors import Refusal
from solo.model.commands import Command, Question
from solo.narration.text import message
from solo.story import menu
from solo.story.tale import IN_THE_WAY, Tale

_MOST_COMMANDS = 20
_SURE = "!"
_LONGEST_ANSWER = 20
_LONGEST_PROPOSAL = 60


def hear(talk: Talk, line: str, offered: Callable[[], Mapping[str, Command]]) -> None:
    """Raises Refusal at the first command that cannot be done. Those before it stand."""
    memory = talk.memory
    pending, memory.pending = memory.pending, None
    answered, memory.answered = (
        memory.answered,
        line.strip()[:_LONGEST_ANSWER] if talk.session.question else "",
    )
    if pending and (held := _cleared_up(talk, pending, line)) is not None:
        line = held
        if not line:
            talk.aside = True
            talk.say("Left undone.")
            return
    elif not line.strip():
        line = "moves"
    elif line.strip() == "?":
        line = "help"
    elif listed := _listed_as(talk, number_in(words_of(line)) or 0, offered):
        line, talk.exact = listed, True
    elif (
        line.strip() == answered and talk.manner.terminal and ready_heroes(talk) and not talk.session.question
    ):
        # One "n" or "dodge" too many, from a player who expected another question.
        raise Refusal(
            f"Nothing more is being asked. If {quoted([answered])} was meant as a move, type it again."
        )
    if talk.exact and line in offered():
        _hear_offer(talk, line, offered()[line])
    else:
        _hear_commands(talk, line)


def _listed_as(talk: Talk, number: int, offered: Callable[[], Mapping[str, Command]]) -> str:
    """In a scene the latest list outlasts a command, though the scene's own numbers come first."""
    listed = talk.memory.listed
    if not 0 < number <= len(listed) or talk.session.question:
        return ""
    if talk.session.mode == "fight":
        return listed[number - 1]
    is_free = number > len(menu.offers(Tale(talk.table, talk.content)))
    return listed[number - 1] if is_free and listed[number - 1] in offered() else ""


def _cleared_up(talk: Talk, pending: Pending, line: str) -> str | None:
    """The line that was held back, "" if the player drops it, or None if they have moved on."""
    words = words_of(line)
    said = squashed(words)
    agreed = answers.agreement(words)
    if agreed is False or not line.strip():
        return ""
    if not pending.choices:
        answer = _SURE if agreed or line.strip() == pending.line else ""
    elif (place := -1 if agreed else place_in_list(words)) is not None and (
        said.isdigit() or not matches(words, pending.choices)
    ):
        if not 0 <= place < len(pending.choices):
            talk.memory.pending = pending
            raise Refusal(f"Give a number from 1 to {len(pending.choices)}, or another command.")
        answer = pending.choices[place].id
    else:
        found = talk.find(words, pending.choices, loosely=not lexicon_for(talk).exact(words))
        answer = found[0].id if len(found) == 1 else ""
    if not answer:
        return None
    talk.settled, talk.exact = {**pending.settled, pending.about: answer}, pending.exact
    return pending.line


def _hear_offer(talk: Talk, line: str, command: Command) -> None:
    try:
        offers.perform(talk, command)
    except Unclear as unclear:
        _hold(talk, line, unclear)
        raise
    _remember(talk, line)


def _remember(talk: Talk, line: str) -> None:
    """`again` reaches back past an `end`. It keeps the answer to "which?", but never the yes to a warning."""
    if not talk.aside and not talk.handoff and not talk.ending_turn:
        talk.memory.previous = Pending(line, "", settled=_choices_in(talk.settled))


def _choices_in(settled: dict[str, str]) -> dict[str, str]:
    return {about: answer for about, answer in settled.items() if answer != _SURE}


def _hear_commands(talk: Talk, line: str) -> None:
    memory = talk.memory
    for _ in range(_MOST_COMMANDS):
        question, mode = talk.session.question, talk.session.mode
        sentence = first_sentence(line, lexicon_for(talk), hero_nouns(talk))
        if _is_all_one(talk, sentence, line):
            sentence = Sentence(line, "", (), None, Phrase(), line)
        if spelled_out := _spelled_out(talk, sentence):
            line = "; ".join(filter(None, (spelled_out, sentence.rest)))
            continue
        rest = sentence.rest
        try:
            if not question:
                _obey(talk, sentence)
                _remember(talk, sentence.text)
            elif _answer(talk, question, sentence):
                rest = rest or memory.waiting
                memory.waiting = ""
        except Unclear as unclear:
            _hold(talk, line, unclear)
            raise
        except Refusal:
            _offer_the_rest(talk, sentence)
            raise
        talk.settled = _choices_in(talk.settled)
        rest, talk.sequel = "; ".join(filter(None, (talk.sequel, rest))), ""
        if not rest or talk.handoff:
            return
        if talk.session.mode != mode:
            talk.say(message(f"Things have changed, so {quoted([rest])} was left undone.", "dim"))
            return
        if talk.session.question and not (question and (sentence.rest or not talk.changed)):
            memory.waiting = rest
            return
        line = rest
    raise Refusal(f"One line holds at most {_MOST_COMMANDS} commands. The rest was left undone.")


def _offer_the_rest(talk: Talk, sentence: Sentence) -> None:
    """In "that was no help, go north", only the end is an order."""
    is_chatter = not (sentence.verb or sentence.actors or talk.changed or talk.session.question)
    if is_chatter and sentence.rest and talk.session.mode != "ended":
        unclear = propose(sentence.rest)
        if len(sentence.rest) < _LONGEST_PROPOSAL and "`" not in sentence.rest:
            _hold(talk, sentence.rest, unclear)
            raise unclear


def _is_all_one(talk: Talk, sentence: Sentence, line: str) -> bool:
    """A choice typed out, or words said to someone by name, whatever verbs and commas they hold."""
    if not (sentence.verb and sentence.verb.looks) and is_a_choice(talk, line):
        return True
    return not (sentence.verb or sentence.actors or talk.session.question) and bool(
        strays.addressee(talk, line)
    )


def _hold(talk: Talk, line: str, unclear: Unclear) -> None:
    talk.memory.pending = Pending(
        unclear.instead or line, unclear.about, unclear.choices, talk.settled, talk.exact
    )


def _spelled_out(talk: Talk, sentence: Sentence) -> str:
    """The commands that this one is short for, if it is."""
    verb = sentence.verb
    if talk.session.question:
        return ""
    if (deed := moods.supposed(sentence.text)) and not is_a_choice(talk, sentence.text):
        return deed
    if (
        talk.session.mode == "fight"
        and moods.is_musing(words_of(sentence.text), "")
        and not sentence.text.endswith("?")
    ):
        return f"{sentence.text}?"  # Which gives the odds, and no order.
    if verb is AGAIN and talk.memory.previous:
        talk.settled = dict(talk.memory.previous.settled)
        return talk.memory.previous.line
    if sentence.actors == (EVERYONE,) or len(sentence.actors) > 1:
        if talk.session.mode != "fight" or not verb or verb.final or verb.looks:
            return sentence.order
        actors = [hero.id for hero in ready_heroes(talk)] if EVERYONE in sentence.actors else sentence.actors
        return "; ".join(f"{actor} {sentence.order}" for actor in actors)
    return ""


def _answer(talk: Talk, question: Question, sentence: Sentence) -> bool:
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


def _obey(talk: Talk, sentence: Sentence) -> None:
    verb = sentence.verb
    words = words_of(sentence.order) if verb else sentence.phrase.words or words_of(sentence.order)
    whole = Phrase(words, sentence.order, "", sentence.phrase.actor)
    hold_back_non_orders(talk, sentence, whole)
    try:
        if verb:
            _run(talk, verb, sentence.phrase)
        elif not _without_verb(talk, whole) and not strays.handled(talk, whole):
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


def _is_verbless(talk: Talk, phrase: Phrase) -> bool:
    try:
        return _without_verb(talk, phrase)
    except Puzzled:
        return False


def _run_nearest(talk: Talk, phrase: Phrase) -> None:
    verb, said = strays.nearest_verb(talk, phrase)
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


def _without_verb(talk: Talk, phrase: Phrase) -> bool:
    mode = talk.session.mode
    if mode == "fight":
        return fight.bare(talk, phrase)
    # After the end, only a perk is left to pick.
    return (mode == "scene" or number_in(phrase.words) is not None) and story.bare(talk, phrase)


def _after_first(phrase: Phrase, said: str) -> Phrase:
    return Phrase(phrase.words[1:], "".join(phrase.raw.split(maxsplit=1)[1:]), said, phrase.actor)


def _run(talk: Talk, verb: Verb, phrase: Phrase) -> None:
    if talk.session.mode == "ended" and not verb.looks:
        raise Puzzled(offers.over(talk))
    is_terse = verb.bare and " " not in phrase.said
    if is_terse and weighty(phrase.words) and not mentioned(phrase.words, hero_nouns(talk), loosely=False):
        raise Puzzled(f"`{phrase.said}` takes nothing after it.", vague=True)
    talk.aside = verb.aside
    verb.run(talk, phrase)
