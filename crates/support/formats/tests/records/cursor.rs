//! The scanning that every parser shares.

use fastrand::Rng;
use formats::Cursor;

#[test]
fn the_wide_search_agrees_with_a_plain_one() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let text =
            String::from_iter((0..rng.usize(..40)).map(|_| {
                if rng.bool() { rng.char(..='\u{ff}') } else { rng.char('\u{8}'..'\u{d}') }
            }));
        assert_eq!(Cursor::new(&text).find(0, *b"\n}"), text.find(['\n', '}']), "{text:?}");
    }
}

#[test]
fn every_kind_of_space_is_skipped() {
    let mut cursor = Cursor::new("\u{feff} \n\u{a0}\x1a\né");
    assert_eq!((cursor.skip_space(), cursor.rest()), (2, "é"));
}
