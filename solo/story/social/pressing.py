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


def press(tale: StoryContext, command: Command) -> None:
    attempt = attempts.plan(tale, command)
    listener, tactic, favor = attempt.listener, attempt.tactic, attempt.favor
    hero = tale.hero(choices.prepare(tale, attempt.test, command))
    _tell(tale, listener, f"{attempt.deed}.try", hero.id)
    check = checks.skill_check(tale.context, hero, attempt.test)
    check.reflex = True  # The attempt says which clocks tick, and a critical earns no Luck.
    passed = checks.roll_test(tale.context, check).succeeded
    before = attempts.mind_of(tale, listener).disposition
    if passed:
        _remember(tale, listener, attempt.won, attempt.mark, OUTCOMES[tactic])
        _tell(tale, listener, f"{attempt.deed}.{'granted' if favor else 'won'}", hero.id)
        effects.change_coins(tale, -attempt.price)
        for gain in attempt.gains:
            _grant(tale, attempt, gain, hero.id)
    else:
        _remember(tale, listener, attempt.lost, attempt.mark, OFFENDED)
        if favor and favor.failure:
            effects.run(tale, favor.failure, hero.id, hero.id)
        else:
            _tell(tale, listener, f"{attempt.deed}.lost", hero.id)
    after = attempts.mind_of(tale, listener).disposition
    if attempt.starts_fight and not passed:
        tale.state.foes = "provoked"
    elif after != before:
        _tell(tale, listener, "disposition", using=str(after))
    for id in () if passed else attempt.clocks:
        clocks.tick(tale.context, id, 1, "failed-test")


def _grant(tale: StoryContext, attempt: Attempt, gain: Gain, hero: str) -> None:
    listener = attempt.listener
    if attempt.favor:
        _remember(tale, listener, 0, f"granted/{attempt.favor.id}")
        effects.run(tale, attempt.favor.success, hero, hero)
    elif gain == "pockets":
        _remember(tale, listener, 0, listener.own(OUTCOMES["pickpocket"]))
        effects.run(tale, listener.manner.pockets, hero, hero)
    elif gain == "ware":
        powers.change_items(tale.context, tale.hero(hero), attempt.ware, 1)
    elif gain == "purse":
        _remember(tale, listener, 0, listener.own(OUTCOMES["pickpocket"]))
        effects.change_coins(tale, tale.context.rolls.roll(parse_dice(_PURSE), hero, "coins")[0])
    elif gain == "tip" and (tip := attempts.next_tip(tale)):
        tale.mark(minds.warning_of(tip[1].id))
        tale.emit(Deed("sway.tip", "", tip[0], listener.name, tip[1].id))
    elif gain == "leaves" and (foe := safeguards.spare_foe(tale)):
        _remember(tale, listener, 0, attempts.THINNED)
        tale.remember(gone=(*tale.place.gone, foe.id))
        tale.emit(Deed(f"sway.leaves.{attempt.tactic}", "", foe.id, foe.sheet.name))
    elif gain == "off-guard":
        tale.mark(minds.OFF_GUARD)
        _tell(tale, listener, gain)
    elif gain in ("face", "discount"):
        _tell(tale, listener, gain)


def _remember(tale: StoryContext, listener: Listener, steps: int, *marks: str) -> None:
    mind = attempts.mind_of(tale, listener).moved(steps, *marks)
    tale.state.minds = tale.state.minds | {listener.mind_id: mind}


def _tell(tale: StoryContext, listener: Listener, what: str, hero: str = "", using: str = "") -> None:
    tale.emit(Deed(f"sway.{what}", hero, listener.id, listener.name, using or listener.voice))
