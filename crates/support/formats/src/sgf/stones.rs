//! SGF for games in which two sides place stones, and whose positions are rows of `X`, `O` and `.`.

use std::marker::PhantomData;

use super::{Dialect, Property, Written, read_sgf_result, sgf_result_value};
use crate::termination::Termination;
use crate::{Notation, Tags, malformed, other_game, unsupported};
use board_core::internal::text::{PASS_WORDS, quote};
use board_core::record::{Ply, Record, RecordError};
use board_core::{Cell, MoveError, MoveErrorKind, Outcome, SetupError};
use engine_kit::view::{Present, RuleChoice};

const GO_RULES: [&str; 9] =
    ["japanese", "chinese", "korean", "aga", "goe", "ing", "nz", "new zealand", "tromp"];

/// What differs between such games: the meaning of `RU`.
pub trait Stones: Notation + Present {
    /// Amends `choice` by a value of `RU`.
    ///
    /// # Errors
    /// If it names rules that the game doesn't have.
    fn read_rules(value: &str, choice: &mut RuleChoice) -> Result<(), SetupError>;

    /// Whether a value of `RU` says anything of this game's rules.
    fn names_rules(value: &str) -> bool {
        let mut choice = RuleChoice::default();
        Self::read_rules(value, &mut choice).is_ok() && choice != RuleChoice::default()
    }

    /// The value of `RU`.
    fn rules_value(choice: &RuleChoice) -> String;

    /// The width and height of the board.
    fn size(&self) -> (u8, u8);
}

/// Reads a pass, which is a null move in a record. After the end it is no ply at all.
pub fn read_pass<P: Stones>(position: &P, word: &str) -> Option<Option<Ply<P::Move>>> {
    let is_pass = PASS_WORDS.iter().any(|pass| pass.eq_ignore_ascii_case(word));
    is_pass.then(|| position.outcome().is_none().then_some(Ply::Null))
}

/// The dialect of such a game.
#[derive(Debug)]
pub struct Sgf<P>(PhantomData<P>);

impl<P: Stones> Dialect for Sgf<P> {
    type Board = P;

    const NAME: &'static str = "sgf";
    const TAGS: &'static [(&'static str, &'static str)] = &[("RU", "Variant")];
    const SETUP: &'static [&'static str] = &["GM", "SZ", "AB", "AW", "AE", "PL"];
    const SEPARATES_MOVES: bool = true;

    /// Programs made for Go mark every game as theirs, so only Go's boards and scoring show it.
    fn doubt(properties: &[Property<'_>]) -> Option<RecordError> {
        let find = |name| Property::find(properties, name).filter(|value| !value.is_empty());
        let rules = find("RU").unwrap_or_default().to_lowercase();
        let has_go_rules = GO_RULES.iter().any(|name| rules.starts_with(name));
        let number = |text: &str| text.trim().parse::<f32>().unwrap_or(0.0);
        let score = find("RE").and_then(|result| result.split_once('+'));
        let is_counted = score.is_some_and(|(_, score)| ![0.0, 1.0].contains(&number(score)));
        let is_marked = match find("GM") {
            Some(game) => other_game::in_sgf(game) == "Go",
            None => has_go_rules || find("KM").is_some_and(|komi| number(komi) != 0.0),
        };
        let has_go_board = find("SZ").is_none_or(|size| ["9", "13", "19"].contains(&size));
        let has_handicap = find("HA").is_some_and(|stones| number(stones) >= 2.0);
        let names_our_rules = !has_go_rules && find("RU").is_some_and(P::names_rules);
        (is_marked && !names_our_rules && (has_go_board || is_counted || has_handicap)).then(|| {
            let ours = P::GAME;
            unsupported(format_args!("this is a game of Go, not of {ours}, which has GM[4]"))
        })
    }

    fn start(properties: &[Property<'_>], rules: P::Rules) -> Result<P, RecordError> {
        let find = |name| Property::find(properties, name).filter(|value| !value.is_empty());
        if let Some(game) = find("GM").map(other_game::in_sgf)
            && !["gomoku", "Go"].contains(&&*game)
        {
            return Err(other_game::refusal::<P>(&game));
        }
        let mut choice = P::rule_choice(rules);
        if let Some(size) = find("SZ") {
            let bad = || malformed(format_args!("SZ[{}] is not a size", quote(size)));
            let (width, height) = size.split_once([':', 'x']).unwrap_or((size, size));
            let size = width.trim().parse().ok().zip(height.trim().parse().ok()).ok_or_else(bad)?;
            choice.size = Some(size);
        }
        match find("RU") {
            Some(value) => P::read_rules(value, &mut choice)?,
            // Gomoku shares its number, but nobody plays so short a line on so large a board.
            None if choice.in_a_row == Some(3)
                && choice.size >= Some((15, 15))
                && find("SZ").is_some() =>
            {
                return Err(other_game::refusal::<P>("gomoku"));
            }
            None => {}
        }
        set_up(P::start(P::choose_rules(&choice)?), properties)
    }

    fn start_properties(start: &P, tags: &Tags) -> [Vec<Written>; 2] {
        let (width, height) = start.size();
        let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
        let choice = P::rule_choice(start.rules());
        let says_the_same = |value: &&str| {
            let mut read = RuleChoice { size: choice.size, ..P::rule_choice(P::Rules::default()) };
            P::read_rules(value, &mut read).is_ok() && read == choice
        };
        let rules = tags.known("Variant").filter(says_the_same);
        let rules = rules.map_or_else(|| P::rules_value(&choice), String::from);
        let identity = [("FF", "4"), ("GM", "4"), ("CA", "UTF-8"), ("SZ", &size), ("RU", &rules)];
        let identity = identity.map(|(name, value)| (name, vec![value.into()])).into();
        if !start.is_set_up() {
            return [identity, Vec::new()];
        }
        let text = start.to_string();
        let points = |stone| {
            let rows = text.split([' ', '/']).take(height.into()).zip(0..);
            let cells = rows.flat_map(|(row, y)| row.bytes().zip(0..).map(move |(c, x)| (c, x, y)));
            cells.filter(|&(c, ..)| c == stone).map(|(_, x, y)| point_text(x, y)).collect()
        };
        let turn = vec![["B", "W"][start.turn().index()].into()];
        [identity, vec![("AB", points(b'X')), ("AW", points(b'O')), ("PL", turn)]]
    }

    fn read_move(position: &P, value: &str) -> Result<(String, String), MoveError> {
        let size = position.size();
        let text = if value.is_empty() || value == "tt" && size.0.max(size.1) <= 19 {
            "--".into()
        } else if value.ends_with(|c: char| c.is_ascii_digit()) {
            value.parse::<Cell>()?.to_string()
        } else {
            let (x, y) = point(value, size)?;
            Cell::new(x, size.1 - 1 - y).to_string()
        };
        Ok((text, String::new()))
    }

    fn move_value<'a>(position: &P, text: &str, comment: &'a str) -> (String, &'a str) {
        let point = |cell: Cell| point_text(cell.column(), position.size().1 - 1 - cell.row());
        (text.parse().map(point).unwrap_or_default(), comment)
    }

    fn read_result(value: &str) -> Option<(Outcome, Option<Termination>)> {
        read_sgf_result(value)
    }

    fn result_value(record: &Record<P>, outcome: Outcome, as_read: Option<&str>) -> String {
        sgf_result_value(record, outcome, as_read, None)
    }
}

