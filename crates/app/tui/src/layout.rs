//! The board on the left and a panel on the right, together in the middle of the screen.

use ratatui_core::layout::{Position, Rect, Size};

use crate::board::{Geometry, Scene};
use crate::page::{Page, centred};

const NARROWEST_PANEL: u16 = 26;
const WIDEST_PANEL: u16 = 36;
const LOWEST_PANEL: u16 = 15;
const TALLEST_PANEL: u16 = 32;
const USUAL_PANEL_HEIGHT: u16 = 21;

/// Draws the board, and returns its place and the panel's. In too small a window it says so instead.
pub(crate) fn board_and_panel(page: &mut Page<'_>, scene: &Scene) -> Option<(Geometry, Rect)> {
    let body = page.body();
    let room = Size::new(body.width.saturating_sub(NARROWEST_PANEL + 3), body.height);
    let geometry = Geometry::fit(scene, page.look, room);
    let board = geometry.area();
    let needed = Size::new(board.width + NARROWEST_PANEL + 3, board.height.max(LOWEST_PANEL));
    if body.width < needed.width || body.height < needed.height {
        page.too_small(needed.width, needed.height + 1);
        return None;
    }
    let spare = body.width - needed.width;
    let gap = 2 + (spare / 5).min(4);
    let panel_width = (NARROWEST_PANEL + spare / 2).min(WIDEST_PANEL);
    let panel_height = (board.height - 1).clamp(USUAL_PANEL_HEIGHT, TALLEST_PANEL).min(body.height);
    let whole = centred(body, board.width + gap + panel_width, board.height.max(panel_height));
    let top = whole.y + (whole.height - board.height).div_ceil(2);
    let geometry = geometry.placed_at(Position::new(whole.x, top));
    scene.draw(page, &geometry);
    let panel_top = whole.y + (whole.height - panel_height) / 2;
    Some((geometry, Rect::new(whole.right() - panel_width, panel_top, panel_width, panel_height)))
}
