mod game;

use std::mem;

use board_core::internal::text::quote;
use board_core::record::{Record, RecordError, RecordErrorKind};
use board_core::{Outcome, Position};

use self::game::Game;
use super::token::{self, Token, Tokens};
use super::{Dialect, Property, Rules};
use crate::{Cursor, Parse, limit, malformed};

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
    let mut parser = Parser::<D>::new(rules, cursor.skips_moves);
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
    skips_moves: bool,
    /// The depth of the lost variation that is being passed over.
    lost_depth: Option<usize>,
}

impl<'a, D: Dialect> Parser<'a, D> {
    fn new(rules: Rules<D>, skips_moves: bool) -> Self {
        Self {
            rules,
            game: None,
            doubt: None,
            properties: Vec::new(),
            early_nodes: Vec::new(),
            node_has_move: false,
            skips_moves,
            lost_depth: None,
        }
    }

    /// A bad move loses its variation, whose tokens are then passed over.
    fn take(&mut self, offset: usize, token: Token<'a>, depth: usize) -> Step {
        let (opens, closes) = (matches!(token, Token::Open), matches!(token, Token::Close));
        if self.lost_depth.is_none() || matches!(token, Token::End) {
            let Err((at, fault)) = self.read(offset, token, depth) else { return Ok(()) };
            match &mut self.game {
                Some(game) if fault.kind() == RecordErrorKind::Move => game.lose(at, fault)?,
                _ => return Err((at, fault)),
            }
            self.properties.clear();
            self.lost_depth = Some(depth + usize::from(closes) - usize::from(opens));
        }
        if self.lost_depth.take_if(|lost| depth < *lost).is_some() {
            self.begin()?.close();
        }
        Ok(())
    }

    fn read(&mut self, offset: usize, token: Token<'a>, depth: usize) -> Step {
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
        // Only the moves can settle a doubt.
        let mut game = Game::new(start, self.skips_moves && self.doubt.is_none());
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
