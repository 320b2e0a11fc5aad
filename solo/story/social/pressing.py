"""Making a try at someone: the roll, and what comes of it."""

from solo.combat import checks, clocks, powers
from solo.dice import parse_dice
from solo.model.commands import Command
from solo.model.manners import OFFENDED, OUTCOMES
from solo.model.story_events import Deed
from solo.story import choices, effects
from solo.story.context import StoryContext
from solo.story.social import attempts, minds, safeguards
from solo.story.social.attempts import Attempt, Gain, Listener

_PURSE = "1d4"


def press(story: StoryContext, command: Command) -> None:
    attempt = attempts.plan(story, command)
    listener, tactic, favor = attempt.listener, attempt.tactic, attempt.favor
    hero = story.hero(choices.prepare(story, attempt.test, command))
    _tell(story, listener, f"{attempt.deed}.try", hero.id)
    check = checks.skill_check(story.context, hero, attempt.test)
    check.reflex = True  # The attempt says which clocks tick, and a critical earns no Luck.
    passed = checks.roll_test(story.context, check).succeeded
    before = attempts.mind_of(story, listener).disposition
    if passed:
        outcome = attempt.mark if "trifle" in attempt.gains else OUTCOMES[tactic]
        _remember(story, listener, attempt.won, attempt.mark, outcome)
        _tell(story, listener, f"{attempt.deed}.{'granted' if favor else 'won'}", hero.id)
        effects.change_coins(story, -attempt.price)
        for gain in attempt.gains:
            _grant(story, attempt, gain, hero.id)
    else:
        _remember(story, listener, attempt.lost, attempt.mark, OFFENDED)
        if favor and favor.failure:
            effects.run(story, favor.failure, hero.id, hero.id)
        else:
            _tell(story, listener, f"{attempt.deed}.lost", hero.id)
    after = attempts.mind_of(story, listener).disposition
    if attempt.starts_fight and not passed:
        story.state.foes = "provoked"
    elif after != before:
        _tell(story, listener, "disposition", using=str(after))
    for id in () if passed else attempt.clocks:
        clocks.tick(story.context, id, 1, "failed-test")


def _grant(story: StoryContext, attempt: Attempt, gain: Gain, hero: str) -> None:
    listener = attempt.listener
    if attempt.favor:
        _remember(story, listener, 0, f"granted/{attempt.favor.id}")
        effects.run(story, attempt.favor.success, hero, hero)
    elif gain == "pockets":
        _remember(story, listener, 0, listener.own(OUTCOMES["pickpocket"]))
        effects.run(story, listener.manner.pockets, hero, hero)
    elif gain in ("ware", "trifle"):
        powers.change_items(story.context, story.hero(hero), attempt.ware, 1)
        story.mark(f"got/{attempt.ware}")
    elif gain == "purse":
        _remember(story, listener, 0, listener.own(OUTCOMES["pickpocket"]))
        effects.change_coins(story, story.context.rolls.roll(parse_dice(_PURSE), hero, "coins")[0])
    elif gain == "tip" and (tip := attempts.next_tip(story)):
        story.mark(minds.warning_of(tip[1].id))
        story.emit(Deed("sway.tip", "", tip[0], listener.name, tip[1].id))
    elif gain == "leaves" and (foe := safeguards.spare_foe(story)):
        _remember(story, listener, 0, attempts.THINNED)
        story.remember(gone=(*story.place.gone, foe.id))
        story.emit(Deed(f"sway.leaves.{attempt.tactic}", "", foe.id, foe.sheet.name))
    elif gain == "off-guard":
        story.mark(minds.OFF_GUARD)
        _tell(story, listener, gain)
    elif gain in ("face", "discount"):
        _tell(story, listener, gain)


def _remember(story: StoryContext, listener: Listener, steps: int, *marks: str) -> None:
    mind = attempts.mind_of(story, listener).moved(steps, *marks)
    story.state.minds = story.state.minds | {listener.mind_id: mind}


def _tell(story: StoryContext, listener: Listener, what: str, hero: str = "", using: str = "") -> None:
    story.emit(Deed(f"sway.{what}", hero, listener.id, listener.name, using or listener.voice))
