//! A grid solver that tries every move and rescans the board.

use std::cmp::Reverse;
use std::collections::HashSet;

pub const MISTAKES: [&str; 12] = [
    "groups-wrap",
    "rows-rotate-left",
    "columns-rotate-up",
    "misses-four",
    "misses-five",
    "misses-the-seam",
    "crossing-counts-once",
    "sides-swapped",
    "column-wins-ties",
    "last-line-wins-ties",
    "last-shift-wins-ties",
    "skips-the-largest-shift",
];

type Line = Vec<usize>;

pub fn answer(rules: &str, mistake: &str, input: &str) -> String {
    let mut words = input.split_whitespace();
    let mut sides = [(); 2].map(|()| words.next().and_then(|side| side.parse().ok()).expect("M N"));
    if mistake == "sides-swapped" {
        sides.reverse();
    }
    let [rows, columns]: [usize; 2] = sides;
    let cells: Vec<u8> = words.flat_map(str::bytes).collect();
    let lines: [Vec<Line>; 2] = [
        (0..rows).map(|row| (row * columns..).take(columns).collect()).collect(),
        (0..columns).map(|column| (column..).step_by(columns).take(rows).collect()).collect(),
    ];

    let mut legal = Vec::new();
    for (x, of_axis) in (1_i32..).zip(&lines) {
        for (y, line) in (1_i32..).zip(of_axis) {
            let end = line.len() + usize::from(mistake == "ends-swap");
            for z in 1..end - usize::from(mistake == "skips-the-largest-shift") {
                if mistake == "skips-the-last-row" && line[z] / columns == rows - 1 {
                    continue;
                }
                let backwards =
                    mistake == if x == 1 { "rows-rotate-left" } else { "columns-rotate-up" };
                let shift = if backwards { line.len() - z } else { z };
                let mut after = cells.clone();
                if rules.contains("--move swap") {
                    after.swap(line[z - 1], line[z % line.len()]);
                } else {
                    for (at, &cell) in line.iter().enumerate() {
                        after[line[(at + shift) % line.len()]] = cells[cell];
                    }
                }
                let scanned = lines
                    .iter()
                    .flatten()
                    .filter(|&other| mistake != "misses-the-seam" || other != line);
                let mut grouped: Vec<usize> =
                    match rules.contains("--match connected") && mistake != "only-lines" {
                        true => patched(mistake, &after, columns),
                        false => scanned.flat_map(|line| grouped(mistake, &after, line)).collect(),
                    };
                if let Some(&first) = grouped.first().filter(|_| mistake == "only-one-group") {
                    grouped.retain(|&cell| after[cell] == after[first]);
                }
                let pieces = match mistake {
                    "crossing-counts-once" | "only-lines" => {
                        grouped.iter().collect::<HashSet<_>>().len()
                    }
                    _ => grouped.len(),
                };
                legal.extend((pieces > 0).then_some((pieces, x, y, z as i32)));
            }
        }
    }
    let order = |number: i32, flipped_by| if mistake == flipped_by { -number } else { number };
    let best = legal.iter().min_by_key(|&&(pieces, x, y, z)| {
        let ties =
            [(x, "column-wins-ties"), (y, "last-line-wins-ties"), (z, "last-shift-wins-ties")];
        (Reverse(pieces), ties.map(|(number, flipped_by)| order(number, flipped_by)))
    });
    let (pieces, x, y, z) = best.copied().unwrap_or_default();
    format!("{}\n{pieces}\n{x} {y} {z}\n", legal.len())
}

/// The cells of a line that are in a group.
fn grouped(mistake: &str, cells: &[u8], line: &Line) -> Line {
    let mut line = line.clone();
    if mistake == "groups-wrap" {
        let first_run = line.iter().take_while(|&&cell| cells[cell] == cells[line[0]]).count();
        line.rotate_left(first_run);
    }
    let counted = |run: &[usize]| match (mistake, run.len()) {
        (_, 1 | 2) => 0,
        ("misses-four", 4) | ("misses-five", 5) => run.len() - 1,
        _ => run.len(),
    };
    line.chunk_by(|&a, &b| cells[a] == cells[b])
        .flat_map(|run| run[..counted(run)].to_vec())
        .collect()
}

/// The cells that are in a patch.
fn patched(mistake: &str, cells: &[u8], columns: usize) -> Vec<usize> {
    let (height, width) = ((cells.len() / columns) as isize, columns as isize);
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let (mut seen, mut all, mut patch) = (vec![false; cells.len()], Vec::new(), Vec::new());
    for start in 0..cells.len() {
        if std::mem::replace(&mut seen[start], true) {
            continue;
        }
        patch.splice(.., [start]);
        let mut next = 0;
        while let Some(&cell) = patch.get(next) {
            next += 1;
            // Marking a cell when it is left, and not when it is found, finds one twice in a square.
            seen[cell] = true;
            for (down, right) in &steps[..if mistake == "corners-touch" { 8 } else { 4 }] {
                let (mut row, mut column) =
                    (cell as isize / width + down, cell as isize % width + right);
                if mistake == "groups-wrap" {
                    (row, column) = (row.rem_euclid(height), column.rem_euclid(width));
                }
                let to = (row * width + column) as usize;
                let is_inside = (0..height).contains(&row) && (0..width).contains(&column);
                if is_inside && !seen[to] && cells[to] == cells[start] {
                    seen[to] = mistake != "marks-late";
                    patch.push(to);
                }
            }
        }
        all.extend(patch.iter().filter(|_| patch.len() >= 3));
    }
    all
}
