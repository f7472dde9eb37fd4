"""The figures of docs/server.md. Servers have the first core, and the load has the second."""

import argparse
import hashlib
import json
import os
import random
import sqlite3
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import bad_link

SERVER = "target/release/reprieve-server"
COLYSEUS = "benches/peers/colyseus"
NOBODY = 65534
Process = subprocess.Popen[str]
Figures = dict[str, object]


class Bench(ExitStack):
    """It ends the processes that it has started, and removes their files."""

    def folder(self) -> str:
        return self.enter_context(TemporaryDirectory())

    def start(self, core: int, *command: object, user: int | None = None) -> Process:
        words = ["taskset", "-c", str(core), *map(str, command)]
        process = self.enter_context(subprocess.Popen(words, stdout=subprocess.PIPE, text=True, user=user))
        self.callback(process.send_signal, 3 if user else 9)
        return process

    def node(self, *flags: object, ip: str = "127.0.0.1", folder: str = "") -> tuple[Process, str]:
        usual = ["--bind", f"{ip}:0", "--data-dir", folder or self.folder(), "--per-address", 1_000_000]
        process = self.start(0, SERVER, *usual, *flags)
        return process, process.stdout.readline().split()[-1]

    def load(self, url: str, *flags: object) -> Process:
        return self.start(1, SERVER, "load", "--server", url, *flags)


def tally(load: Process) -> Figures:
    return json.loads(load.stdout.read().splitlines()[-1])


def cpu_seconds(process: Process) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def megabytes(process: Process) -> float:
    return round(int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * 4096 / 1e6, 1)


def metric(url: str, name: str) -> int:
    text = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}metrics").read().decode()
    return int(next(line for line in text.splitlines() if line.startswith(f"reprieve_{name} ")).split()[1])


def steady(processes: list[Process], messages: Callable[[], int], seconds: float = 15) -> Figures:
    """Of each process, over a stretch in which all the players are playing."""
    before, counted, start = [cpu_seconds(it) for it in processes], messages(), time.monotonic()
    time.sleep(seconds)
    count, spent = messages() - counted, [cpu_seconds(it) - old for it, old in zip(processes, before)]
    length = time.monotonic() - start
    return {
        "messages_a_second": round(count / length),
        "cores": [round(it / length, 2) for it in spent],
        "us_a_message": [round(it / count * 1e6, 1) for it in spent],
        "mb": [megabytes(it) for it in processes],
    }


def relay(bench: Bench, matches: int = 1000) -> Figures:
    node, url = bench.node()
    load = bench.load(url, "--matches", matches, "--bot", "spam", "--seconds", 40)
    time.sleep(20)
    return steady([node], lambda: metric(url, "messages_total")) | tally(load)


def colyseus(bench: Bench, matches: int = 400) -> Figures:
    with Bench() as own:
        ours = relay(own, matches)
    peer = bench.start(0, "node", f"{COLYSEUS}/server.js", 2567)
    url, log = peer.stdout.readline().split()[-1], Path(bench.folder(), "log")
    bench.start(1, "sh", "-c", f"exec node {COLYSEUS}/load.js {url} {matches} 120 >{log}")
    while not log.exists() or not log.read_text():
        time.sleep(1)
    time.sleep(8)
    return {"ours": ours, "theirs": steady([peer], lambda: json.loads(log.read_text().splitlines()[-2])["heard"])}


def loss(bench: Bench) -> Figures:
    bench.start(0, sys.executable, bad_link.__file__, 0.075, 0.05).stdout.readline()
    _, url = bench.node(ip=bad_link.NEAR)
    return tally(bench.load(url.replace(bad_link.NEAR, bad_link.FAR), "--matches", 200))


def idle(bench: Bench) -> Figures:
    node, url = bench.node()
    loads = [bench.load(url, "--idle", 9950, "--seconds", 50) for _ in range(2)]
    time.sleep(35)
    figures = steady([node], lambda: metric(url, "messages_total"), 10) | {"sockets": metric(url, "sockets")}
    kernel = next(line for line in Path("/proc/meminfo").read_text().splitlines() if line.startswith("Slab"))
    return figures | {"kernel_slab_mb": int(kernel.split()[1]) // 1000, "loads": [tally(it) for it in loads]}


def memory(bench: Bench) -> Figures:
    node, url = bench.node()
    load, after = bench.load(url, "--matches", 10_000, "--at-once", 50, "--bot", "spam", "--fast"), {}
    while load.poll() is None:
        after.setdefault(metric(url, "matches_total") // 1000 * 1000, megabytes(node))
        time.sleep(0.5)
    return {"mb_after_matches": after, "mb_at_end": megabytes(node)} | tally(load)


def boards(bench: Bench) -> Figures:
    """The players are made up: ratings on a bell around 1500, and scores with a long tail."""
    folder, chance, players = bench.folder(), random.Random(1), range(1_000_000)
    with Bench() as maker:
        maker.node(folder=folder)
    with sqlite3.connect(f"{folder}/reprieve.sqlite") as database:
        database.execute("PRAGMA cache_size = -500000")
        hashes = ((it, hashlib.sha256(it.to_bytes(16, "big")).hexdigest()) for it in players)
        database.executemany("INSERT INTO players VALUES (?, ?, 0, 1500, 350, 0.06, 0, 0, 0, NULL, NULL)", hashes)
        for board, score in [(-1, lambda: chance.gauss(1500, 200)), (-2, lambda: chance.lognormvariate(9.5, 0.9))]:
            database.executemany("INSERT INTO scores VALUES (?, ?, ?)", ((it, board, int(score())) for it in players))
        database.execute("INSERT INTO bands SELECT board, score / 16, COUNT(*) FROM scores GROUP BY 1, 2")
    database.close()
    size = Path(folder, "reprieve.sqlite").stat().st_size // 1_000_000
    return {"database_mb": size} | tally(bench.load(bench.node(folder=folder)[1], "--boards", 400))


def cluster(bench: Bench) -> Figures:
    """Each match has its players on different nodes, which is the worst case."""
    folder, programs = bench.folder(), os.environ["POSTGRES_BIN"]
    os.chown(folder, NOBODY, NOBODY)
    make = [f"{programs}/initdb", "-D", folder, "-U", "postgres", "-A", "trust"]
    subprocess.run(make, user=NOBODY, cwd=folder, check=True, capture_output=True)
    bench.start(0, f"{programs}/postgres", "-D", folder, "-k", "", "-c", "log_min_messages=fatal", user=NOBODY)
    valkey = bench.start(0, os.environ["VALKEY"], "--bind", "127.0.0.1", "--save", "")
    time.sleep(3)
    flags = ["--postgres", "postgres://postgres@127.0.0.1/postgres", "--valkey", "redis://127.0.0.1"]
    nodes, urls = zip(bench.node(*flags), bench.node(*flags))
    load = bench.load(urls[0], "--server", urls[1], "--matches", 200, "--bot", "spam", "--seconds", 35)
    time.sleep(15)
    return steady([*nodes, valkey], lambda: sum(metric(it, "messages_total") for it in urls)) | tally(load)


def main() -> None:
    measures = {it.__name__: it for it in [loss, relay, colyseus, idle, memory, boards, cluster]}
    parser = argparse.ArgumentParser(prog="scripts/measure-server", description=__doc__)
    parser.add_argument("names", nargs="*", choices=[*measures, []], help="all of them by default")
    names = parser.parse_args().names or measures
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    for name in names:
        with Bench() as bench:
            print(name, json.dumps(measures[name](bench)), flush=True)


main()
