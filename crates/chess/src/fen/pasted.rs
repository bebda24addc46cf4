//! A FEN as it is copied from an address bar, a PGN tag, a UCI command or a typeset page.

use alloc::string::String;

use board_core::internal::text::quote;
use board_core::{SetupError, SetupErrorKind};

use crate::{Rules, Variant};

/// What stands for a FEN's characters in addresses and in print.
const SPELLINGS: [(&str, &str); 9] = [
    ("%2F", "/"),
    ("%2f", "/"),
    ("%20", " "),
    ("_", " "),
    ("+", " "),
    ("–", "-"),
    ("—", "-"),
    ("−", "-"),
    ("‑", "-"),
];

/// The fields alone, and the rules: those that an address names, or else the given ones.
pub(super) fn unwrap(text: &str, rules: Rules) -> Result<(String, Rules), SetupError> {
    let mut text = text.trim();
    for label in ["position", "[", "fen", ":"] {
        if let Some((head, rest)) = text.split_at_checked(label.len())
            && head.eq_ignore_ascii_case(label)
        {
            text = rest.trim_start();
        }
    }
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'“”`]".contains(c));
    let text = SPELLINGS.iter().fold(String::from(text), |text, (from, to)| text.replace(from, to));
    let (fen, variant) = in_address(&text).unwrap_or((&text, None));
    let rules = match variant {
        None | Some("fromPosition") => rules,
        Some("standard") => Rules::new(Variant::Standard),
        Some("chess960") => Rules::new(Variant::Chess960),
        Some(other) => {
            let message = format_args!("the variant '{}' is not supported", quote(other));
            return Err(SetupError::new(SetupErrorKind::Unsupported, message));
        }
    };
    Ok((fen.into(), rules))
}

/// The FEN and the variant of `/analysis/chess960/FEN?color=white`, `/editor/FEN` or `?fen=FEN`.
fn in_address(text: &str) -> Option<(&str, Option<&str>)> {
    let text = text.split('#').next()?;
    let (path, query) = text.split_once('?').unwrap_or((text, ""));
    let parameter = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
    let variant = parameter("variant=");
    if let Some(fen) = parameter("fen=") {
        return Some((fen, variant));
    }
    let page = ["/analysis/", "/editor/"].into_iter().find_map(|page| path.split_once(page));
    let Some((_, fen)) = page else { return (!query.is_empty()).then_some((path, variant)) };
    Some(match fen.split_once('/') {
        Some((variant, fen)) if fen.matches('/').count() == 7 => (fen, Some(variant)),
        _ => (fen, variant),
    })
}
