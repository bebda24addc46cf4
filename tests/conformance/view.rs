//! The contract of `Present`.

use gameplay::Playable;
use gameplay::view::RuleChoice;

use crate::support::{on_random_games, rule_choices};

for_each_game!(rules_round_trip, every_move_has_a_route_of_its_own, every_ending_has_a_reason);

fn rules_round_trip<P: Playable>() {
    assert_eq!(P::choose_rules(&RuleChoice::default()), Ok(P::Rules::default()));
    for choice in rule_choices::<P>() {
        let rules = P::choose_rules(&choice).unwrap();
        assert_eq!(P::choose_rules(&P::rule_choice(rules)), Ok(rules));
        assert_eq!(P::start(rules).rules(), rules);
        assert!(P::explain_rules(rules).ends_with('.'));
    }
    let unknown = P::choose_rules(&RuleChoice::of_variant("cubic")).unwrap_err().to_string();
    assert!(unknown.contains("cubic") && unknown.contains(P::INFO.variants[0]), "{unknown}");
    for size in [(0, 0), (200, 200)] {
        let refusal = P::choose_rules(&RuleChoice { size: Some(size), ..RuleChoice::default() });
        assert_eq!(refusal.unwrap_err().kind(), board_core::SetupErrorKind::Unsupported);
    }
}

fn every_move_has_a_route_of_its_own<P: Playable>() {
    on_random_games::<P>(3, |game| {
        for position in game.positions().iter().step_by(3) {
            let grid = position.board().grid;
            let mut routes = Vec::new();
            for mv in position.legal_moves() {
                let route = position.route(mv);
                assert_eq!(route.cells.is_empty(), position.forced_pass().is_some());
                assert!(route.cells.iter().all(|&cell| grid.contains(cell)));
                assert!(!routes.contains(&route), "{route:?} in {position}");
                routes.push(route);
            }
        }
    });
}

fn every_ending_has_a_reason<P: Playable>() {
    on_random_games::<P>(12, |game| {
        let reason = game.position().ending(game.draw_rule());
        assert!(!reason.is_empty() && !reason.ends_with('.'), "{reason:?}");
    });
}
