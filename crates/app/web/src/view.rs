//! What the page shows of the table, as JSON. `page/types.js` describes the same shapes.

use std::time::Instant;

use coach::{Evaluation, Label, Review};
use gameplay::settings::{Colour, Part, Settings, Theme, name_in};
use gameplay::units::clock_face;
use gameplay::view::{BoardView, PieceView, Shade};
use gameplay::{AnyGame, Cell, LegalMove, Player};
use serde_json::{Value, json};
use table::{Message, Table};

use crate::host::Host;

pub(crate) fn state(host: &Host) -> Value {
    let (table, game) = (&host.table, host.table.game());
    let on_show = table.game_on_show();
    let legal = table.game_to_move_in().map(|game| game.legal_moves()).unwrap_or_default();
    let formats = table.session().kind().records().list().into_iter().filter(|it| it.is_writable);
    json!({
        "stamp": host.stamp(),
        "isNew": host.is_new,
        "title": game.title(),
        "rules": game.explain_rules(),
        "moveHelp": game.info().move_help,
        "formats": Value::from_iter(formats.map(|format| format.name)),
        "colours": colour_settings(&host.settings),
        "isStrict": table.session().is_strict(),
        "hasPerson": table.session().has_person(),
        "isOver": table.session().ending().is_some(),
        "phase": kebab_case(table.phase()),
        "status": table.state(),
        "message": table.message().map(|message| match message {
            Message::Note(text) => json!({ "text": text, "isWarning": false }),
            Message::Warning(text) => json!({ "text": text, "isWarning": true }),
        }),
        "commentary": table.commentary(),
        "unsaved": table.file().warning().map(|warning| format!("Not saved: {}.", warning.cause)),
        "board": board(&table.board(), &host.settings),
        "isFlipped": table.is_flipped(),
        "turn": on_show.turn().index(),
        "legal": Value::from_iter(legal.iter().map(route)),
        "lastRoute": names(&last_route(&*on_show)),
        "advised": names(&table.advised_cells()),
        "players": Player::ALL.map(|side| player(table, &*on_show, side)),
        "moves": moves(table),
        "pliesOnShow": table.plies_on_show(),
        "hasBar": table.has_bar(),
        "outlook": table.outlook().map(outlook),
        "reviewProgress": table.review_progress(),
        "review": table.review().map(review),
    })
}

pub(crate) fn board(board: &BoardView, settings: &Settings) -> Value {
    let cell = |cell: Cell| {
        let marks =
            board[cell].marks.iter_names().map(|(name, _)| name.to_lowercase().replace('_', "-"));
        json!({
            "name": cell.to_string(),
            "isDark": (cell.column() + cell.row()).is_multiple_of(2),
            "number": board[cell].number,
            "piece": board[cell].piece.map(piece),
            "marks": Value::from_iter(marks),
        })
    };
    let row =
        |row| Value::from_iter((0..board.grid.width()).map(|column| cell(Cell::new(column, row))));
    let colours = settings.board_colours(board);
    json!({
        "surface": kebab_case(board.surface),
        "rows": Value::from_iter(board.rows_from_top().map(row)),
        "colours": by_part(|part| hex(colours[part as usize]).into()),
    })
}

fn piece(piece: PieceView) -> Value {
    json!({
        "owner": piece.owner.index(),
        "shade": if piece.shade == Shade::Dark { "dark" } else { "light" },
        "figure": kebab_case(piece.figure),
        "name": piece.figure.name(),
    })
}

fn route(mv: &LegalMove) -> Value {
    json!({ "cells": names(&mv.route.cells), "choice": mv.route.choice.map(|it| it.name()) })
}

fn last_route(game: &dyn AnyGame) -> Vec<Cell> {
    let mut before = game.duplicate();
    before.undo().map(|last| before.route_of(&last.text)).unwrap_or_default()
}

fn player(table: &Table, game: &dyn AnyGame, side: Player) -> Value {
    let won = game.captured().into_iter().filter(|piece| piece.owner != side);
    let clocks = table.session().clocks();
    json!({
        "side": game.side_name(side),
        "label": table.player_label(side),
        "emblem": table.emblem(side).map(piece),
        "tally": game.tally().map(|tally| tally[side.index()]),
        "won": Value::from_iter(won.map(piece)),
        "clock": clocks.map(|clocks| clock_face(clocks.remaining(side, Instant::now()))),
        "isClockRunning": clocks.is_some_and(|clocks| clocks.running() == Some(side)),
    })
}

fn moves(table: &Table) -> Value {
    let game = table.game();
    let moves = game.history().enumerate().map(|(ply, played)| {
        let judged = table.review().and_then(|review| review.moves.get(ply));
        let label = judged.and_then(coach::Judgement::label);
        json!({
            "number": game.move_number(ply),
            "side": played.mover.index(),
            "text": played.text,
            "label": label.map(Label::name),
            "symbol": label.map(Label::symbol),
        })
    });
    moves.collect()
}

fn outlook(outlook: &Evaluation) -> Value {
    let lines =
        outlook.lines.iter().map(|it| json!({ "lead": it.lead, "moves": it.moves.join(" ") }));
    json!({ "chance": outlook.chance.percent(Player::First), "lines": Value::from_iter(lines) })
}

fn review(review: &Review) -> Value {
    let side = |player| {
        let count = |label: Label| json!({ "label": label.name(), "text": label.counted(review.count(player, label)) });
        json!({ "accuracy": review.accuracy(player), "counts": Label::ALL.map(count) })
    };
    let graph = review.graph.iter().map(|chance| chance.percent(Player::First));
    json!({ "graph": Value::from_iter(graph), "sides": Player::ALL.map(side) })
}

fn colour_settings(settings: &Settings) -> Value {
    json!({
        "theme": name_in(&Theme::NAMED, &settings.theme),
        "themes": Theme::NAMED.map(|(name, _)| name),
        "own": by_part(|part| settings.colours[part as usize].map(hex).into()),
    })
}

fn by_part(value: impl Fn(Part) -> Value) -> Value {
    Part::ALL.into_iter().map(|part| (part.key(), value(part))).collect()
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(Cell::to_string).collect()
}

/// The name of a variant, as the page's classes spell it: `CrownedDisc` is `crowned-disc`.
fn kebab_case(variant: impl std::fmt::Debug) -> String {
    let mut name = String::new();
    for letter in format!("{variant:?}").chars() {
        name.extend((letter.is_ascii_uppercase() && !name.is_empty()).then_some('-'));
        name.push(letter.to_ascii_lowercase());
    }
    name
}
