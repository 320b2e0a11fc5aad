"""Reading a line as the answer to the game's question."""

import re

from msgspec.structs import replace

from solo.board import parse_square
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns
from solo.commands.english.language import base_form, language, phrases_in, weighty, word_list
from solo.commands.english.nouns import Noun, matches, mentioned, place_in_list
from solo.commands.english.words import Words, number_in, split_at, squashed, words_of
from solo.commands.readings import Answer, Do, Reading, Show, do, propose
from solo.errors import Refusal
from solo.model.commands import PASS, Question
from solo.model.english import listed
from solo.model.story import SAY, Menu, OpenQuestion

YES = frozenset({"yes", "y", "yeah", "yep", "sure", "ok", "okay"})
ASKED_EACH_TIME = ("die", "story", "hit-die")
_DRAWL = re.compile(r"^(?:(yes)s+|(no)o+)$")
_LONGEST_CUE = 4
_RESET = "`reactions reset` brings the questions back."


def answers_to(question: Question) -> list[str]:
    """In the order shown, which has `pass` last."""
    return sorted((option.id for option in question.options), key=lambda id: id == PASS)


def unanswered(question: Question) -> str:
    if question.kind == "die":
        return f"Roll your d{len(question.options)} and type what it shows, 1 to {len(question.options)}."
    options = listed([f"`{id}`" for id in answers_to(question)], "or")
    advice = "" if question.kind == "story" else f" By the odds, `{question.best}` is worth most."
    return f"Answer first: {options}.{advice}"


def agreement(words: Words) -> bool | None:
    """True for "yeah, sure" and False for "no thanks". None if the words say anything else."""
    meanings, unread = _cues_in(words, ())
    return meanings == ["yes"] if len(meanings) == 1 and not unread else None


def opens_with_answer(ctx: LineContext, line: str) -> bool:
    """Whether the line begins with an answer to the open question that could be no order."""
    first = words_of(line)[:1]
    if ctx.question is None or not first:
        return False
    is_an_answer = first[0] in (*language().answers, "always", "never") or agreement(first) is not None
    return is_an_answer or option_named(ctx.question, first) is not None


def option_named(question: Question, words: Words) -> str | None:
    """The one that is named, or numbered."""
    ids = answers_to(question)
    said = (squashed(words), squashed(("choose", *words)))
    if exact := [id for id in (*ids, *question.unlisted) if squashed(words_of(id)) in said]:
        return exact[0]
    # An answer may be a command, such as "cast blink at a1". Any words that leave only one will do.
    wanted = set(weighty(words)) - word_list("idle-in-answers")
    is_plain = wanted and word_list("negations").isdisjoint(words) and number_in(words) is None
    for group in (ids, question.unlisted) if is_plain and question.kind != "story" else ():
        named = [id for id in group if " " in id and wanted <= set(words_of(id))]
        if named:
            return named[0] if len(named) == 1 else None
    place = None if question.kind == "die" else place_in_list(words[words[:1] == ("choose",) :])
    return ids[place] if place is not None and 0 <= place < len(ids) else None


def written_answer(ctx: LineContext, line: str) -> Do | None:
    """The line as the answer to an author's question: any text, or the words of one of a menu's choices."""
    question, words = ctx.question, words_of(line)
    if isinstance(question, Menu):
        named = zip(
            question.options, question.labels, question.akas or [()] * len(question.labels), strict=True
        )
        nouns = [Noun(one.id, label, (one.id.removeprefix("choose "), *aka)) for one, label, aka in named]
        verb = ctx.lexicon.exact(words)
        is_a_look = verb and verb[0].is_("anytime") and verb[1] == words
        if not is_a_look and not option_named(question, words) and (found := ctx.named(words, nouns)):
            return do(Answer(ctx.pick(words, found, "choice").id))
    if question and question.kind == "quick" and words in ((), ("end",)):
        return do(Answer(PASS))
    if not isinstance(question, OpenQuestion) or line.strip().casefold() in ("", *word_list("out-of-game")):
        return None
    text = re.sub(r"(?i)^say\s+", "", line.strip())
    return do(Answer(PASS if line.strip().casefold() == PASS else SAY + text))


def second_thought(question: Question, words: Words) -> Reading | None:
    """ "Take the hit and stab him back" begins like a pass, and is a counter."""
    first, rest = split_at(words, "and", "but")
    if not rest or option_named(question, first) or _leaning(question, first)[0] != PASS:
        return None
    leaning = _leaning(question, rest)[0]
    return do(Answer(leaning)) if leaning and leaning != PASS else None


def plain_answer(ctx: LineContext, question: Question, words: Words, said: Words) -> Do | Show | None:
    """The answer that the words plainly mean, or ask for. `said` is the same with any courtesies."""
    text = " ".join(words)
    if question.kind == "reaction" and not word_list("safety").isdisjoint(words):
        safest = next(one for one in question.options if one.id == question.free)
        return Show(f"`{safest.id}` is safest: {safest.chance:.0%} to come to no harm.", aside=True)
    if question.kind == "hit-die" and text in word_list("every-die"):
        return do(Answer(question.best, throughout=True))
    if text == "auto" and question.kind not in ("die", "story"):
        return do(Answer(question.best))
    if text in word_list("stop-asking"):
        return standing_order(ctx, ("never",))
    if words[:1] in (("always",), ("never",)):
        return standing_order(ctx, words)
    answer = option_named(question, words)
    if answer is None and question.kind != "die" and said not in (("roll",), ("save",), ("again",)):
        leaning, unread = _leaning(question, said)
        both = [one for id, one in ctx.world.creatures.items() if id in (question.actor, question.other)]
        parties = [Noun(one.id, one.called, tuple(one.stats.weapons)) for one in both]
        is_plain = all(matches((word,), parties, loosely=False) for word in unread)
        answer = leaning if is_plain or (leaning != PASS and _is_sure(ctx, question, words, said)) else None
    return None if answer is None else do(Answer(answer))


