//! The game that NBoard sends: one line of GGF, whose moves' times are the only clock.

use std::time::Duration;

use gameplay::Timing;
use gameplay::text::quote;
use othello::{Board, Game, Move, Position};

use super::write_move;
use crate::words::{number, seconds, split_word};

#[derive(Debug, Default)]
pub(super) struct TimedGame {
    pub(super) game: Game,
    clocks: [Option<Clock>; 2],
}

#[derive(Clone, Copy, Debug)]
struct Clock {
    left: Duration,
    increment: Duration,
}

impl TimedGame {
    pub(super) fn read(ggf: &str) -> Result<Self, String> {
        let (mut timed, mut has_board) = (Self::default(), false);
        for (before, value) in ggf.split(']').filter_map(|field| field.split_once('[')) {
            match before.trim_start_matches(|c: char| !c.is_ascii_alphabetic()) {
                "TI" => timed.clocks = [read_clock(value); 2],
                "TB" => timed.clocks[0] = read_clock(value),
                "TW" => timed.clocks[1] = read_clock(value),
                "TY" if value.contains(['a', 'A']) => {
                    return Err(format!("the game of type '{}' is anti-Othello", quote(value)));
                }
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
        let spent = fields.nth(1).and_then(read_time).unwrap_or_default();
        if let Some(clock) = &mut self.clocks[(!self.game.position().turn()).index()] {
            clock.left = (clock.left + clock.increment).saturating_sub(spent);
        }
        Ok(())
    }

    /// The mover's clock.
    pub(super) fn timing(&self) -> Timing {
        let clock = self.clocks[self.game.position().turn().index()];
        let increment = clock.map(|clock| clock.increment).unwrap_or_default();
        Timing { clocks: clock.map(|clock| [clock.left; 2]), increment, ..Timing::default() }
    }
}

/// The game with each move taking just its increment, so that `left` is what each side has left.
pub(super) fn write(game: &Game, left: Duration, increment: Duration) -> String {
    let text = |seconds: u64| format!("{}:{:02}", seconds / 60, seconds % 60);
    let (mut clock, mut spent) = (text(left.as_secs().max(1)), String::new());
    if let increment @ 1.. = increment.as_secs() {
        clock = format!("{clock}/{}", text(increment));
        spent = format!("//{increment}");
    }
    let board = game.positions()[0].to_string().replace('X', "*");
    let moves = game.positions().iter().zip(game.moves()).map(|(board, &mv)| {
        format!("{}[{}{spent}]", ["B", "W"][board.turn().index()], write_move(mv))
    });
    let moves = String::from_iter(moves);
    format!("(;GM[Othello]PB[black]PW[white]RE[?]TI[{clock}]TY[8]BO[8 {board}]{moves};)")
}

/// Reads `time[/increment[/extension]]`. The extension goes unused, since it forfeits a win.
fn read_clock(text: &str) -> Option<Clock> {
    let mut times = text.split('/').map(read_time);
    let (left, increment) = (times.next().flatten(), times.next().flatten());
    Some(Clock { left: left.or(increment)?, increment: increment.unwrap_or_default() })
}

/// Reads `[[hours:]minutes:]seconds`, up to any count of moves. Zero is no time.
fn read_time(text: &str) -> Option<Duration> {
    let mut fields = text.split(',').next()?.splitn(3, ':');
    let total = fields.try_fold(0.0, |total, field| Some(total * 60.0 + number(field).ok()?))?;
    (total > 0.0).then(|| seconds(total))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reads_back_and_its_moves_spend_the_clock_and_earn_the_increment() {
        let mut game = Game::default();
        game.play_text("f5 d6").unwrap();
        for (increment, first_move, left) in
            [(0.0, "B[f5//2.5]", 87.5), (5.0, "B[F5//5]", 90.0), (5.0, "B[F5/1.0/2]", 93.0)]
        {
            let text = write(&game, seconds(90.0), seconds(increment));
            let text = text.replace("B[F5//5]", "B[F5]").replace("B[F5]", first_move);
            let timed = TimedGame::read(&text).unwrap();
            let Timing { clocks, increment: read, .. } = timed.timing();
            assert_eq!((clocks, read), (Some([seconds(left); 2]), seconds(increment)));
            assert_eq!(timed.game, game);
        }
    }
}
