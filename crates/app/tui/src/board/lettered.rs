//! A board whose pieces are single characters.

use gameplay::view::{Figure, PieceView, Shade, Surface};
use gameplay::{Cell, Charset};
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_core::text::Span;
use runtime::settings::{ColourDepth, Ink};

use super::geometry::Manner;
use super::{Emphasis, Geometry, Inks, Scene, Sign};
use crate::look::Look;
use crate::page::Page;

pub(super) fn draw(page: &mut Page<'_>, scene: &Scene, geometry: &Geometry, inks: &Inks<'_>) {
    let (board, face) = (&scene.board, geometry.face());
    let ground = |cell| inks.ground(scene, cell, scene.is_dark(cell)).shown;
    page.tint(face, Style::new().bg(inks.square(false).shown));
    if geometry.manner == Manner::Ruled {
        let lines = Rect { width: face.width - 1, height: face.height - 1, ..face };
        draw_grid(page, lines, geometry, inks.ruling());
    } else if board.surface == Surface::Crossings {
        draw_crossings(page, scene, geometry, inks.ruling());
    } else if geometry.gap.height > 0 {
        draw_seams(page, scene, geometry, &ground);
    }
    for cell in board.grid.cells() {
        let centre = geometry.centre(cell);
        let area = match (board.surface, geometry.pitch.width) {
            (Surface::Crossings, 2) => Rect::new(centre.x, centre.y, 1, 1),
            (Surface::Crossings, _) => Rect::new(centre.x - 1, centre.y, 3, 1),
            (_, 2) => Rect::new(centre.x, centre.y, 2, 1),
            _ => geometry.rect(cell),
        };
        page.tint(area, Style::new().bg(ground(cell)));
        draw_content(page, scene, cell, geometry, inks);
    }
    // In narrow cells a neighbour's bracket takes the same place, and the cursor's must win.
    for cell in board.grid.cells().chain(scene.cursor) {
        draw_brackets(page, scene, cell, geometry, inks);
    }
    for cell in board.grid.cells() {
        draw_number(page, scene, cell, geometry, inks);
    }
}

/// The character for a piece.
pub(super) fn glyph(look: &Look, piece: PieceView, surface: Surface) -> char {
    match (piece.figure, piece.shade) {
        // Painted white, a mere outline would be faint.
        (Figure::Disc, Shade::Light) if look.paints() => '◉',
        _ => look.charset().glyph(piece, surface),
    }
}

fn draw_content(page: &mut Page<'_>, scene: &Scene, cell: Cell, place: &Geometry, inks: &Inks<'_>) {
    let (look, view, centre) = (page.look, scene.board[cell], place.centre(cell));
    let on_ground = |ink| inks.on(ink, inks.ground(scene, cell, scene.is_dark(cell)));
    // With sixteen colours, bold means bright, which would turn black to grey.
    let weight =
        if look.depth() == ColourDepth::Basic { Modifier::empty() } else { Modifier::BOLD };
    let shows_dot = match scene.board.surface {
        Surface::Chequered => scene.is_dark(cell) && !inks.squares_differ(),
        Surface::Squares => place.manner != Manner::Ruled && !inks.squares_differ(),
        Surface::Crossings => false,
    };
    let (symbol, style) = match (view.piece, scene.sign(cell), view.number) {
        (Some(piece), ..) => (
            glyph(look, piece, scene.board.surface),
            Style::new().fg(inks.piece(piece)).add_modifier(weight),
        ),
        (_, Some(Sign::Forbidden), _) => {
            (look.charset().pick('×', '!'), Style::new().fg(on_ground(Ink::Alert)).bold())
        }
        (_, Some(Sign::Offered), _) => {
            (look.charset().pick('◆', '?'), Style::new().fg(on_ground(Ink::Advice)).bold())
        }
        (_, Some(Sign::Target), _) => {
            (if look.paints() { '•' } else { '*' }, on_ground(Ink::Mark).into())
        }
        (.., Some(_)) if place.pitch.width > 2 => return,
        _ if shows_dot => (look.charset().pick('·', '.'), on_ground(Ink::Mark).into()),
        _ => return,
    };
    page.put(centre.x, centre.y, symbol, style.remove_modifier(Modifier::DIM));
}

