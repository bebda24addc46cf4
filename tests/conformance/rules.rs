//! The contract of `Position` and `Game`.

use std::collections::{HashMap, HashSet};

use board_core::{Game, MoveErrorKind, Outcome, perft};
use gameplay::Playable;
use proptest::prelude::any;
use proptest::sample::Index;

use crate::support::{finished, on_random_games, rule_choices, runner};

for_each_game!(
    positions_round_trip_with_their_keys,
    moves_round_trip,
    a_written_game_replays,
    there_is_an_outcome_exactly_when_no_move_is_left,
    turns_alternate_and_moves_are_counted_right,
    a_refused_move_changes_nothing,
    different_positions_have_different_keys,
    undo_and_redo_retrace_the_game,
    damaged_text_is_refused_or_gives_a_working_position,
);

fn positions_round_trip_with_their_keys<P: Playable>() {
    on_random_games::<P>(12, |game| {
        for position in game.positions() {
            let text = position.to_string();
            let read = P::parse(&text, position.rules()).unwrap();
            assert_eq!(read.to_string(), text);
            assert_eq!(read.key(), position.key(), "{text}");
            assert_eq!(read.outcome(), position.outcome(), "{text}");
            assert!(read.legal_moves().eq(position.legal_moves()), "{text}");
        }
    });
}

fn moves_round_trip<P: Playable>() {
    on_random_games::<P>(4, |game| {
        for position in game.positions() {
            for mv in position.legal_moves() {
                let text = position.move_text(mv);
                assert_eq!(position.parse_move(&text), Ok(mv), "{text} in {position}");
                let (mut checked, mut unchecked) = (*position, *position);
                checked.play(mv).unwrap();
                unchecked.play_unchecked(mv);
                assert_eq!(checked, unchecked);
            }
        }
    });
}

fn a_written_game_replays<P: Playable>() {
    on_random_games::<P>(12, |game| {
        let played = game.positions().iter().zip(game.moves());
        // Forced passes are left out, as people do.
        let chosen = played.filter(|&(position, &mv)| position.forced_pass() != Some(mv));
        let words = (1..)
            .zip(chosen)
            .map(|(n, (position, &mv))| format!("{n}. {}, ", position.move_text(mv)));
        let mut replayed = Game::from_position(game.positions()[0]);
        replayed.play_text(&String::from_iter(words)).unwrap();
        if replayed.outcome().is_none() {
            replayed.play(replayed.position().forced_pass().unwrap()).unwrap();
        }
        assert_eq!(&replayed, game);
    });
}

fn there_is_an_outcome_exactly_when_no_move_is_left<P: Playable>() {
    on_random_games::<P>(24, |game| {
        for position in game.positions() {
            assert_eq!(position.outcome().is_some(), position.count_moves() == 0, "{position}");
        }
        let drawn_by_rule = game.draw_rule().map(|_| Outcome::Draw);
        assert_eq!(game.outcome(), game.position().outcome().xor(drawn_by_rule));
        let last_move = *game.moves().last().unwrap();
        assert_eq!(game.clone().play(last_move).unwrap_err().kind(), MoveErrorKind::GameOver);
    });
}

fn turns_alternate_and_moves_are_counted_right<P: Playable>() {
    on_random_games::<P>(8, |game| {
        for pair in game.positions().windows(2) {
            let (position, next) = (pair[0], pair[1]);
            assert_eq!(next.turn(), !position.turn());
            assert!(next.reversible_plies() <= position.reversible_plies() + 1);
            let moves: HashSet<_> = position.legal_moves().collect();
            assert_eq!(
                (position.count_moves(), position.legal_moves().len()),
                (moves.len(), moves.len())
            );
            assert_eq!(perft(&position, 1), moves.len() as u64);
            assert!(position.forced_pass().is_none_or(|pass| moves == HashSet::from([pass])));
        }
    });
}

fn a_refused_move_changes_nothing<P: Playable>() {
    on_random_games::<P>(6, |game| {
        let moves_seen: HashSet<_> = game.positions().iter().flat_map(P::legal_moves).collect();
        for position in game.positions().iter().rev().step_by(3) {
            let legal: HashSet<_> = position.legal_moves().collect();
            for &mv in
                moves_seen.difference(&legal).filter(|&&mv| position.optional_pass() != Some(mv))
            {
                let mut after = *position;
                let Err(error) = after.play(mv) else { panic!("{mv:?} in {position}") };
                assert!(!error.to_string().is_empty());
                assert_eq!(after, *position);
            }
        }
    });
}

fn different_positions_have_different_keys<P: Playable>() {
    for rules in rule_choices::<P>() {
        let mut seen = HashMap::new();
        for seed in 0..20 {
            for position in finished::<P>(&rules, seed).positions() {
                let looks = (position.board(), position.turn());
                assert_eq!(*seen.entry(position.key()).or_insert(looks.clone()), looks);
            }
        }
    }
}

fn undo_and_redo_retrace_the_game<P: Playable>() {
    on_random_games::<P>(6, |game| {
        let mut retraced = game.clone();
        for position in game.positions().iter().rev().skip(1) {
            retraced.undo();
            assert_eq!((retraced.position(), retraced.outcome()), (position, None));
        }
        assert_eq!(retraced.undo(), None);
        while retraced.redo().is_some() {}
        assert_eq!(&retraced, game);
    });
}

fn damaged_text_is_refused_or_gives_a_working_position<P: Playable>() {
    const DEBRIS: [&str; 14] = [
        "",
        "X",
        "O",
        "K",
        "q",
        "9",
        "0",
        "/",
        " ",
        "-",
        ":",
        "é",
        "\u{1b}",
        "99999999999999999999",
    ];
    let damage = |text: String, place: Index, debris: Index| {
        let place = place.index(text.len());
        format!("{}{}{}", &text[..place], debris.get(&DEBRIS), &text[place + 1..])
    };
    let assert_harmless =
        |message: String| assert!(!message.contains(char::is_control), "{message:?}");
    for rules in rule_choices::<P>() {
        let game = finished::<P>(&rules, 1);
        let result = runner(400).run(&any::<[Index; 3]>(), |[ply, place, debris]| {
            let ply = ply.index(game.moves().len());
            let (position, mv) = (game.positions()[ply], game.moves()[ply]);
            match P::parse(&damage(position.to_string(), place, debris), position.rules()) {
                Ok(read) => assert_eq!(
                    perft(&read, 2) == 0 && read.count_moves() == 0,
                    read.outcome().is_some()
                ),
                Err(error) => assert_harmless(error.to_string()),
            }
            match position.parse_move(&damage(position.move_text(mv), place, debris)) {
                Ok(read) => assert!(position.legal_moves().any(|legal| legal == read)),
                Err(error) => assert_harmless(error.to_string()),
            }
            Ok(())
        });
        result.unwrap();
    }
}
