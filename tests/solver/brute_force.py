"""Verdicts straight from their definitions, by listing every layout. It shares no code with the solver."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product


def around(square):
    return set(product(*(range(each - 1, each + 2) for each in square))) - {square}


class BruteForce:
    """Rows of text, where a digit is open and anything else is covered, and the board's mines in all."""

    def __init__(self, rows, total):
        self.at = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
        self.covered = sorted(square for square, symbol in self.at.items() if not symbol.isdigit())
        rules = [(around(square), int(symbol)) for square, symbol in self.at.items() if symbol.isdigit()]
        self.layouts = [
            mines
            for mines in map(frozenset, combinations(self.covered, total))
            if all(len(squares & mines) == number for squares, number in rules)
        ]
        self.risks = {square: self.risk({square}) for square in self.covered}
        self.least = min(self.risks.values())

    def risk(self, opened):
        return Fraction(sum(bool(mines & opened) for mines in self.layouts), len(self.layouts))

    def verdict(self, opened, hinted):
        """`hinted` gives the square of the hint's own guess, which only the solver knows."""
        risk, risked = self.risk(opened), {square for square in opened if self.risks[square]}
        if risk in (0, 1):
            return "certain-mine" if risk else "safe"
        if group := self.sealed_group(risked):
            best = max(self.clears(group, {square}) for square in group)
            return "unavoidable" if self.clears(group, risked) >= best else "poor-guess"
        if not self.least:
            return "needless-risk"
        return (
            "good-guess"
            if risk - self.least <= Fraction(5, 100) or risk <= self.risks[hinted()]
            else "poor-guess"
        )

    def sealed_group(self, members):
        """The smallest that holds them."""
        others = [square for square, risk in self.risks.items() if 0 < risk < 1 and square not in members]
        for size in range(13 - len(members)):
            for group in (members.union(more) for more in combinations(others, size)):
                count = len(self.layouts[0] & group)
                if any(len(mines & group) != count for mines in self.layouts):
                    continue
                ways = {mines & group for mines in self.layouts}
                outside = (square for square in self.at.keys() - group if self.risks.get(square) != 1)
                if all(len({len(way & around(square)) for way in ways}) == 1 for square in outside):
                    return frozenset(group)
        return None

    def clears(self, group, first):
        """In how many of a group's layouts the best play succeeds, after opening those squares."""

        def after(ways, squares):
            seen = {}
            for way in ways:
                if not way & squares:
                    seen.setdefault(tuple(len(way & around(square)) for square in squares), set()).add(way)
            return [frozenset(each) for each in seen.values()]

        @cache
        def wins(ways):
            moves = (after(ways, {square}) for square in group)
            return 1 if len(ways) == 1 else max(sum(map(wins, each)) for each in moves if each != [ways])

        return sum(map(wins, after({mines & group for mines in self.layouts}, first)))
