//! Feeds a file to encoding_rs and chardetng a piece at a time.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};

use super::scan::{find_any, plain_text};
use crate::internal::text::quote;
use crate::record::{RecordError, RecordErrorKind};

/// More than the guess needs.
const SAMPLE_BYTES: usize = 32 << 10;
/// How far down a declaration may stand and still hold for the lines above it.
const ROOT_BYTES: usize = 4 << 10;

/// What a decoder has come to believe of a file's encoding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Belief {
    pub(super) known: Option<&'static Encoding>,
    declared: Option<&'static Encoding>,
    /// For the lines that are not UTF-8, once there is one.
    guess: Option<&'static Encoding>,
    is_mostly_legacy: bool,
}

impl Belief {
    /// Whether decoding can begin in the middle. ISO-2022-JP shifts between alphabets.
    pub(crate) fn is_stateless(self) -> bool {
        self.declared != Some(ISO_2022_JP)
    }

    /// Takes in the guess that the rest of the file has led to, unless it has its own.
    pub(super) fn learn(&mut self, later: Self) {
        if self.guess.is_none() {
            (self.guess, self.is_mostly_legacy) = (later.guess, later.is_mostly_legacy);
        }
    }

    /// The encoding of these bytes of the file, and of whatever is to stand in their place.
    pub(super) fn encoding_of(self, bytes: &[u8]) -> &'static Encoding {
        let declared = self.declared.filter(|&it| it != UTF_8);
        let legacy = declared.or(self.guess).unwrap_or(UTF_8);
        // Files that were joined mix their encodings.
        let is_utf8 = match str::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => declared.is_none() && !self.is_mostly_legacy,
            Ok(_) => legacy.is_single_byte() || declared.is_none() && !self.is_mostly_legacy,
            Err(_) => false,
        };
        self.known.unwrap_or(if is_utf8 { UTF_8 } else { legacy })
    }
}

/// Turns bytes into text in which every line ends in `\n`.
#[derive(Default)]
pub(crate) struct Decoder {
    /// The encoding that the user named.
    pub(crate) named: Option<&'static Encoding>,
    begun: bool,
    /// The encoding of the whole file, by its byte-order mark or the user's word.
    known: Option<&'static Encoding>,
    /// Its decoder, unless it is UTF-8.
    whole: Option<encoding_rs::Decoder>,
    declared: Option<&'static Encoding>,
    detector: Option<Box<EncodingDetector>>,
    sampled: usize,
    guess: Option<&'static Encoding>,
    /// Whether the guess comes from an earlier reading, and stands.
    is_resumed: bool,
    /// The lines that are not UTF-8, less those that are and are not ASCII.
    legacy_lines: i64,
    after_return: bool,
}

impl Decoder {
    pub(crate) fn belief(&self) -> Belief {
        let Self { known, declared, guess, .. } = *self;
        Belief { known, declared, guess, is_mostly_legacy: self.legacy_lines > 0 }
    }

    /// Goes on in the middle of a file, as an earlier decoder did.
    pub(super) fn resume(&mut self, Belief { known, declared, guess, is_mostly_legacy }: Belief) {
        (self.begun, self.is_resumed) = (true, guess.is_some());
        (self.known, self.declared, self.guess) = (known, declared, guess);
        self.whole =
            known.filter(|&it| it != UTF_8).map(Encoding::new_decoder_without_bom_handling);
        self.legacy_lines = if is_mostly_legacy { i32::MAX.into() } else { 0 };
    }

