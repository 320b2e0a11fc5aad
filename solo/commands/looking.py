"""The verbs that show the game and change nothing."""

from solo.combat.fight import Fight
from solo.commands import story
from solo.commands.cast import creature_nouns, hero_nouns, present_hero
from solo.commands.fight.places import nearest_ground
from solo.commands.nouns import Noun
from solo.commands.story.naming import person_nouns
from solo.commands.talk import Talk
from solo.commands.verbs import Phrase, Verb
from solo.commands.words import Words, squashed
from solo.errors import Refusal
from solo.model.creature import Creature
from solo.narration import manual, views
from solo.narration.grammar import capital, spaced
from solo.narration.text import Span, columns, paragraph

_AROUND = frozenset(
    {
        "",
        "all",
        "everything",
        "around",
        "about",
        "room",
        "here",
        "area",
        "scene",
        "surroundings",
        "battlefield",
    }
)
_PREPOSITIONS = frozenset({"at", "in", "into", "inside", "on", "under", "behind", "out", "over", "through"})


def look(talk: Talk, phrase: Phrase) -> None:
    words = phrase.words[1:] if phrase.words[1:] and phrase.words[0] in _PREPOSITIONS else phrase.words
    if squashed(word for word in words if word != "the") in _AROUND:
        words = ()
    table = talk.table
    if (
        not isinstance(table, Fight)
        and squashed(words) not in ("me", "myself")
        and story.examine(talk, phrase._replace(words=words))
    ):
        return
    if words:
        _examine(talk, words, phrase)
    elif isinstance(table, Fight):
        talk.say(views.look(table, talk.manner.screen))
    else:
        talk.say(views.recap(table, talk.manner.screen))


def recap(talk: Talk) -> None:
    if talk.session.mode != "fight":
        look(talk, Phrase())
    else:
        talk.say(views.recap(talk.table, talk.manner.screen))


def _examine(talk: Talk, words: Words, phrase: Phrase) -> None:
    table, screen = talk.table, talk.manner.screen
    creatures = creature_nouns(talk, talk.world.creatures.get(phrase.actor) or present_hero(talk))
    if words in (("map",), ("the", "map"), ("board",), ("the", "board")):
        return _map(talk, Phrase())
    if isinstance(table, Fight) and not talk.find(words, creatures, loosely=False):
        square = table.board.square("".join(words))
        if square is None and not talk.find(words, _things(talk), loosely=False):
            square = nearest_ground(table, present_hero(talk), words, table.board.everywhere)
        if square is not None and (seen := views.examine(table, table.board.name(square), screen)):
            return talk.say(seen)
    nouns = ([] if isinstance(table, Fight) else story.things_in_sight(talk)) + creatures + _things(talk)
    found = talk.pick(
        words, nouns, "thing", {noun.id for noun in creatures} if isinstance(table, Fight) else ()
    )
    return talk.say(
        views.examine(table, found.id, screen) or f"There is no more to learn about {found.called}."
    )


def _things(talk: Talk) -> list[Noun]:
    """What the heroes have, what ails anyone, and what lies about."""
    table = talk.table
    names: dict[str, str] = {}
    for creature in views.visible(table):
        names |= {id: spaced(id) for id in creature.all_conditions}
        if creature.is_hero:
            kit = creature.kit
            names |= {id: weapon.power.called for id, weapon in (kit.weapons | kit.powers).items()}
            names |= {
                id: table.catalog.items[id].called for id in creature.items if id in table.catalog.items
            }
    if isinstance(table, Fight):
        known = [id for id, trap in table.state.traps.items() if not trap.hidden]
        names |= {id: spaced(id) for id in (*known, *table.state.stunts, *table.state.objects.values())}
    return [Noun(id, called) for id, called in names.items()]


def _sights(talk: Talk) -> list[Noun]:
    scenery = story.things_in_sight(talk) if talk.session.mode == "scene" else []
    return scenery + creature_nouns(talk, None) + _things(talk)


def _map(talk: Talk, phrase: Phrase) -> None:
    table = talk.table
    if not isinstance(table, Fight):
        raise Refusal("There is no fight to draw. `look` shows where things stand.")
    talk.say(views.board_view(table, talk.manner.screen, whole=bool(phrase.words)))


def _named_creature(talk: Talk, phrase: Phrase) -> Creature | None:
    words = tuple(word for word in phrase.words if word not in ("of", "for")) or (phrase.actor,) * bool(
        phrase.actor
    )
    if not words:
        return None
    return talk.world.creatures[talk.pick(words, creature_nouns(talk, present_hero(talk)), "one").id]


