// The page as an app: loading, starting offline, updates, its services, and screen readers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { NEARLY_WON, ROOT, desktop } from "../desktop.js";
import { phones } from "./phone.js";
import { Site } from "./site.js";

const onPhone = phones();
const version = (phone) => phone.page.evaluate(() => document.querySelector("script").src.split("/").at(-2));

async function reload(phone) {
  await phone.page.reload();
  await phone.control("Play").waitFor();
}

/** Looks for a new version as a visit does, and gives how its worker ends up, or null if there is none. */
function update(phone) {
  return phone.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing?.state ?? null;
  });
}

async function heldSite() {
  const site = await Site.open();
  site.held = new Promise((resolve) => (site.release = resolve));
  return site;
}

onPhone("it shows progress, can be installed, starts offline, and updates as a whole", { site: heldSite }, async (phone, site) => {
  await phone.page.waitForFunction(() => Math.abs(document.querySelector("progress").position - 0.5) < 0.01);
  await phone.screenshot("loading");
  site.release();
  await phone.control("Play").waitFor();
  const { installabilityErrors } = await phone.protocol.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  assert.deepEqual((await phone.protocol.send("Page.getAppManifest")).errors, []);
  await update(phone);
  const first = await version(phone);

  // A new version that is only partly uploaded is not taken.
  site.folder = join(ROOT, "target/tmp/web-next");
  rmSync(site.folder, { recursive: true, force: true });
  execFileSync(join(ROOT, "web/assemble"), [site.folder, "next"]);
  site.missing = ".wasm";
  assert.equal(await update(phone), "redundant");
  await reload(phone);
  assert.equal(await version(phone), first);

  site.missing = undefined;
  await update(phone);
  site.close();
  await reload(phone);
  const loaded = await phone.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const folders = loaded.filter((name) => /\.(js|wasm)$/.test(name)).map((name) => name.split("/").at(-2));
  assert.deepEqual([...new Set(folders)], [await version(phone)]);
  assert.notEqual(folders[0], first);
});

const answerPersist = (answer) => `navigator.storage.persist = async () => ((window.asked_ = true), ${answer});`;

onPhone("a player whose saves may be erased is told how to keep them", { prepare: answerPersist(false) }, async (phone) => {
  await phone.activate("Settings");
  assert.equal(await phone.page.evaluate(() => window.asked_), undefined, "there is nothing to keep yet");
  await phone.activate("Left-handed", "switch");
  await phone.page.waitForFunction(() => window.asked_);
  await phone.activate("Device");
  await phone.hears("add the game to your Home Screen");
  await phone.screenshot("device");
  await reload(phone);
  await phone.hears("may erase your progress");
  await phone.screenshot("at-risk");
});

onPhone("one whose saves will be kept is not", { saves: NEARLY_WON, prepare: answerPersist(true) }, async (phone) => {
  await phone.page.waitForFunction(() => window.asked_);
  await phone.activate("Settings");
  await phone.activate("Device");
  await phone.hears("Export puts");
  assert.equal(await phone.page.getByText("may erase").count(), 0);
});

onPhone("progress goes out as a download, and comes in from a file", { saves: NEARLY_WON }, async (phone) => {
  await phone.press("Settings");
  await phone.press("Device");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Export progress")]);
  assert.match(download.suggestedFilename(), /^reprieve-.*\.json$/);
  const carried = desktop([`drop ${await download.path()}`, "tap restore", "tap done", "tap play"]);
  assert.deepEqual(carried.game, await phone.savedGame());

  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.press("Import progress")]);
  await chooser.setFiles(join(ROOT, "tests/fixtures/backup-1.json"));
  await phone.press("Replace");
  // The file's language is Spanish.
  await phone.hears("Importado");
  const expected = desktop(["drop tests/fixtures/backup-1.json", "tap restore"]).progress;
  assert.deepEqual(desktop([], { saves: await phone.saves() }).progress, expected);
});

onPhone("a link opens the puzzles, where a set can be pasted", { link: "#puzzles" }, async (phone) => {
  await phone.page.evaluate((text) => navigator.clipboard.writeText(text), readFileSync(join(ROOT, "assets/puzzles/plaza.txt"), "utf8"));
  await phone.press("Import levels");
  await phone.press("Paste");
  await phone.hears("20 levels");
  assert.equal(new URL(phone.page.url()).hash, "");
  await phone.page.evaluate(() => (location.hash = "chess"));
  await phone.hears("Purgatory Chess");
});

onPhone("a screen reader plays a game of chess", { link: "#chess" }, async (phone) => {
  await phone.page.getByRole("button", { name: "Free play" }).evaluate((element) => element.click());
  await phone.activate("Play");
  await phone.activate("e2, White pawn");
  await phone.activate("e4, can move here");
  await phone.control("e4, White pawn").waitFor();
  await phone.hears(/Black \w+ from \w\d to \w\d/);

  // This is the tree that the browser gives the system.
  const { nodes } = await phone.protocol.send("Accessibility.getFullAXTree");
  const buttons = nodes.filter((node) => node.role?.value === "button").map((node) => node.name.value);
  assert.equal(buttons.filter((name) => /^[a-h][1-8]/.test(name)).length, 64);
  assert.ok(buttons.includes("Pause"));
});

onPhone("the screen keeps clear of a notch, also when that changes sides", { viewport: { width: 844, height: 390 } }, async (phone) => {
  await phone.activate("Settings");
  for (const [left, right] of [[60, 0], [0, 60]]) {
    await phone.protocol.send("Emulation.setSafeAreaInsetsOverride", { insets: { left, right } });
    await phone.tap({ x: 1, y: 1 });
    await phone.play(3, 0.5);
    const expected = desktop(["tap settings"], { device: `1688x780 2 0 ${2 * right} 0 ${2 * left}` }).widgets.find(({ id }) => id === "back");
    assert.equal(Math.round((await phone.control("Back").boundingBox()).x), Math.round(expected.x / 2));
  }
});

onPhone("text follows the browser's size", {}, async (phone) => {
  const height = async () => (await phone.control("Settings").boundingBox()).height;
  assert.equal(await height(), 48);
  await phone.protocol.send("Page.setFontSizes", { fontSizes: { standard: 19 } });
  await reload(phone);
  assert.equal(Math.round(await height()), Math.round((48 * 19) / 16));
});
