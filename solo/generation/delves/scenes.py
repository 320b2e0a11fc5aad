"""Turning a delve's parts into scenes.

One band holds the prize. Its rivals may camp nearby, and help whoever fetches what a third took from them.
"""

from collections.abc import Callable
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from solo.generation.delves import plans
from solo.generation.delves.casting import Brief, Cast, id_of
from solo.generation.delves.garrisons import garrison
from solo.generation.delves.plans import Cell
from solo.generation.loot import LootKind, pick_loot
from solo.model.content import Catalog
from solo.model.delves import Dwellers
from solo.model.effects import Choice, ClockSpec, Effect, TickCause
from solo.model.powers import Item
from solo.model.story import Annex, Exit, Fact, Passage, Person, Scene, Thing
from solo.model.terms import FOES, Test

_SNEAK = Test("dexterity", "stealth")


class Delve(NamedTuple):
    title: str
    intro: str
    annex: Annex  # Its first scene is the way in.


def make_delve(catalog: Catalog, brief: Brief) -> Delve:
    """The same arguments give the same delve."""
    return _Writer(catalog, brief).write()


class _Writer:
    def __init__(self, catalog: Catalog, brief: Brief) -> None:
        self.catalog, self.brief = catalog, brief
        self.cast = cast = Cast(catalog, brief)
        self.plan, self.lots, self.line = cast.plan, cast.lots, cast.line
        self.level = max(hero.level for hero in brief.party)
        self.prefix = "" if brief.standalone else "delve-"  # Keeps its names apart from the game's own.
        self.alarm, self.allied = f"{self.prefix}alarm", f"{self.prefix}allied"
        self.ids: dict[Cell, str] = {}
        for cell, room in cast.rooms.items():
            id = self.prefix + id_of(room.title)
            self.ids[cell] = f"{id}-{len(self.ids)}" if id in self.ids.values() else id
        self.items: dict[str, Item] = {}
        self.facts = {
            f"{self.alarm}.full": Fact("clock", self.alarm, "full"),
            self.allied: Fact("flag", self.allied),
        }
        self.found = {id for hero in brief.party for id in hero.items}
        self.prize = self._item(cast.prize, cast.site.prizes[cast.prize])
        self.doings, self.signs = (
            cycle(self.lots.shuffled(some)) for some in (cast.holders.doings, cast.holders.signs)
        )
        self.risks = self.lots.shuffled(cast.kit.risks)
        self.has_camp = bool(self.plan.find(plans.CAMP) and cast.rivals)

    def write(self) -> Delve:
        cast = self.cast
        fillers: dict[str, Callable[[Cell, Scene], Scene]] = {
            plans.GATE: self._way_out,
            plans.BACK_DOOR: self._way_out,
            plans.LAIR: self._lair,
            plans.HAVEN: self._haven,
            plans.CAMP: self._camp,
            plans.DEN: self._den,
            plans.FIGHT: self._guarded,
            plans.OUTPOST: self._outpost,
            plans.TREASURY: self._treasury,
            plans.QUIET: self._quiet,
            **dict.fromkeys(plans.KEYS, self._key_room),
        }
        scenes = {
            self.ids[cell]: fillers[mark](cell, self._bare(cell)) for cell, mark in self.plan.rooms.items()
        }
        full = Effect(say=f"{cast.site.alarm} {self.line('alarm')}")
        causes: tuple[TickCause, ...] = ("failed-test", "short-rest", "long-rest", "foe-fled")
        size = 4 + len(scenes) // 3
        clock = ClockSpec(self.alarm, size, cast.site.clock, causes, full, threat=self.line("threat"))
        defeat = Effect(say=self.line("defeat"), coins="-2d6", tick={self.alarm: 2})
        intro = (
            cast.filled(self.lots.pick(cast.site.hooks)),
            self.line("intro"),
            cast.filled(cast.shape.text),
        )
        annex = Annex(scenes, {self.alarm: clock}, self.items, self.facts, defeat)
        return Delve(cast.title, " ".join(filter(None, intro)), annex)

    def _item(self, name: str, text: str) -> Thing:
        is_taken = id_of(name) in self.catalog.items
        id = "delve-" * is_taken + id_of(name)
        self.items[id] = Item(id, name * is_taken, text)
        return Thing(id, self.items[id].name, text=(Passage(text),), item=id)

    def _loot(self, kind: LootKind) -> str:
        id = pick_loot(self.catalog, self.level, self.lots, kind, self.found)
        self.found.add(id)
        return id

    def _coins(self, dice: int) -> str:
        return f"{dice + dice * (self.level - 1) // 2}d6"

    def _is_cleared(self, cell: Cell) -> str:
        """An `if`."""
        facts = {f"{self.ids[cell]}.{how}": Fact("scene", self.ids[cell], how) for how in ("won", "parleyed")}
        self.facts |= facts
        return f"({' or '.join(facts)})"

    def _called(self, mark: str) -> str:
        return self.cast.rooms[self.plan.find(mark)[0]].title.removeprefix("The ")

    def _bare(self, cell: Cell) -> Scene:
        room = self.cast.rooms[cell]
        thing = Thing(id_of(room.thing), text=(Passage(room.detail),))
        exits = {way.direction: self._exit(way) for way in self.plan.ways_from(cell)}
        return Scene(self.ids[cell], room.title, (Passage(room.text),), exits=exits, things={thing.id: thing})

    def _exit(self, way: plans.Way) -> Exit:
        to, lock = self.ids[way.to], self.cast.locks.get(way.kind)
        if lock and way.inward:
            force = Test("might", "athletics", 15 + self.level // 2 + 2 * plans.LOCKS.index(way.kind))
            return Exit(
                to, lock.door, key=self._item(lock.key, lock.text).id, locked=lock.locked, force=force
            )
        if way.kind == plans.JAMMED and way.inward:
            force = Test("might", "athletics", 14 + self.level // 2)
            return Exit(to, self.line("jammed"), locked=self.line("jammed-shut"), force=force)
        return Exit(to)

    def _hiding(self, scene: Scene, find: Effect) -> Scene:
        """The find is in the room's own thing."""
        thing = replace(next(iter(scene.things.values())), found=replace(find, say=self.line("cache")))
        return replace(scene, things=scene.things | {thing.id: thing})

    def _way_out(self, cell: Cell, scene: Scene) -> Scene:
        endings, has_prize = self.brief.endings, f"has {self.prize.id}"
        paid = replace(endings["delivered"], say=self.line("delivered"), take=(self.prize.id,))
        leave = f"not {has_prize}" + f" and {self.alarm}.full" * self.brief.standalone
        choices = (
            Choice("deliver", paid, self.line("deliver"), when=has_prize),
            Choice(
                "abandon",
                replace(endings["empty-handed"], say=self.line("abandoned")),
                self.line("abandon"),
                when=leave,
            ),
        )
        if self.plan.rooms[cell] == plans.BACK_DOOR:
            scene = _with_text(scene, self.line("back-door"))
        return replace(scene, choices={choice.id: choice for choice in choices})

    def _haven(self, cell: Cell, scene: Scene) -> Scene:
        return replace(self._hiding(scene, Effect(give=(self._loot("supplies"),))), safe=True)

    def _quiet(self, cell: Cell, scene: Scene) -> Scene:
        if self.risks and self.lots.chance(50):
            risk = self.risks.pop()
            outcome = Effect(
                test=replace(risk.test, against=risk.test.against + self.level // 2),
                success=Effect(say=risk.success, give=(self._loot("gear"),)),
                failure=Effect(say=risk.failure, damage=f"{1 + self.level // 3}d4"),
            )
            choice = Choice(id_of(risk.text.split()[0]), outcome, risk.text, once=True)
            return replace(scene, choices={choice.id: choice})
        find = (
            Effect(give=(self._loot("supplies"),)) if self.lots.chance(60) else Effect(coins=self._coins(2))
        )
        return _with_text(self._hiding(scene, find), next(self.signs))

    def _treasury(self, cell: Cell, scene: Scene) -> Scene:
        scene = _with_text(self._hiding(scene, Effect(coins=self._coins(4))), self.line("treasury"))
        return _with_loot(scene, self._loot("treasure"))

    def _camp(self, cell: Cell, scene: Scene) -> Scene:
        rivals, line = self.cast.rivals, self.line
        if not (rivals and rivals.envoy):
            return self._quiet(cell, scene)
        envoy, prize = rivals.envoy, self.prize.id
        token = self._item(envoy.token, envoy.token_text).id
        told = [line("ask-holders", room=self._called(plans.LAIR))]
        for key, lock in zip(plans.KEYS, self.cast.locks.values(), strict=True):
            told += [line("ask-key", opener=lock.key, room=self._called(key))] if self.plan.find(key) else []
        holders = self.cast.holders.name
        topics = (
            Choice(id_of(holders), Effect(say=f'"{" ".join(told)}"'), holders),
            Choice("help", Effect(say=line("ask-help", room=self._called(plans.DEN))), "help"),
            Choice("prize", Effect(say=line("ask-prize")), f"the {self.cast.prize}", (self.cast.prize,)),
        )
        thanks = Effect(line("allied"), {self.allied: True}, tick={self.alarm: -2}, take=(token,), rest=True)
        turned = replace(self.brief.endings["changed-sides"], say=line("changed-sides"), take=(prize,))
        wares = [self._loot(kind) for kind in ("supplies", "supplies", "supplies", "gear")]
        person = Person(
            id_of(envoy.name.split()[-1]),
            envoy.name,
            text=(Passage(envoy.text),),
            greeting=(Passage(envoy.greeting),),
            topics={topic.id: topic for topic in topics},
            accepts={
                id: Choice(id, effect, line("hand-over")) for id, effect in ((token, thanks), (prize, turned))
            },
            sells=dict.fromkeys(wares),
            buys=True,
        )
        return replace(_with_text(scene, line("camp")), people={person.id: person})

    def _key_room(self, cell: Cell, scene: Scene) -> Scene:
        lock = self.cast.locks[plans.LOCKS[plans.KEYS.index(self.plan.rooms[cell])]]
        return self._guarded(cell, _with_thing(scene, self._item(lock.key, lock.text)))

    def _den(self, cell: Cell, scene: Scene) -> Scene:
        rivals, strays = self.cast.rivals, self.cast.strays
        if self.has_camp and rivals and rivals.envoy:
            scene = _with_thing(scene, self._item(rivals.envoy.token, rivals.envoy.token_text))
        return self._fought_over(
            cell, _with_loot(scene, self._loot("gear")), strays, self.lots.pick(strays.doings)
        )

    def _outpost(self, cell: Cell, scene: Scene) -> Scene:
        scene = self._guarded(cell, _with_loot(scene, self._loot("gear")))
        return _with_text(scene, self.line("outpost"), f"not {self._is_cleared(cell)}")

    def _guarded(self, cell: Cell, scene: Scene) -> Scene:
        return self._fought_over(cell, scene, self.cast.holders, next(self.doings))

    def _fought_over(self, cell: Cell, scene: Scene, dwellers: Dwellers, doing: str) -> Scene:
        scene = self._fight(cell, scene, dwellers)
        talking = Effect(
            test=Test("presence", "persuasion", 13 + self.level // 2), success=Effect(dwellers.peace)
        )
        sneaking = Effect(test=replace(_SNEAK, against=12 + self.level // 2))
        standoff = (
            Choice("sneak", sneaking, self.line("sneak"), result="slip"),
            Choice(
                "ambush",
                replace(sneaking, success=Effect(surprise=FOES)),
                self.line("ambush"),
                result="fight",
            ),
            Choice("parley", talking, dwellers.offer),
        )
        scene = replace(scene, standoff={choice.id: choice for choice in standoff})
        if dwellers.talk:
            mercy = Effect(self.line("mercy"), tick={self.alarm: -1})
            scene = replace(scene, prisoners={"any": {"question": Effect(dwellers.talk), "spare": mercy}})
        return _with_text(scene, doing, f"not {self._is_cleared(cell)}")

    def _fight(self, cell: Cell, scene: Scene, dwellers: Dwellers, also: list[str] | None = None) -> Scene:
        """Only the lair's has `also`."""
        catalog, brief = self.catalog, self.brief
        fight, whens = garrison(
            catalog,
            brief.party,
            brief.grade,
            f"{brief.seed}/{scene.id}",
            catalog.bands[dwellers.id],
            catalog.grounds[self.cast.rooms[cell].ground],
            also is not None,
            also or (),
            brief.standalone,
            brief.rules,
        )
        fight = replace(fight, won=Effect(coins=self._coins(2 if also is None else 4)))
        return replace(scene, fight=fight, foes_if=whens)

    def _lair(self, cell: Cell, scene: Scene) -> Scene:
        cast, line, quiet = self.cast, self.line, f"not {self.alarm}.full"
        unmet = f"not {self._is_cleared(cell)} and not has {self.prize.id}"
        scene = _with_text(scene, cast.filled(cast.holders.chief), unmet)
        also = [
            f"{self.alarm}.full",
            *(f"not {self._is_cleared(one)}" for one in self.plan.find(plans.OUTPOST)),
        ]
        if self.has_camp:
            scene = _with_text(scene, line("diversion"), f"{self.allied} and {unmet}")
            also.append(f"not {self.allied}")
        if self.brief.standalone:
            scene = replace(scene, first=Effect(line("level"), level=self.level + 1))
        scene = _with_thing(scene, replace(self.prize, taken=Effect(line("taken"))))
        scene = self._fight(cell, scene, cast.holders, also)
        creeping = Effect(test=replace(_SNEAK, against=17 + self.level // 2))
        striking = Effect(test=replace(_SNEAK, against=12 + self.level // 2), success=Effect(surprise=FOES))
        standoff = (
            Choice("sneak", creeping, line("steal"), when=quiet, result="slip"),
            Choice("ambush", striking, line("strike"), when=quiet, result="fight"),
        )
        return replace(
            scene, standoff={choice.id: choice for choice in standoff}, loot=(self._loot("treasure"),)
        )


def _with_text(scene: Scene, text: str, when: str = "") -> Scene:
    return replace(scene, text=(*scene.text, Passage(text, when)))


def _with_thing(scene: Scene, thing: Thing) -> Scene:
    return replace(scene, things=scene.things | {thing.id: thing})


def _with_loot(scene: Scene, item_id: str) -> Scene:
    return _with_thing(scene, Thing(item_id, item=item_id))
