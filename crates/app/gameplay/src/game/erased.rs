//! The one implementation of [`AnyGame`].

use std::cmp::Reverse;

use board_core::record::Record;
use board_core::{Game, MoveError, MoveListError, Outcome, Player};

use super::{AnyGame, Ending, LegalMove, Playable, PlayedMove, perft};
use crate::view::{BoardView, Fact, GameInfo, Marks, PieceView, RuleChoice};
use crate::{AnyRecord, MoveNumber, Step};

impl<P: Playable> AnyGame for Game<P> {
    fn info(&self) -> &'static GameInfo {
        P::info(self.position().rules())
    }

    fn rule_choice(&self) -> RuleChoice {
        P::rule_choice(self.position().rules())
    }

    fn explain_rules(&self) -> String {
        P::explain_rules(self.position().rules())
    }

    fn duplicate(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn record(&self) -> Box<dyn AnyRecord> {
        Box::new(Record::from(self))
    }

    fn start_text(&self) -> String {
        self.positions()[0].to_string()
    }

    fn position_text(&self) -> String {
        self.position().to_string()
    }

    fn turn(&self) -> Player {
        self.position().turn()
    }

    fn plies(&self) -> usize {
        self.moves().len()
    }

    fn first_number(&self) -> MoveNumber {
        MoveNumber::of(&self.positions()[0])
    }

    fn played(&self, ply: usize) -> Option<PlayedMove> {
        let &mv = self.moves().get(ply)?;
        Some(describe(&self.positions()[ply], mv))
    }

    fn legal_moves(&self) -> Vec<LegalMove> {
        let position = self.position();
        let describe = |mv| LegalMove { text: position.move_text(mv), route: position.route(mv) };
        Game::legal_moves(self).map(describe).collect()
    }

    fn routes(&self) -> Vec<LegalMove> {
        let (position, mut routes) = (self.position(), AnyGame::legal_moves(self));
        for mv in Game::legal_moves(self) {
            let describe = |route| LegalMove { text: position.move_text(mv), route };
            routes.extend(position.other_routes(mv).into_iter().map(describe));
        }
        routes
    }

    fn forced_pass(&self) -> Option<String> {
        let pass = self.position().forced_pass().filter(|_| self.outcome().is_none())?;
        Some(self.position().move_text(pass))
    }

    fn optional_pass(&self) -> Option<String> {
        let pass = self.position().optional_pass().filter(|_| self.outcome().is_none())?;
        Some(self.position().move_text(pass))
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending { outcome: self.outcome()?, reason: self.position().ending(self.draw_rule()) })
    }

    fn outcome_if_conceded(&self, loser: Player) -> Outcome {
        if self.position().can_win(!loser) { Outcome::Win(!loser) } else { Outcome::Draw }
    }

    fn board(&self) -> BoardView {
        let mut board = self.position().board();
        if let ([.., before, _], [.., mv]) = (self.positions(), self.moves()) {
            let (route, earlier) = (before.route(*mv).cells, before.board());
            let differs = |cell: &_| board[*cell].piece != earlier[*cell].piece;
            let changed: Vec<_> =
                board.grid.cells().filter(|cell| differs(cell) && !route.contains(cell)).collect();
            board.mark(changed, Marks::CHANGED);
            board.mark(route, Marks::LAST_MOVE);
        }
        board
    }

    fn notice(&self) -> Option<String> {
        self.position().notice()
    }

    fn tally(&self) -> Option<[u32; 2]> {
        self.position().tally()
    }

    fn score_note(&self) -> Option<String> {
        self.position().score_note()
    }

    fn captured(&self) -> Vec<PieceView> {
        let moves = self.positions().iter().zip(self.moves());
        let mut taken = Vec::from_iter(moves.flat_map(|(before, &mv)| before.victims(mv)));
        taken.sort_by_key(|piece| (Reverse(piece.figure as u8), piece.owner.index()));
        taken
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        self.position().facts()
    }

    fn opening(&self) -> Option<&'static str> {
        P::names(self.position().rules())?.last(self.positions().iter().copied())
    }

    fn polyglot_key(&self) -> Option<u64> {
        self.position().polyglot_key()
    }

    fn book_steps(&self) -> Vec<Step> {
        Game::legal_moves(self).map(|mv| Step::new(self.position(), mv, self.plies())).collect()
    }

    fn play(&mut self, text: &str) -> Result<PlayedMove, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::game_over());
        }
        let mv = self.position().parse_typed_move(text.trim())?;
        let played = describe(self.position(), mv);
        Game::play(self, mv).map(|()| played)
    }

    fn play_list(&mut self, text: &str) -> Result<(), MoveListError> {
        self.play_text(text)
    }

    fn undo(&mut self) -> Option<PlayedMove> {
        Game::undo(self).map(|mv| describe(self.position(), mv))
    }

    fn perft_by_move(&self, depth: u32, parallel: bool) -> Vec<(String, u64)> {
        perft::by_move(self.position(), depth, parallel)
    }
}

fn describe<P: Playable>(before: &P, mv: P::Move) -> PlayedMove {
    PlayedMove {
        mover: before.turn(),
        text: before.move_text(mv),
        is_pass: before.forced_pass().or(before.optional_pass()) == Some(mv),
    }
}
