//! Gomoku with PGN's tags and numbers, as PlayOK saves it.
//!
//! There each turn of a seat has a word, so an opening reads `1. f6 k9 2. g10 white 3. -- h7`:
//! a colour is a choice, and `--` a turn without a stone. The tags name the seats, not the colours.

use board_core::record::{Format, Record};
use board_core::{Outcome, Player};

use super::header;
use super::token::{self, Token};
use crate::other_game::first_words;
use crate::sgf::stones::Stones;
use crate::{Codec, Cursor, Parse, Reading, TextReading, read_score, score_text};

/// Renju's opening, the longest, has fourteen turns.
const OPENING_TURNS: usize = 16;
/// After this many stones, `--` is a pass.
const OPENING_STONES: usize = 6;

/// The format, which is read but not written.
pub const fn format<P: Stones>() -> Format<P> {
    let read = Reading::Text(TextReading { begins: begins::<P>, parse, line_by_line: false });
    Codec { name: "pgn", extension: "pgn", read, write: None }.format()
}

fn begins<P: Stones>(text: &str, _: P::Rules) -> bool {
    let turns = || first_words(&mut Cursor::new(&text[..game_length(text, 256)]), OPENING_TURNS);
    header::begins(text)
        || text.starts_with("1.") && turns().iter().any(|(_, word)| choice(word).is_some())
}

fn parse<P: Stones>(cursor: &mut Cursor<'_>, rules: P::Rules) -> Parse<P> {
    let text = cursor.rest();
    let mut moves = Cursor::new(text);
    let tags = header::read(&mut moves).tags;
    let length = match header::begins(text) {
        true => moves.offset() + tagged_length(moves.rest()),
        false => game_length(text, text.len()),
    };
    let turns = first_words(&mut moves, OPENING_TURNS);
    let turns = Vec::from_iter(turns.into_iter().filter(|&(offset, _)| offset < length));
    let from_playok = tags.get("GameType").is_some();
    if !from_playok && turns.iter().all(|(_, word)| choice(word).is_none()) {
        return super::parse_warily(cursor, rules);
    }
    let opening = Opening::read(&turns);
    // With spaces for the words that place no stone, the rest is plain PGN, and keeps its offsets.
    let mut plain = text[..length].to_owned();
    for &(offset, word) in &opening.idle {
        plain.replace_range(offset..offset + word.len(), &" ".repeat(word.len()));
    }
    let mut choice = P::rule_choice(rules);
    if opening.is_renju {
        P::read_rules("renju", &mut choice)?;
    } else if from_playok && choice.variant == P::rule_choice(P::Rules::default()).variant {
        P::read_rules("standard", &mut choice)?;
    }
    let mut inner = Cursor::new(&plain);
    (inner.above, inner.skips_moves) = (cursor.above, cursor.skips_moves);
    let game = super::parse_warily(&mut inner, P::choose_rules(&choice).unwrap_or(rules));
    cursor.blame(cursor.offset() + inner.blamed());
    cursor.advance(inner.offset());
    Ok(game?.map(|record| opening.apply(record)))
}

/// The length of the text up to the next game's tags.
fn tagged_length(text: &str) -> usize {
    let mut cursor = Cursor::new(text);
    loop {
        cursor.skip_space();
        match token::next(&mut cursor) {
            Token::End => return cursor.offset(),
            Token::LineComment => _ = cursor.take_line(),
            _ => {}
        }
    }
}

/// The length of a game with no tags, up to a blank line or the next first move.
fn game_length(text: &str, limit: usize) -> usize {
    let text = &text[..text.floor_char_boundary(limit)];
    let ends = |&(end, _): &(usize, &str)| {
        let rest = text[end + 1..].trim_start_matches(' ');
        rest.starts_with(['\n', '[']) || rest.starts_with("1.")
    };
    text.match_indices('\n').find(ends).map_or(text.len(), |(end, _)| end)
}

fn choice(word: &str) -> Option<Player> {
    Player::ALL
        .into_iter()
        .find(|player| ["black", "white"][player.index()].eq_ignore_ascii_case(word))
}

#[derive(Default)]
struct Opening<'a> {
    /// The words that place no stone, with their offsets.
    idle: Vec<(usize, &'a str)>,
    /// In renju the opener's three stones each have a turn.
    is_renju: bool,
    /// Whether the first seat ended with the white stones.
    is_swapped: bool,
    /// The colour that was chosen, and the stones that stood then.
    chosen: Option<(&'a str, usize)>,
    /// The fifth stone that Black offered and White turned down.
    declined: Option<&'a str>,
}

impl<'a> Opening<'a> {
    fn read(turns: &[(usize, &'a str)]) -> Self {
        let is_renju = turns.get(1).is_some_and(|&(_, word)| word == "--");
        let mut opening = Self { is_renju, ..Self::default() };
        let mut stones = Vec::new();
        for &(offset, word) in turns {
            match choice(word) {
                // The second seat chooses, unless it added two stones and left that to the first.
                Some(colour) => {
                    let chooser = if stones.len() == 5 { Player::First } else { Player::Second };
                    opening.is_swapped = colour != chooser;
                    opening.chosen = Some((word, stones.len()));
                }
                None if word == "--" && stones.len() < OPENING_STONES => {}
                None => {
                    stones.push((offset, word));
                    if let [.., one, other, (_, kept)] = stones[..]
                        && is_renju
                        && stones.len() == 7
                        && opening.declined.is_none()
                        && (kept == one.1 || kept == other.1)
                    {
                        opening.declined = Some(if kept == one.1 { other.1 } else { one.1 });
                        opening.idle.extend(stones.drain(4..6));
                    }
                    continue;
                }
            }
            opening.idle.push((offset, word));
        }
        opening
    }

    fn apply<P: Stones>(&self, mut record: Record<P>) -> Record<P> {
        let fifth = record.main_line().nth(4).map(|node| (node.id(), node.comment()));
        if let (Some((id, None)), Some(declined)) = (fifth, self.declined)
            && let Some(mut node) = record.node_mut(id)
        {
            node.set_comment(&format!("Also offered: {declined}."));
        }
        if let Some((colour, stones)) = self.chosen {
            if !self.is_renju {
                let branch = if stones == 5 { "two " } else { "" };
                record.set_tag("OpeningRule", "swap2");
                record.set_tag("OpeningChoices", &format!("{branch}{}", colour.to_lowercase()));
            }
            record.set_tag("OpeningPlies", &stones.to_string());
        }
        if self.is_swapped {
            swap_seats(&mut record);
        }
        record
    }
}

/// Gives each colour the other's tags and result.
fn swap_seats<P: Stones>(record: &mut Record<P>) {
    let outcome = record.stated_outcome().map(|outcome| match outcome {
        Outcome::Win(winner) => Outcome::Win(!winner),
        Outcome::Draw => Outcome::Draw,
    });
    record.stated = outcome;
    let seated = std::mem::take(&mut record.tags);
    for (name, value) in seated.iter() {
        let other = match (name.strip_prefix("Black"), name.strip_prefix("White")) {
            (Some(rest), _) => format!("White{rest}"),
            (_, Some(rest)) => format!("Black{rest}"),
            _ if name == "Result" && read_score(value).is_some() => {
                record.tags.set(name, score_text(outcome));
                continue;
            }
            _ => name.into(),
        };
        match seated.get(&other) {
            Some(others) if other != name => record.tags.set(name, others),
            _ => record.tags.set(&other, value),
        }
    }
}
