"""Keys that lead on to further effects."""

from collections.abc import Iterable

from solo.combat import checks
from solo.model.content import Content
from solo.model.effects import Effect
from solo.model.terms import Test
from solo.story.effects.base import EffectKey, Run


class SkillTest(EffectKey[Test]):
    """A skill test, made by each of `to`; or else by the hero named, or the one with the best odds."""

    name, value, order = "test", "test", 110

    def apply(self, run: Run, value: Test) -> None:
        story, test = run.story, run.scope.test(value)
        if run.effect.to or (run.due.moment and run.bearer):
            testers = run.targets
        else:
            named = run.tester in (hero.id for hero in story.heroes)
            testers = [story.tester(test, run.tester if named else "")]
        for tester in testers:
            passed = checks.skill_test(run.context, tester, test).succeeded
            run.passed = run.passed and passed
            run.follow(run.effect.success if passed else run.effect.failure, tester.id)

    def reads(self, value: Test) -> Iterable[str]:
        return filter(None, [value.formula])


class OneOf(EffectKey[tuple[Effect, ...]]):
    """One of these happens, at random."""

    name, value, order = "one_of", "effects", 111

    def apply(self, run: Run, value: tuple[Effect, ...]) -> None:
        run.follow(value[run.context.rolls.die(len(value), "", "chance") - 1])


class Do(EffectKey[tuple[str, ...]]):
    """Effects named under the adventure's `effects`."""

    name, value, order = "do", "named effects", 130

    def apply(self, run: Run, value: tuple[str, ...]) -> None:
        for effect in self.calls(value, run.story.content):
            run.follow(effect)

    def calls(self, value: tuple[str, ...], content: Content) -> Iterable[Effect]:
        named = content.adventure.effects if content.adventure else {}
        return [named[id] for id in value if id in named]


class Then(EffectKey[tuple[Effect, ...]]):
    """Further effects, which see what this one did."""

    name, value, order = "then", "effects", 131

    def apply(self, run: Run, value: tuple[Effect, ...]) -> None:
        for effect in value:
            run.follow(effect)
