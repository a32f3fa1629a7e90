//! The pieces of a picture. Only plain shapes and attributes are used, with no style sheet and no
//! ids, so that office programs draw them and several pictures can share a page.

use std::fmt::Display;

use super::Swatch;
use crate::Color;

/// The outline of what a cell holds.
#[derive(Clone, Copy)]
pub(crate) enum Outline {
    Ball,
    Tile,
}

/// A picture on a card of its own, so that it reads the same on a light page and a dark one.
/// The card grows to hold what is drawn. Places are those of top left corners.
#[derive(Default)]
pub(crate) struct Svg {
    body: String,
    width: usize,
    height: usize,
    /// Whether colors must stay apart in black and white.
    is_printed: bool,
}

/// The outlines that tell colors apart on paper, from the middle of a cell: a circle, a square, a
/// diamond, a hexagon, a shield and a house.
const PRINTED: [&str; 6] = [
    "m-13 0a13 13 0 0 0 26 0a13 13 0 0 0-26 0",
    "m-12-12h24v24h-24",
    "m0-15l15 15l-15 15l-15-15",
    "m-14 0l7-12h14l7 12l-7 12h-14",
    "m-12-12h24v15l-12 11l-12-11",
    "m-12 12h24v-15l-12-11l-12 11",
];

const INK: &str = "#1f2430";
const FAINT_INK: &str = "#596070";
const SHADE: &str = "#ffe2a8";
const MARGIN: usize = 20;

impl Svg {
    /// The side of the square that a ball or a piece takes.
    pub(crate) const CELL: usize = 34;

    /// The height of a line of text.
    pub(crate) const LINE: usize = 22;

    /// One for paper: each color is pale, with a shape of its own and a black letter.
    pub(crate) fn printed() -> Self {
        Self { is_printed: true, ..Self::default() }
    }

    /// The lowest point drawn so far.
    pub(crate) fn bottom(&self) -> usize {
        self.height
    }

    /// Leaves room below everything else.
    pub(crate) fn skip(&mut self, height: usize) {
        self.height += height;
    }

