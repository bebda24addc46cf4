//! Saving, listing and continuing games, in line mode.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::time::{Duration, SystemTime};

use gameplay::view::RuleChoice;
use gameplay::{Kind, Playable, Player, Seat, Session, Setup};
use runtime::Saves;
use runtime::settings::{Colour, ColourDepth, PieceStyle, Settings, Theme};

use crate::support::home::Home;
use crate::support::{finished, rule_choices};

for_each_game!(every_position_comes_back_from_its_save, a_kill_at_any_moment_loses_no_move);

fn fixtures(version: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(version)
}

fn saves_in(folder: &Path) -> Saves {
    Saves::new(&runtime::Home::at(folder), games::GAMES)
}

fn moves_of(game: &dyn gameplay::AnyGame) -> Vec<String> {
    game.history().map(|played| played.text).collect()
}

fn newest_path(home: &Home) -> String {
    home.games()[0]["path"].as_str().unwrap().to_owned()
}

/// Reads a running game's output up to a line that holds `text`.
fn read_until(child: &mut Child, text: &str) {
    let mut lines = BufReader::with_capacity(1, child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(text)), "never saw {text}");
}

fn every_position_comes_back_from_its_save<P: Playable>() {
    for rules in rule_choices::<P>() {
        let home = Home::new();
        let saves = saves_in(home.path());
        let setup = Setup { rules, seed: Some(1), ..Setup::default() };
        let seats = [Seat::Human, Seat::Greedy];
        let mut session =
            Session::new(Kind::of::<P>(), setup, seats, None, runtime::today()).unwrap();
        let (mut file, mut rng) = (saves.new_file(), fastrand::Rng::with_seed(2));
        while let Some(mv) = rng.choice(session.game().legal_moves()) {
            let is_pass = session.play(&mv.text, Duration::ZERO).unwrap().is_pass;
            let is_special =
                is_pass || session.game().forced_pass().is_some() || session.ending().is_some();
            if is_special || rng.u8(..20) == 0 {
                file.store(session.kind(), &*session.to_save(Duration::ZERO));
                let [saved] = saves.list().games.try_into().unwrap();
                assert_eq!(moves_of(saved.session.game()), moves_of(session.game()));
                assert_eq!(saved.session.game().position_text(), session.game().position_text());
                assert_eq!(saved.session.game().rule_choice(), session.game().rule_choice());
                assert_eq!(saved.session.ending(), session.ending());
                file = saved.file;
            }
        }
    }
}

fn a_kill_at_any_moment_loses_no_move<P: Playable>() {
    let (home, mut rng) = (Home::new(), fastrand::Rng::with_seed(3));
    let mut moves = moves_of(&finished::<P>(&RuleChoice::default(), 4));
    moves.truncate(60);
    let mut made = 0;
    while made < moves.len() {
        let start = if made == 0 { "--second human" } else { "--resume" };
        let mut child = home.spawn(&format!("play {} {start}", P::INFO.name));
        writeln!(child.stdin.as_mut().unwrap(), "{}", moves[made..].join("\n")).unwrap();
        read_until(&mut child, "to move");
        read_until(&mut child, if moves[made] == "pass" { "passes." } else { " plays " });
        std::thread::sleep(Duration::from_micros(rng.u64(..4_000)));
        child.kill().unwrap();
        let rest = String::from_utf8_lossy(&child.wait_with_output().unwrap().stdout).into_owned();
        let shown = made + 1 + rest.matches(" plays ").count() + rest.matches(" passes.").count();
        let listing = saves_in(home.path()).list();
        assert_eq!(listing.damaged, []);
        let [saved] = listing.games.try_into().unwrap();
        made = saved.session.game().plies();
        assert!(made >= shown, "{shown} moves were shown, and {made} saved");
        assert_eq!(moves_of(saved.session.game()), moves[..made]);
    }
}

