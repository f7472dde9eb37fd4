import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NEARLY_WON, ROOT, desktop, savedGame } from "../desktop.js";
import { ACTION, Phone } from "./phone.js";

const COUNTDOWN_SECONDS = 1.7;
const nearlyWon = { saves: NEARLY_WON };

function onPhone(name, options, body) {
  test(`API ${options.api}: ${name}`, async () => {
    const phone = new Phone(options);
    try {
      await body(phone);
      if (!options.complains) assert.deepEqual(phone.complaints(), []);
    } finally {
      await phone.close();
    }
  });
}

/** The desktop draws the same still screen after these steps. */
async function assertLooksLike(phone, name, steps) {
  await phone.play(1, 0.3);
  const [actual, expected] = [await phone.screenshot(name), join(phone.folder, "expected.png")];
  desktop([...steps, "wait 60", `screenshot ${expected}`], { device: phone.device() });
  // The stars behind it twinkle. A notch that was missed would move tens of thousands of pixels.
  const differing = spawnSync("compare", ["-metric", "AE", "-fuzz", "10%", actual, expected, "null:"]).stderr;
  assert.ok(Number(differing) < 1000, `${differing} pixels of ${actual} differ from the desktop's`);
}

async function resume(phone) {
  await phone.tap(["play", "resume"], nearlyWon);
  await phone.play(1, COUNTDOWN_SECONDS);
}

async function sound(phone) {
  const [streams, peak] = (await phone.send("sound")).split(" ").map(Number);
  return { streams, peak };
}

const isHeard = (phone) => phone.until("sound", async () => (await sound(phone)).peak > 0.01);
const isSilent = (phone) => phone.until("silence", async () => (await sound(phone)).streams === 0);

/** Waits for a save of the duel that is later than `tick`. */
function savedAfter(phone, tick) {
  return phone.until("a save", () => {
    const game = savedGame(phone.saves());
    return game?.tick > tick && game;
  });
}

