//! The material that a line wins.

use gameplay::view::Figure;
use gameplay::{AnalysisLine, AnyGame, Player};

/// A gain that comes later than this many plies is not the first move's doing.
const LATEST_GAIN: usize = 6;
/// For so many plies more, the line has to keep the gain.
const KEEPING_PLIES: usize = 5;

/// One move's effect on the pieces.
struct Step {
    mover: Player,
    taken: Vec<Figure>,
    /// The lead afterwards of the side that is advised.
    lead: i32,
}

/// Such as "wins a knight", if the line's first move leads to a gain that lasts.
pub(super) fn describe(game: &dyn AnyGame, line: &AnalysisLine) -> Option<String> {
    let side = game.turn();
    // What the opponent has just taken counts against the gain.
    let earlier = game.rewound(game.plies().saturating_sub(1));
    let last = game.played(earlier.plies()).map(|played| played.text);
    let (start, debts) = (lead(&*earlier, side), steps(&*earlier, last.as_slice(), side));
    let steps = steps(game, &line.moves, side);
    if debts.iter().all(|step| step.taken.is_empty())
        && line.score.value() > 0
        && is_plain_gain(start, &steps)
    {
        return name_gain(steps[0].taken.clone(), Vec::new());
    }
    let is_kept = |&plies: &usize| {
        let (Some(reached), Some(next)) = (steps.get(plies - 1), steps.get(plies)) else {
            return false;
        };
        let mut after_own_moves = steps[plies..].iter().take(KEEPING_PLIES).step_by(2);
        reached.lead > start
            && next.taken.is_empty()
            && after_own_moves.all(|step| step.lead >= reached.lead)
    };
    let settled = (2..=LATEST_GAIN).step_by(2).find(is_kept);
    // A side that is ahead in pieces and still worse off has accepted a sacrifice.
    let is_real = |&plies: &usize| {
        line.score.value() > 0 || (steps[plies - 1].lead <= 0 && line.score.win_in().is_none())
    };
    let gain = settled.filter(is_real).and_then(|plies| {
        let taken_by = |player| {
            let all = debts.iter().chain(&steps[..plies]).filter(move |step| step.mover == player);
            all.flat_map(|step| step.taken.clone()).collect()
        };
        name_gain(taken_by(side), taken_by(!side))
    });
    gain.or_else(|| game.recaptures().contains(&line.moves[0]).then(|| "recaptures".to_owned()))
}

/// Whether the first move takes something that all later captures are trifles beside.
fn is_plain_gain(start: i32, steps: &[Step]) -> bool {
    let [first, _, ..] = steps else { return false };
    let is_trifle = |step: &Step| (step.lead - first.lead).abs() <= (first.lead - start) / 4;
    !first.taken.is_empty() && steps.iter().take(LATEST_GAIN).all(is_trifle)
}

fn lead(game: &dyn AnyGame, side: Player) -> i32 {
    if game.turn() == side { game.material() } else { -game.material() }
}

fn steps(game: &dyn AnyGame, moves: &[String], side: Player) -> Vec<Step> {
    let mut game = game.duplicate();
    let step = |mv: &String| {
        let mover = game.turn();
        let (before, mut taken) = (lead(&*game, side), figures(&*game, !mover));
        game.play(mv).ok()?;
        let lead = lead(&*game, side);
        cancel(&mut taken, &mut figures(&*game, !mover));
        // Pieces that change sides, where there is no material, are not taken.
        taken.retain(|_| lead != before);
        Some(Step { mover, taken, lead })
    };
    moves.iter().take(LATEST_GAIN + KEEPING_PLIES).map_while(step).collect()
}

fn figures(game: &dyn AnyGame, owner: Player) -> Vec<Figure> {
    let board = game.board();
    let pieces = board.grid.cells().filter_map(|cell| board[cell].piece);
    pieces.filter(|piece| piece.owner == owner).map(|piece| piece.figure).collect()
}

/// Removes from both lists what they have in common.
fn cancel(one: &mut Vec<Figure>, other: &mut Vec<Figure>) {
    one.retain(|figure| {
        other.iter().position(|it| it == figure).map(|index| other.swap_remove(index)).is_none()
    });
}

fn name_gain(mut won: Vec<Figure>, mut lost: Vec<Figure>) -> Option<String> {
    cancel(&mut won, &mut lost);
    Some(match (won.as_slice(), lost.as_slice()) {
        ([], _) => return None,
        ([figure], []) => format!("wins a {}", figure.name()),
        ([figure, other], []) if figure == other => format!("wins two {}s", figure.name()),
        ([figure], [price]) => format!("wins a {} for a {}", figure.name(), price.name()),
        _ => "wins material".to_owned(),
    })
}
