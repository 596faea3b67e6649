"""The lie of the land. Tiles are numbered from 0 in reading order.

A layout is one string: rows joined by `/`, with a letter for each tile and `.` for a hole.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

Cell = tuple[int, int]
"""Row and column."""
Path = tuple[int, ...]
"""Every tile of a walk, the first included."""


class Terrain(StrEnum):
    RUINS = "ruins"
    WASTELAND = "wasteland"
    ROAD = "road"


LETTERS = {Terrain.RUINS: "R", Terrain.WASTELAND: "W", Terrain.ROAD: "="}
TERRAINS = {letter: terrain for terrain, letter in LETTERS.items()}
HOLE = "."
ROW_BREAK = "/"


@dataclass(frozen=True, slots=True)
class Board:
    """What follows from a layout, tile by tile. It is never saved."""

    cells: tuple[Cell, ...]
    terrain: tuple[Terrain, ...]
    adjacent: tuple[tuple[int, ...], ...]
    paths: tuple[dict[int, Path], ...]
    """A shortest walk to each tile that can be reached, nearest first."""
    moves: tuple[dict[int, Path], ...]
    """The walk to each tile on which a Move step can end."""

    def steps(self, origin: int, to: int) -> int:
        return len(self.paths[origin][to]) - 1

    def within(self, origin: int, fewest: int, most: int) -> tuple[int, ...]:
        paths = self.paths[origin]
        return tuple(sorted(to for to, path in paths.items() if fewest < len(path) <= most + 1))

    def nearby(self, origin: int) -> tuple[int, ...]:
        return (origin, *self.adjacent[origin])


def beside(cell: Cell) -> list[Cell]:
    row, column = cell
    return [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]


def tiles_of(layout: str) -> dict[Cell, Terrain]:
    return {
        (row, column): TERRAINS[letter]
        for row, letters in enumerate(layout.split(ROW_BREAK))
        for column, letter in enumerate(letters)
        if letter != HOLE
    }


@lru_cache(maxsize=256)
def board_of(layout: str) -> Board:
    tiles = tiles_of(layout)
    numbers = {cell: number for number, cell in enumerate(tiles)}
    terrain = tuple(tiles.values())
    adjacent = tuple(
        tuple(numbers[other] for other in beside(cell) if other in numbers) for cell in tiles
    )
    return Board(
        cells=tuple(tiles),
        terrain=terrain,
        adjacent=adjacent,
        paths=tuple(_shortest_paths(tile, adjacent) for tile in numbers.values()),
        moves=tuple(_moves(tile, adjacent, terrain) for tile in numbers.values()),
    )


def _shortest_paths(origin: int, adjacent: Sequence[Sequence[int]]) -> dict[int, Path]:
    paths: dict[int, Path] = {origin: (origin,)}
    reached = [origin]
    for tile in reached:
        for step in adjacent[tile]:
            if step not in paths:
                paths[step] = (*paths[tile], step)
                reached.append(step)
    return paths


def _moves(
    origin: int, adjacent: Sequence[Sequence[int]], terrain: Sequence[Terrain]
) -> dict[int, Path]:
    paths: dict[int, Path] = {origin: (origin,)}
    for step in adjacent[origin]:
        paths[step] = (origin, step)
        if terrain[step] is Terrain.ROAD:
            for second in adjacent[step]:
                paths.setdefault(second, (origin, step, second))
    return paths
