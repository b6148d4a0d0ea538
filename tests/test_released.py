"""Programs written against a release keep working."""

import ast
import json
import subprocess
import sys
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from lukoshko_compat import MOVED

ROOT = Path(__file__).parents[1]
FROZEN = ROOT / "tests/frozen"


@pytest.mark.parametrize("listing", sorted(FROZEN.glob("names_*")), ids=lambda path: path.stem)
def test_every_released_module_name_and_field_still_imports(listing):
    missing = []
    for line in listing.read_text("utf-8").splitlines():
        module, _, names = line.partition(":")
        loaded = import_module(module)
        for name in names.split():
            try:
                attrgetter(name)(loaded)
            except AttributeError:
                owner, _, field = name.partition(".")
                if field not in getattr(getattr(loaded, owner, None), "__annotations__", ()):
                    missing.append(f"{module}:{name}")
    assert missing == []


def test_a_function_that_became_a_method_keeps_its_keywords():
    options = import_module("rules.khrum.options")
    assert options.chosen(option=options.PACE, options={"pace": "fast"}) == "fast"


def test_a_star_import_of_a_module_that_moved_brings_its_old_names():
    names = {}
    exec("from host.table.news import *", names)
    assert {"Heard", "Tick"} <= names.keys()


def test_a_program_written_against_the_first_release_prints_what_it_did_then():
    printed = subprocess.check_output([sys.executable, FROZEN / "program_cac85aa.py"], cwd=ROOT)
    assert json.loads(printed) == {
        "drill": [0],
        "wins": [1, 0],
        "khrum": ["khrum", True, True],
        "gribok": ["gribok", True, True],
        "defaults": [True, None],
        "status": 2,
    }


def test_the_project_itself_uses_no_old_name():
    def is_old(module, name):
        place = ROOT.joinpath(*module.split("."))
        gone = module in MOVED and not place.is_dir() and not place.with_suffix(".py").exists()
        return gone or f"{module}:{name}" in MOVED

    files = [path for top in ("host", "rules", "tests") for path in ROOT.glob(f"{top}/**/*.py")]
    used = [
        (path.name, node.module, alias.name)
        for path in files
        if FROZEN not in path.parents
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if is_old(node.module, alias.name) or is_old(f"{node.module}.{alias.name}", "")
    ]
    assert used == []
