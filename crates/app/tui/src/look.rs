//! What the terminal can show, and the styles of everything but the board.

use std::env;

use coach::Label;
use gameplay::Charset;
use ratatui_core::style::{Color, Modifier, Style};
use runtime::settings::{Colour, ColourDepth, PieceStyle, Settings};

const PAGE: Colour = Colour::hex(0x262629);
const CARD: Colour = Colour::hex(0x38383d);
const TEXT: Colour = Colour::hex(0xe2e0dc);
const FAINT: Colour = Colour::hex(0xadacb3);
const RULE: Colour = Colour::hex(0x4e4e55);
const ACCENT: Colour = Colour::hex(0xebbc5e);
const ALERT: Colour = Colour::hex(0xff8a7a);
const PRAISE: Colour = Colour::hex(0xa5cf8b);
const DOUBT: Colour = Colour::hex(0x7dbbf0);
const CAUTION: Colour = Colour::hex(0xf0a650);

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) depth: ColourDepth,
    pub(crate) charset: Charset,
}

impl Abilities {
    /// What the environment says, with no characters beyond those of `charset`.
    pub(crate) fn detect(charset: Charset) -> Self {
        let found = Self::from_variables(|name| env::var(name).ok());
        Self { charset: charset.pick(found.charset, Charset::Ascii), ..found }
    }

    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| variable(name).unwrap_or_default().to_ascii_lowercase();
        let term = get("TERM");
        let depth = if !get("NO_COLOR").is_empty() || term.starts_with("vt") {
            ColourDepth::Plain
        } else if ["truecolor", "24bit"].contains(&get("COLORTERM").as_str())
            || term.ends_with("-direct")
            || (cfg!(windows) && term.is_empty())
        {
            ColourDepth::True
        } else if term.contains("256") {
            ColourDepth::Indexed
        } else {
            ColourDepth::Basic
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(get).into_iter().find(|it| !it.is_empty());
        // A bare language such as en_US says nothing about the encoding.
        let is_legacy = |locale: String| {
            !locale.contains("utf") && (locale.contains('.') || locale == "c" || locale == "posix")
        };
        let lacks_figures = term == "linux" || term.starts_with("vt");
        let ascii = lacks_figures || locale.is_some_and(is_legacy);
        Self { depth, charset: if ascii { Charset::Ascii } else { Charset::Unicode } }
    }
}

/// The settings, as far as the terminal can follow them.
#[derive(Clone, Debug)]
pub(crate) struct Look {
    pub(crate) abilities: Abilities,
    pub(crate) settings: Settings,
}

impl Look {
    pub(crate) fn depth(&self) -> ColourDepth {
        self.settings.depth.unwrap_or(self.abilities.depth)
    }

    pub(crate) fn charset(&self) -> Charset {
        match self.settings.pieces {
            PieceStyle::Ascii => Charset::Ascii,
            _ => self.abilities.charset,
        }
    }

    /// Whether blocks of colour can be painted.
    pub(crate) fn paints(&self) -> bool {
        self.depth() != ColourDepth::Plain && self.charset() == Charset::Unicode
    }

    /// The terminal's nearest colour, or `basic` if it has only sixteen.
    pub(crate) fn ink(&self, colour: Colour, basic: Color) -> Color {
        match self.depth() {
            ColourDepth::True => Color::Rgb(colour.0[0], colour.0[1], colour.0[2]),
            ColourDepth::Indexed => Color::Indexed(nearest_indexed(colour)),
            ColourDepth::Basic => basic,
            ColourDepth::Plain => Color::Reset,
        }
    }

    /// The colour that the terminal makes of this one, as far as that is known.
    pub(crate) fn shown(&self, colour: Colour) -> Colour {
        if self.depth() == ColourDepth::Indexed { indexed(nearest_indexed(colour)) } else { colour }
    }

    pub(crate) fn page_ink(&self) -> Color {
        self.ink(PAGE, Color::Reset)
    }

    pub(crate) fn page(&self) -> Style {
        self.text().bg(self.page_ink())
    }

