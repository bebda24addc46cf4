use std::io::Write;

use super::{Format, Record, RecordError, Recordable};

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
}

impl<P: Recordable, W: Write> Writer<P, W> {
    /// A writer of this format.
    pub fn new(output: W, format: Format<P>) -> Self {
        Self { output, format }
    }

    /// Writes one game.
    ///
    /// # Errors
    /// If the output fails, or as [`Record::to_text`], in which case nothing has been written.
    pub fn write(&mut self, record: &Record<P>) -> Result<(), RecordError> {
        Ok(self.output.write_all(record.to_text(self.format)?.as_bytes())?)
    }

    /// Gives the output back.
    pub fn into_inner(self) -> W {
        self.output
    }
}
