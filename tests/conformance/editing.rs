//! The contract of `Setup` and `Edit`: an editor and a parser never disagree.

use board_core::{FaultKind, Player, Setup, SetupErrorKind};
use gameplay::edit::Draft;
use gameplay::view::{Figure, GameInfo};
use gameplay::{Cell, Charset, Playable};

use crate::support::{on_random_games, rule_choices, runner, shuffled};

for_each_game!(
    a_draft_has_no_fault_exactly_when_its_text_is_read,
    a_position_survives_its_draft,
    a_set_up_holds_all_of_a_position,
    a_piece_off_the_board_is_one_fault_among_the_others
);

/// A draft in its game's notation, written here without the game's help.
fn text_of(info: &GameInfo, draft: &Draft) -> String {
    let (board, turn) = (&draft.board, draft.turn.index());
    let rows = |empty, gap| {
        let letter =
            |cell| board[cell].piece.map_or(empty, |it| Charset::Ascii.glyph(it, board.surface));
        let row =
            |row| String::from_iter((0..board.grid.width()).map(|x| letter(Cell::new(x, row))));
        Vec::from_iter(board.rows_from_top().map(row)).join(gap)
    };
    match info.name {
        "chess" => format!("{} {}", rows('1', "/"), ["w", "b"][turn]),
        "checkers" => {
            let [first, second] = Player::ALL.map(|player| {
                let own = draft.pieces().filter(|(_, piece)| piece.owner == player);
                let crown = |figure| if figure == Figure::CrownedDisc { "K" } else { "" };
                String::from_iter(own.map(|(cell, it)| format!("{}{cell},", crown(it.figure))))
            });
            let letters = info.sides.map(|side| &side[..1]);
            format!("{}:{}{first}:{}{second}", letters[turn], letters[0], letters[1])
        }
        "othello" => format!("{} {}", rows('-', ""), ["X", "O"][turn]),
        _ => format!("{} {}", rows('.', "/"), ["X", "O"][turn]),
    }
}

fn a_draft_has_no_fault_exactly_when_its_text_is_read<P: Playable>() {
    let counts = [0, 0].map(std::cell::Cell::new);
    for choice in rule_choices::<P>() {
        let check = |seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let position = *shuffled::<P>(&choice, rng.usize(..40), seed).position();
            let mut draft = Draft::of(&position);
            let cells = Vec::from_iter(draft.board.grid.cells());
            let changes = rng.choice([0, 1, 1, 2, 4, 3 * cells.len()]).unwrap();
            let fullness = rng.choice([0.0, 0.6, 1.0]).unwrap();
            for _ in 0..changes {
                let piece =
                    rng.choice(P::palette(position.rules())).filter(|_| rng.f64() < fullness);
                draft.board[*rng.choice(&cells).unwrap()].piece = piece;
            }
            (draft.turn, draft.castling) = (Player::ALL[rng.usize(..2)], Vec::new());
            let text = text_of(P::info(position.rules()), &draft);
            let read = P::parse(&text, position.rules());
            counts[usize::from(read.is_ok())].update(|count| count + 1);
            match (P::from_draft(&draft, position.rules()), read) {
                (Ok(made), Ok(read)) => assert_eq!(made, read),
                (Err(faults), Err(error)) => {
                    assert_eq!(error.kind(), SetupErrorKind::Impossible, "{text}");
                    assert!(faults.iter().any(|it| it.text == error.to_string()), "{text}");
                    let mut marked = faults.iter().flat_map(|fault| &fault.cells);
                    assert!(marked.all(|&cell| draft.board[cell].piece.is_some()), "{text}");
                }
                (made, read) => panic!("{text}: {made:?}, but {read:?}"),
            }
            Ok(())
        };
        runner(200).run(&(0..u64::MAX), check).unwrap();
    }
    let [refused, accepted] = counts.map(std::cell::Cell::into_inner);
    assert!(accepted > 20, "{accepted}");
    // Any discs at all are a position of Othello.
    assert_eq!(refused > 5, P::INFO.name != "othello", "{refused}");
}

fn a_position_survives_its_draft<P: Playable>() {
    on_random_games::<P>(3, |game| {
        for position in game.positions().iter().step_by(3) {
            let draft = Draft::of(position);
            assert!(draft.pieces().all(|(_, piece)| P::palette(position.rules()).contains(&piece)));
            let made = P::from_draft(&draft, position.rules()).unwrap();
            assert_eq!(Draft::of(&made), draft);
            assert_eq!(P::parse(&made.to_string(), made.rules()), Ok(made));
        }
    });
}

fn a_set_up_holds_all_of_a_position<P: Playable>() {
    on_random_games::<P>(2, |game| {
        for position in game.positions() {
            assert_eq!(Setup::of(position).build().as_ref(), Ok(position));
        }
        let (position, view) = (game.position(), game.position().board());
        for cell in position.grid().cells() {
            assert_eq!(position.piece_on(cell).map(P::owner), view[cell].piece.map(|it| it.owner));
        }
    });
}

fn a_piece_off_the_board_is_one_fault_among_the_others<P: Playable>() {
    for rules in rule_choices::<P>() {
        let mut setup = Setup::<P>::empty(P::choose_rules(&rules).unwrap());
        let others = setup.build().err().map_or(Vec::new(), |error| error.faults().to_vec());
        let outside = Cell::new(setup.grid().width(), 0);
        let error = setup.put(outside, P::PIECES[0]).build().unwrap_err();
        let (first, rest) = error.faults().split_first().unwrap();
        assert_eq!(
            (first.kind, &*first.cells, rest),
            (FaultKind::OffBoard, &[outside][..], &*others)
        );
        assert_eq!(P::start(setup.rules).piece_on(outside), None);
    }
}
