"""Answers about the foes themselves: what they are, how hurt, and how many."""

from collections.abc import Iterator

from solo.combat import morale
from solo.model.creature import Creature
from solo.model.english import a, is_proper, plural, spaced
from solo.narration.display.answers.arms import armed, blow
from solo.narration.display.answers.asked import MOST_SENTENCES, Asked, kinds_of, say, told
from solo.narration.display.creature_notes import condition_notes
from solo.narration.grammar import number_word, tallied
from solo.views.names import filled

_HEALTH = ("nearly done", "hurt", "grazed", "fresh")


def card(asked: Asked) -> str | None:
    if asked.is_astray and not asked.named_foes and "everyone" not in asked.cues:
        return None
    foes, fight = asked.foes, asked.fight
    kinds = kinds_of(foes)[:MOST_SENTENCES]
    names = {filled(fight, foe.sheet.text, foe.id).strip(): foe.sheet.name for foe in kinds}
    texts = [f"{name}: {text}" for text, name in names.items() if text]
    if kinds[1:]:
        return told(*texts, asked.each(foes, lambda foe: [armed(foe)]), asked.more)

    def facts(foe: Creature) -> Iterator[str]:
        stock = spaced(foe.sheet.stock)
        is_new = stock and stock not in foe.sheet.name.lower()
        yield say("is", what=plural(stock) if foes[1:] else a(stock)) if is_new else ""
        yield say("is", what=foe.sheet.size) * (foe.sheet.size != "medium")
        yield say("leads") * foe.sheet.leader
        yield _looks(asked, foe)
        yield armed(foe)
        yield say("fearless") * (morale.score(foe) is None)

    return told(*texts, asked.each(foes, facts), blow(asked, foes[0]), asked.more)


def health(asked: Asked) -> str:
    ranks = {foe: _HEALTH.index(asked.view.creatures[foe.id].health) for foe in asked.foes}
    worst = min(ranks.values())
    verdict = asked.verdict(dead=False, dying=worst == 0, unhurt=worst == 3, alive=True, hurt=worst < 3)
    looks = asked.each(sorted(ranks, key=ranks.__getitem__), lambda foe: [_looks(asked, foe)])
    return told(
        verdict,
        say("hp-hidden") * ("points" in asked.cues),
        looks,
        say("health-scale") * (worst < 3 and "points" in asked.cues),
    )


def _looks(asked: Asked, foe: Creature) -> str:
    seen = asked.view.creatures[foe.id]
    notes = condition_notes(seen)
    return say(f"looks.{seen.health.replace(' ', '-')}") + f" ({', '.join(notes)})" * bool(notes)


def count(asked: Asked) -> str:
    standing, foes = asked.standing, asked.named_foes or asked.standing
    up = [foe for foe in foes if foe.fighting]
    out = [one for one in asked.view.creatures.values() if not one.is_hero and not one.fighting]
    ours = len(asked.fight.standing[asked.hero.side])
    names = tallied(one.called if is_proper(one.sheet.name) else one.sheet.name for one in up)
    return told(
        asked.verdict(outnumbered=len(standing) > ours, alone=len(standing) == 1),
        say("count", count=number_word(len(up)), who=names, ours=number_word(ours)),
        say("count.out", count=number_word(len(out))) * bool(out),
        vanished(asked),
    )


def out_of_the_fight(asked: Asked) -> str:
    """What there is to say if all who are asked about are down or gone. Otherwise empty."""
    foes = asked.named_foes
    if asked.is_of_the_vanished and not foes:
        return vanished(asked)
    if foes and not any(foe.fighting for foe in foes):
        return asked.each(foes, lambda foe: [say(f"out.{foe.morale if foe.life == 'up' else foe.life}")])
    return "" if asked.standing else told(say("no-foes"), vanished(asked))


def vanished(asked: Asked) -> str:
    shown, name = asked.fight.rules.space.shown, asked.fight.board.name
    places = ((who, shown(name(at))) for who, at in asked.vanished.items())
    return told(*(say("vanished.at" if at else "vanished", who=who, at=at) for who, at in places))
