"""Draws a scene: who and what is present, the ways out, and the numbered choices."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from solo.combat.core import Context
from solo.model.content import Content
from solo.model.english import capital, listed
from solo.model.events import Event, FightEnds
from solo.model.story_events import Deed, SceneEntered, StoryBegins
from solo.model.terms import Test
from solo.narration.grammar import a, counted, percent, spaced, the
from solo.narration.story import chronicle, social
from solo.narration.story.events import scene_text
from solo.narration.story.lists import wares
from solo.narration.text import Block, Span, Text, marked, message, paragraph, sections
from solo.narration.views.cards import item_facts
from solo.narration.writer import Writer
from solo.story import party, people
from solo.story.context import StoryContext
from solo.views.scene import scene_view, view_of_test
from solo.views.structs import ChoiceView, Entry, ExitView, SceneView, TestView

_AGAIN = " (again)"
_OPEN_TABLE = (
    "`scene The docks at night` opens a scene, and `Is the gate guarded?` asks the oracle. `thread`, "
    "`person`, `place` and `vow` keep track. `test stealth 12`, `fight 3 bandits in a tavern` and `delve` "
    "bring in the rules. `help` has the rest."
)
_FIRST_SCENE = "Type a direction, or plain words such as `x door`. Enter alone lists your moves."
_NEW_PARTY = "`hero NAME` makes a hero of your own, and `dismiss` drops one."


def describe_scene(context: Context, content: Content, with_choices: bool = True) -> Text:
    """The scene as `look` shows it. Leave the choices out while a question is open."""
    story = StoryContext(context, content)
    scene = scene_view(story)
    scene.choices = scene.choices if with_choices else ()
    told = context.world.chronicle
    is_own = told.number and told.at == scene.id
    heading = scene_text(scene.title, () if is_own else scene.text) if scene.id else []
    parts = [block for part in _parts(story, scene).values() for block in part]
    parts += [] if story.state.annex else chronicle.state_of_play(told)
    return heading + parts if is_own else sections(heading, parts, _advice(story))


def conclude(out: Writer, events: Sequence[Event], shown: dict[str, str], panels: bool) -> None:
    """End a reply with whatever is new. `shown` is what the player was last told, and is kept up to date."""
    if out.context.world.in_fight:
        return
    story = StoryContext(out.context, out.content)
    scene = scene_view(story)
    perks_shown = shown.get("perks", "")
    if any(isinstance(event, SceneEntered | FightEnds) for event in events):
        shown.clear()
    talked = [event.target for event in events if isinstance(event, Deed) and event.verb == "talk"]
    fresh: Text = []
    # A choice of perks that has been put off is not listed again in every scene.
    perks = [choice for choice in scene.choices if choice.kind == "train"]
    shown["perks"] = " ".join(f"{perk.group}/{perk.id}" for perk in perks)
    for name, part in _parts(story, scene, with_perks=shown["perks"] != perks_shown).items():
        words = "\n".join(block.words for block in part)
        if _is_news(name, words, shown.get(name, "")) or (talked and name == "menu"):
            fresh += [] if panels and name == "menu" else part
        shown[name] = words
    if perks and shown["perks"] != perks_shown:
        shown["menu"] = "\n".join(block.words for block in _menu(story, scene, with_perks=False))
    stall = [block for id in talked if (who := people.here(story).get(id)) for block in wares(story, who)]
    stall += social.after_talk(story, talked)
    advice = _advice(story) if any(isinstance(event, StoryBegins) for event in events) else []
    if fresh or stall or advice:
        out.gap()
        out.add(sections(fresh, stall, advice))


def _is_news(part: str, words: str, before: str) -> bool:
    """Whether to show a part again: not just because a choice was tried, or something was picked up."""
    if part in ("things", "ground"):
        now, then = (set(line.partition(": ")[2].rstrip(".").split(", ")) for line in (words, before))
        return not now <= then
    return words.replace(_AGAIN, "") != before.replace(_AGAIN, "")


def _parts(story: StoryContext, scene: SceneView, with_perks: bool = True) -> dict[str, Text]:
    parts = {"prisoners": _prisoners(scene)}
    if scene.foes:
        parts["foes"] = _line("In the way", _several(scene.foes)) + _line("With you", _several(scene.allies))
    else:
        parts |= {
            "people": _line("Here", [the(one.name) for one in scene.people]),
            "things": _line("You notice", [one.name for one in scene.things]),
            "ground": _line("On the ground", _several(scene.ground)),
            "safe": message("You could `rest long` here.", "dim") if scene.rest_here else [],
        }
    exits = _line("Exits", [_exit(exit) for exit in scene.exits])
    return parts | {"exits": exits, "menu": _menu(story, scene, with_perks)}


def _line(label: str, names: Sequence[str]) -> Text:
    return [paragraph(("dim", f"{label}: "), ", ".join(names) + ".", hang=2)] if names else []


def _several(entries: Iterable[Entry]) -> list[str]:
    return [a(one.name) if one.count == 1 else counted(one.count, one.name) for one in entries]


def _exit(exit: ExitView) -> str:
    force = f"force it: {odds_words(exit.force)}" if exit.force else ""
    said = "; ".join(filter(None, (exit.name, exit.barrier, force)))
    return f"{spaced(exit.direction)} ({said})" if said else spaced(exit.direction)


def odds(story: StoryContext, test: Test) -> str:
    return odds_words(view_of_test(story, test))


def odds_words(test: TestView) -> str:
    """ "Brea, athletics 12, 70%"."""
    return f"{test.hero}, {test.skill} {test.against}, {percent(test.chance)}"


def _prisoners(scene: SceneView) -> Text:
    if not scene.prisoners:
        return []
    verbs = marked(f". You can {'`question`, ' * scene.can_question}`spare`, `bind` or `kill`.")
    return [
        paragraph(("dim", "At your mercy: "), listed(one.name for one in scene.prisoners), *verbs, hang=2)
    ]


def _advice(story: StoryContext) -> Text:
    """How to play: until the first move of a written story, or the first scene of an open one."""
    if story.state.stage == "ended":
        return []
    if story.adventure.open and (story.state.annex or story.world.chronicle.number):
        return []
    if story.adventure.open:
        heroes = listed(hero.called for hero in story.heroes)
        return sections(
            message(_OPEN_TABLE, "hint"),
            [paragraph(f"The party is {heroes}. ", *marked(_NEW_PARTY), style="hint")],
        )
    # A scene that shows commands in its own text is teaching them already.
    taught = any("`" in words for words in story.paragraphs(story.scene.text))
    return (
        message(_FIRST_SCENE, "hint") if party.may_change(story) and not (story.confronted or taught) else []
    )


def _menu(story: StoryContext, scene: SceneView, with_perks: bool) -> Text:
    lines: Text = []
    shown = {id: _workings(story, id) for id in story.scene.on_show}
    for (kind, group), run in groupby(scene.choices, lambda choice: (choice.kind, choice.group)):
        choices = list(run)
        if kind == "train" and not with_perks:
            hero = capital(story.hero(group).called)
            reminder = f"{hero} still has a choice to make for a new level; `look` lists it."
            lines += [] if story.state.stage == "ended" else message(reminder, "dim")
            continue
        if kind == "train":
            hero = story.hero(group).called
            lines.append(paragraph(f"For level {choices[0].level}, {hero} chooses one:", style="dim"))
        elif kind == "ask":
            person = next(one.name for one in scene.people if one.id == group)
            lines.append(paragraph(f"Ask {the(person)} about:", style="dim"))
        lines += (_numbered(choice, shown.pop(choice.id, "")) for choice in choices)
    return [paragraph(words) for words in shown.values()] + lines


def _workings(story: StoryContext, item_id: str) -> str:
    item = story.item(item_id)
    facts = ". ".join(item_facts(story.context, item)).removeprefix("As a weapon: ")
    return f"{facts}." if facts else story.fill(item.text)


def choice_words(choice: ChoiceView) -> str:
    return f"{capital(spaced(choice.id))}. {choice.text}" if choice.kind == "train" else capital(choice.text)


def _numbered(choice: ChoiceView, facts: str) -> Block:
    number = f"{choice.number}."
    after: list[Span] = [("roll", f" ({odds_words(choice.test)})")] if choice.test else []
    after += [("", f" {facts}")] if facts else []
    after += [("dim", _AGAIN)] if choice.tried else []
    return paragraph(("command", number), f" {choice_words(choice)}", *after, indent=2, hang=len(number) + 1)
