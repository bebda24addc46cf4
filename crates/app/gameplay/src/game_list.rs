//! A list of games with a filter: those of a file, or the saves.

use std::ops::Range;

use board_core::internal::record::score_text;

use crate::text::printable;
use crate::{AnyRecord, regulars};

/// The characters that are kept of a name, and of a fault.
const LONGEST_FIELD: usize = 100;
const LONGEST_FAULT: usize = 300;

/// What a list says of one game. What is unknown is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row<'a> {
    /// The first and the second player.
    pub players: [&'a str; 2],
    /// As in `1972.07.23`, or as much of that as is known.
    pub date: &'a str,
    /// Where it was played; of a save, which game it is.
    pub event: &'a str,
    /// As in `1-0`; of a save, how far it has got.
    pub result: &'a str,
    /// The opening's name.
    pub opening: &'a str,
    /// Why the game can't be read. Nothing else is then known.
    pub fault: &'a str,
}

impl<'a> Row<'a> {
    /// What a record says of itself.
    pub fn of(record: &'a dyn AnyRecord) -> Self {
        let known = |name| {
            let value = record.tag(name)?.trim().trim_end_matches(".??");
            Some(value).filter(|value| !value.chars().all(|c| c == '?'))
        };
        Self {
            players: record.players().map(Option::unwrap_or_default),
            date: known("Date").or_else(|| known("UTCDate")).unwrap_or_default(),
            event: known("Event").unwrap_or_default(),
            result: score_text(record.outcome()),
            opening: record.opening().or_else(|| known("Opening")).unwrap_or_default(),
            fault: "",
        }
    }

    /// Names the game, as in `Ann - Bo, 1-0, Club final, 2024.01.02`. It is safe to show.
    pub fn caption(&self) -> String {
        let players = self.players.map(|name| if name.is_empty() { "?" } else { name }).join(" - ");
        let parts = [players.as_str(), self.result, self.event, self.date];
        let known = parts.into_iter().filter(|part| !["", "*", "? - ?"].contains(part));
        let short = known.map(|part| String::from_iter(part.chars().take(2 * LONGEST_FIELD)));
        printable(&Vec::from_iter(short).join(", "))
    }

    /// The columns of a table.
    pub fn cells(&self) -> [&'a str; 6] {
        [self.players[0], self.players[1], self.result, self.date, self.event, self.opening]
    }
}

