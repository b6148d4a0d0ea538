import re
from xml.etree import ElementTree

import pytest
import zxingcpp
from PIL import Image, ImageDraw

from host.net.qr import qr_svg, qr_text

URLS = ["http://192.168.1.23:8420/", f"http://{'long-name.' * 9}local:65535/"]
XTERM_GREYS = {"16": 0, "231": 255}


def scan(image):
    """What a camera reads, provided that the code is dark on white with a quiet margin."""
    dark = image.point(lambda grey: 255 - grey).getbbox()
    assert min(*dark[:2], image.width - dark[2], image.height - dark[3]) >= 4
    large = image.resize((image.width * 6, image.height * 6), Image.Resampling.NEAREST)
    return [code.text for code in zxingcpp.read_barcodes(large)]


@pytest.mark.parametrize("url", URLS)
def test_the_picture_holds_the_address(url):
    svg = ElementTree.fromstring(qr_svg(url))
    paper, path = svg
    image = Image.new("L", (int(paper.get("width")), int(paper.get("height"))), paper.get("fill"))
    for stroke in re.findall(r"M(\d+) (\d+)h(\d+)v1H\1z", path.get("d")):
        x, y, width = map(int, stroke)
        ImageDraw.Draw(image).rectangle((x, y, x + width - 1, y), path.get("fill"))
    assert scan(image) == [url]
    assert b"style" not in qr_svg(url)


@pytest.mark.parametrize("url", URLS)
@pytest.mark.parametrize("colours", [True, False], ids=["any theme", "dark, no colours"])
def test_the_terminal_s_code_holds_the_address(url, colours):
    lines = re.findall(r"\x1b\[38;5;(\d+);48;5;(\d+)m(.*)\x1b\[0m", qr_text(url))
    image = Image.new("L", (len(lines[0][2]), len(lines) * 2))
    for row, (ink, paper, blocks) in enumerate(lines):
        greys = (XTERM_GREYS[paper], XTERM_GREYS[ink]) if colours else (0, 255)
        for x, block in enumerate(blocks):
            image.putpixel((x, row * 2), greys[block in "█▀"])
            image.putpixel((x, row * 2 + 1), greys[block in "█▄"])
    assert scan(image) == [url]
