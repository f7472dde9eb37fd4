"""Starts the game that its arguments name, and uses it through AT-SPI, as Orca does."""

import subprocess
import sys
import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib

PATIENCE_SECONDS = 120


def announce_reader():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        value = GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", True)))
        bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", value, None, 0, -1)


def below(node):
    yield node
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield from below(child)


def find(name, is_wanted=lambda node: True):
    deadline, names = time.monotonic() + PATIENCE_SECONDS, []
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            nodes = list(below(Atspi.get_desktop(0)))
            names = [node.get_name() for node in nodes]
            for node, said in zip(nodes, names):
                if said.startswith(name) and is_wanted(node):
                    return node
        except GLib.Error:
            pass  # The screen changed while it was being read.
        time.sleep(0.1)
    sys.exit(f"never found {name!r} among {names}")


def press(name):
    find(name, lambda node: "Action" in node.get_interfaces()).do_action(0)


def is_on(node):
    states = node.get_state_set()
    return states.contains(Atspi.StateType.CHECKED) or states.contains(Atspi.StateType.PRESSED)


announce_reader()
with subprocess.Popen(sys.argv[1:]) as game:
    try:
        area = find("Settings").get_extents(Atspi.CoordType.WINDOW)
        assert (area.width, area.height) == (48, 48), (area.width, area.height)
        press("Settings")
        find("Left-handed", lambda node: not is_on(node))
        press("Left-handed")
        find("Left-handed", is_on)
        for label in ("Back", "Purgatory Chess", "Free play", "Play", "e2, White pawn", "e4, can move here"):
            press(label)
        find("e4, White pawn")
    finally:
        game.kill()
