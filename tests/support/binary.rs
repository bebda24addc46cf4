//! Running the `boardgames` binary.

use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_boardgames");

/// What a finished run left.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

/// Runs the binary with a home folder of its own.
pub(crate) fn run(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

/// Runs the binary with this home folder.
pub(crate) fn run_in(home: &Path, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(BINARY);
    command.env("BOARDGAMES_HOME", home).timeout(Duration::from_secs(120));
    let output = command.args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// The output of a run that has to succeed.
pub(crate) fn output(args: &[&str], input: impl Into<Vec<u8>>) -> String {
    let done = run(args, input);
    assert_eq!(done.status, Some(0), "{args:?}: {done:?}");
    done.out
}

/// The answer to a command with `--json`.
pub(crate) fn json(args: &[&str]) -> Value {
    serde_json::from_str(&output(&[args, &["--json"]].concat(), "")).unwrap()
}
