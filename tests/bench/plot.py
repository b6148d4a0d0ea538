"""Draws a run's times as an SVG: for each time, the share of samples that took no longer."""

from math import ceil, floor, log10

from tests.bench.findings import percentile

WIDTH, HEIGHT = 460, 330
LEFT, RIGHT, TOP, BOTTOM = 56, 440, 44, 276
INK, GRID, PAPER = "#33261f", "#e6d9b8", "#fff6e0"
# Told apart by their dashes too.
STROKES = (("#1b6fb0", "none"), ("#c9481c", "7 4"), ("#2f7d32", "2 3"))


def svg(charts):
    """`charts` has, by title, each chart's curves."""
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH * len(charts)} {HEIGHT}"'
        f' font-family="sans-serif" font-size="12" fill="{INK}">',
        f"<title>{'; '.join(charts)}</title>",
        f'<rect width="100%" height="100%" fill="{PAPER}"/>',
    ]
    for number, (title, curves) in enumerate(charts.items()):
        parts += [f'<g transform="translate({number * WIDTH})">', *_chart(title, curves), "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def _chart(title, curves):
    longest = max(1, *(percentile(samples, 99) for samples in curves.values()))
    unit = 10 ** floor(log10(longest / 8))
    tick = next(unit * times for times in (1, 2, 5, 10) if longest / (unit * times) <= 8)
    ticks = ceil(longest / tick)

    def x(ms):
        return round(LEFT + (RIGHT - LEFT) * ms / (ticks * tick), 1)

    def y(percent):
        return round(BOTTOM - (BOTTOM - TOP) * percent / 100, 1)

    yield f'<text x="{LEFT}" y="26" font-size="14" font-weight="bold">{title}</text>'
    for percent in range(0, 101, 25):
        yield f'<path d="M{LEFT} {y(percent)}H{RIGHT}" stroke="{GRID}"/>'
        yield _text(LEFT - 6, y(percent) + 4, f"{percent}%", "end")
    for ms in (number * tick for number in range(ticks + 1)):
        yield f'<path d="M{x(ms)} {TOP}V{BOTTOM}" stroke="{GRID}"/>'
        yield _text(x(ms), BOTTOM + 17, f"{ms:g}", "middle")
    yield _text((LEFT + RIGHT) / 2, BOTTOM + 38, "share within so many milliseconds", "middle")
    for number, (name, samples) in enumerate(curves.items()):
        colour, dashes = STROKES[number]
        stroke = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        points = " ".join(f"{x(percentile(samples, p))},{y(p)}" for p in range(1, 100))
        row = BOTTOM - 18 * (len(curves) - number) + 4
        yield f'<polyline points="{points}" {stroke}/>'
        yield f'<path d="M{RIGHT - 30} {row}h24" {stroke}/>'
        yield _text(RIGHT - 36, row + 4, f"{name} (n = {len(samples)})", "end")


def _text(x, y, words, anchor):
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'
