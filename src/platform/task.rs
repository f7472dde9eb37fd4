//! Runs a future to its end: at once natively, and later in a browser, which cannot block.

pub(super) fn run(future: impl Future<Output = ()> + 'static) {
    #[cfg(target_family = "wasm")]
    wasm_bindgen_futures::spawn_local(future);
    #[cfg(not(target_family = "wasm"))]
    pollster::block_on(future);
}
