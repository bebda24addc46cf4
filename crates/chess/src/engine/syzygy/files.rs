//! Whether a set of tables is whole. The library trusts every byte, and passes over a missing file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use engine_kit::hash::mix_pair;

use super::{Error, ErrorKind};

/// The extension and the first bytes of a table of results, and of one of distances.
const KINDS: [(&str, [u8; 4]); 2] =
    [("rtbw", [0x71, 0xe8, 0x23, 0x5d]), ("rtbz", [0xd7, 0x66, 0x0c, 0xa5])];
/// A table is whole blocks, and then a checksum.
const BLOCK_BYTES: u64 = 64;
const CHECKSUM_BYTES: usize = 16;
/// The pieces beside the king, in the order of a table's name.
const PIECES: &str = "QRBNP";
const MOST_PIECES: usize = 7;
/// Larger endings are often kept without their distances, or only in part.
const MOST_PIECES_IN_FULL: usize = 5;
/// For each ending of up to four pieces, the [`fingerprint`] of each kind of its tables. No library
/// computes the checksum that they end with.
const FINGERPRINTS: &str = include_str!("fingerprints.txt");
/// Those tables are all smaller than this.
const LARGEST_FINGERPRINTED: u64 = 1 << 20;

/// Each side's pieces, as places in [`PIECES`]. The stronger side comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ending([Vec<usize>; 2]);

impl Ending {
    fn new(mut sides: [Vec<usize>; 2]) -> Self {
        sides.iter_mut().for_each(|side| side.sort_unstable());
        sides.sort_by(|one, other| other.len().cmp(&one.len()).then(one.cmp(other)));
        Self(sides)
    }

    /// `None` unless that is its usual name, by which alone the library finds it.
    fn named(name: &str) -> Option<Self> {
        let side = |text: &str| {
            text.strip_prefix('K')?.chars().map(|letter| PIECES.find(letter)).collect::<Option<_>>()
        };
        let (one, other) = name.split_once('v')?;
        let ending = Self::new([side(one)?, side(other)?]);
        (ending.name() == name && (3..=MOST_PIECES).contains(&ending.pieces())).then_some(ending)
    }

    fn name(&self) -> String {
        let letters =
            |side: &Vec<usize>| String::from_iter(side.iter().map(|&it| &PIECES[it..=it]));
        format!("K{}vK{}", letters(&self.0[0]), letters(&self.0[1]))
    }

    fn pieces(&self) -> usize {
        2 + self.0[0].len() + self.0[1].len()
    }

    /// The endings that a capture leads to, and in a set that is kept in full, a promotion.
    fn successors(&self) -> Vec<Self> {
        let (pawn, mut found) = (PIECES.len() - 1, Vec::new());
        for (side, pieces) in self.0.iter().enumerate() {
            for (place, &piece) in pieces.iter().enumerate() {
                let promotes = piece == pawn && self.pieces() <= MOST_PIECES_IN_FULL;
                for replacement in (0..pawn).filter(|_| promotes).map(Some).chain([None]) {
                    let mut sides = self.0.clone();
                    sides[side].splice(place..=place, replacement);
                    found.push(Self::new(sides));
                }
            }
        }
        found.retain(|ending| ending.pieces() > 2);
        found
    }
}

