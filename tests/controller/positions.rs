//! The editor, pasting, copying and diagrams.

use ::controller::view::Phase;
use ::controller::{Change, Command, Config, Origin, Part};
use gameplay::view::Marks;

use super::{AGAINST_GREEDY, Harness, PEOPLE};

const GAMES: [&str; 5] = ["chess", "checkers", "othello", "gomoku", "ttt"];

impl Harness {
    /// Types each of the lines, which semicolons part.
    fn lines(&mut self, lines: &str) -> &mut Self {
        for line in lines.split(';') {
            self.send(Command::Type(line.to_owned()));
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Command::Paste(text.to_owned()))
    }

    fn copy(&mut self, part: Part) -> String {
        self.send(Command::Copy(part)).view().copied.unwrap_or_else(|| self.message())
    }

    fn faults(&self) -> Vec<String> {
        let describe = |it: ::controller::FaultView| format!("{} {:?}", it.text, it.cells);
        self.view().editor.unwrap().faults.into_iter().map(describe).collect()
    }

    fn kind_name(&self) -> &'static str {
        self.controller.session().kind().info().name
    }
}

fn game(name: &str) -> Harness {
    Harness::start(name, "", PEOPLE, "")
}

#[test]
fn a_position_is_set_up_in_every_game_and_becomes_a_saved_study() {
    let othello = format!("XO{} X", "-".repeat(62));
    let gomoku = format!("{}XXO............ O", ".............../".repeat(14));
    for (name, lines, position) in [
        (
            "chess",
            "put K e1;put white rook a1 h1;put k e8;turn black;castling Q",
            "4k3/8/8/8/8/8/8/R3K2R b Q - 0 1",
        ),
        ("checkers", "put b 9, 10;put white king 14;remove 10;turn w", "W:WK14:B9"),
        ("othello", "put black a1;put o b1", &othello),
        ("gomoku", "put X a1 b1;put white c1;turn white", &gomoku),
        ("ttt", "b2;put O a1;c3;c3", ".../.X./O.. X"),
    ] {
        let mut game = game(name);
        game.lines("edit;clear").lines(lines);
        assert_eq!((game.faults(), game.message()), (vec![], String::new()), "{name}");
        game.lines("done");
        assert!(game.controller.session().is_study() && game.view().editor.is_none());
        assert_eq!(game.copy(Part::Position), position);
        let mut reopened = Harness::opened(name, game.last_save());
        assert_eq!(reopened.copy(Part::Position), position);
    }
}

#[test]
fn every_fault_shows_at_once_on_its_cells() {
    let mut chess = game("chess");
    chess.lines("edit;clear;put k e8 a5;put R e1;put P h8 h1");
    let faults = [
        "White has no king. []",
        "Black has 2 kings. [a5, e8]",
        "A pawn can't stand on h1. [h1]",
        "A pawn can't stand on h8. [h8]",
        "Black's king is in check, but it is White's turn. [e1, e8]",
    ];
    assert_eq!(chess.faults(), faults);
    let board = chess.view().board;
    let marked = board.grid.cells().filter(|&cell| board[cell].marks == Marks::FAULT);
    assert!(marked.map(|cell| cell.to_string()).eq(["e1", "h1", "a5", "e8", "h8"]));
    assert!(
        chess.lines("done").message().starts_with("Mend the position first: White has no king;")
    );
    assert_eq!(chess.view().phase, Phase::Edit);

    let light = "a2 is a light square, and pieces keep to the dark ones. [a2]";
    assert_eq!(game("checkers").lines("edit;put w a2").faults(), [light]);
    assert_eq!(game("checkers").lines("edit;clear").faults(), ["Neither side has a piece. []"]);
    let lines = "Both sides have a winning line. [a1, b1, c1, a3, b3, c3]";
    assert_eq!(game("ttt").lines("edit;put X a1 b1 c1 b2;put O a3 b3 c3").faults(), [lines]);
}

