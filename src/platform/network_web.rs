//! A browser cannot send UDP, and has a WebSocket of its own.

use engine::net::Network;
use online::Secret;
use online::client::{Closed, Socket, Transport};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

pub const NETWORK: Option<Network> = None;
pub const TRANSPORT: Transport = Transport { dial, new_secret };

#[wasm_bindgen(raw_module = "./socket.js")]
extern "C" {
    type Connection;

    #[wasm_bindgen(constructor)]
    fn new(url: &str) -> Connection;
    #[wasm_bindgen(method, js_name = send)]
    fn post(connection: &Connection, bytes: Vec<u8>);
    /// It throws once the socket has closed and all that came has been taken.
    #[wasm_bindgen(method, catch)]
    fn take(connection: &Connection) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method)]
    fn close(connection: &Connection);

    #[wasm_bindgen(js_name = randomBytes)]
    fn random_bytes(count: u32) -> Vec<u8>;
}

struct WebSocket(Connection);

fn dial(url: &str) -> Box<dyn Socket> {
    Box::new(WebSocket(Connection::new(url)))
}

fn new_secret() -> Option<Secret> {
    random_bytes(16).try_into().ok().map(Secret)
}

impl Socket for WebSocket {
    fn send(&mut self, bytes: Vec<u8>) {
        self.0.post(bytes);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Closed> {
        self.0.take().map_err(|_| Closed("the browser's socket closed".into()))
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        self.0.close();
    }
}
