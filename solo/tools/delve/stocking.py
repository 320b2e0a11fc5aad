"""Turning a plan into an adventure.

One faction holds the prize, behind two locks. Its rivals camp in the outer ward, and will help whoever
brings back what was taken from them.
"""

import re
from typing import Any

from solo.tools.delve.arenas import fight_keys
from solo.tools.delve.layout import Cell, lay_out
from solo.tools.delve.tables import Faction, Room, tables
from solo.tools.seeded import SeededChoices

Keys = dict[str, Any]

_OUTER_BUDGET, _INNER_BUDGET, _LAIR_BUDGET = 10, 12, 17


def id_of(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower().replace("'", "").removeprefix("the "))


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


class Delve:
    def __init__(self, seed: int) -> None:
        lots = self.lots = SeededChoices(f"{seed}/delve")
        stock = tables()
        self.site = lots.pick(stock.sites)
        self.title = f"The {lots.pick(self.site.names)} of the {lots.pick(self.site.epithets)}"
        self.prize = lots.pick(list(self.site.prizes))
        self.rivals = lots.pick([faction for faction in stock.factions if faction.envoy])
        self.holders, self.strays = lots.shuffled(f for f in stock.factions if f is not self.rivals)[:2]
        self.locks = lots.shuffled(stock.locks)[:2]
        self.doings = lots.shuffled(self.holders.doings)
        self.layout = layout = lay_out(lots)
        self.outer, self.inner = lots.shuffled(layout.wards[0][1:]), lots.shuffled(layout.wards[1])
        self.haven = self.inner.pop()
        self.rooms = {layout.gate: self.site.gate, self.haven: self.site.haven, layout.lair: self.site.lair}
        pool = lots.shuffled([*lots.shuffled(self.site.rooms)[:8], *lots.shuffled(stock.rooms)[:2]])
        self.rooms |= zip((*self.outer, *self.inner), pool, strict=False)
        self.scenes = {cell: self._bare(cell) for ward in layout.wards for cell in ward}
        self._stock()

    def head(self) -> Keys:
        clock, alarm = self.site.clock
        hook = self.lots.pick(self.site.hooks).format(prize=self.prize)
        named = [(self.prize, self.site.prizes[self.prize]), self.rivals.token, *self.locks]
        return {
            "title": self.title,
            "intro": f"{hook} The {self.prize} is somewhere below, with {self.holders.name}.",
            "items": {id_of(name): {"text": text} for name, text, *_ in named},
            "clocks": {
                "alarm": {
                    "name": clock,
                    "size": self.lots.between(6, 8),
                    "ticks_on": ["failed-test", "short-rest", "long-rest", "foe-fled"],
                    "full": {"say": f"{alarm} {_sentence(self.holders.name)} will be ready for you."},
                }
            },
            "defeat": {
                "say": "You come round where you were dumped, with lighter pockets.",
                "coins": "-2d6",
                "tick": {"alarm": 2},
            },
        }

    def all_scenes(self) -> dict[str, Keys]:
        return {self._id(cell): scene for cell, scene in self.scenes.items()}

    def _id(self, cell: Cell) -> str:
        return id_of(self.rooms[cell].title)

    def _bare(self, cell: Cell) -> Keys:
        room: Room = self.rooms[cell]
        return {
            "title": room.title,
            "text": [room.text],
            "exits": {way: self._exit(cell, to) for way, to in self.layout.ways_from(cell).items()},
            "things": {id_of(room.thing): {"text": room.detail}},
        }

    def _exit(self, cell: Cell, to: Cell) -> Keys | str:
        for door, lock, against in zip(self.layout.doors, self.locks, (15, 18), strict=True):
            if door == (cell, to):
                force = {"attribute": "might", "aptitude": "athletics", "against": against}
                keys = {"text": lock.door, "key": id_of(lock.key), "locked": lock.locked, "force": force}
                return {"to": self._id(to), **keys}
        return self._id(to)

    def _stock(self) -> None:
        lots, stock = self.lots, tables()
        camp, picket, *quiet_outer = self.outer
        guardroom, den, *quiet_inner = self.inner
        self._gate()
        self._camp(camp, den, guardroom)
        self.scenes[self.haven]["safe"] = True
        for cell, lock in zip((picket, guardroom), self.locks, strict=True):
            self.scenes[cell]["things"][id_of(lock.key)] = {"text": lock.text}
        self.scenes[den]["things"][id_of(self.rivals.token[0])] = {"text": self.rivals.token[1]}
        self._garrison(picket, self.holders, self.doings[0], _OUTER_BUDGET)
        self._garrison(guardroom, self.holders, self.doings[1], _INNER_BUDGET)
        self._garrison(den, self.strays, lots.pick(self.strays.doings), _OUTER_BUDGET)
        self._lair()
        treasures, risks = lots.shuffled(stock.treasures), lots.shuffled(stock.risks)
        signs = lots.shuffled(self.holders.signs)
        self.scenes[den]["things"][treasures.pop()] = {}
        self._hide(self.haven, {"give": "healing-potion"})
        for number, cell in enumerate((*quiet_outer, *quiet_inner)):
            if number % 2:
                self._hide(cell, lots.pick([{"give": lots.pick(stock.finds)}, {"coins": "2d6"}]))
                self.scenes[cell]["text"].append(signs.pop())
                continue
            risk = risks.pop()
            self.scenes[cell]["choices"] = {
                risk.text.split()[0].lower(): {
                    "text": risk.text,
                    "test": {"attribute": risk.attribute, "aptitude": risk.aptitude, "against": 12},
                    "success": {"say": risk.success, "give": treasures.pop()},
                    "failure": {"say": risk.failure, "damage": "1d4"},
                }
            }

    def _hide(self, cell: Cell, find: Keys) -> None:
        thing = self.scenes[cell]["things"][id_of(self.rooms[cell].thing)]
        thing["found"] = {"say": self.lots.pick(tables().caches), **find}

    def _gate(self) -> None:
        prize = id_of(self.prize)
        self.scenes[self.layout.gate]["choices"] = {
            "deliver": {
                "text": f"Carry the {self.prize} home",
                "if": f"has {prize}",
                "say": f"Daylight, much as you left it. You are paid for the {self.prize}, less breakages.",
                "coins": 60,
                "ending": "delivered",
            },
            "abandon": {
                "text": "Give it up and go home",
                "if": f"alarm.full and not has {prize}",
                "say": f"You agree on the way back that the {self.prize} was probably never there.",
                "ending": "empty-handed",
            },
        }

    def _camp(self, cell: Cell, den: Cell, guardroom: Cell) -> None:
        name, looks, greeting = self.rivals.envoy
        token, holders, scene = self.rivals.token[0], self.holders.name, self.scenes[cell]
        scene["text"].append(f"This is the last corner left to {self.rivals.name}. {name} speaks for them.")
        topics = {
            id_of(
                holders
            ): f'"They keep the {self.prize} in the {self._called(self.layout.lair)}. You will want '
            f'the {self.locks[1].key} for that, from the {self._called(guardroom)}."',
            "help": f'"We lost our {token} in the {self._called(den)}, to {self.strays.name}. Bring it back '
            f'and we will make a noise for {holders} to run at."',
            "prize": {
                "text": f"the {self.prize}",
                "aka": [self.prize],
                "say": '"It belongs down here. Bring it to me, and we will make it worth your while."',
            },
        }
        accepts = {
            id_of(token): {
                "say": f'{name} holds it a while. "Sleep here if you like. When you go in, listen for us."',
                "take": id_of(token),
                "set": {"allied": True},
                "tick": {"alarm": -2},
                "rest": True,
            },
            id_of(self.prize): {
                "say": f"{name} had not thought that you would. By spring the place belongs to "
                f"{self.rivals.name}, and there is a bed in it for you. You avoid the people who hired you.",
                "take": id_of(self.prize),
                "coins": 30,
                "ending": "changed-sides",
            },
        }
        wares = list(dict.fromkeys(["bandage", *self.lots.shuffled(tables().finds)[:3]]))
        envoy = {"name": name, "text": looks, "greeting": greeting, "topics": topics, "accepts": accepts}
        scene["people"] = {id_of(name.split()[-1]): {**envoy, "sells": wares, "buys": True}}

    def _called(self, cell: Cell) -> str:
        return self.rooms[cell].title.removeprefix("The ")

    def _garrison(self, cell: Cell, faction: Faction, doing: str, budget: int) -> None:
        scene, id = self.scenes[cell], self._id(cell)
        scene["text"].append({"if": f"not ({id}.won or {id}.parleyed)", "text": doing})
        scene |= fight_keys(self.lots, faction, self.rooms[cell].ground, budget, led=False)
        scene["fight"]["won"] = {"coins": "2d6"}
        offer, peace = faction.parley
        test = {"attribute": "presence", "aptitude": "persuasion", "against": 13}
        scene["standoff"] = {
            "sneak": {"text": "Keep to the shadows"},
            "ambush": {"text": "Creep close, and rush them"},
            "parley": {"text": offer, "test": test, "success": peace},
        }
        if faction.talk:
            mercy = {"say": "Word goes round that you can be surrendered to.", "tick": {"alarm": -1}}
            scene["prisoners"] = {"any": {"question": faction.talk, "spare": mercy}}

    def _lair(self) -> None:
        cell, prize = self.layout.lair, id_of(self.prize)
        scene, id = self.scenes[cell], self._id(cell)
        scene["text"].append(
            {
                "if": f"not {id}.won and not has {prize}",
                "text": self.holders.chief[2].format(prize=self.prize),
            }
        )
        din = f"Far behind you, {self.rivals.name} set up a tremendous noise. A sentry goes to see."
        scene["text"].append({"if": f"allied and not {id}.fought", "text": din})
        scene["first"] = {"say": "You have learned a thing or two on the way down.", "level": 2}
        scene["things"][prize] = {
            "text": self.site.prizes[self.prize],
            "taken": {"say": "Now for the way out."},
        }
        also = ("not allied", "alarm.full")
        scene |= fight_keys(self.lots, self.holders, self.rooms[cell].ground, _LAIR_BUDGET, True, also)
        scene["fight"] |= {"level": 2, "won": {"coins": "4d6"}}
        stealth = {"attribute": "dexterity", "aptitude": "stealth", "against": 17}
        scene["standoff"] = {
            "sneak": {"text": f"Creep up to the {self.prize}", "if": "not alarm.full", "test": stealth},
            "ambush": {"text": "Strike before they turn round", "if": "not alarm.full"},
        }
