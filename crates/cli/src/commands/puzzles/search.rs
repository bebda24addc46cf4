//! Several finders at work, each on a game of its own. How many there are changes no result.

use std::{panic, thread};

use anyhow::anyhow;
use coach::{Finder, Puzzle, Selection, counted};
use gameplay::{Records, StopHandle};
use prompt::PuzzleProgress;

use super::output::Output;
use super::{Puzzles, tell};

/// Self-play gives up after this many games running with no new puzzle.
const PATIENCE: usize = 60;
/// After this many games, chances that were taken make up for missed ones that are lacking.
const GAMES_FOR_MISSED: usize = 50;

pub(super) struct Search<'a> {
    args: &'a Puzzles,
    finders: Vec<Finder>,
}

impl<'a> Search<'a> {
    pub(super) fn new(args: &'a Puzzles) -> anyhow::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let finder = |_| Finder::new(args.game.kind, &StopHandle::new());
        let finders = (0..args.threads.unwrap_or(cores).min(cores)).map(finder);
        Ok(Self { args, finders: finders.collect::<Result<_, _>>()? })
    }

    pub(super) fn in_self_play(mut self, output: &mut Output<'_>) -> anyhow::Result<()> {
        let (args, rules) = (self.args, self.args.rules.choice());
        let mut rng = args.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let (mut games, mut barren) = (0, 0);
        while output.room() > 0 && barren < PATIENCE {
            let seeds = Vec::from_iter(self.finders.iter().map(|_| rng.u64(..)));
            let progress = PuzzleProgress::show(games, output.taken());
            let found = self.each(&seeds, |finder, &seed| {
                finder.in_self_play(&rules, seed, &|puzzle| args.wants(puzzle))
            });
            drop(progress);
            for puzzle in found {
                if barren < PATIENCE {
                    let puzzle = puzzle.map_err(|cause| anyhow!(cause))?;
                    let is_new = puzzle.map(|it| output.take(it)).transpose()?.unwrap_or(false);
                    (games, barren) = (games + 1, if is_new { 0 } else { barren + 1 });
                }
            }
        }
        output.explain_lack(&format!("gave up after {PATIENCE} games with no new one"));
        Ok(())
    }

    /// The chances that were missed come first. Returns the number of bad games, each of them reported.
    pub(super) fn in_records(
        mut self,
        name: &str,
        records: Records<'_>,
        output: &mut Output<'_>,
    ) -> anyhow::Result<usize> {
        let player = self.args.player.as_deref();
        // A few puzzles don't need all of a huge file.
        let is_sample = player.is_none() && self.args.count.is_some();
        let most = if is_sample { Selection::MOST_GAMES } else { usize::MAX };
        let selection = Selection::gather(&mut records.take(most), &|_| true, player)
            .map_err(|cause| anyhow!("{name}: {cause}"))?;
        for (_, fault) in &selection.faults {
            tell(&format!("error: {name}: {fault}"));
        }
        let (mut games, mut others) = (0, Vec::<Puzzle>::new());
        'games: for batch in selection.entries.chunks(self.finders.len()) {
            let progress = PuzzleProgress::show(games, output.taken() + others.len());
            let found = self.each(batch, |finder, it| finder.in_record(&*it.record, it.side));
            drop(progress);
            for puzzles in found {
                for puzzle in puzzles.into_iter().filter(|it| self.args.wants(it)) {
                    match puzzle.played {
                        Some(_) => drop(output.take(puzzle)?),
                        None => others.push(puzzle),
                    }
                }
                games += 1;
                if output.room() <= if games < GAMES_FOR_MISSED { 0 } else { others.len() } {
                    break 'games;
                }
            }
        }
        for puzzle in others {
            output.take(puzzle)?;
        }
        output.explain_lack(&format!("searched {} of {name}", counted(games, "game")));
        Ok(selection.faults.len())
    }

    /// What a finder makes of each job, in their order.
    fn each<J: Sync, T: Send>(
        &mut self,
        jobs: &[J],
        work: impl Fn(&mut Finder, &J) -> T + Sync,
    ) -> Vec<T> {
        thread::scope(|scope| {
            let pairs = self.finders.iter_mut().zip(jobs);
            let running = Vec::from_iter(pairs.map(|(it, job)| scope.spawn(|| work(it, job))));
            let ended = running.into_iter().map(thread::ScopedJoinHandle::join);
            ended.map(|it| it.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
        })
    }
}
