//! The properties that stand for tags and glyphs.

use super::{Dialect, Property};

use crate::{Tags, limit};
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
    TAGS.iter().chain(D::TAGS).copied()
}

/// Adds the tags that a property stands for. Above the moves, an unknown one keeps its name.
pub(super) fn read_tag<D: Dialect>(
    property: &Property<'_>,
    above_moves: bool,
    tags: &mut Tags,
) -> Result<(), RecordError> {
    let (name, value) = (&*property.name, &*property.value);
    if let Some((_, tag)) = known_tags::<D>().find(|&(known, _)| known == name) {
        tags.set(tag, value);
    } else if name == "DT" {
        let (date, time) = D::read_date(value);
        tags.set("Date", &date);
        time.inspect(|time| tags.set("Time", time));
    } else if name == OTHER_TAGS {
        let named = value
            .split_once(':')
            .filter(|(name, _)| Tags::is_name(name) && !Tags::is_derived(name));
        named.inspect(|(name, value)| tags.set(name, value));
    } else if above_moves && keeps_its_name::<D>(name) {
        tags.set(name, value);
    }
    limit::check_tags(tags.len())
}

/// The properties for the tags that don't restate the start or the result.
pub(super) fn tag_properties<D: Dialect>(tags: &Tags) -> Vec<(&str, Vec<String>)> {
    let date = tags.get("Date").and_then(|date| {
        [tags.get("Time"), None].into_iter().find_map(|time| {
            let value = D::date_value(date, time);
            let exact = D::read_date(&value) == (date.into(), time.map(String::from));
            exact.then_some((value, time.is_some()))
        })
    });
    let (mut properties, mut others) = (Vec::new(), Vec::new());
    for (name, value) in tags.iter().filter(|(name, _)| !Tags::is_derived(name)) {
        let is = |tag: &str| tag.eq_ignore_ascii_case(name);
        match (known_tags::<D>().find(|(_, tag)| is(tag)), &date) {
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
    let named = || GLYPHS.iter().filter(|(_, name, _)| *name == property.name);
    let exact = named().find(|(.., value)| *value == property.value);
    exact.or_else(|| named().next()).map(|&(nag, ..)| nag)
}

/// A node may have only one of the standard glyphs, so any later ones go in the private property.
pub(super) fn nag_properties(nags: &[u8]) -> [(&'static str, Vec<String>); 2] {
    let standard = GLYPHS.iter().find(|(nag, ..)| nags.first() == Some(nag));
    let others = nags.iter().skip(usize::from(standard.is_some())).map(u8::to_string).collect();
    let first = standard.map_or(("", Vec::new()), |&(_, name, value)| (name, vec![value.into()]));
    [first, (OTHER_NAGS, others)]
}
