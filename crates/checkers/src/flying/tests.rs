use std::collections::BTreeSet;

use board_core::{Direction, perft};
use proptest::prelude::*;

use super::*;
use crate::Variant::{Brazilian, International, Russian};
use crate::testing::{any_flying_board, draughts, legal, seeded};
use crate::{Outcome, Piece, PieceKind, Rules, Square};

#[test]
fn move_counts_are_the_published_ones() {
    let from_start = |variant, depth| perft(&Board::start(Rules::new(variant)), depth);
    assert_eq!(from_start(International, 8), 6_483_961);
    assert_eq!(from_start(Russian, 8), 929_899);
    assert_eq!(from_start(Brazilian, 8), 907_830);
    let many_routes = "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46";
    assert_eq!(
        [1, 5].map(|depth| perft(&draughts(International, many_routes), depth)),
        [14, 87_195]
    );
}

#[test]
fn captured_pieces_block_until_the_move_ends() {
    assert_eq!(legal(draughts(International, "B:W27,28,38,39,42:BK25")), ["25x48x31x22x33"]);
}

#[test]
fn only_russian_draughts_leaves_the_choice_of_capture() {
    let fen = "W:Wa3,e5,Kg3:Ba5,b4,b6,d4,e3,f2,f4,h2,h4";
    assert_eq!(legal(draughts(Russian, fen)), ["a3:c5:a7", "e5:c3", "g3:e1"]);
    assert_eq!(legal(draughts(Brazilian, fen)), ["a3xc5xa7"]);
}

#[test]
fn only_a_russian_man_is_crowned_in_passing() {
    let after = |variant, text| {
        let board = draughts(variant, "W:Wb6:Bc7,e7,h8");
        board.after(board.parse_move(text).unwrap()).to_string()
    };
    assert_eq!(after(Russian, "b6:h4"), "B:WKh4:Bh8");
    assert_eq!(after(Brazilian, "b6xf6"), "B:Wf6:Bh8");
}

#[test]
fn a_side_with_no_piece_or_no_move_loses() {
    let white_wins = Some(Outcome::Win(Player::First));
    for fen in ["B:W28:B", "W:W28:B", "B:W41,47:B36"] {
        assert_eq!(draughts(International, fen).outcome(), white_wins, "{fen}");
    }
}

/// A move's path, its victims in order, and whether the piece is then a king.
type Walked = (Vec<Square>, Vec<Square>, bool);

/// The rules again, a square at a time: every list of landing squares.
fn walk_by_hand(board: &Board) -> Vec<Walked> {
    let (rules, turn) = (board.rules(), board.turn());
    let far_row = [rules.grid().height() - 1, 0][turn.index()];
    let crowns = |square| rules.cell_of(square).unwrap().row() == far_row;
    let (mut steps, mut captures) = (Vec::new(), Vec::new());
    for (start, piece) in board.pieces().filter(|(_, piece)| piece.owner == turn) {
        let free = |&square: &Square| square == start || board.piece_at(square).is_none();
        let ray = |from, way| {
            let cells = rules.grid().ray(rules.cell_of(from).unwrap(), way);
            cells.map(|cell| rules.square_at(cell).unwrap())
        };
        let reach = |is_king| if is_king { 9 } else { 1 };
        // For each piece that can be jumped next, the ways to land behind it.
        let jumps = |(path, taken, is_king): &Walked| {
            Vec::from_iter(Direction::DIAGONAL.into_iter().filter_map(|way| {
                let over =
                    ray(path[path.len() - 1], way).take(reach(*is_king)).find(|it| !free(it))?;
                let is_prey = board.piece_at(over)?.owner != turn && !taken.contains(&over);
                let ends = ray(over, way).take(reach(*is_king)).take_while(free).map(|end| {
                    let is_king = *is_king || rules.variant() == Russian && crowns(end);
                    ([&path[..], &[end]].concat(), [&taken[..], &[over]].concat(), is_king)
                });
                Some(Vec::from_iter(ends)).filter(|ends| is_prey && !ends.is_empty())
            }))
        };
        let is_king = piece.kind == PieceKind::King;
        for way in Direction::DIAGONAL {
            let may_go = is_king || (way.offset().1 > 0) == (turn == Player::First);
            let ends = ray(start, way).take(reach(is_king)).take_while(free).filter(|_| may_go);
            steps.extend(ends.map(|end| (vec![start, end], vec![], is_king)));
        }
        let mut open = jumps(&(vec![start], vec![], is_king));
        while let Some(landings) = open.pop() {
            let onward = Vec::from_iter(landings.iter().flat_map(jumps));
            captures.extend(landings.into_iter().filter(|_| onward.is_empty()));
            open.extend(onward);
        }
    }
    let most = captures.iter().map(|it| it.1.len()).max();
    captures.retain(|it| rules.variant() == Russian || Some(it.1.len()) == most);
    let moves = if captures.is_empty() { steps } else { captures };
    let crowned = |(path, taken, is_king): Walked| {
        let is_king = is_king || crowns(path[path.len() - 1]);
        (path, taken, is_king)
    };
    moves.into_iter().map(crowned).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_moves_equal_those_of_a_walk(board in any_flying_board()) {
        prop_assume!(!board.other.is_empty());
        let by_hand = walk_by_hand(&board);
        let effects = by_hand.iter().map(|(path, taken, _)| {
            (path[0], path[path.len() - 1], BTreeSet::from_iter(taken))
        });
        prop_assert_eq!(board.count_moves(), BTreeSet::from_iter(effects).len());
        prop_assert_eq!(board.must_capture(), by_hand.iter().any(|it| !it.1.is_empty()));
        let mut moves = board.legal_moves();
        for left in (0..board.count_moves()).rev() {
            let mv = moves.next().unwrap();
            let is_king = board.after(mv).piece_at(mv.to().unwrap()) == Some(Piece::king(board.turn()));
            prop_assert!(by_hand.contains(&(mv.path().collect(), mv.captured().collect(), is_king)));
            prop_assert!(moves.len() == left && moves.clone().all(|other| !other.has_effect_of(mv)));
        }
        for (path, taken, _) in by_hand.iter().take(20) {
            let text = Vec::from_iter(path.iter().map(Square::to_string)).join("x");
            let captured = BTreeSet::from_iter(board.parse_move(&text).unwrap().captured());
            prop_assert_eq!(captured, BTreeSet::from_iter(taken.iter().copied()));
        }
    }
}
