//! Monte Carlo tree search from the rules alone. It plays both sides of any game.
//!
//! `cargo run --release -p ai --example mcts -- gomoku "renju 9x9"` takes a game and its rules.

use std::env;
use std::error::Error;
use std::str::FromStr;

use board_core::{Game, Outcome, Position, SetupError};
use fastrand::Rng;

const PLAYOUTS: u32 = 2000;
/// How much a move's uncertainty counts beside its record.
const EXPLORATION: f64 = 1.0;

struct Node<P: Position> {
    visits: f64,
    /// For the side that moved here: 1 for each win and a half for each draw.
    points: f64,
    /// Empty until the second visit.
    children: Vec<(P::Move, Self)>,
}

impl<P: Position> Node<P> {
    const NEW: Self = Self { visits: 0.0, points: 0.0, children: Vec::new() };

    /// The upper confidence bound, by which a move that was never tried comes first.
    fn promise(&self, parent_visits: f64) -> f64 {
        let bonus = EXPLORATION * (parent_visits.ln() / self.visits).sqrt();
        if self.visits == 0.0 { f64::INFINITY } else { self.points / self.visits + bonus }
    }

    /// Walks down the tree from the game's position, plays on at random, and counts the result.
    fn visit(&mut self, game: &mut Game<P>, rng: &mut Rng) -> Outcome {
        if self.visits == 1.0 {
            self.children = game.legal_moves().map(|mv| (mv, Self::NEW)).collect();
            rng.shuffle(&mut self.children);
        }
        let promise = |(_, child): &(_, Self)| child.promise(self.visits);
        let best = self.children.iter_mut().max_by(|a, b| promise(a).total_cmp(&promise(b)));
        let outcome = match best {
            Some((mv, child)) => {
                game.play(*mv).expect("a legal move");
                let outcome = child.visit(game, rng);
                game.undo();
                outcome
            }
            None => game.rollout(|_, moves| rng.usize(..moves)),
        };
        self.visits += 1.0;
        self.points += outcome.winner().map_or(0.5, |it| f64::from(it != game.position().turn()));
        outcome
    }
}

/// The move that was visited most, unless the game is over.
fn choose<P: Position>(game: &Game<P>, playouts: u32, rng: &mut Rng) -> Option<P::Move> {
    let (mut root, mut game) = (Node::NEW, game.clone());
    for _ in 0..playouts {
        root.visit(&mut game, rng);
    }
    root.children.iter().max_by(|(_, a), (_, b)| a.visits.total_cmp(&b.visits)).map(|&(mv, _)| mv)
}

fn play<P: Position<Rules: FromStr<Err = SetupError>>>(
    rules: Option<String>,
) -> Result<(), Box<dyn Error>> {
    let rules = rules.map(|text| text.parse()).transpose()?.unwrap_or_default();
    let (mut game, mut rng) = (Game::<P>::new(rules), Rng::new());
    while let Some(mv) = choose(&game, PLAYOUTS, &mut rng) {
        println!("{}", game.position().move_text(mv));
        game.play(mv)?;
    }
    println!("{}\n{:?}", game.position(), game.outcome());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let rules = env::args().nth(2);
    match env::args().nth(1).as_deref() {
        Some("checkers") => play::<checkers::Board>(rules),
        Some("chess") => play::<chess::Board>(rules),
        Some("gomoku") => play::<gomoku::Board>(rules),
        Some("othello") => play::<othello::Board>(rules),
        Some("ttt") | None => play::<ttt::Board>(rules),
        Some(_) => Err("the games are checkers, chess, gomoku, othello and ttt".into()),
    }
}

#[test]
fn it_finds_the_winning_move_in_every_game() {
    fn best<P: Position>(text: &str) -> String {
        let position = P::parse(text, P::Rules::default()).unwrap();
        let game = Game::from_position(position);
        position.move_text(choose(&game, 400, &mut Rng::with_seed(1)).unwrap())
    }
    assert_eq!(best::<checkers::Board>("W:W19,24,28:B10,12"), "19-16");
    assert_eq!(best::<chess::Board>("6k1/5ppp/8/8/8/8/8/R3K3 w"), "Ra8#");
    assert_eq!(best::<gomoku::Board>("OOOO./...../...../...../XXXX. X"), "e1");
    let corners = format!("-OX-OOOO{}OOOOOOOO X", "XXXXXXOO".repeat(6));
    assert_eq!(best::<othello::Board>(&corners), "a1");
    assert_eq!(best::<ttt::Board>("XX./OO./... X"), "c3");
}
