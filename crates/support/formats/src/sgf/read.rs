use std::mem;

use board_core::internal::text::quote;
use board_core::record::{Record, RecordError};
use board_core::{MoveError, MoveErrorKind, Outcome, Player, Position};

use super::token::{self, Token, Tokens};
use super::verbatim::{self, Kept};
use super::{Dialect, Property, Rules, info};
use crate::termination::{self, written_outcome};
use crate::{Builder, Cursor, Notation, Parse, Tags, clock, limit, malformed, unsupported};

/// A fault and the offset to blame.
type Step<T = ()> = Result<T, (usize, RecordError)>;

/// Visits each token with its offset and depth, to the parenthesis that closes the game.
pub(super) fn for_each_token<'a>(
    cursor: &mut Cursor<'a>,
    mut visit: impl FnMut(usize, Token<'a>, usize),
) {
    cursor.advance(token::game_start(cursor.rest()).map_or(0, |open| open + 1));
    let mut tokens = Tokens::new(cursor);
    let mut depth = 1_usize;
    while depth > 0 {
        let (offset, token) = tokens.next();
        depth = match token {
            Token::Open => depth + 1,
            Token::Close => depth - 1,
            Token::End => 0,
            _ => depth,
        };
        visit(offset, token, depth);
    }
}

/// Reads to the end of the game, even after a fault.
pub(super) fn parse<D: Dialect>(cursor: &mut Cursor<'_>, rules: Rules<D>) -> Parse<D::Board> {
    let mut parser = Parser::<D>::new(rules);
    let mut step = Ok(());
    for_each_token(cursor, |offset, token, depth| {
        if step.is_ok() {
            step = parser.take(offset, token, depth);
        }
    });
    let game = step.map(|()| parser.game.map(Game::finish));
    let is_won = |record: &Record<_>| D::Board::outcome(record.end()).and_then(Outcome::winner);
    match (parser.doubt, game) {
        (Some(_), Ok(Some(record))) if is_won(&record).is_some() => Ok(Some(record)),
        (Some(doubt), _) => Err(doubt),
        (None, game) => game.map_err(|(offset, fault)| {
            cursor.blame(offset);
            fault
        }),
    }
}

/// Gathers tokens into nodes, and holds those back that come before the start is known.
struct Parser<'a, D: Dialect> {
    rules: Rules<D>,
    /// Made at the first move, or at the end of a line that has none.
    game: Option<Game<D>>,
    doubt: Option<RecordError>,
    /// The properties above the first move, then those of the node being read.
    properties: Vec<Property<'a>>,
    /// Where each node above the first move ended in `properties`, and if a variation then opened.
    early_nodes: Vec<(usize, bool)>,
    node_has_move: bool,
}

impl<'a, D: Dialect> Parser<'a, D> {
    fn new(rules: Rules<D>) -> Self {
        let (properties, early_nodes) = (Vec::new(), Vec::new());
        Self { rules, game: None, doubt: None, properties, early_nodes, node_has_move: false }
    }

    fn take(&mut self, offset: usize, token: Token<'a>, depth: usize) -> Step {
        let here = |fault| (offset, fault);
        match token {
            Token::Property(property) => {
                // Some files have no semicolons between their moves, or before the first.
                let in_root = self.game.is_none() && self.early_nodes.is_empty();
                if property.is_move() && (self.node_has_move || in_root) {
                    self.end_node()?;
                }
                self.node_has_move |= property.is_move();
                self.properties.push(property);
                limit::check_node_values(self.properties.len()).map_err(here)
            }
            Token::Node => self.end_node(),
            Token::Open => {
                self.end_node()?;
                limit::check_nesting(depth - 1).map_err(here)?;
                match &mut self.game {
                    Some(game) => game.open().map_err(here)?,
                    None => self.early_nodes.push((self.properties.len(), true)),
                }
                Ok(())
            }
            Token::Close => {
                self.end_node()?;
                self.begin()?.close();
                Ok(())
            }
            Token::Stray(text) => {
                let message = format_args!("'{}' is not a property such as B[...]", quote(text));
                Err(here(malformed(message)))
            }
            Token::End => Err((0, malformed("the game is opened with ( but never closed"))),
        }
    }

