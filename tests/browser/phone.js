// A phone-sized headless Chromium on target/web, touched through the DevTools protocol.
//
// The game has no hooks for tests. Its state is read from what it saves, by the desktop binary.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const [WIDTH, HEIGHT, DENSITY] = [390, 844, 2];
const PATIENCE_MS = 120_000;

/** Runs script steps on the desktop, from the given save files, and returns the report and the files. */
export function desktop(steps, { saves = {}, flags = [] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "reprieve-"));
  try {
    for (const [name, text] of Object.entries(saves)) writeFileSync(join(folder, name), text);
    const input = [`device ${WIDTH}x${HEIGHT} 1`, ...steps, "report"].join("\n");
    const command = ["script", "-", "--data-dir", folder, ...flags];
    const report = JSON.parse(execFileSync(join(ROOT, "target/debug/reprieve"), command, { input, cwd: ROOT }));
    const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
    return { ...report, saves: Object.fromEntries(files) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The middle of a widget in a report. */
export function centre(report, id) {
  const { x, y, width, height } = report.widgets.find((widget) => widget.id === id);
  return { x: x + width / 2, y: y + height / 2 };
}

export async function launch() {
  const server = createServer((request, response) => {
    const name = request.url === "/" ? "index.html" : request.url.slice(1);
    const isThere = readdirSync(join(ROOT, "target/web")).includes(name);
    response.writeHead(isThere ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(isThere ? readFileSync(join(ROOT, "target/web", name)) : undefined);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", `--force-device-scale-factor=${DENSITY}`],
  });
  return {
    open: (options) => Phone.open(browser, `http://127.0.0.1:${server.address().port}/`, options),
    close: () => browser.close().finally(() => server.close()),
  };
}

/** Runs in the page, before the game: counts frames, and lets a test hide the page. */
function instrument() {
  Object.assign(window, { frames_: 0, hidden_: false });
  const clear = WebGL2RenderingContext.prototype.clearBufferfv;
  WebGL2RenderingContext.prototype.clearBufferfv = function (...rest) {
    window.frames_ += 1;
    return clear.apply(this, rest);
  };
  Object.defineProperty(document, "visibilityState", { get: () => (window.hidden_ ? "hidden" : "visible") });
}

class Phone {
  errors = [];

  /** `saves` are there from the start; `prepare` runs in the page before the game does. */
  static async open(browser, address, { saves = {}, prepare = () => {}, locale = "en-GB", viewport = { width: WIDTH, height: HEIGHT } } = {}) {
    const localStorage = Object.entries(saves).map(([name, value]) => ({ name: `reprieve/${name}`, value }));
    const context = await browser.newContext({
      viewport,
      deviceScaleFactor: DENSITY,
      hasTouch: true,
      isMobile: true,
      locale,
      storageState: { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] },
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const phone = new Phone();
    phone.page = await context.newPage();
    phone.protocol = await context.newCDPSession(phone.page);
    phone.page.on("pageerror", (error) => phone.errors.push(error.message));
    await phone.page.addInitScript(instrument);
    await phone.page.addInitScript(prepare);
    await phone.page.goto(address);
    return phone;
  }

  frames() {
    return this.page.evaluate(() => window.frames_);
  }

  /** Waits for this many more frames, and for at least this much of the game's time. */
  async play(frames, seconds = 0) {
    // A frame counts for a quarter of a second at most, however slow the machine is.
    await this.page.evaluate(
      async ([frames, seconds, patience]) => {
        let [last, seen] = [performance.now(), window.frames_];
        const deadline = last + patience;
        while (frames > 0 || seconds > 0) {
          await new Promise(requestAnimationFrame);
          const now = performance.now();
          if (now > deadline) throw new Error("the game stopped drawing");
          if (window.frames_ === seen) continue;
          frames -= 1;
          seconds -= Math.min((now - last) / 1000, 0.25);
          [last, seen] = [now, window.frames_];
        }
      },
      [frames, seconds, PATIENCE_MS],
    );
  }

  /** `points` are the fingers that the event is about, each with an `id`. */
  touch(type, ...touchPoints) {
    return this.protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async tap(point) {
    await this.touch("touchStart", { ...point, id: 9 });
    await this.touch("touchEnd");
  }

  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      window.hidden_ = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  saves() {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.replace("reprieve/", ""), text])),
    );
  }

  /** The suspended duel, as the desktop game finds it. */
  async savedGame() {
    const report = desktop(["tap play"], { saves: await this.saves() });
    return report.screen === "pause" ? report.game : null;
  }

  screenshot(name) {
    return this.page.screenshot({ path: join(ROOT, "target/tmp", `browser-${name}.png`) });
  }

  close() {
    return this.page.context().close();
  }
}
