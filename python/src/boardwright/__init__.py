"""Draws Sorry! and other race games as text and pictures. Also Flower Field and an egg hunt.

>>> import boardwright as bw
>>> bw.Board("sorry").position({"yellow": [31], "green": [37]}).play("31+4").piece_list
'yellow:39 green:start'
"""

from ._board import Board, Move, Piece, Position
from ._drawing import Replay, draw, replay
from ._garden import Answer, Garden, Hunt, NurInUnseremGartenException

__all__ = [
    "Answer",
    "Board",
    "Garden",
    "Hunt",
    "Move",
    "NurInUnseremGartenException",
    "Piece",
    "Position",
    "Replay",
    "draw",
    "replay",
]
