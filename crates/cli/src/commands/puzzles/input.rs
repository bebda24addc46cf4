//! The file that `puzzles` reads, which holds games or lichess's puzzles.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use gameplay::{RecordInput, Records, decode_text};

use super::Puzzles;
use super::lichess::{Layout, Rows};

/// Enough for a few rows.
const HEAD_BYTES: u64 = 8 << 10;
/// How lichess's download begins.
const ZSTD: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];
const ZSTD_SKIPPED_FRAME: [u8; 4] = [0x50, 0x2a, 0x4d, 0x18];

pub(super) enum Input<'a> {
    Games(Records<'a>),
    Lichess(Box<Rows>),
}

impl<'a> Input<'a> {
    /// What the file is called in a message, and what it holds.
    pub(super) fn open(path: &'a Path, args: &Puzzles) -> anyhow::Result<(String, Self)> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
        let open = || {
            let mut stream: Box<dyn Read> =
                if is_stdin { Box::new(io::stdin().lock()) } else { Box::new(File::open(path)?) };
            let mut head = Vec::new();
            stream.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
            ensure!(
                !head.starts_with(&ZSTD) && !head.starts_with(&ZSTD_SKIPPED_FRAME),
                "it is compressed; try: zstd -dc FILE | boardgames puzzles chess - --count 100"
            );
            let layout = Layout::of(&decode_text(&head, args.encoding.as_deref())?);
            let stream = Box::new(Cursor::new(head).chain(stream));
            if let Some(layout) = layout {
                return Ok(Self::Lichess(Box::new(Rows::new(stream, layout))));
            }
            let is_file = !is_stdin && path.is_file();
            let input = if is_file { RecordInput::Path(path) } else { RecordInput::Stream(stream) };
            let (formats, encoding) = (args.game.kind.records(), args.encoding.as_deref());
            Ok(Self::Games(formats.read(input, &args.rules.choice(), encoding)?))
        };
        Ok((name.clone(), open().context(name)?))
    }
}
