//! Whose rules a game follows: by its tags, or failing those by its squares and moves.

use formats::pgn::preview;
use formats::{Cursor, Notation, Tags};

use crate::{Board, Position, Rules, SetupError, SetupErrorKind, Variant, notation};

const LARGE: Rules = Rules::new(Variant::International);

/// The rules that the tags name, or else `given`.
pub(super) fn named(tags: &Tags, given: Rules) -> Result<Rules, SetupError> {
    let by_type = by_game_type(tags)?;
    let name = tags.variant().unwrap_or_default();
    let is = |names: &[&str]| names.iter().any(|known| name.starts_with(known));
    let unnamed =
        by_type.filter(|it| it.flies() || given.variant().flies()).unwrap_or(given.variant());
    let variant = match &*name {
        "" | "fromposition" => unnamed,
        "standard" | "normal" if unnamed.flies() => unnamed,
        "damisah" => Variant::Damisah,
        _ if is(&["english", "american", "checkers", "standard"]) => Variant::English,
        _ if is(&["international"]) => Variant::International,
        _ if is(&["russian"]) => Variant::Russian,
        _ if is(&["brazilian"]) => Variant::Brazilian,
        _ => return Err(tags.unknown_variant("Variant")),
    };
    if by_type.is_some_and(|it| game_type(it) != game_type(variant)) {
        let message = format_args!("the GameType is not that of the Variant, {variant}");
        return Err(SetupError::new(SetupErrorKind::Unsupported, message));
    }
    Ok(Rules::new(variant))
}

/// PDN's number for a variant.
fn game_type(variant: Variant) -> &'static str {
    let value = Board::rule_tags(Rules::new(variant))[0].1;
    value.split_once(',').map_or(value, |(number, _)| number)
}

fn by_game_type(tags: &Tags) -> Result<Option<Variant>, SetupError> {
    let Some(value) = tags.known("GameType") else { return Ok(None) };
    let fields = Vec::from_iter(value.split(',').map(str::trim));
    let has_its_board = |variant: &&Variant| {
        let side = variant.layout().side();
        fields.iter().skip(2).take(2).all(|field| field.parse() == Ok(side))
    };
    // Letters that count from another corner would name other squares.
    let is_turned = fields.get(4).is_some_and(|it| it.starts_with('A') && *it != "A0");
    match Variant::ALL.iter().find(|&&it| game_type(it) == fields[0]).filter(has_its_board) {
        Some(&variant) if !is_turned => Ok(Some(variant)),
        _ => Err(tags.unknown_variant("GameType")),
    }
}

/// The rules of a game whose tags name none, where its text shows others than `given`.
///
/// 10x10 shows in the numbers. Letters don't tell Russian from Brazilian, so unless the rules were
/// given they are taken only for a game that looks English.
pub(super) fn shown(tags: &Tags, moves: &Cursor<'_>, given: Rules) -> Result<Rules, SetupError> {
    let is_vague = |name: String| ["", "fromposition", "standard", "normal"].contains(&&*name);
    if tags.known("GameType").is_some() || !tags.variant().is_none_or(is_vague) || given == LARGE {
        return Ok(given);
    }
    let fits = |rules| tags.start(rules).is_ok_and(|it: Board| preview::fits(it, tags, moves));
    let words = preview::words(moves, 3);
    let first = words.first().copied().unwrap_or_default();
    let fen = tags.known("FEN");
    let is_lettered = |text: &str| text.contains(|c| matches!(c, 'a'..='h'));
    if !is_lettered(first) && !fen.is_some_and(is_lettered) {
        let is_large = match fen {
            // A space may part the squares of a move.
            None => (1..=words.len()).any(|it| notation::opens_large_board(&words[..it].concat())),
            Some(fen) if Board::parse(fen, given).is_err() => Board::parse(fen, LARGE).is_ok(),
            Some(_) => !fits(given) && fits(LARGE),
        };
        return Ok(if is_large { LARGE } else { given });
    }
    let is_form_of = |rules| {
        tags.start(rules).is_ok_and(|it: Board| first.is_empty() || it.parse_move(first).is_ok())
    };
    let names_white_first =
        tags.position("White").is_some_and(|it| Some(it) < tags.position("Black"));
    let has_colons = || preview::words(moves, 1000).iter().any(|word| word.contains(':'));
    let could_fly = || [Variant::Russian, Variant::Brazilian].map(Rules::new);
    let is_unclear = || match fits(given) {
        true => (names_white_first || has_colons()) && could_fly().into_iter().any(is_form_of),
        false => could_fly().into_iter().any(|it| fits(it) || tags.len() > 0 && is_form_of(it)),
    };
    if !moves.has_given_rules && is_unclear() {
        let message = "with no GameType, this game on 8x8 could be Russian or Brazilian draughts: \
                       start a game of that variant first, or name it, as in --variant russian";
        return Err(SetupError::new(SetupErrorKind::Unsupported, message));
    }
    Ok(given)
}