/// Places the stones of `AB` and `AW`. Without `PL`, the first move or the count gives the turn.
fn set_up<P: Stones>(empty: P, properties: &[Property<'_>]) -> Result<P, RecordError> {
    let size = empty.size();
    let mut rows = vec![vec!['.'; size.0.into()]; size.1.into()];
    for property in properties.iter().filter(|property| !property.value.trim().is_empty()) {
        let stone = match &*property.name {
            "AB" => 'X',
            "AW" => 'O',
            "AE" => '.',
            _ => continue,
        };
        let value = property.value.trim();
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let corner = |text| {
            point(text, size).map_err(|error| malformed(format_args!("{}: {error}", property.name)))
        };
        let (from, to) = (corner(from)?, corner(to)?);
        for row in &mut rows[from.1.min(to.1).into()..=from.1.max(to.1).into()] {
            row[from.0.min(to.0).into()..=from.0.max(to.0).into()].fill(stone);
        }
    }
    let count = |stone| rows.iter().flatten().filter(|&&cell| cell == stone).count();
    let first_move = properties.iter().find(|property| property.is_move()).map(|mv| &*mv.name);
    let second_to_move = match first_move.or(Property::find(properties, "PL")) {
        Some(side) => side.starts_with(['W', 'w', '2']),
        None => count('X') > count('O'),
    };
    if count('X') + count('O') == 0 && !second_to_move {
        return Ok(empty);
    }
    let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
    let text = format!("{} {}", rows.join("/"), if second_to_move { 'O' } else { 'X' });
    Ok(P::parse(&text, empty.rules())?)
}

/// The column, and the row from the top.
fn point(value: &str, (width, height): (u8, u8)) -> Result<(u8, u8), MoveError> {
    match *value.to_ascii_lowercase().as_bytes() {
        [x @ b'a'..=b'z', y @ b'a'..=b'z'] if x - b'a' < width && y - b'a' < height => {
            Ok((x - b'a', y - b'a'))
        }
        [b'a'..=b'z', b'a'..=b'z'] => Err(MoveError::off_board(value)),
        _ => Err(MoveError::new(
            MoveErrorKind::Syntax,
            format_args!("'{}' is not two letters, such as cd", quote(value)),
        )),
    }
}

fn point_text(column: u8, row_from_top: u8) -> String {
    [column, row_from_top].iter().map(|&index| char::from(b'a' + index)).collect()
}
