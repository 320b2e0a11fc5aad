"""The keys of a scene, and of its exits, things and people."""

from msgspec.structs import replace

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, ListOf, MapOf
from solo.authoring.effects import AKA, CHOICE, EFFECT, ENDING, WHEN
from solo.authoring.encounters import FIGHT
from solo.authoring.faults import advice, as_id, fold, in_words, quoted
from solo.authoring.kinds import COUNT, NAME, OFFER, TEXT, TRUTH, Kind, Ref, Schema, any_of
from solo.authoring.language import TEMPLATE
from solo.authoring.nodes import Mapping, Node, Scalar
from solo.authoring.reader import Reader
from solo.authoring.story.choices import APPROACH, PROSE
from solo.authoring.story.manners import MANNER, take_manner
from solo.authoring.story.things import NAMING, SCENERY, THING, Things
from solo.authoring.traits import TEST
from solo.language.effects import nested
from solo.model.effects import Effect
from solo.model.encounter import Encounter
from solo.model.english import TRUTHS
from solo.model.story import Choice, Exit, Person, Scene, Treatment
from solo.story.prisoners import ANY, kind_of

_ITEM = Ref("item")
_FIGHT_KEYS = ("fight_if", "fight_again", "foes_if", "standoff", "prisoners", "loot", "manner")


def _finish_exit(fields: Fields, reader: Reader) -> Exit:
    flag = TRUTHS.get(fields.get("locked", "").lower())
    if "locked" in fields and flag is not False and not fields.nodes.keys() & {"key", "needs", "force"}:
        reader.warn(fields.place("locked"), "Nothing locks this exit. Give it a 'key', 'needs' or 'force'.")
    if flag is not None:  # Never meant for the player's eyes.
        del fields["locked"]
    return Exit(**fields)


EXIT = Block(
    "exit", "A way out of a scene. A name alone is the scene that it leads to.",
    Exit, short="to", finish=_finish_exit, keys=(
    Key("to", Ref("scene"), "Give the scene that it leads to.", required=True),
    Key("text", TEMPLATE, "What it is: `an iron door`."),
    Key("if", WHEN, "It is neither seen nor usable unless this holds.", field="when"),
    Key("key", _ITEM, "An item that unlocks it for good."),
    Key("needs", WHEN, "It is seen, but shut unless this holds."),
    Key("locked", TEMPLATE, "What the player is told while it is shut."),
    Key("force", TEST, "A test that opens it for good. There is one try."),
    Key("then", EFFECT, "What happens on going through.", field="effect"),
))  # fmt: skip


class Wares(MapOf[str, int | None]):
    """Item to price, or a list of items at their own."""

    def read(self, node: Node, reader: Reader) -> dict[str, int | None]:
        if isinstance(node, Mapping):
            return super().read(node, reader)
        return dict.fromkeys(ListOf(_ITEM).read(node, reader))

    def schema(self) -> Schema:
        return any_of(super().schema(), ListOf(_ITEM).schema())


class Price(Kind[int | None]):
    label = "price"

    def read(self, node: Node, reader: Reader) -> int | None:
        return None if node.is_null else COUNT.read(node, reader)

    def schema(self) -> Schema:
        return any_of(COUNT.schema(), {"type": "null"})


def _finish_answer(fields: Fields, reader: Reader) -> Choice:
    fields.setdefault("text", in_words(fields["id"]).capitalize())
    return Choice(effect=Effect(say=fields.pop("say", "")), **fields)


ANSWER = Block(
    "answer", "What a person says of something, if asked. Text alone is said.",
    Choice, short="say", finish=_finish_answer, keys=(
    Key("say", TEMPLATE, "Say what they answer.", required=True),
    Key("text", TEMPLATE, "What it is about.", default="its id"),
    AKA,
    Key("if", WHEN, "They answer so only if this holds.", field="when"),
))  # fmt: skip


def _finish_person(fields: Fields, reader: Reader) -> Person:
    reader.define("person", fields["id"], fields.node)
    manner = take_manner(fields, reader)
    for id in fields.get("knows", {}).keys() & fields.get("topics", {}).keys():
        reader.error(fields.place("knows"), f"'{id}' is under 'topics' as well. Keep one of them.")
    return Person(**fields, manner=manner)


PERSON = Block(
    "person", "Someone to talk to, trade with and press.", Person, short="text", finish=_finish_person, keys=(
    *NAMING,
    Key("greeting", PROSE, "What `talk to` shows, before the topics."),
    Key("topics", Entries(CHOICE), "What `ask PERSON about TOPIC` picks. Text alone is the answer."),
    Key("knows", Entries(ANSWER), "Further topics, which are only words and are never listed."),
    Key("shrug", TEMPLATE, "The answer on any other topic."),
    Key("accepts", MapOf(_ITEM, CHOICE), "What `give ITEM to PERSON` picks."),
    Key("sells", Wares(_ITEM, Price()), "What they sell. A list of items goes at the items' own prices."),
    Key("buys", TRUTH, "They pay half the price of any item that has one."),
    *MANNER.keys,
))  # fmt: skip


