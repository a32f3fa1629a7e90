//! Which moves are legal, and what follows one.

use super::round::Round;
use super::{fall, groups, specials};
use crate::PlayError;
use crate::grid::model::{Halt, MAX_ROUNDS, Streams};
use crate::grid::{Axis, Board, Event, Level, Move, Rules, Score};
use crate::limits::{Meter, Stopped};

/// A move that is being made. It changes the board only by telling an event, so the events are all
/// that a game needs to show it.
pub(super) struct Turn<'a> {
    pub level: &'a mut Level,
    events: Vec<Event>,
    meter: &'a Meter<'a>,
}

impl Turn<'_> {
    pub fn board(&self) -> &Board {
        self.level.board()
    }

    pub fn tell(&mut self, event: Event) -> Result<(), Stopped> {
        self.meter.spend(200 + 20 * self.board().bytes().len())?;
        self.meter.keep(event.bytes())?;
        event.settle(&mut self.level.position.board);
        self.meter.push(&mut self.events, event)
    }
}

/// Says why a move that the board has is not legal, if it is not.
pub(super) fn check(board: &Board, rules: Rules, action: Move) -> Result<(), PlayError> {
    let stuck = action
        .area(board)
        .cells()
        .find(|&(row, column)| !board.is_free(row * board.columns() + column));
    if let Some((row, column)) = stuck {
        return Err(action.illegal(&format!(
            "row {}, column {} holds no piece that can move",
            row + 1,
            column + 1
        )));
    }
    let mut after = board.clone();
    action.apply(&mut after);
    match specials::is_combo(board, action) || !groups::of(&after, rules.matching).is_empty() {
        true => Ok(()),
        false => Err(action.illegal("it leaves no group of three")),
    }
}

/// The moves that pass [`check`], in the order that breaks ties.
pub(crate) fn legal_moves(board: &Board, rules: Rules) -> impl Iterator<Item = Move> {
    let all = Axis::BOTH.into_iter().flat_map(move |axis| {
        let (lines, length) = board.shape(axis);
        (0..lines).flat_map(move |line| {
            (1..length).map(move |number| Move::numbered(rules.motion, axis, line, number))
        })
    });
    let (has_group, mut after) = (!groups::of(board, rules.matching).is_empty(), board.clone());
    all.filter(move |&action| {
        let mut moved =
            action.area(board).cells().map(|(row, column)| row * board.columns() + column);
        if has_group
            || !action
                .area(board)
                .cells()
                .all(|(row, column)| board.is_free(row * board.columns() + column))
        {
            return has_group && check(board, rules, action).is_ok();
        }
        // With no group before the move, a new one has a piece that moved.
        action.apply(&mut after);
        let is_legal = moved
            .any(|at| after.color(at).is_some() && rules.matching.triples_through(&after, at) > 0);
        action.reverse(board).apply(&mut after);
        is_legal || specials::is_combo(board, action)
    })
}

/// Makes a legal move and its rounds. `meter` then keeps the bytes of the events.
pub(crate) fn play(
    level: &mut Level,
    action: Move,
    streams: &Streams,
    meter: &Meter,
) -> Result<Vec<Event>, Halt> {
    let mut swap = action.swapped(level.board());
    action.apply(&mut level.position.board);
    let mut turn = Turn { level, events: vec![action.event()], meter };
    for number in 0.. {
        let round = Round::new(turn.level, swap.take());
        if round.is_idle() {
            break;
        } else if number == MAX_ROUNDS && streams.is_endless() {
            return Err(Halt::Endless);
        }
        round.play(&mut turn)?;
        fall::settle(&mut turn, streams)?;
    }
    turn.level.moves_made += 1;
    Ok(turn.events)
}

/// The score of a legal move: with specials the pieces that its first round removes, and else the
/// size of its groups.
pub(crate) fn pieces(
    level: &Level,
    action: Move,
    score: Score,
    meter: &Meter,
) -> Result<u64, Stopped> {
    let (mut after, room) = (level.clone(), meter.room());
    action.apply(&mut after.position.board);
    let round = Round::new(&after, action.swapped(level.board()));
    meter.spend(40 * level.board().bytes().len())?;
    if !level.rules.specials {
        return Ok(round.size(score));
    }
    round.play(&mut Turn { level: &mut after, events: Vec::new(), meter })?;
    meter.release(room - meter.room());
    Ok(after.position.removed - level.position.removed)
}
