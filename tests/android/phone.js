// One process of the game in the stand-in, and the storage that outlives it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { ROOT, centre, desktop, readFiles, writeFiles } from "../desktop.js";

const OUT = join(ROOT, "target/android");
const STAND_IN = join(OUT, "stand-in");
const [WIDTH, HEIGHT, NOTCH] = [360, 780, 48];
/** It only keeps a hung test from holding up the others. */
const PATIENCE_MS = 300_000;
export const ACTION = { down: 0, up: 1, move: 2, pointerDown: 5, pointerUp: 6, hoverEnter: 9 };

const manifest = execFileSync("aapt", ["dump", "xmltree", join(OUT, "reprieve.apk"), "AndroidManifest.xml"], { encoding: "utf8" });
const ACTIVITY = manifest.match(/E: activity[^]*?android:name\S*="([^"]+)"/)[1];
const ENTRY = manifest.match(/"android.app.func_name"[^]*?android:value\S*="([^"]+)"/)[1];

export class Phone {
  /** Each line that the stand-in has said. `next` has gone through those before `#seen`. */
  lines = [];
  #seen = 0;
  #process;
  #ended;
  #isLandscape = false;

  /** API 26 has no Vulkan. `patch` replaces one text in the library with another of its length. */
  constructor({ api, saves = {}, patch, hasGpu = true }) {
    Object.assign(this, { api, hasGpu, folder: mkdtempSync(join(tmpdir(), "reprieve-")), library: join(STAND_IN, "libreprieve.so") });
    for (const name of ["files", "cache"]) mkdirSync(join(this.folder, name));
    writeFiles(join(this.folder, "files"), saves);
    if (patch) {
      const [library, [from, to]] = [readFileSync(this.library, "latin1"), patch];
      assert.ok(library.includes(from) && from.length === to.length);
      this.library = join(this.folder, "libreprieve.so");
      writeFileSync(this.library, library.replaceAll(from, to), "latin1");
    }
  }

  /** Starts a process and creates its activity. `exit` is why Android says that the last one ended. */
  async create({ link, exit } = {}) {
    const root = process.env.ARM64_ROOT;
    const properties = { api: this.api, width: WIDTH, height: HEIGHT, data: this.folder, library: this.library, entry: ENTRY, exit };
    const environment = {
      STANDIN_VULKAN: this.api > 26 && this.hasGpu ? 1 : undefined,
      VK_ICD_FILENAMES: `${root}/usr/share/vulkan/icd.d/lvp_icd.aarch64.json`,
      __EGL_VENDOR_LIBRARY_FILENAMES: this.hasGpu ? `${root}/usr/share/glvnd/egl_vendor.d/50_mesa.json` : "/none",
      LIBGL_ALWAYS_SOFTWARE: 1,
      LP_NUM_THREADS: 0,
      MESA_GL_VERSION_OVERRIDE: "2.1",
      MESA_GLES_VERSION_OVERRIDE: "3.0",
      MESA_SHADER_CACHE_DIR: join(OUT, "shader-cache"),
      XDG_RUNTIME_DIR: this.folder,
      PATH: process.env.PATH,
    };
    const java = [
      `${root}/usr/lib/jvm/default-java/bin/java`,
      ...["-Xint", "-Xcheck:jni", "-Xss8m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-CreateCoredumpOnCrash"],
      `-Djava.library.path=${STAND_IN}`,
      ...Object.entries(properties).flatMap(([name, value]) => (value ? `-D${name}=${value}` : [])),
      ...["-cp", join(STAND_IN, "classes"), "standin.Phone", ACTIVITY],
    ];
    this.#process = spawn("qemu-aarch64", ["-cpu", "cortex-a53", "-L", root, ...java], { env: environment, cwd: this.folder });
    this.#process.stdin.on("error", () => {});
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      createInterface(stream).on("line", (line) => this.lines.push(line));
    }
    [this.#isLandscape, this.#seen, this.hasEnded] = [false, this.lines.length, false];
    this.#ended = once(this.#process, "close").finally(() => (this.hasEnded = true));
    await this.send("create", ...(link ? [link] : []));
  }

