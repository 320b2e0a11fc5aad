"""What there is to do here: who and what is present, the ways out, and the numbered choices."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from solo.combat.checks import test_chance
from solo.combat.context import Context
from solo.model.content import Content
from solo.model.events import Event, FightEnds
from solo.model.story import Exit
from solo.model.story_events import Deed, SceneEntered, StoryBegins
from solo.model.traits import Test
from solo.narration.grammar import a, capital, counted, listed, percent, spaced, the
from solo.narration.story.events import scene_text
from solo.narration.story.lists import wares
from solo.narration.text import Block, Span, Text, marked, message, paragraph, sections
from solo.narration.writer import Writer
from solo.story import menu, party, people, things, travel
from solo.story.context import StoryContext

_AGAIN = " (again)"
_OPEN_TABLE = (
    "`oracle Is the gate guarded?` answers yes or no. `tables` lists what you can `roll` on. "
    "`test stealth 12`, `fight 3 goblins`, `clock Storm 6`, `gain rope` and `note ...` keep the rest."
)
_FIRST_SCENE = "Type a direction, or plain words such as `x door`. Enter alone lists your moves."
_NEW_PARTY = "`hero NAME` makes a hero of your own, and `dismiss` drops one."


def describe_scene(context: Context, content: Content) -> Text:
    """The scene as `look` shows it."""
    tale = StoryContext(context, content)
    scene = tale.scene
    heading = scene_text(scene.called, tale.paragraphs(scene.text)) if scene.id else []
    return sections(heading, [block for part in _parts(tale).values() for block in part], _advice(tale))


def conclude(out: Writer, events: Sequence[Event], shown: dict[str, str]) -> None:
    """End a reply with whatever is new. `shown` is what the player was last told, and is kept up to date."""
    if out.context.world.in_fight:
        return
    tale = StoryContext(out.context, out.content)
    perks_shown = shown.get("perks", "")
    if any(isinstance(event, SceneEntered | FightEnds) for event in events):
        shown.clear()
    talked = [event.target for event in events if isinstance(event, Deed) and event.verb == "talk"]
    fresh: Text = []
    # A choice of perks that has been put off is not listed again in every scene.
    perks = [offer.command for offer in menu.offers(tale) if offer.command.verb == "train"]
    shown["perks"] = " ".join(f"{perk.actor}/{perk.target}" for perk in perks)
    for name, part in _parts(tale, with_perks=shown["perks"] != perks_shown).items():
        words = "\n".join(block.words for block in part)
        if _is_news(name, words, shown.get(name, "")) or (talked and name == "menu"):
            fresh += part
        shown[name] = words
    if perks and shown["perks"] != perks_shown:
        shown["menu"] = "\n".join(block.words for block in _menu(tale, with_perks=False))
    stall = [block for id in talked if (who := people.here(tale).get(id)) for block in wares(tale, who)]
    advice = _advice(tale) if any(isinstance(event, StoryBegins) for event in events) else []
    if fresh or stall or advice:
        out.gap()
        out.add(sections(fresh, stall, advice))


def _is_news(part: str, words: str, before: str) -> bool:
    """That a choice has been tried is none, and nor is it that something has been picked up."""
    if part in ("things", "ground"):
        now, then = (set(line.partition(": ")[2].rstrip(".").split(", ")) for line in (words, before))
        return not now <= then
    return words.replace(_AGAIN, "") != before.replace(_AGAIN, "")


def _parts(tale: StoryContext, with_perks: bool = True) -> dict[str, Text]:
    parts = {"prisoners": _prisoners(tale)}
    if tale.state.stage != "ended" and tale.scene.id:
        parts |= {"foes": _foes(tale)} if tale.confronted else _contents(tale)
        parts["exits"] = _exits(tale)
    return parts | {"menu": _menu(tale, with_perks)}


def _line(label: str, names: Sequence[str]) -> Text:
    return [paragraph(("dim", f"{label}: "), ", ".join(names) + ".", hang=2)] if names else []


def _several(names: Counter[str]) -> list[str]:
    return [a(name) if count == 1 else counted(count, name) for name, count in names.items()]


def _foes(tale: StoryContext) -> Text:
    return _line("In the way", _several(Counter(foe.sheet.name for foe in tale.foes_at(tale.scene))))


def _contents(tale: StoryContext) -> dict[str, Text]:
    ground = Counter({tale.item_name(id): count for id, count in tale.place.floor.items()})
    return {
        "people": _line("Here", [the(things.name_of(tale, one)) for one in people.here(tale).values()]),
        "things": _line("You notice", [things.name_of(tale, one) for one in things.noticed(tale).values()]),
        "ground": _line("On the ground", _several(ground)),
        "safe": message("You could `rest long` here.", "dim") if tale.scene.safe and needs_rest(tale) else [],
    }


def needs_rest(tale: StoryContext) -> bool:
    worn = (
        h.used or (h.hp, h.mana, h.hit_dice) != (h.sheet.hp, h.sheet.mana, h.sheet.hit_dice)
        for h in tale.heroes
    )
    return any(worn)


def _exits(tale: StoryContext) -> Text:
    return _line("Exits", [_exit(tale, direction, exit) for direction, exit in travel.exits(tale).items()])


def _exit(tale: StoryContext, direction: str, exit: Exit) -> str:
    seen = exit.to in tale.state.places
    notes = [tale.adventure.scenes[exit.to].called if seen else exit.text]
    if travel.is_shut(tale, tale.scene, direction):
        notes.append("locked" if exit.key else "shut" if exit.force else "no way yet")
        if exit.force and travel.can_force(tale, direction):
            notes.append(f"force it: {odds(tale, exit.force)}")
    said = "; ".join(filter(None, notes))
    return f"{spaced(direction)} ({said})" if said else spaced(direction)


def odds(tale: StoryContext, test: Test) -> str:
    """ "Brea, athletics 12, 70%"."""
    hero = tale.tester(test)
    chance = percent(test_chance(tale.context, hero, test))
    return f"{hero.called}, {spaced(test.aptitude or test.attribute)} {test.against}, {chance}"


def _prisoners(tale: StoryContext) -> Text:
    held = [tale.world.creatures[prisoner.id].called for prisoner in tale.state.prisoners]
    if not held:
        return []
    unheard = any(not prisoner.questioned for prisoner in tale.state.prisoners)
    verbs = marked(f". You can {'`question`, ' * unheard}`spare`, `bind` or `kill`.")
    return [paragraph(("dim", "At your mercy: "), listed(held), *verbs, hang=2)]


def _advice(tale: StoryContext) -> Text:
    """How to play: until the first move of a written story, and always in an open one."""
    if tale.state.stage == "ended":
        return []
    if tale.adventure.open:
        heroes = listed(hero.called for hero in tale.heroes)
        return sections(
            message(_OPEN_TABLE, "hint"),
            [paragraph(f"The party is {heroes}. ", *marked(_NEW_PARTY), style="hint")],
        )
    # A scene that shows commands in its own text is teaching them already.
    taught = any("`" in words for words in tale.paragraphs(tale.scene.text))
    return message(_FIRST_SCENE, "hint") if party.may_change(tale) and not (tale.confronted or taught) else []


def _menu(tale: StoryContext, with_perks: bool) -> Text:
    lines: Text = []
    for _, run in groupby(
        enumerate(menu.offers(tale), 1), lambda entry: (entry[1].command.verb, entry[1].group)
    ):
        numbered = list(run)
        if numbered[0][1].command.verb == "train" and not with_perks:
            hero = capital(tale.hero(numbered[0][1].group).called)
            reminder = f"{hero} still has a choice to make for a new level; `look` lists it."
            lines += [] if tale.state.stage == "ended" else message(reminder, "dim")
            continue
        lines += _group_heading(tale, numbered[0][1])
        lines += [_numbered(tale, number, offer) for number, offer in numbered]
    return lines


def _group_heading(tale: StoryContext, offer: menu.Offer) -> Text:
    if offer.command.verb == "ask":
        return [
            paragraph(f"Ask {the(things.name_of(tale, tale.scene.people[offer.group]))} about:", style="dim")
        ]
    if offer.command.verb == "train":
        level = next(pick.level for pick in tale.state.picks if pick.hero == offer.group)
        return [paragraph(f"For level {level}, {tale.hero(offer.group).called} chooses one:", style="dim")]
    return []


def _numbered(tale: StoryContext, number: int, offer: menu.Offer) -> Block:
    text = (
        f"{capital(spaced(offer.command.target))}. {offer.text}"
        if offer.command.verb == "train"
        else capital(offer.text)
    )
    after: list[Span] = [("roll", f" ({odds(tale, offer.test)})")] if offer.test else []
    again: list[Span] = [("dim", _AGAIN)] if offer.done else []
    return paragraph(
        ("command", f"{number}."), f" {text}", *after, *again, indent=2, hang=len(str(number)) + 2
    )
