"""Who can be pressed, and what a try would take, gain and risk. Nothing here changes the game."""

from typing import Literal, NamedTuple, cast

from solo.combat import morale
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.manners import DISPOSITIONS, LEVERS, OFFENDED, OUTCOMES, Favor, Mind, SocialProfile, Tactic
from solo.model.story import Scene
from solo.model.terms import HEROES, Test
from solo.story import people, senses, things
from solo.story.context import NOBODY, StoryContext
from solo.story.social import minds, safeguards

BAND = "them"  # As a command's target: the scene's foes, before their fight.
THINNED = "thinned"
Gain = Literal[
    "favor", "tip", "goodwill", "purse", "pockets", "ware", "trifle", "discount", "face", "leaves",
    "off-guard",
]  # fmt: skip

_SKILLS: dict[Tactic, Test] = {
    "persuade": Test("presence", "persuasion"),
    "threaten": Test("presence", "intimidation"),
    "bribe": Test("presence", "persuasion"),
    "lie": Test("wits", "persuasion"),
    "haggle": Test("presence", "persuasion"),
    "pickpocket": Test("dexterity", "thievery"),
    "read": Test("wits", "perception"),
}
_EDGE = 3  # Off the number: for money, for a tactic that they are open to, and for holding them prisoner.
_WITHOUT_WORDS = {"cries": ("threaten", "read"), "silence": ("read",)}
_COINS_A_POINT = 5  # The dearer a ware, the better it is watched.
_PILFERED = "tried/pilfer"  # Apart from the try at their pockets, which the plot may count on.
_TIP_RANGE = 3  # Exits.


class Listener(NamedTuple):
    """Foes have one mind between them, which goes by their scene's id."""

    id: str
    kind: Literal["person", "band", "prisoner"]
    name: str
    mind_id: str
    manner: SocialProfile
    voice: str = "words"

    def own(self, mark: str) -> str:
        """Each prisoner has marks apart from the band's."""
        return f"{self.id}/{mark}" if self.kind == "prisoner" else mark


class Attempt(NamedTuple):
    """`won` and `lost` are the steps of disposition that success and failure bring."""

    listener: Listener
    tactic: Tactic
    favor: Favor | None
    test: Test
    price: int  # Paid only on success.
    gains: tuple[Gain, ...]
    won: int
    lost: int
    starts_fight: bool  # If it fails.
    clocks: tuple[str, ...]  # Those that a failure ticks.
    ware: str = ""  # The item that a theft is after.

    @property
    def deed(self) -> str:
        return "pilfer" if "trifle" in self.gains else "steal" if self.ware else self.tactic

    @property
    def mark(self) -> str:
        return _PILFERED if "trifle" in self.gains else _try_mark(self.listener, self.tactic, self.favor)


def listeners(story: StoryContext) -> dict[str, Listener]:
    state, scene, found = story.state, story.scene, []
    if foes := [foe for foe in story.foes_at(scene) if foe.side != HEROES]:
        voices = {foe.id: senses.voice_of(story, foe) for foe in foes}
        speaker = max(foes, key=lambda foe: (voices[foe.id] == "words", foe.sheet.leader))
        found.append(Listener(BAND, "band", speaker.sheet.name, scene.id, scene.manner, voices[speaker.id]))
    for id, person in ({} if story.confronted else people.here(story)).items():
        found.append(Listener(id, "person", things.name_of(story, person), id, person.manner))
    manner = story.adventure.scenes.get(state.captured_at, Scene("")).manner
    for foe in (story.world.creatures[prisoner.id] for prisoner in state.prisoners):
        found.append(Listener(foe.id, "prisoner", foe.called, state.captured_at, manner, morale.voice(foe)))
    return {one.id: one for one in found}


def mind_of(story: StoryContext, listener: Listener) -> Mind:
    return minds.mind_of(story, listener.mind_id, listener.manner)


