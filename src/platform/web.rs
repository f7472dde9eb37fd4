//! A browser. web/page.js holds what is simpler to say in JavaScript.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;

use bubbles::{load_balance, load_twists};
use common::TextFile;
use engine::render::Api;
use engine::save::Storage;
use engine::ui::{Haptic, Insets};
use glam::UVec2;
use rules::play::{Duel, Scenario};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

use super::device::{Device, pixels};
use super::host::Host;
use super::{log_to, player_launch};
use crate::embedded;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, Debug)]
    pub type Page;

    #[wasm_bindgen(method, catch)]
    fn load(page: &Page, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn store(page: &Page, name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn discard(page: &Page, name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn download(page: &Page, name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_namespace = console)]
    fn log(line: &str);
    /// In CSS pixels: 0 is the top, and on clockwise.
    #[wasm_bindgen(method)]
    fn inset(page: &Page, edge: u8) -> f32;
    #[wasm_bindgen(method)]
    fn vibrate(page: &Page, milliseconds: u8);
    #[wasm_bindgen(method, js_name = keepAwake)]
    fn hold_wake_lock(page: &Page, awake: bool);
    #[wasm_bindgen(method, js_name = fail)]
    fn show_failure(page: &Page, message: &str);
}

thread_local! {
    /// For the panic hook and the storage, which cannot own a JavaScript value.
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Starts the game in a canvas that it adds to the page.
#[wasm_bindgen]
pub fn start(page: Page) -> Result<(), JsError> {
    log_to(|| Console);
    PAGE.set(Some(page.clone()));
    std::panic::set_hook(Box::new(|info| {
        PAGE.with_borrow(|page| page.iter().for_each(|page| page.show_failure(&info.to_string())));
    }));
    let host = Host::new(player_launch(Arc::new(LocalStorage)), page)?;
    EventLoop::new()?.spawn_app(host);
    Ok(())
}

/// The last line that `reprieve sim` prints for a scenario, to show that wasm agrees with it.
#[wasm_bindgen]
pub fn sim(scenario: String) -> Result<String, JsError> {
    let source = embedded::source();
    let (balance, twists) = (load_balance(&source)?, load_twists(&source)?);
    let scenario = Scenario::parse(&TextFile::new("scenario", scenario), &balance, &twists)?;
    let mut duel = Duel::new(&scenario, &balance);
    while scenario.runs_on(duel.state()) {
        duel.step([None; 2]);
    }
    Ok(serde_json::to_string(&duel.report())?)
}

/// The page's `localStorage`. It holds no JavaScript value itself, since a `Storage` must be `Send`.
#[derive(Debug)]
struct LocalStorage;

fn on_page<T>(act: impl FnOnce(&Page) -> Result<T, JsValue>) -> io::Result<T> {
    let done = PAGE.with_borrow(|page| page.as_ref().map_or(Err(JsValue::UNDEFINED), act));
    done.map_err(|error| io::Error::other(format!("{error:?}")))
}

impl Storage for LocalStorage {
    /// Storage that is switched off holds nothing, and the first save says that it is.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(on_page(|page| page.load(name)).unwrap_or_default().map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        on_page(|page| page.store(name, text))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        on_page(|page| page.discard(name))
    }

    fn export(&self, name: &str, text: &str) -> io::Result<String> {
        on_page(|page| page.download(name, text)).map(|()| name.into())
    }
}

/// The log is written a whole message at a time.
struct Console;

impl io::Write for Console {
    fn write(&mut self, message: &[u8]) -> io::Result<usize> {
        log(String::from_utf8_lossy(message).trim_end());
        Ok(message.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Device for Page {
    fn stretches(_: Api) -> bool {
        true
    }

    fn window_attributes(&self, _: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes().with_append(true)
    }

    fn surface(&mut self, window: &Window) -> (UVec2, Insets) {
        let density = window.scale_factor() as f32;
        let [top, right, bottom, left] = [0, 1, 2, 3].map(|edge| self.inset(edge) * density);
        (pixels(window.inner_size()), Insets { top, right, bottom, left })
    }

    fn haptic(&mut self, haptic: Haptic) {
        self.vibrate(match haptic {
            Haptic::Light => 8,
            Haptic::Medium => 20,
            Haptic::Heavy => 60,
        });
    }

    fn keep_awake(&mut self, awake: bool) {
        self.hold_wake_lock(awake);
    }

    fn fail(&mut self, message: &str) {
        self.show_failure(message);
    }
}
