//! A list of games with what lies behind its rows: the saves, the bin, or a user's file.

use std::path::Path;

use gameplay::text::printable;
use gameplay::{Bookmarks, GameList, Player, Row, Session, list_games, nth_record};

use crate::record_file::Source;
use crate::saves::Cause;
use crate::{Listing, OpenError, RecordFile, Runtime, SaveFile, SavedGame, Saves};

/// Which games a [`Catalog`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The saves.
    Saves,
    /// The saves that have been deleted.
    Bin,
    /// Those of a user's file.
    File,
}

/// What is done to each game of a file as it is opened, such as giving it other seats.
pub type Prepare = Box<dyn Fn(Session) -> Result<Session, String> + Send>;

/// A list of games, from which any can be opened.
#[expect(missing_debug_implementations, reason = "a function has nothing to show")]
pub struct Catalog {
    /// The rows, and their filter.
    pub list: GameList,
    /// Applies to a file's games.
    pub prepare: Option<Prepare>,
    /// The number of the game that was opened last, or 0.
    pub opened: usize,
    games: Games,
}

enum Games {
    Saves(Listing),
    Bin(Listing),
    File(RecordFile, Bookmarks),
}

/// What a file turned out to hold.
#[expect(missing_debug_implementations, reason = "a function has nothing to show")]
pub enum Contents {
    /// Its only game, and where that is saved from now on.
    Game(Box<(Session, SaveFile)>),
    /// Several games.
    List(Box<Catalog>),
}

impl Catalog {
    fn of_saves(listing: Listing, shelf: fn(Listing) -> Games) -> Self {
        let mut list = GameList::default();
        for saved in &listing.games {
            let (session, own) = (&saved.session, Row::of(saved.session.record()));
            // Nobody sits at a study.
            let seat = |player| (!session.is_study()).then(|| session.seat(player).label());
            let name = |player| session.name(player).or_else(|| seat(player)).unwrap_or_default();
            let [first, second] = Player::ALL.map(name);
            let (title, players) = (session.game().title(), [first.as_str(), &second]);
            let event =
                if own.event.is_empty() { title } else { format!("{title}: {}", own.event) };
            list.push(Row {
                players,
                date: &saved.date(),
                event: &event,
                result: &saved.progress(),
                ..own
            });
        }
        for OpenError { path, cause } in &listing.damaged {
            let fault = format!("{}: {cause}", path.file_name().unwrap_or_default().display());
            list.push(Row { fault: &fault, ..Row::default() });
        }
        Self { list, prepare: None, opened: 0, games: shelf(listing) }
    }

    fn of_file(mut file: RecordFile) -> Result<Self, Cause> {
        file.restamp();
        let (list, bookmarks) = list_games(&mut *file.read(None)?)?;
        Ok(Self { list, prepare: None, opened: 0, games: Games::File(file, bookmarks) })
    }

    /// Which games these are.
    pub fn shelf(&self) -> Shelf {
        match self.games {
            Games::Saves(_) => Shelf::Saves,
            Games::Bin(_) => Shelf::Bin,
            Games::File(..) => Shelf::File,
        }
    }

    /// A heading, safe to show.
    pub fn title(&self) -> String {
        match &self.games {
            Games::Saves(_) => "Saved games".into(),
            Games::Bin(_) => "Bin".into(),
            Games::File(file, _) => file.name(),
        }
    }

    /// The save in the row with this number, unless it is damaged.
    pub fn saved(&self, number: usize) -> Option<&SavedGame> {
        self.listing()?.games.get(number.checked_sub(1)?)
    }

    /// The file of the save in the row with this number.
    pub fn path(&self, number: usize) -> Option<&Path> {
        let Listing { games, damaged } = self.listing()?;
        let mut paths = games.iter().map(|it| &*it.path).chain(damaged.iter().map(|it| &*it.path));
        paths.nth(number.checked_sub(1)?)
    }

    pub(crate) fn file(&self) -> Option<&RecordFile> {
        if let Games::File(file, _) = &self.games { Some(file) } else { None }
    }

    fn listing(&self) -> Option<&Listing> {
        match &self.games {
            Games::Saves(listing) | Games::Bin(listing) => Some(listing),
            Games::File(..) => None,
        }
    }

    /// Lists the games anew if they may have changed, and keeps the filter.
    fn refresh(&mut self, saves: &Saves) -> Result<(), Cause> {
        let mut fresh = match &self.games {
            Games::Saves(_) => saves.catalog(),
            Games::Bin(_) => saves.bin_catalog(),
            Games::File(file, _) if file.has_changed() => Self::of_file(file.clone())?,
            Games::File(..) => return Ok(()),
        };
        fresh.list.set_filter(self.list.filter());
        (self.list, self.games) = (fresh.list, fresh.games);
        Ok(())
    }

    fn read(&mut self, saves: &Saves, number: usize) -> Result<(Session, SaveFile), Cause> {
        let row = self.list.row(number).ok_or_else(|| format!("there is no game {number}"))?;
        if !row.fault.is_empty() {
            return Err(row.fault.into());
        }
        let Games::File(file, bookmarks) = &self.games else {
            // It is read again, since it may have gone on elsewhere.
            let SavedGame { path, session, .. } = self.saved(number).ok_or("it is damaged")?;
            let path = if self.shelf() == Shelf::Bin { saves.restore(path)? } else { path.clone() };
            let saved = saves.open_first(&path, session.kind())?;
            return Ok((saved.session, saved.file));
        };
        if file.has_changed() {
            self.refresh(saves)?;
            return Err("the file has changed, and this is its new list".into());
        }
        let place = bookmarks.before(number);
        let record =
            nth_record(file.read(place)?, number - place.map_or(0, |it| it.games as usize))?;
        let mut save = saves.new_file();
        save.source =
            file.path().map(|_| Source { file: file.clone(), number, record: record.duplicate() });
        let session = Session::open(file.kind, record)?;
        let session = if let Some(prepare) = &self.prepare { prepare(session)? } else { session };
        Ok((session, save))
    }
}

