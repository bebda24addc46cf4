"""pydraughts drives our Hub engine, and judges its moves by its own rules."""

import unittest

from draughts import Board
from draughts.engine import HubEngine, Limit

from programs import BOARDGAMES


class Pydraughts(unittest.TestCase):
    def play_out(self, board: Board, limit: Limit) -> None:
        engine = HubEngine([BOARDGAMES, "engine", "checkers", "--protocol", "hub-pydraughts"])
        self.addCleanup(engine.kill_process)
        engine.init()
        while not board.is_over():
            move = engine.play(board, limit, ponder=False).move
            self.assertIn(move.steps_move, [legal.steps_move for legal in board.legal_moves()])
            board.push(move)
        self.assertIsNotNone(board.winner())

    def test_game(self) -> None:
        self.play_out(Board("english"), Limit(depth=4))

    def test_circular_capture_on_a_clock(self) -> None:
        board = Board("english", "B:W6,7,14,15:BK2")
        self.play_out(board, Limit(time=10, inc=1))
        self.assertEqual(len(board.move_stack), 1)
