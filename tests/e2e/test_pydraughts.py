"""pydraughts drives our Hub engine, answers our client, and judges our moves by its own rules."""

import json
import os
import random
import re
import shlex
import subprocess
import sys
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from draughts import Board
from draughts.engine import HubEngine, Limit
from draughts.PDN import PDNReader, PDNWriter

from programs import BOARDGAMES


def run(*args: str, stdin: str = "") -> str:
    command = [BOARDGAMES, *args]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def ask(*args: str) -> dict[str, Any]:
    return dict(json.loads(run(*args, "--json")))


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

    def test_international_game(self) -> None:
        self.play_out(Board("standard"), Limit(depth=2), "hub")

    def test_international_capture_with_the_ends_of_another(self) -> None:
        self.play_out(Board("standard", "W:WK47,50:B1,14,19,22,31,42"), Limit(depth=2))

    def test_our_client_against_its_rules(self) -> None:
        engine = shlex.join([sys.executable, str(Path(__file__).with_name("hub_engine.py"))])
        players = ["random", f"hub:{engine}"]
        result = ask("match", "checkers", *players, "--variant", "international", "--games", "2")
        self.assertEqual(result["forfeits"], [0, 0])
        self.assertEqual(result["wins"] + result["draws"] + result["losses"], 2)


def pieces(fen: str) -> list[set[str]]:
    turn, *sides = fen.split(":")
    return [{turn}] + [set(side[1:].split(",")) for side in sides]


class RandomGames(unittest.TestCase):
    """Its draws are not the federations', so only moves and positions are compared."""

    def agree(self, theirs: str, ours: str) -> None:
        for seed in range(int(os.environ.get("RANDOM_GAMES", "1"))):
            board, choose = Board(theirs), random.Random(seed).choice
            paths: list[str] = []
            shown = ask("show", "checkers", "--variant", ours)
            while len(paths) < 160 and (moves := board.legal_moves()):
                effects = {(m.steps_move[0], m.steps_move[-1], *sorted(m.captures)) for m in moves}
                ends = [[self.name(ours, square) for square in effect[:2]] for effect in effects]
                listed = [re.split("[-x:]", text) for text in shown["legal"]]
                self.assertCountEqual([[path[0], path[-1]] for path in listed], ends, board.fen)
                board.push(move := choose(moves))
                paths.append("-".join(self.name(ours, square) for square in move.steps_move))
                setup = ["--variant", ours, "--position", shown["position"], "--moves", paths[-1]]
                shown = ask("show", "checkers", *setup)
                self.assertEqual(pieces(shown["position"]), pieces(board.fen), setup)
            self.assertEqual(bool(shown["legal"]), bool(board.legal_moves()))
            self.exchange_records(board, ours, paths)

    def name(self, variant: str, square: int) -> str:
        """On 8x8 it counts from a1."""
        row, place = divmod(square - 1, 4)
        cell = "abcdefgh"[2 * place + row % 2] + str(row + 1)
        return str(square) if variant == "international" else cell

    def exchange_records(self, board: Board, variant: str, paths: list[str]) -> None:
        with TemporaryDirectory() as folder:
            file = str(Path(folder, "game.pdn"))
            PDNWriter(file, board)
            self.assertEqual(pieces(ask("replay", "checkers", file)["position"]), pieces(board.fen))
        convert = ["convert", "checkers", "-", "--to", "pdn", "--variant", variant]
        read = PDNReader(run(*convert, stdin=" ".join(paths))).games[0]
        self.assertEqual((read.variant, len(read.moves)), (board.variant, len(paths)))

    def test_international(self) -> None:
        self.agree("standard", "international")

    def test_russian(self) -> None:
        self.agree("russian", "russian")

    def test_brazilian(self) -> None:
        self.agree("brazilian", "brazilian")
