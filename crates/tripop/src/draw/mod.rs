//! What the drawings of both puzzles share: the palette, terminal colors, and the pieces of an SVG.

mod palette;
mod svg;

pub(crate) use palette::Swatch;
pub(crate) use svg::{Outline, Svg, escaped};

use std::fmt::{Display, Formatter};

use crate::Color;

/// The line that tells why a playback is short of its moves.
pub(crate) const PLAY_STOPPED: &str = "A time or memory limit ended the play.";

/// How text is drawn. Color adds nothing that the characters do not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Characters alone.
    Plain,
    /// The same characters, with a terminal's color codes between them.
    Ansi,
}

impl Style {
    /// `{:#}` asks for colors.
    pub(crate) fn of(f: &Formatter<'_>) -> Self {
        if f.alternate() { Self::Ansi } else { Self::Plain }
    }

    /// `text` on a ground of `color`.
    pub(crate) fn paint(self, color: Color, text: impl Display) -> String {
        let Swatch { fill, ink } = Swatch::of(color);
        match self {
            Self::Plain => text.to_string(),
            Self::Ansi => format!("\x1b[38;5;{};48;5;{}m{text}\x1b[0m", ink.ansi(), fill.ansi()),
        }
    }
}

/// A count with its noun, as the texts of results have it: `1 move`, `2 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// The start of an HTML page. The title must be escaped already.
pub(crate) fn page_head(title: &str, style: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>\n{style}</style>"
    )
}
