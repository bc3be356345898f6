"""Finds the grids in a picture: it follows each lead out to the best rectangle of squares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from operator import itemgetter
from statistics import fmean

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QTransform

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.study_position import Edge
from minehunter_qt.features.screenshot.edges import Edges
from minehunter_qt.features.screenshot.extent import best_rectangle, extended, goes_on, sides_in, squareness
from minehunter_qt.features.screenshot.grid import Lines, PictureGrid
from minehunter_qt.features.screenshot.leads import SPACINGS, WINDOW, Lead, leads
from minehunter_qt.features.screenshot.lines import Span, evened, spacing_of, tracked_lines
from minehunter_qt.features.screenshot.pixels import resized

_MOST_LEADS = 20
_MOST_TURNS = 8
_FEWEST_SQUARES = 3
_LEAST_SQUARENESS = 0.3


def find_grids(picture: QImage, area: QRect, cancelled: Cancelled) -> Iterator[PictureGrid]:
    """Whatever could be a board in that area, the most regular first."""
    found: list[PictureGrid] = []
    tries = 0
    # What lies outside the player's box may show that the board goes on.
    whole = (Edges(picture), Edges(picture, is_transposed=True)) if area != picture.rect() else None
    for lead, upright, level in sorted(
        _all_leads(picture.copy(area), cancelled), key=itemgetter(0), reverse=True
    ):
        across, down = area.width() / upright.width, area.height() / upright.height
        to_picture = QTransform.fromTranslate(area.left(), area.top()).scale(across, down)
        window = to_picture.mapRect(QRectF(lead.left, lead.top, WINDOW, WINDOW))
        if any(_explains(grid, window, lead.width * across) for grid in found):
            continue
        if (tries := tries + 1) > _MOST_LEADS:
            return
        if grid := _follow(lead, upright, level, cancelled):
            xs, ys = [area.left() + x * across for x in grid.xs], [area.top() + y * down for y in grid.ys]
            if whole:
                grid = _with_edges(*whole, xs, ys, area)
            found.append(grid._replace(xs=tuple(xs), ys=tuple(ys)))
            yield found[-1]


def _all_leads(image: QImage, cancelled: Cancelled) -> Iterator[tuple[Lead, Edges, Edges]]:
    """Squares that are too large for the picture's own leads are found in ever smaller copies of it."""
    least = SPACINGS.start
    while min(image.width(), image.height()) >= _FEWEST_SQUARES * least:
        upright = Edges(image)
        stop_if(cancelled)
        level = Edges(image, is_transposed=True)
        yield from (
            (lead, upright, level)
            for lead in leads(upright, level, cancelled)
            if max(lead.width, lead.height) >= least
        )
        image, least = resized(image, image.width() // 2, image.height() // 2), SPACINGS.stop // 2 - 2


def _explains(grid: PictureGrid, window: QRectF, width: float) -> bool:
    multiple = width / spacing_of(grid.xs)
    return grid.bounds.intersects(window) and abs(multiple - max(round(multiple), 1)) < 0.12


def _follow(lead: Lead, upright: Edges, level: Edges, cancelled: Cancelled) -> PictureGrid | None:
    """Grow a lead into a board, in turns: each way's lines are clearer once the other's extent is known."""
    across: Span = (lead.left, lead.left + WINDOW)
    down: Span = (lead.top, lead.top + WINDOW)
    width, height, faintest, size = float(lead.width), float(lead.height), 1, (0, 0)
    for _ in range(_MOST_TURNS):
        stop_if(cancelled)
        xs, ys = tracked_lines(upright, down, width, across), tracked_lines(level, across, height, down)
        if min(len(xs), len(ys)) <= _FEWEST_SQUARES:
            return None
        uprights = [sides_in(upright, xs, row, faintest) for row in pairwise(ys)]
        levels = zip(*(sides_in(level, ys, column, faintest) for column in pairwise(xs)), strict=True)
        scores = [list(map(squareness, *row)) for row in zip(uprights, levels, strict=True)]
        rows, columns = best_rectangle(scores, _between(ys, down), _between(xs, across))
        if min(len(rows), len(columns)) < _FEWEST_SQUARES:
            return None
        if fmean(scores[row][column] for row in rows for column in columns) < _LEAST_SQUARENESS:
            return None
        xs, ys = evened(xs[columns.start : columns.stop + 1]), evened(ys[rows.start : rows.stop + 1])
        across, down, width, height = (xs[0], xs[-1]), (ys[0], ys[-1]), spacing_of(xs), spacing_of(ys)
        # Where the board's own lines are strong, a faint one is only a JPEG's echo of its frame.
        strengths = Counter(uprights[row][column].strength for row in rows for column in columns[1:])
        is_strong = 10 * strengths[1] <= strengths.total() - strengths[0]
        before = size, faintest
        size, faintest = (len(rows), len(columns)), 1 + is_strong
        if before == (size, faintest):
            break
    xs = extended(level, ys, xs)
    ys = extended(upright, xs, ys)
    return _with_edges(upright, level, xs, ys, QRect(0, 0, upright.width, upright.height))


def _with_edges(upright: Edges, level: Edges, xs: Lines, ys: Lines, area: QRect) -> PictureGrid:
    width, height = spacing_of(xs), spacing_of(ys)
    across, down = (area.left(), area.right() + 1), (area.top(), area.bottom() + 1)
    beyond = {
        Edge.LEFT: goes_on(level, upright, ys, xs[0], -width, across),
        Edge.RIGHT: goes_on(level, upright, ys, xs[-1], width, across),
        Edge.TOP: goes_on(upright, level, xs, ys[0], -height, down),
        Edge.BOTTOM: goes_on(upright, level, xs, ys[-1], height, down),
    }
    cut, flush = (frozenset(edge for edge in Edge if beyond[edge] is answer) for answer in (True, None))
    return PictureGrid(xs, ys, cut, flush)


def _between(lines: Lines, span: Span) -> range:
    inside = [index for index, pair in enumerate(pairwise(lines)) if span[0] <= fmean(pair) <= span[1]]
    return range(inside[0], inside[-1] + 1) if inside else range(0)
