//! A list of games, printed a page at a time, from which one is chosen by its number.

use std::io;

use gameplay::lines::read_line;
use gameplay::text::quote;
use gameplay::{GameList, column_widths};
use runtime::{Catalog, Runtime, Shelf};
use textwrap::core::display_width;

use crate::Console;
use crate::report::review_list;
use crate::status::wrap;

const PAGE_ROWS: usize = 18;
const WIDTH: usize = 79;

/// Shows a list until one of its games is on the board, and says whether it came to that.
///
/// # Errors
/// If the console fails.
pub fn choose(
    runtime: &mut Runtime,
    console: &mut Console<'_>,
    mut catalog: Catalog,
) -> io::Result<bool> {
    let (mut top, mut is_new) = (0, true);
    let is_chosen = loop {
        if is_new {
            let (title, list) = (catalog.title(), &catalog.list);
            let (page, help) = (page(list, top), wrap(&help(&catalog)));
            writeln!(console.output, "\n{title}: {}\n{page}{help}", list.count_text())?;
        }
        write!(console.output, "Number> ")?;
        console.output.flush()?;
        let Some(line) = read_line(console.input)? else {
            writeln!(console.output)?;
            break false;
        };
        let line = line.unwrap_or_default();
        if console.echo {
            writeln!(console.output, "{}", quote(&line))?;
        }
        let (line, shelf) = (line.trim(), catalog.shelf());
        let (word, argument) = line.split_once(' ').unwrap_or((line, ""));
        let answer = match (word.to_lowercase().as_str(), argument.trim().parse(), shelf) {
            _ if let Ok(number) = line.parse() => match runtime.open_row(&mut catalog, number) {
                Ok(()) => break true,
                Err(cause) => Err(cause),
            },
            ("quit" | "q" | "exit" | "cancel", ..) if argument.is_empty() => break false,
            ("delete", Ok(number), Shelf::Saves) | ("restore", Ok(number), Shelf::Bin) => {
                runtime.move_row(&mut catalog, number)
            }
            ("undo", _, Shelf::Saves | Shelf::Bin) => runtime.undelete(&mut catalog),
            ("bin", _, Shelf::Saves) => {
                catalog = runtime.saves().bin_catalog();
                Ok(String::new())
            }
            ("saves", _, Shelf::Bin) => {
                catalog = runtime.saves().catalog();
                Ok(String::new())
            }
            ("review", _, Shelf::File) => match review_list(runtime, &catalog, argument.trim()) {
                Ok(report) => {
                    writeln!(console.output, "{report}")?;
                    is_new = false;
                    continue;
                }
                Err(cause) => Err(cause),
            },
            ("", ..) => {
                top =
                    if top + PAGE_ROWS < catalog.list.shown().len() { top + PAGE_ROWS } else { 0 };
                is_new = true;
                continue;
            }
            _ => {
                catalog.list.set_filter(line.trim_start_matches('/'));
                Ok(String::new())
            }
        };
        (top, is_new) = (if answer.is_ok() { 0 } else { top }, true);
        match answer {
            Ok(news) if news.is_empty() => {}
            Ok(news) => writeln!(console.output, "{}", wrap(&news))?,
            Err(cause) => {
                writeln!(console.output, "{}", wrap(&format!("Refused: {cause}.")))?;
                is_new = false;
            }
        }
    };
    runtime.keep_collection(catalog);
    Ok(is_chosen)
}

fn page(list: &GameList, top: usize) -> String {
    let rows = list.page(top..top + PAGE_ROWS);
    let digits = list.total().to_string().len();
    let widths = column_widths(&rows, WIDTH - digits, display_width);
    let mut text = String::new();
    for (number, row) in rows {
        let mut line = format!("{number:>digits$}");
        for (cell, width) in row.cells().into_iter().zip(widths).filter(|&(_, width)| width > 0) {
            let mut cell = cell.to_owned();
            while display_width(&cell) > width {
                cell.pop();
            }
            line += &format!("  {cell}{}", " ".repeat(width - display_width(&cell)));
        }
        if !row.fault.is_empty() {
            line = format!("{number:>digits$}  Bad: {}", row.fault);
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text
}

fn help(catalog: &Catalog) -> String {
    let more = if catalog.list.shown().len() > PAGE_ROWS { " Enter shows more." } else { "" };
    let words = match catalog.shelf() {
        Shelf::Saves => "delete N, undo, bin, quit",
        Shelf::Bin => "restore N, saves, quit",
        Shelf::File => "review, review NAME, quit",
    };
    format!(
        "Type a number, or words to filter by (/1972 for a year, / for all).{more} Also: {words}."
    )
}
