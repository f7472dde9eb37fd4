// The same relay on Colyseus: rooms of two, and each player's bytes passed to the other. It has no
// state to patch, and referees nothing.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Relay extends Room {
  maxClients = 2;
  patchRate = null;

  onCreate() {
    this.onMessageBytes(0, (client, bytes) => this.broadcastBytes(0, bytes, { except: client }));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("relay", Relay);
await server.listen(Number(process.argv[2]), "127.0.0.1");
console.log(`Play at http://127.0.0.1:${process.argv[2]}/`);
