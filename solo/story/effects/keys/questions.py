"""Keys that put a question to the player."""

import re
import unicodedata
from collections.abc import Iterable

from solo.errors import Refusal
from solo.language.scope import text_key
from solo.model.commands import DECLINE, PASS, Option
from solo.model.effects import Ask, Choice
from solo.model.story import SAY, Menu, OpenQuestion
from solo.model.story_events import Deed
from solo.story.effects.base import EffectKey, Run, Subject

MAX_ANSWER = 200


class AskFreely(EffectKey[Ask]):
    """A question that the player answers in their own words."""

    name, value, order = "ask", "question", 120

    def apply(self, run: Run, value: Ask) -> None:
        prompt = run.story.recite(value.prompt, run.scope)
        reply = run.context.ask(
            OpenQuestion("story", "", (DECLINE,), about=prompt, answers=tuple(value.answers))
        )
        if reply == PASS:
            return
        # Control codes go, and with them the mark of a text that is to be filled in.
        words = " ".join(reply.removeprefix(SAY).split())
        typed = "".join(letter for letter in words if unicodedata.category(letter) not in ("Cc", "Cs"))
        if len(typed) > MAX_ANSWER:
            raise Refusal(f"That is over the limit of {MAX_ANSWER} characters for an answer. Say less.")
        if value.into:
            run.world.flags[value.into] = typed
        known = {essence(answer): effect for answer, effect in value.answers.items()}
        run.follow(known.get(essence(typed), value.otherwise))

    def writes(self, value: Ask) -> Iterable[Subject]:
        return [("flag", value.into)] if value.into else ()


class Choices(EffectKey[dict[str, Choice]]):
    """A menu to pick from at once, as in a dialogue. A choice may hold a menu of its own."""

    name, value, order = "choices", "choices", 121

    def apply(self, run: Run, value: dict[str, Choice]) -> None:
        story = run.story
        tried = f"tried/menu/{text_key(' '.join(id + choice.text for id, choice in value.items()))}/"
        offered = {
            f"choose {id}": choice
            for id, choice in value.items()
            if run.scope.holds(choice.when) and not (choice.once and story.did(tried + id))
        }
        if not offered:
            return
        labels = {answer: run.scope.fill(choice.text) for answer, choice in offered.items()}
        akas = tuple(choice.aka + choice.phrases for choice in offered.values())
        options = tuple(map(Option, offered))
        answer = run.context.ask(
            Menu("story", "", options, free=options[0].id, labels=tuple(labels.values()), akas=akas)
        )
        choice = offered[answer]
        story.mark(tried + choice.id)
        story.emit(Deed("choose", "", choice.id, labels[answer]))
        run.follow(choice.effect)


def essence(answer: str) -> str:
    """An answer without its case, accents, punctuation or article: "The Heron!" is "heron"."""
    letters = re.sub("[\u0300-\u036f'\u2019]", "", unicodedata.normalize("NFKD", answer).casefold())
    words = "".join(" " if unicodedata.category(one)[0] == "P" else one for one in letters).split()
    return " ".join(words[1:] if len(words) > 1 and words[0] in ("a", "an", "the") else words) or letters
