"""The programs under test. `cargo xtask e2e` says where they are."""

import os

BOARDGAMES = os.environ["BOARDGAMES"]
STOCKFISH = os.environ["STOCKFISH"]
GTP_RHINO = os.environ["GTP_RHINO"]

# Seconds. No test depends on speed, so this only keeps a hang from lasting.
PATIENCE = 120
