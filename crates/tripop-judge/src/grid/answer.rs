//! The right answer for a grid, and why another is wrong.

use tripop::grid::{Axis, Level, Motion, Move, Score, Solution};
use tripop::{Limits, Status, counted};
use tripop_api::grid::contest_move;

use crate::problem::Judged;

impl Judged for Level {
    const LAYOUT: &[usize] = &[1, 1, 3];
    const FORM: &str =
        "five whole numbers: the legal moves, the most pieces, and the best move x y z";

    fn answer(&self, limits: &Limits) -> Option<Vec<i64>> {
        let Solution { status, legal_moves, max_pieces, best, .. } =
            self.solve(Score::Pieces, limits);
        let [x, y, z] = contest_move(best).map(|number| number as i64);
        (status != Status::Unknown).then(|| vec![legal_moves as i64, max_pieces as i64, x, y, z])
    }

    fn objection(&self, claim: &[i64], limits: &Limits) -> String {
        let right = self.solve(Score::Pieces, limits);
        if right.status == Status::Unknown {
            return "that is not the right answer".to_owned();
        }
        let counts =
            [("legal move", claim[0], right.legal_moves), ("piece", claim[1], right.max_pieces)];
        let [legal, pieces] = counts.map(|(noun, claim, right)| {
            (claim != right as i64).then(|| {
                format!("it says {}, but the right number is {right}", counted(claim, noun))
            })
        });
        let faults = [legal, pieces, move_objection(self, &claim[2..], &right)];
        faults.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }
}

/// Why `x y z` is not the best move, unless it is.
fn move_objection(level: &Level, claim: &[i64], right: &Solution) -> Option<String> {
    let written = format!("{} {} {}", claim[0], claim[1], claim[2]);
    let Some(best) = right.best else {
        return (claim != [0; 3])
            .then(|| format!("it says {written}, but no move is legal, which is written 0 0 0"));
    };
    let [x, y, z] = contest_move(Some(best));
    let winner = format!("{x} {y} {z} ({best})");
    let most = right.max_pieces;
    let scored = |action| Some((action, level.score(action, Score::Pieces).ok()?));
    let Some((action, pieces)) = read_move(claim, level.rules().motion).and_then(scored) else {
        let size = format!("{}x{}", level.board().rows(), level.board().columns());
        return Some(format!(
            "{written} is not a move on a {size} board, and the best is {winner}"
        ));
    };
    let fault = match pieces {
        _ if action == best => return None,
        0 => format!("is illegal: it leaves no group, and {winner} scores {most}"),
        _ if pieces < most => format!("scores less: {pieces} pieces, and {winner} scores {most}"),
        _ => format!("loses the tie at {most} pieces to {winner}: {}", tie_break(best, action)),
    };
    Some(format!("the move {written} ({action}) {fault}"))
}

fn read_move(claim: &[i64], motion: Motion) -> Option<Move> {
    let axis = match claim[0] {
        1 => Axis::Row,
        2 => Axis::Column,
        _ => return None,
    };
    let index = usize::try_from(claim[1]).ok()?.checked_sub(1)?;
    let z = usize::try_from(claim[2]).ok()?;
    Some(Move::numbered(motion, axis, index, z))
}

fn tie_break(winner: Move, loser: Move) -> &'static str {
    match [winner, loser].map(|action| contest_move(Some(action))) {
        [[x, ..], [other, ..]] if x != other => "a row comes before a column",
        [[_, y, _], [_, other, _]] if y != other => "the lowest line wins",
        _ if matches!(winner, Move::Swap { .. }) => "the lowest cell wins",
        _ => "the lowest shift wins",
    }
}
