//! How a game may begin other than by free play, as plain data.

use board_core::{Cell, Grid, Player};

/// A tournament's way to make the first moves and to settle who has which colour.
#[derive(Debug, PartialEq, Eq)]
pub struct OpeningRule {
    /// Its name on the command line.
    pub name: &'static str,
    /// The rule for a newcomer, in a few sentences.
    pub explanation: &'static str,
    /// The only variant that it is for, if it is not for all.
    pub variant: Option<&'static str>,
    /// The smallest board that has room for it.
    pub least_size: u8,
    /// What happens, in order.
    pub stages: &'static [Stage],
}

/// One thing that a player does in an opening. The player is named by the colour that they hold
/// at that moment. The stones still go down in turn, whoever places them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Places the next stone.
    Place(Player, Zone),
    /// Takes either colour, or else the branch.
    Choose(Player, Option<&'static Branch>),
    /// Proposes so many points for the next stone, no two of them symmetric.
    Offer(Player, usize),
    /// Keeps one of those.
    Keep(Player),
}

impl Stage {
    /// The colour of the player who acts.
    pub fn actor(self) -> Player {
        let (Self::Place(it, _) | Self::Choose(it, _) | Self::Offer(it, _) | Self::Keep(it)) = self;
        it
    }
}

/// Another way to go on, in place of taking a colour and of all later stages.
#[derive(Debug, PartialEq, Eq)]
pub struct Branch {
    /// What is typed for it.
    pub word: &'static str,
    /// What it does, as a short command in lower case.
    pub label: &'static str,
    /// What then happens.
    pub stages: &'static [Stage],
}

/// Where a stone may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// On any point.
    Anywhere,
    /// In the central square with this side.
    Within(u8),
    /// Outside that square.
    Outside(u8),
}

impl Zone {
    /// Whether the cell lies in it.
    pub fn contains(self, cell: Cell, grid: Grid) -> bool {
        let centre = grid.centre();
        let steps = cell.column().abs_diff(centre.column()).max(cell.row().abs_diff(centre.row()));
        match self {
            Self::Anywhere => true,
            Self::Within(side) => steps <= side / 2,
            Self::Outside(side) => steps > side / 2,
        }
    }
}

/// The form of a level opening that is drawn by lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ballot {
    /// Its length.
    pub plies: usize,
    /// The greatest lead that counts as level, in the search's units.
    pub margin: i32,
    /// Whether it keeps to the named openings, where there are any.
    pub follows_names: bool,
}

impl Ballot {
    /// So many moves that a person might look at.
    pub const fn new(plies: usize, margin: i32) -> Self {
        Self { plies, margin, follows_names: false }
    }
}
