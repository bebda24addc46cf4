//! What can be typed at the prompt besides a move.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    Moves,
    Board,
    Hint,
    Eval,
    Review,
    Undo,
    Redo,
    Pass,
    New,
    Resign,
    Quit,
}

/// Each command with its names, the usual one first, and what it does.
const COMMANDS: [(Command, &[&str], &str); 12] = [
    (Command::Moves, &["moves"], "list the legal moves"),
    (Command::Hint, &["hint"], "ask the engine for a move"),
    (Command::Eval, &["eval"], "show the chances and the best lines"),
    (Command::Review, &["review"], "judge each move so far"),
    (Command::Undo, &["undo"], "take back your last move"),
    (Command::Redo, &["redo"], "make it again"),
    (Command::Pass, &["pass"], "give up the turn when you have no move"),
    (Command::Board, &["board"], "print the board again"),
    (Command::New, &["new", "restart"], "start a new game"),
    (Command::Resign, &["resign"], "give up this game"),
    (Command::Help, &["help", "?", "rules"], "show this text"),
    (Command::Quit, &["quit", "exit", "q"], "leave"),
];

impl Command {
    pub(crate) fn named(word: &str) -> Option<Self> {
        let answers_to = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        COMMANDS.iter().find(|(_, names, _)| answers_to(names)).map(|&(command, ..)| command)
    }

    pub(crate) fn summary() -> String {
        let lines = COMMANDS.map(|(_, names, purpose)| format!("  {:<7} {purpose}", names[0]));
        lines.join("\n")
    }
}
