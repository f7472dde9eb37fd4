import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { NEARLY_WON, ROOT, centre, desktop } from "../desktop.js";
import { phones } from "./phone.js";

const at = {
  play: centre(desktop([]), "play"),
  skip: centre(desktop(["tap play"]), "skip"),
  launcher: centre(desktop(["tap play", "tap skip"]), "launcher"),
  field: centre(desktop(["tap play", "tap skip"]), "field"),
  pause: centre(desktop(["tap play", "tap skip"]), "pause"),
  resume: centre(desktop(["tap play", "tap skip", "tap pause"]), "resume"),
};
const COUNTDOWN_SECONDS = 1.7;

const onPhone = phones();

async function continueDuel(phone) {
  await phone.play(2);
  await phone.tap(at.play);
  await phone.tap(at.resume);
  await phone.play(2, COUNTDOWN_SECONDS);
}

onPhone("wasm gives the recorded match the same checksum", {}, async (phone) => {
  const fixture = (name) => readFileSync(`${ROOT}tests/fixtures/${name}`, "utf8");
  await phone.play(1);
  const sim = async (scenario) => (await import(new URL("reprieve.js", document.querySelector("script").src))).sim(scenario);
  const state = JSON.parse(await phone.page.evaluate(sim, fixture("recorded-match.json")));
  assert.equal(state.checksum, fixture("recorded-match.checksum").trim());
});

/** Runs in the page. The share of pixels that differ between two PNG files, given in base 64. */
async function difference(files) {
  const pixels = async (file) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(file)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height).data;
  };
  const [one, other] = await Promise.all(files.map(pixels));
  return one.filter((value, index) => Math.abs(value - other[index]) > 10).length / one.length;
}

onPhone("the canvas shows what the desktop draws", {}, async (phone) => {
  const file = `${ROOT}target/tmp/desktop-settings.png`;
  desktop(["tap settings", "wait 60", `screenshot ${file}`], { device: "780x1688 2" });
  await phone.activate("Settings");
  await phone.play(6, 0.6);
  const pictures = [readFileSync(file), await phone.screenshot("settings")];
  const share = await phone.page.evaluate(difference, pictures.map((it) => it.toString("base64")));
  assert.ok(share < 0.001, `${share} of it differs`);
});

onPhone("a duel played by touch survives a reload in mid-match", {}, async (phone) => {
  await phone.play(3, 0.6);
  const size = await phone.page.evaluate(() => [...document.querySelectorAll("canvas")].map((it) => [it.width, it.height]));
  assert.deepEqual(size, [[780, 1688]]);
  await phone.screenshot("title");
  await phone.tap(at.play);
  await phone.tap(at.skip);
  await phone.play(2, COUNTDOWN_SECONDS);
  const { x, y } = at.launcher;
  await phone.touch("touchStart", { x, y: y - 200, id: 1 });
  await phone.touch("touchMove", { x: x + 120, y: y - 120, id: 1 });
  await phone.play(2, 0.2);
  await phone.screenshot("aiming");
  await phone.touch("touchEnd");
  await phone.play(2, 1);

  await phone.page.reload();
  await phone.play(2);
  const saved = await phone.savedGame();
  assert.ok(saved.tick > 60);
  assert.equal(saved.sides[0].degrees, 45);
  assert.notEqual(saved.sides[0].field.join("").replaceAll(/[^A-Z]/g, "").length, 63, "the shot landed");

  // Play continues it, paused: however long it is left, the same moment is saved again.
  await phone.tap(at.play);
  await phone.play(2, 0.5);
  await phone.screenshot("continued");
  await phone.page.reload();
  assert.deepEqual(await phone.savedGame(), saved);

  await continueDuel(phone);
  await phone.tap(at.pause);
  await phone.play(1);
  const later = await phone.savedGame();
  assert.ok(later.tick > saved.tick);
  assert.equal(later.sides[0].degrees, 45);
});

onPhone("two fingers swap and fire, and the win is kept", { saves: NEARLY_WON }, async (phone) => {
  await continueDuel(phone);
  await phone.touch("touchStart", { ...at.field, id: 1 });
  await phone.touch("touchStart", { ...at.field, id: 1 }, { ...at.launcher, id: 2 });
  await phone.touch("touchEnd", { ...at.launcher, id: 2 });
  await phone.play(2, 0.1);
  await phone.touch("touchEnd");
  await phone.play(2, 2.6);
  await phone.screenshot("result");
  await phone.page.reload();
  assert.deepEqual(desktop([], { saves: await phone.saves() }).progress.records.easy, { wins: 1, losses: 0, draws: 0 });
  assert.equal(await phone.savedGame(), null);
});

