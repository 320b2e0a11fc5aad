"""What people remember of the party, and what that does to prices and to tests."""

from msgspec.structs import replace

from solo.model.manners import OFFENDED, OUTCOMES, Mind, SocialProfile
from solo.model.story import Choice, Person
from solo.story.context import ANYWHERE, StoryContext

STEP = 2  # Off a test's number: for each step of disposition, for a face read, and for a warning.
OFF_GUARD = "off-guard"
_HAGGLED, _GOODWILL = 25, 10  # Percent off a price: for haggling, and for each step above neutral.


def meet_everyone(story: StoryContext) -> None:
    """So that an `if` can read the disposition of someone not yet met."""
    manners = [(scene.id, scene.manner) for scene in story.adventure.scenes.values()]
    manners += [(id, one.manner) for s in story.adventure.scenes.values() for id, one in s.people.items()]
    story.state.minds = {id: Mind(one.disposition) for id, one in reversed(manners) if one.disposition}


def mind_of(story: StoryContext, id: str, manner: SocialProfile) -> Mind:
    return story.state.minds.get(id) or Mind(manner.disposition)


def forget_strays(story: StoryContext) -> None:
    """The foes of a fight that belongs to no scene are new every time."""
    story.state.minds = {id: mind for id, mind in story.state.minds.items() if id}


def is_off_guard(story: StoryContext) -> bool:
    """The scene's foes have been talked out of expecting their first fight."""
    return story.did(OFF_GUARD) and not story.place.outcome and OFFENDED not in _band(story).marks


def _band(story: StoryContext) -> Mind:
    return mind_of(story, story.scene.id, story.scene.manner)


def ease(mind: Mind) -> int:
    """What comes off the number of any test to move them."""
    return STEP * (mind.disposition + (OUTCOMES["read"] in mind.marks))


def discounted(mind: Mind, price: int, floor: int = 1) -> int:
    """Never more than the author's price, which the plot may count on."""
    haggled = OUTCOMES["haggle"] in mind.marks and mind.disposition >= 0
    off = price * (_HAGGLED * haggled + _GOODWILL * max(0, mind.disposition)) // 100
    return min(price, max(floor, price - max(off, haggled)))


def asking_price(story: StoryContext, person: Person, item_id: str) -> int:
    """Never less than another trader would pay, or coins could be made by walking between them."""
    worth, written = story.item(item_id).price, person.sells[item_id]
    mind = mind_of(story, person.id, person.manner)
    return discounted(mind, worth if written is None else written, max(1, worth // 2))


def warning_of(scene_id: str) -> str:
    """The mark of a party that has been told what waits there."""
    return f"warned/{ANYWHERE}{scene_id}"


def eased(story: StoryContext, approach: Choice) -> Choice:
    """A standoff's choice, with its test moved by a warning and, if it is talk, by the foes' mind."""
    test, scene = approach.effect.test, story.scene
    if test is None:
        return approach
    off = STEP * story.did(warning_of(scene.id))
    off += ease(_band(story)) * (test.attribute == "presence")
    if not off:
        return approach
    formula = test.formula and f"({test.formula}) {'-' if off > 0 else '+'} {abs(off)}"
    test = replace(test, against=test.against - off, formula=formula)
    return replace(approach, effect=replace(approach.effect, test=test))
