"""Draws a scene: who and what is present, the ways out, and the numbered choices."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from solo.combat.core import Context
from solo.model.content import Content
from solo.model.english import capital, listed, spaced, the
from solo.model.events import Event, FightEnds
from solo.model.story_events import Deed, SceneEntered, StoryBegins
from solo.model.terms import Test
from solo.narration.grammar import joined, percent, some
from solo.narration.phrasebook import stock_words
from solo.narration.story import chronicle, social
from solo.narration.story.events import scene_text
from solo.narration.story.lists import wares, workings
from solo.narration.text import Block, Span, Text, marked, message, paragraph, sections
from solo.narration.writer import Writer
from solo.story import party, people
from solo.story.context import StoryContext
from solo.views.scene import scene_view, view_of_test
from solo.views.structs import ChoiceView, Entry, ExitView, SceneView, TestView

_AGAIN: Span = ("dim", " (again)")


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
    lists = {"things": [one.name for one in scene.things], "ground": _several(scene.ground)}
    for name, part in _parts(story, scene, with_perks=shown["perks"] != perks_shown).items():
        # A list of things is no news for having grown shorter.
        now, before = lists.get(name) or _lines(part), shown.get(name, "").splitlines()
        is_news = not set(now) <= set(before) if name in lists else now != before
        if (is_news or (talked and name == "menu")) and not (panels and name == "menu"):
            fresh += (replace(block, journal="") for block in part)
        shown[name] = "\n".join(now)
    if perks and shown["perks"] != perks_shown:
        shown["menu"] = "\n".join(_lines(_menu(story, scene, with_perks=False)))
    stall = [block for id in talked if (who := people.here(story).get(id)) for block in wares(story, who)]
    stall += social.after_talk(story, talked)
    advice = _advice(story) if any(isinstance(event, StoryBegins) for event in events) else []
    if fresh or stall or advice:
        out.gap()
        out.add(sections(fresh, stall, advice))


def _lines(part: Text) -> list[str]:
    """Its words, less the mark on a choice that has been tried, which is no reason to show it again."""
    spans = ("".join(span[1] for span in block.spans if span != _AGAIN) for block in part)
    return "\n".join(spans).splitlines()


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
    return [some(one.count, one.name) for one in entries]


def _exit(exit: ExitView) -> str:
    force = f"force it: {odds_words(exit.force)}" if exit.force else ""
    said = joined("; ", exit.name, exit.barrier, force)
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
    names = listed(one.name for one in scene.prisoners)
    return [paragraph(("dim", "At your mercy: "), names, *verbs, hang=2)]


def _advice(story: StoryContext) -> Text:
    """How to play: until the first move of a written story, or the first scene of an open one."""
    if story.state.stage == "ended":
        return []
    if story.adventure.open and (story.state.annex or story.world.chronicle.number):
        return []
    if story.adventure.open:
        heroes = listed(hero.called for hero in story.heroes)
        return sections(
            message(stock_words("help.open-table"), "hint"),
            [paragraph(f"The party is {heroes}. ", *marked(stock_words("help.party")), style="hint")],
        )
    # A scene that shows commands in its own text is teaching them already.
    taught = any("`" in words for words in story.paragraphs(story.scene.text))
    is_new = party.may_change(story) and not (story.confronted or taught)
    return message(stock_words("help.first-scene"), "hint") if is_new else []


def _menu(story: StoryContext, scene: SceneView, with_perks: bool) -> Text:
    lines: Text = []
    shown = {id: workings(story, story.item(id)) for id in story.scene.on_show}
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


def choice_words(choice: ChoiceView) -> str:
    return f"{capital(spaced(choice.id))}. {choice.text}" if choice.kind == "train" else capital(choice.text)


def _numbered(choice: ChoiceView, facts: str) -> Block:
    number = f"{choice.number}."
    after: list[Span] = [("roll", f" ({odds_words(choice.test)})")] if choice.test else []
    after += [("", f" {facts}")] if facts else []
    after += [_AGAIN] * choice.tried
    return paragraph(("command", number), f" {choice_words(choice)}", *after, indent=2, hang=len(number) + 1)
