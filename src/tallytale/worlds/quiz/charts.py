"""The reports' bar charts, as SVG."""

from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from tallytale.panels import Element

_ROW, _LABELS, _BARS, _WIDTH = 24, 120, 230, 440


def image(svg: str, described: str) -> Element:
    return {"type": "Image", "url": f"data:image/svg+xml,{quote(svg)}", "altText": described}


def bars(rows: Sequence[tuple[str, float, str]]) -> Element:
    """A bar chart. Each row is a label, a share from 0 to 1, and the figure to write beside its bar."""
    height = _ROW * len(rows) + 16
    parts = [f'<rect width="{_WIDTH}" height="{height}" rx="10" fill="#fff"/>']
    for place, (label, share, figure) in enumerate(rows):
        top = 8 + _ROW * place
        parts += [
            f'<text x="{_LABELS - 8}" y="{top + 17}" text-anchor="end">{escape(label)}</text>',
            f'<rect x="{_LABELS}" y="{top + 5}" width="{_BARS}" height="14" rx="4" fill="#edf0f5"/>',
            f'<rect x="{_LABELS}" y="{top + 5}" width="{_BARS * share:.1f}" height="14" rx="4" fill="#2f62b5"/>',
            f'<text x="{_LABELS + _BARS + 8}" y="{top + 17}">{escape(figure)}</text>',
        ]
    size = f'width="{_WIDTH}" height="{height}" viewBox="0 0 {_WIDTH} {height}"'
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14">{"".join(parts)}</svg>'
    )
    return image(svg, "; ".join(f"{label}: {figure}" for label, _, figure in rows))