def favors(story: StoryContext, listener: Listener) -> dict[str, tuple[Tactic, ...]]:
    """Those still to be had, each with the ways not yet tried. A band's are for its prisoners."""
    marks, manner = mind_of(story, listener).marks, listener.manner
    left: dict[str, tuple[Tactic, ...]] = {
        id: tuple(
            way
            for way in favor.by
            if way not in manner.deaf_to and _try_mark(listener, way, favor) not in marks
        )
        for id, favor in story.present(manner.favors).items()
        if f"granted/{id}" not in marks and listener.kind != "band"
    }
    return {id: ways for id, ways in left.items() if ways}


def next_tip(story: StoryContext) -> tuple[str, Scene] | None:
    """The nearest foes whom the party has neither met nor been warned of, and the way to them."""
    for direction, scene in senses.beyond(story, _TIP_RANGE):
        is_known = scene.id in story.state.places or story.did(minds.warning_of(scene.id))
        if not is_known and senses.foes_in_the_open(story, scene):
            return direction, scene
    return None


def plan(story: StoryContext, command: Command) -> Attempt:
    """Raises Refusal if there is no such try to be made. `using` is a favor, a thing to steal or empty."""
    tactic, listener = cast(Tactic, command.verb), listeners(story).get(command.target)
    if listener is None:
        raise Refusal(NOBODY)
    manner, mind = listener.manner, mind_of(story, listener)
    trader = (
        story.scene.people.get(listener.id) if tactic == "pickpocket" and listener.kind == "person" else None
    )
    ware = command.using if trader and command.using in trader.sells else ""
    trifle = command.using if trader and not ware else ""
    favor = None if trader else manner.favors.get(command.using)
    mark = _PILFERED if trifle else _try_mark(listener, tactic, favor)
    _require_open(story, listener, tactic, mark, "" if trader else command.using)
    if trifle in story.catalog.items or (ware and safeguards.must_be_bought(story, ware)):
        raise Refusal("That is too well watched." + f" You could `buy {ware}`." * bool(ware))
    price, lavishness = _price(story, listener, favor, command.coins) if tactic == "bribe" else (0, 0)
    prize: Gain | None = "favor" if favor else "ware" if ware else "trifle" if trifle else None
    gains = (prize,) if prize else _gains(story, listener, tactic)
    if not gains:
        raise Refusal(
            "No price has been named that haggling would lower."
            if tactic == "haggle"
            else "There is nothing more to be got that way."
        )
    edges = lavishness + (tactic in manner.open_to) + (listener.kind == "prisoner")
    against = favor.against if favor and favor.against is not None else manner.against
    against += people.prices(story, trader)[ware] // _COINS_A_POINT if trader and ware else 0
    skill = _SKILLS[tactic]
    test = Test(skill.attribute, skill.aptitude, max(2, against - _EDGE * edges - minds.ease(mind)))
    clocks = safeguards.clocks_at_risk(story, may_fill=bool(favor) or "pockets" in gains)
    won = -1 if tactic == "threaten" and listener.kind != "band" else int("goodwill" in gains)
    lost = -2 if tactic in ("threaten", "lie", "pickpocket") else -1
    starts_fight = listener.kind == "band" and tactic != "read"
    return Attempt(
        listener, tactic, favor, test, price, gains, won, lost, starts_fight, clocks, ware or trifle
    )


def _try_mark(listener: Listener, tactic: Tactic, favor: Favor | None) -> str:
    return listener.own(f"tried/{tactic}/{favor.id if favor else ''}")


