//! A board with drawn pieces.

use gameplay::view::{CellView, Figure, PieceView, Shade, Surface};
use ratatui_core::layout::{Margin, Rect};
use ratatui_core::style::{Color, Style};
use ratatui_core::text::Span;
use runtime::settings::Ink;

use super::blocks::paint;
use super::lettered::draw_crossings;
use super::shapes::{Shape, cross, small_disc};
use super::{Emphasis, Geometry, Ground, Inks, Scene, Sign, sprites};
use crate::page::Page;

pub(super) fn draw(page: &mut Page<'_>, scene: &Scene, geometry: &Geometry, inks: &Inks<'_>) {
    let board = &scene.board;
    if board.surface == Surface::Crossings && geometry.pitch.height.is_multiple_of(2) {
        draw_edge_lines(page, scene, geometry, inks.ruling());
    } else if board.surface == Surface::Crossings {
        draw_crossings(page, scene, geometry, inks.ruling());
    }
    for cell in board.grid.cells() {
        let has_gaps = geometry.gap.height > 0;
        let dark = scene.is_dark(cell) || has_gaps;
        let (area, ground) = (geometry.rect(cell), inks.ground(scene, cell, dark));
        page.tint(area, Style::new().bg(ground.shown));
        let mut square = Square { page, area, ground: ground.shown, inks };
        match (board[cell].piece, scene.sign(cell)) {
            (Some(piece), _) => square.piece(piece),
            (None, Some(Sign::Target)) => square.dot(inks.on(Ink::Mark, ground)),
            (None, Some(Sign::Offered)) => {
                square.shape(
                    Shape::Disc { radius: 0.6 },
                    inks.on(Ink::Advice, ground),
                    ground.shown,
                );
            }
            (None, Some(Sign::Forbidden)) => {
                paint(page, area, &cross(area), inks.on(Ink::Alert, ground), ground.shown);
            }
            (None, None)
                if board.surface == Surface::Squares && !has_gaps && !inks.squares_differ() =>
            {
                let centre = geometry.centre(cell);
                let dot = if area.height.is_multiple_of(2) { '.' } else { '·' };
                page.put(centre.x, centre.y, dot, Style::new().fg(inks.on(Ink::Mark, ground)));
            }
            (None, None) => {}
        }
        let emphasis = scene.emphasis(cell).filter(|&it| it != Emphasis::Held);
        if let Some(emphasis) =
            emphasis.or((scene.cursor == Some(cell)).then_some(Emphasis::Cursor))
        {
            let beneath = if emphasis == Emphasis::Cursor { ground } else { inks.square(dark) };
            draw_corners(page, area, emphasis, ground.shown, inks.on(emphasis.ink(), beneath));
        }
        draw_number(page, scene.board[cell], area, ground, inks);
    }
}

/// A tint can't both stand out and let the piece show, so the corners take the full ink.
fn draw_corners(page: &mut Page<'_>, area: Rect, emphasis: Emphasis, ground: Color, ink: Color) {
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let corners = [(right, area.y), (area.x, bottom), (right, bottom), (area.x, area.y)];
    let count = if emphasis == Emphasis::Changed { 1 } else { corners.len() };
    for (x, y) in corners.into_iter().take(count) {
        page.recolour(x, y, ground, ink);
    }
}

/// In the corner, or on a piece that leaves no corner free.
fn draw_number(page: &mut Page<'_>, view: CellView, area: Rect, ground: Ground, inks: &Inks<'_>) {
    let Some(number) = view.number else { return };
    let (place, text, ground) = match view.piece.filter(|_| area.height < 3) {
        Some(piece) => {
            let place = Rect::new(area.x + 1, area.bottom() - 1, 3, 1);
            (place, format!("{number:^3}"), inks.face(piece))
        }
        None => (area, number.to_string(), ground),
    };
    let style = Style::reset().fg(inks.on(Ink::Text, ground)).bg(ground.shown);
    page.write(place, Span::styled(text, style));
}

/// A cell of even size has its middle between characters. The lines along their edges are the
/// underline and the thinnest block.
fn draw_edge_lines(page: &mut Page<'_>, scene: &Scene, geometry: &Geometry, ink: Color) {
    let (face, pitch) = (geometry.face(), geometry.pitch);
    let lines = face.inner(Margin::new(pitch.width / 2, pitch.height / 2));
    for cell in scene.board.grid.cells() {
        let centre = geometry.centre(cell);
        if geometry.shown(cell).row() == 0 {
            page.fill(Rect { x: centre.x, width: 1, ..lines }, '▕', Style::new().fg(ink));
        }
        if geometry.shown(cell).column() == 0 {
            page.tint(Rect { y: centre.y, height: 1, ..lines }, Style::new().fg(ink).underlined());
        }
    }
}

struct Square<'a, 'b> {
    page: &'a mut Page<'b>,
    area: Rect,
    ground: Color,
    inks: &'a Inks<'a>,
}

impl Square<'_, '_> {
    fn shape(&mut self, shape: Shape, ink: Color, ground: Color) {
        paint(self.page, self.area, &shape.within(self.area), ink, ground);
    }

    fn dot(&mut self, ink: Color) {
        let Rect { x, y, width, height } = self.area;
        match height {
            3 | 5 => self.page.put(x + width / 2, y + height / 2, '●', Style::new().fg(ink)),
            2 | 4 => self.shape(Shape::Disc { radius: 0.6 / f32::from(height) }, ink, self.ground),
            _ => self.shape(Shape::Disc { radius: 0.2 }, ink, self.ground),
        }
    }

    fn piece(&mut self, piece: PieceView) {
        let (ink, ground) = (self.inks.piece(piece), self.ground);
        let is_small = self.area.height < 4;
        match piece.figure {
            Figure::Disc | Figure::CrownedDisc => self.disc(piece),
            Figure::Cross => paint(self.page, self.area, &cross(self.area), ink, ground),
            Figure::Ring => {
                let (radius, hole) = if is_small { (0.9, 0.5) } else { (0.7, 0.44) };
                self.shape(Shape::Ring { radius, hole }, ink, ground);
            }
            _ => paint(self.page, self.area, &sprites::within(piece, self.area), ink, ground),
        }
    }

    fn disc(&mut self, piece: PieceView) {
        let (ink, area) = (self.inks.piece(piece), self.area);
        // The sides differ in shape: light discs have a dimple or, with no room, another outline.
        let heights: &[u16] = match (area.width, piece.shade) {
            (4, Shade::Dark) => &[7, 7, 4],
            (4, Shade::Light) => &[6, 6, 4],
            (5, Shade::Dark) => &[7, 6, 6, 4],
            (5, Shade::Light) => &[6, 5, 5, 4],
            (7, _) => &[11, 10, 10, 7, 7, 4],
            _ => &[],
        };
        match heights {
            [] => self.shape(Shape::Disc { radius: 0.82 }, ink, self.ground),
            _ => paint(self.page, area, &small_disc(heights, area), ink, self.ground),
        }
        let (x, y) = (area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2);
        match (piece.figure, piece.shade, area.height) {
            (Figure::CrownedDisc, _, ..4) => {
                self.page.put(x, y, '♛', Style::new().fg(self.inks.crown(piece)).bg(ink));
            }
            (Figure::CrownedDisc, ..) => self.shape(Shape::Crown, self.inks.crown(piece), ink),
            (_, Shade::Light, 3..) => {
                self.ground = ink;
                self.dot(self.inks.trim(piece));
            }
            _ => {}
        }
    }
}
