//! The whole program for a browser, as one WebAssembly module. This crate is internal.
//!
//! One Web Worker has the same [`web::Host`] as the server, and others have its searches. They share
//! no memory, since that would need special headers. The scripts in `page/` connect them.

#![cfg(target_family = "wasm")]
#![expect(unreachable_pub, reason = "wasm-bindgen exports what is public")]
#![expect(missing_debug_implementations, reason = "only scripts use these types")]

mod engine;
mod host;
mod measure;
mod storage;
mod upload;
mod workers;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchWeights)]
    fn fetch_weights(name: &str) -> Vec<u8>;
}

#[wasm_bindgen(start)]
fn start() {
    engine_kit::weights::FETCH.get_or_init(|| |name| fetch_weights(name));
    // Otherwise the script would hear only of an unreachable instruction.
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
