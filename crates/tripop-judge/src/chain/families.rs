//! The families of chain tests.

use tripop::chain::{Level, Order, Rules};

use super::draws::{Draw, grown, palette, par, planted, scattered, small};
use super::sizes::{COLORS, Sizes};
use super::sketch::Sketch;
use super::traps;
use crate::problem::Family;

/// Under all rules. A family's place is its stream of the seed, so add new ones at the end.
pub const FAMILIES: &[Family<Level>] = &[
    Family { name: "split-pair", draw: |draw| small(draw, |draw| trap(draw, traps::SPLIT_PAIR)) },
    Family { name: "spare-color", draw: |draw| small(draw, |draw| trap(draw, traps::SPARE_COLOR)) },
    Family { name: "late-split", draw: |draw| small(draw, |draw| trap(draw, traps::LATE_SPLIT)) },
    Family { name: "neighbors", draw: |draw| small(draw, |draw| trap(draw, traps::NEIGHBORS)) },
    Family { name: "cascade", draw: cascade },
    Family { name: "near-trap", draw: |draw| small(draw, near_trap) },
    Family { name: "full-hand", draw: |draw| grown(draw, draw.sizes, full_hand) },
    Family { name: "one-short", draw: |draw| grown(draw, draw.sizes, one_short) },
    Family { name: "spare-balls", draw: |draw| grown(draw, draw.sizes, spare_balls) },
    Family { name: "pairs", draw: |draw| small(draw, pairs) },
    Family { name: "smallest", draw: smallest },
    Family { name: "random", draw: random },
];

/// The next of the shapes that the sizes allow.
pub fn trap(draw: &mut Draw, shapes: &[&str]) -> Option<Level> {
    let shapes: Vec<Sketch> = shapes.iter().filter_map(|shape| fitting(draw, shape)).collect();
    let shape = &shapes[draw.turn.checked_rem(shapes.len())?];
    let mut sketch = disguised(draw, shape);
    if draw.rules.order == Order::Any {
        return sketch.finish(draw.rules);
    }
    // The trap springs only in an order that lets its best solution be played.
    draw.random.shuffle(&mut sketch.hand);
    let unordered = sketch.clone().finish(Rules::default().with_runs(draw.rules.runs))?;
    sketch.finish(draw.rules).filter(|level| par(draw, level) == par(draw, &unordered))
}

/// A trap with a ball or two added, removed or changed: where a fix for the trap alone gives way.
fn near_trap(draw: &mut Draw) -> Option<Level> {
    let shapes = draw.random.pick(&traps::ALL);
    let shape = draw.random.pick(shapes);
    let mut sketch = disguised(draw, &fitting(draw, shape)?);
    let colors = palette(draw, COLORS.len());
    for _ in 0..draw.random.between(1, 2) {
        let balls = if draw.random.chance(50) { &mut sketch.board } else { &mut sketch.hand };
        let place = draw.random.below(balls.len() + 1);
        if place < balls.len() && draw.random.chance(60) {
            balls.remove(place);
        }
        if draw.random.chance(60) {
            balls.insert(place, draw.random.pick(&colors));
        }
    }
    sketch
        .fits(draw.sizes)
        .then(|| sketch.finish(draw.rules))?
        .filter(|puzzle| par(draw, puzzle).is_some())
}

/// One move sets off as many pops as the board has room for.
pub fn cascade(draw: &mut Draw) -> Option<Level> {
    let length = draw.sizes.length;
    planted(draw, 1, 100).filter(|sketch| sketch.board.len() + 3 > length)?.finish(draw.rules)
}

/// The par is the whole of the largest hand.
fn full_hand(draw: &mut Draw) -> Option<Level> {
    let sketch = tight(draw, draw.sizes.hand)?;
    let moves = sketch.hand.len();
    sketch.finish(draw.rules).filter(|puzzle| par(draw, puzzle) == Some(moves))
}

