//! The board, the players and the moves of a view.

use coach::{Judgement, Label, Review};
use gameplay::units::clock_face;
use gameplay::view::{BoardView, Marks, PieceView};
use gameplay::{AnyGame, Cell, LegalMove, Player, Row};

use super::json::Piece;
use super::{Accuracy, Bar, BarLine, Move, Promotion, ReviewSummary, Route, Side, View};
use super::{Phase, SHOWN_LINES};
use crate::tree::{move_mark, prose};
use crate::{Command, Controller, Flow, WORDS};

impl Controller {
    /// All that is on show, as of the last call that told the time.
    pub fn view(&self) -> View {
        self.with_practice(self.with_editor(self.game_view()))
    }

    /// The board, and the moves that a person can make on it.
    fn board_and_moves(&self, game: &dyn AnyGame) -> (BoardView, Vec<LegalMove>) {
        let (mut board, open) = (game.board(), self.game_to_move_in());
        let mut legal = open.as_ref().map(|game| game.routes()).unwrap_or_default();
        if let Some(opening) = self.live_opening() {
            opening.mark(&mut board);
            if open.is_ok() {
                legal = opening.open_moves(game);
            }
        }
        if open.is_err() {
            for cell in board.grid.cells() {
                board[cell].marks.remove(Marks::PLAYABLE);
            }
        }
        (board, legal)
    }

    fn game_view(&self) -> View {
        let (session, game) = (&self.session, self.game_on_show());
        let (board, legal) = self.board_and_moves(&*game);
        let is_over = game.ending().is_some()
            || (self.study().is_none() && session.is_at_end() && session.ending().is_some());
        let players = Player::ALL.map(|player| self.side(&*game, player));
        let emblem = players[game.turn().index()].emblem;
        let piece = |figure| emblem.map(|Piece(it)| Piece(PieceView { figure, ..it }));
        let route = |mv: LegalMove| Route {
            choice: mv.route.choice.and_then(piece),
            cells: mv.route.cells,
        };
        let promotion = |(figure, text): &(_, String)| {
            Some(Promotion { piece: piece(*figure)?, text: text.clone() })
        };
        View {
            revision: self.revision,
            game_number: self.game_number,
            title: game.title(),
            opening: game.opening(),
            opening_turn: self.opening_turn(),
            last_choice: self.last_choice(),
            phase: self.phase(),
            status: self.status(),
            message: self.message.clone(),
            alerts: self.alerts(),
            question: self.question.as_ref().map(|question| question.text.clone()),
            refused: self.refused.clone(),
            copied: self.copied.clone(),
            editor: None,
            practice: None,
            commentary: self.commentary(),
            enabled: self.enabled(),
            is_strict: self.is_strict(),
            is_paused: session.ending().is_none()
                && (self.flow == Flow::Paused || self.is_waiting()),
            can_cancel: self.question.is_some()
                || !self.selection.cells().is_empty()
                || self.review_state().is_some()
                || (!session.is_study() && (!session.is_at_end() || self.study().is_some())),
            shapes: self.shapes(&*game, &board),
            scores: self.cell_scores(&*game),
            board,
            is_flipped: self.is_flipped,
            turn: (!is_over).then(|| game.turn().index()),
            legal: legal.into_iter().map(route).collect(),
            selected: self.selection.cells().to_vec(),
            targets: self.selection.targets(&*game),
            promotions: self.selection.promotions().iter().filter_map(promotion).collect(),
            last_route: route_before(&*game, None),
            advised: self.advised_cells(&*game),
            players,
            moves: if self.phase() == Phase::Study { Vec::new() } else { self.moves() },
            numbers_singly: game.first_number().is_single(),
            ply: session.fork_ply().unwrap_or_else(|| session.ply()),
            is_study: session.is_study(),
            tree_revision: self
                .study()
                .filter(|_| self.quiz().is_none())
                .map(|_| self.tree_revision),
            cursor: self.tree().map_or(0, |tree| tree.index(session.cursor())),
            is_in_variation: session.fork_ply().is_some(),
            comment: prose(session.record().node(session.cursor()).comment).unwrap_or_default(),
            explorer: (self.phase() == Phase::Study).then(|| self.explorer()).flatten(),
            bar: self.bar(),
            review_progress: self.review_progress(),
            review: self.review().map(|review| self.summarise(review)),
            recorded_graph: self.recorded_graph(),
            advice: self.advice.clone().filter(|_| self.phase() == Phase::Over),
        }
    }

    fn enabled(&self) -> Vec<Command> {
        let commands = WORDS.iter().map(|word| word.command.clone());
        let commands = commands.chain([Command::PreviousMistake, Command::PreviousLine]);
        let commands = commands.filter(|it| *it != Command::Pass || self.possible_pass().is_ok());
        commands.filter(|command| self.refusal(command).is_none()).collect()
    }

