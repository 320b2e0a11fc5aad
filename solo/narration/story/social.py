"""Pressing people, and listening at doors, in words. The phrases are in content/phrases/people.yaml."""

from solo.authoring import stock_phrases
from solo.combat.checks import test_chance
from solo.dice import Stream
from solo.model.english import capital, listed, quantity, spaced, the
from solo.model.manners import DISPOSITIONS, OUTCOMES
from solo.model.sheet import Sheet
from solo.model.story import Person
from solo.model.story_events import Deed
from solo.model.terms import Test
from solo.narration.grammar import percent, some, tallied
from solo.narration.phrasebook import Phrasebook, Wording
from solo.narration.placeholders import Value, fill
from solo.narration.story import lists
from solo.narration.text import Text, message, prose
from solo.narration.writer import Writer
from solo.story import people, scouting, senses, things
from solo.story.context import StoryContext
from solo.story.directions import COMPASS
from solo.story.social import attempts, safeguards
from solo.story.social.attempts import Attempt, Listener

_DISPOSITION_NAMES = {steps: name for name, steps in DISPOSITIONS.items()}


def words(story: StoryContext, key: str, /, **values: Value) -> str:
    """A phrase outside any reply's events. It varies with the place, and is the same when asked again."""
    wording = Wording(Stream(f"{story.state.scene}/{key}/{sorted(map(str, values.values()))}"))
    phrase = Phrasebook(stock_phrases(), story.content.phrases, wording).pick(key, values)
    return "".join(text for _, text in fill(phrase, values, sentence=phrase.endswith("."))[0])


def odds(story: StoryContext, test: Test, actor: str = "") -> str:
    hero = story.tester(test, actor)
    return f"{hero.called}, {test.aptitude} {test.against}, {percent(test_chance(story.context, hero, test))}"


def stakes(story: StoryContext, attempt: Attempt, actor: str = "") -> str:
    """The odds, the gain and the risk, before the player agrees to a try."""
    listener, mind = attempt.listener, attempts.mind_of(story, attempt.listener)
    spare = safeguards.spare_foe(story)
    values: dict[str, Value] = {
        "who": the(listener.name),
        "favor": story.fill(attempt.favor.text) if attempt.favor else "",
        "foe": the(spare.sheet.name) if spare else "",
        "ware": the(story.item_name(attempt.ware)) if attempt.ware else "",
        "price": quantity(attempt.price, "coin"),
    }

    def turns(steps: int) -> list[str]:
        after = mind.moved(steps).disposition
        name = _DISPOSITION_NAMES[after]
        return [words(story, "stake.turns", mood=name, **values)] if after != mind.disposition else []

    gains = [words(story, f"stake.{gain}", **values) for gain in attempt.gains if gain != "goodwill"]
    gains = [words(story, "stake.believed")] * (attempt.tactic == "lie") + gains
    gains += turns(attempt.won) + [words(story, "stake.price", **values)] * bool(attempt.price)
    risks = [words(story, "stake.fight")] if attempt.starts_fight else turns(attempt.lost)
    clocks = [story.world.clocks[id].spec for id in attempt.clocks]
    risks += [words(story, "stake.clock", clock=clock.called) for clock in clocks if not clock.hidden]
    return words(
        story, "stake",
        deed=words(story, f"stake.deed.{attempt.deed}", **values), odds=odds(story, attempt.test, actor),
        gain=listed(gains), risk=listed(risks) or words(story, "stake.spent"),
    )  # fmt: skip


def scouting_stakes(story: StoryContext, way: str, actor: str = "") -> str:
    test, ticking = scouting.plan(story, way)
    clocks = [story.world.clocks[id].spec for id in ticking]
    risks = [words(story, "stake.clock", clock=clock.called) for clock in clocks if not clock.hidden]
    risks += [words(story, "stake.fall", dice=scouting.FALL)] * (way == "climb")
    return words(
        story, "stake",
        deed=words(story, f"stake.deed.{way}"), odds=odds(story, test, actor),
        gain=words(story, "stake.view"), risk=listed(risks) or words(story, "stake.spent"),
    )  # fmt: skip


def foes(story: StoryContext, ids: list[str]) -> Text:
    """What can be seen of these foes, before their fight."""
    alike: dict[str, list[Sheet]] = {}
    for foe in story.foes_at(story.scene):
        if foe.id in ids:
            alike.setdefault(foe.sheet.name, []).append(foe.sheet)
    lines: Text = []
    for name, (sheet, *others) in alike.items():
        who = some(len(others) + 1, name)
        arms = listed(power.called for power in sheet.attacks.values())
        lines += prose(f"{capital(who)}{f' ({arms})' * bool(arms)}. {story.fill(sheet.text)}")
    return lines + message("The odds are shown once the `fight` is on.", "dim")


def standing(story: StoryContext, listener: Listener) -> Text:
    """What someone makes of the party, and what they might be moved to do."""
    mood, lines = attempts.mind_of(story, listener).disposition, _favors(story, listener)
    if mood:
        lines.insert(0, words(story, "sway.stands", who=the(listener.name), mood=_DISPOSITION_NAMES[mood]))
    return message(" ".join(lines), "dim") if lines else []


