//! Game records: reading, building, annotating and writing them, the same way in every game.
//!
//! A [`Record`] holds tags, a start, a tree of moves and a result. A [`Reader`] streams records from
//! a file in any of its game's formats, and a [`Writer`] writes them in one [`Format`].
//! Each game's crate has a `record` module that names these types for its own board. Generic code
//! names the bound `P: Recordable`, which those five boards have and no other can.
//!
//! ```
//! use board_core::record::{Format, Reader, RecordError, Recordable};
//!
//! /// Any file of any game, in that game's standard format.
//! fn tidy<P: Recordable>(file: &[u8]) -> Result<String, RecordError> {
//!     Reader::<P, _>::new(file).map(|record| record?.to_text(Format::standard())).collect()
//! }
//! ```

mod edit;
mod error;
mod eval;
mod format;
mod markup;
mod node;
mod ply;
mod reader;
mod whole;
mod writer;

pub use error::{RecordError, RecordErrorKind};
pub use eval::Eval;
pub use format::Format;
pub use markup::{Arrow, Brush, Highlight};
pub use node::{Node, NodeMut};
pub use ply::Ply;
pub use reader::Reader;
pub use whole::Record;
pub use writer::Writer;

#[doc(inline)]
pub use crate::internal::record::tree::NodeId;

/// A game whose records can be read and written. Only the games of this workspace implement it.
#[doc(hidden)]
pub trait Recordable: crate::internal::record::Notation {}

impl<P: crate::internal::record::Notation> Recordable for P {}
