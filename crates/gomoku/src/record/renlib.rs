//! RenLib's two binary files, each of which is one record on a board of 15.
//!
//! A `.lib` has a header, then a tree in preorder: a point and flags for each node, then its texts.
//! A `.pos` has the number of moves, then a byte for each.

use std::path::Path;

use formats::sgf::property_text;
use formats::{
    Blocks, Builder, Codec, Encoding, Parse, Reading, Tags, decode_text, limit, malformed,
};

use super::{Format, RecordError};
use crate::{Board, Cell, Position, Rules};

pub(super) const FORMAT: Format = Codec {
    name: "renlib",
    extension: "lib",
    read: Reading::Binary { header_size: 0, open },
    write: None,
}
.format();

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_SIZE: usize = 20;
const SIZE: u8 = 15;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the last byte of the further flags.
const HAS_LABEL: u8 = 0x01;

/// Stands between a comment's heading and its body.
const HEADING_END: char = '\x08';
/// Parts the texts while they are decoded together. No encoding uses it within a character.
const TEXT_END: u8 = 1;

#[derive(Default)]
struct File {
    rules: Rules,
    encoding: Option<&'static Encoding>,
}

fn open(head: &[u8], _: Option<&Path>) -> Option<Box<dyn Blocks<Board>>> {
    (head.starts_with(SIGNATURE) || is_position(head)).then(|| Box::new(File::default()) as _)
}

/// A `.pos` has no signature. Its length fits its first byte, no point comes twice, and it is not
/// plain text.
fn is_position(file: &[u8]) -> bool {
    let Some((&count, points)) = file.split_first() else { return false };
    let is_new_point = |(index, point)| point < &(SIZE * SIZE) && !points[..index].contains(point);
    count > 0
        && usize::from(count) == points.len()
        && points.iter().enumerate().all(is_new_point)
        && !file.iter().all(|byte| byte.is_ascii_alphanumeric() || b" \t\r\n.,-".contains(byte))
}

impl Blocks<Board> for File {
    fn block_size(&self) -> usize {
        limit::GAME_BYTES + 1
    }

    fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    fn set_encoding(&mut self, encoding: &'static Encoding) {
        self.encoding = Some(encoding);
    }

    fn read(&self, file: &[u8], earlier: u64, skips_moves: bool) -> Parse<Board> {
        if earlier > 0 {
            return Ok(None);
        }
        if file.len() > limit::GAME_BYTES {
            return Err(limit::too_large());
        }
        let start = Board::start(Rules::new(self.rules.variant(), SIZE)?);
        let mut builder = Builder::new(start, Tags::default());
        if skips_moves {
            return Ok(Some(builder.finish(None)));
        } else if file.starts_with(SIGNATURE) {
            self.read_tree(file.get(HEADER_SIZE..).ok_or_else(cut_short)?, &mut builder)?;
        } else {
            for point in &file[1..] {
                builder.play(&cell(point % SIZE, point / SIZE))?;
            }
        }
        Ok(Some(builder.finish(None)))
    }
}

impl File {
    fn read_tree(&self, tree: &[u8], builder: &mut Builder<Board>) -> Result<(), RecordError> {
        let texts = self.texts(tree)?;
        let mut texts = texts.split(char::from(TEXT_END));
        let (mut rest, mut forks, mut is_first) = (tree, 0, true);
        // Where the latest branch began, and the forks that were open there if it has been lost.
        let (mut branch, mut lost_at) = (builder.mark(), None);
        while !rest.is_empty() {
            let node = Node::read(&mut rest).ok_or_else(cut_short)?;
            let [comment, label] = [node.comment, node.label]
                .map(|text| if text.is_empty() { "" } else { texts.next().unwrap_or_default() });
            forks += usize::from(node.flags & HAS_SIBLING != 0);
            if lost_at.is_none() {
                if node.flags & HAS_SIBLING != 0 {
                    builder.open()?;
                    branch = builder.mark();
                }
                match node.play(builder, is_first) {
                    Ok(()) => node.annotate(builder, comment, label),
                    Err(fault) => lost_at = builder.lose(branch, 0, fault).map(|()| Some(forks))?,
                }
            }
            is_first = false;
            if node.flags & IS_LEAF == 0 {
                continue;
            } else if forks == 0 {
                return Ok(());
            }
            lost_at.take_if(|lost_at| *lost_at == forks);
            if lost_at.is_none() {
                builder.end_main_line();
                builder.close();
                branch = builder.mark();
            }
            forks -= 1;
        }
        if is_first { Ok(()) } else { Err(cut_short()) }
    }

    /// Every comment and label, decoded at once, since one alone says little of its encoding.
    fn texts(&self, mut tree: &[u8]) -> Result<String, RecordError> {
        let mut bytes = Vec::new();
        while let Some(node) = Node::read(&mut tree) {
            for text in [node.comment, node.label].into_iter().filter(|text| !text.is_empty()) {
                let mask = if node.flags & HAS_OLD_COMMENT != 0 { 0x7f } else { 0xff };
                bytes.extend(text.iter().map(|byte| byte & mask).filter(|&byte| byte > TEXT_END));
                bytes.push(TEXT_END);
            }
        }
        decode_text(&bytes, self.encoding.map(Encoding::name))
    }
}

struct Node<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl<'a> Node<'a> {
    fn read(rest: &mut &'a [u8]) -> Option<Self> {
        let &[point, flags] = rest.split_off(..2)? else { return None };
        let more_flags = if flags & HAS_MORE_FLAGS != 0 { rest.split_off(..2)?[1] } else { 0 };
        // A text ends at a zero, or an old one with a letter's high bit. It fills pairs of bytes.
        let mut text = |is_there: bool, is_old: bool| {
            if !is_there {
                return Some(&[][..]);
            }
            let end =
                rest.iter().position(|&byte| if is_old { byte >= 0x80 } else { byte == 0 })?;
            Some(&rest.split_off(..end / 2 * 2 + 2)?[..end + usize::from(is_old)])
        };
        let is_old = flags & HAS_OLD_COMMENT != 0;
        let comment = text(is_old || flags & HAS_COMMENT != 0, is_old)?;
        let label = text(more_flags & HAS_LABEL != 0, false)?;
        Some(Self { point, flags, comment, label })
    }

    fn play(&self, builder: &mut Builder<Board>, is_first: bool) -> Result<(), RecordError> {
        match (self.point % 16, self.point / 16) {
            (0, 0) if is_first => Ok(()),
            (0, 0) => builder.play("pass"),
            (column @ 1.., row @ ..SIZE) => builder.play(&cell(column - 1, row)),
            _ => Err(malformed(format_args!("{} is not a point", self.point))),
        }
    }

    fn annotate(&self, builder: &mut Builder<Board>, comment: &str, label: &str) {
        builder.comment(comment.replace(HEADING_END, "\n").trim());
        if !label.is_empty() {
            builder.verbatim().own += &property_text("N", label);
        }
        if self.flags & IS_MARKED != 0 {
            builder.verbatim().own += "HO[1]";
        }
    }
}

fn cell(column: u8, row_from_top: u8) -> String {
    Cell::new(column, SIZE - 1 - row_from_top).to_string()
}

fn cut_short() -> RecordError {
    malformed("the library ends too early")
}