    pub(crate) fn card(&self) -> Style {
        Style::new().bg(self.ink(CARD, Color::Reset))
    }

    /// What stands out on a card.
    pub(crate) fn raised(&self) -> Style {
        Style::new().bg(self.ink(RULE, Color::DarkGray))
    }

    pub(crate) fn text(&self) -> Style {
        Style::new().fg(self.ink(TEXT, Color::Reset))
    }

    pub(crate) fn strong(&self) -> Style {
        self.text().bold()
    }

    pub(crate) fn faint(&self) -> Style {
        Style::new().fg(self.ink(FAINT, Color::Reset))
    }

    pub(crate) fn rule(&self) -> Style {
        Style::new().fg(self.ink(RULE, Color::DarkGray))
    }

    pub(crate) fn accent(&self) -> Style {
        Style::new().fg(self.ink(ACCENT, Color::Yellow)).bold()
    }

    pub(crate) fn alert(&self) -> Style {
        Style::new().fg(self.ink(ALERT, Color::LightRed))
    }

    pub(crate) fn praise(&self) -> Style {
        Style::new().fg(self.ink(PRAISE, Color::LightGreen))
    }

    /// A move with the review's label, if it has one.
    pub(crate) fn marked(&self, label: Option<Label>) -> Style {
        match label {
            None => self.text(),
            Some(Label::Inaccuracy) => Style::new().fg(self.ink(DOUBT, Color::LightBlue)),
            Some(Label::Mistake) => Style::new().fg(self.ink(CAUTION, Color::Yellow)),
            Some(Label::Blunder) => self.alert(),
        }
    }

    /// The one thing in a list that is current.
    pub(crate) fn chosen(&self) -> Style {
        match self.depth() {
            ColourDepth::Plain | ColourDepth::Basic => {
                Style::new().add_modifier(Modifier::REVERSED)
            }
            _ => Style::new().fg(self.page_ink()).bg(self.ink(ACCENT, Color::Reset)).bold(),
        }
    }
}

/// The colour of one of xterm's indices from 16 up.
fn indexed(index: u8) -> Colour {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    Colour(match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    })
}

/// The first sixteen are left out: each terminal has its own idea of them.
fn nearest_indexed(colour: Colour) -> u8 {
    // A wrong hue offends more than a wrong brightness.
    let distance = |index: &u8| {
        let [red, green, blue] =
            [0, 1, 2].map(|at| i32::from(indexed(*index).0[at]) - i32::from(colour.0[at]));
        let hue = (red - green).pow(2) + (green - blue).pow(2) + (blue - red).pow(2);
        red * red + 2 * green * green + blue * blue + hue
    };
    (16..=255).min_by_key(distance).unwrap_or(16)
}

#[cfg(test)]
mod tests {
    use Charset::{Ascii, Unicode};
    use ColourDepth::{Basic, Indexed, Plain, True};

    use super::*;

    #[test]
    fn the_environment_tells_what_the_terminal_can_do() {
        for (variables, depth, charset) in [
            ("TERM=xterm-256color COLORTERM=truecolor LANG=de_DE.UTF-8", True, Unicode),
            ("TERM=xterm-256color NO_COLOR=", Indexed, Unicode),
            ("COLORTERM=truecolor NO_COLOR=1", Plain, Unicode),
            ("TERM=xterm LC_ALL=C LANG=en_US.utf8", Basic, Ascii),
            ("TERM=xterm LANG=en_US.ISO-8859-1", Basic, Ascii),
            ("TERM=linux", Basic, Ascii),
            ("TERM=vt100", Plain, Ascii),
        ] {
            let value = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(Abilities::from_variables(value), Abilities { depth, charset });
        }
    }

    #[test]
    fn a_colour_of_the_cube_or_a_grey_finds_itself() {
        assert_eq!(nearest_indexed(Colour::hex(0xd7af87)), 180);
        assert_eq!(nearest_indexed(Colour::hex(0x1c1c1c)), 234);
    }
}
