mod explanation;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::{DrawRule, MoveError, Outcome, Position, SetupError};
use engine_kit::view::{
    BoardView, Figure, GameInfo, Marks, PieceView, Present, Route, RuleChoice, Shade, Surface,
};

use crate::flying::draws;
use crate::square::Spot;
use crate::{Board, Move, Piece, PieceKind, Rules, Square, Variant, notation};

#[doc(hidden)]
impl Present for Board {
    const INFO: GameInfo = GameInfo {
        name: "checkers",
        aliases: &["draughts"],
        title: "Checkers",
        sides: Rules::new(Variant::English).sides(),
        variants: Variant::NAMES,
        move_help: "Type the squares by number or by coordinates: 11-15 or a3-b4, and 9x18x27 for \
                    a capture.",
    };

    fn info(rules: Rules) -> &'static GameInfo {
        const fn flying(move_help: &'static str) -> GameInfo {
            GameInfo { sides: Rules::new(Variant::International).sides(), move_help, ..Board::INFO }
        }
        match rules.variant() {
            Variant::English | Variant::Damisah => &Self::INFO,
            Variant::International => {
                &const {
                    flying(
                        "Type the squares by number: 32-28, or 28x19 for a capture, with the squares between if two have the same ends.",
                    )
                }
            }
            Variant::Russian => {
                &const {
                    flying(
                        "Type the squares: c3-d4, or d4:b6 for a capture, with the squares between if two have the same ends.",
                    )
                }
            }
            Variant::Brazilian => {
                &const {
                    flying(
                        "Type the squares: c3-d4, or d4xb6 for a capture, with the squares between if two have the same ends.",
                    )
                }
            }
        }
    }

    fn choose_rules(choice: &RuleChoice) -> Result<Rules, SetupError> {
        let rules = match (&choice.variant, choice.size) {
            (None, Some((10, 10))) => Rules::new(Variant::International),
            _ => Rules::new(Variant::ALL[choice.variant_index(&Self::INFO)?]),
        };
        choice.require_size(&Self::INFO, rules.grid())?;
        choice.require_no_line(&Self::INFO)?;
        Ok(rules)
    }

    fn rule_choice(rules: Rules) -> RuleChoice {
        RuleChoice::of_variant(Self::INFO.variants[rules.variant() as usize])
    }

    fn explain_rules(rules: Rules) -> String {
        explanation::of(rules.variant())
    }

    fn board(&self) -> BoardView {
        let rules = self.rules();
        let piece_at =
            |cell| Some(piece_view(self.piece_on(rules.layout().spot_at(cell)?)?, rules));
        let mut view = BoardView::new(rules.grid(), Surface::Chequered, piece_at);
        for cell in rules.grid().cells().filter(|_| !rules.variant().is_algebraic()) {
            view[cell].number = rules.square_at(cell).map(Square::number);
        }
        let captures = self.legal_moves().filter(|mv| mv.is_capture());
        view.mark(captures.map(|mv| rules.layout().cell(mv.start)), Marks::MUST_CAPTURE);
        view
    }

    fn route(&self, mv: Move) -> Route {
        route(self.rules(), &mv.landings())
    }

    fn other_routes(&self, mv: Move) -> Vec<Route> {
        notation::other_paths(self, mv).iter().map(|path| route(self.rules(), path)).collect()
    }

    fn ending(&self, draw_rule: Option<DrawRule>) -> String {
        match (draw_rule, self.outcome().and_then(Outcome::winner)) {
            (Some(DrawRule::Repetition), _) => "threefold repetition".into(),
            (Some(_), _) => match draws::reached(self) {
                Some(limit) => limit.to_string(),
                None => "40 moves with no capture and no move of a man".into(),
            },
            (None, None) => "both sides are blocked".into(),
            (None, Some(winner)) => {
                let loser = self.rules().sides()[winner.opponent().index()].to_lowercase();
                let fate = if self.side(!winner).is_empty() { "is left" } else { "can move" };
                format!("no {loser} piece {fate}")
            }
        }
    }

    /// A move may be copied from a book with its number.
    fn parse_typed_move(&self, text: &str) -> Result<Move, MoveError> {
        let numbered = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('.');
        self.parse_move(numbered.map_or(text, |rest| rest.trim_start_matches('.')))
    }

    fn notice(&self) -> Option<String> {
        self.must_capture().then(|| "must capture".into())
    }

    fn victims(&self, mv: Move) -> Vec<PieceView> {
        let pieces = mv.captured().filter_map(|square| self.piece_at(square));
        pieces.map(|piece| piece_view(piece, self.rules())).collect()
    }
}

