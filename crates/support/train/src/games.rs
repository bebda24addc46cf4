//! Labelled games, and the files in which they wait between runs.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use board_core::Position;
use rayon::prelude::*;

/// A position, and what its score should be for the side to move, with 100 for one disc or pawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample<P> {
    pub(crate) position: P,
    pub(crate) label: i16,
}

/// One position of a game, which begins at the usual start unless its first step names another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// The place of the move made among the legal moves.
    pub(crate) choice: u16,
    pub(crate) label: i16,
}

/// Stands for the choice in a game's last step.
const END: u16 = u16::MAX;
const BRANCH: u16 = END - 1;
const RETURN: u16 = END - 2;
const START: u16 = END - 3;
pub(crate) const NO_LABEL: i16 = i16::MIN;

impl Step {
    /// Side lines leave from the position reached.
    pub(crate) const BRANCH: Self = Self { choice: BRANCH, label: NO_LABEL };

    /// The game begins at this place in a list of starting positions.
    pub(crate) fn starting(place: usize) -> Self {
        Self { choice: START, label: place as i16 }
    }

    /// A legal move from a position that has no label.
    pub(crate) fn playing<P: Position>(position: &P, mv: P::Move) -> Self {
        let choice = position.legal_moves().take_while(|&legal| legal != mv).count();
        Self { choice: choice as u16, label: NO_LABEL }
    }

    /// Labels the end of a side line, and goes back to where it left.
    pub(crate) fn returning(label: i16) -> Self {
        Self { choice: RETURN, label }
    }
}

/// The files of `games` games, `size` to a file. `play` makes those that no earlier run finished.
///
/// `inputs` is all that decides the games. It goes into the names, so no stale file is used.
pub(crate) fn in_chunks(
    work: &Path,
    inputs: impl Hash,
    (games, size): (usize, usize),
    play: impl Fn(Range<usize>) -> Result<Vec<Vec<Step>>> + Sync,
) -> Result<Vec<PathBuf>> {
    let name = named_after(work, inputs)?;
    let numbers = |first: usize| first..(first + size).min(games);
    let path = |first| name.with_extension(format!("{first}-{}.games", numbers(first).end));
    let firsts = (0..games).step_by(size);
    // In order, so that a run for fewer games finds all of its own.
    let missing = firsts.clone().filter(|&first| !path(first).exists());
    missing.par_bridge().try_for_each(|first| save(&path(first), &play(numbers(first))?))?;
    Ok(firsts.map(path).collect())
}

/// A path in the work folder that is the same only for the same `inputs`.
pub(crate) fn named_after(work: &Path, inputs: impl Hash) -> Result<PathBuf> {
    fs::create_dir_all(work).with_context(|| format!("can't make {}", work.display()))?;
    let name = BuildHasherDefault::<DefaultHasher>::new().hash_one(inputs);
    Ok(work.join(format!("{name:016x}")))
}

/// Writes all of the file or none of it.
fn save(path: &Path, games: &[Vec<Step>]) -> Result<()> {
    let end = Step { choice: END, label: 0 };
    let steps = games.iter().flat_map(|game| game.iter().chain([&end]));
    let bytes =
        steps.flat_map(|step| [step.choice.to_le_bytes(), step.label.to_le_bytes()]).flatten();
    let unfinished = path.with_extension("part");
    fs::write(&unfinished, Vec::from_iter(bytes))
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| format!("can't write {}", path.display()))
}

/// What [`load`] visits in these files.
pub(crate) fn samples<P: Position>(paths: &[PathBuf]) -> Result<Vec<Sample<P>>> {
    let mut samples = Vec::new();
    paths.iter().try_for_each(|path| load(path, |sample| samples.push(sample)))?;
    Ok(samples)
}

/// Replays the file's games, calling `visit` with each labelled position, and with each that
/// side lines leave from.
pub(crate) fn load<P: Position>(path: &Path, mut visit: impl FnMut(Sample<P>)) -> Result<()> {
    replay(path, &[], |sample, _| visit(sample))
}

/// As [`load`], for games from any of `starts`, and with the move that was made in each position.
pub(crate) fn replay<P: Position>(
    path: &Path,
    starts: &[P],
    mut visit: impl FnMut(Sample<P>, Option<P::Move>),
) -> Result<()> {
    let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
    let damaged = || format!("{} is damaged; delete it", path.display());
    let start = P::start(P::Rules::default());
    let (mut position, mut branch) = (start, start);
    for &[a, b, c, d] in bytes.as_chunks().0 {
        let (choice, label) = (u16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
        let sample = Sample { position, label };
        match choice {
            END => position = start,
            START => position = *starts.get(label as usize).with_context(damaged)?,
            BRANCH => {
                visit(sample, None);
                branch = position;
            }
            RETURN => {
                visit(sample, None);
                position = branch;
            }
            _ => {
                let mv = position.legal_moves().nth(choice.into()).with_context(damaged)?;
                if label != NO_LABEL {
                    visit(sample, Some(mv));
                }
                position.play_unchecked(mv);
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use othello::Board;

    use super::*;

    #[test]
    fn saved_games_replay_and_a_damaged_file_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("chunk");
        let step = |choice, label| Step { choice, label };
        save(&path, &[vec![step(2, -5), step(0, 7)], vec![step(0, 9)]]).unwrap();
        let mut seen = Vec::new();
        load::<Board>(&path, |sample| {
            seen.push((sample.position.empty_squares().len(), sample.label));
        })
        .unwrap();
        assert_eq!(seen, [(60, -5), (59, 7), (60, 9)]);

        save(&path, &[vec![step(4, 0)]]).unwrap();
        assert!(load::<Board>(&path, |_| ()).unwrap_err().to_string().contains("chunk is damaged"));
    }
}
