"""pydraughts drives our Hub engine, answers our client, and judges our moves by its own rules."""

import json
import random
import shlex
import subprocess
import sys
import unittest
from pathlib import Path
from typing import Any

from draughts import Board
from draughts.engine import HubEngine, Limit
from draughts.PDN import PDNReader, PDNWriter

from programs import BOARDGAMES


def run(*args: str, stdin: str = "") -> str:
    command = [BOARDGAMES, *args]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def ask(*args: str) -> Any:
    return json.loads(run(*args, "--json"))


class Hub(unittest.TestCase):
    def play_out(self, board: Board, limit: Limit, protocol: str = "hub-pydraughts") -> None:
        engine = HubEngine([BOARDGAMES, "engine", "checkers", "--protocol", protocol])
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
