//! The whole program for a browser, as a WebAssembly module for each feature. This crate is internal.
//!
//! One Web Worker has the same [`web::Host`] as the server, and others have its searches. They share
//! no memory, since that would need special headers. The scripts in `page/` connect them.

#![cfg(target_family = "wasm")]
#![allow(unreachable_pub, reason = "wasm-bindgen exports what is public")]
#![allow(missing_debug_implementations, reason = "only scripts use these types")]

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "host")]
mod host;
#[cfg(feature = "engine")]
mod measure;
#[cfg(any(feature = "engine", feature = "host"))]
mod start;
#[cfg(feature = "host")]
mod storage;
#[cfg(feature = "unpacker")]
mod unpacker;
#[cfg(feature = "host")]
mod upload;
#[cfg(feature = "host")]
mod workers;
