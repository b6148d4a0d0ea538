"""The docs keep up with the code."""

import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from host.table.letters import Message
from host.table.refusals import Reason
from host.table.requests import Request

ROOT = Path(__file__).resolve().parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def test_the_protocol_page_names_every_message_field_and_refusal():
    _, structs = msgspec.json.schema_components([Request, Message])
    fields = {field for struct in structs.values() for field in struct["properties"]}
    events = {kind.__struct_config__.tag for kind in get_args(Request | Message)}
    named = re.findall(r"`(\w+)\??`", (ROOT / "docs/protocol.md").read_text("utf-8"))
    assert {*fields, *events, *get_args(Reason)} - set(named) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_source_path_leads_somewhere(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
    paths = re.findall(r"`((?:host|rules|tests|controller_web)/[a-z_./]*)`", text)
    assert [path for path in [*links, *map(ROOT.joinpath, paths)] if not path.exists()] == []
