//! A Polyglot book: entries of a key, a move, a weight and four unused bytes, big-endian and sorted.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MAX_BYTES: u64 = 512 << 20;
/// Enough of a file to tell a book from text.
const HEAD_BYTES: u64 = 4096;

type Entry = [u8; 16];

pub(super) struct Polyglot(Vec<u8>);

/// The format has no signature: it is known by its extension, or by sorted keys that aren't text.
pub(super) fn is_book(path: &Path) -> bool {
    let is_sorted = |head: Vec<u8>| {
        let (entries, rest) = head.as_chunks();
        rest.is_empty() && head.contains(&0) && entries.is_sorted_by_key(key)
    };
    // A look into a pipe would use its beginning up.
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("bin"))
        || (path.is_file() && read(path, HEAD_BYTES).is_ok_and(is_sorted))
}

impl Polyglot {
    pub(super) fn read(path: &Path) -> Result<Self, String> {
        let too_large = || "it is larger than the limit of 512 MiB for a Polyglot book".to_owned();
        if path.metadata().is_ok_and(|it| it.len() > MAX_BYTES) {
            return Err(too_large());
        }
        let bytes = read(path, MAX_BYTES + 1).map_err(|error| error.to_string())?;
        let fault = match bytes.as_chunks() {
            _ if bytes.len() as u64 > MAX_BYTES => return Err(too_large()),
            (_, [_, ..]) => "its size is no multiple of 16 bytes",
            (entries, _) if !entries.is_sorted_by_key(key) => "its keys are out of order",
            // Entries with the key 0 are a comment.
            (entries, _) if entries.last().is_none_or(|last| key(last) == 0) => "it has no move",
            _ => return Ok(Self(bytes)),
        };
        Err(format!("it is not a whole Polyglot book: {fault}"))
    }

    pub(super) fn weight(&self, position: u64, mv: u16) -> Option<u32> {
        let entries = self.0.as_chunks().0;
        let from = entries.partition_point(|entry| key(entry) < position);
        let here = entries[from..].iter().take_while(|entry| key(entry) == position);
        let same = here.filter(|entry| entry[8..10] == mv.to_be_bytes());
        same.map(|it| u32::from(u16::from_be_bytes([it[10], it[11]]))).reduce(u32::saturating_add)
    }
}

fn key(entry: &Entry) -> u64 {
    (u128::from_be_bytes(*entry) >> 64) as u64
}

fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
