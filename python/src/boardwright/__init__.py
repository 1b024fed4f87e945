"""Draws Sorry! and other race games as text and pictures. Also Flower Field and an egg hunt.

>>> import boardwright as bw
>>> bw.Board("sorry").position({"yellow": [31], "green": [37]}).play("31+4").piece_list
'yellow:39 green:start'
"""

from ._board import Board, Move, Piece, Position, boards
from ._board_data import Rules
from ._command import BinaryFile, Html, Svg
from ._drawing import Replay, draw, replay
from ._garden import Answer, Garden, Hunt, NurInUnseremGartenException
from ._native import IllegalMoveError
from ._options import (
    Cells,
    DrawOptions,
    FigureOptions,
    FilePath,
    Format,
    GardenOptions,
    Pieces,
    SlideRule,
    Squares,
    StepOptions,
    Switch,
    Texts,
    Theme,
    Values,
)
from ._step import Step

__all__ = [
    "Answer",
    "BinaryFile",
    "Board",
    "Cells",
    "DrawOptions",
    "FigureOptions",
    "FilePath",
    "Format",
    "Garden",
    "GardenOptions",
    "Html",
    "Hunt",
    "IllegalMoveError",
    "Move",
    "NurInUnseremGartenException",
    "Piece",
    "Pieces",
    "Position",
    "Replay",
    "Rules",
    "SlideRule",
    "Squares",
    "Step",
    "StepOptions",
    "Svg",
    "Switch",
    "Texts",
    "Theme",
    "Values",
    "boards",
    "draw",
    "replay",
]
