"""Reading an attack, a spell or the use of an item: with what, by whom, and at whom."""

from msgspec.structs import replace

from solo.combat import powers
from solo.combat.actions.base import is_legal
from solo.commands.creatures import creature_nouns
from solo.commands.english.language import is_everyday, weighty, word_list
from solo.commands.english.nouns import PRONOUNS, Noun
from solo.commands.english.words import Words, quoted, split_at, without_articles
from solo.commands.fight.draft import WITH, Draft, means_all, unaimed
from solo.commands.fight.gear import WIELDED_BY, arsenal, gear_nouns, owner_of
from solo.commands.fight.places import square_in
from solo.commands.readings import Lacking, NotUnderstood
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.english import capital, listed

_SHOOTING = frozenset({"shoot", "fire", "snipe", "loose", "aim"})
_ANYTHING = (("spell",), ("item",), ("weapon",), ("something",))


def read_wielding(draft: Draft) -> Command:
    """The thing named decides the verb, so that "use sword" and "attack with ember" both work."""
    words, stance = split_at(draft.words, "from")
    command = draft.command()
    if stance and (square := square_in(draft.fight, draft.actor, stance)) is not None:
        command = replace(command, to=square)
    elif stance:
        raise NotUnderstood("Say whom to attack, and from which square.", "Try `attack FOE from c3`.")
    nouns = gear_nouns(draft.ctx, draft.heroes)
    means, aim = _means_and_aim(draft, words, nouns)
    if draft.said == "throw" and without_articles(means) in _ANYTHING:
        raise NotUnderstood(
            "Name what to throw.", "`inventory` lists what is carried, and `look` what lies about."
        )
    id = _gear(draft, () if without_articles(means) in _ANYTHING else means, nouns)
    if not id:
        return draft.aimed(command, aim)
    hero, kind, weapon = owner_of(draft.heroes, id, draft.action.using)
    draft.heroes = [hero]
    verb = command.verb if kind == draft.action.using else WIELDED_BY[kind]
    command, power = replace(command, verb=verb, actor=hero.id, using=id), weapon.power
    if draft.said == "throw" and kind == "attack" and not weapon.ranged:
        raise Lacking(f"The {power.called} is not made for throwing; `attack with {id}` closes in with it.")
    if power.target == "self":
        return command
    if power.area and means_all(unaimed(aim)):
        side = (
            draft.fight.standing[hero.side] if power.target == "ally" else draft.fight.nearest_enemies(hero)
        )
        best = powers.widest_first(draft.fight, hero, weapon, side)
        if orders := [one for its in best if is_legal(draft.fight, one := replace(command, target=its.id))]:
            return orders[0]
    named = "".join(aim[-1:]) in draft.fight.creatures
    lands = (power.target == "square" or power.area) and not named
    if lands and (square := square_in(draft.fight, hero, aim)) is not None:
        return replace(command, to=square)
    return draft.aimed(command, aim, friendly=power.target == "ally")


def _means_and_aim(draft: Draft, words: Words, nouns: list[Noun]) -> tuple[Words, Words]:
    ctx, attacking = draft.ctx, draft.action.using == "attack"
    aim, means = split_at(words, *WITH)
    if means and aim and (attacking or not ctx.name_length(aim, nouns)):
        return means, aim
    words = (*aim, *means)
    if attacking and not means:
        aimed_only = ctx.find(unaimed(words), creature_nouns(ctx, draft.actor), loosely=False)
        length = (
            0 if aimed_only or not PRONOUNS.keys().isdisjoint(words[:2]) else ctx.name_length(words, nouns)
        )
    else:
        name, target = split_at(words, "at", "on")
        whole = bool(target and ctx.find(name, nouns))
        length = 0 if whole else ctx.name_length(name, nouns) or ctx.name_length(name, nouns, loosely=True)
        length = length or len(name)
    return words[:length], words[length:]


def _gear(draft: Draft, words: Words, nouns: list[Noun]) -> str:
    """The id of what is to be used, or "" to leave the choice of weapon to the action."""
    ctx, kind = draft.ctx, draft.action.using
    usual = {id for hero in draft.heroes for its, id, _ in arsenal(hero) if its == kind}
    if len(words) == 1 and words[0] in PRONOUNS:
        # "It" is what was last handled, whatever its kind.
        usual = {noun.id for noun in nouns if noun.id in ctx.memory.mentioned[:1]} or usual
    loosely = draft.said != "throw" or not any(
        map(is_everyday, words[-1:])
    )  # "Throw the pot" wastes no potion.
    found = {noun.id for noun in ctx.find(words, nouns, usual, loosely)}
    if words and not found:
        raise _lacking(draft, words, [noun.called for noun in nouns if noun.id in usual])
    if words or (kind != "attack" and usual):
        own = {id for _, id, _ in arsenal(draft.actor)}
        return ctx.pick(words, nouns, kind, found & own or usual).id
    if usual & {*ctx.excluded}:
        others = [noun for noun in nouns if noun.id in usual and noun.id in draft.actor.stats.weapons]
        if all(noun.id in ctx.excluded for noun in others):
            raise Refusal(f"{capital(draft.actor.called)} has no other weapon.")
        return ctx.pick((), others, "weapon").id
    if draft.said in _SHOOTING:
        shots = [hero.stats.shot.id for hero in draft.heroes if hero.stats.shot]
        if not shots:
            raise Refusal(f"{capital(draft.actor.called)} has nothing to shoot with. `attack` closes in.")
        return shots[0]
    if draft.said == "punch":
        return _fists(draft.actor)
    melee = draft.actor.stats.melee
    return melee.id if melee and draft.said in word_list("hand-to-hand") else ""


def _fists(hero: Creature) -> str:
    for id, weapon in hero.stats.weapons.items():
        if "unarmed" in weapon.power.tags:
            return id
    raise Refusal(f"{capital(hero.called)} has no unarmed attack. `attack` uses a weapon, and `shove` none.")


def _lacking(draft: Draft, words: Words, alternatives: list[str]) -> Refusal:
    ctx = draft.ctx
    words = words[: ctx.name_length(words, gear_nouns(ctx, ctx.world.party)) or len(words)]
    who = capital(listed(hero.called for hero in draft.heroes))
    lack = f"{who} {'has' if len(draft.heroes) == 1 else 'have'} no {quoted(without_articles(words))}"
    owner = next((hero for hero in ctx.world.party if ctx.named(words, gear_nouns(ctx, [hero]))), None)
    if owner and not any(
        word in foe.stats.weapons for foe in draft.fight.enemies[owner.side] for word in words
    ):
        id = ctx.find(words, gear_nouns(ctx, [owner]))[0].id
        _, kind, weapon = owner_of([owner], id, "")
        aim = f" on {draft.actor.id}" if weapon.power.target == "ally" else ""
        line = f"{owner.id} {WIELDED_BY[kind]} {'with ' * (kind == 'attack')}{id}{aim}"
        return Refusal(f"{lack}, but {owner.called} does: `{line}`.")
    is_news = draft.said == "cast" or (draft.said != "throw" and not any(map(is_everyday, weighty(words))))
    cause, advice = (f"{lack},", f"only {listed(alternatives)}.") if alternatives else (f"{lack}.", "")
    return (Lacking if is_news else NotUnderstood)(cause, advice)
