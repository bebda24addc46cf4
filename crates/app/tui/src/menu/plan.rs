//! The choices for a new game.

use gameplay::view::RuleChoice;
use gameplay::{AnyGame, Kind, Level, Player, Seat, Session, Setup, SetupFailure, TimeControl};

use crate::form::cycle;

/// No game has a side or a line as long as this.
const TOO_LONG: u8 = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Game,
    Variant,
    Size,
    InARow,
    Side(Player),
    Level,
    Clock,
}

pub(super) struct Plan {
    pub(super) kind: Kind,
    rules: RuleChoice,
    is_human: [bool; 2],
    level: Level,
    clock: Option<TimeControl>,
}

impl Plan {
    pub(super) fn new(kind: Kind) -> Self {
        let rules = kind.usual_rules();
        Self { kind, rules, is_human: [true, false], level: kind.casual_level(), clock: None }
    }

    pub(super) fn like(session: &Session) -> Self {
        let seats = Player::ALL.map(|player| session.seat(player));
        Self {
            kind: session.kind(),
            rules: session.game().rule_choice(),
            is_human: seats.map(Seat::is_human),
            level: session.level().unwrap_or(session.kind().casual_level()),
            clock: session.clocks().map(|clocks| clocks.control()),
        }
    }

    /// The choices that this game has.
    pub(super) fn fields(&self) -> Vec<Field> {
        let fields = [
            (true, Field::Game),
            (self.kind.info().variants.len() > 1, Field::Variant),
            (self.rules.size.is_some(), Field::Size),
            (self.rules.in_a_row.is_some(), Field::InARow),
            (true, Field::Side(Player::First)),
            (true, Field::Side(Player::Second)),
            (self.is_human.contains(&false), Field::Level),
            (true, Field::Clock),
        ];
        fields.into_iter().filter_map(|(applies, field)| applies.then_some(field)).collect()
    }

    /// The field's label and value.
    pub(super) fn describe(&self, field: Field) -> (&'static str, String) {
        let (info, rules) = (self.kind.info(), &self.rules);
        match field {
            Field::Game => ("Game", info.title.to_owned()),
            Field::Variant => ("Variant", rules.variant.clone().unwrap_or_default()),
            Field::Size => {
                ("Size", rules.size.map(|(w, h)| format!("{w}x{h}")).unwrap_or_default())
            }
            Field::InARow => ("In a row", rules.in_a_row.unwrap_or_default().to_string()),
            Field::Side(player) => {
                let who = if self.is_human[player.index()] { "human" } else { "computer" };
                (info.sides[player.index()], who.to_owned())
            }
            Field::Level => {
                ("Level", format!("{} of {}", self.level.number(), Level::FULL.number()))
            }
            Field::Clock => {
                ("Clock", self.clock.map_or_else(|| "none".to_owned(), TimeControl::label))
            }
        }
    }

    pub(super) fn step(&mut self, field: Field, step: isize, kinds: &[Kind]) {
        let rules = self.rules.clone();
        match field {
            Field::Game => {
                let infos = Vec::from_iter(kinds.iter().map(Kind::info));
                let next = cycle(&infos, &self.kind.info(), step);
                let is_casual = self.level == self.kind.casual_level();
                self.kind = kinds.iter().copied().find(|it| it.info() == next).unwrap_or(self.kind);
                self.rules = self.kind.usual_rules();
                if is_casual {
                    self.level = self.kind.casual_level();
                }
            }
            Field::Variant => {
                let names = self.kind.info().variants.iter().map(|&name| Some(name.to_owned()));
                self.step_rules(names.map(|variant| RuleChoice { variant, ..rules.clone() }), step);
            }
            Field::Size => {
                let sized = |side| RuleChoice {
                    size: Some((side, side)),
                    in_a_row: rules.in_a_row.map(|length| length.min(side)),
                    ..rules.clone()
                };
                self.step_rules((3..TOO_LONG).map(sized), step);
            }
            Field::InARow => {
                let longest = rules.size.map_or(TOO_LONG, |(width, height)| width.max(height));
                let lined = |length| RuleChoice { in_a_row: Some(length), ..rules.clone() };
                self.step_rules((3..=longest).map(lined), step);
            }
            Field::Side(player) => self.is_human[player.index()] ^= true,
            Field::Level => {
                let levels = Vec::from_iter((1..).map_while(Level::new));
                self.level = cycle(&levels, &self.level, step);
            }
            Field::Clock => {
                let clocks = TimeControl::usual().map(Some);
                self.clock = cycle(&[&[None], clocks.as_slice()].concat(), &self.clock, step);
            }
        }
    }

    /// A few moves of such a game, to show what it looks like.
    pub(super) fn sample(&self) -> Result<Box<dyn AnyGame>, SetupFailure> {
        self.kind.sample(&self.rules)
    }

    pub(super) fn start(&self) -> Result<Session, SetupFailure> {
        let seat = |is_human| if is_human { Seat::Human } else { Seat::Computer(self.level) };
        Session::new(self.kind, Setup::of_rules(&self.rules), self.is_human.map(seat), self.clock)
    }

    /// The game itself says which of the candidates it has.
    fn step_rules(&mut self, candidates: impl Iterator<Item = RuleChoice>, step: isize) {
        let allowed = Vec::from_iter(candidates.filter(|it| self.kind.start(it).is_ok()));
        self.rules = cycle(&allowed, &self.rules, step);
    }
}
