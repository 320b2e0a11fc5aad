"""A question put in the player's own words, answered by whichever view its words point to."""

from itertools import pairwise

from solo.commands.anywhere.examining import names_a_clock, sights, symbol_asked_about
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, fight_of, hero_nouns, present_hero
from solo.commands.english import moods
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.thesaurus import SLIGHT, deeds_in, has_phrase, is_everyday, is_like, stems, weighty
from solo.commands.english.verbs import Phrase
from solo.commands.english.words import Words, split_at, word_set, words_of
from solo.commands.fight.places import ground_mentioned
from solo.commands.story import naming
from solo.commands.story.improvising import skill_in
from solo.commands.story.scenery import is_scenery
from solo.commands.vocabulary import lexicon_for
from solo.narration import manual

_FETCHING = word_set("look give want take open speak go")
_SHOWING = word_set("help hint moves map status spells rules goal inventory journal notes")
# Topics of the manual that turn up in questions about other things.
_COMMON_RULES = word_set(
    "damage attack attacks hit move first turn action down time side water ground bridge bonus"
)
_OTHER_RULES = {
    "die": "dying",
    "dead": "dying",
    "free": "actions",
    "saves": "tests",
    "attacked": "opportunity",
    "provoke": "opportunity",
    "leader": "morale",
    "fall": "contests",
    "combat": "actions",
    "spells": "mana",
}
# Cues are written as in the thesaurus.
_OF_RULES = "rule rules work works mean means happens_if happens_when"
_OF_ASKING = f"{_OF_RULES} happen happens give gives get gets"
_OF_KINDS_OF_ACTION = "bonus_actions quick_actions free_actions main_actions with_my_bonus with_my_quick"
_OF_DANGER = """reachable threatened threatens threat_range threat_ranges threat_map danger_zone danger_zones
    safe_square safe_squares movement_range move_range line_of_sight los"""
_OF_GETTING_THERE = """^where_can how_far_can reach_me reach_us hit_me hit_us attack_me get_me get_to
    can_reach safe squares"""
_OF_PRICES = "much cost costs price prices afford sell selling sale buy stock wares you_have u_have you_got"
_OF_A_USE = "^what_does ^what_do ^whats good_for amount heal heals restore effect work works"
_OF_CLOCKS = """how_long many_rounds many_turns rounds_left turns_left bar bars clocks timer countdown
    daylight days hours deadline cost_time take_time"""
_OF_ODDS = "expected odds chance chances likely hit in_reach in_range i_reach we_reach can_reach shoot"
_OF_A_SHEET = """speed fast far level class armor armour ac stats strength weapon weapons skills bonus
    modifier my_damage"""
_OF_THE_FIELD = "^who ^whos are_there is_there enemies foes enemy floor star threat threats danger"
_OF_THEIR_STRENGTH = "this_fight the_fight enemy enemies foes beat_them take_them"
_OF_A_TURN = "after before same_turn still also twice"
_OF_US = "i we my our me us"
_VIEWS = {
    "hint": "best better should recommend advice next difference worth clue clues",
    "goal": "supposed goal quest mission point purpose aim why_am why_are why_me doing_here here_for",
    "spells": "spells spell abilities ability powers cast magic slots",
    "inventory": "carrying carry items pockets pack bag backpack inventory gold coins money equipment own",
    "status": """health hp hurt wounded dying alive mana left level luck_do party am_i are_we is_me time score
        hits many_do much_do""",
    "moves": "options moves choices can_i can_we odds chance chances why_cant",
    "why": "roll rolled miss missed happened",
    "map": "letters symbols exits way ways go get_to direction directions upstairs downstairs",
    "look": """here around happening see going_on many there turn win won winning lose lost side strongest
        weakest lowest closest nearest stunts anybody anyone they those these""",
}


def view_named(talk: LineContext, words: Words) -> str:
    """The verb for looking that is all the words ask for, as in "give me a hint" or "check inventory"."""
    named = tuple(word for word in weighty(words) if _FETCHING.isdisjoint(deeds_in((word,))))
    found = None if has_phrase(words, "him his her them their to your") else lexicon_for(talk).exact(named)
    if not found or found[1] != named or found[0].name not in _SHOWING:
        return ""
    is_here = talk.session.mode == "scene" and mentioned(named, naming.things_in_sight(talk))
    return "" if is_here else " ".join(named)