    fn advised_cells(&self, game: &dyn AnyGame) -> Vec<Cell> {
        match (&self.coaching.hint, self.last_judgement().filter(|it| it.label().is_some())) {
            // In an opening, a hint may be of several stones.
            (Some(hint), _) => hint.split(' ').flat_map(|mv| game.route_of(mv)).collect(),
            (None, Some(judged)) => route_before(game, Some(&judged.line[0])),
            (None, None) => Vec::new(),
        }
    }

    fn side(&self, game: &dyn AnyGame, player: Player) -> Side {
        let (session, clocks) = (&self.session, self.session.clocks());
        let seat = session.seat(player);
        let is_only_person = seat.is_human() && !session.seat(!player).is_human();
        let seat = if is_only_person { "you".to_owned() } else { seat.label() };
        let seat = match self.seat_number(player) {
            Some(number) if session.seat(player).is_human() => number,
            Some(number) => format!("{number}: {seat}"),
            None => seat,
        };
        let is_over = session.ending().is_some() || session.is_study();
        let label = match session.name(player) {
            Some(name) if is_over => name,
            Some(name) => format!("{name} ({seat})"),
            // Whoever sits here now did not play this game.
            None if is_over && session.record().players()[player.index()].is_none() => {
                String::new()
            }
            None => seat,
        };
        Side {
            name: game.side_name(player),
            label,
            emblem: emblem(game, player).map(Piece),
            tally: game.tally().map(|tally| tally[player.index()]),
            won: game.captured().into_iter().filter(|it| it.owner != player).map(Piece).collect(),
            clock: clocks.map(|clocks| clock_face(clocks.remaining(player, self.now.elapsed))),
            is_clock_running: clocks.is_some_and(|clocks| clocks.running() == Some(player)),
        }
    }

    fn moves(&self) -> Vec<Move> {
        let record = self.session.record();
        let mut next = record.game_at(record.root()).first_number();
        let describe = |(ply, id)| {
            let played = record.played(id)?;
            let label = self.review().and_then(|it| it.moves.get(ply)).and_then(Judgement::label);
            let own = move_mark(record.node(id).nags);
            let number = next.counts(&played).then(|| next.get());
            next = next.after(&played);
            Some(Move {
                number,
                side: played.mover.index(),
                text: played.text,
                is_pass: played.is_pass,
                mark: label.map(Label::symbol).or(own).unwrap_or_default(),
                label,
            })
        };
        record.main_line().into_iter().enumerate().filter_map(describe).collect()
    }

    fn summarise(&self, review: &Review) -> ReviewSummary {
        let side = |player| Accuracy {
            percent: review.accuracy(player),
            counts: Label::ALL
                .map(|label| (label.name(), label.counted(review.count(player, label)))),
        };
        ReviewSummary {
            caption: Row::of(self.session.record()).caption(),
            side: self.mistakes_side().map(Player::index),
            graph: review.percents(),
            sides: Player::ALL.map(side),
        }
    }

    fn recorded_graph(&self) -> Option<Vec<f64>> {
        let is_shown = match self.phase() {
            Phase::Over | Phase::LookingBack => self.session.ending().is_some(),
            phase => phase == Phase::Study,
        };
        is_shown.then(|| coach::chart::recorded(self.session.record()))?
    }

    fn bar(&self) -> Option<Bar> {
        self.coaching.bar.as_ref()?;
        let Some(found) = self.evaluation() else { return Some(Bar::default()) };
        let lines = found
            .lines
            .iter()
            .map(|it| BarLine { lead: it.lead.clone(), moves: it.moves.join(" ") });
        Some(Bar {
            chance: Some(found.chance.percent(Player::First)),
            shares: Player::ALL.map(|player| found.chance.describe(player).to_string()),
            lines: lines.take(SHOWN_LINES).collect(),
        })
    }
}

/// The cells of the last move, or of another in its place.
fn route_before(game: &dyn AnyGame, instead: Option<&str>) -> Vec<Cell> {
    let mut before = game.duplicate();
    before.undo().map(|last| before.route_of(instead.unwrap_or(&last.text))).unwrap_or_default()
}

/// A side's grandest piece. A board that starts empty is played on a little to find one.
fn emblem(game: &dyn AnyGame, player: Player) -> Option<PieceView> {
    let mut sample = game.rewound(0);
    for _ in Player::ALL {
        if let Some(next) = sample.legal_moves().first().and_then(|mv| sample.after(&mv.text)) {
            sample = next;
        }
    }
    let board = sample.board();
    let pieces = board.grid.cells().filter_map(|cell| board[cell].piece);
    pieces.filter(|piece| piece.owner == player).max_by_key(|piece| piece.figure as u8)
}
