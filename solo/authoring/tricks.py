"""The keys of improvised stunts, and of the tags on terrain."""

from typing import Literal

from solo.authoring.blocks import Block, Key
from solo.authoring.containers import ListOf, MapOf
from solo.authoring.kinds import MODIFIER, SQUARES, TEXT, TRUTH, WORD, OneOf, Ref
from solo.authoring.powers import PHRASES, TERRAIN, PowerOf
from solo.authoring.traits import CONDITIONS, TEST
from solo.model.tricks import Material, Trick

MATERIAL = Block("material", "What stunts can make of a tile that has no `tags` of its own.", Material, keys=(
    Key("words", ListOf(TEXT), "A tile has it if one of these is in its name."),
    Key("terrain", MapOf(TERRAIN, TEXT), "So has such terrain with no name, which is then called this."),
    Key("lack", TEXT, "What is said where nothing has it: `nothing here that would burn`."),
))  # fmt: skip

TRICK = Block("trick", "A stunt to improvise. Its texts may use {actor}, {target} and {thing}.", Trick, keys=(
    Key("text", TEXT, "Say what the player is offered.", required=True),
    Key("attempt", TEXT, "Say how the attempt is told.", required=True),
    Key("test", TEST, "Give its attribute. The number is the foe's skill less 2.", required=True),
    Key("harder", MODIFIER, "Added to that number."),
    Key("uses", Ref("material"), "Something on the map must have this tag."),
    Key("by", OneOf("party to it", Literal["actor", "target"]), "Who must be next to that thing."),
    Key("within", SQUARES, "With `by: target`, how near will do."),
    Key("items", ListOf(Ref("item")), "Or the thing is one of these, carried."),
    Key("spends", TRUTH, "The item is used up, or on a success the square becomes bare floor."),
    Key("helped_by", ListOf(WORD), "It is Favored with one of these items, or with such a tag on the map."),
    Key("resisted_by", OneOf("resistance", Literal["bulk", "mind"]),
        "`bulk`: 3 harder for each size larger. `mind`: it fails on what has no morale.", default="nothing"),
    Key("power", PowerOf("ability"), "What a success does to the target.", default="it has no target"),
    Key("audience", OneOf("audience", Literal["speaker", "follower", "beast"]),
        "It takes a foe with words, or such a foe with others on its side, or is aimed first at a beast.",
        default="anyone"),
    Key("spares_friends", TRUTH, "The power's area leaves out the actor's side."),
    Key("shakes", TRUTH, "A success makes the target check its morale, once in a fight."),
    Key("frees", TRUTH, "A success ends every hold on the actor, who must be in one."),
    Key("leaps", TRUTH, "The actor ends next to the target, and draws no strike."),
    Key("gains", CONDITIONS, "What a success gives the actor."),
    Key("backfire", PowerOf("ability"), "What a failure does to the actor."),
    Key("success", TEXT, "Said on a success. {wants} is what the target's `text` says that it wants."),
    Key("failure", TEXT, "Said on a failure."),
    Key("verbs", ListOf(TEXT), "Words that ask for it, in a line that also names the thing."),
    Key("words", ListOf(TEXT), "Other words that make it likelier in such a line."),
    PHRASES,
))  # fmt: skip
