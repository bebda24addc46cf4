//! The lists of games that the page shows, a page at a time: the saves, the bin and a sent file.

use std::hash::{DefaultHasher, Hash, Hasher};

use runtime::{Catalog, Contents, RecordFile, Runtime};
use serde::{Deserialize, Serialize};

use crate::host::Host;
use crate::wire::Picture;

/// Each save is sent with its board, and drawing hundreds would slow the page.
const PAGE_ROWS: usize = 30;

/// Which games a list has.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shelf {
    Saves,
    Bin,
    File,
}

/// A request for a page of a list, once something has been done to it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ListOrder {
    shelf: Shelf,
    #[serde(default)]
    filter: String,
    /// Counted from 0.
    #[serde(default)]
    page: usize,
    change: Option<Change>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "do", content = "with", rename_all = "kebab-case")]
enum Change {
    /// Puts the save with this id into the bin, or takes it out.
    Move(String),
    Undo,
}

/// A game of a list, to be put on the board.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Pick {
    shelf: Shelf,
    id: String,
}

/// A page of a list.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ListPage {
    rows: Vec<ListRow>,
    /// As in "3 of 120 games".
    count: String,
    page: usize,
    pages: usize,
    /// What the change did.
    news: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ListRow {
    id: String,
    number: usize,
    players: [String; 2],
    date: String,
    event: String,
    result: String,
    opening: String,
    fault: String,
    picture: Option<Picture>,
}

impl Host {
    pub(crate) fn list(&mut self, order: ListOrder) -> Result<ListPage, String> {
        let (upload, settings) = (self.uploads, self.settings.clone());
        self.with_catalog(order.shelf, |runtime, catalog| {
            let news = order.change.map(|change| match change {
                Change::Move(id) => runtime.move_row(catalog, number_of(catalog, upload, &id)?),
                Change::Undo => runtime.undelete(catalog),
            });
            catalog.list.set_filter(&String::from_iter(order.filter.chars().take(200)));
            let pages = catalog.list.shown().len().div_ceil(PAGE_ROWS).max(1);
            let page = order.page.min(pages - 1);
            let rows = catalog.list.page(page * PAGE_ROWS..(page + 1) * PAGE_ROWS);
            let rows = rows.into_iter().map(|(number, row)| ListRow {
                id: id_of(catalog, upload, number),
                number,
                players: row.players.map(str::to_owned),
                date: row.date.into(),
                event: row.event.into(),
                result: row.result.into(),
                opening: row.opening.into(),
                fault: row.fault.into(),
                picture: catalog
                    .saved(number)
                    .map(|it| Picture::new(&it.session.game().board(), &settings)),
            });
            let (rows, count) = (rows.collect(), catalog.list.count_text());
            Ok(ListPage { rows, count, page, pages, news: news.transpose()? })
        })
    }

    pub(crate) fn pick(&mut self, Pick { shelf, id }: Pick) -> Result<(), String> {
        let upload = self.uploads;
        self.with_catalog(shelf, |runtime, catalog| {
            runtime.open_row(catalog, number_of(catalog, upload, &id)?)
        })
    }

    /// Opens a file's only game, or else keeps its list, and says whether it has one.
    /// A game goes on as a new save, and seats no outside engine.
    pub(crate) fn import(&mut self, file: RecordFile) -> Result<bool, String> {
        let saves = self.runtime.saves();
        match saves.look_into(file.of_any(saves.kinds()))? {
            Contents::Game(game) => {
                self.runtime.open(game.0, Some(game.1));
                Ok(false)
            }
            Contents::List(catalog) => {
                self.uploads += 1;
                self.runtime.keep_collection(*catalog);
                Ok(true)
            }
        }
    }

    pub(crate) fn with_catalog<T>(
        &mut self,
        shelf: Shelf,
        task: impl FnOnce(&mut Runtime, &mut Catalog) -> Result<T, String>,
    ) -> Result<T, String> {
        let mut catalog = match shelf {
            Shelf::Saves => self.runtime.saves().catalog(),
            Shelf::Bin => self.runtime.saves().bin_catalog(),
            Shelf::File => self.runtime.take_collection()?,
        };
        let result = task(&mut self.runtime, &mut catalog);
        self.runtime.keep_collection(catalog);
        result
    }
}

/// Stands for a game in a request, which never names a file. It fits no game of another list.
fn id_of(catalog: &Catalog, upload: u64, number: usize) -> String {
    let Some(path) = catalog.path(number) else { return format!("{upload}-{number}") };
    let mut hasher = DefaultHasher::new();
    path.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn number_of(catalog: &Catalog, upload: u64, id: &str) -> Result<usize, String> {
    let has_id = |&number: &usize| id_of(catalog, upload, number) == id;
    let number = match id.split_once('-') {
        Some((_, number)) => number.parse().ok().filter(has_id),
        None => (1..).take_while(|&number| catalog.path(number).is_some()).find(has_id),
    };
    number.ok_or_else(|| "that game is no longer there".into())
}