def _favors(story: StoryContext, listener: Listener) -> list[str]:
    lines = []
    for id, ways in attempts.favors(story, listener).items():
        favor = story.fill(listener.manner.favors[id].text)
        ways_in = listed([f"`{way}`" for way in ways], "or")
        lines.append(words(story, "sway.favor", who=the(listener.name), favor=favor, ways=ways_in))
    return lines


def declined(story: StoryContext, listener: Listener) -> str:
    """The no to a request that is none of their favors, and what they can be moved on."""
    who = the(listener.name)
    reason = story.fill(listener.manner.refusal) or words(story, "sway.declined.reason", who=who)
    sells = [words(story, "sway.declined.sells")] * bool(story.scene.people[listener.id].sells)
    return " ".join((words(story, "sway.declined", who=who), reason, *_favors(story, listener), *sells))


def shrug(story: StoryContext, person: Person, key: str = "unknown") -> str:
    """That they have nothing on it, in their own words if they have any; and what they will talk about."""
    said = words(story, f"ask.{key}", who=the(things.name_of(story, person)))
    lines = [f"`ask about {id}`" for id in people.topics(story, person)] or [f"`talk to {person.id}`"]
    ways = f"You could {listed(lines, 'or')}, or let the `oracle` say."
    return " ".join(filter(None, (said, story.fill(person.shrug), ways))) if key == "unknown" else said


def after_talk(story: StoryContext, ids: list[str]) -> Text:
    present = attempts.listeners(story) if ids else {}
    return [block for id in ids if id in present for block in standing(story, present[id])]


def face(story: StoryContext, listener: Listener) -> Text:
    """All that a face has to tell, once it has been read."""
    manner, who = listener.manner, the(listener.name)
    mood = _DISPOSITION_NAMES[attempts.mind_of(story, listener).disposition]
    lines = [story.fill(manner.face) or words(story, f"face.{listener.voice}.{mood}", who=who)]
    lines += [words(story, f"face.open.{tactic}", who=who) for tactic in manner.open_to]
    if deaf_to := [words(story, f"face.tactic.{tactic}") for tactic in manner.deaf_to]:
        lines.append(words(story, "face.deaf", tactics=listed(deaf_to, "or")))
    foes = senses.foes_in_the_open(story, story.scene) if listener.kind == "band" else []
    nerves = {foe.sheet.name: foe.sheet.morale for foe in foes if foe.sheet.morale is not None}
    if len(set(nerves.values())) > 1:
        lines.append(words(story, "face.weakest", foe=the(min(nerves, key=nerves.__getitem__))))
    return prose(" ".join(lines))


def is_read(story: StoryContext, listener: Listener) -> bool:
    marks = attempts.mind_of(story, listener).marks
    return OUTCOMES["read"] in marks and listener.own("tried/read/") in marks


def tell(out: Writer, deed: Deed) -> None:
    story, who = StoryContext(out.context, out.content), the(deed.name)
    listener = attempts.listeners(story).get(deed.target)
    if deed.verb == "sway.disposition":
        out.say(f"{deed.verb}.{_DISPOSITION_NAMES[int(deed.using)]}", who=who)
    elif deed.verb == "sway.tip":
        scene = story.adventure.scenes[deed.using]
        foes = tallied(foe.sheet.name for foe in senses.foes_in_the_open(story, scene))
        out.say(deed.verb, who=who, foes=foes, way=_way(story, deed.target))
    elif deed.verb == "sway.face" and listener:
        out.add(face(story, listener) + standing(story, listener))
    elif deed.verb == "sway.discount" and (person := story.scene.people.get(deed.target)):
        out.add(lists.wares(story, person))
    elif not deed.verb.endswith(".granted"):  # The author says what comes of a favor.
        out.say(f"{deed.verb}.{deed.using}", who=who, hero=out.who(deed.actor) if deed.actor else None)


def sensed(story: StoryContext, sense: senses.Sense, told: str = "", direction: str = "") -> Text:
    """What is heard or smelt here and through each exit, or through one. `told` is from the scene's text."""
    lines = [] if direction else [*story.paragraphs(getattr(story.scene, sense))] or [told]
    for sign in senses.signs(story, sense):
        if direction in ("", sign.direction):
            key = "written" if sign.text else f"{sign.voice}.{'several' if sign.number > 1 else 'one'}"
            lines.append(words(story, f"{sense}.{key}", way=_way(story, sign.direction), text=sign.text))
    nothing = f"{sense}.nothing-{'there' if direction else 'here'}"
    return prose(" ".join(filter(None, lines)) or words(story, nothing))


def _way(story: StoryContext, direction: str) -> str:
    """Such as "to the north", or "past the iron door"."""
    exit = story.scene.exits.get(direction)
    key = direction if direction in ("up", "down", "in", "out") else "compass" * (direction in COMPASS)
    name = story.fill(exit.text) if exit and not key else ""
    return words(story, f"way.{key or ('named' if name else 'other')}", name=name or spaced(direction))
