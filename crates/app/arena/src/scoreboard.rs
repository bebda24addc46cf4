//! What the user sees of a match, and the file of its games.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gameplay::Kind;
use gameplay::text::printable;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{FinishedGame, Match, Sprt, Standing, Verdict};

/// Shows progress and forfeits on standard error, and appends each game to a file.
#[derive(Debug)]
pub struct Scoreboard {
    bar: ProgressBar,
    sprt: Option<Sprt>,
    heading: String,
    format: &'static str,
    out: Option<(PathBuf, File)>,
}

impl Scoreboard {
    /// The bar is drawn only at a terminal.
    ///
    /// # Errors
    /// If `out` can't be opened for appending.
    pub fn new(plan: &Match<'_>, kind: Kind, out: Option<&Path>) -> io::Result<Self> {
        let out = out.map(|path| {
            append_to(path).map(|file| (path.to_owned(), file)).map_err(|it| at(path, it))
        });
        let out = out.transpose()?;
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {elapsed}  {wide_msg}");
        let bar = ProgressBar::new(plan.games as u64).with_style(style.map_err(io::Error::other)?);
        bar.tick();
        let [one, other] = plan.entrants.each_ref().map(|it| format!("{} ({})", it.name, it.pace));
        let heading = format!("{one} against {other}, seed {}", plan.openings.seed());
        Ok(Self { bar, sprt: plan.sprt, heading, format: kind.records().standard().name, out })
    }

    /// Takes note of a game that has just ended.
    ///
    /// # Errors
    /// If it can't be written to the file.
    pub fn post(&mut self, game: &FinishedGame, standing: &Standing) -> io::Result<()> {
        if let Some((path, file)) = &mut self.out {
            let text = game.record().to_text(self.format).map_err(io::Error::other);
            text.and_then(|text| file.write_all(text.as_bytes())).map_err(|it| at(path, it))?;
        }
        if let Some(winner) = game.ending.outcome.winner().filter(|_| game.is_forfeit) {
            let (number, loser) = (game.index + 1, &game.names[(!winner).index()]);
            let notice = format!("Game {number}: {loser} forfeits: {}", game.ending.reason);
            // If standard error is closed, the match is still wanted.
            let _ = self.bar.suspend(|| writeln!(io::stderr(), "{}", printable(&notice)));
        }
        let Standing { wins, draws, losses, pairs, .. } = *standing;
        let mut message = format!("+{wins} ={draws} -{losses}");
        message.extend(standing.elo().map(|elo| format!("  Elo {elo}")));
        message.extend(self.sprt.map(|sprt| format!("  LLR {:.2}", sprt.log_ratio(pairs))));
        self.bar.set_message(message);
        self.bar.inc(1);
        Ok(())
    }

    /// Takes the bar away, and returns the standing in words.
    pub fn finish(self, standing: &Standing) -> String {
        self.bar.finish_and_clear();
        let Standing { wins, draws, losses, forfeits, pairs, .. } = *standing;
        let games = standing.games();
        let mut lines = vec![
            self.heading,
            format!("Games: {games} (wins {wins}, draws {draws}, losses {losses})"),
        ];
        if let Some(elo) = standing.elo() {
            lines.push(format!("Score: {:.1}%", 100.0 * standing.points() / f64::from(games)));
            lines.push(format!("Elo: {elo}{}", elo.error.map_or("", |_| " (95%)")));
            lines.push(format!("Pairs with 0, 0.5, 1, 1.5 and 2 points: {:?}", pairs.0));
        }
        lines.push(format!("Forfeits: {} and {}", forfeits[0], forfeits[1]));
        if let Some(sprt @ Sprt { elo0, elo1 }) = self.sprt {
            let verdict = match standing.verdict {
                Some(Verdict::H1) => format!("H1 accepted ({elo1} Elo rather than {elo0})"),
                Some(Verdict::H0) => format!("H0 accepted ({elo0} Elo rather than {elo1})"),
                None => "undecided".to_owned(),
            };
            let (ratio, bound) = (sprt.log_ratio(pairs), Sprt::bound());
            lines.push(format!("SPRT: {verdict}, LLR {ratio:.2} (bounds -{bound:.2}, {bound:.2})"));
        }
        lines.join("\n")
    }
}

fn append_to(path: &Path) -> io::Result<File> {
    let mut file = OpenOptions::new().append(true).create(true).open(path)?;
    // What is there may lack its last line break.
    if file.metadata()?.len() > 0 {
        file.write_all(b"\n")?;
    }
    Ok(file)
}

fn at(path: &Path, error: io::Error) -> io::Error {
    io::Error::other(format!("can't write {}: {error}", path.display()))
}
