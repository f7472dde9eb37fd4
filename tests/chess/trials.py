"""Tries `reprieve uci` from outside, with python-chess as the referee."""

import argparse
import subprocess
import sys
from pathlib import Path

import chess
import chess.engine
from chess.engine import Limit, SimpleEngine

LEVELS: list[str] = ["Easy", "Medium", "Hard", "Death"]
MOVE: Limit = Limit(time=0.1)
MOST_PERFT_NODES: int = 5_000_000


def reprieve(engine: str, level: str = "Death") -> SimpleEngine:
    player = SimpleEngine.popen_uci([engine, "uci"])
    player.configure({"Level": level})
    return player


def perft(engine: str, file: Path) -> bool:
    """Each line is `FEN; D1 20; D2 400`."""
    right, wrong = 0, 0
    for number, line in enumerate(file.read_text().splitlines(), 1):
        fen, *fields = line.strip().rstrip(";").split(";")
        counts = [(int(depth[1:]), int(nodes)) for depth, nodes in map(str.split, fields)]
        counts = [count for count in counts if count[1] <= MOST_PERFT_NODES]
        commands = f"position fen {fen}\n" + "".join(f"go perft {depth}\n" for depth, _ in counts)
        output = subprocess.run([engine, "uci"], input=commands, text=True, capture_output=True).stdout
        if "error" in output:
            print(f"line {number}: {output.splitlines()[0]}")
            wrong += chess.Board(fen).is_valid()
            continue
        found = [int(it.split()[-1]) for it in output.splitlines() if it.startswith("Nodes searched")]
        if found == [nodes for _, nodes in counts]:
            right += len(counts)
        else:
            print(f"line {number}: {found}, not {counts}")
            wrong += 1
    print(f"{file.name}: {right} counts right, {wrong} positions wrong")
    return right > 0 and wrong == 0


def mates(engine: str, file: Path) -> bool:
    """Each line is an EPD record whose `bm` lists every solution."""
    lines, solved = file.read_text().splitlines(), 0
    with reprieve(engine) as death:
        for line in lines:
            board, operations = chess.Board.from_epd(line)
            if death.play(board, MOVE).move in operations["bm"]:
                solved += 1
            else:
                print(f"missed: {line}")
    print(f"{file.name}: {solved} of {len(lines)} solved")
    return solved == len(lines)


def match(
    name: str, one: SimpleEngine, other: SimpleEngine, games: int, needed: float, moves: list[Limit]
) -> bool:
    """The colours take turns. `moves` limits each of the two."""
    points: list[float] = []
    with one, other:
        for game in range(games):
            board, own = chess.Board(), game % 2 == 0
            while (outcome := board.outcome()) is None:
                if board.is_repetition() or board.is_fifty_moves():
                    break
                player, move = (one, moves[0]) if board.turn == own else (other, moves[1])
                options = {"Seed": game} if "Seed" in player.options else {}
                board.push(player.play(board, move, game=game, options=options).move)
            winner = outcome and outcome.winner
            points.append(0.5 if winner is None else float(winner == own))
    score = sum(points) / games
    print(f"{name}: +{points.count(1)} ={points.count(0.5)} -{points.count(0)}, {score:.1%}")
    return score >= needed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", required=True)
    parser.add_argument("--perft", type=Path, nargs="+", default=[], metavar="FILE.epd")
    parser.add_argument("--mates", type=Path, nargs="+", default=[], metavar="FILE.epd")
    parser.add_argument("--levels", type=int, metavar="GAMES", help="each against the one below")
    parser.add_argument("--stockfish", type=int, metavar="GAMES", help="Death against Elo 1800")
    parser.add_argument("--nodes", type=int, help="limit our moves by this, not by time")
    arguments = parser.parse_args()
    engine: str = arguments.engine

    move = Limit(nodes=arguments.nodes) if arguments.nodes else MOVE
    passed = [perft(engine, file) for file in arguments.perft]
    passed += [mates(engine, file) for file in arguments.mates]
    for lower, upper in zip(LEVELS, LEVELS[1:]) if arguments.levels else []:
        players = reprieve(engine, upper), reprieve(engine, lower)
        passed.append(match(f"{upper} against {lower}", *players, arguments.levels, 0.75, [move] * 2))
    if arguments.stockfish:
        fish = SimpleEngine.popen_uci("/usr/games/stockfish")
        fish.configure({"UCI_LimitStrength": True, "UCI_Elo": 1800})
        name = f"Death against {fish.id['name']}"
        passed.append(match(name, reprieve(engine), fish, arguments.stockfish, 0.5, [move, MOVE]))
    if not passed:
        parser.error("name at least one trial")
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
