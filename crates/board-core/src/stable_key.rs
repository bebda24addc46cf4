use core::fmt::{self, Write};

use crate::Position;

/// A hash of a position that can be stored: it is the same on every machine and in every release.
///
/// Transpositions share it, so move counters don't count. In chess it is the key of Polyglot books.
/// In the other games it is the 64-bit FNV-1a hash of a text: the rules, a space and the position,
/// as `Display` writes them. So it differs between variants and sizes.
///
/// ```python
/// key = 0xcbf29ce484222325
/// for byte in b"3x3 3-in-a-row .../.X./... O":
///     key = (key ^ byte) * 0x100000001b3 % 2**64
/// ```
///
/// For a table that lives only in memory, [`Position::key`] is much faster.
pub trait StableKey: Position {
    /// The key of this position.
    fn stable_key(&self) -> u64;
}

/// The 64-bit FNV-1a hash of a text.
pub fn hash_text(text: fmt::Arguments<'_>) -> u64 {
    let mut hash = Fnv(0xcbf2_9ce4_8422_2325);
    // Hashing can't fail.
    let _ = hash.write_fmt(text);
    hash.0
}

struct Fnv(u64);

impl Write for Fnv {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        self.0 = text.bytes().fold(self.0, step);
        Ok(())
    }
}
