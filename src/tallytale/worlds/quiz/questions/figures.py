"""Drawings to scale, as SVG. Points are in the question's own units, with y pointing up."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from math import atan2, cos, degrees, dist, radians, sin

Point = tuple[float, float]

WIDTH, HEIGHT, MARGIN, FONT = 320, 220, 30, 15
INK, FAINT, SHADE, WHITE = "#1f2937", "#c3cad4", "#bfdbfe", "#ffffff"
RIGHT, UP, LEFT, DOWN = 0, 90, 180, 270


def heading(start: Point, end: Point) -> float:
    """The direction from one point to another, in degrees anticlockwise from `RIGHT`, like every direction here."""
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def step(start: Point, direction: float, length: float) -> Point:
    return start[0] + length * cos(radians(direction)), start[1] + length * sin(radians(direction))


def middle(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def box(left: float, bottom: float, width: float, height: float) -> list[Point]:
    """A rectangle's corners, anticlockwise from the bottom left."""
    return [(left, bottom), (left + width, bottom), (left + width, bottom + height), (left, bottom + height)]


class Figure:
    """An SVG drawing.

    Centres the box from (0, 0) to (`width`, `height`), as large as fits with room for labels around it.
    """

    def __init__(self, width: float, height: float) -> None:
        self._scale = min((WIDTH - 2 * MARGIN) / width, (HEIGHT - 2 * MARGIN) / height)
        self._left, self._bottom = (WIDTH - width * self._scale) / 2, (HEIGHT + height * self._scale) / 2
        self._shapes: list[str] = []
        self._labels: list[str] = []

    def line(self, *points: Point, ink: str = INK, weight: float = 2) -> None:
        self._shapes.append(f'<polyline points="{self._at(*points)}" stroke="{ink}" stroke-width="{weight}"/>')

    def polygon(self, points: Iterable[Point], fill: str = "none") -> None:
        self._shapes.append(f'<polygon points="{self._at(*points)}" fill="{fill}"/>')

    def circle(self, centre: Point, radius: float, fill: str = "none") -> None:
        x, y = self._pixel(centre)
        self._shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius * self._scale:.1f}" fill="{fill}"/>')

    def dot(self, centre: Point) -> None:
        self.circle(centre, 3 / self._scale, INK)

    def cross(self, centre: Point) -> None:
        """An X in a ring, which hides what is under it."""
        self.circle(centre, 11 / self._scale, SHADE)
        for direction in (45, 135):
            self.line(step(centre, direction, 7 / self._scale), step(centre, direction, -7 / self._scale))

    def grid(self, columns: int, rows: int) -> None:
        for x in range(columns + 1):
            self.line((x, 0), (x, rows))
        for y in range(rows + 1):
            self.line((0, y), (columns, y))

    def dome(self, left: Point, diameter: float, fill: str) -> None:
        """A semicircle standing on its diameter."""
        radius, right = f"{diameter * self._scale / 2:.1f}", (left[0] + diameter, left[1])
        self._shapes.append(f'<path d="M{self._at(left)} A{radius},{radius} 0 0 1 {self._at(right)} Z" fill="{fill}"/>')

    def angle(self, corner: Point, first: Point, second: Point) -> None:
        """Marks the angle, under 180 degrees, that turns anticlockwise from `first` to `second`."""
        radius = 20
        start, end = (self._at(step(corner, heading(corner, each), radius / self._scale)) for each in (first, second))
        self._shapes.append(f'<path d="M{start} A{radius},{radius} 0 0 0 {end}" stroke-width="1.5"/>')

    def tick(self, at: Point, along: float) -> None:
        """A short stroke across a line that runs in the direction `along`."""
        self.line(step(at, along + 90, 5 / self._scale), step(at, along - 90, 5 / self._scale), weight=1.5)

    def label(self, at: Point, text: object, direction: float | None = None, gap: float = 5) -> None:
        """Write a label.

        Centred on `at`, or else `gap` pixels clear of it in `direction`. `text` is digits or Latin letters.
        """
        if direction is not None:
            across, up = step((0, 0), direction, 1)
            reach = FONT * (0.33 * len(str(text)) * abs(across) + 0.45 * abs(up))
            at = step(at, direction, (gap + reach) / self._scale)
        x, y = self._pixel(at)
        self._labels.append(f'<text x="{x:.1f}" y="{y + 0.36 * FONT:.1f}">{text}</text>')

    def side(self, start: Point, end: Point, text: object) -> None:
        """Labels a side on the right of the way from `start` to `end`: outside a shape that goes anticlockwise."""
        self.label(middle(start, end), text, heading(start, end) - 90)

    def corners(self, names: str, points: Sequence[Point]) -> None:
        """Names the corners of a convex shape, each on the outside."""
        for index, (name, point) in enumerate(zip(names, points, strict=True)):
            before, after = points[index - 1], points[(index + 1) % len(points)]
            inside = middle(step(point, heading(point, before), 1), step(point, heading(point, after), 1))
            self.label(point, name, heading(inside, point), gap=3)

    def arrow(self, start: Point, end: Point) -> None:
        self.line(start, end)
        self.polygon([end, *(step(end, heading(end, start) + turn, 7 / self._scale) for turn in (-25, 25))], INK)

    def span(self, start: Point, end: Point, text: object) -> None:
        """A distance that is not a side, labelled like one."""
        for tail, tip in ((start, end), (end, start)):
            self.arrow(middle(start, end), step(tail, heading(tail, tip), dist(tail, tip) - 2 / self._scale))
        self.side(start, end, text)

    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}">'
            f'<rect width="{WIDTH}" height="{HEIGHT}" rx="12" fill="{WHITE}"/>'
            f'<g fill="none" stroke="{INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">'
            f"{''.join(self._shapes)}</g>"
            f'<g fill="{INK}" font-family="sans-serif" font-size="{FONT}" text-anchor="middle">'
            f"{''.join(self._labels)}</g></svg>"
        )

    def _pixel(self, point: Point) -> Point:
        return self._left + point[0] * self._scale, self._bottom - point[1] * self._scale

    def _at(self, *points: Point) -> str:
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in map(self._pixel, points))


