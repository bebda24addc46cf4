//! The material that a line wins.

use gameplay::view::Figure;
use gameplay::{AnyGame, Player, Reason};

use super::{Finding, Rival};
use crate::searcher::Searcher;
use crate::value::Line;

/// A gain that comes after more quiet plies than this is not the first move's doing.
const MOST_QUIET_PLIES: usize = 4;
/// A mistake may take longer to tell, since the line after the better move shows what it changed.
const MOST_QUIET_PLIES_TO_REFUTE: usize = 10;
/// Within this many plies a piece is lost soon, and a first capture is followed by no other.
const SOON: usize = 6;
/// A line is followed for this many plies more than a gain may take, and until its exchanges are over.
const AFTERMATH: usize = 6;
const LONGEST_LINE: usize = 30;
/// So many plies with no capture end an exchange.
const QUIET_PLIES: usize = 2;

/// One move's effect on the pieces.
struct Step {
    mv: String,
    mover: Player,
    taken: Vec<Figure>,
    promoted: Vec<Figure>,
    /// The lead afterwards of the side that is advised.
    lead: i32,
}

/// What a line takes and gives up to the end of an exchange.
struct Gain {
    reason: Reason,
    plies: usize,
    /// The lead before the opponent's last move, and after those plies.
    leads: [i32; 2],
}

