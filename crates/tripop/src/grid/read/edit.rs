//! Changes the move limits in a level file, and nothing else in its text.

use std::ops::Range;

use super::read;
use crate::ParseError;
use crate::text::Fields;

/// `text` with a new `move_limit` for each of its levels that has one in `limits`, in their order.
///
/// ```
/// let text = "{board: ['AAB', 'BBA'], move_limit: 5} // easy";
/// let edited = tripop::grid::with_move_limits(text, &[Some(12)])?;
/// assert_eq!(edited, "{board: ['AAB', 'BBA'], move_limit: 12} // easy");
/// # Ok::<(), tripop::ParseError>(())
/// ```
///
/// # Errors
/// If the text is not all levels in JSON, or has another number of them.
pub fn with_move_limits(text: &str, limits: &[Option<u64>]) -> Result<String, ParseError> {
    let tokens = tokens(text);
    // For each level: its opening brace, and the value of each field that is its limit.
    let (mut levels, mut depth) = (Vec::<(usize, Vec<Range<usize>>)>::new(), 0_usize);
    for (index, token) in tokens.iter().enumerate() {
        match (&text[token.clone()], levels.last_mut(), tokens.get(index + 1..index + 3)) {
            ("{", ..) => {
                levels.extend((depth == 0).then(|| (token.end, Vec::new())));
                depth += 1;
            }
            ("}", ..) => depth = depth.saturating_sub(1),
            (name, Some((_, values)), Some([colon, value]))
                if depth == 1 && &text[colon.clone()] == ":" =>
            {
                let is_limit = matches!(
                    Fields::meaning(name.trim_matches(['"', '\''])),
                    Some("move_limit" | "depth")
                );
                values.extend(is_limit.then(|| value.clone()));
            }
            _ => {}
        }
    }
    let (mut edited, mut done) = (String::new(), 0);
    for ((start, values), limit) in
        levels.iter().zip(limits).filter_map(|(level, limit)| Some((level, (*limit)?)))
    {
        let space = &text[*start..text.len() - text[*start..].trim_start().len()];
        let added =
            values.is_empty().then(|| (*start..*start, format!("{space}\"move_limit\": {limit},")));
        for (old, new) in values.iter().map(|value| (value.clone(), limit.to_string())).chain(added)
        {
            edited.extend([&text[done..old.start], &new]);
            done = old.end;
        }
    }
    edited += &text[done..];

    let (before, after) = (read(text)?, read(&edited)?);
    let is_right =
        before.into_iter().zip(after).zip(limits).all(|((old, new), limit)| match old.value {
            Ok(mut level) => {
                level.change(|terms| terms.move_limit = limit.or(terms.move_limit));
                new.value == Ok(level)
            }
            Err(_) => new.value.is_err(),
        });
    let why = "a move limit can be written only into a file whose levels are all objects of JSON";
    if is_right && levels.len() == limits.len() {
        Ok(edited)
    } else {
        Err(ParseError::new(1, 1, why))
    }
}

/// The strings, words and punctuation of lenient JSON, without its comments.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let mut is_escaped = false;
        let mut ends = |it: char| {
            let was_escaped = is_escaped;
            is_escaped = it == '\\' && !was_escaped;
            it == first && !was_escaped || it == '\n'
        };
        let length = match first {
            '#' | '/' => rest.find(['\n', '\r']),
            '"' | '\'' => rest[1..].find(&mut ends).map(|end| end + 2),
            '{' | '}' | '[' | ']' | ',' | ':' | '\u{FEFF}' => Some(first.len_utf8()),
            _ => rest.find(|it: char| it.is_whitespace() || "{}[],:\"".contains(it)),
        };
        let (start, length) = (text.len() - rest.len(), length.unwrap_or(rest.len()));
        tokens.extend((first != '#' && first != '/').then_some(start..start + length));
        rest = rest[length..].trim_start();
    }
    tokens
}