  async start(options) {
    await this.create(options);
    await this.send("show");
    await this.play(3, 0.5);
  }

  /** Gives the first thing other than null, undefined or false that `look` does. */
  async until(what, look) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(10)) {
      const [hadEnded, found] = [this.hasEnded, (await look()) ?? false];
      if (found !== false) return found;
      if (hadEnded) break;
    }
    throw new Error(`waited in vain for ${what}:\n${this.lines.filter((it) => !/^(frame|ok)/.test(it)).slice(-25).join("\n")}`);
  }

  #after(start, event) {
    const has = (line, index) => index >= start && `${line} `.startsWith(`${event} `);
    return this.until(event, () => this.lines.find(has)?.slice(event.length + 1));
  }

  /** The rest of the first line about `event` since the last one that this has given. */
  async next(event) {
    const rest = await this.#after(this.#seen, event);
    this.#seen = this.lines.indexOf(`${event} ${rest}`, this.#seen) + 1 || this.lines.length;
    return rest;
  }

  send(...words) {
    const start = this.lines.length;
    this.#process.stdin.write(`${words.join("\t").replaceAll("\n", "\\n")}\n`);
    return this.#after(start, "ok");
  }

  frames() {
    return this.lines.filter((line) => line.startsWith("frame "));
  }

  /** Waits for this many more frames, and this much of the game's time. A frame counts for 0.25 s at most. */
  async play(frames, seconds = 0) {
    for (; frames > 0 || seconds > 0; frames -= 1) {
      const began = Date.now();
      await this.#after(this.lines.length, "frame");
      seconds -= Math.min((Date.now() - began) / 1000, 0.25);
    }
  }

  /** `fingers` are all that are down. `index` is of the one that the action is about. */
  touch(action, fingers, index = 0) {
    return this.send("touch", action | (index << 8), ...fingers.flatMap(({ id = 0, x, y }) => [id, x, y]));
  }

  /** The desktop's `device` step for this phone as it is held now. */
  device() {
    const notch = this.api >= 28 ? NOTCH : 0;
    return this.#isLandscape ? `${HEIGHT}x${WIDTH} 1 0 0 0 ${notch}` : `${WIDTH}x${HEIGHT} 1 ${notch} 0 0 0`;
  }

  /** Where the last of `ids` is on a desktop, after the others have been tapped. */
  find(ids, options) {
    const steps = ids.slice(0, -1).map((id) => (id.includes(" ") ? id : `tap ${id}`));
    return centre(desktop(steps, { device: this.device(), ...options }), ids.at(-1));
  }

  /** Then waits out the time in which a second tap would be taken for a slip. */
  async tap(ids, options) {
    const finger = this.find(ids, options);
    await this.touch(ACTION.down, [finger]);
    await this.touch(ACTION.up, [finger]);
    await this.play(2, 0.5);
  }

  rotate() {
    this.#isLandscape = !this.#isLandscape;
    return this.send("rotate");
  }

  /** Keeps it as target/android/api-API-NAME.png, and gives the path. */
  async screenshot(name) {
    const [raw, path, start] = [join(this.folder, "frame.ppm"), join(OUT, `api-${this.api}-${name}.png`), this.lines.length];
    await this.send("picture", raw);
    // It wakes a still screen, and does nothing else.
    await this.send("focus", true);
    await this.#after(start, "picture");
    execFileSync("convert", [raw, path]);
    return path;
  }

  saves() {
    return readFiles(join(this.folder, "files"));
  }

  /** What the game or the JVM has complained of. */
  complaints() {
    return this.lines.filter((line) => /^violation|WARN|ERROR|panicked/.test(line));
  }

  /** Gives the exit status, or the signal. */
  async ending() {
    await this.until("the end of the process", () => this.hasEnded);
    const [status, signal] = await this.#ended;
    return status ?? signal;
  }

  destroy() {
    this.#process.stdin.write("destroy\n");
    return this.ending();
  }

  kill() {
    this.#process?.kill("SIGKILL");
    return this.#ended;
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
