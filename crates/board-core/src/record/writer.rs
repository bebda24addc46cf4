use std::fs::{File, OpenOptions};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::{Format, Reader, Record, RecordError, Recordable};

/// Writes records one after another, as UTF-8.
///
/// Each game goes out whole, in one call, and nothing is held back. So a file opened for appending
/// takes more games, and a buffer is needed only for very many small ones.
///
/// ```
/// use board_core::record::{Format, Record, RecordError, Recordable, Writer};
///
/// fn print<P: Recordable>(records: &[Record<P>]) -> Result<(), RecordError> {
///     let mut writer = Writer::new(std::io::stdout(), Format::standard());
///     records.iter().try_for_each(|record| writer.write(record))
/// }
/// ```
#[derive(Debug)]
pub struct Writer<P: Recordable, W> {
    output: W,
    format: Format<P>,
    /// What must come before the next game, to part it from what the output already holds.
    gap: &'static str,
}

impl<P: Recordable> Writer<P, File> {
    /// Adds games to a file, which is made if it is missing.
    ///
    /// # Errors
    /// If the file can't be opened, or holds anything but games of this format.
    pub fn append(path: impl AsRef<Path>, format: Format<P>) -> Result<Self, RecordError> {
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        let mut reader = Reader::new(&file);
        let is_foreign = reader.next().is_some() && reader.format() != Some(format);
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(2)))?;
        Read::take(&file, 2).read_to_end(&mut tail)?;
        // A zero is half of a character of UTF-16.
        if is_foreign || tail.contains(&0) {
            let message = format_args!("the file holds something other than {format} in UTF-8");
            return Err(RecordError::unsupported(message));
        }
        let gap = match tail[..] {
            [] | [b'\n', b'\n'] => "",
            [.., b'\n'] => "\n",
            _ => "\n\n",
        };
        Ok(Self { output: file, format, gap })
    }
}

impl<P: Recordable, W: Write> Writer<P, W> {
    /// A writer of this format.
    ///
    /// It can't see whether the output stands in the middle of a line, so its first game comes after
    /// a blank one. [`append`](Writer::append) looks, and leaves that out where it isn't needed.
    pub fn new(output: W, format: Format<P>) -> Self {
        Self { output, format, gap: "\n\n" }
    }

    /// Writes one game.
    ///
    /// # Errors
    /// If the output fails, or as [`Record::to_text`], in which case nothing has been written.
    pub fn write(&mut self, record: &Record<P>) -> Result<(), RecordError> {
        let text = record.to_text(self.format)?;
        Ok(self.output.write_all([std::mem::take(&mut self.gap), &text].concat().as_bytes())?)
    }

    /// Gives the output back.
    pub fn into_inner(self) -> W {
        self.output
    }
}
