//! The results so far of a run's pairs of games, from which it goes on after a stop.

use std::fs::{self, File, OpenOptions};
use std::hash::Hash;
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::games;

/// A file with a byte for each pair: the half points of the first side.
pub(super) struct Log {
    path: PathBuf,
    file: File,
    results: Vec<u8>,
}

impl Log {
    /// `inputs` is all that decides the games.
    pub(super) fn open(work: &Path, inputs: impl Hash) -> Result<Self> {
        let path = games::named_after(work, inputs)?.with_extension("pairs");
        let file = OpenOptions::new().append(true).create(true).open(&path);
        let file = file.with_context(|| format!("can't write {}", path.display()))?;
        let results = fs::read(&path).with_context(|| format!("can't read {}", path.display()))?;
        ensure!(results.iter().all(|&it| it <= 4), "{} is damaged; delete it", path.display());
        Ok(Self { path, file, results })
    }

    /// The results of these pairs, which follow those asked for before. `play` makes any that are new.
    pub(super) fn results(
        &mut self,
        pairs: Range<usize>,
        play: impl Fn(usize) -> Result<u8> + Sync + Send,
    ) -> Result<&[u8]> {
        let missing = (self.results.len()..pairs.end).into_par_iter().with_max_len(1);
        let new = missing.map(play).collect::<Result<Vec<_>>>()?;
        let written = self.file.write_all(&new);
        written.with_context(|| format!("can't write {}", self.path.display()))?;
        self.results.extend(new);
        Ok(&self.results[pairs])
    }
}

/// The numbers of `pairs` pairs, in runs that are played at once.
pub(super) fn batches(pairs: usize) -> impl Iterator<Item = Range<usize>> {
    const BATCH: usize = 32;
    (0..pairs).step_by(BATCH).map(move |first| first..(first + BATCH).min(pairs))
}
