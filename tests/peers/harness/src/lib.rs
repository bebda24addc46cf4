//! What `ours` and `rivals` share: the inputs, the timing and the command line.

pub mod chess;
pub mod othello;
pub mod pgn;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

type Job = Box<dyn Fn(&Path) -> u64>;

/// The workloads of one program.
#[derive(Default)]
pub struct Workloads(Vec<(String, Job)>);

impl Workloads {
    /// Adds a job that returns its count of nodes. All of it is timed.
    pub fn add(&mut self, work: &str, case: &str, library: &str, job: impl Fn() -> u64 + 'static) {
        self.add_reader(work, case, library, move |_| job());
    }

    /// Adds a job that reads the file named after the workload on the command line.
    pub fn add_reader(
        &mut self,
        work: &str,
        case: &str,
        library: &str,
        job: impl Fn(&Path) -> u64 + 'static,
    ) {
        self.0.push((format!("{work}/{case}/{library}"), Box::new(job)));
    }

    /// Runs the workload named on the command line, or else lists them all.
    pub fn main(&self) -> ExitCode {
        let mut arguments = std::env::args_os().skip(1);
        let Some(wanted) = arguments.next() else {
            self.0.iter().for_each(|(name, _)| println!("{name}"));
            return ExitCode::SUCCESS;
        };
        let Some((_, job)) = self.0.iter().find(|(name, _)| wanted == name.as_str()) else {
            eprintln!("there is no workload {wanted:?}; run with no argument for the list");
            return ExitCode::from(2);
        };
        let input = PathBuf::from(arguments.next().unwrap_or_default());
        let start = Instant::now();
        let nodes = job(&input);
        println!("{nodes} {:.6}", start.elapsed().as_secs_f64());
        ExitCode::SUCCESS
    }
}
