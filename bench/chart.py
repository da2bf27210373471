#!/usr/bin/env python3
"""Draws the wall times of `ringfx-bench --json` as an SVG bar chart, on standard output."""

import argparse
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

DEFAULT_CASES = ["smoke", "dense-smoke", "fountain", "sorted"]
WIDTH, MARGIN, ROW = 760, 16, 24
BAR_LEFT, BAR_WIDTH, BAR_HEIGHT = 210, 450, 16
OURS, THEIRS, INK, PAPER = "#0969da", "#afb8c1", "#1f2328", "#ffffff"
BASELINES = {"textbook", "CPU and upload", "Godot 3", "bitonic", "floor", "copy"}


@dataclass(frozen=True)
class Bar:
    name: str
    median: float
    low: float
    high: float


@dataclass(frozen=True)
class Panel:
    title: str
    bars: list[Bar]


def read_results(path: Path, names: list[str]) -> tuple[str, list[Panel]]:
    """Returns a caption that names the device, and a panel for each case."""
    results = json.loads(path.read_text(encoding="utf-8"))
    if results["scale"] != 1 or not results["results_right"]:
        raise ValueError("the run was scaled down, or a result was wrong")
    cases = {case["name"]: case for case in results["cases"] if "measurements" in case}
    panels = []
    for name in names:
        if name not in cases:
            raise ValueError(f"it has no times for {name}, only for: {', '.join(cases)}")
        walls = [(row["name"], row["wall_ms"]) for row in cases[name]["measurements"]]
        bars = [Bar(label, ms["median"], ms["min"], ms["max"]) for label, ms in walls]
        panels.append(Panel(cases[name]["title"], bars))
    kind = ", a software driver" if results["software"] else ""
    return f"{results['device']}{kind}", panels


def add(parent: Element, tag: str, text: str = "", **attributes: object) -> None:
    named = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
    SubElement(parent, tag, named).text = text


def draw_bar(svg: Element, bar: Bar, y: int, pixels_a_ms: float) -> None:
    low, high = (round(BAR_LEFT + ms * pixels_a_ms, 1) for ms in (bar.low, bar.high))
    add(svg, "text", bar.name, x=BAR_LEFT - 8, y=y + 4, text_anchor="end")
    add(
        svg,
        "rect",
        x=BAR_LEFT,
        y=y - BAR_HEIGHT // 2,
        width=round(bar.median * pixels_a_ms, 1),
        height=BAR_HEIGHT,
        fill=THEIRS if bar.name in BASELINES else OURS,
    )
    add(svg, "line", x1=low, x2=high, y1=y, y2=y, stroke=INK)
    figure = f"{bar.median:,.0f}" if bar.median >= 100 else f"{bar.median:.3g}"
    add(svg, "text", f"{figure} ms", x=round(high + 6, 1), y=y + 4)


def draw_chart(caption: str, panels: list[Panel]) -> Element:
    height = ROW * (sum(len(panel.bars) + 2 for panel in panels) + 3)
    svg = Element(
        "svg",
        {"viewBox": f"0 0 {WIDTH} {height}", "font-family": "sans-serif", "font-size": "13"},
        xmlns="http://www.w3.org/2000/svg",
        width=str(WIDTH),
        fill=INK,
    )
    add(svg, "rect", width=WIDTH, height=height, fill=PAPER)
    y = ROW
    for panel in panels:
        add(svg, "text", panel.title, x=MARGIN, y=y + 4, font_weight="bold")
        pixels_a_ms = BAR_WIDTH / max(bar.high for bar in panel.bars)
        for bar in panel.bars:
            y += ROW
            draw_bar(svg, bar, y, pixels_a_ms)
        y += 2 * ROW
    add(svg, "text", "Median time a frame, with its range. Shorter is better.", x=MARGIN, y=y)
    add(svg, "text", caption, x=MARGIN, y=y + ROW)
    return svg


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="the JSON")
    parser.add_argument("cases", nargs="*", default=DEFAULT_CASES, help="default: %(default)s")
    arguments = parser.parse_args()
    try:
        svg = draw_chart(*read_results(arguments.results, arguments.cases))
    except (OSError, ValueError) as error:
        sys.exit(f"{arguments.results}: {error}")
    except (KeyError, TypeError):
        sys.exit(f"{arguments.results}: this is not from ringfx-bench --json")
    indent(svg)
    print(tostring(svg, encoding="unicode"))


if __name__ == "__main__":
    main()
