//! The one vocabulary of every front end.

use gameplay::Cell;
use serde::{Deserialize, Serialize};

use crate::view::json;
use crate::{Change, Drill, FieldId, Part};

/// What a person can ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "do", content = "with", rename_all = "kebab-case")]
pub enum Command {
    /// A typed line: one of the [`WORDS`], or a move.
    Type(String),
    /// A whole move by its cells, from a front end that keeps the selection itself.
    Move {
        /// The cells of its route.
        #[serde(with = "json::cells")]
        #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
        cells: Vec<Cell>,
        /// The name of the piece to promote to.
        choice: Option<String>,
    },
    /// Points at a cell, as a step of a move.
    #[serde(skip)]
    Point(Cell),
    /// Picks the piece with this index among those on offer for a promotion.
    Pick(usize),
    /// Forgets the last cell that was pointed at.
    Unpoint,
    /// Puts the piece down.
    Deselect,
    /// Passes, if there is no move or the rules allow it.
    Pass,
    /// Takes back the player's last move and the reply, or an ending off the board.
    Undo,
    /// Makes them again.
    Redo,
    /// Gives up, once that is confirmed.
    Resign,
    /// Offers a draw, or accepts one.
    Draw,
    /// Stops the clocks and the programs, or lets them go on.
    Pause,
    /// Saves the game from now on, even one between programs.
    Save,
    /// Puts the game into a new file of this name, or with none back into the file that it is from.
    Write(String),
    /// Starts a new game on the same terms.
    Restart,
    /// The same from a random position.
    Shuffle,
    /// Shows a good move; in a review, the best one.
    Hint,
    /// Tells what the move on show gives away, and then plays its refutation a move at a time.
    Why,
    /// Lists the legal moves.
    Moves,
    /// Lists the book's moves.
    Book,
    /// Switches the evaluation bar on or off.
    Eval,
    /// Begins or ends the review.
    Review,
    /// In a review, goes to the next marked move, for the player to find a better one.
    NextMistake,
    /// The same with the marked move before.
    PreviousMistake,
    /// Keeps those two to the side of this name, or to `both`. With no name, to the next choice.
    Side(String),
    /// Makes puzzles of the same mistakes, keeps them and deals them.
    PractiseMistakes,
    /// Shows the position one move earlier.
    Back,
    /// Shows the position one move later.
    Forward,
    /// Shows the position after this many moves, or else the latest.
    GoTo(usize),
    /// Enters study mode, or returns to the game.
    Study,
    /// Starts a study of the game that the form describes.
    NewStudy,
    /// Shows the move with this index in the [`Tree`](crate::Tree). The start is 0.
    Select(usize),
    /// Goes to the next choice where the line on show last had one.
    NextLine,
    /// The same with the choice before.
    PreviousLine,
    /// Plays these moves into the tree, from the position on show. A number alone, or nothing,
    /// stands for that line of the engine's.
    Line(String),
    /// Moves the line on show one place up.
    Promote,
    /// Removes the move on show and all after it.
    Delete,
    /// Replaces the comment on the move on show.
    Comment(String),
    /// Gives it one of the [`MARKS`](crate::MARKS), or takes that off.
    Mark(String),
    /// Draws or rubs out an arrow, as in `e2 e4 red`, or with one cell a ring. It is green unless told.
    Arrow(String),
    /// Starts a game from the position on show, against this level or the usual one.
    PlayFrom(Option<u8>),
    /// Turns the board.
    Flip,
    /// Opens the editor on the position on show.
    Edit,
    /// Changes the position in the editor, or finishes it.
    Change(Change),
    /// Opens the lessons or the puzzles, or goes on in them.
    Practice(Drill),
    /// Takes in a position, moves or a record.
    Paste(String),
    /// Opens as a study what a link carries: the name of a game, a slash, and a text to paste.
    Link(String),
    /// Asks the front end to copy this, as [`View::copied`](crate::View::copied).
    Copy(Part),
    /// Says yes to the question.
    Confirm,
    /// Drops the question, or else the selection, or else returns to the game.
    Cancel,
    /// Whether a dialog covers the game or nobody is looking, so that it must stand still.
    Hold(bool),
    /// Gives a field of the [`Form`](crate::Form) the option with this index.
    Choose(FieldId, usize),
    /// Starts the game that the form describes.
    Start,
    /// Asks the front end for something of its own.
    Show(Screen),
}

/// What each front end shows in its own way, if it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    /// The rules and the commands.
    Help,
    /// The board, once more.
    Board,
    /// The game, as the text of its standard format.
    Record,
    /// The moves with their variations.
    Tree,
    /// The new-game form and the saves.
    Menu,
    /// The games of the file that was opened last.
    Collection,
    /// What recurs in the games that were reviewed last.
    Report,
    /// The player's results, accuracy and puzzles.
    Progress,
    /// The choice of colours.
    Colours,
    /// The text that was copied: in the clipboard, or else printed.
    Copied,
    /// Whatever came before this game. One that could not be saved is left only on confirmation.
    Previous,
    /// Nothing more: the program ends.
    Exit,
}

