// The browser's side of src/platform/web.rs.

import init, { start } from "./reprieve.js";

const STORAGE_PREFIX = "reprieve/";
const PADDINGS = ["paddingTop", "paddingRight", "paddingBottom", "paddingLeft"];
// The game's own text cannot be shown when the game cannot start.
const FAILURE = navigator.language.startsWith("es")
  ? "Reprieve no pudo continuar. Necesita un navegador con WebGL 2. Prueba a recargar la página."
  : "Reprieve could not go on. It needs a browser with WebGL 2. Try reloading the page.";

const safeArea = getComputedStyle(document.getElementById("safe-area"));
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

const page = {
  /** @param {string} name @returns {string | null} */
  load: (name) => localStorage.getItem(STORAGE_PREFIX + name),

  /** @param {string} name @param {string} text */
  store: (name, text) => localStorage.setItem(STORAGE_PREFIX + name, text),

  /** @param {string} name */
  discard: (name) => localStorage.removeItem(STORAGE_PREFIX + name),

  /** @param {string} name @param {string} text */
  download(name, text) {
    const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },

  /** @param {number} edge @returns {number} */
  inset: (edge) => parseFloat(safeArea[PADDINGS[edge]]) || 0,

  /** Safari has no vibration. @param {number} milliseconds */
  vibrate: (milliseconds) => void navigator.vibrate?.(milliseconds),

  /** Only a secure page may hold a wake lock, and it may be refused. @param {boolean} awake */
  keepAwake(awake) {
    wakeLock?.then((lock) => lock?.release()).catch(() => {});
    wakeLock = awake ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  },

  /** @param {unknown} cause */
  fail(cause) {
    console.error(cause);
    document.getElementById("cover").className = "failed";
    document.querySelector("#cover p").textContent = FAILURE;
  },
};

// wgpu cannot rebuild a lost WebGL context, but the game saves as the page goes.
addEventListener("webglcontextlost", () => location.reload(), true);

init()
  .then(() => start(page))
  .catch(page.fail);
