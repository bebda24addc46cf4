//! What holds of every judgement, also where a game is already lost or won.

use coach::{Coach, Label, ReviewLimits, Value};
use gameplay::{
    AnyGame, Kind, Limits, Options, Playable, Player, Query, Reason, Setup, StopHandle,
};

use super::coach_for;
use super::review::{review, review_with};
use crate::support::{on_random_games, set_up};

for_each_game!(the_best_move_is_no_worse_and_a_needless_loss_is_marked);

fn the_best_move_is_no_worse_and_a_needless_loss_is_marked<P: Playable>() {
    on_random_games::<P>(2, |whole| {
        let (kind, whole): (_, &dyn AnyGame) = (Kind::of::<P>(), whole);
        let first = whole.plies().saturating_sub(10);
        let position = Some(whole.rewound(first).position_text());
        let mut game =
            kind.open(&Setup { position, ..Setup::of_rules(&whole.rule_choice()) }).unwrap();
        for played in whole.history().skip(first) {
            game.play(&played.text).unwrap();
        }
        for (ply, judged) in review_with(kind, &*game, 2_000).moves.iter().enumerate() {
            let (before, mover) = (game.rewound(ply), judged.played.mover);
            let (best, played) = (&judged.line[0], &judged.played.text);
            assert!(
                judged.at_best.percent(mover) >= judged.after.percent(mover)
                    || judged.cost.chance == 0.0
            );
            assert!(judged.label().is_none() || best != played, "{judged:?}");
            // Where there is a margin, losing by less is better than losing later.
            if before.nodes_to_solve().is_some() {
                continue;
            }
            let can_hold = before.legal_moves().iter().any(|mv| !before.allows_win(&mv.text));
            assert!(!can_hold || !before.allows_win(best), "{judged:?}");
            assert!(
                !can_hold || !before.allows_win(played) || judged.label().is_some(),
                "{judged:?}"
            );
            assert!(judged.reason.is_none() || judged.reason != before.reason(played, None));
        }
    });
}

#[test]
fn walking_into_a_quick_loss_is_marked_in_a_hopeless_position() {
    for (name, position, mv, label, swing) in [
        ("chess", "rr4k1/5pp1/7p/q7/8/8/5PPP/3R2K1 w", "Rd7", Label::Mistake, "to 0%, lost in 1"),
        ("checkers", "B:W16,21,22,25,29,30:B7", "7-11", Label::Inaccuracy, "lost in"),
        ("gomoku", "", "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1 k8 o3", Label::Inaccuracy, "lost in 1"),
    ] {
        let (kind, game) = set_up(name, position, mv);
        let judged = review(kind, &*game).moves.pop().unwrap();
        assert!(judged.at_best.percent(judged.played.mover) < 5.0, "{judged:?}");
        assert_eq!(judged.label(), Some(label), "{judged:?}");
        assert!(judged.swing().contains(swing), "{}", judged.swing());
    }
}

#[test]
fn material_that_the_played_move_wins_too_is_no_reason() {
    let reason = |mv| {
        let (kind, game) = set_up("chess", "4r1k1/5ppp/8/3n4/2P5/8/r4PPP/3R2K1 w", mv);
        let judged = review(kind, &*game).moves.remove(0);
        assert_eq!((judged.label().is_some(), &*judged.line[0]), (true, "cxd5"), "{judged:?}");
        judged.reason.as_ref().map(Reason::to_string)
    };
    assert_eq!(reason("h3").as_deref(), Some("wins a knight"));
    assert_eq!(reason("Rxd5"), None);
}

#[test]
fn a_piece_that_the_played_move_loses_is_said_to_be_saved() {
    let (kind, game) = set_up("chess", "", "Nc3 d5 a3 d4 h3");
    let judged = review(kind, &*game).moves.remove(4);
    assert_eq!(judged.reason.unwrap().to_string(), "saves the knight");
}

#[test]
fn a_solved_ending_is_certain_and_judged_by_discs() {
    let start = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";
    let (kind, start) = set_up("othello", start, "");
    let mut solver = kind.analyst(Options::new().threads(1).hash_mb(4)).unwrap();
    let mut margin = |game: &dyn AnyGame| {
        *solver.prove(game, &Query::new(Limits::new()), None).unwrap().margins.unwrap().start()
    };
    // After Black's best move White is lost, and can only lose by more or less.
    let (before, mut marked) = (start.after("g8").unwrap(), 0);
    let best = margin(&*before);
    assert_eq!(best, -18);
    for mv in before.legal_moves() {
        let game = before.after(&mv.text).unwrap();
        let (judged, lost) = (review(kind, &*game).moves.remove(1), best + margin(&*game));
        assert_eq!(
            (judged.best_value, judged.cost.discs),
            (Value::Margin(best), Some(lost as u32))
        );
        assert_eq!(judged.after.percent(Player::First), 100.0);
        let label =
            [None, Some(Label::Inaccuracy), Some(Label::Mistake)][(lost as usize / 4).min(2)];
        assert_eq!(judged.label(), label, "{judged:?}");
        marked += usize::from(label.is_some());
    }
    assert!(marked > 0);
    let (mut coach, limits) = coach_for(kind);
    let bar =
        coach.evaluate(&*start, 3, limits.nodes(500), &StopHandle::new(), &mut |_| ()).unwrap();
    assert_eq!((bar.chance.percent(Player::First), &*bar.lines[0].lead), (100.0, "+18"));
}

#[test]
fn the_bar_is_never_certain_of_an_undecided_game() {
    let (kind, game) = set_up("checkers", "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4", "");
    let (mut coach, limits) = coach_for(kind);
    let bar = coach.evaluate(&*game, 3, limits.depth(2), &StopHandle::new(), &mut |_| ()).unwrap();
    assert_eq!(bar.chance.percent(Player::First), 1.0);
}

#[test]
fn a_default_review_repeats_whatever_the_coachs_threads_table_and_past() {
    let (kind, game) = set_up("chess", "r3k3/p6p/2n5/3B4/8/8/P6P/R3K3 w", "Be4");
    let stop = StopHandle::new();
    let mut other = Coach::new(kind, Options::new().threads(3).hash_mb(1)).unwrap();
    other.hint(&*game, Limits::new().nodes(5_000), &stop).unwrap();
    let [one, other] = [coach_for(kind).0, other].map(|mut coach| {
        coach.review(&*game.record(), ReviewLimits::Default, &stop, &mut |_| ()).unwrap()
    });
    assert_eq!(one.moves[0].label(), Some(Label::Blunder));
    assert_eq!(one, other);
}
