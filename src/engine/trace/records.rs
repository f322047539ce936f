//! What a traced program prints. Its records are mixed into its own output, so that each piece of
//! output can be put down to a step, and no host needs a second channel.
//!
//! A record is `\x1e~`, a letter, a number, then `;VARIABLE:VALUE` for each variable, and `\x1f`.
//! A value is words: `12`, `f0.5`, `'65`, `b1`, `N` for null, Python's `True` and `None`, `?`, or `[`, `"`, `(` or `{` with items up to
//! `]`. `=` is the value that this variable had in its last record.

use std::collections::HashMap;
use std::sync::Arc;

use super::symbols::{SiteId, VariableId};
use super::value::Value;

pub type Values = Vec<(VariableId, Arc<Value>)>;

pub enum Record<'a> {
    Printed(&'a [u8]),
    /// `e`
    Enter(SiteId, Values),
    /// `l`, or with a condition's outcome, `t` or `f`.
    Leave(SiteId, Option<bool>, Values),
    /// `i`: a subscript, and its index.
    Index(usize, Value),
    /// `s`: Java's `==` has found two strings of this text to be different objects.
    SameText(Value),
    /// `r`: a variable that was declared with no value is read.
    Read(VariableId),
    /// `x`: there have been too many records, and the program goes on unrecorded.
    Cut,
    /// `z`: the program went on for so long that the tracer ended it.
    Abandoned,
}

const START: &[u8] = b"\x1e~";

pub fn records(mut rest: &[u8]) -> impl Iterator<Item = Record<'_>> {
    let mut last = HashMap::new();
    std::iter::from_fn(move || {
        if let Some(after) = rest.strip_prefix(START) {
            // A record that is not closed was cut off by a crash.
            let end = after.iter().position(|&byte| byte == 0x1f)?;
            rest = &after[end + 1..];
            return record(str::from_utf8(&after[..end]).ok()?, &mut last);
        }
        let end = rest.windows(2).position(|pair| pair == START);
        let printed;
        (printed, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!printed.is_empty()).then_some(Record::Printed(printed))
    })
}

fn record<'a>(text: &str, last: &mut HashMap<usize, Arc<Value>>) -> Option<Record<'a>> {
    let (kind, rest) = text.split_at_checked(1)?;
    let mut parts = rest.split(';');
    let id = parts.next()?.parse().ok()?;
    let mut parts = parts.filter_map(|part| part.split_once(':'));
    match kind {
        "i" => return Some(Record::Index(id, Value::parse(parts.next()?.1))),
        "s" => return Some(Record::SameText(Value::parse(parts.next()?.1))),
        _ => {}
    }
    let mut value = |(variable, words): (&str, &str)| {
        let variable = variable.parse().ok()?;
        if words != "=" {
            last.insert(variable, Arc::new(Value::parse(words)));
        }
        Some((variable, last.get(&variable)?.clone()))
    };
    let values = parts.filter_map(&mut value).collect();
    Some(match kind {
        "e" => Record::Enter(id, values),
        "l" => Record::Leave(id, None, values),
        "t" | "f" => Record::Leave(id, Some(kind == "t"), values),
        "r" => Record::Read(id),
        "x" => Record::Cut,
        "z" => Record::Abandoned,
        _ => return None,
    })
}

#[test]
fn records_come_out_of_the_output() {
    let stdout = b"A\x1e\x1e~e3;1:7 \x1f?\n\x1e~t3;1:=;2:=\x1f\x1e~l4;1:";
    use Record::{Leave, Printed};
    let all = Vec::from_iter(records(stdout));
    let [
        Printed(b"A\x1e"),
        _,
        Printed(b"?\n"),
        Leave(3, Some(true), values),
    ] = &all[..]
    else {
        panic!("the last whole record is the condition's");
    };
    assert_eq!(*values, [(1, Arc::new(Value::Number(7)))]);
}
