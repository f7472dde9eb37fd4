"""Runs the game and a peer in turn, round after round, so that a noisy machine slows them alike."""

import argparse
import csv
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

OUT = Path("target/peers").resolve()
FRAME_LOG = OUT / "frames.csv"
GAME = ["target/release/reprieve", "bench", "--json", "--csv", str(FRAME_LOG)]
NATIVE = {"Vulkan": [*GAME, "--backend", "vulkan"], "GL": [*GAME, "--backend", "gl"]}
IN_CHROMIUM = ["node", "benches/peers/pixi/measure.js", "--art", str(OUT), "--page"]
SPARK = """<svg xmlns="http://www.w3.org/2000/svg" width="12" height="12"><radialGradient id="a">
<stop offset="0.6" stop-color="white"/><stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient>
<circle cx="6" cy="6" r="6" fill="url(#a)"/></svg>"""


class Budget(NamedTuple):
    """The most that a figure of our scene may be, as a share of the median of the peer's."""

    scene: str
    figure: str
    most: float
    statistic: str = "p50"

    @property
    def peers_scene(self) -> str:
        return "storm" if self.scene == "storm" else "match"


class Contest(NamedTuple):
    """Commands by name. The budgets are against the first of the peers."""

    ours: dict[str, list[str]]
    peers: dict[str, list[str]]
    budgets: list[Budget]


def example(name: str, *flags: str) -> list[str]:
    return [f"{OUT}/release/examples/{name}", "--art", str(OUT), *flags]


def in_both_scenes(frame: float, cpu: float) -> list[Budget]:
    figures = [("frame_ms", frame), ("cpu_ms", cpu)]
    return [Budget(scene, figure, most) for scene in ("match", "storm") for figure, most in figures]


CONTESTS = {
    "macroquad": Contest(
        NATIVE,
        {"default": example("macroquad"), "tuned": example("macroquad", "--tuned")},
        [
            Budget("match", "frame_ms", 0.60),
            Budget("storm", "frame_ms", 0.68),
            Budget("duel", "frame_ms", 0.80),
            Budget("reset", "frame_ms", 1.50, "max"),
        ],
    ),
    "bevy": Contest({"Vulkan": NATIVE["Vulkan"]}, {"tuned": example("bevy", "--tuned")}, in_both_scenes(0.60, 0.10)),
    "pixi": Contest(
        {"web": [*IN_CHROMIUM, "target/web/index.html"]},
        {"tuned": [*IN_CHROMIUM, "benches/peers/pixi/index.html"]},
        in_both_scenes(0.80, 0.50),
    ),
}
INSTRUCTION_BUDGETS = {"match": 0.12, "storm": 0.035}


def run(command: list[str], scene: str, frames: int, **environment: str) -> dict:
    command = [*command, "--scene", scene, "--frames", str(frames)]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    if done.returncode or not done.stdout:
        sys.exit(f"error: {' '.join(command)}:\n{done.stderr}")
    rows = csv.DictReader(FRAME_LOG.read_text().splitlines()) if str(FRAME_LOG) in command else []
    return json.loads(done.stdout) | {"each_frame_ms": [float(row["frame_ms"]) for row in rows]}


def make_art() -> None:
    """The game's own backdrop, and a sheet of its bubbles and a spark."""
    flags = ["--without", "bubbles,quads,particles", "--screenshot", f"{OUT}/backdrop.png"]
    run([*NATIVE["Vulkan"], *flags], "match", 1)
    (OUT / "spark.svg").write_text(SPARK)
    drawings = [(f"assets/art/bubbles/{name}.svg", 64) for name in ("red", "green", "blue", "yellow", "purple")]
    cells = [f"{OUT}/cell-{index}.png" for index in range(6)]
    for (drawing, side), cell in zip([*drawings, (f"{OUT}/spark.svg", 12)], cells, strict=True):
        subprocess.run(["rsvg-convert", "-w", str(side), "-o", cell, drawing], check=True)
    bordered = ["-background", "none", "-extent", "66x66-1-1", "+append"]
    subprocess.run(["convert", *cells, *bordered, f"PNG32:{OUT}/sheet.png"], check=True)


def spread(values: list[float]) -> str:
    return f"{median(values):.2f} ({min(values):.2f}-{max(values):.2f})"


def verdict(ratio: float, most: float) -> str:
    return f"{most} {'met' if ratio <= most else 'MISSED'}"


