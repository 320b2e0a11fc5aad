"""Lists to pick from: the pack, a trader's wares, classes, tables and creatures."""

from solo.combat.stats import equipped
from solo.model.content import Catalog
from solo.model.english import capital, quantity, spaced
from solo.model.powers import Item
from solo.model.story import Person
from solo.model.terms import ATTRIBUTES
from solo.narration.grammar import counted
from solo.narration.text import Span, Text, columns, message, paragraph, sections
from solo.story import people
from solo.story.context import StoryContext


def inventory(story: StoryContext) -> Text:
    rows: list[list[str | Span]] = []
    for hero in story.heroes:
        in_use = {item.id for item in equipped(story.catalog, hero)}
        names = [
            (counted(n, story.item_name(id)) if n > 1 else story.item_name(id))
            + " (not worn)" * (id in story.catalog.items and id not in in_use)
            for id, n in hero.items.items()
        ]
        arms = [power.called for power in hero.sheet.attacks.values()]
        rows.append([("hero", capital(hero.called)), ", ".join(arms + names) or "nothing"])
    return columns([*rows, [("dim", "Purse"), quantity(story.state.coins, "coin")]])


def wares(story: StoryContext, person: Person) -> Text:
    prices = people.prices(story, person).items()
    rows = [[story.item_name(id), str(price), _pitch(story, story.item(id))] for id, price in prices]
    deals = "`buy` or `sell`" if rows and person.buys else "`buy`" if rows else "`sell`"
    purse = message(f"You have {quantity(story.state.coins, 'coin')}, and can {deals} here.", "dim")
    return purse + columns(rows, indent=2) if rows or person.buys else []


def _pitch(story: StoryContext, item: Item) -> str:
    """Gear is bought for what it does, and anything else for what it is."""
    is_gear = item.weapon or item.slot or not item.consumed
    return workings(story, item) if is_gear else story.fill(item.text)


def workings(story: StoryContext, item: Item) -> str:
    """What it does, or if it does nothing, what it is."""
    from solo.narration.display.cards import item_facts  # Kept off the start-up path.

    facts = ". ".join(item_facts(story.context, item)).removeprefix("As a weapon: ")
    return f"{facts}." if facts else story.fill(item.text)


def offers_made(story: StoryContext, person: Person) -> Text:
    """What a trader would pay for what the party has."""
    carried = dict.fromkeys(id for hero in story.heroes for id in hero.items)
    offers = {id: people.offer_for(story, person, id) for id in carried}
    rows = columns(([story.item_name(id), str(offer)] for id, offer in offers.items() if offer), indent=2)
    return message("You could `sell`:", "dim") + rows if rows else message("You get no offers.")


def classes(catalog: Catalog) -> Text:
    return columns(
        [("command", id), f"{sheet.hp} HP", f"d{sheet.hit_die}", f"Luck {sheet.luck or 0}", one.text]
        for id, one in catalog.classes.items()
        for sheet in [one.sheet]
    )


def class_page(catalog: Catalog, id: str) -> Text:
    one = catalog.classes[id]
    sheet = one.sheet
    starts = f"{sheet.hp} HP, hit die d{sheet.hit_die}, Luck {sheet.luck or 0}, {sheet.mana} mana"
    rows: list[list[str | Span]] = [
        [("dim", "Starts"), starts],
        ["", ", ".join(f"{name} {getattr(sheet, name):+}" for name in ATTRIBUTES)],
        ["", ", ".join(f"{rank} {spaced(name)}" for name, rank in sheet.aptitudes.items())],
        ["", ", ".join(map(spaced, (*sheet.attacks, *sheet.spells, *sheet.items)))],
    ]
    for level in sorted({*one.levels, *one.gains}):
        gain = one.gains.get(level)
        lines = [("", gain.text)] if gain and gain.text else []
        for place, perk in enumerate(one.levels.get(level, {}).values()):
            lines.append(("or" if place else "and", f"{capital(spaced(perk.id))}. {perk.text}"))
        rows += [[("dim", link if n else f"Level {level}"), text] for n, (link, text) in enumerate(lines)]
    return sections([paragraph(("heading", capital(spaced(id))), f". {one.text}")], columns(rows))


def tables(catalog: Catalog) -> Text:
    rows: list[list[str | Span]] = [
        [("command", id), one.text or one.name] for id, one in catalog.tables.items()
    ]
    return sections(columns(rows), message("`roll NAME` rolls on one.", "dim"))


def bestiary(catalog: Catalog) -> Text:
    by_strength = sorted(catalog.creatures.items(), key=lambda entry: (entry[1].hp, entry[0]))
    names = ", ".join(f"{spaced(id)} ({sheet.hp})" for id, sheet in by_strength if not sheet.hero_class)
    return sections(
        [paragraph(names + ".")], message("The figure is HP. `fight 2 wolves and a boar` starts one.", "dim")
    )