#[test]
fn a_refused_line_changes_nothing() {
    let mut chess = game("chess");
    let board = chess.lines("edit").view().board;
    for (line, message) in [
        ("put Q e4 e9", "e9 is off the board."),
        ("put Z e4", "Name the piece, one of K Q R B N P k q r b n p, and then its cells."),
        ("remove", "Name the cells too."),
        ("turn red", "Name the side: White or Black."),
        ("castling KC", "No king and rook stand ready for the right 'C'."),
        ("Nf3", "The editor has no word 'Nf3'. Type help for its words."),
        ("undo", "Leave the editor first, with done or cancel."),
    ] {
        assert_eq!(chess.lines(line).message(), message);
        assert_eq!(chess.view().board, board);
    }
    assert_eq!(game("ttt").lines("edit;castling K").message(), "This game has no castling.");
}

#[test]
fn a_right_goes_with_its_pieces_and_a_wing_has_one() {
    let mut chess = game("chess");
    chess.lines("edit;remove h1 e8;put k e8");
    assert!(chess.copy(Part::Position).ends_with(" w Q - 0 1"));
    assert!(chess.lines("reset").copy(Part::Position).ends_with(" w KQkq - 0 1"));

    let mut shuffled = Harness::start("chess", "1k6/8/8/8/8/8/8/R1K2R1R w F", PEOPLE, "");
    let rights = shuffled.lines("edit").view().editor.unwrap().castling.unwrap();
    let named = rights.iter().map(|it| (it.name.as_str(), it.is_given));
    assert!(named.eq([("O-O f1", true), ("O-O h1", false), ("O-O-O", false)]));
    shuffled.send(Command::Change(rights[1].toggle.clone()));
    assert!(shuffled.copy(Part::Position).ends_with(" w K - 0 1"));
    shuffled.lines("castling FA;done");
    assert!(shuffled.copy(Part::Position).ends_with(" w FQ - 0 1"));
    assert_eq!(shuffled.view().title, "Chess (chess960)");
}

#[test]
fn a_tool_places_and_removes_and_a_piece_is_carried() {
    let cell = |name: &str| name.parse().unwrap();
    let mut ttt = game("ttt");
    ttt.send(Command::Edit).send(Command::Point(cell("a1"))).send(Command::Point(cell("b1")));
    ttt.send(Command::Change(Change::Tool(1))).send(Command::Point(cell("b1")));
    ttt.send(Command::Move { cells: vec![cell("b1"), cell("c3")], choice: None });
    assert_eq!(ttt.copy(Part::Position), "..O/.../X.. X");
    ttt.send(Command::Change(Change::Tool(2))).send(Command::Point(cell("a1")));
    assert_eq!(ttt.copy(Part::Position), "..O/.../... X");
}

#[test]
fn the_game_stands_still_under_the_editor_and_cancel_returns_to_it() {
    let mut chess = Harness::start("chess", "", AGAINST_GREEDY, "1+0");
    chess.think().enter("e4").think().pass_time(1.0);
    let (before, clocks) = (chess.view(), chess.clocks());
    chess.lines("edit;clear").pass_time(100.0).think().send(Command::Cancel);
    let after = chess.view();
    assert_eq!((after.board, after.moves, after.phase), (before.board, before.moves, Phase::Move));
    assert_eq!(chess.clocks(), clocks);
}

#[test]
fn an_unchanged_position_keeps_its_capture_en_passant() {
    let mut chess = game("chess");
    chess.enter("e4 a6 e5 d5 edit done");
    assert!(chess.copy(Part::Position).ends_with(" w KQkq d6 0 3"));
}

#[test]
fn a_strict_game_has_no_editor_and_takes_no_paste_until_it_is_over() {
    let mut ttt = Harness::with(Config { is_strict: true, ..Config::new(games::GAMES) });
    ttt.open("ttt", "b2", Origin::New);
    assert!(ttt.lines("edit").message().contains("strict"));
    assert!(ttt.paste("X../.../...").message().contains("strict"));
    assert_eq!(ttt.lines("resign;edit").view().phase, Phase::Edit);
}

