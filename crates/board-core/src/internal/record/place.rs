//! Where a game lies in its file.

use std::ops::Range;

use encoding_rs::{EncoderResult, UTF_8, UTF_16BE, UTF_16LE};

use super::decoder::Belief;

/// Where a game lies in its file, and what a reader must know to begin there.
#[derive(Clone, Debug, Default)]
pub struct Place {
    /// The number of games before it.
    pub games: u64,
    /// Its bytes, without the space around them. They are not known in a binary format.
    pub bytes: Range<u64>,
    /// Where the remarks directly above it begin, which some formats take for a part of it.
    pub remarks: u64,
    /// The first byte after the game before and its space.
    pub(crate) entry: u64,
    pub(crate) line: u64,
    pub(crate) at_line_start: bool,
    /// The index of the format of the game before.
    pub(crate) format: Option<usize>,
    pub(crate) belief: Belief,
}

impl Place {
    /// Whether both games were decoded alike.
    pub fn has_encoding_of(&self, other: &Self) -> bool {
        self.belief == other.belief
    }

    /// Takes in what a later game has shown of the file's encoding.
    pub fn learn_from(&mut self, later: &Self) {
        self.belief.learn(later.belief);
    }

    /// The bytes for `text` in this place, in the encoding and with the line ends of the file.
    /// `around` is the old game with a few bytes on either side.
    ///
    /// # Errors
    /// With the reason, if the encoding lacks one of its characters.
    pub fn encode(&self, text: &str, around: &[u8]) -> Result<Vec<u8>, String> {
        // A zero is the other half of a character of UTF-16.
        let narrow = Vec::from_iter(around.iter().copied().filter(|&byte| byte != 0));
        let has_pairs = narrow.windows(2).any(|pair| pair == b"\r\n");
        let text = text.replace("\r\n", "\n");
        let text = match (has_pairs, narrow.contains(&b'\r') && !narrow.contains(&b'\n')) {
            (true, _) => text.replace('\n', "\r\n"),
            (_, true) => text.replace('\n', "\r"),
            _ => text,
        };
        let encoding = self.belief.encoding_of(around);
        if encoding == UTF_8 {
            return Ok(text.into_bytes());
        }
        let text = text.replacen("CA[UTF-8]", &format!("CA[{}]", encoding.name()), 1);
        if encoding == UTF_16LE || encoding == UTF_16BE {
            let bytes_of = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Ok(text.encode_utf16().flat_map(bytes_of).collect());
        }
        let (mut encoder, mut bytes) = (encoding.new_encoder(), Vec::with_capacity(4 * text.len()));
        match encoder.encode_from_utf8_to_vec_without_replacement(&text, &mut bytes, true).0 {
            EncoderResult::Unmappable(lacking) => {
                Err(format!("its encoding, {}, has no '{lacking}'", encoding.name()))
            }
            _ => Ok(bytes),
        }
    }
}
