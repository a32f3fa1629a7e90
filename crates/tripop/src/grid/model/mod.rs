//! What a grid is made of. Nothing here plays or searches.

mod area;
mod board;
mod event;
mod file;
mod group;
mod level;
mod moving;
mod position;
mod refill;
mod rules;

pub(super) use area::Area;
pub use area::Axis;
pub use board::Board;
pub(super) use board::{BLANK, WINDOW, byte_of};
pub use event::{Event, Fall, Piece};
pub(super) use file::Setup;
pub use group::Group;
pub use level::{AsLevel, Level};
pub use moving::Move;
pub(super) use position::{Halt, MAX_ROUNDS, Position};
pub(super) use refill::{Streams, mix};
pub use rules::{Match, Motion, Rules, Score};