def bar_chart(bars: Mapping[str, int], unit: int) -> str:
    """A bar chart in SVG, with a faint line at every `unit`, and a number on every second line."""
    width, height, axis = 260, 160, 10
    figure, top = Figure(width, height), max(bars.values()) + -max(bars.values()) % (2 * unit)
    for value in range(0, top + 1, unit):
        y = height * value / top
        figure.line((axis, y), (width, y), ink=FAINT, weight=1)
        if value % (2 * unit) == 0:
            figure.label((axis, y), value, LEFT)
    slot = (width - axis) / len(bars)
    for index, (name, value) in enumerate(bars.items()):
        figure.polygon(box(axis + (index + 0.2) * slot, 0, 0.6 * slot, height * value / top), SHADE)
        figure.label((axis + (index + 0.5) * slot, 0), name, DOWN)
    figure.line((axis, height), (axis, 0), (width, 0))
    return figure.svg()


def with_axis_titles(chart: str, across: str, up: str) -> str:
    """A chart with its axes' titles, added when it is shown, since only they depend on the language."""
    room, ends = 16, HEIGHT + 16
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {ends}" width="{WIDTH}" height="{ends}">'
        f'<rect width="{WIDTH}" height="{ends}" rx="12" fill="{WHITE}"/>{chart}'
        f'<g fill="{INK}" font-family="sans-serif" font-size="{FONT - 1}" font-weight="bold">'
        f'<text x="{room}" y="{room + 2}">{escape(up)}</text>'
        f'<text x="{WIDTH / 2}" y="{ends - 8}" text-anchor="middle">{escape(across)}</text></g></svg>'
    )


def spinners(faces: Mapping[str, Sequence[int]]) -> str:
    """Spinners side by side, each in equal sectors above its name. A pointer rests on a line, to pick no number."""
    pitch = 2.3
    figure = Figure(pitch * (len(faces) - 1) + 2, 2)
    for index, (name, numbers) in enumerate(faces.items()):
        centre, sector = (1 + pitch * index, 1), 360 / len(numbers)
        figure.circle(centre, 1, SHADE)
        for place, number in enumerate(numbers):
            figure.line(centre, step(centre, UP - place * sector, 1), weight=1)
            figure.label(step(centre, UP - (place + 0.5) * sector, 0.62), number)
        figure.arrow(centre, step(centre, UP, 0.6))
        figure.dot(centre)
        figure.label(step(centre, DOWN, 1), name, DOWN)
    return figure.svg()
