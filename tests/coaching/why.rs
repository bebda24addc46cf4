//! What a move gives away: each motif, where it holds and where it doesn't.

use coach::{Judgement, Why};
use gameplay::{AnyGame, Kind, Playable, StopHandle};

use super::coach_for;
use super::review::review_with;
use crate::support::{on_random_games, set_up};

for_each_game!(a_refutation_can_be_played_and_only_a_marked_move_has_a_fault);

fn texts(line: &str) -> Vec<String> {
    line.split(' ').map(str::to_owned).collect()
}

fn last_judged(game: &str, position: &str, moves: &str) -> Judgement {
    let (kind, game) = set_up(game, position, moves);
    let (mut coach, limits) = coach_for(kind);
    coach.judge_last(&*game, limits.nodes(10_000), &StopHandle::new()).unwrap()
}

fn a_refutation_can_be_played_and_only_a_marked_move_has_a_fault<P: Playable>() {
    on_random_games::<P>(1, |game| {
        let game = (game as &dyn AnyGame).rewound(10);
        for (ply, judged) in review_with(Kind::of::<P>(), &*game, 300).moves.iter().enumerate() {
            let line = &judged.refutation;
            assert!(
                line.iter().try_fold(game.rewound(ply + 1), |it, mv| it.continued(mv)).is_some()
            );
            assert!(judged.label().is_some() || judged.why.is_none(), "{judged:?}");
            if let Some(Why::Allows(reply, _)) = &judged.why {
                assert_eq!(reply, &line[0]);
            }
        }
    });
}

