"""A link that delays and loses IP packets, so that real TCP meets them. It needs no netem.

What is sent to FAR goes into a TUN device, and comes back out with its two addresses swapped. So it
reaches whatever listens at NEAR, from FAR. Swapping the addresses leaves both checksums right.
"""

import fcntl
import os
import random
import select
import struct
import subprocess
import sys
import time
from collections import deque

NEAR, FAR = "10.99.0.1", "10.99.0.2"
TUNSETIFF, IFF_TUN_NO_PI = 0x400454CA, 0x1001


def carry(one_way_seconds: float, loss: float) -> None:
    tun = os.open("/dev/net/tun", os.O_RDWR | os.O_NONBLOCK)
    fcntl.ioctl(tun, TUNSETIFF, struct.pack("16sH22x", b"bad", IFF_TUN_NO_PI))
    subprocess.run(["ip", "address", "add", NEAR, "peer", FAR, "dev", "bad"], check=True)
    subprocess.run(["ip", "link", "set", "bad", "txqueuelen", "10000", "up"], check=True)
    print("up", flush=True)
    chance, on_the_way = random.Random(1), deque[tuple[float, bytes]]()
    while True:
        select.select([tun], [], [], 0.001)
        now = time.monotonic()
        try:
            while packet := os.read(tun, 2048):
                if packet[0] >> 4 == 4 and chance.random() >= loss:
                    turned = packet[:12] + packet[16:20] + packet[12:16] + packet[20:]
                    on_the_way.append((now + one_way_seconds, turned))
        except BlockingIOError:
            pass
        while on_the_way and on_the_way[0][0] <= now:
            os.write(tun, on_the_way.popleft()[1])


if __name__ == "__main__":
    carry(float(sys.argv[1]), float(sys.argv[2]))
