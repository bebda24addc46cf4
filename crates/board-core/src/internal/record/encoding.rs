//! Bytes to text, a piece at a time.

/// What Windows-1252 has at 0x80 to 0x9F. Elsewhere it is Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, with any byte that doesn't fit taken as Windows-1252: joined files mix the two.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Turns bytes into text in which every line ends in `\n`.
#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    after_return: bool,
}

impl Decoder {
    /// Decodes onto `text` and returns the bytes used. A split character waits for the next call.
    pub(super) fn decode(&mut self, bytes: &[u8], is_last: bool, text: &mut String) -> usize {
        match *self.encoding.get_or_insert_with(|| recognise(bytes)) {
            Encoding::Bytes => {
                let tail = bytes.iter().rev().take(3).position(|&byte| byte >= 0xc0);
                let used = bytes.len() - tail.filter(|_| !is_last).map_or(0, |back| back + 1);
                match str::from_utf8(&bytes[..used]) {
                    Ok(valid) => self.push(valid, text),
                    Err(_) => self.push(&decode_bytes(&bytes[..used]), text),
                }
                used
            }
            Encoding::Utf16(unit) => {
                let mut units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
                units.pop_if(|last| !is_last && (0xd800..0xdc00).contains(last));
                self.push(&String::from_utf16_lossy(&units), text);
                if is_last { bytes.len() } else { units.len() * 2 }
            }
        }
    }

    fn push(&mut self, piece: &str, text: &mut String) {
        for (index, part) in piece.split('\r').enumerate() {
            if index > 0 {
                text.push('\n');
                self.after_return = true;
            }
            if !part.is_empty() {
                let joined = std::mem::take(&mut self.after_return) && part.starts_with('\n');
                text.push_str(&part[usize::from(joined)..]);
            }
        }
    }
}

/// A whole file in any encoding that records may have. Every line ends in `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    Decoder::default().decode(bytes, true, &mut text);
    text
}

/// Reads UTF-8, taking any byte that doesn't fit as Windows-1252.
pub fn decode_bytes(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x80..0xa0 => WINDOWS_1252[usize::from(byte - 0x80)],
            _ => char::from(byte),
        }));
    }
    text
}

/// Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
fn recognise(head: &[u8]) -> Encoding {
    let pairs = head[..head.len().min(256)].as_chunks::<2>().0;
    let mostly_zero = |half: usize| {
        pairs.iter().filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count() * 2 > pairs.len()
    };
    if head.starts_with(b"\xff\xfe") || mostly_zero(1) {
        Encoding::Utf16(u16::from_le_bytes)
    } else if head.starts_with(b"\xfe\xff") || mostly_zero(0) {
        Encoding::Utf16(u16::from_be_bytes)
    } else {
        Encoding::Bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_two_pieces(bytes: &[u8], cut: usize) -> String {
        let (mut decoder, mut text) = (Decoder::default(), String::new());
        let used = decoder.decode(&bytes[..cut], false, &mut text);
        decoder.decode(&bytes[used..], true, &mut text);
        text
    }

    #[test]
    fn each_encoding_is_read_wherever_it_is_cut() {
        let text = "ab\r\né\r😀€\n\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            for cut in 2..=bytes.len() {
                assert_eq!(in_two_pieces(bytes, cut), "ab\né\n😀€\n\n", "{bytes:?} at {cut}");
            }
        }
    }

    #[test]
    fn windows_1252_may_stand_beside_utf_8() {
        assert_eq!(in_two_pieces(b"N\xfcss \x93N\xc3\xbcss\x94 \xe9", 2), "Nüss “Nüss” é");
    }
}