    fn end_node(&mut self) -> Step {
        if mem::take(&mut self.node_has_move) {
            self.begin()?;
        }
        if let Some(game) = &mut self.game {
            game.node(&self.properties)?;
            self.properties.clear();
        } else if self.properties.len() > self.early_nodes.last().map_or(0, |&(end, _)| end) {
            self.early_nodes.push((self.properties.len(), false));
        }
        Ok(())
    }

    /// Makes the game from what came above the first move, leaving the rest of that move's node.
    fn begin(&mut self) -> Step<&mut Game<D>> {
        if let Some(game) = self.game.take() {
            return Ok(self.game.insert(game));
        }
        let is_setup = |property: &Property<'_>| D::SETUP.contains(&&*property.name);
        let setup = self.properties.iter().rfind(|property| is_setup(property));
        self.doubt = D::doubt(&self.properties);
        let start = D::start(&self.properties, self.rules)
            .map_err(|fault| (setup.map_or(0, |property| property.offset), fault))?;
        let mut game = Game::new(start);
        let mut from = 0;
        for (index, &(end, opens)) in self.early_nodes.iter().enumerate() {
            let mut node = self.properties[mem::replace(&mut from, end)..end].to_vec();
            node.retain(|property| !is_setup(property) || index == 0 && D::says_more(property));
            match (opens, index) {
                (true, _) => game.open().map_err(|fault| (0, fault))?,
                (false, 0) => game.root(&node)?,
                (false, _) => game.node(&node)?,
            }
        }
        self.properties.drain(..from);
        self.properties.retain(|property| !is_setup(property));
        Ok(self.game.insert(game))
    }
}

/// Makes a record of whole nodes.
struct Game<D: Dialect> {
    builder: Builder<D::Board>,
    /// The nodes with no move since the latest move.
    waiting: String,
    in_main_line: bool,
    /// Whether a variation has been opened, and has no move yet.
    is_opening: bool,
}

impl<D: Dialect> Game<D> {
    fn new(start: D::Board) -> Self {
        let builder = Builder::new(start, Tags::default());
        Self { builder, waiting: String::new(), in_main_line: true, is_opening: false }
    }

