"""Answers about what the foes mean to do, whose side they are on, and what would make them stop."""

from solo.combat import morale
from solo.model.creature import Creature
from solo.model.english import listed
from solo.narration.display.answers.asked import Asked, kinds_of, say, told
from solo.narration.grammar import as_fragment, number_word, percent
from solo.narration.phrasebook import stock_words
from solo.views.fight import add_plan
from solo.views.names import filled


def intent(asked: Asked) -> str:
    foes, heroes = asked.foes, asked.heroes
    plans = {foe: plan(asked, foe) for foe in foes}
    after = [foe for foe in foes if asked.view.creatures[foe.id].target in [one.id for one in heroes]]
    is_personal = not asked.cues.isdisjoint(("me", "we")) or any(one.is_hero for one in asked.creatures)
    unsought = say("unsought", who=asked.group(heroes)) * (is_personal and not after)
    shown = after if is_personal and after else foes
    temper = ""
    if len(kinds_of(shown)) == 1:
        way = filled(asked.fight, shown[0].stats.temperament.text, shown[0].id)
        temper = say("temper", way=as_fragment(way) or stock_words(f"zone.{shown[0].zone}"))
    verdict = asked.verdict(bluffing=False, hostile=True, **({"after": after} if is_personal else {}))
    return told(verdict, unsought, asked.each(shown, lambda foe: [plans[foe]]), temper)


def plan(asked: Asked, foe: Creature) -> str:
    seen = asked.view.creatures[foe.id]
    if not seen.plan:
        add_plan(asked.fight, foe, seen)
    target = asked.view.creatures.get(seen.target or "")
    aimed = target and stock_words(f"plan.{seen.plan}.at", who=target.called)
    return say("is", what=aimed or stock_words(f"plan.{seen.plan}") or foe.morale)


def nerve(asked: Asked) -> str:
    """Asked of a leader's fall, it is about the rest."""
    is_supposed = "falling" in asked.cues and len(asked.named_foes) < len(asked.standing)
    fallen = sorted(asked.named_foes if is_supposed else (), key=lambda foe: not foe.sheet.leader)[:1]
    foes = [foe for foe in asked.standing if foe not in fallen] if fallen else asked.foes
    nerves = {foe: asked.view.creatures[foe.id].nerve for foe in foes}
    chances = {foe: one.break_chance if one else 0 for foe, one in nerves.items()}
    foes.sort(key=lambda foe: (foe.morale == "steady", -chances[foe]))

    def is_moved(foe: Creature) -> bool:
        one = nerves[foe]
        return bool(one and foe.side == fallen[0].side and (one.leader == fallen[0].id or one.losses == 1))

    def facts(foe: Creature) -> list[str]:
        one, chance = nerves[foe], percent(chances[foe])
        if foe.morale == "fleeing" or not (one and one.break_chance):
            return [say("fleeing" if foe.morale == "fleeing" else "fearless")]
        if foe.morale == "shaken" or fallen:
            key = "shaken" if foe.morale == "shaken" else "would-break" if is_moved(foe) else "unmoved"
            return [say(key, chance=chance)]
        leader = asked.view.creatures.get(one.leader or "")
        causes = [
            say("cause.leader", who=leader.called) if leader else "",
            say("cause.losses", count=number_word(one.losses or 0)) * bool(one.losses),
            say("cause.wound") * one.wound,
        ]
        cause = listed(filter(None, causes), "or") or say("cause.threat") * bool(one.triggers)
        return [say("steady" if cause else "tested", chance=chance, causes=cause)]

    wavering = any(foe.morale != "steady" for foe in foes)
    may = any(chances[foe] and (not fallen or is_moved(foe)) for foe in foes)
    verdict = asked.verdict(scared=wavering, running=may)
    verdict = say("maybe") if verdict and may and "scared" not in asked.cues else verdict
    stubborn = [foe for foe in foes if nerves[foe] and not morale.can_surrender(foe)]
    return told(
        verdict,
        say("if-falls", who=asked.group(fallen)) * bool(fallen),
        asked.each(foes, facts),
        asked.each(stubborn, lambda _: [say("no-surrender")]) * ("yielding" in asked.cues),
    )


def sides(asked: Asked) -> str:
    bands: dict[str, list[Creature]] = {}
    for foe in asked.standing:
        bands.setdefault(foe.side, []).append(foe)
    leaders = [foe for foe in asked.standing if foe.sheet.leader]
    compared = asked.named_foes if asked.named_foes[1:] else asked.standing
    is_split = len({foe.side for foe in compared}) > 1
    verdict = asked.verdict(
        rivals=is_split, together=not is_split, hostile=True, leading=set(leaders) & set(asked.foes)
    )
    who = "; ".join(map(asked.group, bands.values()))
    split = say("sides" if len(bands) > 1 else "one-side", count=number_word(len(bands)), who=who)
    led = asked.each(leaders, lambda _: [say("leads")]) or say("leaderless")
    return told(verdict, *((led, split) if "leading" in asked.cues else (split, led)))


def talk(asked: Asked) -> str:
    foes = asked.foes

    def facts(foe: Creature) -> list[str]:
        voice = morale.voice(foe)
        if voice != "words":
            return [say(f"voice.{voice}")]
        return [say("voice.words" if morale.can_surrender(foe) else "voice.deaf")]

    speakers = [foe for foe in foes if morale.voice(foe) == "words"]
    open_to_it = sorted(filter(morale.can_surrender, speakers), key=lambda foe: not foe.sheet.leader)
    verdict = asked.verdict(speaking=speakers, talking=open_to_it)
    return told(verdict, asked.each(foes, facts), say("talk", id=open_to_it[0].id) if open_to_it else "")
