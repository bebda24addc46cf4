//! Chess: a network that learns the scores which a teacher gives to quiet positions.

mod lessons;
mod teacher;
mod uci;

use std::path::Path;

use anyhow::Result;
use chess::training;
use chess::{Board, Position};
use engine_kit::weights::Header;

use self::teacher::{OwnSearch, Teacher};
use crate::games::{self, NO_LABEL};
use crate::learned::Learned;
use crate::network::{Learner, Seen};
use crate::tune::Contestant;

const GAMES_A_CHUNK: usize = 500;
/// One chunk in this many is held out.
const HELD_OUT_SHARE: usize = 200;
/// An outside teacher's evaluation is worth learning as it is. Ours gains only by searching.
const OUTSIDE_DEPTH: u8 = 1;
const OWN_DEPTH: u8 = 5;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The command line of a UCI engine that scores the positions [default: our own search]
    #[arg(long, value_name = "COMMAND")]
    teacher: Option<String>,
    /// The depth of the teacher's searches [default: 1, or 5 for our own]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=30))]
    depth: Option<u8>,
    /// The number of games that the teacher plays
    #[arg(long, value_name = "N", default_value_t = 72_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1000..=1_000_000))]
    games: u32,
    /// The number of passes over the positions
    #[arg(long, value_name = "N", default_value_t = 6)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    passes: u8,
}

impl Args {
    fn start_teacher(&self) -> Result<Box<dyn Teacher>> {
        Ok(match &self.teacher {
            Some(command) => Box::new(uci::Engine::start(command)?),
            None => Box::new(OwnSearch::new()?),
        })
    }

    fn depth(&self) -> u32 {
        self.depth.unwrap_or(if self.teacher.is_some() { OUTSIDE_DEPTH } else { OWN_DEPTH }).into()
    }
}

/// The weights file.
pub(crate) fn train(args: &Args, work: &Path) -> Result<Vec<u8>> {
    let source = ("chess", args.start_teacher()?.identity(), args.depth());
    let chunks = games::in_chunks(work, source, (args.games as usize, GAMES_A_CHUNK), |numbers| {
        let mut teacher = args.start_teacher()?;
        numbers.map(|seed| lessons::play(&mut *teacher, args.depth(), seed as u64)).collect()
    })?;
    let (held_out, training) = chunks.split_at(chunks.len().div_ceil(HELD_OUT_SHARE));
    let (held_out, samples) = (games::samples(held_out)?, games::samples(training)?);
    let mut families = Vec::from_iter(samples.chunk_by(|_, next| next.label != NO_LABEL));
    let mut learner = Learner::<Board, { training::WIDTH }>::new();
    Ok(training::HEADER.file(&learner.fit(&mut families, &held_out, args.passes.into())))
}

pub(crate) struct Chess;

impl Learned for Chess {
    type Board = Board;

    const NAME: &str = "chess";
    const HEADER: Header = training::HEADER;

    fn install(body: &[u8]) {
        training::install(body);
    }
}

impl Contestant for Chess {
    const RANDOM_PLIES: usize = 6;
    const FAIR_LEAD: i32 = 130;
    const WINNING_LEAD: i32 = 300;
}

impl Seen for Board {
    const INPUTS: usize = training::INPUTS;
    const OUTPUTS: usize = training::OUTPUTS;
    const CLEAR_LEAD: f32 = 350.0;
    const BATCH: usize = 1400;

    #[inline(always)]
    fn inputs(&self, is_mover: bool, visit: impl FnMut(usize)) {
        training::for_each(self, if is_mover { self.turn() } else { !self.turn() }, visit);
    }

    #[inline(always)]
    fn differences(
        &self,
        head: &Self,
        is_mover: bool,
        visit: impl FnMut(usize, bool),
    ) -> Option<bool> {
        let viewer = if is_mover { self.turn() } else { !self.turn() };
        training::for_each_change(head, self, viewer, visit).then_some(viewer == head.turn())
    }

    #[inline(always)]
    fn output(&self) -> usize {
        training::output(self)
    }
}
