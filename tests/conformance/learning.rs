//! The contract of `Encode`, and of rollouts.

use std::collections::{HashMap, HashSet};

use board_core::{DrawRule, Encode, Game, Outcome, Position, Setup, StableKey, Symmetry};
use fastrand::Rng;
use gameplay::Playable;

use crate::support::{on_random_games, rule_choices, shuffled};

for_each_game!(
    actions_and_legal_moves_are_one_to_one,
    planes_tell_positions_apart,
    images_commute_with_moves,
    a_rollout_ends_as_its_game_would_and_allocates_nothing,
);

fn check_actions<P: Encode>(position: &P) {
    let moves = Vec::from_iter(position.legal_moves().chain(position.optional_pass()));
    let actions = HashSet::<_>::from_iter(moves.iter().map(|&mv| position.action(mv)));
    assert_eq!(actions.len(), moves.len(), "{position}");
    assert!(actions.iter().all(|&action| action < position.action_count()), "{position}");
    for &mv in moves.iter().rev().step_by(moves.len() / 8 + 1) {
        let action = position.action(mv);
        assert_eq!(position.move_of(action), Some(mv), "{position}");
        assert_eq!(position.move_of(action + 1).is_some(), actions.contains(&(action + 1)));
    }
}

fn actions_and_legal_moves_are_one_to_one<P: Playable + Encode>() {
    on_random_games::<P>(2, |game| {
        for position in game.positions() {
            assert_eq!(position.action_count(), game.position().action_count());
            check_actions(position);
        }
    });
}

fn planes_tell_positions_apart<P: Playable + Encode>() {
    on_random_games::<P>(1, |game| {
        let mut planes = vec![f32::NAN; game.position().shape().iter().product()];
        let mut seen = HashMap::new();
        for position in game.positions() {
            position.observe(&mut planes);
            let pieces = &planes[..P::PIECES.len() * position.grid().area()];
            assert_eq!(pieces.iter().sum::<f32>(), Setup::of(position).pieces().count() as f32);
            assert!(planes.iter().all(|value| (0.0..=1.2).contains(value)));
            let bits = Vec::from_iter(planes.iter().map(|value| value.to_bits()));
            assert_eq!(*seen.entry(bits).or_insert(position.key()), position.key());
        }
    });
}

fn check_images<P: Encode + StableKey>(position: &P, played: P::Move) {
    let mut after = *position;
    after.play(played).unwrap();
    assert_eq!(position.images().next(), Some((Symmetry::IDENTITY, *position)));
    assert!(position.images().count() >= 2);
    for (symmetry, mut image) in position.images() {
        assert_eq!(image.image(symmetry.inverse()), Some(*position));
        let moves = position.legal_moves().map(|mv| position.move_image(mv, symmetry));
        assert_eq!(HashSet::<_>::from_iter(moves), image.legal_moves().collect(), "{position}");
        image.play(position.move_image(played, symmetry)).unwrap();
        let facts = |it: P| (it.key(), it.stable_key(), it.reversible_plies(), it.draw_rule());
        assert_eq!(Some(facts(image)), after.image(symmetry).map(facts), "{position}");
        let winner = after.outcome().map(|end| end.winner().map(|it| symmetry.player(it)));
        assert_eq!(image.outcome().map(Outcome::winner), winner);
    }
}

fn images_commute_with_moves<P: Playable + Encode + StableKey>() {
    on_random_games::<P>(1, |game| {
        let plies = game.positions().iter().zip(game.moves()).rev();
        for (position, &played) in plies.step_by(position_step(game)) {
            check_images(position, position.optional_pass().unwrap_or(played));
            check_images(position, played);
        }
    });
}

/// Large boards have so many moves that a few of their positions will do.
fn position_step<P: Position>(game: &Game<P>) -> usize {
    game.positions()[0].count_moves() / 20 + 1
}

fn a_rollout_ends_as_its_game_would_and_allocates_nothing<P: Playable>() {
    for (rules, seed) in
        rule_choices::<P>().iter().flat_map(|it| (0..4).map(move |seed| (it, seed)))
    {
        let mut game = shuffled::<P>(rules, 3 * seed as usize, seed);
        // With few moves to choose from, positions repeat.
        let choices = if seed % 2 == 0 { 2 } else { usize::MAX };
        let (mut rng, mut plies, mut outcome) = (Rng::with_seed(seed), game.moves().len(), None);
        let counted = allocation_counter::measure(|| {
            outcome = Some(game.rollout(|_, _| {
                plies += 1;
                rng.usize(..choices)
            }));
        });
        let mut rng = Rng::with_seed(seed);
        while game.outcome().is_none() {
            let moves = Vec::from_iter(game.legal_moves());
            game.play(moves[rng.usize(..choices) % moves.len()]).unwrap();
        }
        assert_eq!((outcome, plies, counted.count_total), (game.outcome(), game.moves().len(), 0));
    }
}

/// Kings among scattered men have many captures with the same ends.
#[test]
fn tangled_captures_have_actions_images_and_stored_forms() {
    use ::checkers::{Piece, Player::*, Variant::*};
    let mut rng = Rng::with_seed(1);
    for &variant in ::checkers::Variant::ALL {
        let mut shared_ends = 0;
        for _ in 0..150 {
            let mut setup = ::checkers::Setup::empty(::checkers::Rules::new(variant));
            let (rules, side) = (setup.rules, setup.grid().width());
            for cell in rules.squares().filter_map(|square| rules.cell_of(square)) {
                let is_inner = cell.column().max(cell.row()) < side - 1 && cell.row() % 2 == 1;
                match rng.u8(..20) {
                    0 => setup.put(cell, Piece::king(First)),
                    1 => setup.put(cell, Piece::man(First)),
                    2..13 if is_inner => setup.put(cell, Piece::man(Second)),
                    _ => continue,
                };
            }
            let board = setup.build().unwrap();
            let ends = HashSet::<_>::from_iter(board.legal_moves().map(|mv| (mv.from(), mv.to())));
            shared_ends += board.count_moves() - ends.len();
            check_actions(&board);
            board.legal_moves().take(1).for_each(|mv| check_images(&board, mv));
            board.legal_moves().for_each(|mv| super::storing::assert_survives(&mv));
        }
        // A single jump has one route, and a small board with the majority rule leaves few.
        assert!(shared_ends > 5 || matches!(variant, Damisah | Brazilian), "{variant}");
    }
}

#[test]
fn a_draw_is_forced_where_the_laws_need_no_claim() {
    fn draws<P: Position>(position: P) -> [Option<DrawRule>; 2] {
        let game = Game::from_position(position);
        [game.draw_rule(), game.forced_draw()]
    }
    let limit = Some(DrawRule::MoveLimit);
    let chess = |fen: &str| draws(fen.parse::<::chess::Board>().unwrap());
    assert_eq!(chess("4k3/8/8/8/8/8/8/R3K3 w - - 149 90"), [limit, None]);
    assert_eq!(chess("4k3/8/8/8/8/8/8/R3K3 w - - 150 90"), [limit; 2]);
    assert_eq!(chess("R3k3/8/4K3/8/8/8/8/8 b - - 150 90"), [None; 2]);
    assert_eq!(chess("4k3/8/8/8/8/8/8/4K3 w"), [Some(DrawRule::DeadPosition); 2]);
    let kings = |rules: &str| ::checkers::Board::parse("B:WK29:BK1:H80", rules.parse().unwrap());
    assert_eq!(draws(kings("english").unwrap()), [limit, None]);
    assert_eq!(draws(kings("international").unwrap()), [limit; 2]);
}
