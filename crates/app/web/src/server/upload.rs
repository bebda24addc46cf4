//! The one kind of request that may be large: a file of records or a backup, which goes to the disk as it arrives.

use std::fs::File;
use std::io::{self, Write};

use crate::{Request, Response};

/// Room for a million games with their clocks.
const LARGEST_FILE: u64 = 4 << 30;
/// Each piece has the time that a whole request of another kind has.
const PIECE: u64 = 1 << 20;

pub(crate) fn is_upload(request: &Request) -> bool {
    request.method == "POST" && request.path.starts_with("/api/import/")
}

/// The file has no name, so that nothing is left behind however the server ends.
pub(crate) fn receive(
    length: u64,
    read_piece: &mut dyn FnMut(&mut [u8]) -> Result<(), Response>,
) -> Result<File, Response> {
    if length > LARGEST_FILE {
        return Err(Response::text(413, "a file is at most 4 GiB"));
    }
    let unkept = |error: io::Error| {
        Response::text(
            507,
            format_args!("the file can't be held in the temporary folder: {}", error.kind()),
        )
    };
    let (mut file, mut buffer) = (tempfile::tempfile().map_err(unkept)?, vec![0; PIECE as usize]);
    for start in (0..length).step_by(PIECE as usize) {
        let piece = &mut buffer[..(length - start).min(PIECE) as usize];
        read_piece(piece)?;
        file.write_all(piece).map_err(unkept)?;
    }
    Ok(file)
}
