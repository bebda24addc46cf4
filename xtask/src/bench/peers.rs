//! Our rules libraries against their fastest rivals: see `tests/peers/README.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

use super::medians;
use crate::cargo;

const OURS: &str = "ours";
/// The works for which dctl comes as a command line, each with the arguments that it is given.
const DCTL_WORKS: [(&str, [&str; 2]); 2] =
    [("checkers-bulk", ["english", "12"]), ("draughts-bulk", ["international", "10"])];
/// How the works that read a file begin, and that file's size. The case names its style.
const PGN_WORKS: &str = "pgn-";
const PGN_MEGABYTES: &str = "100";

/// One library on one case of a work.
struct Entrant {
    library: String,
    command: Vec<String>,
}

/// By work, then by case.
type Field = BTreeMap<String, BTreeMap<String, Vec<Entrant>>>;

pub(super) fn run(args: &[String]) -> Result<()> {
    let (works, dctl) = match args {
        [works @ .., flag, command] if flag == "--dctl" => (works, Some(command)),
        works => (works, None),
    };
    let mut field = Field::new();
    let folder = cargo::root().join("tests/peers");
    for (package, profile) in [(OURS, "release"), ("rivals", "best")] {
        enter(&mut field, &cargo::build(&folder.join(package), profile, &["--bin", package])?)?;
    }
    for (work, arguments) in DCTL_WORKS {
        if let Some((cases, dctl)) = field.get_mut(work).zip(dctl) {
            let command = dctl.split_whitespace().chain(arguments).map(String::from).collect();
            let entrant = Entrant { library: "dctl".to_owned(), command };
            cases.entry("start".to_owned()).or_default().push(entrant);
        }
    }
    if let Some(unknown) = works.iter().find(|work| !field.contains_key(*work)) {
        bail!("there is no work {unknown:?}; choose from {:?}", Vec::from_iter(field.keys()));
    }
    field.retain(|work, _| works.is_empty() || works.contains(work));
    let mut files = BTreeMap::new();
    let readers = field.iter_mut().filter(|(work, _)| work.starts_with(PGN_WORKS));
    for (style, entrants) in readers.flat_map(|(_, cases)| cases) {
        if !files.contains_key(style) {
            files.insert(style.clone(), make_pgn(&folder, style)?);
        }
        entrants.iter_mut().for_each(|entrant| entrant.command.push(files[style].clone()));
    }
    field.iter().try_for_each(|(work, cases)| race(work, cases))
}

/// Writes the games to read, and returns the file's path.
fn make_pgn(folder: &Path, style: &str) -> Result<String> {
    let maker = cargo::build(&folder.join(OURS), "release", &["--bin", "make-pgn"])?;
    let file = Path::new(&maker).with_file_name(format!("{style}.pgn"));
    fs::write(&file, cargo::output(Command::new(&maker).args([style, PGN_MEGABYTES]))?)?;
    Ok(file.to_string_lossy().into_owned())
}

/// Adds the workloads that a program lists.
fn enter(field: &mut Field, program: &str) -> Result<()> {
    for name in cargo::output(&mut Command::new(program))?.lines() {
        let [work, case, library] = Vec::from_iter(name.split('/'))[..] else {
            bail!("{name:?} is not WORK/CASE/LIBRARY");
        };
        let command = vec![program.to_owned(), name.to_owned()];
        let entrants =
            field.entry(work.to_owned()).or_default().entry(case.to_owned()).or_default();
        entrants.push(Entrant { library: library.to_owned(), command });
    }
    Ok(())
}

/// Prints each library's times, and our speed over theirs as a geometric mean of the cases.
fn race(work: &str, cases: &BTreeMap<String, Vec<Entrant>>) -> Result<()> {
    println!("\n{work}");
    let mut log_seconds = BTreeMap::<&str, f64>::new();
    for (case, entrants) in cases {
        let mut agreed_nodes = None;
        let seconds = medians(entrants, |entrant| {
            let (nodes, seconds) = time(&entrant.command)?;
            let agreed = *agreed_nodes.get_or_insert(nodes);
            ensure!(nodes == agreed, "{} counts {nodes} on {case}, not {agreed}", entrant.library);
            Ok(seconds)
        })?;
        print!("  {case:<12}");
        for (entrant, seconds) in entrants.iter().zip(seconds) {
            print!("  {} {seconds:.3}s", entrant.library);
            *log_seconds.entry(&entrant.library).or_default() += seconds.ln() / cases.len() as f64;
        }
        println!();
    }
    let ours = log_seconds.remove(OURS).context("we have no entrant")?;
    for (library, theirs) in log_seconds {
        println!("  we are {:.2} times as fast as {library}", (theirs - ours).exp());
    }
    Ok(())
}

/// The nodes and seconds that a command prints. If it prints only nodes, its whole run is timed.
fn time(command: &[String]) -> Result<(u64, f64)> {
    let started = Instant::now();
    let printed = cargo::output(Command::new(&command[0]).args(&command[1..]))?;
    let whole_run = started.elapsed().as_secs_f64();
    let mut words = printed.split_whitespace();
    let nodes = words.next().and_then(|word| word.parse().ok());
    let seconds = words.next().and_then(|word| word.parse().ok()).unwrap_or(whole_run);
    Ok((nodes.with_context(|| format!("{} printed no count", command[0]))?, seconds))
}
