//! Each variant's rules, for a newcomer.

use alloc::format;
use alloc::string::String;

use crate::Variant;

const NO_MOVE_LOSES: &str = "A side with no piece or no move loses.";

pub(super) fn of(variant: Variant) -> String {
    match variant {
        Variant::English => english("and the piece jumps on while it can", NO_MOVE_LOSES),
        Variant::Damisah => english(
            "one jump a turn",
            "A blocked side passes, and only capturing every piece wins; if both sides are \
             blocked it is a draw.",
        ),
        _ => flying(variant),
    }
}

fn english(jumps: &str, win: &str) -> String {
    format!(
        "Black moves first. A man steps one square diagonally forward, or captures by jumping an \
         opposing piece onto the empty square behind it. Capturing is compulsory, {jumps}. A man \
         that reaches the far row is crowned, which ends the move; a king also moves backward. \
         {win} The game is drawn when a position stands for the third time, or after 40 moves each \
         with no capture and no move of a man."
    )
}

fn flying(variant: Variant) -> String {
    let (choice, crowning) = match variant.has_majority_rule() {
        true => ("you must take the most pieces", "only if its move ends on the far row"),
        false => {
            ("any capture may be chosen", "on touching the far row, and captures on as a king")
        }
    };
    let limits = match variant {
        Variant::International => {
            "25 moves each by kings alone. With kings on both sides, a lone one draws in 16 moves \
             against three pieces, and in 5 against fewer"
        }
        _ => {
            "15 moves each by kings alone. With kings on both sides, a lone one draws in 15 moves \
             against three kings, and in 5 against two pieces, or three if it holds the long \
             diagonal; and 30 moves with no capture or crowning draw with 4 or 5 pieces left, 60 \
             with 6 or 7"
        }
    };
    format!(
        "White moves first. A man steps diagonally forward, and captures by jumping forward or \
         backward. A king moves and captures at any distance. Capturing is compulsory and goes on \
         while it can; {choice}. Captured pieces stay until the move ends, and can't be jumped \
         twice. A man is crowned {crowning}. {NO_MOVE_LOSES} A position that stands three times \
         draws, as do {limits}."
    )
}
