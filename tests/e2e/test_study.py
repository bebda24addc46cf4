"""python-chess reads a study's PGN as the same tree."""

import io
import os
import subprocess
import tempfile
import unittest

import chess
import chess.pgn

from programs import BOARDGAMES, PATIENCE

WORDS = """e4
e5
Nf3
back
back
c5
mark !?
comment Sharp {and} sound
Nf3
arrow d2 d4 red
arrow e5
back
c3
record
"""


def shape(node: chess.pgn.GameNode) -> list[object]:
    return [(child.san(), shape(child)) for child in node.variations]


class Study(unittest.TestCase):
    def test_the_tree_its_marks_and_its_arrows(self) -> None:
        home = self.enterContext(tempfile.TemporaryDirectory())
        printed = subprocess.run(
            [BOARDGAMES, "study", "chess"],
            input=WORDS,
            env={**os.environ, "BOARDGAMES_HOME": home},
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=True,
        ).stdout
        game = chess.pgn.read_game(io.StringIO(printed[printed.index("[Event") :]))
        assert game is not None
        self.assertEqual(game.errors, [])
        self.assertEqual(
            shape(game), [("e4", [("e5", [("Nf3", [])]), ("c5", [("Nf3", []), ("c3", [])])])]
        )
        sicilian = game.variations[0].variations[1]
        self.assertEqual(sicilian.nags, {chess.pgn.NAG_SPECULATIVE_MOVE})
        self.assertTrue(sicilian.comment.endswith("sound"))
        arrows = {
            (arrow.tail, arrow.head, arrow.color) for arrow in sicilian.variations[0].arrows()
        }
        self.assertEqual(arrows, {(chess.D2, chess.D4, "red"), (chess.E5, chess.E5, "green")})
