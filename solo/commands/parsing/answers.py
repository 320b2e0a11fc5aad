"""Reading a line as the answer to the game's question."""

import re

from solo.board import parse_square
from solo.commands.context import LineContext, propose
from solo.commands.creatures import creature_nouns
from solo.commands.english.nouns import Noun, matches, mentioned, place_in_list
from solo.commands.english.words import ARTICLES, Words, squashed, word_set, words_of
from solo.errors import Refusal
from solo.model.commands import PASS, Question
from solo.narration.grammar import listed

# In these tables, `_` joins the words of a phrase.
_AGREEING = """yes y yeah yea ya yep yup aye sure ok okay k do_it go_ahead go_on confirm go_for_it alright
    all_right fine of_course why_not definitely absolutely certainly might_as_well please_do correct exactly
    sounds_good lets_go affirmative indeed guess_so think_so worth_a_shot worth_a_try"""
_REFUSING = """no n nope nah naw no_thanks no_thank_you no_way dont do_not not skip decline cancel never_mind
    nevermind stop none nothing neither forget_it negative wont rather_not maybe_later"""
_SPENDING = "luck use spend burn point"
_CUES = {
    "reroll": f"re-roll roll again retry try one_more another second_chance {_SPENDING}",
    "max": f"maximum maximise maximize full most crit damage make_it_count {_SPENDING}",
    "counter": "counterattack counter-attack riposte retaliate hit back attack strike fight stab swing",
    "strike": "attack hit swing stab get_him get_her get_them",
    "block": "parry shield deflect guard stop_it",
    "dodge": "duck evade sidestep avoid aside out_of_the_way jump dive roll move step",
    "grapple": "grab",
    "recover": "wake wake_up get_up",
    "spend": "heal hit_die",
    "sustain": "keep keep_it_up maintain continue",
    PASS: """keep leave save later hold stand ride accept miss bother do_nothing take_it take_the_hit
        let_it_hit hit_me take_the_blow normal im_good its_fine thats_fine roll keep_roll keep_the_roll""",
}
_PADDING = ARTICLES | word_set("""
    i ill id im we it its that this him her them to for of with please thanks now just then let lets will get
    want like try guess think one go on up do time so oh well hmm um umm use take way blow out reaction
""")  # fmt: skip

YES = frozenset(phrase.replace("_", "") for phrase in _AGREEING.split())
NO = frozenset(phrase.replace("_", "") for phrase in _REFUSING.split())
_NO_MORE = ("stopasking", "stopaskingme", "dontask", "dontaskagain", "dontaskmeagain")
_EVERY_DIE = ("all", "always", "spendall", "useall", "spendthemall", "allofthem")
_FOR_GOOD = frozenset({"ask", "me", "again", "do", "this", "that", "it"})
_TO_A_SQUARE = ("move", "go", "step", "to")
_DRAWL = re.compile(r"^(?:(yes)s+|(no)o+)$")
_LONGEST_CUE = 4
ASKED_EACH_TIME = ("die", "story", "hit-die")
ANSWER_WORDS = frozenset({*_CUES, "counterattack", "interrupt", "redirect", "always", "never"})


def answers_to(question: Question) -> list[str]:
    """In the order shown, which has `pass` last."""
    return sorted((option.id for option in question.options), key=lambda id: id == PASS)


def is_plain_answer(talk: LineContext, words: Words) -> bool:
    """Whether the words begin with an answer to the pending question that could be no order."""
    question = talk.session.question
    if question is None or not words:
        return False
    is_an_answer = words[0] in YES | NO | ANSWER_WORDS or words[0].isdigit()
    return is_an_answer or _option(question, words[:1]) is not None


def agreement(words: Words) -> bool | None:
    """True for "yeah, sure" and False for "no thanks". None if the words say anything else."""
    meanings, unread = _read(words, {"yes": _AGREEING, "no": _REFUSING})
    return meanings == {"yes"} if len(meanings) == 1 and not unread else None


def answered(talk: LineContext, question: Question, words: Words, said: Words) -> bool:
    """Give the answer that the words plainly mean, if they do. `said` is the same with any courtesies."""
    if squashed(words) in _NO_MORE:
        words = ("never",)
    if question.kind == "hit-die" and squashed(words) in _EVERY_DIE:
        _spend_hit_dice(talk)
        return True
    if words[:1] in (("always",), ("never",)):
        _answer_for_good(talk, question, words)
        return True
    answer = _option(question, words)
    if answer is None and question.kind != "die" and said not in (("roll",), ("save",), ("again",)):
        leaning, unread = _leaning(question, said)
        answer = None if any(not _is_party_to(talk, question, word) for word in unread) else leaning
    if answer is not None:
        talk.answer(answer)
    return answer is not None