    fn root(&mut self, properties: &[Property<'_>]) -> Step {
        let mut kept = Kept::default();
        for (index, property) in properties.iter().enumerate() {
            // A tag is one value on one line.
            let has_lines = property.value.contains('\n');
            let is_list =
                property.is_further || properties.get(index + 1).is_some_and(|it| it.is_further);
            match &*property.name {
                "C" => self.builder.comment(&property.value),
                "FF" | "CA" => {}
                name => {
                    let is_tag = self.read_tag(property, !has_lines && !is_list)?;
                    if !is_tag || name == "GC" && has_lines {
                        kept.push(property);
                    }
                }
            }
        }
        self.keep(&kept);
        Ok(())
    }

    fn node(&mut self, properties: &[Property<'_>]) -> Step {
        let plies = self.builder.plies();
        let mv = properties.iter().find(|property| property.is_move());
        if let Some(mv) = mv {
            play::<D>(&mut self.builder, mv).map_err(|fault| (mv.offset, fault))?;
        }
        // A move after the end of the game makes no ply.
        let has_ply = self.builder.plies() > plies;
        let movers_clock = ["WL", "BL"][self.builder.position().turn().index()];
        let mut kept = Kept::default();
        for property in properties {
            let (name, value) = (&*property.name, &*property.value);
            match (name, clock::parse(value.trim()), info::read_nag(property)) {
                ("B" | "W" | "FF" | "CA", ..) => {}
                ("C", ..) if mv.is_some() => self.builder.comment(value),
                ("C", ..) => {
                    self.builder.introduce(value);
                    kept.push(property);
                }
                _ if D::SETUP.contains(&name) && name != "PL" => {
                    let message = format_args!("{name} sets up a position after the first move");
                    return Err((property.offset, unsupported(message)));
                }
                (_, Some(millis), _) if has_ply && name == movers_clock => {
                    self.builder.clock(millis);
                }
                (.., Some(nag)) if has_ply => self.builder.nag(nag),
                // Each line of a tree may have players and a result of its own.
                _ if self.in_main_line && self.read_tag(property, false)? => {}
                _ => kept.push(property),
            }
        }
        if has_ply {
            self.is_opening = false;
            if let Some(nodes) = self.take_waiting(true) {
                self.builder.verbatim().before = nodes;
            }
            self.keep(&kept);
        } else if !kept.text.is_empty() {
            self.waiting.extend([";", &kept.text]);
        }
        Ok(())
    }

    fn read_tag(&mut self, property: &Property<'_>, any_name: bool) -> Step<bool> {
        info::read_tag::<D>(property, any_name, self.builder.tags_mut())
            .map_err(|fault| (property.offset, fault))
    }

    fn keep(&mut self, kept: &Kept) {
        if !kept.text.is_empty() {
            self.builder.verbatim().own.push_str(&kept.text);
        }
    }

    /// A lone comment before a move is written from the record just so, and needn't be kept.
    fn take_waiting(&mut self, before_move: bool) -> Option<String> {
        let nodes = mem::take(&mut self.waiting);
        let is_lone_comment =
            || matches!(&verbatim::nodes(&nodes)[..], [it] if it.len() == 1 && it[0].name == "C");
        (!(nodes.is_empty() || before_move && is_lone_comment())).then_some(nodes)
    }

    /// The nodes that no move followed go to the one before them.
    fn end_sequence(&mut self) {
        self.builder.drop_introduction();
        if let Some(nodes) = self.take_waiting(false) {
            self.builder.verbatim().after.push_str(&nodes);
        }
    }

    fn open(&mut self) -> Result<(), RecordError> {
        if !mem::replace(&mut self.is_opening, true) {
            self.end_sequence();
        }
        self.builder.open()
    }

    fn close(&mut self) {
        if mem::take(&mut self.is_opening) && !self.in_main_line && !self.waiting.is_empty() {
            let variation = format!("({})", mem::take(&mut self.waiting));
            self.builder.forget_introduction();
            self.builder.verbatim().variations += &variation;
        }
        self.end_sequence();
        self.in_main_line = false;
        self.builder.end_main_line();
        self.builder.close();
    }

    fn finish(mut self) -> Record<D::Board> {
        let result = self.builder.tags_mut().known("Result").and_then(D::read_result);
        let mut record = self.builder.finish(result.map(|(outcome, _)| outcome));
        if let Some((outcome, Some(reason))) = result
            && record.tag(termination::TAG).is_none()
            && limit::check_tags(record.tags.len() + 1).is_ok()
        {
            record.set_tag(termination::TAG, reason.words());
            // The reason for a result that the board refutes is no reason for the true one.
            if written_outcome(&record) != Some(outcome) {
                record.remove_tag(termination::TAG);
            }
        }
        record
    }
}

fn play<D: Dialect>(builder: &mut Builder<D::Board>, mv: &Property<'_>) -> Result<(), RecordError> {
    let position = *builder.position();
    let (text, remark) = D::read_move(&position, mv.value.trim())
        .map_err(|error| builder.refusal(error, &mv.value))?;
    let mover = if mv.name == "B" { Player::First } else { Player::Second };
    let is_over = position.outcome().is_some();
    let is_out_of_turn = mover != position.turn() && !is_over && position.forced_pass().is_none();
    // Editors made for Go close a game with passes, and not always in turn.
    if text == "--" && (is_over || is_out_of_turn) {
        return Ok(());
    }
    if is_out_of_turn {
        let side = D::Board::PLAYER_TAGS[position.turn().index()];
        let error = MoveError::new(MoveErrorKind::MustMove, format_args!("it is {side}'s turn"));
        return Err(builder.refusal(error, &text));
    }
    builder.play(&text)?;
    builder.comment(&remark);
    Ok(())
}
