//! The opening's name and the explorer, on the full screen.

use super::terminal::Terminal;
use crate::books::CLUB;
use crate::support::home::Home;

#[test]
fn a_click_in_the_explorer_plays_its_move() {
    let home = Home::new();
    let command =
        format!("study chess --threads 1 --book {}", home.put("club.pgn", CLUB).display());
    let mut terminal = Terminal::open(&home, &command);
    terminal.sees("+1 =1 -1").click_on("3 games").sees("King's Pawn Game");
    terminal.sees("2 games").click_on("1 game ").sees("Sicilian Defense");
}
