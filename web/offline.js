// What makes the page an app: it loads with a progress bar, starts offline, and asks to keep its saves.

import { Inbox } from "./reprieve.js";

const ANSWER_PATIENCE_MS = 10_000;

/** @param {HTMLProgressElement} bar Its `max` is the size, which a compressing server does not tell. */
export async function fetchGame(bar) {
  const { ok, status, body } = await fetch(new URL("reprieve_bg.wasm", import.meta.url));
  if (!ok || !body) throw new Error(`the game could not be fetched: ${status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter), { headers: { "content-type": "application/wasm" } });
}

/** Only a secure page has a service worker. */
export function keepForOffline() {
  navigator.serviceWorker?.register("worker.js").catch(console.warn);
}

/** @type {Promise<void> | undefined} */
let asked;

/** For each save. Firefox asks the player, so it waits until there is something to keep. */
export function askToKeepSaves() {
  asked ??= (async () => {
    const isInstalled = /** @type {{standalone?: boolean}} */ (navigator).standalone === true;
    if (isInstalled) return;
    const answer = navigator.storage?.persist?.().catch(() => false);
    // Firefox's player may never answer, so the saves count as at risk meanwhile.
    Inbox.mayEraseSaves(!(await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, ANSWER_PATIENCE_MS))])));
    Inbox.mayEraseSaves(!(await answer));
  })();
}
