// Times a page's frames in Chromium, the same way for the game and for PixiJS, and prints them as JSON.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const WARM_UP = 30;
const options = Object.fromEntries(["page", "scene", "frames", "art", "screenshot"].map((name) => [name, { type: "string" }]));
const { page: path, scene, frames, art, screenshot } = parseArgs({ options }).values;

/** Runs in the page. Its clock moves by a tick for each frame, so both pages draw the same frames. */
function instrument() {
  const [clock, request, open] = [performance.now.bind(performance), requestAnimationFrame, HTMLCanvasElement.prototype.getContext];
  let [gl, draws] = [undefined, 0];
  window.times_ = [];
  window.adapter_ = () => gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
  performance.now = () => (window.times_.length * 1000) / 60;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = open.call(this, kind, ...rest);
    if (kind === "webgl2") gl = context;
    return context;
  };
  for (const name of ["drawElements", "drawArraysInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...rest) {
      draws += 1;
      draw.apply(this, rest);
    };
  }
  // Reading a pixel waits for the GPU, which finish() does not in Chromium.
  const finish = () => {
    if (!gl) return;
    const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
  };
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      finish();
      const [start, before] = [clock(), draws];
      callback(time);
      const cpu = clock() - start;
      if (draws === before) return;
      finish();
      if (window.times_.push([clock() - start, cpu]) === window.goal_) window.reached_();
    });
}

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const angle = process.env.ANGLE ?? "swiftshader";
const args = [`--use-angle=${angle}`, "--enable-unsafe-swiftshader", "--ignore-gpu-blocklist", "--force-device-scale-factor=2.5"];
const browser = await chromium.launch({ executablePath, args });
try {
  const page = await browser.newPage({ viewport: { width: 432, height: 936 }, deviceScaleFactor: 2.5, serviceWorkers: "block" });
  // An isolated page has the finer clock.
  const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  await page.route("**", (route) => {
    const name = new URL(route.request().url()).pathname;
    return route.fulfill({ headers, path: name.startsWith("/art/") ? join(art, name.slice(5)) : join(ROOT, name) });
  });
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await page.addInitScript(instrument);
  await page.addInitScript((goal) => {
    window.done_ = new Promise((reached_) => Object.assign(window, { goal_: goal, reached_ }));
  }, WARM_UP + Number(frames));
  await page.goto(`http://localhost/${path}?scene=${scene}`);
  const times = (await Promise.race([failure, page.evaluate(() => window.done_.then(() => window.times_))])).slice(WARM_UP);
  const [frame_ms, cpu_ms] = [0, 1].map((kind) => ({ p50: times.map((both) => both[kind]).sort((a, b) => a - b)[times.length >> 1] }));
  console.log(JSON.stringify({ adapter: await page.evaluate(() => window.adapter_()), frame_ms, cpu_ms }));
  if (screenshot) await page.screenshot({ path: screenshot });
} finally {
  await browser.close();
}