for (const api of [26, 36]) {
  onPhone("a duel lives through all that a phone does to it", { api, saves: NEARLY_WON }, async (phone) => {
    await phone.start();
    assert.equal(phone.frames()[0], `frame ${api === 26 ? "gles" : "vulkan"} 360x780`);
    await phone.screenshot("title");
    await isHeard(phone);
    await phone.send("back");
    await phone.next("leave");

    await phone.tap(["play"]);
    await resume(phone);
    await phone.next("awake true");
    await phone.send("back");
    await phone.next("awake false");
    let saved = await savedAfter(phone, 0);

    // Turning the phone pauses it.
    await resume(phone);
    await phone.rotate();
    await phone.next(`frame ${api === 26 ? "gles" : "vulkan"} 780x360`);
    saved = await savedAfter(phone, saved.tick);
    await resume(phone);
    await phone.screenshot("landscape");
    await phone.rotate();
    await phone.play(2, 0.5);

    // Home, with a finger down: it is saved before the callbacks return, and no shot is fired.
    await resume(phone);
    const [field, launcher] = ["field", "launcher"].map((id, index) => ({ id: 3 + index, ...phone.find(["play", "resume", id], nearlyWon) }));
    await phone.touch(ACTION.down, [field]);
    await phone.send("hide");
    await isSilent(phone);
    const frames = phone.frames().length;
    const atHome = savedGame(phone.saves());
    assert.ok(atHome.tick > saved.tick);
    assert.equal(atHome.sides[0].loaded, "blue");
    assert.equal(phone.frames().length, frames);
    await phone.send("show");
    await phone.play(2, 0.5);
    await phone.screenshot("returned");

    // Headphones are unplugged, and then a call comes.
    await resume(phone);
    await isHeard(phone);
    await phone.send("unplug");
    await phone.next("disconnected");
    await sound(phone);
    await isHeard(phone);
    await phone.send("ring");
    await isSilent(phone);
    saved = await savedAfter(phone, atHome.tick);
    await phone.send("show");

    assert.equal(await phone.destroy(), 0);
    await phone.start();
    await phone.tap(["play"]);
    await phone.screenshot("continued");
    assert.deepEqual(savedGame(phone.saves()), saved);

    // One finger aims while a second swaps to the red that wins.
    await resume(phone);
    await phone.touch(ACTION.down, [field]);
    await phone.touch(ACTION.pointerDown, [field, launcher], 1);
    await phone.touch(ACTION.pointerUp, [field, launcher], 1);
    await phone.play(2, 0.3);
    await phone.screenshot("aiming");
    await phone.touch(ACTION.up, [field]);
    await phone.next("haptic");
    await phone.play(2, 3);
    await phone.screenshot("result");
    await phone.send("hide");
    assert.deepEqual(desktop([], { saves: phone.saves() }).progress.records.easy, { wins: 1, losses: 0, draws: 0 });
  });

  onPhone("insets, the size of text, files, pasting and links", { api }, async (phone) => {
    await phone.start();
    await phone.tap(["settings"]);
    await assertLooksLike(phone, "settings", ["tap settings"]);
    await phone.send("font-scale", 1.3);
    await phone.rotate();
    await phone.play(2, 0.5);
    await assertLooksLike(phone, "large-text", ["text-size 130", "tap settings"]);
    await phone.send("font-scale", 1);
    await phone.rotate();
    await phone.play(2, 0.5);

    // Android ends the process while the picker is open, and the export still arrives.
    await phone.tap(["settings", "left-hand"]);
    await phone.tap(["settings", "device"]);
    await phone.tap(["settings", "device", "export-progress"]);
    const [, request] = (await phone.next("start-for")).match(/^(\d+) \S+CREATE_DOCUMENT .*TITLE=reprieve-.*json/);
    await phone.send("hide");
    await phone.kill();
    const document = join(phone.folder, "progress.json");
    writeFileSync(document, "");
    await phone.create({ link: "reprieve://puzzles" });
    await phone.send("result", request, document);
    await phone.send("show");
    await phone.until("the export", () => readFileSync(document, "utf8").endsWith("\n"));
    assert.ok(desktop([`drop ${document}`, "tap restore"]).progress.settings.left_hand);
    await phone.play(2, 0.5);
    await phone.screenshot("exported");
    await phone.send("back");

    const sets = () => Object.keys(phone.saves()).filter((name) => name.startsWith("levels-")).length;
    await phone.tap(["puzzles", "import-set"]);
    await phone.tap(["puzzles", "import-set", "pick-file"]);
    const [, opening] = (await phone.next("start-for")).match(/^(\d+) \S+OPEN_DOCUMENT/);
    await phone.send("hide");
    await phone.send("result", opening, join(ROOT, "assets/puzzles/plaza.txt"));
    await phone.send("show");
    await phone.until("a set", () => sets() === 1);
    await phone.screenshot("imported");
    await phone.send("back");
    await phone.send("clipboard", readFileSync(join(ROOT, "assets/puzzles/desert.txt"), "utf8"));
    await phone.tap(["puzzles", "import-set"]);
    await phone.tap(["puzzles", "import-set", "paste"]);
    await phone.until("a second set", () => sets() === 2);

    await phone.send("lose-internet");
    await phone.send("link", "reprieve://join/123456789");
    await phone.next("bind WIFI");
    await assertLooksLike(phone, "link", ["link reprieve://join/123456789"]);
  });

  onPhone("a screen reader finds and presses things, and may stop at any time", { api }, async (phone) => {
    const reads = (text) => phone.until(text, async () => (await phone.send("read")).includes(text));
    await phone.start();
    await phone.send("reader", true);
    await reads("android.widget.Button: Play");
    assert.equal(await phone.touch(ACTION.hoverEnter, [phone.find(["play"])]), "true");
    await phone.next("accessibility 128");
    assert.equal(await phone.send("activate", "Settings"), "true");
    await reads("Left-handed");
    await phone.send("reader", false);
    await phone.tap(["settings", "back"]);
    await phone.send("reader", true);
    await reads("android.widget.Button: Play");
  });
}

