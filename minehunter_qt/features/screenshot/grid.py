"""Finds a board's squares in a picture: the best rectangle of four-sided squares at some spacing."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from operator import add, itemgetter, sub
from statistics import fmean as mean, linear_regression
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QTransform

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.study_position import Edge
from minehunter_qt.features.screenshot.edges import SPACINGS, TILE, Edges, Lead, leads
from minehunter_qt.features.screenshot.pixels import resized

_MOST_LEADS = 24
_FEWEST_SQUARES = 3
_LEAST_SQUARENESS = 0.3
_MOST_TURNS, _SQUARES_A_TURN = 8, 14
_RIM = 0.2  # How far from its line a square's side may be, as a share of the square: bevels and gaps.
_OVERHANG = 0.14  # How much of a square the picture may lack.

Lines = Sequence[float]


class PictureGrid(NamedTuple):
    """The lines around the squares, in the picture's pixels.

    The squares are seen to go on beyond an edge that is `cut`. Beyond one that is `flush`, the picture ends.
    """

    xs: Lines
    ys: Lines
    cut: frozenset[Edge]
    flush: frozenset[Edge]

    @property
    def rows(self) -> int:
        return len(self.ys) - 1

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def bounds(self) -> QRectF:
        return QRectF(QPointF(self.xs[0], self.ys[0]), QPointF(self.xs[-1], self.ys[-1]))

    def box(self, square: Square) -> QRectF:
        row, column = square
        return QRectF(QPointF(self.xs[column], self.ys[row]), QPointF(self.xs[column + 1], self.ys[row + 1]))

    def square_at(self, point: QPointF) -> Square | None:
        row, column = bisect(self.ys, point.y()) - 1, bisect(self.xs, point.x()) - 1
        return Square(row, column) if 0 <= row < self.rows and 0 <= column < self.columns else None


def find_grids(picture: QImage, box: QRect | None, cancelled: Cancelled) -> Iterator[PictureGrid]:
    """Whatever could be a board in that area, the most regular first."""
    found: list[PictureGrid] = []
    area = box or picture.rect()
    tries = 0
    for lead, edges in sorted(_leads_at_all_sizes(picture.copy(area), cancelled), key=itemgetter(0), reverse=True):
        scale = area.width() / edges[0].width, area.height() / edges[0].height
        to_picture = QTransform.fromTranslate(area.left(), area.top()).scale(*scale)
        tile = to_picture.mapRect(QRectF(lead.left, lead.top, TILE, TILE))
        if any(_explains(grid, tile, lead.width * scale[0]) for grid in found):
            continue
        if (tries := tries + 1) > _MOST_LEADS:
            return
        stop_if(cancelled)
        if grid := _follow(lead, *edges):
            xs = [area.left() + x * scale[0] for x in grid.xs]
            found.append(grid._replace(xs=xs, ys=[area.top() + y * scale[1] for y in grid.ys]))
            yield found[-1]


def _leads_at_all_sizes(image: QImage, cancelled: Cancelled) -> Iterator[tuple[Lead, tuple[Edges, Edges]]]:
    least = SPACINGS.start
    while min(image.width(), image.height()) >= _FEWEST_SQUARES * least:
        edges = Edges.both_ways(image)
        yield from ((lead, edges) for lead in leads(*edges, cancelled) if lead.width >= least)
        image, least = resized(image, image.width() // 2, image.height() // 2), SPACINGS.stop // 2 - 2


def _explains(grid: PictureGrid, tile: QRectF, width: float) -> bool:
    multiple = width * grid.columns / grid.bounds.width()
    return grid.bounds.intersects(tile) and abs(multiple - max(round(multiple), 1)) < 0.12


def _follow(lead: Lead, upright: Edges, level: Edges) -> PictureGrid | None:
    """Grow a tile into a board. Each way's lines are clearer once the other's extent is known."""
    across, down = (lead.left, lead.left + TILE), (lead.top, lead.top + TILE)
    width, height, faintest, size = float(lead.width), float(lead.height), 1, None
    for _ in range(_MOST_TURNS):
        xs, ys = _lines(upright, down, width, across), _lines(level, across, height, down)
        if min(len(xs), len(ys)) <= _FEWEST_SQUARES:
            return None
        uprights, levels = _sides(upright, xs, ys, faintest), zip(*_sides(level, ys, xs, faintest), strict=True)
        scores = [list(map(_squareness, *pair)) for pair in zip(uprights, levels, strict=True)]
        rows, columns = _best_rectangle(scores, _between(ys, *down), _between(xs, *across))
        if min(len(rows), len(columns)) < _FEWEST_SQUARES or mean(scores[r][c] for r in rows for c in columns) < _LEAST_SQUARENESS:
            return None
        # Where the board's own lines are strong, a faint one is only a JPEG's echo of its frame.
        inner = sorted(uprights[row][column].strength for row in rows for column in columns[1:])
        before = size, faintest
        size, faintest = (len(rows), len(columns)), min(max(inner[len(inner) // 12] - 1, 1), 2)
        xs, ys = _evened(xs[columns.start : columns.stop + 1]), _evened(ys[rows.start : rows.stop + 1])
        across, down = (round(xs[0]), round(xs[-1])), (round(ys[0]), round(ys[-1]))
        width, height = _spacing(xs), _spacing(ys)
        if before == (size, faintest):
            break
    beyond = {
        Edge.LEFT: _goes_on(level, ys, xs[0], -width),
        Edge.RIGHT: _goes_on(level, ys, xs[-1], width),
        Edge.TOP: _goes_on(upright, xs, ys[0], -height),
        Edge.BOTTOM: _goes_on(upright, xs, ys[-1], height),
    }
    cut, flush = (frozenset(edge for edge in Edge if beyond[edge] is answer) for answer in (True, None))
    return PictureGrid(xs, ys, cut, flush)


def _lines(edges: Edges, span: tuple[int, int], spacing: float, known: tuple[int, int]) -> list[float]:
    """Lines on the edges in that span, in step with those that are `known`, and some way beyond them.

    Squares may differ by a pixel, so the lines are tracked as the beats of a tune are.
    """
    pad, reach = round(spacing * _OVERHANG), round(spacing * _SQUARES_A_TURN)
    start = max(known[0] - reach, 0)
    profile = [*[0] * pad, *edges.profile(*span, spacing / 2), *[0] * (pad + 1)][start : known[1] + reach]
    smooth = _blurred(_blurred(profile, spacing / 7), spacing / 7)
    weights = list(map(sub, smooth, _blurred(smooth, spacing / 2)))  # Or closer lines would gain.
    near = range(max(known[0] - start, 0), known[1] + 2 * pad - start)
    peak = max(max(weights[near.start : near.stop], default=0), 0.01)
    strains = [(step, (step - spacing) ** 2 / 5) for step in range(round(spacing) - 1, round(spacing) + 2)]
    best: list[tuple[float, int]] = []
    for x, weight in enumerate(weights):
        total, step = max([(best[x - step][0] - strain if x >= step else 0, step) for step, strain in strains])
        best.append((total + max(min(weight / peak, 1), -1) * (1 if x in near else 0.4), x - step))
    x, lines = max(range(len(best))[-round(spacing) :], key=best.__getitem__), []
    while x >= 0:
        lines.append(start + _centred(profile, x, spacing * _RIM) - pad + 0.5)
        x = best[x][1]
    return lines[::-1]


def _centred(profile: Sequence[int], x: float, reach: float) -> float:
    """The middle of the edges near x, such as the two sides of a gap."""
    for _ in range(2):
        near = range(len(profile))[max(round(x - reach), 0) : round(x + reach) + 1]
        if weight := sum(profile[near.start : near.stop]):
            x = sum(at * profile[at] for at in near) / weight
    return x


def _blurred(values: Sequence[float], reach: float) -> list[float]:
    margin = [0] * max(round(reach), 1)
    sums, count = [0, *accumulate([*margin, *values, *margin])], 2 * len(margin) + 1
    return [(after - before) / count for before, after in zip(sums, sums[count:], strict=False)]


def _middle(start: float, stop: float) -> tuple[float, float]:
    return start + (stop - start) * _RIM, stop - (stop - start) * _RIM


class _Sides(NamedTuple):
    """What the edges that run one way say of a square."""

    seen: int  # of its two sides
    strength: int  # of the first
    is_crossed: bool  # Something lies across a side that is not seen, as text would.
    is_marked: bool  # in the middle


def _sides(edges: Edges, lines: Lines, others: Lines, faintest: int) -> list[list[_Sides]]:
    """For each square, in the strips between the other lines."""
    found, rim = [], _spacing(lines) * _RIM
    middles = [slice(max(round(start + 1.5 * rim), 0), max(round(stop - 1.5 * rim), 0)) for start, stop in pairwise(lines)]
    ends = [slice(max(round(x - rim / 2), 0), max(round(x + rim / 2), 0)) for x in lines]
    for strip in pairwise(others):
        strengths, marks = _strengths(edges, lines, *_middle(*strip)), edges.marks(*_middle(*strip))
        seen = [each >= faintest for each in strengths]
        crossed = [not is_seen and 1 in marks[end] for is_seen, end in zip(seen, ends, strict=True)]
        found.append(
            [
                _Sides(seen[at] + seen[at + 1], strengths[at], crossed[at] or crossed[at + 1], 1 in marks[middle])
                for at, middle in enumerate(middles)
            ]
        )
    return found


def _squareness(upright: _Sides, level: _Sides) -> float:
    """Some programs draw no lines between open squares, so there a glyph in the middle counts instead."""
    seen = upright.seen + level.seen
    if seen == 4:
        return 1
    if upright.is_crossed or level.is_crossed or upright.is_marked != level.is_marked:
        return -0.3 if seen == 3 else -1.5
    return 0.6 if upright.is_marked else 0.3 if seen == 3 else -0.1


def _strengths(edges: Edges, lines: Lines, top: float, bottom: float) -> list[int]:
    """Of the edge at each line. The picture's own side counts as one."""
    strengths, rim = edges.through(top, bottom), _spacing(lines) * _RIM
    return [max(strengths[round(x - rim) : round(x + rim)]) if rim < x < edges.width - rim else 4 for x in lines]


