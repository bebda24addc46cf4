//! Several finders at work, each on a game of its own. How many there are changes no result.

use std::{panic, thread};

use anyhow::{Context, anyhow, ensure};
use coach::{Finder, Puzzle};
use gameplay::{Person, Player, Records, StopHandle};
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
        output.explain_lack(&format!("the last {PATIENCE} games of self-play gave no new one"));
        Ok(())
    }

    /// The chances that were missed come first. Returns the number of bad games, each of them reported.
    pub(super) fn in_records(
        mut self,
        name: &str,
        mut records: Records<'_>,
        output: &mut Output<'_>,
    ) -> anyhow::Result<usize> {
        let mut person = self.args.player.as_deref().map(Person::called);
        let (mut read, mut games, mut bad, mut others) = (0, 0, 0, Vec::<Puzzle>::new());
        let is_enough = |games, others: &[Puzzle], output: &Output<'_>| {
            output.room() <= if games < GAMES_FOR_MISSED { 0 } else { others.len() }
        };
        while !is_enough(games, &others, output) {
            let mut batch = Vec::new();
            while batch.len() < self.finders.len() {
                let Some(record) = records.next() else { break };
                read += 1;
                match record {
                    Ok(record) => {
                        let names = record.players();
                        let is_own = |side: &Player| {
                            person.as_mut().is_none_or(|it| it.meet(names[side.index()]))
                        };
                        let sides = Vec::from_iter(Player::ALL.into_iter().filter(is_own));
                        batch.extend((!sides.is_empty()).then_some((record, sides)));
                    }
                    Err(error) if error.game().is_none() => {
                        return Err(error).context(name.to_owned());
                    }
                    Err(error) => {
                        tell(&format!("error: {name}: {error}"));
                        bad += 1;
                    }
                }
            }
            if batch.is_empty() {
                break;
            }
            let progress = PuzzleProgress::show(games, output.taken() + others.len());
            let found = self.each(&batch, |finder, (it, sides)| finder.in_record(&**it, sides));
            drop(progress);
            for puzzles in found {
                if is_enough(games, &others, output) {
                    break;
                }
                games += 1;
                for puzzle in puzzles.into_iter().filter(|it| self.args.wants(it)) {
                    match puzzle.played {
                        Some(_) => drop(output.take(puzzle)?),
                        None => others.push(puzzle),
                    }
                }
            }
        }
        ensure!(read > 0, "{name}: there is no game in it");
        if let Some(absence) = person.as_ref().and_then(Person::absence) {
            return Err(anyhow!("{name}: {absence}"));
        }
        for puzzle in others {
            output.take(puzzle)?;
        }
        output.explain_lack(&format!("no other position in {name} has just one good move"));
        Ok(bad)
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
