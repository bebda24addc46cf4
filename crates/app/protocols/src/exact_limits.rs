//! Our own way to state a move's limits, in the protocols that have no exact one.
//!
//! The text is `key=value` words: `time`, `clock` and `increment` in seconds, `depth` and `nodes`.

use gameplay::text::quote;
use gameplay::{Player, Timing};

use crate::words::{number, seconds};

pub(crate) fn write(timing: &Timing, mover: Player) -> String {
    let increment = timing.increment.as_secs_f64();
    let clock = timing.clock(mover).map(|left| left.as_secs_f64());
    let words = [
        clock.map(|clock| format!("clock={clock} increment={increment}")),
        timing.time.map(|time| format!("time={}", time.as_secs_f64())),
        timing.depth.map(|depth| format!("depth={depth}")),
        timing.nodes.map(|nodes| format!("nodes={nodes}")),
    ];
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}

pub(crate) fn read(text: &str) -> Result<Timing, String> {
    let mut timing = Timing::default();
    for word in text.split_whitespace() {
        match word.split_once('=') {
            Some(("clock", value)) => timing.clocks = Some([seconds(number(value)?); 2]),
            Some(("increment", value)) => timing.increment = seconds(number(value)?),
            Some(("time", value)) => timing.time = Some(seconds(number(value)?)),
            Some(("depth", value)) => timing.depth = Some(number(value)? as u32),
            Some(("nodes", value)) => timing.nodes = Some(number(value)? as u64),
            _ => return Err(format!("'{}' is not a limit", quote(word))),
        }
    }
    Ok(timing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_read_back_as_written() {
        let text = "clock=1.5 increment=0.01 time=0.02 depth=7 nodes=1000";
        assert_eq!(write(&read(text).unwrap(), Player::Second), text);
        assert_eq!(read("depth").unwrap_err(), "'depth' is not a limit");
        assert_eq!(read("time=soon").unwrap_err(), "'soon' is not a number");
    }
}