def _is_sure(ctx: LineContext, question: Question, words: Words, said: Words) -> bool:
    """What follows a "yes" or a "parry" is only colour, unless it hedges or names another foe."""
    foes = [one for one in creature_nouns(ctx, None) if not ctx.world.creatures[one.id].is_hero]
    named = [one.id for one in mentioned(said, foes)] or [question.other]
    is_firm = word_list("second-thoughts").isdisjoint(said) and question.kind != "story"
    openings = map(base_form, (*said[:1], *words[:1]))
    return is_firm and question.other in named and not word_list("sure-answers").isdisjoint(openings)


def likely_answer(ctx: LineContext, question: Question, words: Words) -> Reading | None:
    """The answer that the words are a prefix or a slip of; or an Ask, if they only lean to one."""
    if question.kind == "die":
        return None
    if any(id.startswith("move ") for id in answers_to(question)) and parse_square("".join(words[-1:])):
        raise Refusal(f"{words[-1]} is not within reach. {unanswered(question)}")
    if len(found := matches(words, [Noun(id, id) for id in answers_to(question)])) == 1:
        return do(Answer(found[0].id))
    leaning, unread = _leaning(question, words)
    only_refuses = "no" in _cues_in(words, ())[0] and words[0] not in ("no", "nah")
    if leaning and words[1:] and not only_refuses and not mentioned(unread, creature_nouns(ctx, None)):
        return propose(leaning)
    return None


def _leaning(question: Question, words: Words) -> tuple[str | None, Words]:
    """The one answer that the words lean to, if there is one, and the words that had no bearing on it."""
    ids = answers_to(question)
    offers = [id for id in ids if id != PASS]
    meanings, unread = _cues_in(words, tuple(ids))
    named = [id for id in ids if id in meanings]
    if "no" in meanings and "no" not in ids:
        # "Don't reroll" is a pass, but "don't block" leaves a choice, and "don't pass" is no order.
        declined = "yes" not in meanings and (not named or (len(offers) == 1 and words[-1] != PASS))
        return PASS if declined and PASS in ids else None, unread
    if len(offers) == 1:
        # "Keep my Luck" names the Luck only to keep it.
        return named[-1] if named else offers[0] if meanings else None, unread
    return named[0] if len(named) == 1 else None, unread


def _cues_in(words: Words, ids: Words) -> tuple[list[str], Words]:
    """Which of these answers, "yes" and "no" the words speak of, in order; and the words left over."""
    meaning_of = {
        cue: id
        for id in reversed((*ids, "yes", "no"))
        for cue in (words_of(id), (f"{id}s",), *phrases_in(language().answers.get(id, "")))
    }
    words = tuple(_DRAWL.sub(r"\1\2", word) for word in words)
    words = tuple(base_form(word) if (base_form(word),) in meaning_of else word for word in words)
    meanings, unread, at = [], [], 0
    while at < len(words):
        length = next((n for n in range(_LONGEST_CUE, 0, -1) if words[at : at + n] in meaning_of), 0)
        if length:
            meanings.append(meaning_of[words[at : at + length]])
        elif words[at] not in word_list("answer-padding"):
            unread.append(words[at])
        at += length or 1
    return list(dict.fromkeys(meanings)), tuple(unread)


def standing_order(ctx: LineContext, words: Words) -> Do:
    """ "Always", "never", or the likes of "always dodge unless a counter is better".

    It is for the open question, which it also answers; with none, for the reactions to a blow.
    """
    question = ctx.question
    if question and question.kind in ASKED_EACH_TIME:
        raise Refusal(f"This is asked each time. {unanswered(question)}")
    kind = question.kind if question else "reaction"
    offers = [id for id in answers_to(question) if id != PASS] if question else []
    known = tuple(sorted(word_list("reactions"))) if kind == "reaction" else tuple(offers)
    named, unread = _cues_in(tuple(word for word in words[1:] if word not in word_list("for-good")), known)
    allowed = [
        id for id in (named if words[0] == "always" else known) if (id in named) == (words[0] == "always")
    ]
    if unread or not set(named) <= set(known) or not (question or named):
        raise Refusal(
            "`always` takes the best odds each time, and `never` spends nothing. Name those to allow, "
            f"as in `always {' or '.join(known[:2])}`. {unanswered(question) if question else ''}".strip()
        )
    habit = " ".join(allowed) if named and allowed and known[1:] else words[0]
    settings = replace(ctx.session.settings, habits={**ctx.session.settings.habits, kind: habit})
    told = "You will not be asked that again."
    if habit != words[0]:
        told = f"From now on: {listed(allowed, 'or')}{', whichever is better' * bool(allowed[1:])}."
    if question is None:
        return Do((settings,), f"{told} {_RESET}", aside=True)
    options = [one for one in question.options if one.id in (offers if habit == "always" else habit.split())]
    best = [one.id for one in sorted(options, key=lambda one: -one.worth)[:1]]
    answers = [question.free] if habit == "never" else best
    return Do((settings, *map(Answer, answers)), f"{told} {_RESET}")
