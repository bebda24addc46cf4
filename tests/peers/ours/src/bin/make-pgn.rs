//! Writes made-up blitz games in the layout of the lichess database. The same size gives the same
//! file: `make-pgn MEGABYTES > FILE`.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

use chess::{Board, Move, Position};
use fastrand::Rng;

/// The share of games that carry an engine's scores, as in that database.
const ANALYSED: f32 = 0.06;

fn main() -> io::Result<()> {
    let megabytes = std::env::args().nth(1).and_then(|size| size.parse::<usize>().ok());
    let size = megabytes.ok_or_else(|| io::Error::other("usage: make-pgn MEGABYTES"))? * 1_000_000;
    let (mut rng, mut written) = (Rng::with_seed(1), 0);
    let mut output = BufWriter::new(io::stdout().lock());
    while written < size {
        let result = ["1-0", "0-1", "1-0", "0-1", "1/2-1/2"][rng.usize(..5)];
        let game = format!("{}\n{}{result}\n\n", tags(&mut rng, result), moves(&mut rng));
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

fn moves(rng: &mut Rng) -> String {
    let (mut board, mut text, mut clocks) = (Board::default(), String::new(), [300_u32; 2]);
    let analysed = rng.f32() < ANALYSED;
    for ply in 0..rng.usize(10..70) + rng.usize(..60) {
        let Some(mv) = choose(&board, rng) else { break };
        let left = &mut clocks[ply % 2];
        *left = left.saturating_sub(rng.u32(..9));
        let (mut mark, mut score) = ("", String::new());
        if analysed {
            mark = ["?!", "?", "??"].get(rng.usize(..20)).unwrap_or(&"");
            score = format!("[%eval {:.2}] ", rng.f32() * 8.0 - 4.0);
        }
        let (number, dots, san) = (ply / 2 + 1, [".", "..."][ply % 2], board.move_text(mv));
        let clock = format!("[%clk 0:{:02}:{:02}]", *left / 60, *left % 60);
        let _ = write!(text, "{number}{dots} {san}{mark} {{ {score}{clock} }} ");
        board.play_unchecked(mv);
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
