// Matches over the internet's own parts, on loopback: Chromium, the server, Caddy with TLS, and a native bot.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { ROOT, centre, desktop } from "../desktop.js";
import { launch } from "./phone.js";

// Two pages share one processor that is also their GPU.
const viewport = { width: 320, height: 568 };
const launcher = centre(desktop([], { flags: ["--screen", "duel"], device: "320x568 1" }), "launcher");
const LONG = { timeout: 600_000 };

const folder = mkdtempSync(join(tmpdir(), "reprieve-"));
const children = [];
let browser, server;

/** Gives its process, and a function that waits for its next line of `stream`. */
function start(program, flags, { env = {}, stream = "stdout" } = {}) {
  const child = spawn(program, flags, { cwd: folder, env: { ...process.env, ...env } });
  children.push(child);
  const lines = createInterface({ input: child[stream] })[Symbol.asyncIterator]();
  return { child, line: async () => (await lines.next()).value ?? assert.fail(`${program} has stopped`) };
}

async function sparePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

before(async () => {
  browser = await launch(["--ignore-certificate-errors"]);
  const flags = ["--bind", "127.0.0.1:0", "--web", join(ROOT, "target/web"), "--trust-proxy", "127.0.0.1"];
  server = (await start(join(ROOT, "target/debug/reprieve-server"), flags).line()).replace("Play at ", "");
});

after(async () => {
  await browser.close();
  await Promise.all(children.filter((it) => it.kill("SIGKILL")).map((it) => once(it, "exit")));
  rmSync(folder, { recursive: true });
});

const saved = async (phone, format) => {
  const files = Object.entries(await phone.saves()).filter(([name]) => name.startsWith(`${format}-`));
  return files.map(([, text]) => JSON.parse(text)).sort((one, other) => other.sequence - one.sequence)[0]?.data;
};
const account = async (phone) => Object.values((await saved(phone, "online"))?.accounts ?? {})[0];

/** Fires by touch, here and there, until the device's own record has the match or `shots` have gone. */
async function play(phone, turn, shots = Infinity) {
  for (let shot = 0; shot < shots; shot++) {
    const record = (await saved(phone, "progress"))?.online;
    if (record && record.wins + record.losses + record.draws > 0) return record;
    assert.ok(shot < 700, "the match was never counted");
    await phone.tap({ x: launcher.x + 100 * Math.sin(shot * turn), y: launcher.y - 150 });
    await setTimeout(500);
  }
}

test("two pages meet through a link and finish a match by touch, with a reload on the way", LONG, async () => {
  const host = await browser.visit(`${server}#online`, { viewport });
  await host.press("Invite a friend");
  await host.press("Send the link");
  await host.hears("Copied");
  await host.screenshot("room");
  const link = (await host.page.evaluate(() => navigator.clipboard.readText())).split("\n")[1];
  assert.match(link, /^http:\/\/127.0.0.1:\d+\/#room\/\d{8}$/);
  const guest = await browser.visit(link, { viewport });
  await guest.control("Pause").waitFor();
  await Promise.all([play(host, 1, 20), play(guest, 2, 20)]);
  await guest.screenshot("online");
  await guest.page.reload();
  await guest.control("Pause").waitFor();
  const [hosts, guests] = await Promise.all([play(host, 1), play(guest, 2)]);
  assert.deepEqual(hosts, { wins: guests.losses, losses: guests.wins, draws: guests.draws });
  // Only a match that was played to its end has a replay.
  for (const phone of [host, guest]) {
    assert.equal((await saved(phone, "progress")).replays.length, 1);
    await phone.control("Rematch").waitFor();
    assert.deepEqual(phone.errors, []);
  }
  await host.screenshot("online-result");
  await Promise.all([host.close(), guest.close()]);
});

test("a page plays a native client through the manual's Caddyfile, with TLS", LONG, async () => {
  const site = `https://localhost:${await sparePort()}`;
  const options = "admin off\n default_bind 127.0.0.1\n skip_install_trust\n auto_https disable_redirects\n local_certs";
  writeFileSync(join(folder, "Caddyfile"), `{\n ${options}\n}\nimport ${join(ROOT, "deploy/Caddyfile")}\n`);
  const env = { REPRIEVE_SITE: site, REPRIEVE_NODES: new URL(server).host, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const caddy = start(process.env.CADDY, ["run"], { env, stream: "stderr" });
  while (!(await caddy.line()).includes("certificate obtained successfully"));

  const bot = (env) => start(join(ROOT, "target/debug/reprieve"), ["online", "--server", site, "--quick", "--bot", "machine"], env);
  const doubter = bot({ stream: "stderr", env: { SSL_CERT_FILE: undefined } });
  assert.match(await doubter.line(), /could not be reached: .*UnknownIssuer/);

  const native = bot({ env: { SSL_CERT_FILE: join(folder, "caddy/pki/authorities/local/root.crt") } });
  const phone = await browser.visit(`${site}/#online`, { viewport });
  assert.equal(await phone.page.evaluate(async () => (await fetch("metrics")).status), 404);
  await phone.press("Find a rival");
  assert.equal(JSON.parse(await native.line()).event, "begun");
  assert.deepEqual(await play(phone, 1), { wins: 0, losses: 1, draws: 0 });
  const { event, result, ending, rating } = JSON.parse(await native.line());
  assert.deepEqual({ event, result, ending, rating }, { event: "result", result: "win", ending: "played", rating: 1662 });
  await phone.control("Find a rival").waitFor();
  assert.equal((await account(phone)).profile.rating, 1338);
  assert.deepEqual(phone.errors, []);
  await phone.close();
});
