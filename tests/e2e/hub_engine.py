"""A Hub engine for 10x10 that knows only pydraughts' rules and notation. A bad move ends it."""

import shlex
import sys

from draughts import Board, Move

START = "W" + "b" * 20 + "e" * 10 + "w" * 20
REPLIES = {
    "hub": 'param name=variant value=frisian type=enum values="normal frisian"\nwait',
    "init": "ready",
    "ping": "pong",
}


def main() -> None:
    board, variant = Board(), "frisian"
    for line in sys.stdin:
        command, *words = shlex.split(line)
        values = dict(word.split("=", 1) for word in words if "=" in word)
        if command in REPLIES:
            print(REPLIES[command], flush=True)
        elif command == "set-param":
            variant = values["value"]
        elif command == "new-game":
            board = Board()
        elif command == "pos":
            assert (variant, values["pos"]) == ("normal", START)
            for text in values.get("moves", "").split()[len(board.move_stack) :]:
                board.push(Move(board, hub_move=text))
        elif command == "go":
            print(f"done move={board.legal_moves()[0].hub_move}", flush=True)
        elif command == "quit":
            return


if __name__ == "__main__":
    main()
