use std::mem;

use super::token::{self, Token, Tokens};
use super::{Dialect, Property, Rules, info};
use crate::{Builder, Cursor, Notation, Parse, Tags, clock, limit, malformed, unsupported};
use board_core::internal::text::quote;
use board_core::record::RecordError;
use board_core::{MoveError, MoveErrorKind, Player, Position};

/// A fault and the offset to blame.
type Step = Result<(), (usize, RecordError)>;

/// Reads to the parenthesis that closes the game, even after a fault.
pub(super) fn parse<D: Dialect>(cursor: &mut Cursor<'_>, rules: Rules<D>) -> Parse<D::Board> {
    cursor.advance(token::game_start(cursor.rest()).map_or(0, |open| open + 1));
    let mut tokens = Tokens::new(cursor);
    let mut game = Game::<D>::new(rules);
    let mut fault = None;
    let mut depth = 1_usize;
    while depth > 0 {
        let (offset, token) = tokens.next();
        depth = match token {
            Token::Open => depth + 1,
            Token::Close => depth - 1,
            Token::End => 0,
            _ => depth,
        };
        if fault.is_none() {
            fault = game.take(offset, token, depth).err();
        }
    }
    match (fault, game.builder) {
        (Some((offset, fault)), _) => {
            cursor.blame(offset);
            Err(fault)
        }
        (None, builder) => Ok(builder.map(|mut builder| {
            let stated = builder.tags_mut().known("Result").and_then(D::read_result);
            builder.finish(stated)
        })),
    }
}

struct Game<'a, D: Dialect> {
    rules: Rules<D>,
    /// Made at the first move, or at the end of a line that has none.
    builder: Option<Builder<D::Board>>,
    /// The properties above the first move, then those of the node being read.
    properties: Vec<Property<'a>>,
    /// Where the latest node began in `properties`.
    node_start: usize,
    /// How many of `properties` belong to the root, once that is known.
    root_end: Option<usize>,
    node_has_move: bool,
    /// The variations opened before the builder was made.
    early_depth: usize,
}

impl<'a, D: Dialect> Game<'a, D> {
    fn new(rules: Rules<D>) -> Self {
        Self {
            rules,
            builder: None,
            properties: Vec::new(),
            node_start: 0,
            root_end: None,
            node_has_move: false,
            early_depth: 0,
        }
    }

    fn take(&mut self, offset: usize, token: Token<'a>, depth: usize) -> Step {
        let here = |fault| (offset, fault);
        match token {
            Token::Property(property) => {
                // Some files have no semicolons between their moves, or before the first.
                if property.is_move() && (self.node_has_move || self.root_end.is_none()) {
                    self.end_node()?;
                    self.root_end.get_or_insert(0);
                }
                self.node_has_move |= property.is_move();
                self.properties.push(property);
                limit::check_node_values(self.properties.len()).map_err(here)?;
            }
            Token::Node => self.end_node()?,
            Token::Open => {
                self.end_node()?;
                limit::check_nesting(depth - 1).map_err(here)?;
                match &mut self.builder {
                    Some(builder) => {
                        builder.drop_introduction();
                        builder.open().map_err(here)?;
                    }
                    None => self.early_depth += 1,
                }
            }
            Token::Close => {
                self.end_node()?;
                self.begin()?;
                if let Some(builder) = &mut self.builder {
                    builder.drop_introduction();
                    builder.end_main_line();
                    builder.close();
                }
            }
            Token::Stray(text) => {
                let message = format_args!("'{}' is not a property such as B[...]", quote(text));
                return Err(here(malformed(message)));
            }
            Token::End => return Err((0, malformed("the game is opened with ( but never closed"))),
        }
        Ok(())
    }

    fn end_node(&mut self) -> Step {
        if mem::take(&mut self.node_has_move) {
            self.begin()?;
        }
        let Some(builder) = &mut self.builder else {
            self.node_start = self.properties.len();
            self.root_end = self.root_end.or(Some(self.node_start).filter(|&end| end > 0));
            return Ok(());
        };
        let mv = self.properties.iter().find(|property| property.is_move());
        if let Some(mv) = mv {
            play::<D>(builder, mv).map_err(|fault| (mv.offset, fault))?;
        }
        for property in &self.properties {
            annotate::<D>(builder, property, mv.is_some())
                .map_err(|fault| (property.offset, fault))?;
        }
        self.properties.clear();
        Ok(())
    }

    /// Makes the builder from what came above the first move, leaving the rest of that move's node.
    fn begin(&mut self) -> Step {
        if self.builder.is_some() {
            return Ok(());
        }
        let is_setup = |property: &Property<'_>| D::SETUP.contains(&&*property.name);
        let setup = self.properties.iter().rfind(|property| is_setup(property));
        let start = D::start(&self.properties, self.rules)
            .map_err(|fault| (setup.map_or(0, |property| property.offset), fault))?;
        let mut builder = Builder::new(start, Tags::default());
        for (index, property) in self.properties.drain(..self.node_start).enumerate() {
            match &*property.name {
                "C" if self.root_end.is_none_or(|end| index < end) => {
                    builder.comment(&property.value);
                }
                "C" => builder.introduce(&property.value),
                _ => info::read_tag::<D>(&property, true, builder.tags_mut())
                    .map_err(|fault| (property.offset, fault))?,
            }
        }
        self.properties.retain(|property| !is_setup(property));
        (0..self.early_depth).try_for_each(|_| builder.open()).map_err(|fault| (0, fault))?;
        self.builder = Some(builder);
        Ok(())
    }
}

fn play<D: Dialect>(builder: &mut Builder<D::Board>, mv: &Property<'_>) -> Result<(), RecordError> {
    let position = *builder.position();
    let (text, remark) = D::read_move(&position, mv.value.trim())
        .map_err(|error| builder.refusal(error, &mv.value))?;
    if text.is_empty() {
        return Ok(());
    }
    let mover = if mv.name == "B" { Player::First } else { Player::Second };
    if mover != position.turn() && position.outcome().is_none() && position.forced_pass().is_none()
    {
        let side = D::Board::PLAYER_TAGS[position.turn().index()];
        let error = MoveError::new(MoveErrorKind::MustMove, format_args!("it is {side}'s turn"));
        return Err(builder.refusal(error, &text));
    }
    builder.play(&text)?;
    builder.comment(&remark);
    Ok(())
}

fn annotate<D: Dialect>(
    builder: &mut Builder<D::Board>,
    property: &Property<'_>,
    on_move: bool,
) -> Result<(), RecordError> {
    let movers_clock = ["WL", "BL"][builder.position().turn().index()];
    match &*property.name {
        "C" if on_move => builder.comment(&property.value),
        "C" => builder.introduce(&property.value),
        name if name == movers_clock => {
            clock::parse(property.value.trim()).inspect(|&millis| builder.clock(millis));
        }
        name if D::SETUP.contains(&name) && name != "PL" => {
            let message = format_args!("{name} sets up a position after the first move");
            return Err(unsupported(message));
        }
        _ => match info::read_nag(property) {
            Some(nag) => builder.nag(nag),
            None => info::read_tag::<D>(property, false, builder.tags_mut())?,
        },
    }
    Ok(())
}