def compare_times(contest: Contest, rounds: int, frames: int) -> None:
    scenes = dict.fromkeys(budget.scene for budget in contest.budgets)
    both = contest.peers | contest.ours
    turns = [(scene, name) for scene in scenes for name in (both if scene in ("match", "storm") else contest.ours)]
    results: dict[tuple[str, str], list[dict]] = {turn: [] for turn in turns}
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for scene, name in turns:
            results[scene, name].append(run(both[name], scene, frames // 3 if scene == "storm" else frames))

    print(f"\nThe median of {rounds} rounds, with the least and the most.")
    for budget in contest.budgets:
        print(f"\n{budget.scene}, {budget.figure} {budget.statistic}")
        theirs = {name: [it[budget.figure]["p50"] for it in results[budget.peers_scene, name]] for name in contest.peers}
        for name, times in theirs.items():
            print(f"  peer, {name:<10}{spread(times)}")
        for name in contest.ours:
            times = [it[budget.figure][budget.statistic] for it in results[budget.scene, name]]
            ratios = {peer: [a / b for a, b in zip(times, other, strict=True)] for peer, other in theirs.items()}
            columns = "".join(f"to {peer} {spread(values)}   " for peer, values in ratios.items())
            judged = verdict(median(next(iter(ratios.values()))), budget.most)
            print(f"  ours, {name:<10}{spread(times):<26}{columns}{judged}")
            if budget.statistic == "max":
                # Each round draws the same frames, so this leaves out the machine's own stalls.
                by_frame = zip(*(it["each_frame_ms"] for it in results[budget.scene, name]), strict=True)
                costliest = max(map(median, by_frame))
                shares = "".join(f"to {peer} {costliest / median(other):.2f}   " for peer, other in theirs.items())
                print(f"    by each frame's median over the rounds: {costliest:.2f}   {shares}")


def instructions(command: list[str], scene: str) -> float:
    """In millions a frame. Two runs differ only in their length, so their difference has no start-up in it."""
    more_frames, log = 20, OUT / "callgrind"
    counter = ["valgrind", "-q", "--tool=callgrind", "--toggle-collect=*timed_frame", f"--callgrind-out-file={log}"]
    # Or the earlier of two runs would compile shaders that the later finds ready.
    environment = {"MESA_SHADER_CACHE_DISABLE": "true"}
    if command[0] == GAME[0]:
        environment["GALLIUM_NOOP"] = "1"
    else:
        # Mesa's do-nothing driver crashes macroquad, so its draw calls are left uncounted instead.
        # That also spares it the state tracking that our figure includes.
        counter.append("--toggle-collect=*RenderingBackend>::draw")
        command = [*command, "--tiny"]
    totals = []
    for frames in (1, 1 + more_frames):
        run([*counter, *command], scene, frames, **environment)
        totals.append(int(re.findall(r"^totals: (\d+)", log.read_text(), re.MULTILINE)[0]))
    return (totals[1] - totals[0]) / more_frames / 1e6


def compare_instructions(contest: Contest) -> None:
    print("\nInstructions a frame, in millions, with the driver's drawing left out.")
    for scene, most in INSTRUCTION_BUDGETS.items():
        usual, tuned, ours = (instructions(it, scene) for it in [*contest.peers.values(), NATIVE["GL"]])
        ratios = f"to default {ours / usual:.3f}   to tuned {ours / tuned:.3f}   {verdict(ours / usual, most)}"
        print(f"  {scene}: default {usual:.2f}, tuned {tuned:.2f}, ours {ours:.3f}   {ratios}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=CONTESTS)
    parser.add_argument("--rounds", type=int, default=5, help="how many times each contender draws each scene")
    parser.add_argument("--frames", type=int, default=165, help="measured in a round; storm gets a third of them")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or arguments.frames < 3:
        parser.error("it takes at least one round and three frames")
    contest = CONTESTS[arguments.peer]
    OUT.mkdir(parents=True, exist_ok=True)
    make_art()
    for name, command in (contest.peers | contest.ours).items():
        tried = run([*command, "--screenshot", f"{OUT}/match-{arguments.peer}-{name}.png"], "match", 5)
        print(f"{name} is on {tried['adapter']}")
    print(f"What each draws is in {OUT}/match-*.png")
    compare_times(contest, arguments.rounds, arguments.frames)
    if arguments.peer == "macroquad":
        compare_instructions(contest)


main()
