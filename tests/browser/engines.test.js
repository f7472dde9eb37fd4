// Firefox and WebKit, through WebDriver, with a mouse. They need a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { NEARLY_WON, ROOT, centre, desktop } from "../desktop.js";
import { Site } from "./site.js";

const PATIENCE_MS = 180_000;
const ENGINES = {
  firefox: {
    driver: process.env.GECKODRIVER,
    capabilities: { "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr", prefs: { "webgl.force-enabled": true } } },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function until(what, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(200)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function open({ driver, capabilities }, context) {
  const port = await freePort();
  const process = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  let address = `http://127.0.0.1:${port}/`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(address + path, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  context.after(() => send("", undefined, "DELETE").finally(() => process.kill()));
  await until("the driver", () => send("status").catch(() => false));
  address += `session/${(await send("session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  return send;
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays a duel to its result, and keeps it`, async (context) => {
    const site = await Site.open();
    context.after(() => site.close());
    const send = await open(engine, context);
    const run = (body, ...args) => send("/execute/sync", { script: `return (${body})(...arguments)`, args });
    const reads = (text) => until(text, () => run((text) => document.querySelector("#mirror")?.textContent.includes(text), text));
    const screenshot = async (moment) => writeFileSync(join(ROOT, `target/tmp/${name}-${moment}.png`), await send("/screenshot"), "base64");

    await send("/window/rect", { width: 500, height: 900 });
    await send("/url", { url: `${site.address}OFL.txt` });
    await run((saves) => Object.entries(saves).forEach(([name, text]) => localStorage.setItem(`reprieve/${name}`, text)), NEARLY_WON);
    await send("/url", { url: site.address });
    await reads("Continue");
    await setTimeout(1000);
    await screenshot("title");

    const device = await run(() => `${innerWidth}x${innerHeight} 1`);
    const click = async (...ids) => {
      const { x, y } = centre(desktop(ids.slice(0, -1).map((id) => `tap ${id}`), { saves: NEARLY_WON, device }), ids.at(-1));
      const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    };
    await click("play");
    await reads("Resume");
    await setTimeout(1000);
    // The mirror follows the clock only once a screen reader has pressed something in it.
    await run(() => [...document.querySelectorAll("#mirror button")].find((it) => it.textContent === "Resume").click());
    await reads("0:01");
    await screenshot("duel");
    await click("play", "resume", "launcher");
    await reads("0:02");
    await click("play", "resume", "field");
    await reads("Rematch");
    await setTimeout(1500);
    await screenshot("result");

    await run(() => navigator.serviceWorker.ready.then(() => true));
    site.close();
    // Firefox's own refresh would go past the service worker.
    await send("/url", { url: `${site.address}index.html` });
    await reads("Ladder");
    const stored = await run(() => Object.entries(localStorage));
    const saves = Object.fromEntries(stored.map(([key, text]) => [key.replace("reprieve/", ""), text]));
    assert.deepEqual(desktop([], { saves }).progress.records.easy, { wins: 1, losses: 0, draws: 0 });
  });
}
