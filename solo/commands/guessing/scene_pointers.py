"""Why a line came to nothing in a scene, and what would not."""

from solo.commands.context import LineContext, Puzzled
from solo.commands.english import moods
from solo.commands.english.nouns import mentioned
from solo.commands.english.thesaurus import has_phrase, main_deed, reply_to_each, weighty
from solo.commands.english.words import Words
from solo.commands.guessing.scene_leads import aimed, is_open_table, leads_here, ways_on
from solo.commands.guessing.unread import not_understood, strange_words
from solo.commands.story import naming
from solo.commands.story.improvising import skill_in
from solo.commands.story.moving import direction_of
from solo.commands.story.scenery import is_scenery, keepsake_in

# For each kind of deed, when the scene has no use for it.
_REMARKS = reply_to_each("""
    sense
        You notice nothing more than `look` tells.
    greet speak shout knock
        No answer comes.
    part
        You can walk off whenever you like.
    persuade deceive threaten pay
        People are swayed only by a numbered choice or a topic.
    haggle
        Prices are fixed.
    caress gesture
        It passes without remark.
    harm kill shoot shove trip grapple
        Force is no use there.
    steal
        Nothing can be had that way.
    sell
        `sell` alone shows what a trader would pay.
    equip
        Gear works by being carried, and weapons come to hand in a fight.
    make
        You must make do with what there is: `inventory` shows the pack.
    magic burn
        `spells` lists the party's magic, and outside a fight it only helps the party.
    heal
        `heal` casts a healing spell, and `rest short` spends hit dice.
    help guard
        There is no lending a hand, except by what is on offer.
    go
        You know of no such way.
    onward back
        Say which way.
    buy
        Nothing of the kind is for sale here.
    jump climb swim cross
        There is no getting anywhere like that.
    rest
        `rest short` takes a breather, and `rest long` a night somewhere safe.
    wait
        Time passes only when you act, or `rest short`.
    agree refuse
        Nobody needs an answer: `goal` says what you are here for.
""")
# The same, while foes bar the way.
_AT_A_STANDOFF = reply_to_each("""
    harm kill shoot shove trip grapple disarm throw burn magic bind
        Blows and spells come once the `fight` is on.
    greet speak shout persuade deceive threaten pay haggle give buy sell caress gesture
        They are swayed only by a numbered choice, if at all.
    wait
        They will not move until you do.
    rest heal
        There is no tending to the party under their eyes, but you can go back and return.
    take steal open break handle make climb jump swim cross go onward sneak
        That must wait until you are past them, and the numbered choices are the ways to try.
""")
_IN_THE_WAY = "With them in the way, you can only look, go back or make a numbered choice."
_NOTHING = "Nothing would come of that."


def pointer(talk: LineContext, words: Words, puzzle: Puzzled, asking: bool) -> str:
    is_complete = bool(puzzle.advice) and not (puzzle.vague or puzzle.missing)
    if is_open_table(talk):
        return str(puzzle) if is_complete else ways_on(talk)
    cause = _of_the_moment(talk, words, asking)
    if is_complete and not cause:
        return str(puzzle)
    return f"{cause or _of_the_deed(talk, words, puzzle)} {ways_on(talk, words)}"


def _of_the_moment(talk: LineContext, words: Words, asking: bool) -> str:
    """A cause that holds whatever the verb made of the line."""
    if kept := keepsake_in(talk, words[1:]):
        return f"You have the {kept} safe, and there it stays until the story calls for it."
    if asking and has_phrase(words, "^where ^wheres"):
        return "It is not in sight; `map` shows the ways not yet tried, and `journal` what you have learnt."
    if asking and moods.is_closed_question(words):
        return "The story does not say, though `oracle` answers any yes or no."
    if asking:
        return "The story does not say."
    if talk.tale.confronted:
        kind = main_deed(words)
        if kind in ("sense", "equip"):
            return _REMARKS[kind]
        return _AT_A_STANDOFF.get(kind) or f"{not_understood(talk, words)} {_IN_THE_WAY}".strip()
    if naming.perk_nouns(talk) and has_phrase(words, "feat feats perk perks level later"):
        return "The choice for a new level keeps until it is made, and `look` lists it."
    return (
        "A test is rolled only when a choice calls for one." if skill_in(words) or skill_in(words[:1]) else ""
    )


def _of_the_deed(talk: LineContext, words: Words, puzzle: Puzzled) -> str:
    kind = main_deed(words)
    if kind in ("open", "go") and has_phrase(words, "door doorway") and not puzzle.missing:
        return "Doors go by their directions."
    if kind == "look" and any(direction_of(talk, (word,)) for word in weighty(words[1:])):
        return "What lies that way is seen only by going, and `undo` brings you back."
    untold = tuple(word for word in words if word not in talk.told)
    if kind == "equip" or (
        kind in ("handle", "take") and mentioned(untold, naming.weapon_nouns(talk), False)
    ):
        return _REMARKS["equip"]
    if not (puzzle.vague or puzzle.missing):
        return puzzle.cause
    remark = _REMARKS.get(kind, "")
    if kind in ("greet", "speak") and naming.person_nouns(talk):
        remark = ""
    # "There is no such thing" would mislead if the thing is here, or if the verb sought another kind.
    is_misnamed = kind in ("break", "choose") or aimed(words[1:], leads_here(talk), loosely=False)
    if puzzle.missing and (kind == "go" or not (remark or is_misnamed)):
        return puzzle.cause
    if not kind and strange_words(talk, words[:1]) and not puzzle.missing:
        return str(puzzle)  # The verb is the trouble, whatever it was aimed at.
    if not remark and not is_misnamed and (lost := not_understood(talk, words)):
        return lost
    if not remark and any(is_scenery(talk, (word,)) for word in weighty(words[1:])[-1:]):
        return "That is only scenery."
    return remark or (_NOTHING if kind or puzzle.missing or not puzzle.cause else str(puzzle))
