//! Nim as a game of one's own, with history and perft, and the geometry types.

use std::{error::Error, fmt, ops::Range};

use board_core::{Bitboard, Cell, CellSet, Direction, Game, Grid, MoveError, MoveErrorKind};
use board_core::{Outcome, Player, Position, SetupError, SetupErrorKind, Square, perft};

/// The heap and the mover. A move takes one to three, and whoever takes the last wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Nim(u8, Player);

impl Position for Nim {
    type Rules = ();
    type Move = u8;
    type Moves = Range<u8>;

    fn start((): ()) -> Self {
        Self(7, Player::First)
    }
    fn parse(text: &str, (): ()) -> Result<Self, SetupError> {
        let (heap, turn) = text.strip_suffix('*').map_or((text, 0), |heap| (heap, 1));
        let heap = heap.parse().map_err(|error| SetupError::new(SetupErrorKind::Syntax, error))?;
        Ok(Self(heap, Player::ALL[turn]))
    }
    fn rules(&self) {}
    fn turn(&self) -> Player {
        self.1
    }
    fn legal_moves(&self) -> Range<u8> {
        1..self.0.min(3) + 1
    }
    fn play(&mut self, take: u8) -> Result<(), MoveError> {
        let legal = self.legal_moves().contains(&take).then(|| self.play_unchecked(take));
        legal.ok_or_else(|| MoveError::new(MoveErrorKind::Forbidden, "you can't take that many"))
    }
    fn play_unchecked(&mut self, take: u8) {
        *self = Self(self.0 - take, !self.1);
    }
    fn outcome(&self) -> Option<Outcome> {
        (self.0 == 0).then_some(Outcome::Win(!self.1))
    }
    fn key(&self) -> u64 {
        u64::from(self.0) * 2 + self.1.index() as u64
    }
    fn parse_move(&self, text: &str) -> Result<u8, MoveError> {
        let take = text.parse().map_err(|error| MoveError::new(MoveErrorKind::Syntax, error))?;
        { *self }.play(take).map(|()| take)
    }
    fn move_text(&self, take: u8) -> String {
        take.to_string()
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, ["", "*"][self.1.index()])
    }
}

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    assert_eq!(perft(&Nim::parse("7*", ())?, 3), 23);
    let mut game = Game::<Nim>::default();
    game.play_text("3, 1, 3")?;
    assert_eq!((game.outcome(), game.undo()), (Some(Outcome::Win(Player::First)), Some(3)));
    assert_eq!(game.play(4).map_err(|error| error.kind()), Err(MoveErrorKind::Forbidden));
    let grid = Grid::new(7, 6).ok_or("unsupported size")?;
    assert_eq!(CellSet::from_iter(grid.ray(Cell::new(0, 0), Direction::NorthEast)).len(), 5);
    assert_eq!(Bitboard::of(Square::A1).neighbours().len(), 3);
    Ok(())
}
