use std::ops::Range;

use super::limit;
use crate::internal::text::quote;
use crate::record::RecordError;
use crate::{Position, SetupError, SetupErrorKind};

/// The tags that restate the start and the result, from which a writer makes them.
const DERIVED: [&str; 5] = ["Result", "FEN", "SetUp", "Variant", "GameType"];

/// Names and values in order, in one string so that reading them allocates little.
#[derive(Clone, Debug, Default)]
pub struct Tags {
    text: String,
    spans: Vec<(Range<usize>, Range<usize>)>,
    /// The earlier values of repeated tags, each with the span of its name.
    earlier: Vec<(Range<usize>, Range<usize>)>,
    /// A bit for each name, which spares most searches for one that is not there.
    filter: u64,
}

impl Tags {
    /// The last value of a tag, whatever the letter case of its name.
    #[inline(always)]
    pub fn get(&self, name: &str) -> Option<&str> {
        self.position(name).map(|index| &self.text[self.spans[index].1.clone()])
    }

    /// The value of a tag, unless it is blank or a placeholder.
    #[inline(always)]
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|value| !value.is_empty() && !is_unknown(value))
    }

    /// Adds a tag that was read. If it is a repeat, its earlier values are kept.
    ///
    /// # Errors
    /// If there are too many.
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        limit::check_tags(self.len() + self.earlier.len() + 1)?;
        match self.position(name) {
            Some(index) => {
                self.earlier.push(self.spans[index].clone());
                self.spans[index].1 = self.store(&one_line(value));
            }
            None => self.push(name, &one_line(value)),
        }
        Ok(())
    }

    /// Adds a tag, or replaces all its values.
    pub fn set(&mut self, name: &str, value: &str) {
        self.set_line(name, &one_line(value));
    }

    /// The position in the `FEN` tag, or else the usual start.
    ///
    /// # Errors
    /// If the position is bad.
    pub fn start<P: Position>(&self, rules: P::Rules) -> Result<P, SetupError> {
        self.known("FEN").map_or_else(|| Ok(P::start(rules)), |text| P::parse(text, rules))
    }

    /// The variant that the `Variant` tag names, in lower case and without spaces or hyphens.
    #[inline]
    pub fn variant(&self) -> Option<String> {
        let letters = self.known("Variant")?.chars().filter(|c| c.is_alphanumeric());
        Some(letters.flat_map(char::to_lowercase).collect())
    }

    /// The refusal of the variant that a tag names.
    pub fn unknown_variant(&self, name: &str) -> SetupError {
        let value = quote(self.get(name).unwrap_or_default());
        let message = format_args!("the {name} '{value}' is not supported");
        SetupError::new(SetupErrorKind::Unsupported, message)
    }

    /// Whether a writer makes this tag itself.
    pub fn is_derived(name: &str) -> bool {
        DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name))
    }

    /// The tags whose names and values lie at these spans of a text, in order, up to the first
    /// repeat or the limit. Also gives the end of the last value. The text is copied in one piece.
    #[inline(always)]
    pub fn within(
        text: &str,
        found: impl Iterator<Item = (Range<usize>, Range<usize>)>,
    ) -> (Self, usize) {
        let (mut spans, mut filter, mut end) = (Vec::with_capacity(24), 0, 0);
        for (span, value) in found.take(limit::TAGS) {
            let name = &text.as_bytes()[span.clone()];
            if filter & filter_bit(name) != 0 && search(text, &spans, name).is_some() {
                break;
            }
            (filter, end) = (filter | filter_bit(name), value.end);
            spans.push((span, value));
        }
        (Self { text: text[..end].into(), spans, earlier: Vec::new(), filter }, end)
    }

    /// Where a name lies in the text of [`within`](Self::within).
    #[inline(always)]
    pub fn name_offset(&self, name: &str) -> Option<usize> {
        self.position(name).map(|index| self.spans[index].0.start)
    }

    #[expect(clippy::len_without_is_empty, reason = "only the limit counts tags")]
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.spans.iter().map(|(name, value)| (&self.text[name.clone()], &self.text[value.clone()]))
    }

    /// As [`iter`](Self::iter), but a repeated tag comes with each of its values in turn.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        let spans = self
            .spans
            .iter()
            .flat_map(|last| self.earlier.iter().filter(|(name, _)| *name == last.0).chain([last]));
        spans.map(|(name, value)| (&self.text[name.clone()], &self.text[value.clone()]))
    }

    #[inline(always)]
    pub fn position(&self, name: &str) -> Option<usize> {
        if self.filter & filter_bit(name.as_bytes()) == 0 {
            return None;
        }
        search(&self.text, &self.spans, name.as_bytes())
    }

    /// As [`set`](Self::set), for a value with no line break.
    pub fn set_line(&mut self, name: &str, value: &str) {
        match self.position(name) {
            Some(index) => {
                self.earlier.retain(|(name, _)| *name != self.spans[index].0);
                self.spans[index].1 = self.store(value);
            }
            None => self.push(name, value),
        }
    }

    /// As [`set_line`](Self::set_line), for a name that is not there yet.
    #[inline]
    pub fn push(&mut self, name: &str, value: &str) {
        let spans = (self.store(name), self.store(value));
        self.spans.push(spans);
        self.filter |= filter_bit(name.as_bytes());
    }

    pub fn remove(&mut self, name: &str) {
        if let Some(index) = self.position(name) {
            self.spans.remove(index);
        }
    }

    pub fn truncate(&mut self, count: usize) {
        self.spans.truncate(count);
    }

    /// What two equal records have in common.
    pub fn informative(&self) -> Vec<(String, &str)> {
        let tags =
            self.all().filter(|&(name, value)| !Self::is_derived(name) && !is_unknown(value));
        let mut tags: Vec<_> =
            tags.map(|(name, value)| (name.to_ascii_lowercase(), value)).collect();
        tags.sort_by(|a, b| a.0.cmp(&b.0));
        tags
    }

    /// Whether every format can write this name.
    pub fn is_name(name: &str) -> bool {
        !name.is_empty() && name.bytes().all(is_name_byte)
    }

    pub fn check_writable(&self) -> Result<(), RecordError> {
        limit::check_tags(self.all().count())?;
        match self.iter().find(|(name, _)| !Self::is_name(name)) {
            Some((name, _)) => Err(RecordError::unsupported(format_args!(
                "the tag '{}' can't be written: a name has only letters, digits, _ and -",
                quote(name)
            ))),
            None => Ok(()),
        }
    }

    #[inline]
    fn store(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }
}

#[inline(always)]
pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')
}

fn one_line(value: &str) -> String {
    value.replace("\r\n", " ").replace(['\r', '\n'], " ")
}

#[inline]
fn is_unknown(value: &str) -> bool {
    matches!(value, "?" | "????.??.??")
}

#[inline(always)]
fn search(text: &str, spans: &[(Range<usize>, Range<usize>)], name: &[u8]) -> Option<usize> {
    let is_named = |span: &Range<usize>| {
        let other = || &text.as_bytes()[span.clone()];
        span.end - span.start == name.len()
            && (other() == name || other().eq_ignore_ascii_case(name))
    };
    spans.iter().position(|(span, _)| is_named(span))
}

/// The factors give the usual tags different bits.
#[inline(always)]
fn filter_bit(name: &[u8]) -> u64 {
    let letter = |byte: Option<&u8>| byte.map_or(0, |&byte| usize::from(byte | 0x20));
    1 << ((letter(name.first()) * 5 + letter(name.last()) + name.len() * 9) % 64)
}
