// The browser's side of src/platform/network_web.rs: a WebSocket that the game reads once a tick.

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array[]} */
  #unsent = [];
  /** @type {Uint8Array[]} */
  #unread = [];

  /** @param {string} url */
  constructor(url) {
    try {
      const socket = (this.#socket = new WebSocket(url));
      socket.binaryType = "arraybuffer";
      socket.onopen = () => this.#unsent.splice(0).forEach((bytes) => this.send(bytes));
      socket.onmessage = ({ data }) => this.#unread.push(new Uint8Array(data));
    } catch (error) {
      // A secure page may not call a server that has no TLS.
      console.warn(error);
    }
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    if (this.#socket?.readyState === WebSocket.CONNECTING) this.#unsent.push(bytes);
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  /** @returns {Uint8Array | undefined} */
  take() {
    const isClosed = (this.#socket?.readyState ?? WebSocket.CLOSED) === WebSocket.CLOSED;
    if (isClosed && this.#unread.length === 0) throw new Error("closed");
    return this.#unread.shift();
  }

  close() {
    this.#socket?.close();
  }
}

/** @param {number} count @returns {Uint8Array} */
export const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));
