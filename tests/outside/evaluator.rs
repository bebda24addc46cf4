//! A chess bot with an evaluation of its own, and a game of one's own with noisy moves.

use std::{error::Error, fmt, ops::Range};

use ai::{Engine, Evaluate, Evaluator, Game, Limits, MoveError, MoveErrorKind, Options, Outcome};
use ai::{Player, Position, SetupError, SetupErrorKind};
use chess::{Board, Move, PieceKind};

fn worth(kind: PieceKind) -> i32 {
    [100, 300, 300, 500, 900, 0][kind.index()]
}

fn material(board: &Board) -> i32 {
    let sign = |owner| if owner == board.turn() { 1 } else { -1 };
    board.pieces().map(|(_, piece)| sign(piece.owner) * worth(piece.kind)).sum()
}

/// The same score, kept up to date move by move.
#[derive(Clone, Default)]
struct RunningMaterial(Vec<i32>);

impl Evaluator<Board> for RunningMaterial {
    fn evaluate(&mut self, _: &Board) -> i32 {
        self.0[self.0.len() - 1]
    }
    fn reset(&mut self, root: &Board) {
        self.0 = vec![material(root)];
    }
    fn push(&mut self, before: &Board, mv: Move) {
        let promotion = mv.promotion().map_or(0, |kind| worth(kind) - worth(PieceKind::Pawn));
        let score = self.evaluate(before) + before.captured_by(mv).map_or(0, worth) + promotion;
        self.0.push(-score);
    }
    fn pop(&mut self) {
        self.0.pop();
    }
}

#[test]
fn bot() -> Result<(), Box<dyn Error>> {
    let mut engine = Engine::new(Options::new().threads(1).hash_mb(1))?;
    engine.set_evaluator(material);

    // The pawn on d5 is defended, which quiescence shows at depth 1.
    let game = Game::from_position("4k3/8/4p3/3p4/8/8/8/3QK3 w".parse::<Board>()?);
    let report = engine.search(&game, Limits::new().depth(1));
    assert_ne!(report.best_move(), Some(game.position().parse_move("Qxd5")?));
    assert_eq!(report.score().map(|score| score.value()), Some(700));

    // A queen down, Black takes the third repetition.
    let mut game = Game::from_position("4k3/8/8/8/8/8/8/Q3K3 w".parse::<Board>()?);
    game.play_text("Kf1 Kd8 Ke1 Ke8 Kf1 Kd8 Ke1")?;
    let report = engine.search(&game, Limits::new().depth(2));
    assert_eq!(report.best_move(), Some(game.position().parse_move("Ke8")?));
    assert_eq!(report.score().map(|score| score.value()), Some(0));

    let mut game = Game::default();
    game.play_text("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e5")?;
    engine.clear();
    let afresh = engine.search(&game, Limits::new().depth(4));
    engine.set_evaluator(RunningMaterial::default());
    let running = engine.search(&game, Limits::new().depth(4));
    assert_eq!((running.lines(), running.nodes()), (afresh.lines(), afresh.nodes()));
    Ok(())
}

/// A row of coins. Move 0 pockets the next one, and move 1 waits. The game ends after ten turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Coins {
    taken: u8,
    turns: u8,
    /// For the side to move.
    lead: i32,
}

impl Evaluate for Coins {
    fn evaluate(&self) -> i32 {
        self.lead
    }
    fn is_noisy(&self, mv: u8) -> bool {
        mv == 0
    }
}

impl Position for Coins {
    type Rules = ();
    type Move = u8;
    type Moves = Range<u8>;

    fn start((): ()) -> Self {
        Self { taken: 0, turns: 0, lead: 0 }
    }
    fn parse(_: &str, (): ()) -> Result<Self, SetupError> {
        Err(SetupError::new(SetupErrorKind::Unsupported, "a game begins at the start"))
    }
    fn rules(&self) {}
    fn turn(&self) -> Player {
        Player::ALL[usize::from(self.turns % 2)]
    }
    fn legal_moves(&self) -> Range<u8> {
        if self.turns < 10 { self.taken / 2..2 } else { 0..0 }
    }
    fn play(&mut self, mv: u8) -> Result<(), MoveError> {
        let legal = self.legal_moves().contains(&mv).then(|| self.play_unchecked(mv));
        legal.ok_or_else(|| MoveError::new(MoveErrorKind::Forbidden, "no coin is left"))
    }
    fn play_unchecked(&mut self, mv: u8) {
        let coin = if mv == 0 { [100, 500][usize::from(self.taken)] } else { 0 };
        *self = Self { taken: self.taken + 1 - mv, turns: self.turns + 1, lead: -self.lead - coin };
    }
    fn outcome(&self) -> Option<Outcome> {
        let leader = if self.lead > 0 { self.turn() } else { !self.turn() };
        (self.turns == 10).then_some(if self.lead == 0 {
            Outcome::Draw
        } else {
            Outcome::Win(leader)
        })
    }
    fn key(&self) -> u64 {
        (self.lead as u64) << 16 | u64::from(self.taken) << 8 | u64::from(self.turns)
    }
    fn parse_move(&self, text: &str) -> Result<u8, MoveError> {
        let mv = u8::from(text == "wait");
        { *self }.play(mv).map(|()| mv)
    }
    fn move_text(&self, mv: u8) -> String {
        ["take", "wait"][usize::from(mv)].into()
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

#[test]
fn noisy_moves() -> Result<(), Box<dyn Error>> {
    // Taking the small coin gives away the large one, just past the horizon.
    let mut engine = Engine::new(Options::new().threads(1).hash_mb(1))?;
    let game = Game::<Coins>::default();
    let report = engine.prepare_search(&game, Limits::new().depth(1)).lines(2).run();
    let found = report.lines().iter().map(|line| (line.first_move(), line.score().value()));
    assert_eq!(Vec::from_iter(found), [(1, 0), (0, -400)]);
    Ok(())
}
