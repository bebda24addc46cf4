//! What a front end shows of a table.

use gameplay::view::{BoardView, Marks, PieceView};
use gameplay::{AnyGame, Cell, Player};

use crate::Table;

/// The answer to what the player did last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// For the player's information.
    Note(String),
    /// A refusal, or trouble.
    Warning(String),
}

/// What a table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person is to move.
    Move,
    /// A person is to pass.
    Pass,
    /// A program is to move.
    Wait,
    /// An earlier position is on show.
    LookingBack,
    /// The game is over.
    Over,
    /// The review is being made, or is on show.
    Review,
    /// In the review, the player is to find a better move.
    Quiz,
}

impl Table {
    /// What the table is waiting for.
    pub fn phase(&self) -> Phase {
        match () {
            () if self.is_quizzing() => Phase::Quiz,
            () if self.study.is_some() => Phase::Review,
            () if self.viewing.is_some() => Phase::LookingBack,
            () if self.session.ending().is_some() => Phase::Over,
            () if self.is_agents_turn() => Phase::Wait,
            () if self.game().forced_pass().is_some() => Phase::Pass,
            () => Phase::Move,
        }
    }

    /// The same in a sentence or two.
    pub fn state(&self) -> String {
        let game = self.game();
        let mover = game.side_name(game.turn());
        match (self.phase(), game.notice()) {
            (Phase::Quiz | Phase::Review, _) => self.review_state(),
            (Phase::LookingBack, _) => {
                format!("Looking back: move {} of {}.", self.plies_on_show(), game.plies())
            }
            (Phase::Over, _) => self.result(),
            (Phase::Wait, _) if self.opponent.is_absent() => format!("{mover} can't play."),
            (Phase::Wait, _) => format!("{mover} is thinking..."),
            (Phase::Pass, _) => format!("{mover} has no move."),
            (Phase::Move, _) if !self.offer.is_empty() => "Choose the piece.".to_owned(),
            (Phase::Move, Some(notice)) => format!("{mover} to move: {notice}."),
            (Phase::Move, None) => format!("{mover} to move."),
        }
    }

    /// The answer to what the player did last.
    pub fn message(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    /// What the review says of the last move on show, or else the record's comment on it.
    pub fn commentary(&self) -> Option<String> {
        let remark = self.last_judgement().and_then(|judged| {
            Some(format!("{} Line: {}", judged.remark()?, judged.line.join(" ")))
        });
        let comment = || self.session.notes().comment(self.plies_on_show());
        remark.or_else(comment).filter(|_| !self.is_quizzing())
    }

    /// The number of the game's moves that are on show.
    pub fn plies_on_show(&self) -> usize {
        self.viewing.unwrap_or(self.game().plies())
    }

    /// The game as far as it is on show, with any move that is being tried in a review.
    pub fn game_on_show(&self) -> Box<dyn AnyGame> {
        let game = self.game().rewound(self.plies_on_show());
        let trial = self.study.as_ref().and_then(|study| game.after(study.trial_move()?));
        trial.unwrap_or(game)
    }

    /// The board on show. It marks where to play only when a person can.
    pub fn board(&self) -> BoardView {
        let mut board = self.game_on_show().board();
        if self.game_to_move_in().is_none() {
            board.grid.cells().for_each(|cell| board[cell].marks.remove(Marks::PLAYABLE));
        }
        board
    }

    /// The cells of the hint, or in a review those of the move that would have been better.
    pub fn advised_cells(&self) -> Vec<Cell> {
        let fault = self.last_judgement().filter(|judged| judged.label().is_some());
        let (plies, mv) = match (&self.hinted, fault) {
            (Some(hint), _) => (self.plies_on_show(), hint),
            (None, Some(judged)) => (self.plies_on_show() - 1, &judged.line[0]),
            (None, None) => return Vec::new(),
        };
        self.game().rewound(plies).route_of(mv)
    }

    /// Whether the second player sits at the bottom.
    pub fn is_flipped(&self) -> bool {
        self.flipped
    }

    /// A piece to stand for a side.
    pub fn emblem(&self, player: Player) -> Option<PieceView> {
        self.emblems[player.index()]
    }

    /// Who plays a side: the name from its record, or else its seat.
    pub fn player_label(&self, player: Player) -> String {
        let seat = self.session.seat(player);
        let is_only_person = seat.is_human() && !self.session.seat(!player).is_human();
        let label = if is_only_person { "you".to_owned() } else { seat.label() };
        match self.session.notes().name(player) {
            Some(name) if self.session.ending().is_some() => name,
            Some(name) => format!("{name} ({label})"),
            None => label,
        }
    }

    fn result(&self) -> String {
        self.session.ending().map(|ending| ending.announce(self.game().info())).unwrap_or_default()
    }

    fn review_state(&self) -> String {
        let side = |judged: &coach::Judgement| self.game().side_name(judged.played.mover);
        let quizzed = self.next_judgement().filter(|_| self.is_quizzing());
        match (self.review_progress(), quizzed, self.last_judgement()) {
            (Some(percent), ..) => format!("Reviewing the game: {percent}%"),
            (_, Some(judged), _) => match judged.label() {
                Some(label) => format!(
                    "{} played {}, {}. Find a better move.",
                    side(judged),
                    judged.played.text,
                    label.with_article()
                ),
                None => format!("{} played {}.", side(judged), judged.played.text),
            },
            (.., Some(judged)) => {
                let chance = judged.after.describe(judged.played.mover);
                format!("{} played {} ({chance}).", side(judged), judged.marked())
            }
            (None, None, None) => "The start of the game.".to_owned(),
        }
    }
}

/// Each side's grandest piece. A board that starts empty is played on a little to find one.
pub(crate) fn emblems(game: &dyn AnyGame) -> [Option<PieceView>; 2] {
    let mut sample = game.rewound(0);
    for _ in Player::ALL {
        let first = sample.legal_moves().into_iter().next();
        first.and_then(|mv| sample.play(&mv.text).ok());
    }
    let board = sample.board();
    Player::ALL.map(|player| {
        let pieces = board.grid.cells().filter_map(|cell| board[cell].piece);
        pieces.filter(|piece| piece.owner == player).max_by_key(|piece| piece.figure as u8)
    })
}
