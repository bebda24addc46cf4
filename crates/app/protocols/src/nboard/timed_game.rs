//! The game that NBoard sends: one line of GGF, whose moves' times are the only clock.

use std::time::Duration;

use othello::{Board, Game, Move, Position};

use super::write_move;
use crate::words::{number, seconds, split_word};

#[derive(Debug, Default)]
pub(super) struct TimedGame {
    pub(super) game: Game,
    /// Each side's time left, if it has a clock.
    pub(super) clocks: [Option<Duration>; 2],
}

impl TimedGame {
    pub(super) fn read(ggf: &str) -> Result<Self, String> {
        let (mut timed, mut has_board) = (Self::default(), false);
        for (before, value) in ggf.split(']').filter_map(|field| field.split_once('[')) {
            match before.trim_start_matches(|c: char| !c.is_ascii_alphabetic()) {
                "TI" => timed.clocks = [read_clock(value); 2],
                "TB" => timed.clocks[0] = read_clock(value),
                "TW" => timed.clocks[1] = read_clock(value),
                "BO" => {
                    let board = split_word(value).1.parse::<Board>();
                    timed.game = Game::from_position(board.map_err(|error| error.to_string())?);
                    has_board = true;
                }
                "B" | "W" => timed.play(value)?,
                _ => {}
            }
        }
        if has_board { Ok(timed) } else { Err("the game has no board (BO)".to_owned()) }
    }

    /// Makes `square[/eval[/seconds]]`, after a forced pass if that was left out.
    pub(super) fn play(&mut self, text: &str) -> Result<(), String> {
        let mut fields = text.split('/');
        let mv = fields.next().unwrap_or_default().parse::<Move>().map_err(|it| it.to_string())?;
        if mv == Move::Pass && self.game.outcome().is_some() {
            return Ok(());
        }
        self.game.play_text(&mv.to_string()).map_err(|it| it.move_error().to_string())?;
        let spent = fields.nth(1).and_then(read_clock).unwrap_or_default();
        let clock = &mut self.clocks[(!self.game.position().turn()).index()];
        *clock = clock.map(|left| left.saturating_sub(spent));
        Ok(())
    }
}

/// The game with no times on its moves, so that `clock` is what each side has left.
pub(super) fn write(game: &Game, clock: Duration) -> String {
    let board = game.positions()[0].to_string().replace('X', "*");
    let moves =
        game.positions().iter().zip(game.moves()).map(|(board, &mv)| {
            format!("{}[{}]", ["B", "W"][board.turn().index()], write_move(mv))
        });
    let (total, moves) = (clock.as_secs().max(1), String::from_iter(moves));
    let clock = format!("{}:{:02}", total / 60, total % 60);
    format!("(;GM[Othello]PB[black]PW[white]RE[?]TI[{clock}]TY[8]BO[8 {board}]{moves};)")
}

/// Reads `[[hours:]minutes:]seconds`, up to an increment or extension. Zero is no clock.
fn read_clock(text: &str) -> Option<Duration> {
    let mut fields = text.split(['/', ',']).next()?.splitn(3, ':');
    let total = fields.try_fold(0.0, |total, field| Some(total * 60.0 + number(field).ok()?))?;
    (total > 0.0).then(|| seconds(total))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reads_back_and_its_moves_spend_the_clocks() {
        let mut game = Game::default();
        game.play_text("f5 d6").unwrap();
        let text = write(&game, seconds(90.0)).replace("B[F5]", "B[f5//2.5]");
        let timed = TimedGame::read(&text).unwrap();
        assert_eq!((timed.game, timed.clocks), (game, [87.5, 90.0].map(|it| Some(seconds(it)))));
    }
}