pub(super) fn check(folders: &[PathBuf]) -> Result<(), Error> {
    let mut kinds_found = BTreeMap::<Ending, [bool; 2]>::new();
    for folder in folders {
        for entry in fs::read_dir(folder).map_err(|cause| unreadable(folder, &cause))? {
            let path = entry.map_err(|cause| unreadable(folder, &cause))?.path();
            let kind = KINDS.iter().position(|kind| path.extension() == Some(kind.0.as_ref()));
            let ending = path.file_stem().and_then(|name| Ending::named(name.to_str()?));
            if let Some((kind, ending)) = kind.zip(ending) {
                check_file(&path, &ending, kind)?;
                kinds_found.entry(ending).or_default()[kind] = true;
            }
        }
    }
    let place = Vec::from_iter(folders.iter().map(|it| it.display().to_string())).join(" and ");
    let missing = |what| Err(Error::new(ErrorKind::Missing, format!("{place} has no {what}")));
    for ending in kinds_found.keys() {
        for needed in [ending.clone()].into_iter().chain(ending.successors()) {
            let found = kinds_found.get(&needed).copied().unwrap_or_default();
            let kinds = if needed.pieces() <= MOST_PIECES_IN_FULL { 0..2 } else { 0..1 };
            if let Some(kind) = kinds.into_iter().find(|&kind| !found[kind]) {
                let (file, user) = (format!("{}.{}", needed.name(), KINDS[kind].0), ending.name());
                return missing(format!("{file}, which the ending {user} needs"));
            }
        }
    }
    if kinds_found.is_empty() {
        missing("Syzygy table, such as KQvK.rtbw".to_owned())
    } else {
        Ok(())
    }
}

fn check_file(path: &Path, ending: &Ending, kind: usize) -> Result<(), Error> {
    match find_damage(path, &ending.name(), kind).map_err(|cause| unreadable(path, &cause))? {
        Some(damage) => {
            let message = format!("{} is damaged: {damage}; get it anew", path.display());
            Err(Error::new(ErrorKind::Damaged, message))
        }
        None => Ok(()),
    }
}

fn find_damage(path: &Path, name: &str, kind: usize) -> io::Result<Option<&'static str>> {
    // Before it is opened, since opening a pipe would wait.
    let length = fs::metadata(path)?.len();
    if length < BLOCK_BYTES || length % BLOCK_BYTES != CHECKSUM_BYTES as u64 {
        return Ok(Some("no table has its length"));
    }
    let (mut file, mut first, mut last) = (File::open(path)?, [0; 4], [0; CHECKSUM_BYTES]);
    file.read_exact(&mut first)?;
    file.seek(SeekFrom::End(-(CHECKSUM_BYTES as i64)))?;
    file.read_exact(&mut last)?;
    let row = FINGERPRINTS.lines().find_map(|row| row.strip_prefix(name)?.strip_prefix(' '));
    Ok(match row.and_then(|row| row.split(' ').nth(kind)) {
        _ if first != KINDS[kind].1 => Some("it doesn't begin as a table does"),
        _ if last == [0; CHECKSUM_BYTES] => Some("its end is blank"),
        Some(known) if length > LARGEST_FINGERPRINTED || known != fingerprint(&fs::read(path)?) => {
            Some("it differs from the published table")
        }
        _ => None,
    })
}

/// The checksum is left out, since nothing reads it.
fn fingerprint(table: &[u8]) -> String {
    let words = table[..table.len().saturating_sub(CHECKSUM_BYTES)].as_chunks().0.iter();
    format!("{:08x}", words.fold(0, |hash, &word| mix_pair(hash, u64::from_le_bytes(word))) as u32)
}

fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Error::new(ErrorKind::Unreadable, format!("can't read {}: {cause}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_usual_name_is_an_ending() {
        for name in ["KQvK", "KRPvKR", "KBNvKQ", "KPvKP", "KQRBvKQR"] {
            assert_eq!(Ending::named(name).unwrap().name(), name);
        }
        for name in ["KvK", "KvKQ", "KPRvKR", "KQvK (1)", "kqvk", "KQQQQQQvK", ""] {
            assert_eq!(Ending::named(name), None, "{name}");
        }
    }

    #[test]
    fn an_ending_needs_those_that_captures_and_promotions_lead_to() {
        let needs = |name| {
            Vec::from_iter(Ending::named(name).unwrap().successors().iter().map(Ending::name))
                .join(" ")
        };
        assert_eq!(needs("KRvKP"), "KPvK KQvKR KRvKR KRvKB KRvKN KRvK");
        assert_eq!(needs("KRPvKRP"), "KRPvKP KRPvKR KRPvKP KRPvKR");
    }
}
