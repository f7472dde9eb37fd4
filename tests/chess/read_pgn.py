"""Prints what python-chess finds in the one PGN file of a folder: a JSON line for each record."""

import json
import sys
from pathlib import Path

import chess.pgn

(path,) = Path(sys.argv[1]).glob("*.pgn")
with path.open(encoding="utf-8") as file:
    while (game := chess.pgn.read_game(file)) is not None:
        if game.errors:
            sys.exit(f"{path}: {game.errors}")
        tags, board = game.headers, game.end().board()
        record = {name.lower(): tags.get(name) for name in ["White", "Black", "Result", "Date", "FEN"]}
        print(json.dumps(record | {"pieces": board.board_fen(), "is_mate": board.is_checkmate()}))
