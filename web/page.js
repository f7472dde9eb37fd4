// The browser's side of src/platform/web/mod.rs.

import { mirror } from "./mirror.js";
import { askToKeepSaves, fetchGame, keepForOffline } from "./offline.js";
import init, { start } from "./reprieve.js";
import { followLink, paste, pickFile, shareFile, shareText } from "./sharing.js";
import { inset, textSize } from "./surroundings.js";

const STORAGE_PREFIX = "reprieve/";
// The game's own text cannot be shown when the game cannot start.
const FAILURE = navigator.language.startsWith("es")
  ? "Reprieve no pudo continuar. Necesita un navegador con WebGL 2, y conexión la primera vez. Prueba a recargar la página."
  : "Reprieve could not go on. It needs a browser with WebGL 2, and a connection the first time. Try reloading the page.";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

const page = {
  inset,
  mirror,
  paste,
  pickFile,
  shareFile,
  shareText,
  textSize,

  /** @param {string} name @returns {string | null} */
  load: (name) => localStorage.getItem(STORAGE_PREFIX + name),

  /** @param {string} name @param {string} text */
  store(name, text) {
    localStorage.setItem(STORAGE_PREFIX + name, text);
    if (name.endsWith(".json")) askToKeepSaves();
  },

  /** @param {string} name */
  discard: (name) => localStorage.removeItem(STORAGE_PREFIX + name),

  /** The first to ask for a context sets its options, and wgpu would ask for a depth buffer. @param {HTMLCanvasElement} canvas */
  openContext: (canvas) => void canvas.getContext("webgl2", { antialias: false, depth: false }),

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
    Object.assign(find("#cover"), { className: "failed", hidden: false });
    find("#cover p").textContent = FAILURE;
    find("#mirror").hidden = true;
  },
};

/** Storage that is switched off throws. */
function hasSaves() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(STORAGE_PREFIX) && key.endsWith(".json"));
  } catch {
    return false;
  }
}

// wgpu cannot rebuild a lost WebGL context, but the game saves as the page goes.
addEventListener("webglcontextlost", () => location.reload(), true);

try {
  await init({ module_or_path: fetchGame(/** @type {HTMLProgressElement} */ (find("progress"))) });
  find("#cover").hidden = true;
  start(page, new URLSearchParams(location.search).get("scene"), new URL(".", location.href).href);
  followLink();
  addEventListener("hashchange", followLink);
  keepForOffline();
  if (hasSaves()) askToKeepSaves();
} catch (error) {
  page.fail(error);
}
