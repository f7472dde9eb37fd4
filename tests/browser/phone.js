// A phone-sized headless Chromium on target/web, touched through the DevTools protocol.
//
// The game has no hooks for tests. Its state is read from what it saves, by the desktop binary.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { ROOT, savedGame } from "../desktop.js";
import { Site } from "./site.js";

const [WIDTH, HEIGHT, DENSITY] = [390, 844, 2];
const PATIENCE_MS = 120_000;

/** Gives a function that declares a test, in which the page must throw nothing. */
export function phones(flags) {
  let browser;
  before(async () => (browser = await launch(flags)));
  after(() => browser.close());
  return (name, options, body) =>
    test(name, async () => {
      const site = await options.site?.();
      const phone = await browser.open({ ...options, site });
      try {
        await body(phone, site);
        assert.deepEqual(phone.errors, []);
      } finally {
        await phone.close();
        site?.close();
      }
    });
}

export async function launch(flags = []) {
  const site = await Site.open();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", `--force-device-scale-factor=${DENSITY}`, ...flags],
  });
  return {
    open: (options) => Phone.open(browser, (options.site ?? site).address + (options.link ?? ""), options),
    visit: (address, options) => Phone.open(browser, address, options),
    close: () => browser.close().finally(() => site.close()),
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
  static async open(browser, address, { site, saves = {}, prepare = () => {}, locale = "en-GB", viewport = { width: WIDTH, height: HEIGHT } } = {}) {
    const localStorage = Object.entries(saves).map(([name, value]) => ({ name: `reprieve/${name}`, value }));
    const context = await browser.newContext({
      viewport,
      deviceScaleFactor: DENSITY,
      hasTouch: true,
      isMobile: true,
      locale,
      permissions: ["clipboard-read", "clipboard-write"],
      // Only a test with a site of its own waits for the whole of it to be copied.
      serviceWorkers: site ? "allow" : "block",
      storageState: { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] },
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const phone = new Phone();
    phone.page = await context.newPage();
    phone.protocol = await context.newCDPSession(phone.page);
    phone.page.on("pageerror", (error) => phone.errors.push(error.message));
    // WebGL only logs a call that it refuses.
    phone.page.on("console", (message) => /INVALID_/.test(message.text()) && phone.errors.push(message.text()));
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

  /** The element that a screen reader finds. */
  control(name, role = "button") {
    return this.page.getByRole(role, { name, exact: true });
  }

  /** As a screen reader does, with no touch. */
  activate(name, role) {
    return this.control(name, role).evaluate((element) => (element.focus(), element.click()));
  }

  /** With a finger, where its element is. */
  async press(name) {
    const { x, y, width, height } = await this.control(name).boundingBox();
    // Sooner, it could be taken for the second half of a double tap.
    await this.page.waitForFunction((since) => performance.now() > since + 900, await this.page.evaluate(() => performance.now()));
    await this.tap({ x: x + width / 2, y: y + height / 2 });
  }

  hears(text) {
    return this.page.locator("#news", { hasText: text }).waitFor();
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
    return savedGame(await this.saves());
  }

  screenshot(name) {
    return this.page.screenshot({ path: join(ROOT, "target/tmp", `browser-${name}.png`) });
  }

  close() {
    return this.page.context().close();
  }
}
