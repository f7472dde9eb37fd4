// Pairs of players who each send 12 bytes 20 times a second, as ours do. It prints how many arrived.

import { setTimeout } from "node:timers/promises";
import { Client } from "@colyseus/sdk";

const [url, pairs, seconds] = process.argv.slice(2);
const end = setTimeout(seconds * 1000);
const client = new Client(url);
const bytes = new Uint8Array(12);
let heard = 0;

for (let pair = 0; pair < pairs; pair++) {
  const host = await client.create("relay");
  for (const room of [host, await client.joinById(host.roomId)]) {
    room.onMessage(0, () => heard++);
    setInterval(() => room.sendBytes(0, bytes), 50);
  }
}
setInterval(() => console.log(JSON.stringify({ heard })), 100);
await end;
process.exit();