/// Wherever there is room beside the piece: on another row, in the line above, or to its left.
fn draw_number(page: &mut Page<'_>, scene: &Scene, cell: Cell, place: &Geometry, inks: &Inks<'_>) {
    let (view, area, centre) = (scene.board[cell], place.rect(cell), place.centre(cell));
    let Some(number) = view.number else { return };
    let is_bare = view.piece.is_none() && scene.sign(cell).is_none();
    let mut ground = inks.ground(scene, cell, true);
    let y = match area.height {
        2.. if centre.y == area.y => area.y + 1,
        2.. => area.y,
        _ if place.manner == Manner::Ruled => {
            ground = inks.square(false);
            area.y - 1
        }
        _ if area.width > 3 || area.width == 3 && is_bare && scene.emphasis(cell).is_none() => {
            area.y
        }
        _ => return,
    };
    let style = Style::new().fg(inks.on(Ink::Text, ground)).remove_modifier(Modifier::all());
    page.write(Rect::new(area.x, y, 2, 1), Span::styled(number.to_string(), style));
}

/// Brackets say why a cell stands out, with or without colour.
fn draw_brackets(
    page: &mut Page<'_>,
    scene: &Scene,
    cell: Cell,
    place: &Geometry,
    inks: &Inks<'_>,
) {
    let [left, right] = match scene.emphasis(cell) {
        _ if scene.cursor == Some(cell) => ['[', ']'],
        Some(Emphasis::Held) => ['<', '>'],
        Some(Emphasis::Hinted) => ['?', '?'],
        Some(Emphasis::Capturable) => ['*', '*'],
        Some(Emphasis::Check | Emphasis::MustCapture) => ['!', '!'],
        Some(Emphasis::Winning) => ['=', '='],
        Some(Emphasis::LastMove) => ['(', ')'],
        Some(Emphasis::Changed) => ['\'', '\''],
        Some(Emphasis::Cursor) | None => return,
    };
    let centre = place.centre(cell);
    let ground = inks.ground(scene, cell, scene.is_dark(cell));
    let style = Style::new().fg(inks.on(Ink::Text, ground)).bg(ground.shown);
    let style = style.remove_modifier(Modifier::DIM);
    page.put(centre.x - 1, centre.y, left, style);
    page.put(centre.x + 1, centre.y, right, style);
}

/// The rows in which two squares meet, half and half.
fn draw_seams(
    page: &mut Page<'_>,
    scene: &Scene,
    place: &Geometry,
    ground: &dyn Fn(Cell) -> Color,
) {
    let outside = page.look.page_ink();
    for cell in scene.board.grid.cells() {
        let (area, ink) = (place.rect(cell), ground(cell));
        let above = Some(place.step(cell, 0, -1)).filter(|&above| above != cell);
        let style = Style::new().fg(ink).bg(above.map_or(outside, ground));
        page.fill(Rect { y: area.y - 1, height: 1, ..area }, '▄', style);
        if place.step(cell, 0, 1) == cell {
            page.fill(Rect { y: area.bottom(), height: 1, ..area }, '▀', style.bg(outside));
        }
    }
}

/// Lines through the middle of every cell.
pub(super) fn draw_crossings(page: &mut Page<'_>, scene: &Scene, geometry: &Geometry, ink: Color) {
    let grid = scene.board.grid;
    let corners = [Cell::new(0, 0), Cell::new(grid.width() - 1, grid.height() - 1)];
    let [first, last] = corners.map(|shown| geometry.centre(geometry.shown(shown)));
    draw_grid(page, Rect::new(first.x, first.y, last.x - first.x, last.y - first.y), geometry, ink);
}

/// Lines a pitch apart, from the top left of `lines` to just past its bottom right.
fn draw_grid(page: &mut Page<'_>, lines: Rect, geometry: &Geometry, ink: Color) {
    let charset = page.look.charset();
    let style = Style::new().fg(ink).add_modifier(dim_if_plain(page.look));
    let is_dense = charset == Charset::Ascii && geometry.pitch.height == 1;
    let third = |at: u16, length: u16| usize::from(at > 0) + usize::from(at == length);
    for (x, y) in (0..=lines.height).flat_map(|y| (0..=lines.width).map(move |x| (x, y))) {
        let joints = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];
        let joint = joints[third(y, lines.height)][third(x, lines.width)];
        let symbol = match (x % geometry.pitch.width, y % geometry.pitch.height) {
            (0, 0) if is_dense => '.',
            _ if is_dense => continue,
            (0, 0) => charset.pick(joint, '+'),
            (0, _) => charset.pick('│', '|'),
            (_, 0) => charset.pick('─', '-'),
            _ => continue,
        };
        page.put(lines.x + x, lines.y + y, symbol, style);
    }
}

fn dim_if_plain(look: &Look) -> Modifier {
    if look.depth() == ColourDepth::Plain { Modifier::DIM } else { Modifier::empty() }
}
