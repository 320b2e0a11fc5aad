"""Every verb in force, and `help`, which tells of them."""

from collections.abc import Iterable
from functools import cache

from solo.combat.core import Ruleset
from solo.commands import fight, story
from solo.commands.anywhere import looking, offers, saving, table
from solo.commands.anywhere.examining import sights
from solo.commands.context import LineContext, Puzzled
from solo.commands.creatures import hero_nouns
from solo.commands.english.lexicon import Lexicon
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import Words
from solo.commands.listing import noted
from solo.commands.parsing.answers import unanswered
from solo.narration import manual
from solo.narration.grammar import listed
from solo.narration.text import Text, columns, message, paragraph, sections

_FIRST_IN_A_FIGHT = ("attack", "move", "cast", "use", "end")
_FIRST_IN_A_SCENE = ("go", "choose", "take", "use", "talk", "ask")
_MOST_SYNONYMS = 8
_SETTINGS = "`settings` has the narration's detail, the theme and aliases. Ctrl-D saves and quits."


def lexicon_for(talk: LineContext) -> Lexicon:
    return _lexicon(type(talk.context.rules), talk.session.mode == "fight")


def lexicon_elsewhere(talk: LineContext) -> Lexicon:
    """That of a scene during a fight, and of a fight in a scene."""
    return _lexicon(type(talk.context.rules), talk.session.mode != "fight")


@cache
def _lexicon(rules: type[Ruleset], fighting: bool) -> Lexicon:
    here = [verb for verb in story.VERBS if verb.where == ("fight" if fighting else "scene")]
    anywhere = [verb for verb in story.VERBS if verb.where == "anywhere"]
    actions = (*fight.verbs(rules), fight.REACH) if fighting else ()
    # "Look around" must stay free, whatever an action calls itself; "m" and "reload" are the actions' first.
    own = (HELP, *(verb for verb in looking.VERBS if verb.name != "map"), *offers.VERBS, *table.VERBS)
    return Lexicon((*here, *own, *actions, *anywhere, *looking.VERBS, *saving.VERBS))


def _help(talk: LineContext, phrase: Phrase) -> None:
    lexicon, words = (
        lexicon_for(talk),
        tuple(word for word in phrase.words if word not in ("with", "on", "about")),
    )
    fighting = talk.session.mode == "fight"
    words = words[:-1] if words[1:] and words[-1] in ("up", "out") else words
    named = (
        words and words != ("me",) and talk.find(words, hero_nouns(talk), loosely=not lexicon.exact(words))
    )
    phrase = phrase._replace(words=words) if named else phrase
    if fighting and phrase.said not in HELP.synonyms and (named or phrase.actor or phrase.said != "help"):
        if talk.session.question:
            raise unanswered(talk.session.question)
        talk.aside = False
        fight.lexicon_of(type(talk.context.rules)).named("help").run(talk, phrase)
    elif words in ((), ("me",), ("play",)):
        talk.say(_overview(talk, lexicon))
    elif words in (("all",), ("commands",), ("more",), ("verbs",), ("words",)):
        talk.say(_table(talk, (verb for verb in lexicon.verbs if verb.summary)))
    elif found := lexicon.exact(words) or lexicon_elsewhere(talk).exact(words):
        if phrase.said.startswith("how") and words[len(found[1]) :] and talk.session.mode == "scene":
            raise Puzzled("", vague=True)  # "How do I get across" asks for a way, and not for the manual.
        talk.say(_entry(found[0]))
    elif phrase.said == "help" and _is_of_the_story(talk, words):
        raise Puzzled("There is no way to lend a hand there.", vague=True)
    else:
        looking.rules(talk, phrase)


def _is_of_the_story(talk: LineContext, words: Words) -> bool:
    if " ".join(words) in manual.topics(talk.context):
        return False
    return (
        words[0] in ("the", "him", "her", "them")
        or story.is_scenery(talk, words)
        or bool(mentioned(words, sights(talk), False))
    )


def _overview(talk: LineContext, lexicon: Lexicon) -> Text:
    fighting = talk.session.mode == "fight"
    verbs = {verb.name: verb for verb in lexicon.verbs if verb.summary}
    first = [
        verbs.pop(name) for name in (_FIRST_IN_A_FIGHT if fighting else _FIRST_IN_A_SCENE) if name in verbs
    ]
    of_the_save = [verbs.pop(verb.name) for verb in saving.VERBS if verb.name in verbs]
    groups = {
        "Also": [verb for verb in verbs.values() if not verb.looks],
        "Free": [verb for verb in verbs.values() if verb.looks],
        "Save": of_the_save,
    }
    example = (
        "`wick shoot the archer`, `move c3 then attack`"
        if fighting
        else "`n`, `x well`, `ask about the gate`"
    )
    return sections(
        message(f"Say what you want: {example}. An empty line lists the sensible moves, and Tab completes."),
        _table(talk, first),
        columns(
            ((("heading", title), ", ".join(verb.name for verb in group)) for title, group in groups.items()),
            2,
        ),
        message(f"`help WORD` explains one, and `rules` the game. {_SETTINGS * talk.manner.terminal}"),
    )


def _table(talk: LineContext, verbs: Iterable[Verb]) -> Text:
    return noted(((verb.usage or verb.name, verb.summary) for verb in verbs), talk.manner.screen, style="")


def _entry(verb: Verb) -> Text:
    others = [word for word in dict.fromkeys(verb.synonyms) if word != verb.name][:_MOST_SYNONYMS]
    also = message(f"Also {listed((f'`{word}`' for word in others), 'or')}.") if others else []
    return [paragraph(verb.usage or verb.name, style="command"), *message(verb.summary), *also]


def _subjects(talk: LineContext) -> list[Noun]:
    return [Noun(verb.name, verb.name) for verb in lexicon_for(talk).verbs if verb.summary]


HELP = Verb(
    "help", _help, "The manual. In a fight, `help FRIEND` makes their next roll Favored.", "help [WORD]",
    ("h", "commands", "manual", "instructions", "how do i", "how to", "how can i", "verbs",
     "how does this work", "how does it work", "how does this game work"),
    looks=True, aside=True, nouns=_subjects,
)  # fmt: skip