#[test]
fn saves_of_every_version_open() {
    ["v1", "v2"].into_iter().for_each(check_saves_of);
}

fn check_saves_of(version: &str) {
    let listing = saves_in(&fixtures(version)).list();
    assert_eq!(listing.damaged, []);
    let describe = |session: &Session| {
        let seats = Player::ALL.map(|player| session.seat(player).to_string()).join(" ");
        let clocks = session.clocks().map(|clocks| {
            let left = Player::ALL.map(|player| clocks.remaining(player, Duration::ZERO));
            format!(", {} {left:?}", clocks.control())
        });
        let (game, reason) =
            (session.game(), session.ending().map(|it| it.announce(session.game().info())));
        let [clocks, reason] = [clocks, reason].map(Option::unwrap_or_default);
        format!("{}, {seats}{clocks}: {}. {reason}", game.title(), moves_of(game).join(" "))
    };
    let mut found = Vec::from_iter(listing.games.iter().map(|saved| describe(&saved.session)));
    found.sort();
    let expected = fs::read_to_string(fixtures(version).join("expected.txt")).unwrap();
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.trim())), Vec::from_iter(expected.lines()));
}

#[test]
fn settings_of_version_1_open() {
    let colours = [0xf0d9b5, 0x8a5a36, 0xffffff, 0xaa1122].map(|value| Some(Colour::hex(value)));
    let (pieces, depth) = (PieceStyle::Figures, Some(ColourDepth::Indexed));
    let expected = Settings { theme: Theme::HighContrast, colours, pieces, depth };
    assert_eq!(Settings::load(&runtime::Home::at(fixtures("v1"))), (expected, None));
}

#[test]
fn resuming_restores_seats_and_clocks_unless_flags_overrule_them() {
    let home = Home::new();
    home.output("play chess --level 2 --clock 90+0.5", "e4\n");
    let resumed = home.output("play chess --resume", "");
    assert!(resumed.contains("level 2") && resumed.contains("Clocks: White 1:"), "{resumed}");
    assert!(home.output("play chess --resume --level 3", "").contains("level 3"));
    home.output("play chess --resume --second human", "a3\nundo\nundo\n");
    assert_eq!(home.saved_moves(), ["e4"]);
}

#[test]
fn resuming_takes_the_newest_unfinished_game_that_fits() {
    let home = Home::new();
    assert!(home.run("play gomoku --resume", "").err.contains("no such saved game of gomoku"));
    home.output("play gomoku --second human --size 9", "a1\n");
    home.output("play gomoku --second human", "b2\nnew\nc3\nresign\n");
    home.output("play ttt --first random --second random", "");
    assert_eq!(home.games().len(), 3);
    home.output("play gomoku --resume", "d4\n");
    home.output("play gomoku --resume --size 9", "e5\n");
    assert_eq!(home.saved_moves(), ["a1 e5", "b2 d4", "c3"]);
    assert_eq!(home.games()[2]["result"], "first");
}

#[test]
fn two_copies_of_one_game_never_overwrite_each_other() {
    let home = Home::new();
    home.output("play chess --second human", "e4\n");
    let mut copies = [(); 2].map(|()| home.spawn("play chess --resume"));
    copies.iter_mut().for_each(|copy| read_until(copy, "to move"));
    for (copy, moves) in copies.iter_mut().zip(["e5\nNf3\n", "c5\nc3\n"]) {
        copy.stdin.take().unwrap().write_all(moves.as_bytes()).unwrap();
    }
    assert!(copies.into_iter().all(|copy| copy.wait_with_output().unwrap().status.success()));
    let mut saved = home.saved_moves();
    saved.sort();
    assert_eq!(saved, ["e4 c5 c3", "e4 e5 Nf3"]);
}

