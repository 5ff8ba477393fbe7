#!/usr/bin/env python3
"""A small bot for the classic rules: fires at random, then round each hit."""
import random
import sys


def beside(cell: str) -> list[str]:
    row, column = ord(cell[0]), int(cell[1:])
    return [f"{chr(row + down)}{column + across}" for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))]


cells: list[str] = []  # Not yet fired at; the next shot is the last.
for line in sys.stdin:
    match line.split():
        case ["new", seed, *_]:
            cells = [f"{row}{column}" for row in "ABCDEFGHIJ" for column in range(1, 11)]
            random.Random(int(seed)).shuffle(cells)
            print("ready", flush=True)
        case ["place"]:
            print("A1-A5 C7-C10 E1-E3 H10-J10 J1-J2", flush=True)
        case ["shoot", count]:
            print(*(cells.pop() for _ in range(int(count))), flush=True)
        case ["result", cell, "hit"]:
            cells.sort(key=lambda other: other in beside(cell))
        case ["quit"]:
            break
