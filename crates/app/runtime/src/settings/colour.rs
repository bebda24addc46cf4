use std::fmt;
use std::str::FromStr;

use gameplay::text::quote;

/// A colour, as red, green and blue. It displays as its name if it has one, else as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The colours that have a name, in the order in which a chooser offers them.
    pub const NAMED: [(&str, Self); 16] = [
        ("white", Self::hex(0xffffff)),
        ("cream", Self::hex(0xf0dfb8)),
        ("yellow", Self::hex(0xf2cd3c)),
        ("tan", Self::hex(0xcfa673)),
        ("orange", Self::hex(0xde9338)),
        ("brown", Self::hex(0x8a5a36)),
        ("red", Self::hex(0xc02c2c)),
        ("pink", Self::hex(0xe295ad)),
        ("purple", Self::hex(0x7d5ba6)),
        ("navy", Self::hex(0x1f3566)),
        ("blue", Self::hex(0x4878b0)),
        ("cyan", Self::hex(0x62b5c4)),
        ("green", Self::hex(0x2b8552)),
        ("silver", Self::hex(0xb4b8bd)),
        ("grey", Self::hex(0x70757d)),
        ("black", Self::hex(0x000000)),
    ];

    /// The colour `0xrrggbb`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour with `percent` of another mixed in.
    #[must_use]
    pub fn mixed(self, other: Self, percent: u16) -> Self {
        let part = |own, other| u16::from(own) * (100 - percent) + u16::from(other) * percent;
        Self([0, 1, 2].map(|channel| (part(self.0[channel], other.0[channel]) / 100) as u8))
    }

    /// The ratio of the two colours' luminances, from 1 to 21, as WCAG 2 defines it.
    pub fn contrast(self, other: Self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        let [own, other] = [self, other].map(|colour| {
            let [red, green, blue] = colour.0.map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        own.max(other) / own.min(other)
    }

    /// How bright it looks, from 0 to 255.
    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.0.map(u32::from);
        ((30 * red + 59 * green + 11 * blue) / 100) as u8
    }
}

/// Reads a name, `#rrggbb` or `#rgb`. The `#` may be left out.
impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_ascii_lowercase().replace("gray", "grey");
        if let Some(&(_, colour)) = Self::NAMED.iter().find(|(known, _)| *known == name) {
            return Ok(colour);
        }
        let digits = name.strip_prefix('#').unwrap_or(&name).chars().map(|c| c.to_digit(16));
        match digits.collect::<Option<Vec<_>>>().as_deref() {
            Some(short @ [_, _, _]) => Ok(Self::hex(short.iter().fold(0, |n, d| n * 256 + d * 17))),
            Some(long) if long.len() == 6 => Ok(Self::hex(long.iter().fold(0, |n, d| n * 16 + d))),
            _ => Err(format!("'{}' is not a colour such as #b58863 or brown", quote(text))),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        match Self::NAMED.iter().find(|(_, colour)| colour == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_read_by_name_or_in_hexadecimal() {
        assert_eq!(" #B58863".parse(), Ok(Colour([0xb5, 0x88, 0x63])));
        assert_eq!("f80".parse(), Ok(Colour([0xff, 0x88, 0])));
        assert_eq!("Gray".parse::<Colour>().unwrap().to_string(), "grey");
        assert_eq!(Colour([1, 2, 3]).to_string(), "#010203");
        for text in ["", "#", "#12", "#12345g", "+12345", "#1234567", "éée"] {
            let refusal = format!("'{text}' is not a colour such as #b58863 or brown");
            assert_eq!(text.parse::<Colour>(), Err(refusal));
        }
    }
}