#[test]
fn a_damaged_or_later_save_hides_no_other_and_is_left_alone() {
    let home = Home::new();
    home.output("play chess --second human", "e4\n");
    let good = fs::read_to_string(newest_path(&home)).unwrap();
    let damaged = [
        (String::new(), "no game"),
        (good.replace("1. e4", "1. e5"), "e5"),
        (good.replace("Save \"1\"", "Save \"3\""), "needs a newer boardgames"),
        (good.replace("Seat \"human\"", "Seat \"\u{1b}[2J\""), "tag FirstSeat"),
        (good[..good.find("[FirstSeat").unwrap()].to_owned(), "cut short"),
        (good.replace("[FirstSeat", "[Seat"), "FirstSeat is missing"),
        (good[..good.find("1. e4").unwrap()].to_owned(), "cut short"),
        (good[..good.find(" *\n").unwrap()].to_owned(), "cut short"),
        (good.replace(" *\n", " e5 2"), "cut short"),
    ];
    for (text, cause) in damaged {
        let path = home.put("saves/chess-damaged.pgn", &text);
        let listed = home.run("games", "");
        assert_eq!((listed.status, listed.out.lines().count()), (Some(0), 1), "{listed:?}");
        assert!(
            listed.err.contains("chess-damaged.pgn") && listed.err.contains(cause),
            "{listed:?}"
        );
        assert!(!listed.err.contains('\u{1b}'));
        assert!(home.output("play chess --resume", "e5\nundo\n").contains("Black plays e5"));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cant_be_written_gives_one_warning_and_play_goes_on() {
    let home = Home::new();
    home.put("saves", "");
    let done = home.run("play ttt --second human", "a1\na2\nb1\nb2\nc1\n");
    assert!(done.status == Some(0) && done.out.contains("X wins"), "{done:?}");
    assert_eq!(done.err.matches("Not saved").count(), 1, "{done:?}");
}

#[test]
fn a_record_goes_on_as_a_new_save_and_is_never_written_to() {
    let (home, text) = (Home::new(), "1. e4 *\n\n[Result \"0-1\"]\n\n1. d4 {best} d5 0-1\n");
    let path = home.put("club.pgn", text);
    let open = format!("play chess --open '{}'", path.display());
    home.output(&format!("{open} --index 2 --second human"), "undo\nc4\n");
    assert_eq!(home.saved_moves(), ["d4 d5 c4"]);
    assert!(home.output(&open, "").contains("Black (human)"));
    assert!(home.run(&format!("{open} --index 3"), "").err.contains("fewer than 3"));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn what_another_program_added_to_a_save_is_not_lost() {
    let home = Home::new();
    home.output("play chess --second human", "e4\n");
    let path = newest_path(&home);
    let named = fs::read_to_string(&path).unwrap().replace("White \"human\"", "White \"Ann\"");
    fs::write(&path, named).unwrap();
    home.output("play chess --resume", "e5\n");
    let annotated = fs::read_to_string(&path).unwrap().replace("1. e4 e5", "1. e4 e5 {solid}");
    assert!(annotated.contains("\"Ann\"") && annotated.contains("solid"), "{annotated}");
    fs::write(&path, &annotated).unwrap();
    home.output("play chess --resume", "f4\n");
    let continued = annotated.replace("{solid}", "{solid} 2. f4");
    assert_eq!(fs::read_to_string(&path).unwrap(), continued);
    home.output("play chess --resume", "undo\nundo\n");
    assert_eq!(home.saved_moves(), ["e4"]);
    assert!(fs::read_to_string(&path).unwrap().contains("1. e4 (1. e4 e5 {solid} 2. f4) *"));
}

#[test]
fn a_save_keeps_repeated_tags_markup_and_a_note_after_its_result() {
    let home = Home::new();
    home.output("play chess --second human", "e4\n");
    let path = newest_path(&home);
    let text = fs::read_to_string(&path).unwrap();
    let text = text.replace("[Round", "[Annotator \"A\"]\n[Annotator \"B\"]\n[Round");
    fs::write(&path, text + "{Sealed.}\n").unwrap();
    home.output("play chess --resume", "e5\n");
    home.output("play gomoku --second human", "h8\n");
    let stones = newest_path(&home);
    let marked = fs::read_to_string(&stones).unwrap().replace(";B[hh]", ";B[hh]N[Start]TR[aa][bb]");
    fs::write(&stones, marked).unwrap();
    home.output("play gomoku --resume", "i9\n");
    assert_eq!(home.saved_moves(), ["h8 i9", "e4 e5"]);
    let both = fs::read_to_string(path).unwrap() + &fs::read_to_string(stones).unwrap();
    for kept in ["\"A\"", "\"B\"", "Sealed.", "N[Start]", "TR[aa][bb]"] {
        assert!(both.contains(kept), "{kept} in {both}");
    }
}

#[test]
fn looking_at_a_save_changes_neither_its_bytes_nor_its_age() {
    let home = Home::new();
    home.output("play chess --second human --clock 5+3", "e4\n");
    let path = newest_path(&home);
    let old = SystemTime::now() - Duration::from_secs(3 * 3600 + 60);
    fs::File::options().write(true).open(&path).unwrap().set_modified(old).unwrap();
    let before = fs::read(&path).unwrap();
    home.output("play chess --resume --strict", "back\nforward\nmoves\nboard\n");
    assert_eq!(fs::read(&path).unwrap(), before);
    assert!(home.output("games", "").contains("3 h ago"));
}

#[test]
fn a_clock_left_running_in_one_window_never_rolls_back_the_game_in_another() {
    let home = Home::new();
    home.output("play chess --second human --clock 60", "e4\n");
    let (path, short) = (newest_path(&home), "[SecondClock \"1.000\"]");
    let text = fs::read_to_string(&path).unwrap();
    let clock = text.lines().find(|line| line.starts_with("[SecondClock")).unwrap();
    fs::write(&path, text.replace(clock, short)).unwrap();
    let mut stale = home.spawn("play chess --resume");
    writeln!(stale.stdin.as_mut().unwrap(), "pause").unwrap();
    read_until(&mut stale, "> pause");
    home.output("play chess --resume --clock 90", "e5\nNf3\n");
    std::thread::sleep(Duration::from_secs(1));
    writeln!(stale.stdin.take().unwrap(), "Nc6").unwrap();
    let said = String::from_utf8(stale.wait_with_output().unwrap().stdout).unwrap();
    assert!(said.contains("Refused: this game has gone on in another window"), "{said}");
    assert_eq!(home.saved_moves(), ["e4 e5 Nf3"]);
    assert!(home.games()[0]["result"].is_null());
}

#[cfg(unix)]
#[test]
fn a_new_save_gets_the_umasks_mode_and_an_old_one_keeps_its_own() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    home.output("play ttt --second human", "a1\n");
    let path = PathBuf::from(newest_path(&home));
    assert_eq!(mode(&path), mode(&home.put("plain", "")));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    home.output("play ttt --resume", "b1\n");
    assert_eq!((mode(&path), home.saved_moves()), (0o640, vec!["a1 b1".to_owned()]));
}

/// The seat of a UCI engine that logs what it is told, and is never asked for a move.
#[cfg(unix)]
fn logging_engine(home: &Home) -> (String, PathBuf) {
    let script = r#"while read line; do
        echo "$line" >> "$0.log"
        case $line in
            uci) echo "option name Skill Level type spin default 1 min 0 max 9"; echo uciok;;
            isready) echo readyok;;
            quit) exit;;
        esac
    done"#;
    let path = home.put("engine.sh", script);
    (format!("uci:sh {}", path.display()), home.path().join("engine.sh.log"))
}