#[test]
fn a_lines_motifs_are_those_that_it_cashes_in() {
    let mut wrong = Vec::new();
    let fork = "r3k3/7p/8/3N4/8/8/7P/1R2K3 w";
    let foul = "f8 a1 g8 h3 h6 i4 h7 j5 a15 i9 c15 j10 e15 k11 l12";
    // The game, its position and moves, a line from there, and its motifs.
    for (game, position, moves, line, motifs) in [
        ("chess", "", "f3 e5 g4", "Qh4#", "mate"),
        ("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w", "", "Ra8#", "backRankMate mate"),
        ("chess", fork, "", "Nc7+ Kd7 Nxa8", "fork"),
        ("chess", fork, "", "Nc7+ Kd7 Nd5", ""),
        ("chess", "4k3/8/3p4/4n3/8/8/5P2/4RK2 w", "", "f4 Kd7 fxe5 dxe5", "pin"),
        ("chess", "8/8/8/3k3q/8/8/8/R3K3 w", "", "Ra5+ Kd4 Rxh5", "skewer"),
        ("chess", "", "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6", "Nc6+ Be7 Nxd8", "discoveredAttack pin"),
        ("chess", "", "e4 e5 Nf3 Qg5", "Nxg5", "hangingPiece"),
        ("chess", "", "Nc3 d5 Ne4", "dxe4", "hangingPiece"),
        ("chess", "", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6", ""),
        ("chess", "8/Bpp5/2k5/8/8/8/8/4K3 b", "", "b6 Ke2 Kb7 Bxb6 Kxb6", "trappedPiece"),
        ("chess", "7k/P7/8/8/8/8/8/K7 w", "", "a8=Q+ Kg7", "promotion"),
        ("checkers", "", "11-15", "22-18 15x22 25x18", ""),
        (
            "checkers",
            "W:W8,12,21,23,30,31,32:B3,6,9,13,14,18,20,28",
            "",
            "21-17 13x22 30-26 18x27 26x1",
            "shot breakthrough",
        ),
        ("checkers", "B:W13:B22", "", "22-26 13-9 26-31 9-6", "breakthrough"),
        ("checkers", "B:WK29:BK18", "", "18-22 29-25 22x29", "trappedPiece opposition"),
        ("checkers russian", "W:Wb2,a1,c3:Ba5,c5,h8", "", "c3-b4 a5xc3 b2xb6", "shot"),
        ("othello", "", "d3 c3 b3 b2 f5 a3", "a1", "corner"),
        ("gomoku", "", "h8 a1 i8 a3 j8 a5", "g8 f8 k8", "openFour"),
        ("gomoku", "", "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1", "k8 l8 k7", "fourThree"),
        ("gomoku", "", "h8 a1 i8 a3 j9 a5 j10 o1", "j8 k8 j7", "doubleThree"),
        ("gomoku", "", "h8 a1 i8 a3", "j8 k8", ""),
        ("gomoku renju", "", foul, "g7", "forcedFoul"),
        ("ttt", "", "b2 b1", "a1 c3 a3 c1 a2", "fork winByThreats"),
        ("ttt", "", "b2 a1", "b1 b3", ""),
    ] {
        let (_, game) = set_up(game, position, moves);
        let is_legal = game.duplicate().play_list(line).is_ok();
        let found = Vec::from_iter(game.motifs(&texts(line)).iter().map(|it| it.kind.name()));
        wrong.extend((!is_legal || found.join(" ") != motifs).then_some((line, is_legal, found)));
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_mistake_is_told_by_what_it_allows_or_misses() {
    for (game, position, moves, why, topic) in [
        ("chess", "", "e4 e5 Qh5 Nc6 Bc4 Nf6", "allows a mate in 1, by Qxf7#", "mate"),
        ("chess", "", "e4 e5 Nf3 Qg5", "leaves the queen hanging to Nxg5", "hanging piece"),
        ("chess", "", "e4 e5 Nf3 Qg5 a3", "misses a hanging queen", "missed hanging piece"),
        (
            "chess",
            "4k2r/6pp/8/4N3/8/8/6PP/4KR2 b",
            "Kd8",
            "allows Nf7+, which forks the king and rook, and wins a rook",
            "fork",
        ),
        ("chess", "7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", "misses a mate in 1", "missed mate"),
        ("ttt", "", "b2 a1 b1 c1", "allows b3, which wins at once", "completed line"),
        ("gomoku", "", "a1", "has room for 3 winning lines, instead of 20", "weak shape"),
    ] {
        let judged = last_judged(game, position, moves);
        let told = judged.why.as_ref().map(|why| (why.to_string(), why.topic()));
        assert_eq!(told, Some((why.to_owned(), topic.to_owned())), "{judged:?}");
    }
}

#[test]
fn a_move_that_has_no_better_one_is_refuted_but_not_blamed() {
    let judged = last_judged("chess", "r5k1/6p1/8/8/8/7n/6PP/5RqK w", "Rxg1");
    assert_eq!((judged.label(), judged.why, judged.refutation), (None, None, texts("Nf2#")));
    assert_eq!(judged.motifs[0].kind.name(), "mate");
}

#[test]
fn a_concession_is_one_that_the_better_line_does_not_make() {
    // The game, its position and moves, a line, a better one, and what the first gives up.
    for (game, position, moves, line, better, conceded) in [
        (
            "othello",
            "",
            "d3 c3 b3",
            "b2 f5 a3 a1",
            "f4 f6 e6 g4",
            "takes an X-square, and gives up the corner a1",
        ),
        (
            "gomoku",
            "",
            "h8 g8 i8 a1 j8 a3",
            "k8 l8",
            "i9 i7",
            "uses up a four, and gives the opponent a stone at l8",
        ),
        (
            "checkers",
            "",
            "11-15 22-17 8-11 17-13",
            "4-8 25-22",
            "15-18 23x14",
            "takes a guard off the back row",
        ),
        ("chess", "8/8/4k3/8/8/4K3/4P3/8 w", "", "Kd3 Kd5", "Ke4 Kd6", "gives up the opposition"),
    ] {
        let (_, game) = set_up(game, position, moves);
        let [line, better] = [line, better].map(texts);
        let found =
            Vec::from_iter(game.concessions(&line, &better).iter().map(ToString::to_string));
        assert!(found.iter().any(|it| it == conceded), "{found:?}");
        assert_eq!(game.concessions(&line, &line), []);
    }
}
