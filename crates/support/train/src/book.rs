//! Recorded games, split into those to learn from and those held out.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use board_core::record::{Reader, Recordable};

/// One game in this many is held out.
const HELD_OUT_SHARE: usize = 50;

pub(crate) struct Book<M> {
    pub(crate) training: Vec<Vec<M>>,
    pub(crate) held_out: Vec<Vec<M>>,
}

/// The finished games from the usual start in the folder's files, in a shuffled but fixed order.
pub(crate) fn read<P: Recordable>(folder: Option<&Path>) -> Result<Book<P::Move>> {
    let mut games = Vec::new();
    if let Some(folder) = folder {
        let entries =
            fs::read_dir(folder).with_context(|| format!("can't read {}", folder.display()))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.sort();
        for path in paths.iter().filter(|path| path.is_file()) {
            read_file::<P>(path, &mut games)?;
        }
        ensure!(
            games.len() >= HELD_OUT_SHARE,
            "{} has fewer than {HELD_OUT_SHARE} finished games",
            folder.display()
        );
    }
    fastrand::Rng::with_seed(0).shuffle(&mut games);
    let training = games.split_off(games.len() / HELD_OUT_SHARE);
    Ok(Book { training, held_out: games })
}

fn read_file<P: Recordable>(path: &Path, games: &mut Vec<Vec<P::Move>>) -> Result<()> {
    let usual_start = P::start(P::Rules::default());
    for record in
        Reader::<P, _>::open(path).with_context(|| format!("can't open {}", path.display()))?
    {
        match record.and_then(|record| record.to_game()) {
            Ok(game) if game.positions()[0] == usual_start && game.outcome().is_some() => {
                games.push(game.moves().to_vec());
            }
            Ok(_) => {}
            Err(error) => eprintln!("skipped in {}: {error}", path.display()),
        }
    }
    Ok(())
}
