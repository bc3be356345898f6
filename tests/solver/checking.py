"""Checks proofs and puzzles from their pictures, by plain means that share no code with the solver."""

from collections import Counter
from itertools import combinations, product

from minehunter_qt.solver.explain.walk import StepKind


class View:
    """Rows of `.`, digits, `F` for a known mine and `-` for a withheld number. `total` may be None."""

    def __init__(self, rows, total):
        self.at = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
        self.unknown = {square for square, symbol in self.at.items() if symbol == "."}
        self.left = None if total is None else total - "".join(rows).count("F")
        self.clues = {}
        for (row, column), symbol in self.at.items():
            around = set(product(range(row - 1, row + 2), range(column - 1, column + 2)))
            if symbol.isdigit() and around & self.unknown:
                flags = sum(self.at.get(square) == "F" for square in around)
                self.clues[row, column] = (int(symbol) - flags, around & self.unknown)

    def decided_by(self, add, subtract, total=0):
        """The mines and the safe squares that a signed sum proves."""
        assert len({*add, *subtract}) == len(add) + len(subtract)
        weights, need = Counter(dict.fromkeys(self.unknown, total)), total and total * self.left
        for sign, side in ((1, add), (-1, subtract)):
            for clue in side:
                need += sign * self.clues[clue][0]
                weights.update(dict.fromkeys(self.clues[clue][1], sign))
        if need != sum(weight for weight in weights.values() if weight > 0):
            return set(), set()
        return set(+weights), set(-weights)

    def sums_of(self, length):
        """Every signed sum of that many clues that decides a square."""
        for clues in combinations(self.clues, length):
            for signs in product((1, -1), repeat=length):
                sides = [
                    [clue for clue, sign in zip(clues, signs, strict=True) if sign == side]
                    for side in (1, -1)
                ]
                if any(self.decided_by(*sides)):
                    yield sides

    def lowest_rung(self):
        """Up to three numbers; 8 stands for anything harder."""
        if found := list(self.sums_of(1)):
            return 1 if any(add for add, _ in found) else 2
        if found := list(self.sums_of(2)):
            return min(self._rung_of_pair(*add, *subtract) for add, subtract in found)
        return 7 if next(self.sums_of(3), None) else 8

    def _rung_of_pair(self, high, low):
        shared = sorted(self.clues[high][1] & self.clues[low][1])
        if not (len(shared) == 2 and _way(*shared) == _way(high, low) and sum(_way(high, low)) == 1):
            return 6
        if any(self.clues[clue][0] != int(self.at[clue]) for clue in (high, low)):
            return 5
        return 3 if self.clues[high][0] == self.clues[low][0] else 4

    def fits(self, decided):
        """Whether some layout agrees with these squares, which map to whether they are mines."""
        open_rules = []
        for need, squares in self.clues.values():
            mines, free = sum(decided.get(square, 0) for square in squares), squares - decided.keys()
            if not mines <= need <= mines + len(free):
                return False
            open_rules += [free] if free else []
        if self.left is not None and not 0 <= self.left - sum(decided.values()) <= len(self.unknown) - len(
            decided
        ):
            return False
        if not open_rules:
            return True
        square = min(min(open_rules, key=len))
        return any(self.fits(decided | {square: is_mine}) for is_mine in (False, True))

    def certain(self):
        """Its mines, and its safe squares."""
        assert self.fits({})
        return tuple(
            {square for square in self.unknown if not self.fits({square: other})} for other in (False, True)
        )


def _way(one, other):
    return abs(one[0] - other[0]), abs(one[1] - other[1])


def check_proof(view, proof):
    """`view` must show as flags just the mines that the proof is granted."""
    square = proof.granted.grid.square
    assert proof.sum or proof.walk
    if proof.sum:
        add, subtract = ([square(clue.place) for clue in side] for side in proof.sum[:2])
        assert proof.square in view.decided_by(add, subtract, proof.sum.total)[not proof.is_mine]
        assert proof.sum.is_plain or proof.walk
    if proof.walk:
        _check_walk(view, proof)


def check_leaning_proof(rows, total, proof, mines, safe):
    """Check a later step of a way. All that it leans on must be among the true `mines` and `safe` squares."""
    granted, told = proof.granted, [list(row.replace("F", ".")) for row in rows]
    for mask, truth, symbol in ((granted.mines, mines, "F"), (granted.safe, safe, "-")):
        for row, column in granted.grid.squares(mask):
            assert (row, column) in truth
            told[row][column] = symbol
    check_proof(View(["".join(row) for row in told], total), proof)


def _check_walk(view, proof):
    """Each step must follow from those before it, and every way that is opened must end in a break."""
    square = proof.granted.grid.square
    ways = [(StepKind.SUPPOSE, {proof.square: not proof.is_mine})]  # those still to be followed
    supposed = None
    for kind, clues, _, after in proof.walk:
        after = {square(place): is_mine for place, is_mine in after.items()}
        if supposed is None:
            assert (kind, after) == ways.pop()
        elif kind is StepKind.TRY:
            ((tried, is_mine),) = after.items() - supposed.items()
            assert tried not in supposed
            ways.append((StepKind.OTHERWISE, supposed | {tried: not is_mine}))
        else:
            rules = [view.clues[square(clue.place)] for clue in clues]
            needs = [need - sum(supposed.get(each, 0) for each in squares) for need, squares in rules]
            free = [each for _, squares in rules for each in squares - supposed.keys()]
            assert needs == [clue.need for clue in clues] and len(set(free)) == len(free)
            placed, room = sum(supposed.values()) + sum(needs), len(view.unknown) - len(supposed) - len(free)
            match kind:
                case StepKind.ALL_SAFE | StepKind.ALL_MINES:
                    assert needs == [len(free) * (kind is StepKind.ALL_MINES)]
                    assert after == supposed | dict.fromkeys(free, kind is StepKind.ALL_MINES)
                case StepKind.OVERFULL | StepKind.SHORT:
                    assert needs[0] < 0 if kind is StepKind.OVERFULL else needs[0] > len(free)
                    after = None
                case _:
                    assert placed > view.left if kind is StepKind.TOO_FEW_LEFT else placed + room < view.left
                    after = None
        supposed = after
    assert supposed is None and not ways
