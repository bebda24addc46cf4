//! Labelled games, and the files in which they wait between runs.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use board_core::Position;

/// A position, and what its score should be for the side to move, with 100 for one disc or pawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample<P> {
    pub(crate) position: P,
    pub(crate) label: i16,
}

/// One position of a game from the usual start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// The place of the move made among the legal moves.
    pub(crate) choice: u16,
    pub(crate) label: i16,
}

/// Stands for the choice in a game's last step.
const END: u16 = u16::MAX;

/// Writes all of the file or none of it.
pub(crate) fn save(path: &Path, games: &[Vec<Step>]) -> Result<()> {
    let end = Step { choice: END, label: 0 };
    let steps = games.iter().flat_map(|game| game.iter().chain([&end]));
    let bytes =
        steps.flat_map(|step| [step.choice.to_le_bytes(), step.label.to_le_bytes()]).flatten();
    let unfinished = path.with_extension("part");
    fs::write(&unfinished, Vec::from_iter(bytes))
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| format!("can't write {}", path.display()))
}

/// Replays the file's games, calling `visit` with each position.
pub(crate) fn load<P: Position>(path: &Path, mut visit: impl FnMut(Sample<P>)) -> Result<()> {
    let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
    let start = P::start(P::Rules::default());
    let mut position = start;
    for &[a, b, c, d] in bytes.as_chunks().0 {
        let choice = u16::from_le_bytes([a, b]);
        if choice == END {
            position = start;
            continue;
        }
        visit(Sample { position, label: i16::from_le_bytes([c, d]) });
        let mv = position.legal_moves().nth(choice.into());
        position.play_unchecked(
            mv.with_context(|| format!("{} is damaged; delete it", path.display()))?,
        );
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
