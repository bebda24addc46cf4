//! The symbols that stand for numeric annotation glyphs.

/// Each comes before any that it ends with.
const SYMBOLS: [(&str, u8); 33] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+--", 20),
    ("--+", 21),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("⨀", 22),
    ("↑", 36),
    ("⇆", 132),
];

/// The glyph that ends a word, and what comes before it.
pub(super) fn strip(word: &str) -> Option<(&str, u8)> {
    if let "N" | "TN" = word {
        return Some(("", 146));
    }
    SYMBOLS.iter().find_map(|&(symbol, nag)| Some((word.strip_suffix(symbol)?, nag)))
}

/// The glyph of marks such as `!?` after a move. Of `!!!`, the first two count.
pub(super) fn of_marks(marks: &str) -> Option<u8> {
    strip(&marks[..marks.len().min(2)]).map(|(_, nag)| nag)
}
