//! A move that is being entered by pointing at the board.

use gameplay::view::{BoardView, Figure};
use gameplay::{AnyGame, Cell, LegalMove};

/// The cells pointed at so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    cells: Vec<Cell>,
}

/// What came of pointing at a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pointed {
    /// More cells are needed, or the piece was put down again.
    Pending,
    /// This move is complete.
    Move(String),
    /// The cells are complete, and the player must pick a piece. Each comes with its move.
    Choice(Vec<(Figure, String)>),
    /// No move goes that way, for this reason.
    Refused(String),
}

impl Entry {
    /// The cells pointed at so far, the piece's own first.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Forgets every cell.
    pub(crate) fn clear(&mut self) {
        self.cells.clear();
    }

    /// Forgets the last cell.
    pub(crate) fn back(&mut self) {
        self.cells.pop();
    }

    /// Where the piece in hand may go next.
    pub fn targets(&self, game: &dyn AnyGame) -> Vec<Cell> {
        if self.cells.is_empty() {
            return Vec::new();
        }
        let next = |mv: LegalMove| mv.route.cells.get(self.cells.len()).copied();
        let mut targets: Vec<_> = moves_along(game, &self.cells).filter_map(next).collect();
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    /// Moves the piece in hand to where it has got so far, or to `dragged_to`.
    pub fn carry(&self, board: &mut BoardView, dragged_to: Option<Cell>) {
        if let (Some(&from), Some(&last)) = (self.cells.first(), self.cells.last()) {
            let piece = board[from].piece.take();
            board[dragged_to.unwrap_or(last)].piece = piece;
        }
    }

    /// Points at a cell of the board. Nothing is played: that is left to the caller.
    pub(crate) fn point(&mut self, game: &dyn AnyGame, cell: Cell) -> Pointed {
        let path = [self.cells.as_slice(), &[cell]].concat();
        let fitting: Vec<_> = moves_along(game, &path).collect();
        if !fitting.is_empty() {
            return self.follow(path, fitting);
        }
        let is_movers = game.board()[cell].piece.is_some_and(|piece| piece.owner == game.turn());
        let pieces_move = game.legal_moves().iter().any(|mv| mv.route.cells.len() > 1);
        if self.cells.last() == Some(&cell) {
            self.back();
            return Pointed::Pending;
        }
        if pieces_move && self.cells.is_empty() && !is_movers {
            let mover = game.side_name(game.turn());
            return Pointed::Refused(format!("{mover} has no piece on {cell}"));
        }
        // The game's reader knows why a move is refused, and may know another way to enter one.
        let text = Vec::from_iter(path.iter().map(Cell::to_string)).join("-");
        match game.duplicate().play(&text) {
            Ok(played) if !pieces_move || !self.cells.is_empty() => {
                self.clear();
                Pointed::Move(played.text)
            }
            Err(error) if !(pieces_move && is_movers) => {
                if self.cells.len() == 1 {
                    self.clear();
                }
                Pointed::Refused(error.to_string())
            }
            _ => self.pick_up(game, cell),
        }
    }

    /// If typed text lacks only the piece to pick, takes up its cells and returns the pieces.
    pub(crate) fn offer_for(
        &mut self,
        game: &dyn AnyGame,
        text: &str,
    ) -> Option<Vec<(Figure, String)>> {
        let bare = |text: &str| text.to_lowercase().replace([' ', '-', 'x', '+', '#'], "");
        let is_meant = |mv: &LegalMove| {
            let cells = String::from_iter(mv.route.cells.iter().map(Cell::to_string));
            let before_choice = mv.text.split('=').next().unwrap_or_default();
            mv.route.choice.is_some() && [cells, bare(before_choice)].contains(&bare(text))
        };
        let path = game.legal_moves().into_iter().find(is_meant)?.route.cells;
        let fitting = moves_along(game, &path).collect();
        match self.follow(path, fitting) {
            Pointed::Choice(moves) => Some(moves),
            _ => None,
        }
    }

    fn follow(&mut self, path: Vec<Cell>, fitting: Vec<LegalMove>) -> Pointed {
        self.cells = path;
        let mut complete = fitting.into_iter().filter(|mv| mv.route.cells == self.cells).peekable();
        match complete.peek() {
            None => Pointed::Pending,
            Some(LegalMove { text, route }) if route.choice.is_none() => {
                let text = text.clone();
                self.clear();
                Pointed::Move(text)
            }
            Some(_) => Pointed::Choice(
                complete.filter_map(|mv| Some((mv.route.choice?, mv.text))).collect(),
            ),
        }
    }

    /// A piece that can't move is picked up too, so that trying a target tells exactly why.
    fn pick_up(&mut self, game: &dyn AnyGame, cell: Cell) -> Pointed {
        self.cells = vec![cell];
        if !self.targets(game).is_empty() {
            return Pointed::Pending;
        }
        let notice = game.notice().map(|notice| format!(" ({notice})")).unwrap_or_default();
        Pointed::Refused(format!("the piece on {cell} can't move{notice}"))
    }
}

fn moves_along(game: &dyn AnyGame, path: &[Cell]) -> impl Iterator<Item = LegalMove> {
    game.legal_moves().into_iter().filter(move |mv| mv.route.cells.starts_with(path))
}