impl Saves {
    /// The saves as a list, the newest first.
    pub fn catalog(&self) -> Catalog {
        Catalog::of_saves(self.list(), Games::Saves)
    }

    /// The deleted saves as a list.
    pub fn bin_catalog(&self) -> Catalog {
        Catalog::of_saves(self.list_bin(), Games::Bin)
    }

    /// Opens a file's only game, or lists its games.
    ///
    /// # Errors
    /// If it has no sound game, or as [`open`](Self::open).
    pub fn look_into(&self, file: RecordFile) -> Result<Contents, String> {
        if let Some(path) = file.path().filter(|path| self.holds(path)) {
            let saved = self.open_first(path, file.kind).map_err(|error| error.to_string())?;
            return Ok(Contents::Game(Box::new((saved.session, saved.file))));
        }
        let place = file.path().map(|path| format!("{}: ", path.display())).unwrap_or_default();
        let contents = Catalog::of_file(file).and_then(|mut catalog| match catalog.list.total() {
            1 => Ok(Contents::Game(Box::new(catalog.read(self, 1)?))),
            _ => Ok(Contents::List(Box::new(catalog))),
        });
        contents.map_err(|cause| printable(&format!("{place}{cause}")))
    }
}

impl Runtime {
    /// Puts the game with this number on the board. One in the bin is restored for that.
    ///
    /// # Errors
    /// With the reason, as a phrase.
    pub fn open_row(&mut self, catalog: &mut Catalog, number: usize) -> Result<(), String> {
        if !catalog.path(number).is_some_and(|path| self.is_on_board(path)) {
            let (session, file) = catalog.read(&self.saves, number).map_err(phrase)?;
            self.open(session, Some(file));
            catalog.opened = number;
        }
        Ok(())
    }

    /// Moves the save with this number to the bin, or one in the bin back, and says so.
    ///
    /// # Errors
    /// With the reason, as a phrase.
    pub fn move_row(&mut self, catalog: &mut Catalog, number: usize) -> Result<String, String> {
        let path = catalog.path(number).ok_or_else(|| format!("there is no save {number}"))?;
        let news = if catalog.shelf() == Shelf::Bin {
            self.saves.restore(path).map(|_| "The game is among the saves again.")
        } else {
            self.delete(path)
        };
        catalog.refresh(&self.saves).and(news).map(str::to_owned).map_err(phrase)
    }

    /// Restores the save that was deleted last, and says so.
    ///
    /// # Errors
    /// With the reason, as a phrase.
    pub fn undelete(&mut self, catalog: &mut Catalog) -> Result<String, String> {
        self.deleted.retain(|path| self.home.disk.has(path));
        let path = self.deleted.pop().ok_or("there is no deletion to undo")?;
        self.saves.restore(&path).and_then(|_| catalog.refresh(&self.saves)).map_err(phrase)?;
        Ok("The game is among the saves again.".into())
    }

    /// The games of the file that was opened last. [Hand them back](Self::keep_collection) after.
    ///
    /// # Errors
    /// If there is no such file, or it can no longer be read.
    pub fn take_collection(&mut self) -> Result<Catalog, String> {
        let own = self.file.source.as_ref().map(|source| &source.file);
        let is_of_game = |catalog: &Catalog| match (&catalog.games, own) {
            (Games::File(listed, _), Some(own)) => listed.path() == own.path(),
            _ => true,
        };
        match (self.collection.take().filter(is_of_game), own) {
            (Some(mut kept), _) => kept.refresh(&self.saves).map(|()| kept).map_err(phrase),
            (None, Some(own)) => {
                let mut catalog = Catalog::of_file(own.clone()).map_err(phrase)?;
                if self.controller.session().is_study() {
                    catalog.prepare = Some(Box::new(|session| Ok(session.into_study())));
                }
                Ok(catalog)
            }
            (None, None) => Err("no file of games has been opened".into()),
        }
    }

    /// Keeps a file's list with its filter, to be shown again.
    pub fn keep_collection(&mut self, catalog: Catalog) {
        if catalog.shelf() == Shelf::File {
            self.collection = Some(catalog);
        }
    }

    fn delete(&mut self, path: &Path) -> Result<&'static str, Cause> {
        let is_on_board = self.is_on_board(path);
        self.deleted.push(self.saves.delete(path)?);
        if !is_on_board {
            return Ok("The game is in the bin.");
        }
        self.step(|controller, now| controller.save_deleted(now));
        Ok("The game is in the bin. It stays on the board, and a move would save it anew.")
    }

    fn is_on_board(&self, path: &Path) -> bool {
        let [own, other] =
            [self.file.path(), Some(path)].map(|it| self.home.disk.resolve(it?).ok());
        own.is_some() && own == other
    }
}

fn phrase(cause: Cause) -> String {
    printable(&cause.to_string())
}
