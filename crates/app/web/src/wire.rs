//! What goes between the host and the page, around the controller's own types.

use std::collections::BTreeMap;

use controller::view::json::Board;
use controller::{Command, Controller, Field, Offer, Screen, View};
use gameplay::view::{BoardView, RuleChoice};
use gameplay::{Kind, Level, Session};
use runtime::Saves;
use runtime::settings::{Colour, Ink, Part, Settings, Theme, name_in};
use serde::{Deserialize, Serialize};

use crate::reports::ReportPage;

/// A command, with the stamp of the position that it is meant for.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Order {
    pub(crate) command: Command,
    pub(crate) stamp: u64,
}

/// The answer to a request that changes something.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Reply {
    pub(crate) state: State,
    /// What the tab that asked is to show of its own.
    pub(crate) screen: Option<Screen>,
}

/// What every tab shows.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct State {
    /// Rises with every change.
    pub(crate) version: u64,
    /// Names the position that a move is meant for.
    pub(crate) stamp: u64,
    view: View,
    has_person: bool,
    /// The level that suits a casual player, and the highest.
    levels: [u8; 2],
    rules: String,
    move_help: &'static str,
    /// The board's, in the order of `Part::ALL`.
    colours: [String; 4],
    /// The colour of each ink on each part, under a name such as `dark-squares-text`.
    inks: BTreeMap<String, String>,
    palette: Palette,
    themes: Vec<&'static str>,
    /// The review of a file's games that was begun last.
    pub(crate) report: Option<ReportPage>,
}

impl State {
    /// The numbers count from `epoch`.
    pub(crate) fn new(controller: &Controller, settings: &Settings, epoch: u64) -> Self {
        let (view, session) = (controller.view(), controller.session());
        let theme = name_in(&Theme::NAMED, &settings.theme).to_owned();
        Self {
            version: epoch,
            stamp: epoch + view.revision,
            has_person: session.has_person(),
            levels: [session.kind().casual_level(), Level::FULL].map(Level::number),
            rules: controller.explain_rules(),
            move_help: controller.game_on_show().info().move_help,
            colours: settings.board_colours(&view.board).map(hex),
            inks: inks(settings.board_colours(&view.board)),
            palette: Palette { theme, own: settings.colours.map(|colour| colour.map(hex)) },
            themes: Theme::NAMED.map(|(name, _)| name).into(),
            report: None,
            view,
        }
    }
}

/// A theme, and the player's own colours that overrule it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Palette {
    pub(crate) theme: String,
    pub(crate) own: [Option<String>; 4],
}

/// A small board.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Picture {
    board: Board,
    colours: [String; 4],
}

impl Picture {
    pub(crate) fn new(board: &BoardView, settings: &Settings) -> Self {
        Self { board: board.into(), colours: settings.board_colours(board).map(hex) }
    }
}

/// The new-game form, with a picture of each game.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct NewGame {
    fields: Vec<Field>,
    pictures: Vec<Option<Picture>>,
    /// What there is to practise in the game that is chosen.
    offer: Offer,
    /// Which level to try, once such a game has been played.
    advice: Option<String>,
}

impl NewGame {
    pub(crate) fn new(controller: &Controller, saves: &Saves, settings: &Settings) -> Self {
        let picture = |kind: &Kind| {
            // A small board shows its pieces better.
            let usual = kind.usual_rules();
            let size = usual.size.map(|(width, height)| (width.min(7), height.min(7)));
            let small = kind.sample(&RuleChoice { size, ..usual.clone() });
            Some(Picture::new(&small.or_else(|_| kind.sample(&usual)).ok()?.board(), settings))
        };
        let (form, pictures) = (controller.form(), saves.kinds().iter().map(picture).collect());
        let advice = form.sample().and_then(|game| saves.history().advice(&game.title()));
        Self { fields: form.fields(), pictures, offer: controller.offer(form.kind()), advice }
    }
}

/// What can be opened and downloaded.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Library {
    /// The name and the title of each game.
    games: Vec<(&'static str, &'static str)>,
    /// The name of the one on the board.
    game: &'static str,
    /// Each format that it can be written in, with the name of that download.
    formats: Vec<(&'static str, String)>,
}

impl Library {
    pub(crate) fn new(kinds: &[Kind], session: &Session) -> Self {
        let (kind, stem) = (session.kind(), session.file_stem());
        let formats = kind.records().list().into_iter().filter(|format| format.is_writable);
        Self {
            games: kinds.iter().map(|it| (it.info().name, it.info().title)).collect(),
            game: kind.info().name,
            formats: formats.map(|it| (it.name, format!("{stem}.{}", it.extension))).collect(),
        }
    }
}

fn inks(colours: [Colour; 4]) -> BTreeMap<String, String> {
    let mut inks = BTreeMap::new();
    for (part, ground) in Part::ALL.into_iter().zip(colours) {
        let part = part.key().replace('_', "-");
        for (name, ink) in Ink::NAMED {
            inks.insert(format!("{part}-{name}"), hex(ink.on(ground)));
        }
        for (shade, piece) in [("light", Part::LightPieces), ("dark", Part::DarkPieces)] {
            let held = Ink::Held.behind(colours[piece as usize], ground);
            inks.insert(format!("{part}-held-{shade}"), hex(held));
        }
    }
    inks
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
