"""The keys at the top of an adventure."""

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, ListOf, MapOf
from solo.authoring.effects import CHOICE, CLOCKS, EFFECT
from solo.authoring.encounters import STOCK_PAIR, stock_pair
from solo.authoring.faults import advice, fold, quoted
from solo.authoring.house import RULES_KEYS
from solo.authoring.kinds import COUNT, NAME, TEXT, TRUTH, Def, Ref
from solo.authoring.language import TEMPLATE, FlagValue
from solo.authoring.nodes import Mapping
from solo.authoring.reader import Reader
from solo.authoring.rosters import PARTY, cast_of
from solo.authoring.story.countries import COUNTRY_KEYS, declare_names, gather_country
from solo.authoring.story.scenes import SCENE
from solo.authoring.story.things import settle_things
from solo.authoring.traits import TRIGGERS
from solo.model.content import Catalog, Content
from solo.model.story import MAX_PARTY, MAX_SCENES, Adventure

ADVENTURE = Block("adventure", "Scenes, and the party that goes through them.", Adventure, keys=(
    Key("title", TEXT, "What it is called.", default="the file's name"),
    Key("intro", TEMPLATE, "What the player reads first."),
    *RULES_KEYS,
    Key("party", PARTY, f"One to {MAX_PARTY} heroes.", default=f"`[{STOCK_PAIR}]`"),
    Key("ai", ListOf(NAME), "The heroes whom the AI plays."),
    Key("coins", COUNT, "What is in the party's purse."),
    Key("flags", MapOf(Def("flag"), FlagValue(), bare=False), "Flags' first values. A name alone is false."),
    Key("clocks", CLOCKS, "Clocks that run across scenes."),
    Key("effects", Entries(EFFECT, "effect"), "Effects for `do` to name."),
    Key("when", TRIGGERS, "House rules: triggers for every creature, in every fight and at every rest."),
    Key("uses", MapOf(Ref("item"), CHOICE), "What `use ITEM` or `read ITEM` picks, wherever the party is."),
    Key("defeat", EFFECT, "After a lost fight whose own effect leads nowhere."),
    Key("open", TRUTH, "The player tells the story: it needs no ending, and the party may change at will."),
    *COUNTRY_KEYS,
    Key("start", Ref("scene"), "The first scene.", default="the first listed"),
    Key("scenes", Entries(SCENE, "scene"), "Give each scene an id, and at least a text.", required=True),
))  # fmt: skip


def read_adventure(node: Mapping, reader: Reader) -> Content:
    scenes = node.get("scenes")
    if isinstance(scenes, Mapping):
        if len(scenes.pairs) > MAX_SCENES:
            reader.unread = True
            raise scenes.invalid(f"This is over the limit of {MAX_SCENES:,} scenes.")
        # Known in advance, so that an exit spelt another way costs no second reading.
        for name, _ in scenes.pairs:
            reader.attempt(Def("scene").read, name, reader)
    declare_names(node, reader)
    with reader.within(cast=cast_of(node.get("party"))):
        fields = ADVENTURE.fields(node, reader)
    if not fields["scenes"]:
        raise fields.place("scenes").invalid("There is no scene here. Write one, as in 'gate: A shut gate.'")
    fields.setdefault("start", next(iter(fields["scenes"])))
    _check_party(fields, reader)
    gather_country(fields, reader)
    settle_things(fields["scenes"].values(), reader)
    rules, house = fields.pop("rules", ""), fields.pop("house", {})
    catalog = Catalog(when=fields.pop("when", {}))
    adventure = Adventure(**fields)
    return Content(adventure.title, catalog, adventure=adventure, rules=rules, house=house)


def _check_party(fields: Fields, reader: Reader) -> None:
    if "party" not in fields:
        fields["party"] = stock_pair(fields.node, reader)
    if len(fields["party"]) > MAX_PARTY:
        reader.error(fields.place("party"), f"This is over the limit of {MAX_PARTY} heroes in a party.")
    ids = {fold(hero.id): hero.id for hero in fields["party"]}
    for name in fields.get("ai", ()):
        if fold(name) not in ids:
            reader.error(fields.place("ai"), f"The party has no {quoted(name)}. {advice(name, ids.values())}")
    fields["ai"] = tuple(ids.get(fold(name), name) for name in fields.get("ai", ()))