#[test]
fn what_is_copied_from_any_game_is_pasted_into_any_other() {
    for (name, moves) in GAMES.into_iter().zip([
        "e4 e5 Nf3 Nc6",
        "11-15 22-18 15x22 25x18",
        "f5 d6 c3 d3",
        "h8 i9 j8 k7",
        "b2 a1 c3 a3",
    ]) {
        let mut source = game(name);
        let parts = [Part::Position, Part::Moves, Part::Record];
        let [position, listed, record] = parts.map(|it| match it {
            Part::Position => source.enter(moves).copy(it),
            _ => source.copy(it),
        });
        assert_eq!(listed, moves);
        for other in GAMES {
            // Bare cells are taken for the game on the board wherever they can be.
            let tells = other == name || ["chess", "checkers"].contains(&name);
            for text in [&position, &record].into_iter().chain(tells.then_some(&listed)) {
                let mut target = game(other);
                target.paste(&text.replace('\n', "\r"));
                assert_eq!(target.kind_name(), name, "{text} in {other}: {}", target.message());
                assert_eq!(target.copy(Part::Position), position, "{text} in {other}");
                assert!(target.controller.session().is_study());
            }
        }
    }
    assert_eq!(game("chess").paste("f5d6c3d3c4").kind_name(), "othello");
}

#[test]
fn moves_that_fit_join_the_tree_and_a_game_from_move_one_stands_alone() {
    let mut chess = game("chess");
    let number = chess.enter("d4 d5 c4 back").paste("2. Nf3 Nf6").view().game_number;
    assert_eq!(chess.copy(Part::Moves), "d4 d5 Nf3 Nf6");
    assert!(chess.copy(Part::Record).contains("2. c4 (2. Nf3 Nf6)"));
    assert_eq!(chess.paste("1. e4 e5").view().game_number, number + 1);
    assert_eq!(chess.copy(Part::Moves), "e4 e5");
    let annotated = chess.paste("2. Bc4 {Early.} (2. Qh5) Bc5").copy(Part::Record);
    assert!(annotated.contains("2. Bc4 {Early.} (2. Qh5)"), "{annotated}");
}

#[test]
fn a_position_keeps_its_operations_and_the_rules_on_the_board() {
    let epd = "4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+; id \"ours\";";
    for name in GAMES {
        assert!(game(name).paste(epd).copy(Part::Record).contains("[id \"ours\"]"), "{name}");
    }
    let mut renju = Harness::opened("gomoku", "(;GM[4]SZ[15]RU[Renju];B[hh])");
    let title = renju.paste("...../...../..X../...../.....").view().title;
    assert_eq!(title, "Gomoku (renju, 5x5)");
    let several = "[White \"Zoë\"]\n\n1. e4 *\n\n[White \"B\"]\n\n1. d4 *";
    assert!(renju.paste(several).message().starts_with("This is the first of several."));
    assert!(renju.copy(Part::Record).contains("Zoë"));
}

#[test]
fn in_the_editor_a_paste_fills_the_board() {
    let mut chess = game("chess");
    chess.lines("edit;clear;paste 4k3/8/8/8/8/8/8/R3K3 b Q;put N b1");
    assert_eq!(chess.copy(Part::Position), "4k3/8/8/8/8/8/8/RN2K3 b Q - 0 1");
    assert_eq!(chess.paste("B:W21:BK9").view().title, "Checkers (english)");
    assert_eq!(chess.send(Command::Cancel).view().title, "Chess (standard)");
}