/// It would be solvable with one more ball, which the count of its colors does not give away.
fn one_short(draw: &mut Draw) -> Option<Level> {
    let moves = draw.random.between(2, draw.sizes.hand + 1);
    let mut sketch = tight(draw, moves)?;
    let missing = draw.random.below(sketch.hand.len());
    let missing = match draw.rules.order {
        Order::Any => sketch.hand.swap_remove(missing),
        _ => sketch.hand.remove(missing),
    };
    let left = sketch.board.iter().chain(&sketch.hand).filter(|&&ball| ball == missing).count();
    (left >= 3).then(|| sketch.finish(draw.rules))?.filter(|puzzle| par(draw, puzzle).is_none())
}

/// A planted game of `moves` moves. A long one nearly always has shortcuts, so in a large test the
/// hand loses the balls that it can spare, and the game may be shorter to fit the board.
fn tight(draw: &mut Draw, moves: usize) -> Option<Sketch> {
    if !draw.is_large {
        return planted(draw, moves, 40);
    }
    let mut sketch = planted(draw, moves.min(draw.sizes.length.div_ceil(3)), 40)?;
    let mut needed = Vec::new();
    for place in (0..sketch.hand.len()).rev() {
        let mut fewer = sketch.clone();
        let ball = fewer.hand.remove(place);
        if needed.contains(&ball) {
            continue;
        }
        match fewer.clone().finish(draw.rules).and_then(|level| par(draw, &level)) {
            Some(_) => sketch = fewer,
            None if draw.rules.order == Order::Any => needed.push(ball),
            None => break,
        }
    }
    Some(sketch)
}

/// A full hand holds more than is needed, so the first solution found may not be the shortest.
fn spare_balls(draw: &mut Draw) -> Option<Level> {
    let moves = draw.random.between(1, (draw.sizes.hand - 1).max(1));
    let mut sketch = planted(draw, moves, 60)?;
    let colors = sketch.colors();
    sketch.hand.resize_with(draw.sizes.hand, || draw.random.pick(&colors));
    sketch.finish(draw.rules)
}

/// Few colors, mostly in pairs, where there are the most ways to go wrong. Two in three are solvable.
fn pairs(draw: &mut Draw) -> Option<Level> {
    let Sizes { length, hand, .. } = draw.sizes;
    let (length, colors) =
        (draw.random.between(length.div_ceil(2), length), draw.random.between(2, 3));
    let is_solvable = draw.turn % 3 < 2;
    scattered(draw, Sizes { length, hand, colors, ..draw.sizes }, 75)
        .filter(|puzzle| par(draw, puzzle).is_some() == is_solvable)
}

/// From one ball to four, first too few to clear and then enough.
pub fn smallest(draw: &mut Draw) -> Option<Level> {
    if draw.is_large {
        return None;
    }
    let length = (1 + draw.turn / 2 % 4).min(draw.sizes.length);
    let hand = draw.random.between(1, draw.sizes.hand);
    let is_solvable = draw.turn % 2 == 1;
    scattered(draw, Sizes { length, hand, colors: 2, ..draw.sizes }, 50)
        .filter(|puzzle| par(draw, puzzle).is_some() == is_solvable)
}

/// The largest sizes, drawn evenly: nearly always impossible, and slow for a search.
fn random(draw: &mut Draw) -> Option<Level> {
    scattered(draw, draw.sizes, 20)
}

fn fitting(draw: &Draw, shape: &str) -> Option<Sketch> {
    let (board, hand) = shape.split_once(' ').expect("a trap is written as BOARD HAND");
    let level = Level::parse(board, hand, Rules::default()).expect("a trap is a chain");
    let mut sketch = Sketch::of(&level);
    sketch.hand.sort();
    Some(sketch).filter(|sketch| sketch.fits(draw.sizes))
}

/// The same puzzle in other colors, and half of the time mirrored.
fn disguised(draw: &mut Draw, shape: &Sketch) -> Sketch {
    let mut sketch = shape.recolored(&shape.colors(), &palette(draw, COLORS.len()));
    if draw.random.chance(50) {
        sketch.board.reverse();
    }
    sketch
}