    /// Writes a bold line below everything else.
    pub(crate) fn heading(&mut self, text: &str) {
        self.text((0, self.height), text, 17, &format!(r#"fill="{INK}" font-weight="bold""#));
        self.skip(4);
    }

    /// Writes lines below everything else, broken between words.
    pub(crate) fn paragraph(&mut self, text: &str) {
        const LINE_LENGTH: usize = 64;
        let mut line = String::new();
        for word in text.split(' ') {
            if line.len() + word.len() > LINE_LENGTH {
                self.label((0, self.height), std::mem::take(&mut line).trim_end(), false);
            }
            line.extend([word, " "]);
        }
        self.label((0, self.height), line.trim_end(), false);
    }

    /// Writes one line.
    pub(crate) fn label(&mut self, at: (usize, usize), text: &str, bold: bool) {
        let (fill, weight) = if bold { (INK, r#" font-weight="bold""#) } else { (FAINT_INK, "") };
        self.text(at, text, 14, &format!(r#"fill="{fill}"{weight}"#));
    }

    /// Writes a small number in the middle of a cell.
    pub(crate) fn ruler(&mut self, (x, y): (usize, usize), number: usize) {
        let (middle, base) = (x + Self::CELL / 2, y + Self::CELL / 2 + 4);
        let look = format!(r#"font-size="10" text-anchor="middle" fill="{FAINT_INK}""#);
        self.cell((x, y), &format!(r#"<text x="{middle}" y="{base}" {look}>{number}</text>"#));
    }

    /// Draws a ball or a piece with its letter, or a blank.
    pub(crate) fn piece(&mut self, (x, y): (usize, usize), shape: Outline, color: Option<Color>) {
        let (middle, level) = (x + Self::CELL / 2, y + Self::CELL / 2);
        let outline = match shape {
            Outline::Ball => format!(r#"circle cx="{middle}" cy="{level}" r="13""#),
            Outline::Tile => {
                format!(r#"rect x="{}" y="{}" width="26" height="26" rx="6""#, x + 4, y + 4)
            }
        };
        let edge = format!(r#"stroke="{INK}" stroke-opacity=".5""#);
        let letter = |color, ink: &dyn Display| {
            let look = format!(r#"fill="{ink}" font-weight="bold" text-anchor="middle""#);
            format!(r#"<text x="{middle}" y="{}" {look}>{color}</text>"#, level + 5)
        };
        let element = match color.map(|color| (color, Swatch::of(color))) {
            Some((color, Swatch { fill, .. })) if self.is_printed => {
                let path =
                    PRINTED[usize::from(Color::PLACES[color.to_char() as usize]) % PRINTED.len()];
                let look = format!(r#"fill="{fill}" fill-opacity=".3" stroke="{INK}""#);
                format!(r#"<path d="M{middle} {level}{path}z" {look}/>{}"#, letter(color, &INK))
            }
            Some((color, Swatch { fill, ink })) => {
                format!(r#"<{outline} fill="{fill}" {edge}/>{}"#, letter(color, &ink))
            }
            None => format!(r#"<{outline} fill="none" {edge} stroke-dasharray="2 3"/>"#),
        };
        self.cell((x, y), &element);
    }

    /// Draws a path from the corner of a cell, with a dark edge.
    pub(crate) fn mark(&mut self, (x, y): (usize, usize), path: &str, look: &str) {
        self.cell(
            (x, y),
            &format!(r#"<path d="M{x} {y}{path}" stroke="{INK}" stroke-linejoin="round" {look}/>"#),
        );
    }

    /// Writes a digit on a small white square.
    pub(crate) fn badge(&mut self, (x, y): (usize, usize), digit: u8) {
        let square = format!(
            r##"<rect x="{x}" y="{y}" width="11" height="11" rx="2" fill="#ffffff" stroke="{INK}"/>"##
        );
        let look = format!(r#"font-size="9" font-weight="bold" text-anchor="middle" fill="{INK}""#);
        self.add(
            &format!(r#"{square}<text x="{x}" dx="5.5" y="{}" {look}>{digit}</text>"#, y + 9),
            x,
            y,
        );
    }

    /// Shades a block of cells. Call it before drawing what they hold.
    pub(crate) fn shade(&mut self, at: (usize, usize), shape: Outline, cells: (usize, usize)) {
        self.block(at, shape, cells, &format!(r#"fill="{SHADE}""#));
    }

    /// Draws a line around a block of cells.
    pub(crate) fn ring(&mut self, at: (usize, usize), shape: Outline, cells: (usize, usize)) {
        self.block(at, shape, cells, &format!(r#"fill="none" stroke="{INK}" stroke-width="2.5""#));
    }

    /// Draws a line along some sides of cells: for each, whether its left, right, top and bottom.
    pub(crate) fn fence(&mut self, cells: impl Iterator<Item = ((usize, usize), [bool; 4])>) {
        let (mut path, side) = (String::new(), Self::CELL);
        for ((x, y), fenced) in cells {
            let sides = [(x, y, 'v'), (x + side, y, 'v'), (x, y, 'h'), (x, y + side, 'h')];
            for ((x, y, way), _) in sides.into_iter().zip(fenced).filter(|&(_, is_on)| is_on) {
                path += &format!("M{x} {y}{way}{side}");
            }
        }
        if !path.is_empty() {
            let look = format!(r#"stroke="{INK}" stroke-width="2.5" stroke-linecap="round""#);
            self.add(&format!(r#"<path d="{path}" fill="none" {look}/>"#), 0, 0);
        }
    }

    /// Draws an arrowhead in the middle of a cell. It points down, or else right.
    pub(crate) fn arrow(&mut self, (x, y): (usize, usize), down: bool) {
        let (middle, level) = (x + Self::CELL / 2, y + Self::CELL / 2);
        let path = if down { "m-6 -4h12l-6 9z" } else { "m-4 -6v12l9 -6z" };
        self.cell((x, y), &format!(r#"<path d="M{middle} {level}{path}" fill="{INK}"/>"#));
    }

    /// Draws two arrowheads back to back on a badge around a point. They point up and down, or else
    /// left and right.
    pub(crate) fn two_way_arrow(&mut self, (x, y): (usize, usize), upright: bool) {
        let heads = match upright {
            true => format!("M{x} {y}m-4 -1h8l-4 -5zm0 2h8l-4 5z"),
            false => format!("M{x} {y}m-1 -4v8l-5 -4zm2 0v8l5 -4z"),
        };
        let badge = format!(r#"<circle cx="{x}" cy="{y}" r="8" fill="{SHADE}" stroke="{INK}"/>"#);
        self.add(&format!(r#"{badge}<path d="{heads}" fill="{INK}"/>"#), x, y);
    }

    /// The whole document. A screen reader says `title`.
    pub(crate) fn finish(self, title: &str) -> String {
        let (width, height) = (self.width + 2 * MARGIN, self.height + 2 * MARGIN);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Verdana, 'DejaVu Sans', sans-serif" font-size="14">
<title>{}</title>
<rect x=".5" y=".5" width="{}" height="{}" rx="12" fill="#f4f5f8" stroke="#c9cdd8"/>
<g transform="translate({MARGIN} {MARGIN})">
{}</g>
</svg>
"##,
            escaped(title),
            width - 1,
            height - 1,
            self.body,
        )
    }

    fn block(&mut self, (x, y): (usize, usize), shape: Outline, cells: (usize, usize), look: &str) {
        let (width, height) = (cells.0 * Self::CELL, cells.1 * Self::CELL);
        let radius = match shape {
            Outline::Ball => Self::CELL / 2,
            Outline::Tile => 9,
        };
        let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#);
        self.add(&format!("<rect {place} {look}/>"), x + width, y + height);
    }

    fn text(&mut self, (x, y): (usize, usize), text: &str, size: usize, look: &str) {
        // The reader's font is unknown: this is the mean width of a character in a wide one.
        let width = text.len() * size * if look.contains("bold") { 68 } else { 58 } / 100;
        let place = format!(r#"x="{x}" y="{}" font-size="{size}""#, y + 16);
        let element = format!("<text {place} {look}>{}</text>", escaped(text));
        self.add(&element, x + width, y + Self::LINE);
    }

    fn cell(&mut self, (x, y): (usize, usize), element: &str) {
        self.add(element, x + Self::CELL, y + Self::CELL);
    }

    fn add(&mut self, element: &str, right: usize, bottom: usize) {
        self.body.extend([element, "\n"]);
        self.width = self.width.max(right);
        self.height = self.height.max(bottom);
    }
}

/// Text as it may stand between the tags of SVG or HTML, and be printed on a terminal.
pub(crate) fn escaped(text: &str) -> String {
    let shown = |it: char| {
        if it.is_control() && it != '\n' { it.escape_default().to_string() } else { it.into() }
    };
    String::from_iter(text.chars().map(shown))
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
