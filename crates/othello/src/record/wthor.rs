//! A header of 16 bytes, then 68 for each game. Names are indexes into two other files.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use formats::encoding_rs::{Encoding, WINDOWS_1252};
use formats::{Blocks, Builder, Codec, Notation, Parse, Reading, Tags, malformed, unsupported};

use super::Format;
use crate::{Board, Cell};

pub(super) const FORMAT: Format = Codec {
    name: "wthor",
    extension: "wtb",
    read: Reading::Binary { header_size: HEADER_SIZE, open },
    write: None,
}
.format();

const HEADER_SIZE: usize = 16;
/// The bytes of a game before its moves.
const PREFIX_SIZE: usize = 8;

struct Database {
    /// The games that the header promises.
    count: u32,
    year: u16,
    board_size: u8,
    players: Names,
    events: Names,
}

/// The header opens with the century, year, month and day on which the file was made.
fn open(head: &[u8], path: Option<&Path>) -> Option<Box<dyn Blocks<Board>>> {
    let &[
        0 | 19 | 20,
        _,
        ..=12,
        ..=31,
        a,
        b,
        c,
        d,
        0,
        0,
        low,
        high,
        board_size @ (0 | 8 | 10),
        0,
        _,
        _,
    ] = head.first_chunk()?
    else {
        return None;
    };
    let (count, year) = (u32::from_le_bytes([a, b, c, d]), u16::from_le_bytes([low, high]));
    (head[0] > 0 || count > 0).then(|| -> Box<dyn Blocks<Board>> {
        let (players, events) = (Names::beside(path, "jou", 20), Names::beside(path, "trn", 26));
        Box::new(Database { count, year, board_size, players, events })
    })
}

impl Blocks<Board> for Database {
    fn block_size(&self) -> usize {
        PREFIX_SIZE + if self.board_size == 10 { 96 } else { 60 }
    }

    fn set_encoding(&mut self, encoding: &'static Encoding) {
        (self.players.encoding, self.events.encoding) = (encoding, encoding);
    }

    fn read(&self, block: &[u8], earlier: u64, skips_moves: bool) -> Parse<Board> {
        if block.len() < self.block_size() {
            return match u64::from(self.count).saturating_sub(earlier) {
                0 => Ok(None),
                missing => Err(malformed(format_args!("the file ends, {missing} games too early"))),
            };
        }
        if self.board_size == 10 {
            return Err(unsupported("a board of size 10 is not supported, only 8"));
        }
        let (prefix, moves) = block.split_at(PREFIX_SIZE);
        let tags = self.tags(prefix);
        let stated = tags.get("Result").and_then(Board::read_result).flatten();
        let mut builder = Builder::new(Board::default(), tags);
        let last = moves.iter().rposition(|&code| code != 0).filter(|_| !skips_moves);
        for &code in &moves[..last.map_or(0, |last| last + 1)] {
            match (code % 10, code / 10) {
                (column @ 1..=8, row @ 1..=8) => {
                    builder.play(&Cell::new(column - 1, row - 1).to_string())
                }
                _ => builder.play(&code.to_string()),
            }?;
        }
        Ok(Some(builder.finish(stated)))
    }
}

impl Database {
    fn tags(&self, prefix: &[u8]) -> Tags {
        let index = |at: usize| u16::from_le_bytes([prefix[at], prefix[at + 1]]);
        let score = |black: u8| (black <= 64).then(|| format!("{black}-{}", 64 - black));
        let values = [
            ("Event", self.events.get(index(0))),
            ("Date", (self.year > 0).then(|| format!("{:04}.??.??", self.year))),
            ("Black", self.players.get(index(2))),
            ("White", self.players.get(index(4))),
            ("Result", score(prefix[6])),
            ("TheoreticalScore", score(prefix[7])),
        ];
        let mut tags = Tags::default();
        for (name, value) in values {
            value.inspect(|value| tags.set(name, value));
        }
        tags
    }
}

/// A table of names, each padded with zeros to one width. It is empty if its file is missing.
struct Names {
    bytes: Vec<u8>,
    width: usize,
    encoding: &'static Encoding,
}

impl Names {
    fn beside(games: Option<&Path>, extension: &str, width: usize) -> Self {
        let bytes = games.and_then(|games| Self::load(games, extension, width));
        Self { bytes: bytes.unwrap_or_default(), width, encoding: WINDOWS_1252 }
    }

    /// Looks for the usual file, then for one named as the games are, in any letter case.
    fn load(games: &Path, extension: &str, width: usize) -> Option<Vec<u8>> {
        let folder = games.parent().filter(|folder| folder != &"").unwrap_or(Path::new("."));
        let path = ["wthor".as_ref(), games.file_stem()?].into_iter().find_map(|stem| {
            let mut paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
            paths.find(|path| {
                path.file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem))
                    && path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
                    && path.is_file()
            })
        })?;
        let mut bytes = Vec::new();
        let longest = HEADER_SIZE + (width << u16::BITS);
        File::open(path).ok()?.take(longest as u64).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    fn get(&self, index: u16) -> Option<String> {
        let padded = self.bytes.get(HEADER_SIZE..)?.chunks_exact(self.width).nth(index.into())?;
        let name = padded.split(|&byte| byte == 0).next()?.trim_ascii();
        (!name.is_empty() && name != b"???").then(|| self.encoding.decode(name).0.into())
    }
}
