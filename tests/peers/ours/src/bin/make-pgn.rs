//! Writes made-up blitz games with the tags of the lichess database. The same arguments give the
//! same file: `make-pgn plain|clocks|comments MEGABYTES > FILE`.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

use chess::{Board, Move, Position};
use fastrand::Rng;

/// The share of games that carry an engine's scores in that database.
const ANALYSED: f32 = 0.06;
const LINE_WIDTH: usize = 79;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Moves alone, in lines of the usual width.
    Plain,
    /// As in that database: a clock on every move, and scores in a few games.
    Clocks,
    /// A clock and a score on every move, and a glyph and a sentence on about one in seven.
    Comments,
}

fn main() -> io::Result<()> {
    let usage = || io::Error::other("usage: make-pgn plain|clocks|comments MEGABYTES");
    let style = match std::env::args().nth(1).as_deref() {
        Some("plain") => Style::Plain,
        Some("clocks") => Style::Clocks,
        Some("comments") => Style::Comments,
        _ => return Err(usage()),
    };
    let megabytes = std::env::args().nth(2).and_then(|size| size.parse::<usize>().ok());
    let size = megabytes.ok_or_else(usage)? * 1_000_000;
    let (mut rng, mut written) = (Rng::with_seed(1), 0);
    let mut output = BufWriter::new(io::stdout().lock());
    while written < size {
        let result = ["1-0", "0-1", "1-0", "0-1", "1/2-1/2"][rng.usize(..5)];
        let game = format!("{}\n{}{result}\n\n", tags(&mut rng, result), moves(&mut rng, style));
        output.write_all(game.as_bytes())?;
        written += game.len();
    }
    output.flush()
}

fn tags(rng: &mut Rng, result: &str) -> String {
    let word = |rng: &mut Rng, length| (0..length).map(|_| rng.alphanumeric()).collect::<String>();
    let lengths = [8, rng.usize(5..16), rng.usize(5..16)];
    let [id, white, black] = lengths.map(|length| word(rng, length));
    let tags = [
        ("Event", "Rated Blitz game".into()),
        ("Site", format!("https://example.org/{id}")),
        ("Date", "2024.01.02".into()),
        ("Round", "-".into()),
        ("White", white),
        ("Black", black),
        ("Result", result.into()),
        ("UTCDate", "2024.01.02".into()),
        ("UTCTime", format!("{:02}:{:02}:{:02}", rng.u8(..24), rng.u8(..60), rng.u8(..60))),
        ("WhiteElo", rng.u16(800..2600).to_string()),
        ("BlackElo", rng.u16(800..2600).to_string()),
        ("WhiteRatingDiff", format!("{:+}", rng.i8(-12..=12))),
        ("BlackRatingDiff", format!("{:+}", rng.i8(-12..=12))),
        ("ECO", format!("{}{:02}", rng.char('A'..='E'), rng.u8(..100))),
        ("Opening", "Queen's Pawn Game: Accelerated London System".into()),
        ("TimeControl", "300+0".into()),
        ("Termination", ["Normal", "Normal", "Time forfeit"][rng.usize(..3)].into()),
    ];
    tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect()
}

fn moves(rng: &mut Rng, style: Style) -> String {
    let (mut board, mut text, mut clocks) = (Board::default(), String::new(), [300_u32; 2]);
    let analysed = rng.f32() < ANALYSED || style == Style::Comments;
    for ply in 0..rng.usize(10..70) + rng.usize(..60) {
        let Some(mv) = choose(&board, rng) else { break };
        let (number, dots, san) = (ply / 2 + 1, [".", "..."][ply % 2], board.move_text(mv));
        board.play_unchecked(mv);
        if style == Style::Plain {
            let word = if ply % 2 == 0 { format!("{number}. {san} ") } else { san + " " };
            if text.len() - text.rfind('\n').map_or(0, |end| end + 1) + word.len() > LINE_WIDTH {
                text.replace_range(text.len() - 1.., "\n");
            }
            text += &word;
            continue;
        }
        let left = &mut clocks[ply % 2];
        *left = left.saturating_sub(rng.u32(..9));
        let (mut mark, mut score, mut remark) = ("", String::new(), "");
        if analysed {
            mark = ["?!", "?", "??"].get(rng.usize(..20)).unwrap_or(&"");
            score = format!("[%eval {:.2}] ", rng.f32() * 8.0 - 4.0);
        }
        if style == Style::Comments && !mark.is_empty() {
            remark = "{ A mistake. There was a better move here. } ";
        }
        let clock = format!("[%clk 0:{:02}:{:02}]", *left / 60, *left % 60);
        let _ = write!(text, "{number}{dots} {san}{mark} {remark}{{ {score}{clock} }} ");
    }
    text
}

/// A random move, but with captures and castling about as common as people make them.
fn choose(board: &Board, rng: &mut Rng) -> Option<Move> {
    let weighted = board.legal_moves().map(|mv| {
        let weight = match (mv.castling(), board.captured_by(mv)) {
            (Some(_), _) => 40.0,
            (_, Some(_)) => 4.0,
            _ => 1.0,
        };
        (mv, rng.f32().powf(1.0 / weight))
    });
    weighted.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(mv, _)| mv)
}
