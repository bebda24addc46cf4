//! The properties that stand for tags and glyphs.

use super::{Dialect, Property};

use crate::Tags;
use board_core::record::RecordError;

/// A private property whose values, `Name:value`, are the tags that have none of their own.
const OTHER_TAGS: &str = "XT";
/// A private property whose values are the glyphs that have none of their own.
const OTHER_NAGS: &str = "XN";

const TAGS: [(&str, &str); 6] = [
    ("EV", "Event"),
    ("PC", "Site"),
    ("RO", "Round"),
    ("PB", "Black"),
    ("PW", "White"),
    ("RE", "Result"),
];

/// Those that SGF has and GGF hasn't.
const SGF_TAGS: &[(&str, &str)] = &[
    ("GN", "GameName"),
    ("GC", "GameComment"),
    ("BR", "BlackRank"),
    ("WR", "WhiteRank"),
    ("BT", "BlackTeam"),
    ("WT", "WhiteTeam"),
    ("TM", "TimeLimit"),
    ("OT", "Overtime"),
    ("ON", "Opening"),
    ("AN", "Annotator"),
    ("SO", "Source"),
    ("CP", "Copyright"),
    ("AP", "Application"),
];

/// Those below 10 judge the move, and the others the position.
const GLYPHS: [(u8, &str, &str); 8] = [
    (1, "TE", "1"),
    (2, "BM", "1"),
    (3, "TE", "2"),
    (4, "BM", "2"),
    (5, "IT", ""),
    (6, "DO", ""),
    (10, "DM", "1"),
    (13, "UC", "1"),
];

/// What says how a file is encoded or how to draw a board, and so is no tag.
const NOT_TAGS: [&str; 23] = [
    "FF", "CA", "ST", "FG", "PM", "VW", "LB", "TR", "SQ", "CR", "MA", "SL", "AR", "LN", "DD", "MN",
    "BL", "WL", "B", "W", "C", OTHER_TAGS, OTHER_NAGS,
];

fn known_tags<D: Dialect>() -> impl Iterator<Item = (&'static str, &'static str)> {
    let own = if D::SEPARATES_MOVES { SGF_TAGS } else { &[] };
    TAGS.iter().chain(own).chain(D::TAGS).copied()
}

/// Adds the tags that a property stands for, unless they are there already, and says if it did.
/// With `any_name`, an unknown property is a tag of its own name.
pub(super) fn read_tag<D: Dialect>(
    property: &Property<'_>,
    any_name: bool,
    tags: &mut Tags,
) -> Result<bool, RecordError> {
    let (name, value) = (&*property.name, &*property.value);
    let known = known_tags::<D>().find(|&(known, _)| known == name).map(|(_, tag)| tag);
    let tag = known.or(Some(name).filter(|name| any_name && keeps_its_name::<D>(name)));
    match (tag, value.split_once(':')) {
        (Some(tag), _) if tags.get(tag).is_none() => tags.add(tag, value)?,
        (None, _) if name == "DT" && tags.get("Date").is_none() => {
            let (date, time) = D::read_date(value);
            tags.add("Date", &date)?;
            if let Some(time) = time {
                tags.add("Time", &time)?;
            }
        }
        (None, Some((tag, value)))
            if name == OTHER_TAGS && Tags::is_name(tag) && !Tags::is_derived(tag) =>
        {
            tags.add(tag, value)?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// The properties for the tags that don't restate the start or the result.
pub(super) fn tag_properties<D: Dialect>(tags: &Tags) -> Vec<(&str, Vec<String>)> {
    let first = |tag: &str| tags.all().find(|(name, _)| name.eq_ignore_ascii_case(tag));
    let date = first("Date").and_then(|(_, date)| {
        [first("Time").map(|(_, time)| time), None].into_iter().find_map(|time| {
            let value = D::date_value(date, time);
            let exact = D::read_date(&value) == (date.into(), time.map(String::from));
            exact.then_some((value, time.is_some()))
        })
    });
    let (mut properties, mut others) = (Vec::new(), Vec::new());
    let mut previous = "";
    for (name, value) in tags.all() {
        let is_repeat = std::mem::replace(&mut previous, name) == name;
        let is = |tag: &str| tag.eq_ignore_ascii_case(name);
        match (known_tags::<D>().find(|(_, tag)| is(tag)), &date) {
            _ if Tags::is_derived(name) => {}
            // A node has a property once.
            _ if is_repeat => others.push(format!("{name}:{value}")),
            (Some((property, _)), _) => properties.push((property, vec![value.into()])),
            (_, Some((date, _))) if is("Date") => properties.push(("DT", vec![date.clone()])),
            (_, Some((_, true))) if is("Time") => {}
            _ if keeps_its_name::<D>(name) => properties.push((name, vec![value.into()])),
            _ => others.push(format!("{name}:{value}")),
        }
    }
    properties.push((OTHER_TAGS, others));
    properties
}

fn keeps_its_name<D: Dialect>(name: &str) -> bool {
    let taken = NOT_TAGS.iter().chain(D::SETUP).chain(&["DT"]).any(|&taken| taken == name);
    (1..=16).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_uppercase())
        && !taken
        && !Tags::is_derived(name)
        && known_tags::<D>().all(|(known, _)| known != name)
}

pub(super) fn read_nag(property: &Property<'_>) -> Option<u8> {
    if property.name == OTHER_NAGS {
        return property.value.parse().ok();
    }
    let mut named = GLYPHS.iter().filter(|(_, name, _)| *name == property.name);
    let value = property.value.trim();
    named.find(|(.., usual)| value.is_empty() || *usual == value).map(|&(nag, ..)| nag)
}

/// A node may judge its move once and its position once. Later glyphs go in the private property.
pub(super) fn nag_properties(nags: &[u8]) -> Vec<(&'static str, Vec<String>)> {
    let mut properties = Vec::new();
    let mut judged = [false; 2];
    for nag in nags {
        match GLYPHS.iter().find(|(standard, ..)| standard == nag) {
            Some(&(_, name, value)) if !judged[usize::from(*nag >= 10)] => {
                judged[usize::from(*nag >= 10)] = true;
                properties.push((name, vec![value.into()]));
            }
            _ => break,
        }
    }
    properties.push((OTHER_NAGS, nags[properties.len()..].iter().map(u8::to_string).collect()));
    properties
}
