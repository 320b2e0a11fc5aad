"""The keys that say how a person, or a scene's foes, can be moved."""

from typing import get_args

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, ListOf
from solo.authoring.effects import AKA, EFFECT, WHEN
from solo.authoring.faults import in_words
from solo.authoring.kinds import COUNT, OneOf
from solo.authoring.language import TEMPLATE
from solo.authoring.reader import Reader
from solo.model.manners import DISPOSITIONS, Favor, Lever, SocialProfile, Tactic

_TACTICS = get_args(Tactic)


def _finish_favor(fields: Fields, reader: Reader) -> Favor:
    fields.setdefault("text", in_words(fields["id"]))
    if "price" in fields and "bribe" not in fields.get("by", ("bribe",)):
        reader.warn(fields.place("price"), "Only a bribe has a price. Add 'bribe' to 'by', or remove this.")
    return Favor(**fields)


FAVOR = Block(
    "favor", "Something that a person can be moved to do, once. Text alone is said on success.",
    Favor, short="success", finish=_finish_favor, keys=(
    Key("text", TEMPLATE, "What they would do, to follow `to`: `lend you the boat`.", default="its id"),
    AKA,
    Key("if", WHEN, "It can be asked for only if this holds.", field="when"),
    Key("by", ListOf(OneOf("way to win a favor", Lever)), "What can win it. Each has one try."),
    Key("against", COUNT, "The number to equal or beat.", default="the person's"),
    Key("price", COUNT, "What a bribe for it costs.", default="the person's"),
    Key("success", EFFECT, "Say what happens when they give way.", required=True),
    Key("failure", EFFECT, "What each failed try brings, besides their disfavor."),
))  # fmt: skip


def take_manner(fields: Fields, reader: Reader) -> SocialProfile:
    """Removes a manner's keys from the fields, which may be a person's."""
    own = {name: fields.pop(name) for name in SocialProfile.__struct_fields__ if name in fields}
    own["disposition"] = DISPOSITIONS[own.get("disposition", "neutral")]
    deaf_to = own["deaf_to"] = _TACTICS if "all" in own.get("deaf_to", ()) else own.get("deaf_to", ())
    manner = SocialProfile(**own)
    for tactic in (one for one in manner.open_to if one in deaf_to):
        reader.error(fields.place("open_to"), f"'{tactic}' is under 'deaf_to' as well. Keep one of them.")
    for id, favor in manner.favors.items():
        if set(favor.by) <= set(deaf_to):
            reader.error(
                fields.place("favors"),
                f"Nothing can win the favor '{id}'. Give it a 'by' that is not under 'deaf_to'.",
            )
    if manner.pockets and "pickpocket" in deaf_to:
        reader.error(fields.place("pockets"), "These cannot be picked. Take 'pickpocket' out of 'deaf_to'.")
    return manner


MANNER = Block("manner", "How someone takes being pressed.", SocialProfile, finish=take_manner, keys=(
    Key("disposition", OneOf("disposition", tuple(DISPOSITIONS)), "What they first make of the party.",
        default="`neutral`"),
    Key("against", COUNT, "The number of any test to move them, while they are neutral.", default="12"),
    Key("price", COUNT, "What a bribe costs.", default="3"),
    Key("open_to", ListOf(OneOf("tactic", Tactic)), "What is 3 easier."),
    Key("deaf_to", ListOf(OneOf("tactic", (*_TACTICS, "all"))), "What is refused, with no roll."),
    Key("rebuff", TEMPLATE, "What the player is told of such a try."),
    Key("refusal", TEMPLATE, "The answer to a request for anything but their favors."),
    Key("face", TEMPLATE, "What reading their face shows."),
    Key("pockets", EFFECT, "What picking their pocket brings.", default="1d4 coins"),
    Key("favors", Entries(FAVOR), "What they can be moved to do. A scene's foes grant theirs as prisoners."),
))  # fmt: skip
