"""`solo graph`: an adventure's scenes and the ways between them."""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from solo.authoring import load_content
from solo.authoring.review.reach import Reach, Step
from solo.errors import UsageError
from solo.model.story import BACK, Adventure, Scene


class Link(NamedTuple):
    label: str
    needs: str
    goto: str
    ending: str


class Graph(NamedTuple):
    """`links` is by scene, with "" for what can happen anywhere."""

    adventure: Adventure
    links: dict[str, list[Link]]
    reach: Reach

    def notes(self, scene: Scene) -> list[str]:
        notes = {
            "start": scene.id == self.adventure.start,
            "safe": scene.safe,
            "fight": scene.fight,
            f"ending: {scene.ending}": scene.ending,
            "cannot be reached": ("scene", scene.id) not in self.reach.gained,
        }
        return [note for note, holds in notes.items() if holds]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE_OR_NAME", help="an adventure")
    parser.add_argument("--mermaid", action="store_true", help="print a Mermaid flowchart in place of text")


def run(args: argparse.Namespace) -> int:
    content = load_content(args.file)
    if content.adventure is None:
        raise UsageError(f"solo graph: {args.file} is one fight, with no scenes. Give an adventure.")
    reach = Reach(content, content.adventure)
    links: dict[str, list[Link]] = defaultdict(list)
    for step in reach.steps:
        if (step.effect.goto or step.effect.ending) and step.way.path[2:] != ("ending",):
            links[step.way.scene].append(_link(step))
    graph = Graph(content.adventure, {scene: list(dict.fromkeys(out)) for scene, out in links.items()}, reach)
    print("\n".join(as_mermaid(graph) if args.mermaid else as_text(graph, content.title)))
    return 0


def _link(step: Step) -> Link:
    way, effect = step.way, step.effect
    path = way.path[2:] if way.scene else way.path
    label = f"{step.clock} fills" if step.clock else " ".join(path[1:] or path)
    if effect is way.effect.failure:
        label += ", failed"
    needs = [f"with {way.item}"] if way.item else []
    needs += [f"if {' '.join(guard.split())}" for guard in step.guards]
    return Link(label, ", ".join(needs), "" if effect.ending else effect.goto, effect.ending)


def as_text(graph: Graph, title: str) -> Iterator[str]:
    yield title
    headings = {scene.id: (scene.id, graph.notes(scene)) for scene in graph.adventure.scenes.values()}
    if "" in graph.links:
        headings[""] = ("from anywhere", [])
    for scene, (heading, notes) in headings.items():
        yield f"\n{heading}  [{', '.join(notes)}]" if notes else f"\n{heading}"
        links = graph.links.get(scene, [])
        width = max((len(link.label) for link in links), default=0)
        for link in links:
            target = link.goto or f"ending: {link.ending}"
            needs = f"  ({link.needs})" if link.needs else ""
            yield f"  {(link.label + ' ').ljust(width + 1, '-')}--> {target}{needs}"


def as_mermaid(graph: Graph) -> Iterator[str]:
    """Nodes are numbered, as an author's id may be a word of Mermaid's own, such as `end`."""
    yield "flowchart TD"
    nodes = {scene: f"s{number}" for number, scene in enumerate(graph.adventure.scenes, 1)}
    for scene in graph.adventure.scenes.values():
        opening, closing = ("([", "])") if scene.ending else ("{{", "}}") if scene.fight else "[]"
        label = "<br>".join(map(_escaped, filter(None, (scene.id, ", ".join(graph.notes(scene))))))
        yield f'  {nodes[scene.id]}{opening}"{label}"{closing}'
    if "" in graph.links:
        nodes[""] = "anywhere"
        yield '  anywhere(("anywhere"))'
    endings: dict[str, str] = {}
    for source, links in graph.links.items():
        for link in links:
            if link.ending and link.ending not in endings:
                endings[link.ending] = f"e{len(endings) + 1}"
                yield f'  {endings[link.ending]}(["ending: {_escaped(link.ending)}"])'
            target = endings[link.ending] if link.ending else nodes.get(link.goto, f'{BACK}(("{BACK}"))')
            label = _escaped(", ".join(filter(None, (link.label, link.needs))))
            yield f'  {nodes[source]} {"-.->" if link.needs else "-->"}|"{label}"| {target}'


def _escaped(text: str) -> str:
    return re.sub(r"[^\w ,.:=-]", lambda sign: f"#{ord(sign[0])};", text)
