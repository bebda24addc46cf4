//! What the host's module and the engine's do first.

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
