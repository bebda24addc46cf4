//! The limits that `level` lines set.

use gameplay::Timing;

use super::message::Message;
use crate::server::SearchRequest;
use crate::words::seconds;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Limits {
    depth: Option<f64>,
    nodes: Option<f64>,
    move_time: Option<f64>,
    moves: Option<f64>,
    time: Option<f64>,
    increment: Option<f64>,
    infinite: bool,
}

impl Limits {
    /// These limits with those of one more line. `infinite` lifts the earlier ones.
    pub(super) fn and(self, line: &Message<'_>) -> Result<Self, String> {
        let infinite = line.get("infinite").is_some();
        let earlier = if infinite { Self::default() } else { self };
        Ok(Self {
            depth: line.number("depth")?.or(earlier.depth),
            nodes: line.number("nodes")?.or(earlier.nodes),
            move_time: line.number("move-time")?.or(earlier.move_time),
            moves: line.number("moves")?.or(earlier.moves),
            time: line.number("time")?.or(earlier.time),
            increment: line.number("inc")?.or(earlier.increment),
            infinite,
        })
    }

    pub(super) fn request(self) -> SearchRequest {
        let increment = self.increment.unwrap_or(0.0);
        // Hub adds the increment before the move.
        let clocks = self.time.map(|left| [seconds(left + increment); 2]);
        let timing = Timing {
            clocks,
            increment: seconds(clocks.map_or(0.0, |_| increment)),
            time: self.move_time.map(seconds),
            depth: self.depth.map(|depth| depth as u32),
            nodes: self.nodes.map(|nodes| nodes as u64),
        };
        let moves_to_go = self.moves.map(|moves| moves as u32).filter(|&moves| moves > 0);
        SearchRequest { moves_to_go, infinite: self.infinite, ..SearchRequest::new(timing) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(lines: &[&str]) -> SearchRequest {
        let add = |limits: Limits, line: &&str| limits.and(&Message::read(line)).unwrap();
        lines.iter().fold(Limits::default(), add).request()
    }

    #[test]
    fn lines_add_up_and_the_later_value_counts() {
        let sum = request(&["level depth=9", "level time=5", "level inc=1", "level depth=3"]);
        assert_eq!((sum.timing.depth, sum.timing.clocks), (Some(3), Some([seconds(6.0); 2])));
        let lifted = request(&["level depth=9", "level infinite"]);
        assert_eq!((lifted.timing, lifted.infinite), (Timing::default(), true));
        assert!(!request(&["level infinite", "level depth=9"]).infinite);
    }
}