def guessed(talk: LineContext, question: Question, words: Words) -> bool:
    """Give the answer that the words are a prefix or a slip of. Raises Unclear if they only lean to one."""
    if question.kind == "die":
        return False
    if any(id.startswith("move ") for id in answers_to(question)) and parse_square("".join(words[-1:])):
        raise Refusal(f"{words[-1]} is not within reach. {unanswered(question)}")
    found = matches(words, [Noun(id, id) for id in answers_to(question)])
    if len(found) == 1:
        talk.answer(found[0].id)
        return True
    leaning, unread = _leaning(question, words)
    only_refuses = (
        leaning == PASS and bool(_read(words, {"no!": _REFUSING})[0]) and words[0] not in ("no", "nah")
    )
    if (
        leaning
        and words[1:]
        and not only_refuses
        and not mentioned(unread, creature_nouns(talk, None), loosely=False)
    ):
        raise propose(leaning)
    return False


def unanswered(question: Question) -> Refusal:
    if question.kind == "die":
        return Refusal(
            f"Roll your d{len(question.options)} and type what it shows, 1 to {len(question.options)}."
        )
    options = listed([f"`{id}`" for id in answers_to(question)], "or")
    advice = "" if question.kind == "story" else f" By the odds, `{question.best}` is worth most."
    return Refusal(f"Answer first: {options}.{advice}")


def _option(question: Question, words: Words) -> str | None:
    """The one that is named, or numbered."""
    ids = answers_to(question)
    said = squashed(words)
    square = squashed(("move", *(word for word in words if word not in _TO_A_SQUARE)))
    if exact := [id for id in (*ids, *question.unlisted) if squashed(words_of(id)) in (said, square)]:
        return exact[0]
    place = None if question.kind == "die" else place_in_list(words)
    return ids[place] if place is not None and 0 <= place < len(ids) else None


def _leaning(question: Question, words: Words) -> tuple[str | None, Words]:
    """The one answer that the words lean to, if there is one, and the words that had no bearing on it."""
    ids = answers_to(question)
    offers = [id for id in ids if id != PASS]
    cues = {id: f"{'_'.join(words_of(id))} {id}s {_CUES.get(id, '')}" for id in ids}
    meanings, unread = _read(words, cues | {"yes!": _AGREEING, "no!": _REFUSING})
    named = [id for id in ids if id in meanings]
    if "no!" in meanings:
        # "Don't reroll" is a pass, but "don't block" leaves a choice, and "don't pass" is no order.
        declined = "yes!" not in meanings and (not named or (len(offers) == 1 and words[-1] != PASS))
        return PASS if declined and PASS in ids else None, unread
    if len(offers) == 1:
        # "Keep my Luck" names the Luck only to keep it.
        return named[-1] if named else offers[0] if meanings else None, unread
    return named[0] if len(named) == 1 else None, unread


def _read(words: Words, cues: dict[str, str]) -> tuple[set[str], Words]:
    """The meanings of the cues among the words, and the words left over. A cue has its first meaning."""
    meaning_of = {cue: meaning for meaning in reversed(cues) for cue in cues[meaning].split()}
    # "Yesss" and "nooo".
    words = tuple(_DRAWL.sub(r"\1\2", word) for word in words)
    meanings, unread, at = set(), [], 0
    while at < len(words):
        lengths = range(min(_LONGEST_CUE, len(words) - at), 0, -1)
        length = next((n for n in lengths if "_".join(words[at : at + n]) in meaning_of), 0)
        if length:
            meanings.add(meaning_of["_".join(words[at : at + length])])
        elif words[at] not in _PADDING:
            unread.append(words[at])
        at += length or 1
    return meanings, tuple(unread)


def _is_party_to(talk: LineContext, question: Question, word: str) -> bool:
    """Whether the word names one of the two whom the question is about, or a weapon of theirs."""
    both = [talk.world.creatures[id] for id in (question.actor, question.other) if id in talk.world.creatures]
    nouns = [Noun(one.id, one.called, tuple(one.stats.weapons)) for one in both]
    return bool(matches((word,), nouns, loosely=False))


def _spend_hit_dice(talk: LineContext) -> None:
    """Answer by the odds, for the rest of this rest."""
    while (question := talk.session.question) and question.kind == "hit-die":
        talk.answer(question.best)


def _answer_for_good(talk: LineContext, question: Question, words: Words) -> None:
    ids = [option.id for option in question.options]
    if question.kind in ASKED_EACH_TIME:
        raise Refusal(f"This is asked each time. {unanswered(question)}")
    offers = [id for id in ids if id != PASS]
    always = words[0] == "always"
    best = max((option for option in question.options if option.id != PASS), key=lambda option: option.worth)
    if not _FOR_GOOD.issuperset(words[1:]) and (
        len(offers) > 1 or (_option(question, words[1:]) or _leaning(question, words[1:])[0]) != offers[0]
    ):
        raise Refusal(
            f"`always` takes the best odds each time, and `never` spends nothing. {unanswered(question)}"
        )
    talk.session.prefer(question.kind, "always" if always else "never")
    talk.say("You will not be asked that again. `reactions reset` brings the questions back.")
    talk.answer(best.id if always else question.free)
