"""`help`, which tells of the verbs, and `rules`, which tells of the game."""

from collections.abc import Iterable

from solo.commands.context import LineContext
from solo.commands.creatures import hero_nouns
from solo.commands.english.language import language, weighty, word_list
from solo.commands.english.lexicon import Verb
from solo.commands.english.sentences import Phrase
from solo.commands.fight import orders
from solo.commands.readings import NotUnderstood, Reading, Show
from solo.commands.story.naming import is_open_table
from solo.errors import Refusal
from solo.model.english import listed
from solo.narration import manual
from solo.narration.phrasebook import stock_words
from solo.narration.text import Text, annotated, columns, message, paragraph, sections

_MOST_SYNONYMS = 8


def _help(ctx: LineContext, phrase: Phrase) -> Reading:
    words = tuple(word for word in phrase.words if word not in ("with", "on", "about"))
    words = words[:-1] if words[1:] and words[-1] in ("up", "out") else words
    named = words != ("me",) and ctx.find(words, hero_nouns(ctx), loosely=not ctx.lexicon.exact(words))
    action = ctx.game.rules.actions.get("help") if ctx.mode == "fight" else None
    if action and (phrase.said in action.synonyms or (phrase.said == "help" and (named or phrase.actor))):
        if ctx.question:
            raise NotUnderstood()
        return orders.give(ctx, phrase._replace(words=words), action)
    if words in ((), ("me",), ("play",)):
        return Show(_overview(ctx), aside=True)
    if words in (("all",), ("commands",), ("more",), ("verbs",), ("words",)):
        return Show(_table(ctx, (verb for verb in ctx.lexicon.verbs if verb.summary)), aside=True)
    found = ctx.lexicon.exact(words) or ctx.other_lexicon.exact(words)
    # "How do I get across" asks for a way, and "help the drover" is no call for the manual either.
    is_of_the_story = (
        found and weighty(words[len(found[1]) :]) and (ctx.mode == "scene" or " " in phrase.said)
    )
    is_for_a_hero = phrase.actor or (words[1:] and ctx.named(words[:1], hero_nouns(ctx)))
    if is_of_the_story or is_for_a_hero or words[0] in ("the", "him", "her", "them"):
        raise NotUnderstood()
    return Show(_entry(found[0]) if found else _rules(ctx, phrase).text, aside=True)


def _rules(ctx: LineContext, phrase: Phrase) -> Show:
    idle = ("the", "a", "an", "of", "for", "about", "on", "work", "works", "mean", "means", "do")
    asked = " ".join(word for word in phrase.words if word not in idle)
    if asked not in manual.topics(ctx.game) and weighty(phrase.words)[1:]:
        asked = " ".join(weighty(tuple(asked.split())))
    try:
        return Show(manual.rules_page(ctx.game, asked))
    except Refusal as refusal:
        if phrase.said == "rules":
            raise
        raise NotUnderstood("", str(refusal)) from None


def _overview(ctx: LineContext) -> Text:
    where = "fight" if ctx.mode == "fight" else "table" if is_open_table(ctx) else "scene"
    idle = word_list("need-an-author") if where == "table" else ()
    verbs = {verb.name: verb for verb in ctx.lexicon.verbs if verb.summary and verb.name not in idle}
    first, of_the_save = (
        [verbs.pop(name) for name in language().lists[key].split(", ") if name in verbs]
        for key in (f"chief-verbs-{where}", "of-the-save")
    )
    groups = {
        "Also": [verb.name for verb in verbs.values() if not verb.is_("anytime")],
        "Free": [verb.name for verb in verbs.values() if verb.is_("anytime")],
        "Save": [verb.name for verb in of_the_save],
    }
    has_settings = ctx.presentation.terminal and not ctx.presentation.screen.panels
    return sections(
        message(stock_words(f"help.typing.{where}")),
        _table(ctx, first),
        columns(((("heading", title), ", ".join(names)) for title, names in groups.items()), 2),
        message(stock_words("help.more", settings=stock_words("help.settings") * has_settings)),
    )


def _table(ctx: LineContext, verbs: Iterable[Verb]) -> Text:
    rows = ((verb.usage or verb.name, verb.summary) for verb in verbs)
    return annotated(rows, ctx.presentation.screen, style="")


def _entry(verb: Verb) -> Text:
    others = [word for word in dict.fromkeys(verb.synonyms) if word != verb.name][:_MOST_SYNONYMS]
    also = message(f"Also {listed((f'`{word}`' for word in others), 'or')}.") if others else []
    return [paragraph(verb.usage or verb.name, style="command"), *message(verb.summary), *also]


VERBS = {"help": _help, "rules": _rules}
