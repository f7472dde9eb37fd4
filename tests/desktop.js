// The desktop binary, with which the tests of other platforms find widgets and read saves.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../", import.meta.url));

/** By name. */
export function readFiles(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** Runs script steps from the given save files, and returns the report and the files. */
export function desktop(steps, { saves = {}, flags = [], device = "390x844 1" } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "reprieve-"));
  try {
    writeFiles(folder, saves);
    const input = [`device ${device}`, ...steps, "report"].join("\n");
    const command = ["script", "-", "--data-dir", folder, ...flags];
    const output = execFileSync(join(ROOT, "target/debug/reprieve"), command, { input, cwd: ROOT, stdio: "pipe" });
    return { ...JSON.parse(output), saves: readFiles(folder) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The middle of a widget in a report. */
export function centre(report, id) {
  const { x, y, width, height } = report.widgets.find((widget) => widget.id === id);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The suspended duel in these saves, or null. */
export function savedGame(saves) {
  const report = desktop(["tap play"], { saves });
  return report.screen === "pause" ? report.game : null;
}

/** Saves with a duel that is one straight red shot from being won. */
export const NEARLY_WON = desktop(["suspend"], { flags: ["--scenario", "tests/fixtures/nearly-won.json"] }).saves;
