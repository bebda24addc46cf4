//! The board as a manager edits it: stones come and go in any order, and under any rule.

use std::collections::BTreeMap;

use board_core::{Direction, Grid};
use gomoku::{BLACK, Board, Cell, PASS, Player, Position, Rules, Variant, WHITE};

use super::{read_point, write_point};

#[derive(Clone, Debug)]
pub(super) struct Stones {
    size: u8,
    owners: BTreeMap<Cell, Player>,
    turn: Player,
}

impl Stones {
    pub(super) fn empty(size: u8) -> Self {
        Self { size, owners: BTreeMap::new(), turn: BLACK }
    }

    /// Reads lines `x,y,f`, where `f` is 1 for the engine's stone and 2 for the opponent's.
    /// Unless the engine is to move, the lines are in order of play. In a continuous game, 3 marks
    /// a stone of an earlier five.
    pub(super) fn read(
        size: u8,
        lines: &[String],
        engine_moves: bool,
        is_continuous: bool,
    ) -> Result<Self, String> {
        let is_dead =
            |line: &&String| is_continuous && line.rsplit(',').next().map(str::trim) == Some("3");
        let (dead, lines): (Vec<_>, Vec<_>) = lines.iter().partition(is_dead);
        let read = |line: &String| match line.rsplit_once(',').map(|(at, f)| (at, f.trim())) {
            Some((point, field @ ("1" | "2"))) => Ok((read_point(point, size)?, field == "1")),
            _ => Err(format!("'{}' is not x,y,1 or x,y,2", gameplay::text::quote(line))),
        };
        let listed: Vec<_> = lines.into_iter().map(read).collect::<Result<_, String>>()?;
        let own = listed.iter().filter(|(_, is_own)| *is_own).count();
        let is_black = match listed.first() {
            Some(&(_, is_own)) if !engine_moves && 2 * own == listed.len() => is_own,
            _ => 2 * own >= listed.len(),
        };
        let colour = if is_black { BLACK } else { WHITE };
        let mut stones = Self::empty(size);
        for &(cell, is_own) in &listed {
            stones.turn = if is_own { colour } else { !colour };
            stones.play(cell)?;
        }
        for line in dead {
            let cell = read_point(line.rsplit_once(',').unwrap_or_default().0, size)?;
            // The board has no neutral stone. Either colour keeps both sides' real lines whole.
            let is_safer = stones.fullest_line(cell, BLACK) < stones.fullest_line(cell, WHITE);
            stones.turn = if is_safer { BLACK } else { WHITE };
            stones.play(cell)?;
        }
        stones.turn = if engine_moves { colour } else { Player::ALL[listed.len() % 2] };
        Ok(stones)
    }

    /// The most stones that `player` has in five points through `cell` with none of the other's.
    fn fullest_line(&self, cell: Cell, player: Player) -> Option<usize> {
        let grid = Grid::new(self.size, self.size)?;
        let count = |axis, first: i8| {
            (first..first + 5).try_fold(0, |count, steps| {
                match self.owners.get(&grid.step(cell, axis, steps)?) {
                    Some(&owner) => (owner == player).then_some(count + 1),
                    None => Some(count),
                }
            })
        };
        Direction::AXES
            .into_iter()
            .flat_map(|axis| (-4..=0).filter_map(move |first| count(axis, first)))
            .max()
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<(), String> {
        if self.owners.contains_key(&cell) {
            return Err(format!("{} is taken", write_point(cell, self.size)));
        }
        if cell != PASS {
            self.owners.insert(cell, self.turn);
        }
        self.turn = !self.turn;
        Ok(())
    }

    pub(super) fn take_back(&mut self, cell: Cell) -> Result<(), String> {
        let empty = || format!("{} is empty", write_point(cell, self.size));
        self.turn = self.owners.remove(&cell).ok_or_else(empty)?;
        Ok(())
    }

    pub(super) fn board(&self, variant: Variant) -> Result<Board, String> {
        let letter = |owner: &Player| ['X', 'O'][owner.index()];
        let point = |column, row| self.owners.get(&Cell::new(column, row)).map_or('.', letter);
        let row = |row| String::from_iter((0..self.size).map(|column| point(column, row)));
        let rows = Vec::from_iter((0..self.size).rev().map(row)).join("/");
        Rules::new(variant, self.size)
            .and_then(|rules| Board::parse(&format!("{rows} {}", letter(&self.turn)), rules))
            .map_err(|error| error.to_string())
    }
}
