//! Connect Four, added from outside with the stable API alone. The engine plays both sides.
//!
//! `cargo run --release -p ai --example connect_four -- 4453` starts after those moves.

use std::error::Error;
use std::time::Duration;
use std::{env, fmt, iter};

use ai::{Engine, Evaluate, Game, Limits, MoveError, MoveErrorKind, Options, Outcome, Player};
use ai::{Position, SetupError, SetupErrorKind};

/// Each column takes seven bits, from the bottom. The spare top one keeps lines from wrapping.
const BOTTOM_ROW: u64 = 0x0408_1020_4081;
const BOARD: u64 = BOTTOM_ROW * 0x3f;
/// The distance in bits between neighbours along each of the four lines.
const STRIDES: [u32; 4] = [1, 6, 7, 8];
const CENTRE_FIRST: [u8; 7] = [3, 2, 4, 1, 5, 0, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Board {
    discs: [u64; 2],
}

fn column_cells(column: u8) -> u64 {
    0x3f << (7 * column)
}

fn has_four(discs: u64) -> bool {
    STRIDES.iter().any(|stride| (1..4).fold(discs, |run, n| run & discs >> (n * stride)) != 0)
}

impl Board {
    fn taken(&self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    /// The cell where a disc would land, or 0 if the column is full.
    fn landing(&self, column: u8) -> u64 {
        (self.taken() + BOTTOM_ROW) & column_cells(column)
    }

    /// Discs in the middle, and empty cells that would complete a line.
    fn promise(&self, player: Player) -> i32 {
        let discs = self.discs[player.index()];
        let empty_cells =
            (0..49).map(|bit| 1 << bit).filter(|cell| BOARD & !self.taken() & cell != 0);
        let threats = empty_cells.filter(|cell| has_four(discs | cell)).count() as i32;
        100 * threats + 20 * (discs & column_cells(3)).count_ones() as i32
    }
}

impl Position for Board {
    type Rules = ();
    type Move = u8;
    type Moves = std::vec::IntoIter<u8>;

    fn start((): ()) -> Self {
        Self { discs: [0, 0] }
    }

    /// Reads 42 of `X`, `O` and `.`, by rows from the top.
    fn parse(text: &str, (): ()) -> Result<Self, SetupError> {
        let marks: Vec<char> = text.chars().filter(|mark| "XO.".contains(*mark)).collect();
        if marks.len() != 42 {
            return Err(SetupError::new(SetupErrorKind::Syntax, "a board has 42 cells"));
        }
        let cells_of =
            |wanted| iter::zip(reading_order(), &marks).filter(move |(_, m)| **m == wanted);
        Ok(Self { discs: ['X', 'O'].map(|mark| cells_of(mark).map(|(cell, _)| cell).sum()) })
    }

    fn rules(&self) {}

    fn turn(&self) -> Player {
        Player::ALL[self.taken().count_ones() as usize % 2]
    }

    fn legal_moves(&self) -> Self::Moves {
        let playing = self.outcome().is_none();
        let open = CENTRE_FIRST.into_iter().filter(|&column| playing && self.landing(column) != 0);
        Vec::from_iter(open).into_iter()
    }

    fn play(&mut self, column: u8) -> Result<(), MoveError> {
        match column {
            _ if self.outcome().is_some() => return Err(MoveError::game_over()),
            7.. => return Err(MoveError::off_board("that column")),
            _ if self.landing(column) == 0 => return Err(MoveError::occupied("that column")),
            _ => self.play_unchecked(column),
        }
        Ok(())
    }

    fn play_unchecked(&mut self, column: u8) {
        self.discs[self.turn().index()] |= self.landing(column);
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_mover = !self.turn();
        let win = has_four(self.discs[last_mover.index()]).then_some(Outcome::Win(last_mover));
        win.or((self.taken() == BOARD).then_some(Outcome::Draw))
    }

    /// The bit above each column's discs marks its height, so no two boards share a key.
    fn key(&self) -> u64 {
        self.taken() + BOTTOM_ROW + self.discs[0]
    }

    fn parse_move(&self, text: &str) -> Result<u8, MoveError> {
        let column = text.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        let column = column.ok_or_else(|| MoveError::new(MoveErrorKind::Syntax, "type 1 to 7"))?;
        { *self }.play(column).map(|()| column)
    }

    fn move_text(&self, column: u8) -> String {
        (column + 1).to_string()
    }
}

impl Evaluate for Board {
    fn evaluate(&self) -> i32 {
        self.promise(self.turn()) - self.promise(!self.turn())
    }
}

fn reading_order() -> impl Iterator<Item = u64> {
    (0..6).rev().flat_map(|row| (0..7).map(move |column| 1 << (7 * column + row)))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        iter::zip(reading_order(), 1..).try_for_each(|(cell, count)| {
            let owner = self.discs.iter().position(|discs| discs & cell != 0);
            let gap = if count % 7 == 0 { '\n' } else { ' ' };
            write!(f, "{}{gap}", owner.map_or('.', |owner| ['X', 'O'][owner]))
        })
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::<Board>::default();
    for column in env::args().nth(1).unwrap_or_default().chars() {
        game.play_text(&column.to_string())?;
    }
    let mut engine = Engine::new(Options::new())?;
    let limits = Limits::new().time(Duration::from_millis(200));
    while let Some(line) = engine.search(&game, limits).lines().first() {
        println!("column {} ({})", game.position().move_text(line.first_move()), line.score());
        game.play(line.first_move())?;
        println!("{}", game.position());
    }
    println!("{:?}", game.outcome());
    Ok(())
}

#[test]
fn the_engine_finds_an_open_three() {
    let mut game = Game::<Board>::default();
    game.play_text("4 4 5 5").unwrap();
    assert_eq!(Board::parse(&game.position().to_string(), ()).as_ref(), Ok(game.position()));
    let report = Engine::new(Options::new()).unwrap().search(&game, Limits::new().depth(6));
    assert!(matches!(report.best_move(), Some(2 | 5)));
    assert_eq!(report.score().unwrap().win_in(), Some(3));
}