#[cfg(unix)]
#[test]
fn a_file_starts_no_program_until_the_user_has_named_it() {
    let home = Home::new();
    let (seat, log) = logging_engine(&home);
    home.output("play chess --second human", "e4\ne5\n");
    let path = newest_path(&home);
    let text = fs::read_to_string(&path).unwrap();
    let text = text.replace("SecondSeat \"human\"", &format!("SecondSeat \"{seat}\""));
    fs::write(&path, &text).unwrap();
    let resumed = home.run("play chess --resume", "Nf3\nundo\n");
    assert!(
        resumed.out.contains("computer, level") && resumed.err.contains("--second"),
        "{resumed:?}"
    );
    assert!(!log.exists() && fs::read_to_string(&path).unwrap().contains(&seat));

    home.output(&format!("play chess --resume --second '{seat}'"), "");
    fs::remove_file(&log).unwrap();
    let elsewhere = home.put("received/chess-1.pgn", &text);
    home.output(&format!("play chess --open '{}'", elsewhere.display()), "");
    assert!(!log.exists());
    home.output("play chess --resume", "");
    assert!(fs::read_to_string(log).unwrap().starts_with("uci\n"));
}

#[cfg(unix)]
#[test]
fn an_engines_options_come_back_with_its_game_and_a_file_adds_none() {
    let home = Home::new();
    let (seat, log) = logging_engine(&home);
    home.output(&format!("play chess --second '{seat}' --option 'Skill Level=3'"), "save\n");
    for flags in [String::new(), format!("--second '{seat}'")] {
        fs::remove_file(&log).unwrap();
        home.output(&format!("play chess --resume {flags}"), "");
        assert!(fs::read_to_string(&log).unwrap().contains("name Skill Level value 3"));
    }
    let path = newest_path(&home);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("Level=3", "Level=7")).unwrap();
    fs::remove_file(&log).unwrap();
    home.output("play chess --resume", "");
    assert!(!log.exists());
    home.output(&format!("play chess --resume --second '{seat}'"), "");
    assert!(!fs::read_to_string(log).unwrap().contains("value 7"));
}