#[test]
fn a_bad_paste_names_its_fault_and_changes_nothing() {
    for (name, text, fault) in [
        ("chess", " \n", "nothing to paste"),
        ("chess", "8/8/8/3pP3/8/8/8/8 w", "White has no king"),
        ("chess", "4k3/8/8/8/8/8/8/4K4 w", "rank 1 has 9 squares"),
        ("chess", "4k3/8/8/8/8/8/8/8 w - - id \"x\";", "White has no king"),
        ("ttt", "X", "no position"),
        ("chess", "e4 e5 d4 d3", "d3"),
        ("chess", "O-O", "O-O"),
        ("chess", "[White \"A\"]\n\n1. e4 e5 2. Ke3 *", "Ke3"),
        ("chess", "Dear \u{1b}[2J all", "no "),
        ("othello", "f5 d6 c3 a1", "a1 flips nothing"),
        ("checkers", "B:W21:B60", "square 60 is off the board"),
        ("gomoku", "h8 h8", "h8 is taken"),
        ("ttt", "b2 d4", "d4 is off the board"),
        ("ttt", "XXX/OOO/... X", "both sides"),
        ("ttt", &"b2 ".repeat(200_000), "512 KiB"),
    ] {
        let mut game = game(name);
        let before = game.view();
        let mut after = game.paste(text).view();
        let message = after.message.take().unwrap_or_else(|| panic!("{text} was taken"));
        let is_named = message.text.to_lowercase().contains(&fault.to_lowercase());
        assert!(message.is_warning && is_named, "{text:.50}: {}", message.text);
        assert!(after == before && game.saves.is_empty(), "{text:.50}");
    }
}

#[test]
fn a_diagram_shows_the_position_on_show_the_way_up_that_it_is() {
    let mut chess = game("chess");
    let upright = chess.enter("e4 e5 back").controller.diagram().to_string();
    assert!(upright.contains("data-at=\"e4\" transform=\"translate(400 400)\""));
    assert!(upright.contains(">Black to move.</text>") && !upright.contains("\"e5\""));
    let flipped = chess.enter("flip").controller.diagram().to_string();
    assert!(flipped.contains("data-at=\"e4\" transform=\"translate(300 300)\""));
    let marked = chess.lines("study;arrow g8 f6;arrow e4").controller.diagram();
    assert_eq!(format!("{:?}", marked.arrows), "[[g8, f6], [e4]]");
    assert!(marked.to_string().contains("d=\"M150 750L250 550M"));
    let bare = chess.lines("edit;clear;put N d4").controller.diagram().to_string();
    assert_eq!(bare.matches("data-at").count(), 1);

    let othello = game("othello").controller.diagram().to_string();
    assert!(othello.contains("data-at=\"d4\" transform=\"translate(300 300)\""));
    let checkers = game("checkers").controller.diagram().to_string();
    assert!((1..=32).all(|number| checkers.contains(&format!("\"22\">{number}</text>"))));
}

#[test]
fn a_link_brings_any_game_or_position_to_any_other_board() {
    for (name, moves) in GAMES.into_iter().zip(["e4 e5", "11-15 22-18", "f5 d6", "h8 i9", "b2 a1"])
    {
        let mut source = game(name);
        let position = source.enter(moves).copy(Part::Position);
        for (is_whole, other) in [(true, "ttt"), (false, "chess")] {
            let mut target = game(other);
            target.send(Command::Link(source.controller.link(is_whole).unwrap()));
            let session = target.controller.session();
            assert!(session.is_study() && target.kind_name() == name);
            assert_eq!(session.record().moves().join(" "), if is_whole { moves } else { "" });
            assert_eq!(session.record().position_text(), position);
        }
    }
}

#[test]
fn a_link_seats_nobody_and_a_bad_one_changes_nothing() {
    let mut this = game("chess");
    let tags = r#"[BoardgamesSave "1"] [BoardgamesGame "chess"] [FirstSeat "uci:x"] [SecondSeat "level:9"]"#;
    this.send(Command::Link(format!("chess/{tags} 1. d4 *"))).think();
    assert!(this.controller.session().is_study() && this.controller.seat_failure().is_none());
    let long = format!("chess/{}", " ".repeat(128 << 10));
    for (link, cause) in
        [("e4", "names no game"), ("go/a1", "no game 'go'"), ("chess/e5", "e5"), (&long, "128 KiB")]
    {
        assert!(
            this.send(Command::Link(link.into())).message().contains(cause),
            "{}",
            this.message()
        );
        assert_eq!(this.controller.session().record().moves(), ["d4"]);
    }
}
