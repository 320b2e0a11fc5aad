"""From a typed line to its sentences: an offered line, the answer to what was just asked, or commands."""

from collections.abc import Callable, Mapping

from solo.commands.anywhere import offers
from solo.commands.anywhere.table import AGAIN
from solo.commands.context import LineContext, Unclear, propose
from solo.commands.creatures import hero_nouns, ready_heroes
from solo.commands.english import moods
from solo.commands.english.nouns import matches, place_in_list
from solo.commands.english.sentences import EVERYONE, Sentence, first_sentence
from solo.commands.english.verbs import Phrase
from solo.commands.english.words import number_in, quoted, squashed, words_of
from solo.commands.memory import Pending
from solo.commands.parsing import answers, verbless
from solo.commands.parsing.non_orders import is_a_choice
from solo.commands.parsing.sentence import answer, obey
from solo.commands.vocabulary import lexicon_for
from solo.errors import Refusal
from solo.model.commands import Command
from solo.narration.text import message
from solo.story import menu

_MOST_COMMANDS = 20
_SURE = "!"
_LONGEST_ANSWER = 20
_LONGEST_PROPOSAL = 60


def hear(talk: LineContext, line: str, offered: Callable[[], Mapping[str, Command]]) -> None:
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


def _listed_as(talk: LineContext, number: int, offered: Callable[[], Mapping[str, Command]]) -> str:
    """In a scene the latest list outlasts a command, though the scene's own numbers come first."""
    listed = talk.memory.listed
    if not 0 < number <= len(listed) or talk.session.question:
        return ""
    if talk.session.mode == "fight":
        return listed[number - 1]
    is_free = number > len(menu.offers(talk.tale))
    return listed[number - 1] if is_free and listed[number - 1] in offered() else ""


def _cleared_up(talk: LineContext, pending: Pending, line: str) -> str | None:
    """The line that was held back, "" if the player drops it, or None if they have moved on."""
    words = words_of(line)
    said = squashed(words)
    agreed = answers.agreement(words)
    if agreed is False or not line.strip():
        return ""
    if not pending.choices:
        meant = _SURE if agreed or line.strip() == pending.line else ""
    elif (place := -1 if agreed else place_in_list(words)) is not None and (
        said.isdigit() or not matches(words, pending.choices)
    ):
        if not 0 <= place < len(pending.choices):
            talk.memory.pending = pending
            raise Refusal(f"Give a number from 1 to {len(pending.choices)}, or another command.")
        meant = pending.choices[place].id
    else:
        found = talk.find(words, pending.choices, loosely=not lexicon_for(talk).exact(words))
        meant = found[0].id if len(found) == 1 else ""
    if not meant:
        return None
    talk.settled, talk.exact = {**pending.settled, pending.about: meant}, pending.exact
    return pending.line


def _hear_offer(talk: LineContext, line: str, command: Command) -> None:
    try:
        offers.perform(talk, command)
    except Unclear as unclear:
        _hold(talk, line, unclear)
        raise
    _remember(talk, line)


def _remember(talk: LineContext, line: str) -> None:
    """`again` reaches back past an `end`. It keeps the answer to "which?", but never the yes to a warning."""
    if not talk.aside and not talk.handoff and not talk.ending_turn:
        talk.memory.previous = Pending(line, "", settled=_choices_in(talk.settled))


def _choices_in(settled: dict[str, str]) -> dict[str, str]:
    return {about: meant for about, meant in settled.items() if meant != _SURE}


def _hear_commands(talk: LineContext, line: str) -> None:
    memory = talk.memory
    for _ in range(_MOST_COMMANDS):
        question, mode = talk.session.question, talk.session.mode
        sentence = first_sentence(line, lexicon_for(talk), hero_nouns(talk))
        if _is_all_one(talk, sentence, line):
            sentence = Sentence(line, "", (), None, Phrase(), line)
        if spelled_out := _spelled_out(talk, sentence):
            # What follows "should I attack" is part of the doubt.
            line = "; ".join(filter(None, (spelled_out, "" if spelled_out.endswith("?") else sentence.rest)))
            continue
        rest = sentence.rest
        try:
            if not question:
                obey(talk, sentence)
                _remember(talk, sentence.text)
            elif answer(talk, question, sentence):
                rest = rest or memory.waiting
                memory.waiting = ""
        except Unclear as unclear:
            _hold(talk, line, unclear)
            raise
        except Refusal:
            _offer_the_rest(talk, sentence)
            raise
        talk.settled = _choices_in(talk.settled)
        rest = "" if talk.doubt else rest
        rest, talk.sequel = "; ".join(filter(None, (talk.sequel, rest))), ""
        if not rest or talk.handoff:
            return
        if talk.session.mode != mode:
            talk.say(message(f"Things have changed, so {quoted([rest])} was left undone.", "dim"))
            return
        # In "dodge then attack", the attack is an order, and no answer to the next question.
        answers_on = sentence.rest and answers.is_plain_answer(talk, words_of(sentence.rest))
        if talk.session.question and not (question and (answers_on or not talk.changed)):
            memory.waiting = rest
            return
        line = rest
    raise Refusal(f"One line holds at most {_MOST_COMMANDS} commands. The rest was left undone.")


def _offer_the_rest(talk: LineContext, sentence: Sentence) -> None:
    """In "that was no help, go north", only the end is an order."""
    is_chatter = not (sentence.verb or sentence.actors or talk.changed or talk.session.question)
    if is_chatter and sentence.rest and talk.session.mode != "ended":
        unclear = propose(sentence.rest)
        if len(sentence.rest) < _LONGEST_PROPOSAL and "`" not in sentence.rest:
            _hold(talk, sentence.rest, unclear)
            raise unclear


def _is_all_one(talk: LineContext, sentence: Sentence, line: str) -> bool:
    """A choice typed out, or words said to someone by name, whatever verbs and commas they hold."""
    if not (sentence.verb and sentence.verb.looks) and is_a_choice(talk, line):
        return True
    return not (sentence.verb or sentence.actors or talk.session.question) and bool(
        verbless.addressee(talk, line)
    )


def _hold(talk: LineContext, line: str, unclear: Unclear) -> None:
    talk.memory.pending = Pending(
        unclear.instead or line, unclear.about, unclear.choices, talk.settled, talk.exact
    )


def _spelled_out(talk: LineContext, sentence: Sentence) -> str:
    """The commands that this one is short for, if it is."""
    verb = sentence.verb
    if talk.session.question:
        return ""
    if (deed := moods.supposed(sentence.text)) and not is_a_choice(talk, sentence.text):
        return deed
    said = words_of(sentence.text)
    is_in_doubt = moods.is_musing(said, "") or moods.asks_leave(said)
    if talk.session.mode == "fight" and is_in_doubt and not sentence.text.endswith("?"):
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
