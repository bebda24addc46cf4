use board_core::Player;

/// Whether a piece has been crowned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceKind {
    /// A piece that moves and captures forward.
    Man,
    /// A crowned piece, which also moves and captures backward.
    King,
}

/// A man or a king of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub owner: Player,
    /// Whether it has been crowned.
    pub kind: PieceKind,
}

impl Piece {
    /// A man of this side.
    pub const fn man(owner: Player) -> Self {
        Self { owner, kind: PieceKind::Man }
    }

    /// A king of this side.
    pub const fn king(owner: Player) -> Self {
        Self { owner, kind: PieceKind::King }
    }
}
