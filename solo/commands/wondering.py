"""A question put in the player's own words, answered by whichever view its words point to."""

from solo.commands.cast import creature_nouns, fight_of, hero_nouns, present_hero
from solo.commands.examining import sights, symbol_asked_about
from solo.commands.fight.places import ground_mentioned
from solo.commands.nouns import mentioned
from solo.commands.story import naming
from solo.commands.talk import Talk
from solo.commands.thesaurus import SLIGHT, deeds_in, has_phrase, is_everyday, weighty
from solo.commands.verbs import Phrase
from solo.commands.vocabulary import lexicon_for
from solo.commands.words import Words, is_slip
from solo.narration import manual

# Cues are written as in the thesaurus.
_FETCHING = frozenset({"look", "give", "want", "take", "open", "speak", "go"})
_SHOWING = (
    "help",
    "hint",
    "moves",
    "map",
    "status",
    "spells",
    "rules",
    "goal",
    "inventory",
    "journal",
    "notes",
)
_COMMON_RULES = (
    "damage",
    "attack",
    "hit",
    "move",
    "first",
    "turn",
    "action",
    "down",
    "time",
    "side",
    "far",
    "near",
)
_OF_RULES = "rule rules work works mean means"
_OF_PRICES = "much cost costs price prices afford sell selling sale buy stock wares"
_OF_ODDS = "odds chance chances likely hit in_reach in_range i_reach we_reach can_reach reach_the shoot"
_OF_A_SHEET = "speed fast far level class armor armour ac stats strength weapon weapons skills good_at"
_VIEWS = {
    "hint": "best better should recommend advice next difference worth",
    "goal": "supposed goal quest mission point purpose aim why_am why_are why_me doing_here",
    "spells": "spells spell abilities ability powers cast magic slots",
    "inventory": "carrying carry items pockets pack bag backpack inventory gold coins money equipment own",
    "status": "health hp hurt wounded dying alive mana left level luck_do party am_i are_we is_me time",
    "moves": "options moves choices can_i can_we",
    "why": "roll rolled miss missed happened",
    "map": "letters symbols exits way ways go get_to direction directions",
    "look": """here around happening see going_on many there enemies foes enemy turn win won winning lose lost
        side strongest weakest lowest closest nearest stunts""",
}


def view_named(talk: Talk, words: Words) -> str:
    """The verb for looking that is all the words ask for, as in "give me a hint" or "check inventory"."""
    named = tuple(
        word for word in weighty(words) if not _FETCHING.intersection(deeds_in((word,))) or word == "help"
    )
    found = None if has_phrase(words, "him her them to") else lexicon_for(talk).exact(named)
    return " ".join(named) if found and found[1] == named and found[0].name in _SHOWING else ""


def line_answering(talk: Talk, phrase: Phrase) -> str:
    """The command that shows what is being asked about, or "" if the words give no sign."""
    words, mode = phrase.words, talk.session.mode
    rule = _rule_in(talk, words)
    if rule and has_phrase(words, _OF_RULES):
        return f"rules {rule}"
    wares = naming.ware_nouns(talk) if mode == "scene" else []
    if wares and (has_phrase(words, _OF_PRICES) or mentioned(words, wares, loosely=False)):
        return "buy"
    if symbol := symbol_asked_about(talk, phrase.raw):
        return f"look {symbol}"
    if about := _about_something(talk, phrase, loosely=False):
        return about
    view = next((view for view, cues in _VIEWS.items() if has_phrase(words, cues)), "")
    if mode == "fight" and has_phrase(words, "^who ^whos are_there is_there"):
        return "look"
    if rule and (view in ("", "look", "map", "moves") or not has_phrase(words, "i we my our me us")):
        return f"rules {rule}"
    return view or _about_something(talk, phrase, loosely=True)


def _about_something(talk: Talk, phrase: Phrase, loosely: bool) -> str:
    words, fighting = phrase.words, talk.session.mode == "fight"
    heroes = hero_nouns(talk)
    others = [noun for noun in sights(talk) if all(noun.id != hero.id for hero in heroes)]
    weighing = fighting and has_phrase(words, _OF_ODDS) and not talk.session.question
    if named := mentioned(words, others + naming.perk_nouns(talk), loosely):
        is_foe = any(noun.id == named[0].id for noun in creature_nouns(talk, None))
        return f"{'odds' if weighing and is_foe else 'look'} {named[0].called}"
    if fighting and (ground := ground_mentioned(fight_of(talk), present_hero(talk), words)):
        return f"look {ground}"
    hero = next((noun.id for noun in mentioned(words, heroes, loosely=False)), phrase.actor)
    if weighing or (hero and has_phrase(words, "do options moves") and fighting and "have" not in words):
        return "moves"
    if hero or (has_phrase(words, _OF_A_SHEET) and has_phrase(words, "i we my our")):
        return f"{hero} sheet".strip()
    return ""


def _rule_in(talk: Talk, words: Words) -> str:
    """The longest topic of the manual that the words hold."""
    topics = {topic.removesuffix("s"): topic for topic in manual.topics(talk.table)}
    runs = (" ".join(words[at : at + n]) for n in (3, 2, 1) for at in range(len(words) - n + 1))
    found = [topics[key] for said in runs if said not in SLIGHT and (key := said.removesuffix("s")) in topics]
    if found:
        return min(found, key=lambda topic: topic in _COMMON_RULES)
    slips = (
        topic
        for word in weighty(words)
        if not is_everyday(word)
        for topic in topics.values()
        if len(word) > 5 and is_slip(word, topic)
    )
    return next(slips, "")