fn route(rules: Rules, stops: &[Spot]) -> Route {
    Route { cells: stops.iter().map(|&spot| rules.layout().cell(spot)).collect(), choice: None }
}

pub(crate) fn piece_view(Piece { owner, kind }: Piece, rules: Rules) -> PieceView {
    let figure = if kind == PieceKind::King { Figure::CrownedDisc } else { Figure::Disc };
    let shade = if owner == rules.white() { Shade::Light } else { Shade::Dark };
    PieceView { owner, shade, figure }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BLACK;
    use crate::testing::{damisah, draughts, english};

    #[test]
    fn black_is_at_the_bottom_with_a_light_square_at_each_right_hand() {
        let view = Board::default().board();
        assert!(!view.row_one_on_top);
        assert_eq!(view[Spot::A3.cell()].number, Some(12));
        assert_eq!(
            view[Spot::A3.cell()].piece,
            Some(piece_view(Piece::man(BLACK), Rules::default()))
        );
        assert!(!view.is_dark(Spot::H1.cell()) && !view.is_dark(Spot::A8.cell()));
        assert!(view.grid.cells().all(|cell| view.is_dark(cell) == view[cell].number.is_some()));
    }

    #[test]
    fn a_capture_is_pointed_out_and_its_victims_leave_the_board() {
        let mut board = english("B:W14,23,29:B4,9");
        assert_eq!(board.notice().unwrap(), "must capture");
        assert_eq!(board.board()[Spot::G3.cell()].marks, Marks::MUST_CAPTURE);
        let mv = board.parse_move("9x27").unwrap();
        assert_eq!(board.route(mv).cells, [Spot::G3, Spot::E5, Spot::C7].map(Spot::cell));
        assert_eq!(board.victims(mv), [piece_view(Piece::man(!BLACK), board.rules()); 2]);
        board.play(mv).unwrap();
        let view = board.board();
        assert_eq!(view.grid.cells().filter_map(|cell| view[cell].piece).count(), 3);
    }

    #[test]
    fn white_is_first_and_at_the_bottom_where_kings_fly() {
        for (variant, number) in [(Variant::International, Some(46)), (Variant::Russian, None)] {
            let rules = Rules::new(variant);
            let corner = Board::start(rules).board()[Spot::A1.cell()];
            assert_eq!((corner.piece.unwrap().shade, corner.number), (Shade::Light, number));
            assert_eq!(Board::info(rules).sides, ["White", "Black"]);
        }
    }

    #[test]
    fn a_capture_can_be_pointed_out_along_any_of_its_routes() {
        let others = |fen| {
            let board = draughts(Variant::Brazilian, fen);
            let routes = board.other_routes(board.legal_moves().next().unwrap());
            Vec::from_iter(routes.iter().map(|route| format!("{:?}", route.cells)))
        };
        assert_eq!(others("W:We1:Bd2,d4,f2,f4"), ["[e1, g3, e5, c3, e1]"]);
        assert_eq!(others("W:WKa1:Bb2,g7"), ["[a1, d4, h8]", "[a1, e5, h8]", "[a1, f6, h8]"]);
    }

    #[test]
    fn a_typed_move_may_have_its_number() {
        let typed = |text| Board::default().parse_typed_move(text).map_err(|it| it.to_string());
        assert_eq!(typed("1. 11-15").unwrap().to_string(), "11-15");
        assert!(typed("1. 32-28").unwrap_err().ends_with("choose the variant international"));
    }

    #[test]
    fn each_ending_is_named() {
        assert_eq!(english("W:W:B18").ending(None), "no white piece is left");
        assert_eq!(english("B:W8,11:B4").ending(None), "no black piece can move");
        assert_eq!(damisah("B:W17-32:B1-16").ending(None), "both sides are blocked");
    }

    #[test]
    fn variants_are_chosen_by_name() {
        for rules in Variant::ALL.iter().copied().map(Rules::new) {
            assert_eq!(Board::choose_rules(&Board::rule_choice(rules)), Ok(rules));
        }
        let house_rules = Board::choose_rules(&RuleChoice::of_variant("damisah"));
        assert_eq!(house_rules, Ok(Rules::new(Variant::Damisah)));
    }
}