    /// Decodes onto `text` and returns the bytes used. The others must begin the next call.
    pub(super) fn decode(&mut self, bytes: &[u8], is_last: bool, text: &mut String) -> usize {
        if !std::mem::replace(&mut self.begun, true) {
            self.begin(bytes);
        }
        if let Some(decoder) = &mut self.whole {
            let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
            let mut piece = String::with_capacity(room);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut piece, is_last);
            self.push(&piece, text);
            return used;
        }
        let bytes = if is_last { bytes } else { whole_characters(bytes) };
        let is_utf8 = self.declared.is_none_or(|it| it == UTF_8);
        if let Some(plain) = plain_text(bytes).filter(|_| is_utf8 && !self.after_return) {
            text.push_str(plain);
        } else if let Some(valid) = str::from_utf8(bytes).ok().filter(|_| is_utf8) {
            self.push(valid, text);
        } else {
            self.decode_lines(bytes, text);
        }
        bytes.len()
    }

    fn begin(&mut self, head: &[u8]) {
        let marked = match head {
            // Without its mark, UTF-16 shows in the zero half of each ASCII character.
            [1..0x80, 0, 1..0x80, 0, ..] if self.named.is_none() => Some(UTF_16LE),
            [0, 1..0x80, 0, 1..0x80, ..] if self.named.is_none() => Some(UTF_16BE),
            _ => Encoding::for_bom(head).map(|(encoding, _)| encoding),
        };
        self.known = marked.or(self.named);
        self.whole = self.known.filter(|&it| it != UTF_8).map(Encoding::new_decoder);
        self.declared = self.known.or_else(|| declaration(&head[..head.len().min(ROOT_BYTES)]));
    }

    /// A line at a time, because files that were joined mix their encodings.
    fn decode_lines(&mut self, bytes: &[u8], text: &mut String) {
        let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        let new = || Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
        let detector = self.detector.get_or_insert_with(new);
        for line in lines().filter(|line| !line.is_ascii()) {
            let is_legacy = str::from_utf8(line).is_err();
            self.legacy_lines += if is_legacy { 1 } else { -1 };
            if is_legacy && self.sampled < SAMPLE_BYTES {
                self.sampled += line.len();
                detector.feed(&line[..line.len().min(SAMPLE_BYTES)], false);
            }
        }
        let earlier = self.guess.filter(|_| self.is_resumed);
        let guess = earlier.unwrap_or_else(|| detector.guess(None, Utf8Detection::Deny));
        self.guess = earlier.or((self.sampled > 0).then_some(guess));
        for line in lines() {
            self.declared = self.known.or_else(|| declaration(line)).or(self.declared);
            let believed = self.declared.filter(|&it| it != UTF_8 || self.named == Some(it));
            let encoding = believed.unwrap_or(guess);
            // Only in encodings with two bytes to a character does a line pass for UTF-8 by chance.
            let by_chance =
                !encoding.is_single_byte() && (believed.is_some() || self.legacy_lines > 0);
            let decoded = match str::from_utf8(line) {
                Ok(valid) if !by_chance => valid.into(),
                Ok(valid) => encoding
                    .decode_without_bom_handling_and_without_replacement(line)
                    .unwrap_or(valid.into()),
                Err(_) => encoding.decode_without_bom_handling(line).0,
            };
            self.push(&decoded, text);
        }
    }

    fn push(&mut self, piece: &str, text: &mut String) {
        let mut rest = piece;
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_return) {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
            let Some(end) = find_any(rest.as_bytes(), *b"\r") else { return text.push_str(rest) };
            text.push_str(&rest[..end]);
            text.push('\n');
            (rest, self.after_return) = (&rest[end + 1..], true);
        }
    }
}

/// A whole file as text, decoded as records are, with no byte order mark. Every line ends in `\n`.
///
/// # Errors
/// If a `label` is given that names no encoding.
pub fn decode_text(bytes: &[u8], label: Option<&str>) -> Result<String, RecordError> {
    let (named, mut text) = (label.map(encoding_called).transpose()?, String::new());
    Decoder { named, ..Decoder::default() }.decode(bytes, true, &mut text);
    Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

pub(crate) fn encoding_called(label: &str) -> Result<&'static Encoding, RecordError> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let (label, examples) = (quote(label), "utf-8, windows-1251, shift_jis or gbk");
        let message = format_args!("'{label}' is not an encoding, such as {examples}");
        RecordError::new(RecordErrorKind::UnknownFormat, message)
    })
}

/// Up to the last line break, or else a byte that is in no encoding a part of a character, or else
/// the last character of UTF-8.
fn whole_characters(bytes: &[u8]) -> &[u8] {
    let after = |wanted: fn(&u8) -> bool| bytes.iter().rposition(wanted).map(|last| last + 1);
    let end = after(|&byte| byte == b'\n').or_else(|| after(|&byte| byte < b'0'));
    let end = end.or_else(|| bytes.iter().rposition(|&byte| byte & 0xc0 != 0x80));
    &bytes[..end.filter(|&end| end > 0).unwrap_or(bytes.len())]
}

/// The encoding that SGF's property `CA` names.
fn declaration(bytes: &[u8]) -> Option<&'static Encoding> {
    let value =
        &bytes[bytes.windows(3).position(|window| matches!(window, [b'C', b'A', b'[']))? + 3..];
    let label = &value[..value.iter().position(|&byte| byte == b']')?];
    Encoding::for_label(label).map(Encoding::output_encoding)
}
