"""No module imports itself by any route, counting imports for types and those inside functions."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import solo

ROOT = Path(solo.__file__).parent


def imported(path, modules):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in modules else node.module for name in names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_there_is_no_circle_of_imports():
    modules = {
        ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in ROOT.rglob("*.py")
    }
    # The package's face is looked up late, and modules ask it for the version.
    graph = {
        name: set(imported(path, modules)) & modules.keys()
        for name, path in modules.items()
        if name != "solo"
    }
    assert "solo.combat.core" in graph["solo.combat.flow"]
    TopologicalSorter(graph).prepare()


def test_no_field_hides_a_name_that_its_class_is_annotated_with():
    """From Python 3.14 an annotation is read late, and then finds the field."""
    hidden = []
    for path in Path(solo.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            body = node.body if isinstance(node, ast.ClassDef) else []
            fields = [one for one in body if isinstance(one, ast.AnnAssign)]
            used = {n.id for one in fields for n in ast.walk(one.annotation) if isinstance(n, ast.Name)}
            hidden += [f"{path.name}: {one.target.id}" for one in fields if one.target.id in used]
    assert hidden == []
