//! The routes under `/api/`. They are private to the page, and change with it.

use std::sync::Arc;

use controller::{Command, Drill, Screen};
use gameplay::text::{printable, quote};
use runtime::settings::{Settings, Theme};
use runtime::{Backup, RecordFile, Upload};

use crate::host::Host;
use crate::reports::ProgressPage;
use crate::wire::{Library, NewGame, Order, Palette, Reply};
use crate::{Request, Response};

type Answer = Result<Response, Response>;

impl Host {
    pub(crate) fn route(&mut self, request: &Request) -> Answer {
        if request.path == "/api/new-game" {
            self.runtime.read_deck();
        }
        let (controller, saves) = (self.runtime.controller(), self.runtime.saves());
        let (path, body) = (Vec::from_iter(request.path.split('/').skip(2)), &request.body);
        match (request.method.as_str(), path.as_slice()) {
            ("GET", ["state"]) => {
                self.load_settings();
                Ok(Response::json(200, &self.state()))
            }
            ("GET", ["new-game"]) => {
                Ok(Response::json(200, &NewGame::new(controller, saves, &self.settings)))
            }
            ("GET", ["tree"]) => Ok(Response::json(200, &controller.tree())),
            ("GET", ["library"]) => {
                Ok(Response::json(200, &Library::new(saves.kinds(), controller.session())))
            }
            ("GET", ["record", format]) => {
                Ok(Response::text(200, controller.export(format).map_err(bad)?))
            }
            ("GET", ["diagram"]) => Ok(Response {
                media_type: "image/svg+xml",
                ..Response::text(200, controller.diagram())
            }),
            ("GET", ["progress"]) => {
                Ok(Response::json(200, &ProgressPage::new(saves, controller.form().kind())))
            }
            ("GET", ["players"]) => Ok(Response::json(200, &self.players().map_err(bad)?)),
            ("POST", ["report"]) => {
                self.order_report(serde_json::from_slice(body).map_err(bad)?).map_err(bad)?;
                Ok(self.reply(200, None))
            }
            ("POST", ["command"]) => self.obey(serde_json::from_slice(body).map_err(bad)?),
            ("POST", ["colours"]) => self.paint(serde_json::from_slice(body).map_err(bad)?),
            ("POST", ["list"]) => {
                let order = serde_json::from_slice(body).map_err(bad)?;
                Ok(Response::json(200, &self.list(order).map_err(bad)?))
            }
            ("POST", ["open"]) => {
                self.pick(serde_json::from_slice(body).map_err(bad)?).map_err(bad)?;
                Ok(self.reply(200, None))
            }
            ("GET", ["link", part]) => {
                Ok(Response::text(200, controller.link(*part == "game").map_err(bad)?))
            }
            ("GET", ["backup"]) => {
                Ok(Response::text(200, saves.back_up().and_then(|it| it.to_text()).map_err(bad)?))
            }
            ("POST", ["import", "backup"]) => self.restore(request),
            ("POST", ["import", game]) => self.take_file(request, game),
            _ => Err(Response::text(404, "there is no such route")),
        }
    }

    fn reply(&mut self, status: u16, screen: Option<Screen>) -> Response {
        Response::json(status, &Reply { state: self.state(), screen })
    }

    fn obey(&mut self, Order { command, stamp }: Order) -> Answer {
        if changes_game(&command) {
            // Whoever plays can see the board, whatever another tab has said.
            self.is_covered = false;
            if stamp != self.state().stamp {
                return Err(self.reply(409, None));
            }
        }
        let screen = match command {
            Command::Hold(is_covered) => {
                self.is_covered = is_covered;
                None
            }
            _ => self.runtime.handle(command),
        };
        Ok(self.reply(200, screen))
    }

    fn take_file(&mut self, request: &Request, likely: &str) -> Answer {
        let likely = self.runtime.saves().kinds().iter().find(|kind| kind.is_called(likely));
        let likely = *likely.ok_or_else(|| bad("there is no such game"))?;
        let file = RecordFile::copy(file_of(request)?, likely);
        let file = file.or_in_variant_of(self.runtime.controller().session().game());
        let has_list = self.import(file).map_err(bad)?;
        Ok(self.reply(200, has_list.then_some(Screen::Collection)))
    }

    fn restore(&mut self, request: &Request) -> Answer {
        let backup = Backup::read(&mut file_of(request)?.open().map_err(bad)?).map_err(bad)?;
        let added = self.runtime.saves().restore_backup(&backup).map_err(bad)?;
        self.load_settings();
        Ok(Response::text(200, added))
    }

    fn load_settings(&mut self) {
        let fault;
        (self.settings, fault) = Settings::load(self.runtime.home());
        if let Some(fault) = fault {
            self.runtime.warn(fault);
        }
    }

    fn paint(&mut self, Palette { theme, own }: Palette) -> Answer {
        let named = Theme::NAMED.into_iter().find(|(name, _)| *name == theme);
        let (_, theme) =
            named.ok_or_else(|| bad(format!("there is no theme '{}'", quote(&theme))))?;
        let mut settings = Settings { theme, ..Settings::load(self.runtime.home()).0 };
        for (colour, text) in settings.colours.iter_mut().zip(own) {
            *colour = text.as_deref().map(str::parse).transpose().map_err(bad)?;
        }
        if let Err(fault) = settings.store(self.runtime.home()) {
            self.runtime.warn(format!("the colours are not saved: {fault}"));
        }
        self.settings = settings;
        Ok(self.reply(200, None))
    }
}

/// Such a command is refused if the position is no longer the one that the page showed.
fn changes_game(command: &Command) -> bool {
    use Command::{Arrow, Comment, Delete, Line, Mark, PlayFrom, Promote};
    use Command::{Confirm, Draw, Move, Pass, Pick, Redo, Resign, Type, Undo};
    match command {
        Type(text) => Command::typed(text.trim()).is_none_or(|named| changes_game(&named)),
        Line(_) | Promote | Delete | Comment(_) | Mark(_) | Arrow(_) | PlayFrom(_) => true,
        Command::Paste(_) | Command::Practice(Drill::Answer) => true,
        _ => {
            matches!(command, Move { .. } | Pick(_) | Pass | Undo | Redo | Resign | Draw | Confirm)
        }
    }
}

fn file_of(request: &Request) -> Result<Arc<dyn Upload>, Response> {
    request.file.clone().ok_or_else(|| bad("there is no file"))
}

fn bad(cause: impl ToString) -> Response {
    Response::text(400, printable(&cause.to_string()))
}
