//! The choices for a new game. Every option leads to a game that can be played.

use gameplay::opening::Start;
use gameplay::view::RuleChoice;
use gameplay::{AnyGame, Kind, Level, Player, Seat, Session, Setup, SetupFailure, TimeControl};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// No game has a side or a line as long as this.
const TOO_LONG: u8 = 27;

/// Which choice a field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum FieldId {
    Game,
    Variant,
    Size,
    Width,
    Height,
    InARow,
    First,
    Second,
    Level,
    Clock,
    OpeningRule,
}

/// One choice, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Field {
    /// What [`Command::Choose`](crate::Command::Choose) calls it.
    pub id: FieldId,
    /// Its name.
    pub label: &'static str,
    /// What it can be.
    pub options: Vec<String>,
    /// The index of what it is.
    pub chosen: usize,
}

/// The choices for a new game.
#[derive(Clone, Debug)]
pub struct Form {
    kinds: &'static [Kind],
    kind: Kind,
    rules: RuleChoice,
    /// The one that was chosen, which these rules need not have.
    opening: Start,
    is_human: [bool; 2],
    /// The one that was chosen. Until then, each game has its own.
    level: Option<Level>,
    clock: Option<TimeControl>,
    /// The last game's, which need not be a usual one.
    last_clock: Option<TimeControl>,
}

impl Form {
    pub(crate) fn new(kinds: &'static [Kind]) -> Self {
        let (kind, rules) = (kinds[0], kinds[0].usual_rules());
        Self {
            kinds,
            kind,
            rules,
            opening: Start::Free,
            is_human: [true, false],
            level: None,
            clock: None,
            last_clock: None,
        }
    }

    pub(crate) fn like(kinds: &'static [Kind], session: &Session) -> Self {
        let (kind, clock) = (session.kind(), session.clocks().map(|clocks| clocks.control()));
        Self {
            kinds,
            kind,
            rules: session.game().rule_choice(),
            opening: session.start(),
            is_human: Player::ALL.map(|it| session.seat(session.first_colour(it)).is_human()),
            level: session.level().filter(|&level| level != kind.casual_level()),
            clock,
            last_clock: clock,
        }
    }

    /// The game that is chosen.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// A few moves of such a game, to show what it looks like.
    pub fn sample(&self) -> Option<Box<dyn AnyGame>> {
        self.kind.sample(&self.rules).ok()
    }

    /// The choices that this game has.
    pub fn fields(&self) -> Vec<Field> {
        let info = self.kind.start(&self.rules).map_or(self.kind.info(), |game| game.info());
        let size = self.rules.size;
        let is_oblong = |(side, _)| self.resized((side, side + 1)).is_some();
        let is_oblong = self.kind.usual_rules().size.is_some_and(is_oblong);
        let sides = if self.opening().has_swap() { ["Opener", "Opponent"] } else { info.sides };
        let fields = [
            (true, FieldId::Game, "Game"),
            (info.variants.len() > 1, FieldId::Variant, "Variant"),
            (size.is_some() && !is_oblong, FieldId::Size, "Size"),
            (is_oblong, FieldId::Width, "Width"),
            (is_oblong, FieldId::Height, "Height"),
            (self.rules.in_a_row.is_some(), FieldId::InARow, "In a row"),
            (true, FieldId::First, sides[0]),
            (true, FieldId::Second, sides[1]),
            (self.is_human.contains(&false), FieldId::Level, "Level"),
            (true, FieldId::Clock, "Clock"),
            (true, FieldId::OpeningRule, "Opening"),
        ];
        let describe = |(_, id, label)| {
            let options = Vec::from_iter(self.options(id).iter().map(|form| form.value(id)));
            let chosen = options.iter().position(|it| *it == self.value(id)).unwrap_or(0);
            Field { id, label, options, chosen }
        };
        fields.into_iter().filter(|field| field.0).map(describe).collect()
    }

    pub(crate) fn choose(&mut self, field: FieldId, index: usize) {
        if let Some(chosen) = self.options(field).into_iter().nth(index) {
            *self = chosen;
        }
    }

    pub(crate) fn start(&self, date: Date) -> Result<Session, SetupFailure> {
        let seat = |is_human| if is_human { Seat::Human } else { Seat::Computer(self.level()) };
        let setup = Setup::of_rules(&self.rules);
        Session::new(self.kind, setup, self.is_human.map(seat), self.clock, date)?
            .begun(self.opening())
    }

