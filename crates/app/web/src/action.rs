//! What the page can ask for, read from JSON and carried out.

use gameplay::settings::{Part, Settings, Theme};
use gameplay::text::quote;
use gameplay::view::RuleChoice;
use gameplay::{Cell, Kind, Level, SaveFile, Seat, Session, Setup};
use serde_json::Value;
use table::{Command, Table};

use crate::host::Host;
use crate::lobby::save_id;

/// No move visits more cells than this.
const LONGEST_ROUTE: usize = 32;

/// Why a request changed nothing.
pub(crate) enum Refusal {
    /// It was meant for a position that is no longer on the table.
    Stale,
    Bad(String),
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self::Bad(cause)
    }
}

/// Each with whether it changes the game, and so needs the current stamp.
const COMMANDS: [(&str, Command, bool); 14] = [
    ("undo", Command::Undo, true),
    ("redo", Command::Redo, true),
    ("pass", Command::Pass, true),
    ("resign", Command::Resign, true),
    ("restart", Command::Restart, true),
    ("shuffle", Command::Shuffle, true),
    ("hint", Command::Hint, false),
    ("flip", Command::Flip, false),
    ("bar", Command::Bar, false),
    ("review", Command::Review, false),
    ("next-fault", Command::NextFault, false),
    ("previous-fault", Command::PreviousFault, false),
    ("earlier", Command::Earlier, false),
    ("later", Command::Later, false),
];

impl Host {
    pub(crate) fn act(&mut self, request: &Value) -> Result<(), Refusal> {
        match text(request, "do")? {
            "point" => point(self.table_at(request)?, request)?,
            "type" => {
                let table = self.table_at(request)?;
                table.play_typed(text(request, "text")?);
                if let Some((_, example)) = table.offer().last().cloned() {
                    table.put_down();
                    table.warn(format!("name the piece too, as in {example}"));
                }
            }
            "show" => self.table.act(Command::Show(number(request, "plies")?)),
            "start" => {
                let session = self.plan(request)?;
                self.sit_down(session, self.saves.new_file())?;
            }
            "open" => self.open(text(request, "id")?)?,
            "colours" => self.choose_colours(request)?,
            name => {
                let known = COMMANDS.into_iter().find(|(known, ..)| *known == name);
                let (_, command, changes_game) =
                    known.ok_or_else(|| format!("there is no command '{}'", quote(name)))?;
                let table = if changes_game { self.table_at(request)? } else { &mut self.table };
                table.act(command);
                if matches!(command, Command::Restart | Command::Shuffle) {
                    table.reserve_save();
                }
            }
        }
        self.is_new = false;
        Ok(())
    }

    /// Opens a game of a record file, whose content this is.
    pub(crate) fn import(
        &mut self,
        bytes: &[u8],
        likely: &str,
        index: usize,
    ) -> Result<(), Refusal> {
        let (session, file) = self.saves.import(bytes, self.kind(likely)?, index)?;
        self.sit_down(session, file)?;
        self.table.save();
        Ok(())
    }

    /// The table, if it is still as the page saw it.
    fn table_at(&mut self, request: &Value) -> Result<&mut Table, Refusal> {
        if self.table.file().is_outdated() {
            self.catch_up();
        }
        let is_current = number::<u64>(request, "stamp")? == self.stamp();
        if is_current { Ok(&mut self.table) } else { Err(Refusal::Stale) }
    }

    fn kind(&self, name: &str) -> Result<Kind, String> {
        let kind = self.saves.kinds().iter().find(|kind| kind.is_called(name));
        kind.copied().ok_or_else(|| format!("there is no game '{}'", quote(name)))
    }

    /// A request chooses between a person and our engine. It can never name a program to run.
    fn plan(&self, request: &Value) -> Result<Session, String> {
        let has = |name| !request[name].is_null();
        let size = || Ok::<_, String>((number(request, "width")?, number(request, "height")?));
        let rules = RuleChoice {
            variant: request["variant"].as_str().map(str::to_owned),
            size: has("width").then(size).transpose()?,
            in_a_row: has("inARow").then(|| number(request, "inARow")).transpose()?,
        };
        let level = Level::new(number(request, "level")?).ok_or("a level is 1 to 10")?;
        let seat = |side| match text(request, side)? {
            "human" => Ok(Seat::Human),
            "computer" => Ok(Seat::Computer(level)),
            other => Err(format!("a side is human or computer, not '{}'", quote(other))),
        };
        let clock = has("clock").then(|| text(request, "clock")?.parse()).transpose()?;
        let (kind, seats) = (self.kind(text(request, "game")?)?, [seat("first")?, seat("second")?]);
        Session::new(kind, Setup::of_rules(&rules), seats, clock).map_err(|error| error.to_string())
    }

    fn open(&mut self, id: &str) -> Result<(), String> {
        self.catch_up();
        if self.table.file().path().is_some_and(|path| save_id(path) == id) {
            return Ok(());
        }
        let saved = self.saves.list().games.into_iter().find(|saved| save_id(&saved.path) == id);
        let saved = saved.ok_or("that saved game is no longer there")?;
        self.sit_down(saved.session, saved.file)
    }

    fn sit_down(&mut self, session: Session, file: SaveFile) -> Result<(), String> {
        if !self.table.may_leave() {
            return Err("the game on the board can't be saved, and will be lost. Do that again if you mean it".into());
        }
        self.table.change_game(session, file);
        // A server that is started again finds the game by its being the newest.
        self.table.reserve_save();
        self.is_new = false;
        Ok(())
    }

    fn choose_colours(&mut self, request: &Value) -> Result<(), String> {
        let name = text(request, "theme")?;
        let theme = Theme::NAMED.into_iter().find(|(known, _)| *known == name);
        let (_, theme) = theme.ok_or_else(|| format!("there is no theme '{}'", quote(name)))?;
        let mut settings = Settings { theme, ..Settings::load(&self.home).0 };
        for part in Part::ALL {
            let chosen = request["own"][part.key()].as_str();
            settings.colours[part as usize] = chosen.map(str::parse).transpose()?;
        }
        if let Err(fault) = settings.store(&self.home) {
            self.table.warn(format!("the colours are not saved: {fault}"));
        }
        self.settings = settings;
        Ok(())
    }
}

/// A whole move comes at once, so that no tab can disturb one that another is entering.
fn point(table: &mut Table, request: &Value) -> Result<(), String> {
    let names = request["cells"].as_array().filter(|names| names.len() <= LONGEST_ROUTE);
    let cell = |name: &Value| name.as_str()?.parse::<Cell>().ok();
    let cells: Option<Vec<_>> = names.and_then(|names| names.iter().map(cell).collect());
    for cell in cells.ok_or("'cells' is not a short list of cells")? {
        table.point(cell);
        if table.entry().cells().is_empty() {
            break;
        }
    }
    let picked = table.offer().iter().position(|(figure, _)| request["choice"] == figure.name());
    picked.into_iter().for_each(|index| table.take_offer(index));
    table.put_down();
    Ok(())
}

fn text<'a>(request: &'a Value, name: &str) -> Result<&'a str, String> {
    request[name].as_str().ok_or_else(|| format!("'{name}' is missing, or is not text"))
}

fn number<T: TryFrom<u64>>(request: &Value, name: &str) -> Result<T, String> {
    let number = request[name].as_u64().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| format!("'{name}' is missing, or is not a whole number in its range"))
}
