// A static server on loopback, which a test can hold up, update or take away.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "../desktop.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".json": "application/json", ".txt": "text/plain" };

export class Site {
  folder = join(ROOT, "target/web");
  /** A promise that the second half of the wasm waits for. */
  held;
  /** Files whose names end so are not found. */
  missing;
  #server = createServer((request, response) => this.#answer(request, response));

  static async open() {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    site.address = `http://127.0.0.1:${site.#server.address().port}/`;
    return site;
  }

  async #answer(request, response) {
    const name = new URL(request.url, this.address).pathname.replace(/\/$/, "/index.html");
    const content = await readFile(join(this.folder, name)).catch(() => undefined);
    if (!content || (this.missing && name.endsWith(this.missing))) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "cache-control": "no-store" });
    const half = content.length >> 1;
    response.write(content.subarray(0, half));
    if (name.endsWith(".wasm")) await this.held;
    response.end(content.subarray(half));
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
