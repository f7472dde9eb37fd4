// Sharing, pasting, picking a file, and links. Each answers through the game's inbox.

import { Inbox } from "./reprieve.js";

/** A download may not have begun when its link has been clicked. */
const DOWNLOAD_PATIENCE_MS = 60_000;

/** @param {string} text */
export async function shareText(text) {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    Inbox.copied(true);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) Inbox.copied(false);
  }
}

/** As a download, since a share sheet takes only some types of file. @param {string} name @param {string} text */
export function shareFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
  Inbox.downloaded();
}

/** Only a secure page may read the clipboard, and the player may refuse. */
export async function paste() {
  Inbox.pasted((await navigator.clipboard?.readText().catch(console.warn)) ?? "");
}

/** Safari forgets an input that is not referred to while its dialog is open. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {number} mostBytes One more than that is enough for the game to refuse it. */
export function pickFile(mostBytes) {
  picker.value = "";
  picker.onchange = async () => {
    for (const file of picker.files ?? []) {
      const bytes = await file.slice(0, mostBytes + 1).arrayBuffer().catch(console.warn);
      Inbox.file(file.name, bytes ? new Uint8Array(bytes) : undefined);
    }
  };
  picker.click();
}

/** A link is the page's address with `#puzzles`, say. It is taken off, or a reload would follow it again. */
export function followLink() {
  if (!location.hash) return;
  // The whole address goes too, since a room is on the server that it names.
  Inbox.link(`reprieve://${location.hash.slice(1)} ${location.href}`);
  history.replaceState(null, "", location.pathname + location.search);
}
