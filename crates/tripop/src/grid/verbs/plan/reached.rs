//! The positions that a search has reached, on any of its threads.

use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::grid::model::Position;

/// The number of moves to a position, then which of the start's legal moves is the first of them.
pub(super) type Route = (usize, usize);

/// The best route to each position. When it is full it takes no more, which costs only time.
pub(super) struct Reached {
    /// Each has a lock of its own, so that threads seldom wait.
    shards: Vec<Mutex<Shard>>,
    /// How many positions fit in each.
    capacity: usize,
}

#[derive(Default)]
#[repr(align(128))]
struct Shard {
    /// By hash, the number of a position and its route. A second one with that hash is not kept.
    routes: FxHashMap<u64, (usize, Route)>,
    cells: Vec<u8>,
    drawn: Vec<u64>,
}

impl Reached {
    /// For positions like `start`, in `memory` bytes.
    pub(super) fn new(start: &Position, memory: usize, threads: usize) -> Self {
        let shards = if threads == 1 { 1 } else { 8 * threads.next_power_of_two() };
        // Lists grow by doubling, and a map holds its old slots while it does.
        let bytes = 2 * (start.board.bytes().len() + 8 * start.drawn.len()) + 128;
        let capacity = memory / shards / bytes;
        Self { shards: (0..shards).map(|_| Mutex::default()).collect(), capacity }
    }

    /// Takes note of a route, and says whether the position needs a search after it. It does not if
    /// a route that is no worse led there before.
    pub(super) fn is_news(&self, position: &Position, route: Route) -> bool {
        let (hash, own) = (hash(position), (position.board.bytes(), &position.drawn[..]));
        let shard = &self.shards[(hash >> 32) as usize & (self.shards.len() - 1)];
        let Shard { routes, cells, drawn } =
            &mut *shard.lock().unwrap_or_else(PoisonError::into_inner);
        let count = routes.len();
        if let Some((number, best)) = routes.get_mut(&hash) {
            if (nth(cells, *number, own.0.len()), nth(drawn, *number, own.1.len())) == own {
                return route < std::mem::replace(best, route.min(*best));
            }
        } else if count < self.capacity {
            routes.insert(hash, (count, route));
            cells.extend_from_slice(own.0);
            drawn.extend_from_slice(own.1);
        }
        true
    }
}

/// The cells and the pieces drawn settle the count of removed cells, too.
pub(super) fn hash(position: &Position) -> u64 {
    FxBuildHasher.hash_one((position.board.bytes(), &position.drawn))
}

fn nth<T>(items: &[T], number: usize, length: usize) -> &[T] {
    &items[number * length..][..length]
}