/// The widths of the [cells](Row::cells) of a table that fits `room`, with two spaces before each
/// column. One that no row fills has none, and the widest give way first.
pub fn column_widths(
    rows: &[(usize, Row<'_>)],
    room: usize,
    measure: fn(&str) -> usize,
) -> [usize; 6] {
    let widest = |column: usize| rows.iter().map(|(_, row)| measure(row.cells()[column])).max();
    let mut widths: [usize; 6] = std::array::from_fn(|column| widest(column).unwrap_or(0));
    while widths.iter().map(|&width| if width > 0 { width + 2 } else { 0 }).sum::<usize>() > room {
        if let Some(width) = widths.iter_mut().max() {
            *width -= 1;
        }
    }
    widths
}

/// Rows that are numbered from 1, of which a filter leaves some on show. They are safe to print.
#[derive(Clone, Debug, Default)]
pub struct GameList {
    /// Every row, with a tab after each field. One text takes a third of the memory of many.
    text: String,
    ends: Vec<usize>,
    filter: String,
    /// The numbers of the rows that pass it.
    shown: Vec<usize>,
}

impl GameList {
    /// Adds a row at the end, before any filter is set.
    pub fn push(&mut self, row: Row<'_>) {
        debug_assert!(self.filter.is_empty());
        let Row { players: [first, second], date, event, result, opening, fault } = row;
        for field in [first, second, date, event, result, opening] {
            self.push_field(field, LONGEST_FIELD);
        }
        self.push_field(fault, LONGEST_FAULT);
        self.ends.push(self.text.len());
        self.shown.push(self.ends.len());
    }

    /// The number of rows, whatever the filter.
    pub fn total(&self) -> usize {
        self.ends.len()
    }

    /// The numbers of the rows that pass the filter.
    pub fn shown(&self) -> &[usize] {
        &self.shown
    }

    /// The row with this number.
    pub fn row(&self, number: usize) -> Option<Row<'_>> {
        let mut fields = self.line(number)?.split('\t');
        let [first, second, date, event, result, opening, fault] =
            std::array::from_fn(|_| fields.next().unwrap_or_default());
        Some(Row { players: [first, second], date, event, result, opening, fault })
    }

    /// These of the rows on show, or as many as there are, with their numbers.
    pub fn page(&self, places: Range<usize>) -> Vec<(usize, Row<'_>)> {
        let numbers = self.shown.iter().skip(places.start).take(places.len());
        numbers.filter_map(|&number| Some((number, self.row(number)?))).collect()
    }

    /// The people who play in those games, each with how many, the most first.
    pub fn players(&self) -> Vec<(String, usize)> {
        regulars(&mut self.shown.iter().filter_map(|&it| self.row(it)).flat_map(|row| row.players))
    }

    /// How many are on show, as in "3 of 120 games".
    pub fn count_text(&self) -> String {
        let (shown, total) = (self.shown.len(), self.total());
        let games = if total == 1 { "game" } else { "games" };
        if shown == total {
            format!("{total} {games}")
        } else {
            format!("{shown} of {total} {games}")
        }
    }

    /// The filter, as it was typed.
    pub fn filter(&self) -> &str {
        &self.filter
    }

    /// Shows only the rows that have each of these words, in either case. `#12` is row 12.
    pub fn set_filter(&mut self, filter: &str) {
        if filter == self.filter {
            return;
        }
        // Typing on can only narrow the list, except in a row's number.
        let mut shown = match filter.starts_with(&self.filter) && !filter.contains('#') {
            true => std::mem::take(&mut self.shown),
            false => (1..=self.total()).collect(),
        };
        let (lower, mut line) = (fold(filter), String::new());
        let mut words = Vec::from_iter(lower.split(|c: char| c.is_whitespace() || c == ','));
        words.retain(|word| !word.is_empty());
        words.sort_unstable();
        words.dedup();
        let number_in = |word: &str| word.strip_prefix('#')?.parse::<usize>().ok();
        shown.retain(|&number| {
            line.clear();
            match self.line(number).unwrap_or_default() {
                text if text.is_ascii() => line.push_str(text),
                text => line.push_str(&fold(text)),
            }
            line.make_ascii_lowercase();
            words
                .iter()
                .all(|word| number_in(word).map_or_else(|| line.contains(word), |it| it == number))
        });
        (self.filter, self.shown) = (filter.to_owned(), shown);
    }

    fn line(&self, number: usize) -> Option<&str> {
        let end = *self.ends.get(number.checked_sub(1)?)?;
        Some(&self.text[number.checked_sub(2).map_or(0, |before| self.ends[before])..end])
    }

    fn push_field(&mut self, field: &str, longest: usize) {
        if field.len() <= longest && field.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            self.text.push_str(field);
        } else {
            let end = field.char_indices().nth(longest).map_or(field.len(), |(end, _)| end);
            self.text.push_str(&printable(&field[..end]));
        }
        self.text.push('\t');
    }
}

/// A letter at a time, so that a part of a word is a part of the folded word.
fn fold(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list() -> GameList {
        let mut list = GameList::default();
        for (players, result) in
            [(["Ann", "Émile"], "1-0"), (["Bo\t\u{1b}", "Ann"], "0-1"), (["Émile", "Bo"], "1-0")]
        {
            list.push(Row { players, result, date: "2021.01.05", ..Row::default() });
        }
        list.push(Row { fault: "line 9: no such move", ..Row::default() });
        list
    }

    #[test]
    fn a_filter_asks_for_every_word_in_either_case() {
        let mut list = list();
        for (filter, shown) in [
            ("a", &[1, 2][..]),
            ("ANN, éMI", &[1]),
            ("1-0", &[1, 3]),
            ("1-0 x", &[]),
            ("#", &[]),
            ("#3", &[3]),
            ("such", &[4]),
            (" ", &[1, 2, 3, 4]),
        ] {
            list.set_filter(filter);
            assert_eq!(list.shown(), shown, "{filter}");
        }
    }

    #[test]
    fn a_page_keeps_the_numbers_and_is_safe_to_print() {
        let mut list = list();
        list.set_filter("bo");
        let page = Vec::from_iter(list.page(0..9).into_iter().map(|(at, row)| (at, row.players)));
        assert_eq!(page, [(2, ["Bo ?", "Ann"]), (3, ["Émile", "Bo"])]);
        assert_eq!((list.page(2..9), list.row(0), list.row(5)), (vec![], None, None));
        assert_eq!(list.count_text(), "2 of 4 games");
    }
}