impl Searcher<'_> {
    /// The lasting gain that the line's first move leads to, unless the rival line gains as much.
    pub(super) fn material_won(
        &mut self,
        game: &dyn AnyGame,
        line: &Line,
        rival: Rival<'_>,
    ) -> Option<Finding> {
        let is_reply = matches!(rival, Rival::Otherwise(..));
        let reach = if is_reply { MOST_QUIET_PLIES_TO_REFUTE } else { MOST_QUIET_PLIES };
        if !game.has_material()
            || (!is_reply && first_steps(game, line).all(|it| it.taken.is_empty()))
        {
            return None;
        }
        let steps = self.follow(game, line, reach)?;
        let Gain { reason, plies, leads: [start, lead] } = gain(game, &steps, reach, true)
            .or_else(|| is_reply.then(|| gain(game, &steps, reach, false))?)?;
        // A side that is ahead in pieces and still worse off has accepted a sacrifice.
        let mut is_real = line.value.rank() > 0 || (lead <= 0 && !line.value.is_certain());
        if let Some((other_game, other)) = rival.line(game).filter(|it| !it.1.moves.is_empty()) {
            let others = self.follow(other_game, other, reach)?;
            let takes_the_same = matches!(&reason, Reason::WinsMaterial { won, .. }
                if !won.is_empty() && won.iter().all(|figure| others[0].taken.contains(figure)));
            let mut ends =
                ends_of_exchanges(&others, reach).filter(|&end| end <= plies + AFTERMATH);
            if (takes_the_same && !is_reply) || ends.any(|end| others[end - 1].lead >= lead) {
                return None;
            }
            // The far end of a line is shallow, so a late gain has to show in the scores too.
            let shows = 3 * (line.value.rank() - other.value.rank()) >= (lead - start).min(300);
            is_real = if plies > SOON { is_real && shows } else { is_real || (is_reply && shows) };
        }
        let moves = steps.into_iter().take(plies).map(|step| step.mv).collect();
        is_real.then(|| Finding { material: lead - start, ..Finding::of_line(game, reason, moves) })
    }

    /// The steps of a line, carried on by the search until it ends in no exchange.
    fn follow(&mut self, game: &dyn AnyGame, line: &Line, reach: usize) -> Option<Vec<Step>> {
        let (side, mut game) = (game.turn(), game.duplicate());
        let (mut steps, mut moves) = (Vec::<Step>::new(), line.moves.clone().into_iter());
        while steps.len() < LONGEST_LINE {
            let is_quiet = steps.iter().rev().take(QUIET_PLIES).all(|step| step.taken.is_empty());
            let is_over = !steps.is_empty() && game.ending().is_some();
            if is_over || (steps.len() >= reach + AFTERMATH && is_quiet) {
                return Some(steps);
            }
            if moves.len() == 0 {
                moves = self.glance(&*game)?.into_iter();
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
    line.moves.iter().take(SOON).map_while(move |mv| step(&mut game, mv, side))
}

/// What a line gains over and above what the opponent has just taken, or else only against that.
fn gain(game: &dyn AnyGame, steps: &[Step], reach: usize, is_net: bool) -> Option<Gain> {
    let side = game.turn();
    let mut earlier = game.rewound(game.plies().saturating_sub(1));
    let before = lead(&*earlier, side);
    let start = if is_net { before } else { lead(game, side) };
    let debt = game.played(earlier.plies()).and_then(|last| step(&mut earlier, &last.text, side));
    let gain = |end: &usize| steps[end - 1].lead - start;
    let lasts = |end: &usize| {
        let after_own_moves = (end + 1..=steps.len()).step_by(2).take(AFTERMATH / 2);
        let mut later =
            after_own_moves.chain(ends_of_exchanges(steps, usize::MAX).find(|it| it > end));
        gain(end) > 0 && later.all(|later| 2 * gain(&later) > gain(end))
    };
    let plies = if is_plain_gain(start, steps) {
        1
    } else {
        // A pawn that is picked up on the way to a rook is not the point.
        let ends = Vec::from_iter(ends_of_exchanges(steps, reach).filter(lasts));
        let most = ends.iter().filter(|&&end| end < ends[0] + SOON).map(gain).max()?;
        ends.iter().copied().find(|end| 2 * gain(end) > most)?
    };
    let (played, lead) = (|| debt.iter().chain(&steps[..plies]), steps[plies - 1].lead);
    let taken_by = |player| {
        Vec::from_iter(played().filter(|it| it.mover == player).flat_map(|it| it.taken.clone()))
    };
    let (mut won, mut lost) = (taken_by(side), taken_by(!side));
    cancel(&mut won, &mut lost);
    let (is_gain, is_even) = (!won.is_empty(), lead == before);
    // With a promotion among them, the pieces that are taken don't add up to the gain.
    if played().any(|it| it.promoted.iter().any(|new| !lost.is_empty() || won.contains(new))) {
        (won, lost) = (Vec::new(), Vec::new());
    }
    let reason = if is_net { Reason::WinsMaterial { won, lost } } else { Reason::WinsBack };
    (if is_net { is_gain } else { is_even }).then_some(Gain {
        reason,
        plies,
        leads: [before, lead],
    })
}

/// The numbers of plies after which the opponent has replied, and nothing is taken next.
fn ends_of_exchanges(steps: &[Step], reach: usize) -> impl Iterator<Item = usize> {
    let quiet = |end: usize| steps[..end - 1].iter().filter(|step| step.taken.is_empty()).count();
    let is_end = |&end: &usize| steps.get(end).is_some_and(|next| next.taken.is_empty());
    (2..steps.len()).step_by(2).take_while(move |&end| quiet(end) <= reach).filter(is_end)
}

/// Whether the first move takes something that all later captures are trifles beside.
fn is_plain_gain(start: i32, steps: &[Step]) -> bool {
    let (first, trifle) = (steps[0].lead, (steps[0].lead - start) / 4);
    !steps[0].taken.is_empty()
        && first > start
        && steps.iter().take(SOON).all(|step| (step.lead - first).abs() <= trifle)
        && steps.iter().take(SOON + AFTERMATH).step_by(2).all(|step| step.lead >= first - trifle)
}

fn lead(game: &dyn AnyGame, side: Player) -> i32 {
    if game.turn() == side { game.material() } else { -game.material() }
}

/// Makes a move, and notes what it does.
fn step(game: &mut Box<dyn AnyGame>, mv: &str, side: Player) -> Option<Step> {
    let mover = game.turn();
    let [mut own, mut taken] = [mover, !mover].map(|owner| figures(&**game, owner));
    *game = game.continued(mv)?;
    let lead = lead(&**game, side);
    cancel(&mut taken, &mut figures(&**game, !mover));
    let mut promoted = figures(&**game, mover);
    cancel(&mut promoted, &mut own);
    Some(Step { mv: mv.to_owned(), mover, taken, promoted, lead })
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
