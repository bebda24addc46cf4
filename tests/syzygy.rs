//! `--syzygy` and `SyzygyPath`, with the two tables that hold nothing but draws.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::binary::{json, output, run};

/// A lone bishop or knight. Its tables name the pieces, and give one value for every position.
fn write_drawn_ending(folder: &Path, letter: char, piece: u8) {
    let results = [0x71, 0xe8, 0x23, 0x5d, 0x31, 0, 0xee, 0x66, 0x11 * piece, 0, 0x80, 2, 0x80, 2];
    let distances = [0xd7, 0x66, 0x0c, 0xa5, 0x31, 0, 0x0e, 0x06, piece, 0, 0x80];
    for (kind, beginning) in [('w', &results[..]), ('z', &distances)] {
        let mut table = beginning.to_vec();
        table.resize(64, 0);
        table.resize(80, 0xff);
        fs::write(folder.join(format!("K{letter}vK.rtb{kind}")), table).unwrap();
    }
}

fn tables() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_drawn_ending(folder.path(), 'B', 3);
    write_drawn_ending(folder.path(), 'N', 2);
    fs::write(folder.path().join("checksum.md5"), "other files are left alone").unwrap();
    folder
}

fn refusal(game: &str, folder: &Path) -> String {
    let done = run(&["solve", game, "--time=1ms", "--syzygy", folder.to_str().unwrap()], "");
    assert_eq!(done.status, Some(1), "{done:?}");
    done.err
}

#[test]
fn whole_tables_are_opened_and_leave_other_positions_to_the_search() {
    let folder = tables();
    let folder = folder.path().to_str().unwrap();
    let solved = json(&["solve", "chess", "--position=k7/8/2K5/8/8/8/8/7R w", "--syzygy", folder]);
    assert_eq!((&solved["value"], solved["line"].as_array().unwrap().len()), (&"win".into(), 3));
}

#[test]
fn a_damaged_table_is_named_with_its_fault() {
    type Damage = fn(&mut Vec<u8>);
    let damages: [(Damage, &str); 5] = [
        (|table| table.clear(), "length"),
        (|table| table.truncate(70), "length"),
        (|table| table[0] = b'<', "doesn't begin"),
        (|table| table[64..].fill(0), "blank"),
        (|table| table[11] = 4, "differs"),
    ];
    for (damage, fault) in damages {
        let folder = tables();
        let path = folder.path().join("KNvK.rtbw");
        let mut table = fs::read(&path).unwrap();
        damage(&mut table);
        fs::write(&path, table).unwrap();
        let error = refusal("chess", folder.path());
        assert!(error.contains("KNvK.rtbw is damaged") && error.contains(fault), "{error}");
    }
}

#[test]
fn a_missing_table_or_folder_is_named() {
    let folder = tables();
    assert!(refusal("othello", folder.path()).contains("for chess alone"));
    assert!(refusal("chess", &folder.path().join("none")).contains("can't read"));
    assert!(refusal("chess", tempfile::tempdir().unwrap().path()).contains("no Syzygy table"));
    for extension in ["rtbw", "rtbz"] {
        let named = |name: &str| folder.path().join(name).with_extension(extension);
        fs::copy(named("KBvK"), named("KBBvKN")).unwrap();
    }
    assert!(
        refusal("chess", folder.path()).contains("no KBvKN.rtbw, which the ending KBBvKN needs")
    );
    fs::remove_file(folder.path().join("KBvK.rtbz")).unwrap();
    assert!(refusal("chess", folder.path()).contains("no KBvK.rtbz"));
}

#[test]
fn a_gui_can_open_change_and_close_the_tables() {
    let (one, other) = (tables(), tables());
    let paths = [one.path(), Path::new("no such folder"), other.path(), Path::new("<empty>")];
    let set = |path: &Path| format!("setoption name SyzygyPath value {}\nuci\n", path.display());
    let printed = output(&["engine", "chess"], paths.map(set).concat());
    let open = printed
        .lines()
        .filter_map(|it| it.strip_prefix("option name SyzygyPath type string default "));
    assert!(open.map(Path::new).eq([paths[0], paths[3], paths[2], paths[3]]), "{printed}");
    assert!(printed.contains("info string error: can't read no such folder"), "{printed}");
}
