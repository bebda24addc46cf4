//! The board of games in which players place stones to make a line.
