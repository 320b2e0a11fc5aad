"""The verbs that show the game and change nothing."""

from solo.combat.core import Fight
from solo.commands.anywhere.examining import examine, is_in_sight, look, names_a_clock, worth_a_look
from solo.commands.context import LineContext, Puzzled
from solo.commands.creatures import creature_nouns, hero_nouns, present_hero
from solo.commands.english.nouns import Noun
from solo.commands.english.thesaurus import has_phrase, weighty
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.story.naming import person_nouns
from solo.errors import Refusal
from solo.model.creature import Creature
from solo.narration import manual, views
from solo.narration.grammar import capital
from solo.narration.text import Span, columns, message, paragraph, prose, sections

_OF_A_ROLL = "it fail failed roll that_happen"


def _map(talk: LineContext, phrase: Phrase) -> None:
    context = talk.context
    if phrase.said in ("board", "grid") and weighty(phrase.words):
        raise Puzzled(f"`{phrase.said}` draws the map.", vague=True)
    if not isinstance(context, Fight):
        raise Refusal("There is no fight to draw. `look` shows where things stand.")
    talk.say(views.board_view(context, talk.manner.screen, whole=bool(phrase.words)))


def _named_creature(talk: LineContext, phrase: Phrase) -> Creature | None:
    words = tuple(word for word in phrase.words if word not in ("of", "for")) or (phrase.actor,) * bool(
        phrase.actor
    )
    if not words:
        return None
    return talk.world.creatures[talk.pick(words, creature_nouns(talk, present_hero(talk)), "one").id]


def _status(talk: LineContext, phrase: Phrase) -> None:
    creature = _named_creature(talk, phrase) or (
        present_hero(talk) if phrase.said.endswith(("sheet", "weapons", "character")) else None
    )
    if creature is None and phrase.said in ("skills", "attributes", "sheets"):
        talk.say(sections(*(views.sheet(talk.context, hero) for hero in talk.world.party)))
    elif creature is None:
        talk.say(views.status(talk.context, talk.manner.screen))
    elif creature.is_hero:
        talk.say(views.sheet(talk.context, creature))
    else:
        examine(talk, (creature.id,), phrase)


def _why(talk: LineContext, phrase: Phrase) -> None:
    nouns = creature_nouns(talk, present_hero(talk))
    words = tuple(word for word in phrase.words if word not in ("did", "is", "was", "the"))
    if words in (("me",), ("us",)):
        return _goal(talk, phrase)
    for length in range(min(3, len(words)), 0, -1):
        if words[0] not in ("it", "that", "this") and talk.find(
            words[:length], nouns, loosely=len(words) < 3
        ):
            creature = talk.world.creatures[talk.pick(words[:length], nouns, "one").id]
            return talk.say(views.why_creature(talk.context, creature))
    if len(words) == 1 and weighty(words):
        talk.pick(words, nouns, "one")
    if has_phrase(words, "here cant there you") or (
        words and talk.session.mode == "scene" and not has_phrase(words, _OF_A_ROLL)
    ):
        raise Puzzled("`why` tells of a roll or a foe.")
    return talk.say(views.why(talk.context, talk.memory.narrator))


def rules(talk: LineContext, phrase: Phrase) -> None:
    idle = ("the", "a", "an", "of", "for", "about", "on", "work", "works", "mean", "means", "do")
    asked = " ".join(word for word in phrase.words if word not in idle)
    if asked not in manual.topics(talk.context) and weighty(phrase.words)[1:]:
        asked = " ".join(weighty(tuple(asked.split())))
    try:
        talk.say(manual.rules_page(talk.context, asked))
    except Refusal as refusal:
        raise Puzzled("", str(refusal)) from None


