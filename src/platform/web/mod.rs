//! A browser. web/ holds what is simpler to say in JavaScript.

mod canvas;

use std::cell::RefCell;
use std::io;
use std::sync::Arc;

use bubbles::{load_balance, load_twists};
use clap::ValueEnum;
use common::TextFile;
use engine::render::{Api, OwnFramebuffer};
use engine::save::{MOST_BACKUP_MEGABYTES, Storage};
use engine::ui::{Export, Haptic, Insets, Item, Outline, Receipt};
use glam::UVec2;
use rules::play::{Duel, Scenario};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use wgpu::web_sys::HtmlCanvasElement;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys, WindowExtWebSys};
use winit::window::{Window, WindowAttributes};

use super::device::{Device, pixels};
use super::host::Host;
use super::{inbox, log_to, player_launch};
use crate::app::{Delivery, Launch, Quality};
use crate::embedded;
use crate::screens::bench::Scene;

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
    #[wasm_bindgen(method, js_name = shareText)]
    fn offer_text(page: &Page, text: &str);
    #[wasm_bindgen(method, js_name = shareFile)]
    fn offer_file(page: &Page, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = paste)]
    fn read_clipboard(page: &Page);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn open_picker(page: &Page, most_bytes: u32);
    #[wasm_bindgen(method, js_name = openContext)]
    fn open_context(page: &Page, canvas: &HtmlCanvasElement);
    #[wasm_bindgen(method, js_name = textSize)]
    fn font_scale(page: &Page) -> f32;
    /// As JSON, with the corner and the size of each item in pixels.
    #[wasm_bindgen(method)]
    fn mirror(page: &Page, outline: &str);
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

/// Starts the game in a canvas that it adds to the page, or shows one `scene` of the benchmark there.
/// `site` is the page's own address, which is also its server's.
#[wasm_bindgen]
pub fn start(page: Page, scene: Option<String>, site: &str) -> Result<(), JsError> {
    log_to(|| Console);
    PAGE.set(Some(page.clone()));
    std::panic::set_hook(Box::new(|info| {
        PAGE.with_borrow(|page| page.iter().for_each(|page| page.show_failure(&info.to_string())));
    }));
    let scene = scene.and_then(|name| Scene::from_str(&name, true).ok());
    let quality = scene.map(|_| Quality::Full);
    let mut launch = Launch { scene, quality, ..player_launch(Arc::new(LocalStorage)) };
    launch.access.usual_server = launch.access.usual_server.or(site.parse().ok());
    let mut host = Host::new(launch, page)?;
    let event_loop = EventLoop::new()?;
    host.join(&event_loop);
    // A page cannot tell whether a screen reader is running.
    inbox::post(Delivery::Reader(true));
    event_loop.spawn_app(host);
    Ok(())
}

/// What the page has to tell the game.
#[wasm_bindgen]
pub struct Inbox;

#[wasm_bindgen]
impl Inbox {
    /// With no `bytes`, it could not be read.
    pub fn file(name: &str, bytes: Option<Vec<u8>>) {
        let opened = bytes.as_deref().ok_or_else(|| io::Error::other("the browser refused"));
        inbox::post(Delivery::of_stream(name, opened));
    }

    pub fn pasted(text: String) {
        inbox::post(Delivery::Pasted(text));
    }

    pub fn link(link: String) {
        inbox::post(Delivery::Link(link));
    }

    pub fn copied(is_done: bool) {
        inbox::post(Delivery::Copied(is_done));
    }

    pub fn downloaded() {
        inbox::post(Delivery::Shared(Receipt::HandedOver));
    }

    #[wasm_bindgen(js_name = mayEraseSaves)]
    pub fn may_erase_saves(may: bool) {
        inbox::post(Delivery::MayEraseSaves(may));
    }

    pub fn activated(key: u32) {
        inbox::post(Delivery::Activated(key));
    }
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
    const OWN_FRAMEBUFFER: Option<OwnFramebuffer> = Some(canvas::framebuffer);

    fn stretches(_: Api) -> bool {
        true
    }

    fn window_attributes(&self, _: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes().with_append(true)
    }

    fn opened(&mut self, _: &ActiveEventLoop, window: &Arc<Window>) {
        window.canvas().inspect(|canvas| self.open_context(canvas));
    }

    fn surface(&mut self, window: &Window) -> (UVec2, Insets) {
        let density = window.scale_factor() as f32;
        let [top, right, bottom, left] = [0, 1, 2, 3].map(|edge| self.inset(edge) * density);
        (pixels(window.inner_size()), Insets { top, right, bottom, left })
    }

    fn text_size(&self) -> f32 {
        self.font_scale()
    }

    fn show_outline(&mut self, outline: &Outline, pixels_per_dp: f32) {
        let area =
            |it: &Item| [it.area.min, it.area.size()].map(|it| (it * pixels_per_dp).to_array());
        let areas = Vec::from_iter(outline.items.iter().map(area));
        self.mirror(&serde_json::json!({ "outline": outline, "areas": areas }).to_string());
    }

    fn share_text(&mut self, text: String) {
        self.offer_text(&text);
    }

    fn share_file(&mut self, file: Export) {
        self.offer_file(&file.name, &file.text);
    }

    fn paste(&mut self) {
        self.read_clipboard();
    }

    fn pick_file(&mut self) {
        self.open_picker((MOST_BACKUP_MEGABYTES << 20) as u32);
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

    fn fail(&mut self, cause: &str, _message: &str) {
        self.show_failure(cause);
    }
}