#[test]
fn a_study_is_saved_beside_the_game_and_the_record_that_it_came_from() {
    let home = Home::new();
    home.output("play chess --level 1 --first computer --seed 1", "");
    let (game, text) = (newest_path(&home), "1. d4 *\n");
    let (before, record) = (fs::read(&game).unwrap(), home.put("mine.pgn", text));
    home.output(&format!("study chess --open '{game}'"), "delete\na3\n");
    home.output(&format!("study chess --open '{}'", record.display()), "d5\n");
    home.output(&format!("study chess --open '{}'", newest_path(&home)), "c4\n");
    assert_eq!(home.saved_moves()[..2], ["d4 d5 c4", "a3"]);
    assert_eq!(
        (fs::read(game).unwrap(), fs::read_to_string(record).unwrap()),
        (before, text.into())
    );
    assert!(home.output("play chess --resume", "").contains("computer, level 1"));
}

#[cfg(unix)]
#[test]
fn an_engine_that_was_named_by_a_relative_path_is_trusted_only_in_that_folder() {
    let (home, other) = (Home::new(), Home::new());
    let logs = [&home, &other].map(|it| logging_engine(it).1);
    let run = |folder: &Home, args: &[&str]| {
        let mut program = assert_cmd::Command::new(crate::support::binary::BINARY);
        program.current_dir(folder.path()).env("BOARDGAMES_HOME", home.path());
        program.args(["play", "chess"]).args(args).write_stdin("save\n").assert().success();
    };
    run(&home, &["--second", "uci:sh engine.sh"]);
    fs::remove_file(&logs[0]).unwrap();
    run(&other, &["--resume"]);
    run(&home, &["--resume"]);
    assert_eq!(logs.map(|log| log.exists()), [true, false]);
}

#[test]
fn a_review_is_not_written_under_another_formats_name() {
    let home = Home::new();
    let out = home.path().join("game.sgf");
    let done = home.run(&format!("review chess - --nodes 10 --out '{}'", out.display()), "e4");
    assert!(done.err.contains("end the name in .pgn") && !out.exists(), "{done:?}");
}