onPhone("Settings changes the graphics API, for later starts too", { api: 36 }, async (phone) => {
  await phone.start();
  await phone.tap(["settings"]);
  await phone.tap(["settings", "device"]);
  await phone.tap(["settings", "device", "safe-graphics"]);
  await phone.next("frame gles");
  await phone.screenshot("safe-graphics");
  await phone.destroy();
  await phone.start();
  assert.match(phone.frames().at(-1), /gles/);
});

onPhone("each new window asks for 120 frames a second, or 30 to save the battery", { api: 36 }, async (phone) => {
  await phone.start();
  await phone.send("hide");
  await phone.send("show");
  await phone.play(2, 0.5);
  await phone.tap(["settings"]);
  await phone.tap(["settings", "battery-saver"]);
  assert.deepEqual([await phone.next("rate"), await phone.next("rate"), await phone.next("rate")], ["120", "120", "30"]);
});

onPhone("with no GPU it says so, and closes when that has been read", { api: 26, hasGpu: false, complains: true }, async (phone) => {
  await phone.create();
  await phone.send("show");
  assert.match(await phone.next("dialog"), /could not use this device/);
  assert.ok(!phone.lines.includes("finish"));
  await phone.send("focus", false);
  await phone.send("focus", true);
  await phone.next("finish");
});

const shareLog = (phone) => phone.tap(["share-log"], { saves: { "crash.txt": "" } });

// The broken name makes AccessKit panic.
onPhone("a panic leaves a log, which the next start offers", { api: 26, patch: ["setVisibleToUser", "setVisibleToUsEr"], complains: true }, async (phone) => {
  await phone.start();
  await phone.send("reader", true);
  await assert.rejects(phone.send("read"));
  assert.equal(await phone.ending(), "SIGABRT");
  assert.match(phone.saves()["crash.txt"], /^Reprieve \S+ on android aarch64\n\npanicked at \S+accesskit\S+node.rs[^]*record_panics is at 0x[^]* 3: +0x/);
  await phone.start();
  await phone.screenshot("crashed");
  assert.ok(!phone.lines.some((line) => line.startsWith("start")), "nothing is sent unasked");
  await shareLog(phone);
  const [, request] = (await phone.next("start-for")).match(/^(\d+) .*TITLE=reprieve-crash.txt/);
  assert.ok(phone.saves()["crash.txt"], "it is kept until the copy is made");
  const document = join(phone.folder, "copy.txt");
  writeFileSync(document, "");
  await phone.send("result", request, document);
  await phone.until("the log to go", () => phone.saves()["crash.txt"] === undefined);
  assert.match(readFileSync(document, "utf8"), /panicked at/);
});

onPhone("so does a crash that only Android has seen", { api: 36 }, async (phone) => {
  const [CRASH_NATIVE, USER_REQUESTED] = [5, 10];
  await phone.start({ exit: USER_REQUESTED });
  assert.equal(phone.saves()["crash.txt"], undefined);
  await phone.kill();
  await phone.start({ exit: CRASH_NATIVE });
  assert.match(phone.saves()["crash.txt"], /ApplicationExitInfo/);
});

onPhone("the stand-in catches a wrong JNI signature", { api: 26, patch: ["()Landroid/view/WindowInsets;", "()Landroid/view/WindowInsetz;"], complains: true }, async (phone) => {
  await phone.start();
  assert.match(phone.complaints()[0], /a call to Android failed.*getRootWindowInsets/);
});

onPhone("the stand-in catches a stream that is closed as it plays", { api: 26, patch: ["AAudioStream_requestPause", "AAudioStream_requestStart"], complains: true }, async (phone) => {
  await phone.start();
  await isHeard(phone);
  await assert.rejects(phone.send("hide"), /violation a running stream was closed/);
});

onPhone("the stand-in catches an input event that is never finished", { api: 26, patch: ["AInputQueue_finishEvent\0", "ALooper_acquire\0\0\0\0\0\0\0\0\0"], complains: true }, async (phone) => {
  // On a still screen, the game soon sleeps.
  await phone.start({ link: "reprieve://join/1" });
  await assert.rejects(phone.touch(ACTION.down, [{ x: 1, y: 1 }]), /violation an input event was kept waiting/);
});
