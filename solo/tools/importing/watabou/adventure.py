"""A dungeon's rooms to scenes, its doors to exits, and its notes to things and people."""

from typing import Any

from solo.model.english import quantity, unused
from solo.tools.importing.output import Imported
from solo.tools.importing.source import Json, slug, text
from solo.tools.importing.watabou import notes
from solo.tools.importing.watabou.describe import details, directions, room_kind, room_text, way_text
from solo.tools.importing.watabou.fights import denizens_of, fights_for
from solo.tools.importing.watabou.layout import (
    DOUBLE,
    SECRET,
    STAIRS,
    Door,
    Room,
    Way,
    is_entrance,
    read_layout,
    walk,
)
from solo.tools.importing.watabou.words import words

CREDIT = (
    "Map, title, story and notes from One Page Dungeon by Watabou, https://watabou.itch.io/one-page-dungeon"
)
OUTSIDE, BELOW = "outside", "below"


class Dungeon:
    def __init__(self, data: Json, fights: bool) -> None:
        self.title = text(data.get("title"))[:100] or "A Dungeon"
        self.story = text(data.get("story"))
        self.rooms, self.losses = read_layout(data)
        self.goal = next((room for room in self.rooms if room.goal), self.rooms[-1])
        self.to_goal = walk(self.goal)
        self.denizens = denizens_of(self.story) if fights else None
        self.fights = fights_for(self.rooms, self.goal, self.denizens) if self.denizens else {}
        self.locks = self._locks()
        self.details = details(self.title)
        self.flags: dict[Door, str] = {}
        # A room with a note keeps its number from the drawing.
        self.ids: dict[Room, str] = {}
        taken: Json = {}
        spare = max((int(room.ref) for room in self.rooms if room.ref), default=0)
        for room in self.rooms:
            spare += not room.ref
            self.ids[room] = unused(slug(f"{room_kind(room)} {room.ref or spare}"), taken)
            taken[self.ids[room]] = room

    def adventure(self) -> Imported:
        scenes = {OUTSIDE: self._outside()} | {self.ids[room]: self._scene(room) for room in self.rooms}
        if any(way.to is None and _descends(way) for room in self.rooms for way in room.ways):
            scenes[BELOW] = {
                "text": "The stairs go down past the edge of the map, and so do you.",
                "ending": "deeper",
            }
        head: Json = {"title": self.title, "credit": CREDIT}
        head |= {"intro": self.story} if self.story else {}
        head["start"] = OUTSIDE
        if any(notes.KEY in scene.get("things", ()) for scene in scenes.values()):
            head["items"] = {notes.KEY: {"text": "Heavy, and made for one door."}}
        if self.denizens and self.flags:
            wanderers = {"wanderer": {"is": self.denizens.common, "count": 2}}
            full = {"say": "Something has come to see what the noise is.", "spawn": wanderers}
            head["clocks"] = {"noise": {"size": 4, "full": full}}
        if self.fights:
            self.losses.append("the drawing has no foes: stock ones stand in for those that its story names")
        if any(room.notes for room in self.rooms):
            self.losses.append(
                "what a note promises is only text, but for keys, treasure, people and common gear"
            )
        return Imported(head, "scenes", scenes, {"": self.losses})

    def _locks(self) -> dict[Door, int]:
        """A door with keyholes, to the number of keys that it takes: no more than lie on this side of it."""
        locks = {
            way.doors[0]: holes
            for room in self.rooms
            for holes in map(notes.keyholes_in, room.notes)
            for way in room.ways
            if holes and way.doors[0].kind == DOUBLE
        }
        outer = walk(self.rooms[0], lambda way: not any(door in locks for door in way.doors))
        keys = sum(any(notes.KEY in notes.items_in(note) for note in room.notes) for room in outer)
        if any(holes > keys for holes in locks.values()):
            self.losses.append(
                f"a door has more keyholes than there are keys before it, so it opens with {keys}"
            )
        return {door: min(holes, keys) for door, holes in locks.items() if keys}

    def _outside(self) -> Json:
        exits: Json = {"in": self.ids[self.rooms[0]]}
        for room in self.rooms[1:]:
            if any(map(is_entrance, room.ways)):
                rear = {"to": self.ids[room], "text": "the other way in", "if": f"{self.ids[room]}.visited"}
                exits[unused("around", exits)] = rear
        explored = f"{self.ids[self.goal]}.visited"
        entered = f"{self.ids[self.rooms[0]]}.visited"
        return {
            "text": "The way in stands open. Out here there is daylight, and a dry place to sleep.",
            "safe": True,
            "exits": exits,
            "choices": {
                "home": {
                    "text": "Go home",
                    "if": explored,
                    "say": "You have been to the end of it, and come back to say so.",
                    "ending": "explored",
                },
                "give-up": {
                    "text": "Give it up",
                    "if": f"{entered} and not {explored}",
                    "say": "Whatever is at the end of it can stay there.",
                    "ending": "turned-back",
                },
            },
        }

    def _scene(self, room: Room) -> Json:
        scene: Json = {"text": [room_text(room)], "exits": {}, "things": {}, "people": {}, "choices": {}}
        for direction, way in directions(room).items():
            if way.to is not room:
                self._add_exit(scene, room, direction, way)
        if room is self.rooms[0] and not any(map(is_entrance, room.ways)):
            scene["exits"]["out"] = OUTSIDE
        for note in room.notes:
            self._add_note(scene, room, note)
        if not room.notes and not room.narrow and (detail := next(self.details, None)):
            scene["text"].append(detail)
        if room is self.goal:
            scene["text"].append("This is the heart of the place. What is left is to get out again.")
        if room in self.fights:
            scene |= {"standoff": {"sneak": {}, "ambush": {}}, "fight": self.fights[room]}
        if all(isinstance(passage, str) for passage in scene["text"]):
            scene["text"] = " ".join(scene["text"])
        return {key: value for key, value in scene.items() if value}

    def _add_exit(self, scene: Json, room: Room, direction: str, way: Way) -> None:
        to = self.ids[way.to] if way.to else BELOW if _descends(way) else OUTSIDE
        exit = scene["exits"][direction] = {"to": to, "text": way_text(way)}
        door = next((door for door in sorted(way.doors) if door.kind in words().obstacles), None)
        keys = max(self.locks.get(door, 0) for door in way.doors)
        # Where it is the only way here, the party has opened it already.
        if not (keys or door) or room not in walk(
            self.rooms[0], lambda other: way.doors[0] not in other.doors
        ):
            return
        if keys:
            exit |= {"needs": f"{notes.KEY} >= {keys}", "locked": f"It takes {quantity(keys, 'key')}."}
        elif door:
            obstacle = words().obstacles[door.kind]
            flag = self.flags.setdefault(door, f"{obstacle.name}-{len(self.flags) + 1}-open")
            exit["if" if door.kind == SECRET else "needs"] = flag
            scene["choices"][f"{obstacle.name}-{direction}"] = {
                "text": obstacle.attempt.format(direction),
                "if": f"not {flag}",
                "once": False,
                "test": {"attribute": obstacle.attribute, "aptitude": obstacle.aptitude, "against": 12},
                "success": {"say": obstacle.success, "set": {flag: True}},
                "failure": {"say": obstacle.failure},
            }

    def _add_note(self, scene: Json, room: Room, note: str) -> None:
        """A note about things to take is shown until they have all been taken."""
        flags = []
        for item in notes.items_in(note):
            flags.append(f"took-{self.ids[room]}-{item}")
            scene["things"][item] = {"taken": {"set": {flags[-1]: True}}}
        for treasure in notes.treasure_in(note):
            flags.append(f"took-{self.ids[room]}-{treasure}")
            scene["choices"][treasure] = {
                "text": f"Take the {treasure}",
                "once": True,
                "coins": words().treasure[treasure],
                "set": {flags[-1]: True},
            }
        passage: Any = note if note.endswith((".", "!", "?")) else f"{note}."
        scene["text"].append(
            {"if": " or ".join(f"not {flag}" for flag in flags), "text": passage} if flags else passage
        )
        if person := slug(name := notes.person_in(note)):
            onward = next((word for word, way in directions(room).items() if way is self.to_goal[room]), "")
            advice = (
                f'"What you want is {onward} of here. I would not."' if onward else '"You have found it."'
            )
            scene["people"][person.split("-")[-1]] = {"name": name, "text": note, "greeting": advice}
            scene["safe"] = room not in self.fights


def _descends(way: Way) -> bool:
    return way.doors[-1].kind == STAIRS
