//! Plays the renju moves on the command line, and lists the points that are then forbidden to Black.

use std::env;
use std::error::Error;
use std::process::ExitCode;

use gomoku::{Game, Position, Rules, Variant};

fn list_fouls(moves: &str) -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Rules::new(Variant::Renju, 15)?);
    game.play_text(moves)?;
    let board = game.position();
    println!("forbidden points: {}", board.forbidden_cells().len());
    for cell in board.rules().grid().cells() {
        if let Some(foul) = board.foul_at(cell) {
            println!("{cell}: {foul}");
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let moves: Vec<String> = env::args().skip(1).collect();
    match list_fouls(&moves.join(" ")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
