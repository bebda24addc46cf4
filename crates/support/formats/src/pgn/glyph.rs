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
    let mark =
        |index: usize| marks.as_bytes().get(index).map_or(0, |&it| 1 + usize::from(it == b'?'));
    [[None; 3], [Some(1), Some(3), Some(5)], [Some(2), Some(6), Some(4)]][mark(0)][mark(1)]
}
