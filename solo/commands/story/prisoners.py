"""The verbs for what is done with prisoners."""

from functools import partial

from solo.commands.context import LineContext, Puzzled
from solo.commands.english.thesaurus import weighty
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import squashed, without_articles
from solo.commands.story import naming
from solo.model.commands import Command

_ALL = ("all", "themall", "everyone", "both", "them", "prisoners", "allprisoners", "allofthem")


def treat(treatment: str, talk: LineContext, phrase: Phrase) -> None:
    held = naming.prisoner_nouns(talk)
    if treatment == "kill" and not held and talk.session.mode == "scene":
        if weighty(phrase.words) and not talk.find(phrase.words, naming.foe_nouns(talk)):
            raise Puzzled("Nobody here is looking for a fight, and you hold no prisoners.")
        return talk.perform(Command("fight"))
    words = tuple(word for word in phrase.words if word not in ("up", "go"))
    if not held and weighty(words) and talk.session.mode == "scene":
        raise Puzzled("You hold no prisoners.")
    if not held or squashed(without_articles(words)) in _ALL or (not words and treatment != "kill"):
        return talk.perform(Command(treatment, phrase.actor, "all"))
    return talk.perform(Command(treatment, phrase.actor, talk.pick(words, held, "prisoner").id))


def _prisoner_verb(name: str, summary: str, *synonyms: str) -> Verb:
    return Verb(
        name, partial(treat, name), summary, f"{name} PRISONER", synonyms, "scene",
        looks=True, final=name == "kill", nouns=naming.prisoner_nouns,
    )  # fmt: skip


VERBS = (
    _prisoner_verb("question", "Find out what a prisoner knows.", "interrogate"),
    _prisoner_verb(
        "spare", "Let a prisoner go.", "release", "free", "let them go", "let him go", "let her go",
    ),
    _prisoner_verb("bind", "Leave a prisoner tied up.", "tie up", "tie him up", "tie her up", "tie them up"),
    _prisoner_verb("kill", "Kill a prisoner. It will be remembered.", "execute", "murder"),
)  # fmt: skip