class People(Entries[Person]):
    """An id written with a capital, such as `Old Nan`, is a name as well."""

    def read(self, node: Node, reader: Reader) -> dict[str, Person]:
        people = super().read(node, reader)
        for key, _ in node.pairs if isinstance(node, Mapping) else ():
            person = people.get(as_id(key.text))
            if person and not person.name and key.text.istitle():
                people[person.id] = replace(person, name=key.text.replace("_", " "))
        return people


PRISONER = Block(
    "prisoner", "What comes of each way to treat a prisoner. Text alone is the answer when questioned.",
    dict[Treatment, Effect], short="question", keys=(
    Key("question", EFFECT, "When questioned."),
    Key("spare", EFFECT, "When spared, or left behind."),
    Key("bind", EFFECT, "When tied up."),
    Key("kill", EFFECT, "When killed."),
))  # fmt: skip


def _finish_scene(fields: Fields, reader: Reader) -> Scene:
    if "fight" not in fields.nodes:
        for key in _FIGHT_KEYS:
            if key in fields.nodes:
                reader.error(fields.place(key), f"'{key}' needs a 'fight' in the same scene. Add one.")
    elif fight := fields.get("fight"):
        _name_foes(fields, fight, reader)
        reader.define("person", fields["id"], fields.node)  # Its foes have a disposition.
    if "scenery" in fields:
        _add_scenery(fields, reader)
    return Scene(**fields)


def _add_scenery(fields: Fields, reader: Reader) -> None:
    """In play it is among the things."""
    things, node = fields.get("things", {}), fields.place("scenery")
    taken = set(map(fold, things))
    for key, _ in node.pairs if isinstance(node, Mapping) else ():
        if fold(key.text) in taken:
            reader.error(key, f"{quoted(key.text)} is also one of this scene's 'things'. Keep one of them.")
    fields["things"] = things | fields.pop("scenery")


def _name_foes(fields: Fields, fight: Encounter, reader: Reader) -> None:
    """Check the foes that `foes_if` and `prisoners` name. An id stands for its numbered namesakes too."""
    alarms = [part for clock in fight.clocks.values() if clock.full for part in nested(clock.full)]
    spawned = [foe for effect in alarms for foe in effect.spawn]
    if "foes_if" in fields:
        ids = [foe.id for foe in fight.foes]
        whens = _by_foe(fields, "foes_if", ids, reader)
        fields["foes_if"] = {id: when for id in ids if (when := whens.get(id) or whens.get(kind_of(id)))}
    if "prisoners" in fields:
        ids = [ANY, *(foe.id for foe in (*fight.foes, *spawned))]
        fields["prisoners"] = _by_foe(fields, "prisoners", ids, reader)


def _by_foe(fields: Fields, key: str, ids: list[str], reader: Reader) -> dict[str, object]:
    known = {fold(name): name for id in ids for name in (id, kind_of(id))}
    node = fields.place(key)
    names: list[Scalar] = [name for name, _ in node.pairs] if isinstance(node, Mapping) else []
    for name in names:
        if fold(name.text) not in known:
            reader.error(
                name, f"This fight has no foe {quoted(name.text)}. {advice(name.text, known.values())}"
            )
    return {known.get(fold(name), name): value for name, value in fields[key].items()}


SCENE = Block(
    "scene", "A place, or a moment. Text alone is its text.", Scene,
    short="text", finish=_finish_scene, keys=(
    Key("title", TEXT, "Its name in headings, on the map and for `go to`.", default="its id"),
    Key("text", PROSE, "Shown on arrival and by `look`."),
    Key("again", PROSE, "Shown in place of `text` on a return visit."),
    Key("sound", PROSE, "What `listen` gives, here and one exit away.", default="its foes or people"),
    Key("smell", PROSE, "The same, for `smell`."),
    Key("safe", TRUTH, "The party can take a long rest here."),
    Key("first", EFFECT, "On the first arrival, after the text."),
    Key("enter", EFFECT, "On every arrival, after the text."),
    Key("exits", Entries(EXIT, example="north"), "The ways out, by direction."),
    Key("things", Things(THING), "What there is to examine, take and use. A list of items works too."),
    Key("scenery", Entries(SCENERY), "What the text mentions and a player may examine. It is never listed."),
    Key("people", People(PERSON), "Who there is to talk to."),
    Key("choices", Entries(CHOICE), "What else the player can do."),
    Key("fight", FIGHT, "It starts on arrival, until it has been won."),
    Key("fight_if", WHEN, "There is no fight unless this holds."),
    Key("fight_again", TRUTH, "The fight is there in full on every visit."),
    Key("foes_if", MapOf(NAME, WHEN), "Foes of the fight who are there only if something holds."),
    Key("standoff", Entries(APPROACH), "Choices offered before the fight."),
    Key("prisoners", MapOf(NAME, PRISONER), "What each foe, or `any`, does as a prisoner."),
    Key("manner", MANNER, "How its foes take being pressed, at the standoff and as prisoners."),
    Key("loot", ListOf(OFFER), "Items left after a win, beside those that the foes carried."),
    Key("ending", ENDING, "Arriving ends the story, with an ending of this name."),
))  # fmt: skip
