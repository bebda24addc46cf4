"""Our match runner drives other people's engines."""

import json
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

import chess.pgn

from programs import BOARDGAMES, GTP_RHINO, PATIENCE, STOCKFISH


class Opponents(unittest.TestCase):
    def match(self, game: str, opponent: str, *arguments: str) -> Path:
        """Plays two games, which must end on the board, and returns their file."""
        out = Path(self.enterContext(tempfile.TemporaryDirectory())) / "games.pgn"
        command = [BOARDGAMES, "match", game, "computer", opponent, *arguments]
        command += ["--games=2", "--seed=1", f"--margin={PATIENCE}s", f"--out={out}", "--json"]
        standing = json.loads(subprocess.check_output(command, timeout=5 * PATIENCE))
        self.assertEqual(standing["forfeits"], [0, 0])
        self.assertEqual(standing["wins"] + standing["draws"] + standing["losses"], 2)
        return out

    def stockfish(self, *arguments: str) -> None:
        out = self.match("chess", f"uci:{shlex.quote(STOCKFISH)}", *arguments)
        with out.open(encoding="utf-8") as file:
            for _ in range(2):
                game = chess.pgn.read_game(file)
                assert game is not None
                self.assertEqual(game.errors, [])
                self.assertEqual(game.headers["Result"], game.end().board().result(claim_draw=True))

    def test_stockfish_on_a_clock(self) -> None:
        self.stockfish("--clock=1s+0.01s", "--second-option=Skill Level=5")

    def test_stockfish_at_chess960(self) -> None:
        self.stockfish("--variant=chess960", "--nodes=3000")

    def test_gtp_rhino(self) -> None:
        self.match("othello", f"gtp:{shlex.quote(GTP_RHINO)} --level=1", "--time=20ms")

    def test_gtp_rhino_after_a_pass(self) -> None:
        rhino = f"gtp:{shlex.quote(GTP_RHINO)} --level=1"
        self.match("othello", rhino, "--clock=2s", "--moves=d3c3b3b2f5a3a1c1")
