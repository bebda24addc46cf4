//! What the user sees of a match.

use std::io::{self, Write};

use gameplay::text::printable;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{FinishedGame, GameFile, Hypothesis, Match, Sprt, Standing};

/// Shows progress and forfeits on standard error, and appends each game to a file.
#[expect(missing_debug_implementations, reason = "its match has nothing to show")]
pub struct Scoreboard<'a> {
    bar: ProgressBar,
    plan: &'a Match<'a>,
    out: Option<GameFile>,
}

impl<'a> Scoreboard<'a> {
    /// The bar is drawn only at a terminal.
    pub fn new(plan: &'a Match<'a>, out: Option<GameFile>) -> Self {
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {elapsed}  {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(plan.games as u64).with_style(style);
        bar.tick();
        Self { bar, plan, out }
    }

    /// Takes note of a game that has just ended.
    ///
    /// # Errors
    /// If it can't be written to the file.
    pub fn post(&mut self, game: &FinishedGame, standing: &Standing) -> io::Result<()> {
        if let Some(file) = &mut self.out {
            file.append(&*game.record())?;
        }
        if let Some(side) = game.offender {
            let (number, name) = (game.index + 1, &game.names[side.index()]);
            self.warn(&format!("Game {number}: {name} forfeits: {}", game.ending.reason));
        }
        let Standing { wins, draws, losses, pairs, .. } = *standing;
        let elo = standing.elo().map_or(String::new(), |elo| format!("  Elo {elo}"));
        let llr = self.plan.sprt.map(|sprt| format!("  LLR {:.2}", sprt.log_ratio(pairs)));
        self.bar.set_message(format!("+{wins} ={draws} -{losses}{elo}{}", llr.unwrap_or_default()));
        self.bar.set_position(standing.games().into());
        Ok(())
    }

    /// Takes the bar away, and returns the standing in words.
    pub fn finish(self, standing: &Standing) -> String {
        self.bar.finish_and_clear();
        let Standing { wins, draws, losses, forfeits, pairs, .. } = *standing;
        if self.plan.is_stuck(standing) {
            self.warn("The test was given up, since the players only repeat their games. Give more --openings, or --shuffle.");
        }
        let games = standing.games();
        let [one, other] =
            self.plan.participants.each_ref().map(|it| format!("{} ({})", it.name, it.limits));
        let mut lines = vec![
            format!("{one} against {other}, seed {}", self.plan.openings.seed()),
            format!("Games: {games} (wins {wins}, draws {draws}, losses {losses})"),
        ];
        if let Some(elo) = standing.elo() {
            lines.push(format!("Score: {:.1}%", 100.0 * standing.points() / f64::from(games)));
            lines.push(format!("Elo: {elo}{}", elo.error.map_or("", |_| " (95%)")));
            lines.push(format!("Pairs with 0, 0.5, 1, 1.5 and 2 points: {:?}", pairs.0));
        }
        if let repeats @ 1.. = standing.repeated_games() {
            lines.push(format!("Repeats: {repeats} games, which Elo and SPRT leave out"));
        }
        lines.push(format!("Forfeits: {} and {}", forfeits[0], forfeits[1]));
        if let Some(sprt @ Sprt { elo0, elo1 }) = self.plan.sprt {
            let verdict = match standing.verdict {
                Some(Hypothesis::H1) => format!("H1 accepted ({elo1} Elo rather than {elo0})"),
                Some(Hypothesis::H0) => format!("H0 accepted ({elo0} Elo rather than {elo1})"),
                None => "undecided".to_owned(),
            };
            let (ratio, bound) = (sprt.log_ratio(pairs), Sprt::bound());
            lines.push(format!("SPRT: {verdict}, LLR {ratio:.2} (bounds -{bound:.2}, {bound:.2})"));
        }
        lines.join("\n")
    }

    /// If standard error is closed, the match is still wanted.
    fn warn(&self, text: &str) {
        let _ = self.bar.suspend(|| writeln!(io::stderr(), "{}", printable(text)));
    }
}