    pub(crate) fn study(&self, date: Date) -> Result<Session, SetupFailure> {
        let opening = if self.opening == Start::Balanced { self.opening } else { Start::Free };
        Self { is_human: [true; 2], clock: None, opening, ..self.clone() }
            .start(date)
            .map(Session::into_study)
    }

    fn openings(&self) -> Vec<Start> {
        self.kind.start(&self.rules).map(|game| Start::all(&*game)).unwrap_or_default()
    }

    fn opening(&self) -> Start {
        if self.openings().contains(&self.opening) { self.opening } else { Start::Free }
    }

    fn level(&self) -> Level {
        self.level.unwrap_or(self.kind.casual_level())
    }

    fn value(&self, field: FieldId) -> String {
        let (width, height) = self.rules.size.unwrap_or_default();
        let who = |is_human| if is_human { "human" } else { "computer" }.to_owned();
        match field {
            FieldId::Game => self.kind.info().title.to_owned(),
            FieldId::Variant => self.rules.variant.clone().unwrap_or_default(),
            FieldId::Size => format!("{width}x{height}"),
            FieldId::Width => width.to_string(),
            FieldId::Height => height.to_string(),
            FieldId::InARow => self.rules.in_a_row.unwrap_or_default().to_string(),
            FieldId::First => who(self.is_human[0]),
            FieldId::Second => who(self.is_human[1]),
            FieldId::Level => format!("{} of {}", self.level().number(), Level::FULL.number()),
            FieldId::Clock => self.clock.map_or_else(|| "none".to_owned(), TimeControl::label),
            FieldId::OpeningRule => self.opening().name().to_owned(),
        }
    }

    /// The form as each option of a field would leave it.
    fn options(&self, field: FieldId) -> Vec<Self> {
        let (rules, same) = (&self.rules, || self.clone());
        let (width, height) = rules.size.unwrap_or_default();
        let line = rules.in_a_row.unwrap_or_default();
        // Below three there is no game to speak of, unless the last one was such.
        let from = |now: u8| now.min(3)..TOO_LONG;
        let seated = |is_human| Self { is_human, ..same() };
        match field {
            FieldId::Game => {
                let of_kind = |&kind: &Kind| Self { kind, rules: kind.usual_rules(), ..same() };
                self.kinds.iter().map(of_kind).collect()
            }
            FieldId::Variant => {
                let names = self.kind.info().variants.iter().map(|&name| Some(name.to_owned()));
                names
                    .filter_map(|variant| self.ruled(RuleChoice { variant, ..rules.clone() }))
                    .collect()
            }
            FieldId::Size => from(width).filter_map(|it| self.resized((it, it))).collect(),
            FieldId::Width => from(width).filter_map(|it| self.resized((it, height))).collect(),
            FieldId::Height => from(height).filter_map(|it| self.resized((width, it))).collect(),
            FieldId::InARow => {
                let lengths =
                    from(line).take_while(|&it| it <= width.max(height).max(line)).map(Some);
                lengths
                    .filter_map(|in_a_row| self.ruled(RuleChoice { in_a_row, ..rules.clone() }))
                    .collect()
            }
            FieldId::First => [true, false].map(|it| seated([it, self.is_human[1]])).into(),
            FieldId::Second => [true, false].map(|it| seated([self.is_human[0], it])).into(),
            FieldId::Level => {
                (1..).map_while(Level::new).map(|it| Self { level: Some(it), ..same() }).collect()
            }
            FieldId::OpeningRule => {
                self.openings().into_iter().map(|opening| Self { opening, ..same() }).collect()
            }
            FieldId::Clock => {
                let usual = TimeControl::usual();
                let own = self.last_clock.filter(|it| !usual.contains(it));
                let clocks = [None].into_iter().chain(usual.into_iter().chain(own).map(Some));
                clocks.map(|clock| Self { clock, ..same() }).collect()
            }
        }
    }

    /// A line gets no longer than the board.
    fn resized(&self, size: (u8, u8)) -> Option<Self> {
        let in_a_row = self.rules.in_a_row.map(|length| length.min(size.0.max(size.1)));
        self.ruled(RuleChoice { size: Some(size), in_a_row, ..self.rules.clone() })
    }

    /// The game itself says which rules it has.
    fn ruled(&self, rules: RuleChoice) -> Option<Self> {
        self.kind.start(&rules).is_ok().then(|| Self { rules, ..self.clone() })
    }
}
