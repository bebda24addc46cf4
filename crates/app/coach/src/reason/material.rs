//! The material that a line wins.

use gameplay::view::Figure;
use gameplay::{AnyGame, Player, Reason};

use crate::searcher::Searcher;
use crate::value::{Line, Value};

/// A gain that comes later than this many plies is not the first move's doing.
const LATEST_GAIN: usize = 6;
/// A line is followed for at least this many plies, and then until its exchanges are over.
const SHORTEST_LINE: usize = 10;
const LONGEST_LINE: usize = 24;
/// So many plies with no capture end an exchange.
const QUIET_PLIES: usize = 2;
/// For each search that carries on a line which was cut short.
const EXTENDING_NODES: u64 = 4_000;

/// One move's effect on the pieces.
struct Step {
    mover: Player,
    taken: Vec<Figure>,
    /// The lead afterwards of the side that is advised.
    lead: i32,
}

/// What a line takes and gives up to the end of an exchange, and the lead then.
struct Gain {
    won: Vec<Figure>,
    lost: Vec<Figure>,
    lead: i32,
}

impl Searcher<'_> {
    /// The lasting gain that the line's first move leads to, unless the worse line gains as much.
    pub(super) fn material_won(
        &mut self,
        game: &dyn AnyGame,
        line: &Line,
        worse: Option<&Line>,
    ) -> Option<Reason> {
        if first_steps(game, line).all(|step| step.taken.is_empty()) {
            return None;
        }
        let Gain { won, lost, lead } = gain(game, line.value, &self.follow(game, line)?)?;
        if let Some(worse) = worse {
            let steps = self.follow(game, worse)?;
            let takes_the_same = won.iter().all(|figure| steps[0].taken.contains(figure));
            let gains_as_much = ends_of_exchanges(&steps).any(|end| steps[end - 1].lead >= lead);
            if takes_the_same || gains_as_much {
                return None;
            }
        }
        Some(Reason::WinsMaterial { won, lost })
    }

    /// The steps of a line, carried on by the search until it ends in no exchange.
    fn follow(&mut self, game: &dyn AnyGame, line: &Line) -> Option<Vec<Step>> {
        let (side, mut game) = (game.turn(), game.duplicate());
        let (mut steps, mut moves) = (Vec::<Step>::new(), line.moves.clone().into_iter());
        while steps.len() < LONGEST_LINE {
            let is_quiet = steps.iter().rev().take(QUIET_PLIES).all(|step| step.taken.is_empty());
            let is_over = !steps.is_empty() && game.ending().is_some();
            if is_over || (steps.len() >= SHORTEST_LINE && is_quiet) {
                return Some(steps);
            }
            if moves.len() == 0 {
                let limits = self.budget.limits().nodes(EXTENDING_NODES);
                moves = self.search(&*game, limits)?.moves.into_iter();
            }
            steps.push(step(&mut game, &moves.next()?, side)?);
        }
        None
    }
}

/// Whether the opponent soon takes such a piece in this line.
pub(super) fn is_lost(game: &dyn AnyGame, line: &Line, figure: Figure) -> bool {
    first_steps(game, line).any(|step| step.mover != game.turn() && step.taken.contains(&figure))
}

fn first_steps(game: &dyn AnyGame, line: &Line) -> impl Iterator<Item = Step> {
    let (side, mut game) = (game.turn(), game.duplicate());
    line.moves.iter().take(LATEST_GAIN).map_while(move |mv| step(&mut game, mv, side))
}

fn gain(game: &dyn AnyGame, value: Value, steps: &[Step]) -> Option<Gain> {
    let side = game.turn();
    // What the opponent has just taken counts against the gain.
    let mut earlier = game.rewound(game.plies().saturating_sub(1));
    let start = lead(&*earlier, side);
    let debt = game.played(earlier.plies()).and_then(|last| step(&mut earlier, &last.text, side));
    let lasts = |&end: &usize| {
        let reached = steps[end - 1].lead;
        let after_own_moves = steps[end..].iter().step_by(2).chain(steps.last());
        let mut later = after_own_moves.map(|step| step.lead);
        reached > start && later.all(|lead| 2 * (reached - lead) < reached - start)
    };
    let end = match is_plain_gain(start, steps) {
        true => 1,
        false => ends_of_exchanges(steps).find(lasts)?,
    };
    let lead = steps[end - 1].lead;
    // A side that is ahead in pieces and still worse off has accepted a sacrifice.
    let is_real = value.rank() > 0 || (lead <= 0 && !value.is_certain());
    let taken_by = |player| -> Vec<Figure> {
        let own = debt.iter().chain(&steps[..end]).filter(|step| step.mover == player);
        own.flat_map(|step| step.taken.clone()).collect()
    };
    let (mut won, mut lost) = (taken_by(side), taken_by(!side));
    cancel(&mut won, &mut lost);
    (is_real && !won.is_empty()).then_some(Gain { won, lost, lead })
}

/// The numbers of plies after which the opponent has replied, and nothing is taken next.
fn ends_of_exchanges(steps: &[Step]) -> impl Iterator<Item = usize> {
    let is_end = |&end: &usize| steps.get(end).is_some_and(|next| next.taken.is_empty());
    (2..=LATEST_GAIN).step_by(2).filter(is_end)
}

/// Whether the first move takes something that all later captures are trifles beside.
fn is_plain_gain(start: i32, steps: &[Step]) -> bool {
    let (first, trifle) = (steps[0].lead, (steps[0].lead - start) / 4);
    !steps[0].taken.is_empty()
        && first > start
        && steps.iter().take(LATEST_GAIN).all(|step| (step.lead - first).abs() <= trifle)
        && steps.last().is_some_and(|last| last.lead >= first - trifle)
}

fn lead(game: &dyn AnyGame, side: Player) -> i32 {
    if game.turn() == side { game.material() } else { -game.material() }
}

/// Makes a move, and notes what it does.
fn step(game: &mut Box<dyn AnyGame>, mv: &str, side: Player) -> Option<Step> {
    let mover = game.turn();
    let (before, mut taken) = (lead(&**game, side), figures(&**game, !mover));
    *game = game.continued(mv)?;
    let lead = lead(&**game, side);
    cancel(&mut taken, &mut figures(&**game, !mover));
    // Pieces that change sides, where there is no material, are not taken.
    taken.retain(|_| lead != before);
    Some(Step { mover, taken, lead })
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
