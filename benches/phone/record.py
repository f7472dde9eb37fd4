"""Records what Mesa's compilers for phone GPUs make of the GLSL that the game gives a GLES 3.0 driver."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

GAME, ROOT, LINK, COSTS = sys.argv[1:]
# Left to itself, the Mali-G52's compiler moves two loads out of the shader, and then does not count them.
MALI = {"PAN_MESA_DEBUG": "precompile", "BIFROST_MESA_DEBUG": "nopreload"}
ADRENO = {"FD_GPU_ID": "618", "FD_MESA_DEBUG": "shaderdb", "IR3_SHADER_DEBUG": "disasm"}


def output_of(command: list[str], environment: dict[str, str]) -> str:
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"error: {command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def captured_programs() -> list[list[str]]:
    """The vertex and fragment source of each, in the order in which they were linked."""
    with tempfile.TemporaryDirectory() as folder:
        gles = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLES_VERSION_OVERRIDE": "3.0", "LIBGL_ALWAYS_SOFTWARE": "1"}
        flags = ["--scene", "title", "--frames", "1", "--size", "64x64", "--backend", "gl"]
        output_of([GAME, "bench", *flags], gles | {"MESA_SHADER_CAPTURE_PATH": folder})
        files = sorted(Path(folder).iterdir(), key=lambda file: int(file.stem))
        return [re.split(r"\[\w+ shader\]\n", file.read_text())[1:] for file in files]


def remarks(driver: str, settings: dict[str, str], sources: list[str]) -> str:
    settings = settings | {
        "LD_PRELOAD": f"{ROOT}/usr/lib/aarch64-linux-gnu/lib{driver}_noop_drm_shim.so",
        "__EGL_VENDOR_LIBRARY_FILENAMES": f"{ROOT}/usr/share/glvnd/egl_vendor.d/50_mesa.json",
        "MESA_SHADER_CACHE_DISABLE": "true",
    }
    flags = [word for name, value in settings.items() for word in ("-E", f"{name}={value}")]
    return output_of(["qemu-aarch64", "-L", ROOT, *flags, LINK, *sources], {})


def total(text: str, stages: str, unit: str) -> float:
    """A vertex shader may be compiled in two parts, which both run."""
    figures = re.findall(rf"^(?:{stages}) shader:.*? ([\d.]+) (?:{unit})\b", text, re.MULTILINE)
    if not figures:
        sys.exit(f"error: the driver gave no {unit} for {stages}:\n{text}")
    return round(sum(map(float, figures)), 3)


def mali(gpu: str, sources: list[str]) -> dict[str, float]:
    text = remarks("panfrost", MALI | {"PAN_GPU_ID": gpu}, sources)
    return {
        "vertex": total(text, "MESA_SHADER_(?:VERTEX|POSITION|VARYING)", "cycles"),
        "fragment": total(text, "MESA_SHADER_FRAGMENT", "cycles"),
        "varying": total(text, "MESA_SHADER_FRAGMENT", "vary|v"),
    }


def adreno(sources: list[str]) -> dict[str, float]:
    text = remarks("freedreno", ADRENO, sources)
    # The driver compiles shaders of its own first, and these last.
    counts = dict(re.findall(r"; (VERT|FRAG) prog \S+ \d+ instr, \d+ nops, (\d+) non-nops", text))
    return {"vertex_instructions": int(counts["VERT"]), "fragment_instructions": int(counts["FRAG"])}


def main() -> None:
    shaders = json.loads(output_of([GAME, "phone-cost", "--shaders"], {}))
    programs = {}
    print("Fragment / vertex   Mali-G52 cycles  Mali-G57 cycles  Adreno 618 instructions", file=sys.stderr)
    for name, sources in zip(shaders["programs"], captured_programs(), strict=True):
        g52, g57, a618 = mali("7212", sources), mali("9093", sources), adreno(sources)
        programs[name] = {"mali_g52": g52, "mali_g57": g57, "adreno_618": a618}
        cycles = "".join(f"{it['fragment']:11.2f} /{it['vertex']:3.0f} " for it in (g52, g57))
        instructions = f"{a618['fragment_instructions']:9} /{a618['vertex_instructions']:4}"
        print(f"{name:<18}{cycles}{instructions}", file=sys.stderr)
    Path(COSTS).write_text(json.dumps(shaders | {"programs": programs}, indent=2) + "\n")


main()