def line_answering(talk: LineContext, phrase: Phrase) -> str:
    """The command that shows what is being asked about, or "" if the words give no sign."""
    words, mode = phrase.words, talk.session.mode
    if _is_of_a_clock(talk, words):
        return "clocks"
    rule = "" if mode == "scene" and has_phrase(words, "^where ^wheres ^who") else rule_in(talk, words)
    extract = _rule_by_its_words(talk, words)
    if (extract or rule) and has_phrase(words, _OF_RULES):
        return f"rules {extract or rule}"
    if mode == "fight" and has_phrase(words, _OF_KINDS_OF_ACTION):
        return "rules actions"
    if mode == "fight" and moods.asks_leave(words) and has_phrase(words, _OF_A_TURN):
        return "rules actions"
    if mode == "scene" and (line := _of_the_scene(talk, words)):
        return line
    if talk.world.clocks and has_phrase(words, _OF_CLOCKS):
        return "clocks"
    is_of_skill = has_phrase(words, "better_at best_at good_at") or any(skill_in((word,)) for word in words)
    if is_of_skill and has_phrase(words, "who whos"):
        return "skills"
    if has_phrase(words, "should ^best"):
        return "hint"
    if mode == "fight" and has_phrase(words, "who_can"):
        return "spells" if has_phrase(words, "heal cast") else "moves"
    if symbol := symbol_asked_about(talk, phrase.raw):
        return f"look {symbol}"
    if about := _about_something(talk, phrase, loosely=False):
        # "Does rough ground slow the ogre" is as much about the rule as about the ogre.
        rule = extract or ("" if rule in _COMMON_RULES else rule)
        is_closed = moods.is_closed_question(words) or has_phrase(words, "^can how_much_damage")
        is_both = mode == "fight" and rule and is_closed and about.split()[0] not in ("moves", "odds")
        return f"{about}; rules {rule}" if is_both and about != f"look {rule}" else about
    if mode == "fight" and has_phrase(words, _OF_THE_FIELD):
        return "look"
    view = next((view for view, cues in _VIEWS.items() if has_phrase(words, cues)), "")
    is_personal = has_phrase(words, f"{_OF_US} left") and view not in ("", "look", "map", "moves")
    # Between fights, a word of the manual's is likelier to be the story's, unless it is all that is asked.
    is_incidental = mode == "scene" and (rule in _COMMON_RULES or len(weighty(words)) > len(rule.split()))
    if (extract or rule) and not (is_personal or is_incidental or "stunts" in words):
        return f"rules {extract or rule}"
    return view or _about_something(talk, phrase, loosely=True) or _verb_asked_about(talk, words)


def _is_of_a_clock(talk: LineContext, words: Words) -> bool:
    """One word of "Water rises" may be only the ground, unless it is to be stopped."""
    telling = weighty(words)
    names = zip(telling) if has_phrase(words, "stop delay prevent") else pairwise(telling)
    return any(names_a_clock(talk, name) for name in names)


def reach_asked_about(talk: LineContext, phrase: Phrase, asking: bool) -> str:
    """The `reach` that answers a question of who can get where in a fight; else ""."""
    words, fight = phrase.words, fight_of(talk)
    squares = [word for word in words if fight.board.square(word) is not None]
    is_asked = asking or words[0] in ("can", "could")
    is_of_a_way = has_phrase(words, _OF_GETTING_THERE) or (
        "can" in words[:2] and ("reach" in words or words[::3] == ("who", "see"))
    )
    if not (has_phrase(words, _OF_DANGER) or (is_asked and is_of_a_way)):
        return ""
    named = mentioned(words, [noun._replace(marks=noun.marks[:1]) for noun in _foes(talk)], loosely=False)
    heroes = [noun.id for noun in mentioned(words, hero_nouns(talk), loosely=False)] or [phrase.actor]
    if named and words[0] in ("can", "could") and words[1] in ("i", "we", *heroes):
        return ""  # Whether a hero can get at a foe is a matter of odds.
    if named := named or _foes(talk) * has_phrase(words, "^who_can") * ("see" in words):
        return "; ".join(f"reach {noun.called}" for noun in named)
    return " ".join(filter(None, ("reach", heroes[0], *squares[:1])))


def _foes(talk: LineContext) -> list[Noun]:
    creatures = talk.world.creatures
    nouns = creature_nouns(talk, None)
    return [noun for noun in nouns if creatures[noun.id].fighting and not creatures[noun.id].is_hero]


def _rule_by_its_words(talk: LineContext, words: Words) -> str:
    """The words of a question in a fight, less any names, if some rule has two of them; else ""."""
    if talk.session.mode != "fight":
        return ""
    names = {word for one in talk.world.creatures.values() for word in words_of(one.sheet.name)}
    telling = [word for word in weighty(words) if word not in names and not has_phrase((word,), _OF_ASKING)]
    return " ".join(telling) if manual.statements_using(talk.context.rules.name, telling) else ""


