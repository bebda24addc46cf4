//! A home folder that several runs of the binary share.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use serde_json::Value;

use super::binary::{BINARY, Run, run_in};

#[derive(Clone)]
pub(crate) struct Home(Arc<tempfile::TempDir>);

impl Home {
    pub(crate) fn new() -> Self {
        Self(Arc::new(tempfile::tempdir().unwrap()))
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes a file in it, and returns its path.
    pub(crate) fn put(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    pub(crate) fn run(&self, command: &str, input: &str) -> Run {
        run_in(self.path(), &words(command), input)
    }

    /// The output of a run that has to succeed.
    pub(crate) fn output(&self, command: &str, input: &str) -> String {
        let done = self.run(command, input);
        assert_eq!(done.status, Some(0), "{command}: {done:?}");
        done.out
    }

    /// Starts a run whose input and output are pipes.
    pub(crate) fn spawn(&self, command: &str) -> Child {
        let mut program = Command::new(BINARY);
        program.args(words(command)).env("BOARDGAMES_HOME", self.path());
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    }

    /// What `games --json` lists.
    pub(crate) fn games(&self) -> Vec<Value> {
        self.output("games --json", "").lines().map(|line| line.parse().unwrap()).collect()
    }

    /// The moves of each save, the newest first, as `replay` reads them.
    pub(crate) fn saved_moves(&self) -> Vec<String> {
        let moves = |saved: &Value| {
            let [game, path] = ["game", "path"].map(|field| saved[field].as_str().unwrap());
            let record: Value =
                self.output(&format!("replay {game} '{path}' --json"), "").parse().unwrap();
            let moves = record["moves"].as_array().unwrap().iter();
            Vec::from_iter(moves.map(|mv| mv.as_str().unwrap())).join(" ")
        };
        self.games().iter().map(moves).collect()
    }
}

/// The words of a command, in which single quotes keep spaces.
pub(crate) fn words(command: &str) -> Vec<&str> {
    let parts = command.split('\'').zip([false, true].into_iter().cycle());
    let split = |(part, is_quoted)| match is_quoted {
        true => vec![part],
        false => str::split_whitespace(part).collect(),
    };
    parts.flat_map(split).collect()
}
