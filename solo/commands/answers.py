"""Reading a line as the answer to the game's question."""

from solo.commands.habits import is_forbidding
from solo.commands.nouns import Noun, matches, place_in_list
from solo.commands.talk import Talk
from solo.commands.words import Words, squashed, without_articles, words_of
from solo.errors import Refusal
from solo.model.commands import PASS, Question
from solo.narration.grammar import listed

YES = frozenset({
    "yes", "y", "yeah", "yep", "yup", "aye", "sure", "ok", "okay", "doit", "goahead", "goon", "yesplease",
    "confirm", "goforit", "alright", "fine", "ofcourse",
})  # fmt: skip
NO = frozenset({
    "no", "n", "nope", "nah", "nothanks", "dont", "skip", "decline", "cancel", "nevermind", "stop",
    "none", "nothing", "neither",
})  # fmt: skip
_LUCK = ("luck", "use luck", "spend luck", "spend it", "use it", "spend one")
_SYNONYMS = {
    "reroll": ("roll again", "try again", *_LUCK),
    "max": ("maximum", "maximise", "maximize", "max damage", *_LUCK),
    "counter": ("counterattack", "riposte", "hit back", "strike back", "attack"),
    "strike": ("attack", "hit", "swing"),
    "block": ("parry", "shield"),
    "dodge": ("duck", "evade"),
    "grapple": ("grab",),
    "recover": ("wake", "wake up", "get up"),
    "spend": ("heal", "spend hit die"),
    "sustain": ("keep", "keep it", "keep it up", "maintain"),
}
_DECLINING = (
    "keep it", "leave it", "save it", "keep luck", "save luck", "keep roll", "no luck", "let it stand",
    "not now", "do nothing", "let it miss",
)  # fmt: skip
_PADDING = frozenset({"it", "that", "way", "please", "thanks", "go", "on", "ahead", "for"})
_NO_MORE = ("stopasking", "stopaskingme", "dontask", "dontaskagain", "dontaskmeagain")
_FOR_GOOD = frozenset({"ask", "me", "again", "do", "this", "that", "it"})
ASKED_EACH_TIME = ("die", "story", "hit-die")
ANSWER_WORDS = frozenset({*_SYNONYMS, "interrupt", "redirect", "always", "never"})


def answers_to(question: Question) -> list[str]:
    """In the order shown, which has `pass` last."""
    return sorted((option.id for option in question.options), key=lambda id: id == PASS)


def answered(talk: Talk, question: Question, words: Words, loosely: bool) -> bool:
    """Give the answer that the words mean, if they mean one."""
    said = squashed(words)
    if said in _NO_MORE:
        words = ("never",)
    if words[:1] in (("always",), ("never",)):
        _answer_for_good(talk, question, words)
        return True
    answer = _option(question, words, said, loosely)
    if answer is None and question.other and words[1:] and words[0] in ANSWER_WORDS:
        other = talk.world.creatures[question.other]
        if talk.find(words[1:], [Noun(other.id, other.called)]):
            answer = _option(question, words[:1], words[0], loosely=False)
    if answer is not None:
        talk.answer(answer)
    return answer is not None


def unanswered(question: Question) -> Refusal:
    if question.kind == "die":
        return Refusal(
            f"Roll your d{len(question.options)} and type what it shows, 1 to {len(question.options)}."
        )
    return Refusal(f"Answer first: {listed([f'`{id}`' for id in answers_to(question)], 'or')}.")


def _option(question: Question, words: Words, said: str, loosely: bool) -> str | None:
    ids = answers_to(question)
    if exact := [id for id in ids if squashed(words_of(id)) == said]:
        return exact[0]
    if question.kind == "die":
        return None
    offers = [id for id in ids if id != PASS]
    if said in YES and len(offers) == 1:
        return offers[0]
    if said in NO and PASS in ids:
        return PASS
    # "Yeah, sure", "yes, reroll it", "no way": every word leans the same way.
    leaning = {word for word in words if word not in _PADDING}
    if leaning and len(offers) == 1 and leaning <= {*YES, offers[0]}:
        return offers[0]
    if leaning and PASS in ids and leaning <= {*NO, PASS}:
        return PASS
    if is_forbidding(words) and len(offers) == 1 and PASS in ids:
        deed = words[1 + (words[0] in ("do", "no")) :]
        return PASS if _option(question, deed, squashed(deed), loosely) == offers[0] else None
    if (place := place_in_list(words)) is not None:
        return ids[place] if 0 <= place < len(ids) else None
    if not loosely:
        phrase, synonyms = " ".join(without_articles(words)), _SYNONYMS | {PASS: _DECLINING}
        return next((id for id in ids if phrase in synonyms.get(id, ())), None)
    found = matches(words, [Noun(id, id) for id in ids])
    return found[0].id if len(found) == 1 else None


def _answer_for_good(talk: Talk, question: Question, words: Words) -> None:
    ids = [option.id for option in question.options]
    if question.kind in ASKED_EACH_TIME:
        raise Refusal(f"This is asked each time. {unanswered(question)}")
    offers = [id for id in ids if id != PASS]
    always = words[0] == "always"
    best = max((option for option in question.options if option.id != PASS), key=lambda option: option.worth)
    if not _FOR_GOOD.issuperset(words[1:]) and (
        len(offers) > 1 or _option(question, words[1:], squashed(words[1:]), True) != offers[0]
    ):
        raise Refusal(
            f"`always` takes the best odds each time, and `never` spends nothing. {unanswered(question)}"
        )
    talk.session.prefer(question.kind, "always" if always else "never")
    talk.say("You will not be asked that again. `reactions reset` brings the questions back.")
    talk.answer(best.id if always else question.free)
