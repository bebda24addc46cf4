//! Why a move is good, and what a worse one gives away. A reason is checked before it is given,
//! and else none is.

mod material;
mod refutation;
mod wins;

use gameplay::{AnyGame, Motif, MotifKind, Reason, Tactic};

use crate::searcher::Searcher;
use crate::value::Line;

/// A promotion that comes later than this many plies is not the first move's doing.
const LATEST_PROMOTION: usize = 9;

/// What a line achieves.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) reason: Reason,
    /// The line as far as it takes to show that.
    moves: Vec<String>,
    motifs: Vec<Motif>,
    /// The material that it gains.
    material: i32,
}

/// What a line is compared with. What holds of that one too is no reason.
#[derive(Clone, Copy)]
enum Rival<'a> {
    None,
    /// A worse line from the same position.
    Worse(&'a Line),
    /// What the same side would have had after a better move of the opponent's.
    Otherwise(&'a dyn AnyGame, &'a Line),
}

impl<'a> Rival<'a> {
    fn line(self, game: &'a dyn AnyGame) -> Option<(&'a dyn AnyGame, &'a Line)> {
        match self {
            Self::None => None,
            Self::Worse(line) => Some((game, line)),
            Self::Otherwise(game, line) => Some((game, line)),
        }
    }
}

impl Finding {
    fn plain(reason: Reason) -> Self {
        Self { reason, moves: Vec::new(), motifs: Vec::new(), material: 0 }
    }

    /// A gain, with the motif by which these moves get it.
    fn of_line(game: &dyn AnyGame, gain: Reason, moves: Vec<String>) -> Self {
        let motifs = game.motifs(&moves);
        // A crowning on the way is not how a piece is won.
        let reason = match motifs.iter().find(|it| it.kind != MotifKind::Breakthrough) {
            Some(motif) => tactic(motif, &moves, Some(gain)),
            None => gain,
        };
        Self { reason, moves, motifs, material: 0 }
    }
}

impl Searcher<'_> {
    /// What the first move of a line achieves, and that of a worse line doesn't.
    pub(crate) fn explain(
        &mut self,
        game: &dyn AnyGame,
        line: &Line,
        worse: Option<&Line>,
    ) -> Option<Finding> {
        let (mv, other) = (&line.moves[0], worse.map(|worse| worse.moves[0].as_str()));
        let (recaptures, rival) = (game.recaptures(), worse.map_or(Rival::None, Rival::Worse));
        let is_recapture = |mv: &str| recaptures.iter().any(|it| it == mv);
        let only_this_recaptures = is_recapture(mv) && !other.is_some_and(is_recapture);
        let own_account = || {
            let reason = game.reason(mv, other).filter(|_| !game.allows_win(mv))?;
            match (&reason, worse) {
                // A move that leaves the piece where it is may still keep it, by a threat.
                (&Reason::Saves(figure, _), Some(worse)) => {
                    material::is_lost(game, worse, figure).then_some(reason)
                }
                _ => Some(reason),
            }
        };
        self.win(game, line, rival)
            .or_else(|| (game.legal_moves().len() == 1).then(|| Finding::plain(Reason::OnlyMove)))
            .or_else(|| self.material_won(game, line, rival))
            .or_else(|| only_this_recaptures.then(|| Finding::plain(Reason::Recaptures)))
            .or_else(|| own_account().map(Finding::plain))
            .or_else(|| self.promotion(game, line, rival))
    }

    /// A pawn or a man that gets through in this line, and not in the rival one.
    fn promotion(&mut self, game: &dyn AnyGame, line: &Line, rival: Rival<'_>) -> Option<Finding> {
        let is_promotion =
            |it: &Motif| matches!(it.kind, MotifKind::Promotion | MotifKind::Breakthrough);
        let mut moves =
            game.has_material().then(|| self.extend(game, line, LATEST_PROMOTION + 1))??;
        moves.truncate(LATEST_PROMOTION + 1);
        let motif = game.motifs(&moves).into_iter().find(is_promotion)?;
        if let Some((game, line)) = rival.line(game)
            && game.motifs(&self.extend(game, line, motif.ply + 5)?).iter().any(is_promotion)
        {
            return None;
        }
        let reason = tactic(&motif, &moves, None);
        Some(Finding { reason, moves, motifs: vec![motif], material: 0 })
    }

    /// The moves of a line, carried on by short searches to so many or else to the end of the game.
    fn extend(&mut self, game: &dyn AnyGame, line: &Line, plies: usize) -> Option<Vec<String>> {
        let (mut game, mut moves) = (game.duplicate(), line.moves.clone());
        for ply in 0..plies {
            if ply == moves.len() {
                if game.ending().is_some() {
                    break;
                }
                moves.extend(self.glance(&*game)?);
            }
            game = game.continued(moves.get(ply)?)?;
        }
        Some(moves)
    }
}

fn tactic(motif: &Motif, moves: &[String], gain: Option<Reason>) -> Reason {
    Reason::Tactic(Box::new(Tactic { motif: motif.clone(), mv: moves[motif.ply].clone(), gain }))
}