def _explain(talk: LineContext, phrase: Phrase) -> None:
    """ "What is X?" may ask about a rule or a thing; a bare "explain", about the last roll."""
    if phrase.words[1:] and phrase.words[-1] in ("say", "read"):
        look(talk, phrase._replace(words=phrase.words[:-1]))
    elif phrase.words in ((), ("that",), ("this",), ("that", "mean"), ("this", "mean")) and not is_in_sight(
        talk, phrase
    ):
        _why(talk, Phrase())
    elif is_in_sight(talk, phrase):
        look(talk, phrase)
    elif phrase.said == "tell me about" and talk.session.mode == "scene" and person_nouns(talk):
        talk.sequel = f"ask about {phrase.raw}"
    elif names_a_clock(talk, phrase.words):
        examine(talk, phrase.words, phrase)
    elif phrase.said == "define":
        rules(talk, phrase)
    else:
        raise Puzzled("There is nothing of that name here.", "`rules` lists what the manual explains.", True)


def _spells(talk: LineContext, phrase: Phrase) -> None:
    named = _named_creature(talk, phrase)
    heroes = [named] if named and named.is_hero else [talk.world.creatures[n.id] for n in hero_nouns(talk)]
    casters = [hero for hero in heroes if hero.stats.powers]
    for hero in casters:
        mana = f" ({hero.mana} of {hero.sheet.mana} mana)" if hero.sheet.mana else ""
        talk.say([paragraph(("hero", capital(hero.called)), mana)])
        powers = [weapon.power for weapon in hero.stats.powers.values()]
        rows: list[tuple[str | Span, ...]] = [
            (("command", p.called), f"{p.mana} mana" if p.mana else "", p.text) for p in powers
        ]
        talk.say(columns(rows, indent=2))
    talk.say(
        "`look NAME` has the figures for one." if casters else "There are no spells or abilities to list."
    )


def _goal(talk: LineContext, phrase: Phrase) -> None:
    talk.say(sections(*map(prose, talk.intros), message("`journal` has what you have learnt since.", "dim")))


def _creatures(talk: LineContext) -> list[Noun]:
    return creature_nouns(talk, None)


def _topics(talk: LineContext) -> list[Noun]:
    return [Noun(topic, topic) for topic in manual.topics(talk.context)]


VERBS = (
    Verb(
        "look", look, "See where you are, or look closely at anyone or anything.", "look [THING]",
        ("l", "x", "examine", "inspect", "consider", "check", "view", "see", "describe", "study", "who is",
         "whos", "where am i", "where are we", "where is", "look around", "enemies", "foes", "exits",
         "stunts", "who is left", "who is winning", "whos winning", "are we winning",
         "take a look", "have a look",
         "whose turn is it", "how far is", "distance to", "range to"),
        looks=True, nouns=worth_a_look,
    ),
    Verb(
        "map", _map, "Draw the map. `map all` leaves none of a big one out.", "",
        ("m", "board", "grid", "the map", "the board", "legend"), looks=True,
    ),
    Verb(
        "status", _status, "See how the party is, or one hero's whole sheet.", "status [HERO]",
        ("hp", "health", "stats", "party", "score", "diagnose", "how am i", "how am i doing",
         "who am i", "sheet", "character", "character sheet", "st", "weapons", "mana",
         "skills", "attributes", "sheets", "time", "what time is it"),
        looks=True, aside=True, nouns=hero_nouns,
    ),
    Verb(
        "spells", _spells, "List the heroes' spells and abilities.", "",
        ("abilities", "powers", "spellbook", "magic", "use magic", "do magic", "cast magic"),
        looks=True, aside=True,
    ),
    Verb(
        "why", _why, "See the whole sum of the last roll, or a foe's reasons.", "why [FOE]",
        ("what happened", "what just happened"), looks=True, aside=True, nouns=_creatures,
    ),
    Verb(
        "rules", rules, "Read a rule as this game plays it.", "rules [TOPIC]", ("rule", "how does", "how do"),
        looks=True, aside=True, nouns=_topics,
    ),
    Verb(
        "goal", _goal, "Read again what you set out to do.", "",
        ("quest", "quests", "objective", "objectives", "mission", "intro", "what is my quest",
         "what is my goal", "why am i here"),
        looks=True, aside=True,
    ),
    Verb(
        "explain", _explain, "", "", ("what is", "whats", "what are", "what does", "define", "tell me about"),
        looks=True, aside=True,
    ),
)  # fmt: skip