def _require_open(story: StoryContext, listener: Listener, tactic: Tactic, mark: str, favor_id: str) -> None:
    manner = listener.manner
    if tactic in manner.deaf_to:
        raise Refusal(story.fill(manner.rebuff) or "You can see that it would be wasted. Try another way.")
    if tactic not in _WITHOUT_WORDS.get(listener.voice, (tactic,)):
        scare = " You could `threaten` them." * (listener.voice == "cries")
        raise Refusal(f"They have no use for words or money.{scare}")
    if listener.kind == "band" and tactic == "pickpocket" and story.confronted:
        raise Refusal("Not while they are in your way. Get past them unseen first.")
    if listener.kind == "band" and tactic in LEVERS and not story.confronted:
        raise Refusal("You are past them, and a word would undo that. You could `pickpocket` them.")
    if mark in mind_of(story, listener).marks:
        raise Refusal("You have had your try at that, and it is remembered.")
    if favor_id and tactic not in (ways := favors(story, listener).get(favor_id, ())):
        others = " or ".join(f"`{way}`" for way in ways)
        raise Refusal(f"That will not be got that way. Try {others}." if ways else "That is not to be had.")


def _price(story: StoryContext, listener: Listener, favor: Favor | None, offered: int) -> tuple[int, int]:
    """What a bribe pays, and its edges: none for less than their price, and two for double."""
    asked = favor.price if favor and favor.price is not None else listener.manner.price
    asked, coins = minds.discounted(mind_of(story, listener), asked), story.state.coins
    price = offered or asked
    if price > coins:
        raise Refusal(f"It would take {price} in coin, and you have {coins}.")
    if price < (asked if favor else 0):
        raise Refusal(f"That is not enough: it would take {asked} in coin.")
    if price > asked or not favor:
        safeguards.require_spare(story, price)
    return price, (price >= asked) + (price >= 2 * asked > 0)


def _gains(story: StoryContext, listener: Listener, tactic: Tactic) -> tuple[Gain, ...]:
    """What success brings where no favor is asked."""
    mind, manner = mind_of(story, listener), listener.manner
    # The foes of a fight that the player called up could be called up again, so they carry nothing.
    has_purse = listener.mind_id and listener.own(OUTCOMES["pickpocket"]) not in mind.marks
    purse: tuple[Gain, ...] = ("purse",) if has_purse else ()
    if tactic == "read":
        return ("face",)
    if tactic == "pickpocket":
        return ("pockets",) if manner.pockets and OUTCOMES[tactic] not in mind.marks else purse
    if tactic == "haggle":
        return ("discount",) if _can_be_beaten_down(story, listener, mind) else ()
    is_winning = tactic != "threaten" and mind.disposition < DISPOSITIONS["friendly"]
    goodwill: tuple[Gain, ...] = ("goodwill",) if is_winning else ()
    if listener.kind == "band":
        if tactic != "lie" and THINNED not in mind.marks and safeguards.spare_foe(story):
            return ("leaves", *goodwill)
        is_fresh = not (story.did(minds.OFF_GUARD) or story.place.outcome or OFFENDED in mind.marks)
        return ("off-guard", *goodwill) if is_fresh else goodwill
    tip: tuple[Gain, ...] = ("tip",) if next_tip(story) else ()
    if tactic == "threaten":
        return tip if manner.pockets else tip + purse
    return tip + goodwill


def _can_be_beaten_down(story: StoryContext, listener: Listener, mind: Mind) -> bool:
    if mind.disposition < 0:
        raise Refusal("You are not liked enough for that. A kind word first might help: `persuade`.")
    person = story.scene.people.get(listener.id) if listener.kind == "person" else None
    wares = people.prices(story, person).items() if person else ()
    return any(price > max(1, story.item(id).price // 2) for id, price in wares) or any(
        "bribe" in ways for ways in favors(story, listener).values()
    )


def options(story: StoryContext) -> list[Command]:
    """Only what an author wrote. The rest can be tried on anyone, and would bury it."""
    found = []
    for listener in listeners(story).values() if story.state.prisoners or story.scene.people else ():
        left = favors(story, listener).items()
        found += [Command(way, "", listener.id, id) for id, ways in left for way in ways]
        found += [Command("pickpocket", target=listener.id)] if listener.manner.pockets else []
    return [command for command in found if _is_possible(story, command)]


def _is_possible(story: StoryContext, command: Command) -> bool:
    try:
        return bool(plan(story, command))
    except Refusal:
        return False
