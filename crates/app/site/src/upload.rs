//! A file that the player has chosen. It is read in slices where it lies, so it may be of any size.

use std::io::{self, Read, Seek, SeekFrom};

use gameplay::Seekable;
use runtime::Upload;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./uploads.js")]
extern "C" {
    fn size(file: u32) -> f64;
    #[wasm_bindgen(catch)]
    fn slice(file: u32, start: f64, length: usize) -> Result<Vec<u8>, JsValue>;
    fn release(file: u32);
}

/// By its number in `uploads.js`.
#[derive(Debug)]
pub(crate) struct SentFile(pub(crate) u32);

impl Upload for SentFile {
    fn open(&self) -> io::Result<Box<dyn Seekable>> {
        // Each slice is a call to another process, so they are few and large.
        Ok(Box::new(io::BufReader::with_capacity(1 << 20, Reader { file: self.0, offset: 0 })))
    }
}

impl Drop for SentFile {
    fn drop(&mut self) {
        release(self.0);
    }
}

struct Reader {
    file: u32,
    offset: u64,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = slice(self.file, self.offset as f64, buffer.len());
        let bytes = bytes.map_err(|_| io::Error::other("the file has changed; choose it again"))?;
        self.offset += bytes.len() as u64;
        bytes.as_slice().read(buffer)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.offset = match to {
            SeekFrom::Start(offset) => offset,
            SeekFrom::Current(change) => self.offset.saturating_add_signed(change),
            SeekFrom::End(change) => (size(self.file) as u64).saturating_add_signed(change),
        };
        Ok(self.offset)
    }
}
