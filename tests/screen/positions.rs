//! The editor, pasting and copying.

use super::terminal::{ESC, Terminal};
use crate::support::home::Home;

fn bracketed(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

#[test]
fn a_position_is_set_up_by_mouse_and_words() {
    let mut terminal = Terminal::open(&Home::new(), "play chess --second human");
    terminal.send("edit\r").sees("[x] O-O-O").click_on("clear").sees("Black has no king.");
    terminal.click("e1").loses("White has no king.").send("\t\t").sees("White rook").click("h1");
    terminal.send("put k h8\r").sees("is in check").click_on("[ ] Black").sees("[x] Black");
    terminal.click_on("[ ] O-O").sees("[x] O-O").click_on("done").sees("check");
    // The text is 7k/8/8/8/8/8/8/4K2R b K - 0 1.
    let copied = "\x1b]52;c;N2svOC84LzgvOC84LzgvNEsyUiBiIEsgLSAwIDE=";
    terminal.send("copy\r").sees("Copied the position.");
    assert!(String::from_utf8_lossy(&terminal.output).contains(copied));
}

#[test]
fn a_paste_is_never_run_as_keys() {
    let mut terminal = Terminal::open(&Home::new(), "play chess --second human");
    assert!(terminal.screen().bracketed_paste());
    terminal.send(&bracketed("e4\r")).sees("> e4").send("\r").sees("Black to move");
    terminal.send(&bracketed("e5\rresign\rquit\r")).sees("resign").sees("Black to move");
    terminal.send(&bracketed("(;GM[4]SZ[15]\r;B[hh];W[ii])")).sees("Gomoku");
    terminal.send("edit\r").sees("set-up").send(ESC).loses("set-up").control('C').ends();
    assert!(!terminal.screen().bracketed_paste());
}