/// A command that can be typed.
#[derive(Debug)]
pub struct Word {
    /// Its names, the usual one first.
    pub names: &'static [&'static str],
    /// What it stands for.
    pub command: Command,
    /// What it does, in a few words.
    pub purpose: &'static str,
}

const fn word(names: &'static [&'static str], command: Command, purpose: &'static str) -> Word {
    Word { names, command, purpose }
}

/// Every command that can be typed. None is a move in any game.
pub static WORDS: &[Word] = &[
    word(&["undo"], Command::Undo, "take back a move"),
    word(&["redo"], Command::Redo, "play it again"),
    word(&["hint"], Command::Hint, "show a good move"),
    word(&["why"], Command::Why, "play the refutation"),
    word(&["moves"], Command::Moves, "list the legal moves"),
    word(&["book"], Command::Book, "list the book's moves"),
    word(&["eval", "bar"], Command::Eval, "chances and best lines"),
    word(&["review"], Command::Review, "go over the mistakes"),
    word(&["mistake"], Command::NextMistake, "go to the next one"),
    word(&["side"], Command::Side(String::new()), "NAME: only its mistakes"),
    word(&["practise", "practice"], Command::PractiseMistakes, "the mistakes as puzzles"),
    word(&["back"], Command::Back, "look a move back"),
    word(&["forward"], Command::Forward, "look a move on"),
    word(&["study"], Command::Study, "try side lines"),
    word(&["next"], Command::NextLine, "the next side line"),
    word(&["promote"], Command::Promote, "move a line up"),
    word(&["delete"], Command::Delete, "from this move on"),
    word(&["comment"], Command::Comment(String::new()), "TEXT: on this move"),
    word(&["mark"], Command::Mark(String::new()), "! ? !! ?? !? or ?!"),
    word(&["arrow"], Command::Arrow(String::new()), "FROM TO COLOUR"),
    word(&["line"], Command::Line(String::new()), "N: play the engine's"),
    word(&["play"], Command::PlayFrom(None), "LEVEL: from here"),
    word(&["tree"], Command::Show(Screen::Tree), "list the variations"),
    word(&["record"], Command::Show(Screen::Record), "the game as text"),
    word(&["pass"], Command::Pass, "where the rules allow"),
    word(&["draw"], Command::Draw, "offer or accept one"),
    word(&["resign"], Command::Resign, "give up"),
    word(&["pause"], Command::Pause, "stop, or go on"),
    word(&["save"], Command::Save, "keep programs' games too"),
    word(&["write"], Command::Write(String::new()), "to its file, or a new one"),
    word(&["list"], Command::Show(Screen::Collection), "its file's other games"),
    word(&["report"], Command::Show(Screen::Report), "a file's review again"),
    word(&["progress"], Command::Show(Screen::Progress), "results and accuracy"),
    word(&["restart", "new"], Command::Restart, "a new game"),
    word(&["shuffle"], Command::Shuffle, "a random position"),
    word(&["flip"], Command::Flip, "turn the board"),
    word(&["lessons", "learn"], Command::Practice(Drill::Lessons(String::new())), "learn the game"),
    word(&["puzzles"], Command::Practice(Drill::Puzzles(String::new())), "those that are due"),
    word(&["edit"], Command::Edit, "set up a position"),
    word(&["paste"], Command::Paste(String::new()), "TEXT: position, moves, record"),
    word(&["copy"], Command::Copy(Part::Position), "position, moves or record"),
    word(&["board"], Command::Show(Screen::Board), "show it again"),
    word(&["menu", "games"], Command::Show(Screen::Menu), "other games, saves"),
    word(&["colours", "colors", "theme"], Command::Show(Screen::Colours), "themes and pieces"),
    word(&["yes", "y"], Command::Confirm, "agree to a question"),
    word(&["no", "cancel"], Command::Cancel, "back to the game"),
    word(&["help", "?", "rules"], Command::Show(Screen::Help), "the rules and commands"),
    word(&["quit", "exit", "q"], Command::Show(Screen::Exit), "leave at once"),
];

impl Command {
    /// The command that a typed line stands for: its name, and perhaps an argument.
    pub fn typed(line: &str) -> Option<Self> {
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = rest.trim().to_owned();
        Some(match Self::named(name)? {
            command if argument.is_empty() => command,
            Self::Comment(_) => Self::Comment(argument),
            Self::Side(_) => Self::Side(argument),
            Self::Mark(_) => Self::Mark(argument),
            Self::Arrow(_) => Self::Arrow(argument),
            Self::Line(_) => Self::Line(argument),
            Self::Write(_) => Self::Write(argument),
            Self::Paste(_) => Self::Paste(argument),
            Self::Practice(Drill::Lessons(_)) => Self::Practice(Drill::Lessons(argument)),
            Self::Practice(Drill::Puzzles(_)) => Self::Practice(Drill::Puzzles(argument)),
            Self::Copy(_) => Self::Copy(Part::named(&argument)?),
            Self::PlayFrom(_) => Self::PlayFrom(Some(argument.parse().unwrap_or(0))),
            _ => return None,
        })
    }

    /// The command of this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |word: &&Word| word.names.iter().any(|it| it.eq_ignore_ascii_case(name));
        WORDS.iter().find(is_named).map(|word| word.command.clone())
    }
}