def _best_rectangle(scores: list[list[float]], rows: range, columns: range) -> tuple[range, range]:
    """Its rows and columns, grown from the best that lies within the given ones."""
    best, seed = 0.0, (range(0), range(0))
    within = [line[columns.start : columns.stop] for line in scores[rows.start : rows.stop]]
    for top in range(0, len(within), 1 + len(within) // 8):
        sums = [0.0] * len(columns)
        for bottom in range(top, len(within)):
            sums = list(map(add, sums, within[bottom]))
            score, run = _best_run(sums, range(len(sums)))
            if score > best:
                best, seed = score, (rows[top : bottom + 1], columns[run.start : run.stop])
    (rows, columns), transposed = seed, list(zip(*scores, strict=True))
    for _ in range(2):
        _, rows = _best_run([sum(each[columns.start : columns.stop]) for each in scores], rows)
        _, columns = _best_run([sum(each[rows.start : rows.stop]) for each in transposed], columns)
    return rows, columns


def _best_run(values: Sequence[float], touching: range) -> tuple[float, range]:
    best, total, start = (0.0, range(0)), 0.0, 0
    for index, value in enumerate(values):
        if total <= 0:
            total, start = 0, index
        total += value
        if total > best[0] and start < touching.stop and index >= touching.start:
            best = total, range(start, index + 1)
    return best


def _between(lines: Lines, start: float, stop: float) -> range:
    inside = [index for index, pair in enumerate(pairwise(lines)) if start <= mean(pair) <= stop]
    return range(inside[0], inside[-1] + 1) if inside else range(0)


def _evened(lines: Lines) -> list[float]:
    """Each line where its neighbours put it. The outer two have no say, since a frame draws them aside."""
    inner, evened = range(1, len(lines) - 1), []
    for index in range(len(lines)):
        near = sorted(inner, key=lambda other: abs(other - index))[:9]
        slope, intercept = linear_regression(near, [lines[each] for each in near])
        evened.append(intercept + slope * index)
    return evened


def _spacing(lines: Lines) -> float:
    return (lines[-1] - lines[0]) / (len(lines) - 1)


def _goes_on(edges: Edges, lines: Lines, end: float, step: float) -> bool | None:
    """Whether the lines run on past the board's end, or None if the picture ends too soon to tell."""
    near, far = sorted((end + step * 0.15, end + step * 0.35))
    if near < 0 or far > edges.height:
        return None
    inside = _strengths(edges, lines[1:-1], *sorted((end - step * 0.3, end - step * 0.7)))
    outside = _strengths(edges, lines[1:-1], near, far)
    return sum(map(min, inside, outside)) > sum(inside) * 0.6