def _status(talk: Talk, phrase: Phrase) -> None:
    if phrase.said.startswith("how m"):
        phrase = phrase._replace(words=())
    creature = _named_creature(talk, phrase) or (
        present_hero(talk) if phrase.said.endswith(("sheet", "weapons", "character")) else None
    )
    if creature is None:
        talk.say(views.status(talk.table, talk.manner.screen))
    elif creature.is_hero:
        talk.say(views.sheet(talk.table, creature))
    else:
        _examine(talk, (creature.id,), phrase)


def _why(talk: Talk, phrase: Phrase) -> None:
    nouns = creature_nouns(talk, present_hero(talk))
    words = tuple(word for word in phrase.words if word not in ("did", "is", "was", "the"))
    for length in range(min(3, len(words)), 0, -1):
        if words[0] not in ("it", "that", "this") and talk.find(
            words[:length], nouns, loosely=len(words) < 3
        ):
            creature = talk.world.creatures[talk.pick(words[:length], nouns, "one").id]
            return talk.say(views.why_creature(talk.table, creature))
    if len(words) == 1 and words[0] not in ("it", "that", "this", "not", "so"):
        talk.pick(words, nouns, "one")
    return talk.say(views.why(talk.table, talk.memory.narrator))


def rules(talk: Talk, phrase: Phrase) -> None:
    idle = ("the", "a", "an", "of", "for", "about", "on", "work", "works", "mean", "means", "do")
    talk.say(manual.rules_page(talk.table, " ".join(word for word in phrase.words if word not in idle)))


def _explain(talk: Talk, phrase: Phrase) -> None:
    """ "What is X?" may ask about a rule or a thing; a bare "explain", about the last roll."""
    if phrase.words in ((), ("that",), ("this",)):
        _why(talk, Phrase())
    elif talk.find(phrase.words, _sights(talk), loosely=False):
        look(talk, phrase)
    elif phrase.said == "tell me about" and talk.session.mode == "scene" and person_nouns(talk):
        talk.sequel = f"ask about {phrase.raw}"
    else:
        rules(talk, phrase)


def _spells(talk: Talk, phrase: Phrase) -> None:
    named = _named_creature(talk, phrase)
    heroes = [named] if named and named.is_hero else [talk.world.creatures[n.id] for n in hero_nouns(talk)]
    casters = [hero for hero in heroes if hero.kit.powers]
    for hero in casters:
        mana = f" ({hero.mana} of {hero.sheet.mana} mana)" if hero.sheet.mana else ""
        talk.say([paragraph(("hero", capital(hero.called)), mana)])
        powers = [weapon.power for weapon in hero.kit.powers.values()]
        rows: list[tuple[str | Span, ...]] = [
            (("command", p.called), f"{p.mana} mana" if p.mana else "", p.text) for p in powers
        ]
        talk.say(columns(rows, indent=2))
    talk.say(
        "`look NAME` has the figures for one." if casters else "There are no spells or abilities to list."
    )


def _creatures(talk: Talk) -> list[Noun]:
    return creature_nouns(talk, None)


def _topics(talk: Talk) -> list[Noun]:
    return [Noun(topic, topic) for topic in manual.topics(talk.table)]


VERBS = (
    Verb(
        "look", look, "See where you are, or look closely at anyone or anything.", "look [THING]",
        ("l", "x", "examine", "inspect", "consider", "check", "view", "see", "describe", "study", "who is",
         "whos", "where am i", "where are we", "where is", "look around", "enemies", "foes", "exits",
         "stunts", "who is left", "whose turn is it", "how far is", "distance to", "range to"),
        looks=True, nouns=_sights,
    ),
    Verb(
        "map", _map, "Draw the map. `map all` leaves none of a big one out.", "",
        ("m", "board", "grid", "the map", "the board", "legend", "where can i move"), looks=True,
    ),
    Verb(
        "status", _status, "See how the party is, or one hero's whole sheet.", "status [HERO]",
        ("hp", "health", "stats", "party", "score", "diagnose", "how am i", "how am i doing",
         "who am i", "sheet", "character", "character sheet", "st", "weapons", "mana",
         "how much", "how many"),
        looks=True, aside=True, nouns=hero_nouns,
    ),
    Verb(
        "spells", _spells, "List the heroes' spells and abilities.", "",
        ("abilities", "powers", "spellbook", "magic"), looks=True, aside=True,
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
        "explain", _explain, "", "", ("what is", "whats", "what are", "what does", "define", "tell me about"),
        looks=True, aside=True,
    ),
)  # fmt: skip