onPhone("a cancelled touch never fires", { saves: NEARLY_WON }, async (phone) => {
  const before = await phone.savedGame();
  await continueDuel(phone);
  await phone.touch("touchStart", { ...at.field, id: 1 });
  await phone.touch("touchCancel");
  await phone.play(2, 0.8);
  await phone.setHidden(true);
  const game = await phone.savedGame();
  assert.ok(game.tick > before.tick);
  assert.deepEqual([game.sides[0].field, game.sides[0].loaded], [before.sides[0].field, "blue"]);
});

onPhone("nothing is drawn while hidden, or once the pause menu is still", { saves: NEARLY_WON }, async (phone) => {
  const drawsNothing = async () => {
    const frames = await phone.frames();
    await setTimeout(1500);
    return (await phone.frames()) === frames;
  };
  await continueDuel(phone);
  await phone.setHidden(true);
  assert.ok(await drawsNothing());
  await phone.setHidden(false);
  await phone.play(2);
  for (let tries = 0; !(await drawsNothing()); tries += 1) assert.ok(tries < 20, "the pause menu never rests");
  await phone.tap(at.resume);
  await phone.play(5);
});

onPhone("a lost WebGL context costs only a reload", { saves: NEARLY_WON }, async (phone) => {
  await continueDuel(phone);
  const reloaded = phone.page.waitForEvent("load");
  await phone.page.evaluate(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await reloaded;
  await phone.play(2);
  assert.ok((await phone.savedGame()).tick > 0);
});

const refuseStorage = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  navigator.wakeLock.request = () => Promise.reject(new Error("refused"));
  delete Navigator.prototype.vibrate;
};

onPhone("play goes on when the browser refuses everything", { prepare: refuseStorage, locale: "es-MX" }, async (phone) => {
  await phone.play(2);
  await phone.tap(at.play);
  await phone.tap(at.skip);
  await phone.play(2, COUNTDOWN_SECONDS);
  await phone.tap(at.launcher);
  await phone.play(2, 0.1);
  await phone.tap(at.pause);
  await phone.play(3, 0.3);
  await phone.screenshot("storage-full");
  assert.deepEqual(await phone.saves(), {});
});

const refuseWebGl = () => void (HTMLCanvasElement.prototype.getContext = () => null);

onPhone("without WebGL the page says what it needs", { prepare: refuseWebGl }, async (phone) => {
  await phone.page.getByText("WebGL 2").waitFor();
});

onPhone("a slow browser gets a smaller picture, stretched over the same screen", { saves: NEARLY_WON, prepare: slowFill }, async (phone) => {
  await continueDuel(phone);
  await phone.page.waitForFunction(() => document.querySelector("canvas").width < 780);
  const box = await phone.page.locator("canvas").boundingBox();
  assert.deepEqual([box.width, box.height], [390, 844]);
  await phone.tap(at.pause);
  await phone.play(2);
  await phone.screenshot("reduced-scale");

  // The touch found the button: the duel was saved then, and hiding the page saves the same moment.
  const paused = await phone.savedGame();
  assert.ok(paused.tick > 0);
  await setTimeout(500);
  await phone.setHidden(true);
  assert.deepEqual(await phone.savedGame(), paused);
});

/** However fast the machine is, every frame is late. */
function slowFill() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(() => request(() => request(callback)));
}

onPhone("the benchmark's figures reach the console and a download", { viewport: { width: 160, height: 284 } }, async (phone) => {
  const [steps, logged] = [["device 160x284 1"], []];
  phone.page.on("console", (message) => logged.push(message.text()));
  for (const id of ["settings", "benchmark", "short"]) {
    await phone.play(2);
    await phone.tap(centre(desktop(steps), id));
    steps.push(`tap ${id}`);
  }
  const download = await phone.page.waitForEvent("download");
  const results = JSON.parse(readFileSync(await download.path(), "utf8"));
  assert.deepEqual(results.parts.map((part) => part.scene), ["duel", "reset", "match", "storm"]);
  assert.ok(results.fps > 0 && results.adapter.includes("WebGL"));
  assert.ok(logged.some((line) => line.includes(`"fps": ${results.fps}`)));
  await phone.play(2, 0.3);
  await phone.screenshot("benchmark");
});

/** Notes the loudest sample that is played, and the contexts that play. */
function listen() {
  Object.assign(window, { peak_: 0, contexts_: new Set() });
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...rest) {
    window.contexts_.add(this.context);
    window.peak_ = Math.max(window.peak_, ...(this.buffer?.getChannelData(0) ?? []));
    return start.apply(this, rest);
  };
}

onPhone("music starts at the first tap, and stops while hidden", { prepare: listen }, async (phone) => {
  await phone.play(3, 0.3);
  assert.equal(await phone.page.evaluate(() => window.contexts_.size), 0);
  await phone.tap({ x: 195, y: 200 });
  await phone.page.waitForFunction(() => window.peak_ > 0.02);
  await phone.setHidden(true);
  await phone.page.waitForFunction(() => [...window.contexts_].every((it) => it.state === "closed"));
});
