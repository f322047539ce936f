//! Code that was pasted with its Markdown fence, as from a chat or a blog.

use std::ops::RangeInclusive;

use super::language::Language;
use super::lexer::{self, PieceKind, Syntax};

pub struct Fenced {
    /// The code alone, on the lines where it was.
    pub text: String,
    pub lines: RangeInclusive<usize>,
    /// The language that the fence names.
    pub language: Option<Language>,
}

/// The longest block, as a sample or a command may have a fence too.
pub fn fenced(text: &str) -> Option<Fenced> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let is_fence = |&index: &usize| tag(lines[index]).is_some();
    let fences: Vec<usize> = (0..lines.len()).filter(is_fence).collect();
    let first = *fences.first()?;
    if ends_quoted(&lines[..first].concat()) {
        return None;
    }
    let block = |pair: &[usize]| pair[0] + 1..pair.get(1).copied().unwrap_or(lines.len());
    // A selection may have missed the opening fence.
    let unopened = (fences.len() == 1).then_some(0..first);
    let blocks = fences.chunks(2).map(block).chain(unopened);
    let block = blocks.max_by_key(|block| lines[block.clone()].concat().trim().len())?;
    let opening = block.start.checked_sub(1).map_or("", |index| lines[index]);
    // In a list, the code is indented as far as its fence.
    let indent = &opening[..opening.len() - opening.trim_start().len()];
    let code = lines[block.clone()].iter();
    let code = String::from_iter(code.map(|line| line.strip_prefix(indent).unwrap_or(line)));
    (!code.trim().is_empty()).then(|| Fenced {
        text: "\n".repeat(block.start) + &code,
        lines: block.start + 1..=block.end,
        language: tag(opening).and_then(Language::named),
    })
}

/// What follows the marks, if the line is a fence.
fn tag(line: &str) -> Option<&str> {
    let line = line.trim();
    let rest = line.trim_start_matches(['`', '~']).trim_start();
    let is_fence =
        (line.starts_with("```") || line.starts_with("~~~")) && !rest.contains(['`', ';']);
    is_fence.then(|| rest.split([' ', ':']).next().unwrap_or_default())
}

/// Whether `text` stops inside a comment or a string, where a fence is the program's own.
fn ends_quoted(text: &str) -> bool {
    [Syntax::Slashes, Syntax::Hash].into_iter().any(|syntax| {
        let last = lexer::pieces(text, syntax).last();
        last.is_some_and(|(kind, _)| kind != PieceKind::Code)
    })
}

#[test]
fn the_longest_block_is_kept_on_its_own_lines() {
    for (text, code, lines) in [
        ("```py\na\nb\n```\n", "\na\nb\n", 2..=3),
        (
            "It's `x`:\n~~~\n1\n~~~\n```\nlong\n```\nBye",
            "\n\n\n\n\nlong\n",
            6..=6,
        ),
        (
            "1. Code\n   ```\n   if a:\n    b\n   ```",
            "\n\nif a:\n b\n",
            3..=4,
        ),
        ("```c\na", "\na", 2..=2),
        ("a\n```\n", "a\n", 1..=1),
    ] {
        let found = fenced(text).unwrap();
        assert_eq!((&*found.text, found.lines), (code, lines), "{text}");
    }
    for own in [
        "\"\"\"\n```\n2 1\n```\n\"\"\"\na",
        "/*\n```\n2 1\n```\n*/ a",
        "```",
    ] {
        assert!(fenced(own).is_none(), "{own}");
    }
}
