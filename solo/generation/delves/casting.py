"""Picking a delve's parts: its site, its plan, who lives there and what each room is."""

import re
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from solo.dice.choices import SeededChoices
from solo.generation.delves import plans
from solo.generation.foes import Grade
from solo.generation.naming import named_in
from solo.model.content import Catalog
from solo.model.delves import DelveKit, Dwellers, Room
from solo.model.effects import Effect
from solo.model.sheet import Sheet

ENDINGS = ("delivered", "changed-sides", "empty-handed")
_OWN_ROOMS = 8  # Of the site's own, before those that any site may have are mixed in.


class Brief(NamedTuple):
    """What is asked for. `words` may name a site, a shape and who holds it; the seed picks the rest."""

    seed: str
    party: Sequence[Sheet]
    endings: dict[str, Effect]  # What each of ENDINGS does.
    grade: Grade = "fair"  # Of the last fight. The others are easier.
    words: str = ""
    standalone: bool = False  # It is a whole adventure: it gives a level, and is not to be left at once.
    rules: str = ""


def id_of(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower().replace("'", "").removeprefix("the ")).strip("-")


def pooled(kits: Iterable[DelveKit]) -> DelveKit:
    pool = DelveKit()
    for kit in kits:
        lines = {key: pool.lines.get(key, ()) + wordings for key, wordings in kit.lines.items()}
        pool = DelveKit(
            pool.sites | kit.sites, pool.shapes | kit.shapes, pool.dwellers | kit.dwellers,
            pool.rooms + kit.rooms, pool.locks + kit.locks, pool.risks + kit.risks, pool.lines | lines,
        )  # fmt: skip
    return pool


class Cast:
    def __init__(self, catalog: Catalog, brief: Brief) -> None:
        self.lots = lots = SeededChoices(f"{brief.seed}/delve")
        self.kit = kit = pooled(catalog.delves.values())
        sites, shapes = list(kit.sites.values()), list(kit.shapes.values())
        self.site = named_in(brief.words, {one.id: one.aka for one in sites}, sites) or lots.pick(sites)
        self.shape = named_in(brief.words, {one.id: one.aka for one in shapes}, shapes) or lots.pick(shapes)
        self.plan = plans.vary(lots.pick(self.shape.plans), lots)
        self.title = f"The {lots.pick(self.site.names)} of the {lots.pick(self.site.epithets)}"
        self.prize = lots.pick(list(self.site.prizes))
        dwellers = lots.shuffled(
            replace(one, name=one.name or catalog.bands[id].called) for id, one in kit.dwellers.items()
        )
        names = {one.id: catalog.bands[one.id].aka for one in dwellers}
        self.holders = named_in(brief.words, names, dwellers) or dwellers[0]
        others = [one for one in dwellers if one is not self.holders] or dwellers
        self.rivals: Dwellers | None = next((one for one in others if one.envoy), None)
        self.strays = others[-1]
        self.locks = dict(zip(plans.LOCKS, cycle(lots.shuffled(kit.locks)), strict=False))
        self.rooms = self._rooms()

    def _rooms(self) -> dict[plans.Cell, Room]:
        lots, site = self.lots, self.site
        fixed = {plans.GATE: site.gate, plans.HAVEN: site.haven, plans.LAIR: site.lair}
        wanted = sum(mark not in fixed for mark in self.plan.rooms.values())
        own, common = lots.shuffled(site.rooms), lots.shuffled(self.kit.rooms)
        share = min(_OWN_ROOMS, max(1, wanted - 1))
        pool = cycle(lots.shuffled([*own[:share], *common, *own[share:]][:wanted]) or [site.haven])
        return {cell: fixed.get(mark) or next(pool) for cell, mark in self.plan.rooms.items()}

    def line(self, key: str, **names: str) -> str:
        return self.filled(self.lots.pick(self.kit.lines.get(key, ("",))), **names)

    def filled(self, text: str, **names: str) -> str:
        """`{holders}` and the like are filled in, and `{Holders}` takes a capital."""
        rivals = self.rivals or self.strays
        names = {
            "prize": self.prize,
            "holders": self.holders.name,
            "strays": self.strays.name,
            "rivals": rivals.name,
            "envoy": rivals.envoy.name if rivals.envoy else "",
            "token": rivals.envoy.token if rivals.envoy else "",
        } | names
        names |= {key.capitalize(): name[:1].upper() + name[1:] for key, name in names.items()}
        return re.sub(r"\{(\w+)\}", lambda found: names.get(found[1], found[0]), text)
