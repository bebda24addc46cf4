//! A move that is being entered by pointing at the board.

use gameplay::view::Figure;
use gameplay::{AnyGame, Cell, LegalMove};

/// The cells pointed at so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    cells: Vec<Cell>,
    /// The pieces to pick from once the cells are complete, each with its move.
    promotions: Vec<(Figure, String)>,
}

/// What came of pointing at a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pointed {
    /// More cells or a piece are needed, or the piece was put down again.
    Pending,
    /// This move is complete.
    Move(String),
    /// No move goes that way, for this reason.
    Refused(String),
}

impl Selection {
    /// The cells pointed at so far, the piece's own first.
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn promotions(&self) -> &[(Figure, String)] {
        &self.promotions
    }

    /// Forgets the last cell.
    pub(crate) fn unpoint(&mut self) {
        self.cells.pop();
        self.promotions.clear();
    }

    /// Where the piece in hand may go next.
    pub(crate) fn targets(&self, game: &dyn AnyGame) -> Vec<Cell> {
        if self.cells.is_empty() {
            return Vec::new();
        }
        let next = |mv: LegalMove| mv.route.cells.get(self.cells.len()).copied();
        let mut targets: Vec<_> = moves_along(game, &self.cells).filter_map(next).collect();
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    /// Points at a cell of the board. Nothing is played: that is left to the caller.
    pub(crate) fn point(&mut self, game: &dyn AnyGame, cell: Cell) -> Pointed {
        if !self.promotions.is_empty() {
            *self = Self::default();
            return Pointed::Pending;
        }
        let path = [self.cells.as_slice(), &[cell]].concat();
        let fitting: Vec<_> = moves_along(game, &path).collect();
        if !fitting.is_empty() {
            return self.follow(path, fitting);
        }
        let is_movers = game.board()[cell].piece.is_some_and(|piece| piece.owner == game.turn());
        let pieces_move = game.legal_moves().iter().any(|mv| mv.route.cells.len() > 1);
        if self.cells.last() == Some(&cell) {
            self.unpoint();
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
                self.cells.clear();
                Pointed::Move(played.text)
            }
            Err(error) if !(pieces_move && is_movers) => {
                if self.cells.len() == 1 {
                    self.cells.clear();
                }
                Pointed::Refused(error.to_string())
            }
            _ => self.pick_up(game, cell),
        }
    }

    /// If typed text lacks only the piece to pick, takes up its cells and says so.
    pub(crate) fn select_promotion(&mut self, game: &dyn AnyGame, text: &str) -> bool {
        let bare = |text: &str| text.to_lowercase().replace([' ', '-', 'x', '+', '#'], "");
        let is_meant = |mv: &LegalMove| {
            let cells = String::from_iter(mv.route.cells.iter().map(Cell::to_string));
            let before_choice = mv.text.split('=').next().unwrap_or_default();
            mv.route.choice.is_some() && [cells, bare(before_choice)].contains(&bare(text))
        };
        let Some(meant) = game.legal_moves().into_iter().find(is_meant) else { return false };
        let fitting = moves_along(game, &meant.route.cells).collect();
        self.follow(meant.route.cells, fitting);
        true
    }

    fn follow(&mut self, path: Vec<Cell>, fitting: Vec<LegalMove>) -> Pointed {
        self.cells = path;
        let mut complete = fitting.into_iter().filter(|mv| mv.route.cells == self.cells).peekable();
        match complete.peek() {
            None => Pointed::Pending,
            Some(LegalMove { text, route }) if route.choice.is_none() => {
                let text = text.clone();
                self.cells.clear();
                Pointed::Move(text)
            }
            Some(_) => {
                let choices = complete.filter_map(|mv| Some((mv.route.choice?, mv.text)));
                self.promotions = choices.collect();
                Pointed::Pending
            }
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
    game.routes().into_iter().filter(move |mv| mv.route.cells.starts_with(path))
}
