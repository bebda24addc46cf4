"""python-chess drives our UCI engine. It refuses any illegal or malformed move."""

import logging
import unittest

import chess
from chess.engine import Limit, Mate, SimpleEngine

from programs import BOARDGAMES, PATIENCE


class PythonChess(unittest.TestCase):
    def setUp(self) -> None:
        # The library only logs what it can't make sense of.
        self.enterContext(self.assertNoLogs("chess.engine", logging.WARNING))

    def engine(self) -> SimpleEngine:
        engine = SimpleEngine.popen_uci([BOARDGAMES, "engine", "chess"], timeout=PATIENCE)
        self.addCleanup(engine.close)
        return engine

    def play_out(self, board: chess.Board) -> None:
        """Plays to the end, each side pondering while the other thinks."""
        engines = [self.engine(), self.engine()]
        limit = Limit(white_clock=1, black_clock=1, white_inc=0.01, black_inc=0.01, depth=5)
        expected: list[chess.Move | None] = [None, None]
        hits = []
        while not board.is_game_over(claim_draw=True):
            result = engines[board.turn].play(board, limit, ponder=True)
            assert result.move is not None
            hits.append(result.move == expected[not board.turn])
            expected[board.turn] = result.ponder
            board.push(result.move)
        self.assertEqual(set(hits), {True, False}, "pondering should both hit and miss")
        for engine in engines:
            engine.quit()
            self.assertEqual(engine.returncode.result(PATIENCE), 0)

    def test_standard_game(self) -> None:
        self.play_out(chess.Board())

    def test_chess960_game(self) -> None:
        self.play_out(chess.Board.from_chess960_pos(77))

    def test_castling_in_both_notations(self) -> None:
        engine = self.engine()
        for fen, chess960 in [
            ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", False),
            ("4k3/8/8/8/8/8/8/5KR1 w G - 0 1", True),
        ]:
            board = chess.Board(fen, chess960=chess960)
            castle = board.parse_san("O-O")
            self.assertEqual(engine.play(board, Limit(depth=2), root_moves=[castle]).move, castle)

    def test_multipv(self) -> None:
        lines = self.engine().analyse(chess.Board(), Limit(depth=6), multipv=4)
        self.assertEqual(len({line["pv"][0] for line in lines}), 4)
        scores = [line["score"].relative for line in lines]
        self.assertEqual(scores, sorted(scores, reverse=True))

    def test_endless_analysis_finds_a_mate_and_stops(self) -> None:
        board = chess.Board("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1")
        with self.engine().analysis(board) as analysis:
            self.assertTrue(any(info["score"].relative == Mate(2) for info in analysis))
        self.assertIsNotNone(analysis.wait().move)

    def test_options(self) -> None:
        engine = self.engine()
        engine.configure({"Hash": 4, "Threads": 2, "Skill Level": 0, "Move Overhead": 50})
        self.assertIsNotNone(engine.play(chess.Board(), Limit(time=0.1)).move)
