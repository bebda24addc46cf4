//! The header of a weights file, which keeps a game from reading numbers that were made for another
//! evaluation.
//!
//! It is `weights` and a zero byte, and then six little-endian 32-bit numbers: the version, the
//! length of the rest, and the shape.

use alloc::vec::Vec;

const MAGIC: [u8; 8] = *b"weights\0";
const LENGTH: usize = 32;
/// Every version of a file stays in each clone, and the site has it downloaded.
const MOST_BYTES: usize = 4_000_000;

/// What a file has to say of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// Raised whenever the numbers change their meaning or their order.
    pub version: u32,
    /// The length of what follows the header.
    pub body_bytes: usize,
    /// A network's inputs, hidden units and output layers, and the numbers that follow it.
    pub shape: [usize; 4],
}

impl Header {
    /// What follows the header, if the file has this one and is whole.
    pub const fn body(self, file: &[u8]) -> Option<&[u8]> {
        let Some((found, body)) = file.split_first_chunk::<LENGTH>() else { return None };
        let (expected, mut index) = (self.to_bytes(), 0);
        while index < LENGTH && found[index] == expected[index] {
            index += 1;
        }
        if index == LENGTH && body.len() == self.body_bytes { Some(body) } else { None }
    }

    /// The body of a file that comes with the program.
    ///
    /// # Panics
    /// If the file doesn't fit, which in a constant stops the build. A trainer has to be built
    /// before it can make one that does, so with `is_training` the body is empty instead.
    pub const fn shipped(self, file: &[u8], is_training: bool) -> &[u8] {
        assert!(LENGTH + self.body_bytes < MOST_BYTES, "the weights are over 4 MB");
        match self.body(file) {
            Some(body) => body,
            None if is_training => &[],
            None => panic!("the weights are of another shape or version; see `cargo xtask train`"),
        }
    }

    /// The file with this header and `body`.
    pub fn file(self, body: &[u8]) -> Vec<u8> {
        debug_assert!(body.len() == self.body_bytes);
        [&self.to_bytes(), body].concat()
    }

    const fn to_bytes(self) -> [u8; LENGTH] {
        let [a, b, c, d] = self.shape;
        let numbers = [self.version as usize, self.body_bytes, a, b, c, d];
        let (mut bytes, mut index) = ([0; LENGTH], 0);
        while index < LENGTH {
            bytes[index] = match index.checked_sub(MAGIC.len()) {
                None => MAGIC[index],
                Some(at) => (numbers[at / 4] as u32).to_le_bytes()[at % 4],
            };
            index += 1;
        }
        bytes
    }
}

/// Keeps a row of up to 32 bytes within one cache line.
#[derive(Debug)]
#[repr(align(32))]
pub struct Aligned<T: ?Sized>(pub T);

/// The body of the weights file of this name, beside the calling module, as a `&'static [u8]`.
/// The calling crate has a feature `training`.
#[cfg(not(all(feature = "fetched-weights", target_family = "wasm")))]
#[macro_export]
macro_rules! shipped_weights {
    ($header:expr, $file:literal) => {{
        static FILE: &$crate::weights::Aligned<[u8]> =
            &$crate::weights::Aligned(*include_bytes!($file));
        static BODY: &[u8] = $header.shipped(&FILE.0, cfg!(feature = "training"));
        BODY
    }};
}

/// The same from [`FETCH`], under a name such as `chess-weights.bin`. Each call fetches it anew.
#[cfg(all(feature = "fetched-weights", target_family = "wasm"))]
#[macro_export]
macro_rules! shipped_weights {
    ($header:expr, $file:literal) => {{
        let fetch = $crate::weights::FETCH.get().expect("the program sets this at its start");
        $header.shipped(fetch(concat!(env!("CARGO_PKG_NAME"), "-", $file)).leak(), false)
    }};
}

/// What gets the weights file of a name, in a program that has none built in.
#[cfg(feature = "fetched-weights")]
pub static FETCH: std::sync::OnceLock<fn(&str) -> Vec<u8>> = std::sync::OnceLock::new();

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: Header = Header { version: 1, body_bytes: 3, shape: [768, 256, 8, 0] };

    #[test]
    fn only_a_whole_file_of_the_same_shape_and_version_has_a_body() {
        let file = HEADER.file(&[7, 8, 9]);
        assert_eq!(&file[..20], b"weights\0\x01\0\0\0\x03\0\0\0\0\x03\0\0");
        assert_eq!(HEADER.body(&file), Some(&[7, 8, 9][..]));
        assert_eq!(Header { version: 2, ..HEADER }.body(&file), None);
        assert_eq!(Header { shape: [256, 768, 8, 0], ..HEADER }.body(&file), None);
        assert!((0..file.len()).all(|length| HEADER.body(&file[..length]).is_none()));
    }

    #[test]
    #[should_panic(expected = "another shape or version")]
    fn only_a_trainer_does_without_its_weights() {
        assert_eq!(HEADER.shipped(b"old", true), []);
        HEADER.shipped(b"old", false);
    }
}
