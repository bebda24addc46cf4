//! A record's moves, laid out as a book prints them: each variation in rows of its own, indented
//! below the move that it replaces.

use std::collections::HashMap;

use gameplay::text::printable;
use gameplay::{AnyRecord, MoveNumber, NodeId, commands};
use serde::Serialize;

/// The marks of the glyphs 1 to 6.
pub const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The signs of the glyphs that judge a position.
const SIGNS: [(u8, &str); 8] = [
    (10, "="),
    (13, "~"),
    (14, "+="),
    (15, "=+"),
    (16, "+/-"),
    (17, "-/+"),
    (18, "+-"),
    (19, "-+"),
];

/// The moves of a record, ready to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tree {
    /// The comment on the whole game.
    pub comment: Option<String>,
    /// From the top.
    pub rows: Vec<TreeRow>,
    /// Each node by its index. The root is 0.
    #[serde(skip)]
    nodes: Vec<NodeId>,
    #[serde(skip)]
    indices: HashMap<NodeId, usize>,
}

/// Moves of one line that follow each other with no variation between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TreeRow {
    /// 0 for the main line, 1 for its variations, and so on.
    pub depth: usize,
    /// Whether a variation begins here, rather than goes on.
    pub opens: bool,
    /// At least one.
    pub moves: Vec<TreeMove>,
}

/// One move of a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TreeMove {
    /// What [`Command::Select`](crate::Command::Select) and [`View::cursor`](crate::View::cursor)
    /// call it. It rises through the tree.
    pub index: usize,
    /// Such as `12.` or `12...`, where one is to be printed.
    pub number: Option<String>,
    /// In the game's notation.
    pub text: String,
    /// Such as `?!` or `! +-`.
    pub mark: String,
    /// The words before the move.
    pub before: Option<String>,
    /// The words after it.
    pub comment: Option<String>,
}

/// A line that is yet to be laid out, from this move on.
struct Pending {
    node: NodeId,
    number: MoveNumber,
    depth: usize,
    opens: bool,
}

impl Tree {
    pub(crate) fn of(record: &dyn AnyRecord) -> Self {
        let (root, last) = (record.root(), record.last());
        let mut tree = Self {
            comment: prose(record.node(root).comment),
            nodes: vec![root],
            ..Self::default()
        };
        let number = record.game_at(root).first_number();
        let mut pending = Vec::new();
        // The moves after the end of the main line are all variations.
        let branch = |pending: &mut Vec<_>, nodes: &[NodeId], number, depth: usize| {
            pending.extend(nodes.iter().rev().map(|&node| Pending {
                node,
                number,
                depth: depth + 1,
                opens: true,
            }));
        };
        match record.children(root).as_slice() {
            [node, ..] if root != last => {
                pending.push(Pending { node: *node, number, depth: 0, opens: false });
            }
            all => branch(&mut pending, all, number, 0),
        }
        while let Some(Pending { mut node, mut number, depth, opens }) = pending.pop() {
            let mut row = TreeRow { depth, opens, moves: Vec::new() };
            while let (Some(played), Some(parent)) = (record.played(node), record.parent(node)) {
                let said = record.node(node);
                let follows_on = row.moves.last().is_some_and(|it| it.comment.is_none());
                let is_numbered = number.counts(&played) && !(number.is_reply() && follows_on);
                let others = if opens && row.moves.is_empty() {
                    Vec::new()
                } else {
                    record.children(parent).split_off(1)
                };
                let (next, after) = (record.children(node), number.after(&played));
                row.moves.push(TreeMove {
                    index: tree.nodes.len(),
                    number: is_numbered.then(|| number.to_string()),
                    text: played.text,
                    mark: marks(said.nags),
                    before: prose(said.comment_before),
                    comment: prose(said.comment),
                });
                tree.nodes.push(node);
                match next.first() {
                    Some(&first) if node != last && others.is_empty() => {
                        (node, number) = (first, after);
                        continue;
                    }
                    Some(&node_after) if node != last => {
                        pending.push(Pending {
                            node: node_after,
                            number: after,
                            depth,
                            opens: false,
                        });
                    }
                    _ => branch(&mut pending, &next, after, depth),
                }
                branch(&mut pending, &others, number, depth);
                break;
            }
            tree.rows.push(row);
        }
        tree.indices = tree.nodes.iter().copied().zip(0..).collect();
        tree
    }

    pub(crate) fn node(&self, index: usize) -> Option<NodeId> {
        self.nodes.get(index).copied()
    }

    pub(crate) fn index(&self, node: NodeId) -> usize {
        debug_assert!(self.indices.contains_key(&node), "the tree is out of date");
        self.indices.get(&node).copied().unwrap_or(0)
    }
}

/// The mark of the first glyph that judges the move.
pub(crate) fn move_mark(nags: &[u8]) -> Option<&'static str> {
    nags.iter().find_map(|&nag| MARKS.get(usize::from(nag).checked_sub(1)?).copied())
}

fn marks(nags: &[u8]) -> String {
    let signs = SIGNS.iter().filter(|it| nags.contains(&it.0)).map(|it| format!(" {}", it.1));
    move_mark(nags).unwrap_or_default().to_owned() + &String::from_iter(signs)
}

/// A comment's words, safe to show and without its `[%...]` commands, which are for programs.
pub(crate) fn prose(comment: Option<&str>) -> Option<String> {
    let (comment, mut end, mut words) = (comment?, 0, Vec::new());
    for (span, ..) in commands(comment) {
        words.extend(comment[end..span.start].split_whitespace());
        end = span.end;
    }
    words.extend(comment[end..].split_whitespace());
    (!words.is_empty()).then(|| printable(&words.join(" ")))
}