def _verb_asked_about(talk: LineContext, words: Words) -> str:
    """ "What does bind do" asks for the help on a verb."""
    named = words[2:-1] if has_phrase(words, "^what_does") and words[-1] in ("do", "mean") else ()
    found = lexicon_for(talk).exact(named)
    return f"help {' '.join(named)}" if found and found[1] == named else ""


def _of_the_scene(talk: LineContext, words: Words) -> str:
    """The command for a question about the wares, or about the foes who bar the way; else ""."""
    wares = naming.ware_nouns(talk)
    named = mentioned(words, wares, loosely=False)
    if wares and has_phrase(words, "for_my for_our"):
        return "sell"
    if len(named) == 1 and has_phrase(words, _OF_A_USE) and not has_phrase(words, "cost price"):
        return f"look {named[0].id}"
    if named or (wares and has_phrase(words, _OF_PRICES) and "time" not in words):
        return "buy"
    if talk.tale.confronted and has_phrase(words, _OF_THEIR_STRENGTH):
        one_of_each = {foe.called: foe.id for foe in reversed(naming.foe_nouns(talk))}
        return "; ".join(f"look {id}" for id in reversed(one_of_each.values()))
    return ""


def _about_something(talk: LineContext, phrase: Phrase, loosely: bool) -> str:
    """`loosely` goes on to other names for things, and to scenery."""
    words, fighting = phrase.words, talk.session.mode == "fight"
    heroes = hero_nouns(talk)
    others = [noun for noun in sights(talk) if all(noun.id != hero.id for hero in heroes)]
    others += naming.perk_nouns(talk) + ([] if fighting else naming.foe_nouns(talk))
    others += [
        way._replace(called=way.names[0]) for way in naming.exit_nouns(talk) if way.names and not fighting
    ]
    weighing = fighting and has_phrase(words, _OF_ODDS) and not (talk.session.question or "hard" in words)
    if named := mentioned(words, others, loosely):
        if has_phrase(words, "compare versus vs or"):
            parts = split_at(words, "and", "or", "versus", "vs", "with", "to")
            both = [noun for part in parts for noun in mentioned(part, others, loosely)[:1]]
            return "; ".join(f"look {noun.called}" for noun in both or named[:2])
        is_foe = any(noun.id == named[0].id for noun in creature_nouns(talk, None))
        return f"{'odds' if weighing and is_foe else 'look'} {named[0].called}"
    if fighting and (ground := ground_mentioned(fight_of(talk), present_hero(talk), words)):
        return f"look {ground}"
    hero = next((noun.id for noun in mentioned(words, heroes, loosely=False)), phrase.actor)
    if hero and has_phrase(words, _VIEWS["spells"]):
        return f"spells {hero}"
    if weighing or (hero and has_phrase(words, "do options moves") and fighting and "have" not in words):
        return "moves"
    if hero or (has_phrase(words, _OF_A_SHEET) and has_phrase(words, _OF_US)):
        return f"{hero} sheet".strip()
    foes = [one for one in talk.world.creatures.values() if fighting and one.fighting and not one.is_hero]
    if question := talk.session.question:
        foes = [one for one in foes if one.id == question.other and not has_phrase(words, "it its")]
    if len(foes) == 1 and has_phrase(words, "does_it is_it he she its his her"):
        return f"look {foes[0].called}"
    if not loosely or has_phrase(words, "you your youre u"):
        return ""
    scenery = [word for word in weighty(words) if is_scenery(talk, (word,))]
    is_elsewhere = not fighting and has_phrase(words, "^where ^wheres who_took who_has who_stole")
    return f"look {scenery[0]}" if scenery and not (is_elsewhere or naming.prisoner_nouns(talk)) else ""


def rule_in(talk: LineContext, words: Words) -> str:
    """The longest and least common topic of the manual that the words hold."""
    topics = {topic.removesuffix("s"): topic for topic in manual.topics(talk.context)}
    runs = [" ".join(words[at : at + n]) for n in (3, 2, 1) for at in range(len(words) - n + 1)]
    keys = (stem.removesuffix("s") for said in runs if said not in SLIGHT for stem in stems(said))
    others = (_OTHER_RULES.get(stem, "") for word in words for stem in stems(word))
    found = [rule for rule in others if rule.removesuffix("s") in topics]
    found += [topics[key] for key in keys if key in topics]
    strange = [word for word in words if len(word) > 5 and not is_everyday(word)]
    found = found or [topic for word in strange for topic in topics.values() if is_like(word, topic)]
    return min(found, key=lambda topic: topic in _COMMON_RULES, default="")
