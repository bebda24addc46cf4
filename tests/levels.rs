//! How the levels err, and how they don't.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gameplay::{AnyGame, Kind, Limits, Options, Outcome, Playable, Player, Query, Seat};
use gameplay::{StopHandle, Timing};

use crate::players::{agent_for, level, play_out};
use crate::support::set_up;

for_each_game!(every_level_varies_its_first_move);

/// Every move that these levels make here, over some seeds.
fn choices<P: Playable>(
    position: &str,
    moves: &str,
    levels: RangeInclusive<u8>,
) -> BTreeSet<String> {
    let (_, game) = set_up(P::INFO.name, position, moves);
    let timing = Timing { nodes: Some(20_000), ..Timing::default() };
    let mut chosen = BTreeSet::new();
    for mut agent in levels.map(|number| agent_for::<P>(&level(number), 0)) {
        for seed in 0..12 {
            agent.new_game(seed);
            chosen.insert(agent.choose(&*game, &timing, &StopHandle::new()).unwrap());
        }
    }
    chosen
}

fn every_level_varies_its_first_move<P: Playable>() {
    for number in 1..=10 {
        assert!(choices::<P>("", "", number..=number).len() > 1, "level {number}");
    }
}

#[test]
fn above_level_two_a_plain_recapture_is_made() {
    for (moves, recaptures) in [
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", ["bxc6", "dxc6"].as_slice()),
        ("e4 d5 Nc3 Nf6 d3 dxe4", &["Nxe4", "dxe4"]),
        ("d4 d5 c4 e6 Nc3 dxc4 e4 Qxd4", &["Qxd4"]),
    ] {
        let chosen = choices::<::chess::Board>("", moves, 3..=10);
        assert!(chosen.iter().all(|mv| recaptures.contains(&mv.as_str())), "{moves}: {chosen:?}");
    }
}

#[test]
fn no_level_gives_a_piece_away_to_put_off_a_sure_defeat() {
    let mut analyst = Kind::of::<::chess::Board>().analyst(Options::new().threads(1)).unwrap();
    let mut temptations = 0;
    for seed in 0..30 {
        let played = play_out::<::chess::Board>([Seat::Random, level(5)], seed);
        let lost = (&played as &dyn AnyGame).rewound(played.plies().saturating_sub(4));
        let query = Query::new(Limits::new().nodes(20_000));
        let longest = analyst.analyse(&*lost, &query, None).lines.swap_remove(0);
        let thrifty = lost.thrifty_moves();
        if longest.score.win_in().is_some_and(|plies| plies < 0)
            && !thrifty.contains(&longest.moves[0])
            && thrifty.iter().any(|mv| !lost.allows_win(mv))
        {
            temptations += 1;
            let chosen = choices::<::chess::Board>(&lost.position_text(), "", 7..=9);
            assert!(chosen.iter().all(|mv| thrifty.contains(mv)), "{}", lost.position_text());
        }
    }
    assert!(temptations > 0);
}

#[test]
fn weak_levels_play_near_the_stones() {
    let (_, game) = set_up("gomoku", "", "c3 d4");
    let near = game.plausible_moves();
    assert_eq!(near.len(), 32);
    assert!(choices::<::gomoku::Board>("", "c3 d4", 1..=6).iter().all(|mv| near.contains(mv)));
}

#[test]
fn a_low_level_overlooks_a_threat_that_a_high_one_sees() {
    let blocks = |levels| {
        let chosen = choices::<::gomoku::Board>("", "h8 a1 g8 a3 f8", levels);
        chosen.iter().all(|mv| ["d8", "e8", "i8", "j8"].contains(&mv.as_str()))
    };
    assert!(!blocks(1..=1) && blocks(8..=10));
}

#[test]
fn on_the_small_board_the_losses_fall_to_none() {
    let losses = |number| {
        let is_lost = |&seed: &u64| {
            let game = play_out::<::ttt::Board>([level(10), level(number)], seed);
            game.outcome() == Some(Outcome::Win(Player::First))
        };
        (0..40).filter(is_lost).count()
    };
    let [weakest, middling, strongest] = [1, 5, 9].map(losses);
    assert!(
        weakest > middling && middling > 0 && strongest == 0,
        "{weakest} {middling} {strongest}"
    );
}

#[test]
fn a_level_plays_the_same_ending_whether_or_not_the_tables_exist() {
    let ending = "W:WK15,26:B14,K16";
    let before = choices::<::checkers::Board>(ending, "", 7..=9);
    choices::<::checkers::Board>(ending, "", 10..=10);
    assert_eq!(before, choices::<::checkers::Board>(ending, "", 7..=9));
}

#[test]
fn in_renju_every_level_opens_in_the_centre() {
    let (kind, game) = crate::support::set_up("gomoku renju", "", "");
    for level in (1..).map_while(gameplay::Level::new) {
        let agent =
            gameplay::built_in_agent(&gameplay::Seat::Computer(level), kind, Default::default());
        let mut agent = agent.unwrap().unwrap();
        for seed in 0..8 {
            agent.new_game(seed);
            assert_eq!(
                agent.choose(&*game, &Default::default(), &Default::default()).unwrap(),
                "h8"
            );
        }
    }
}
