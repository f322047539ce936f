//! A small solution that writes its own records, so that what reads a trace can be tested with no toolchain.

use std::sync::Arc;

use super::replay::replay;
use super::roles::{Roles, roles_input};
use super::symbols::{Function, Site, SiteKind, Subscript, SymbolTable, Use, Variable};
use super::traced_run::TracedRun;
use crate::Puzzle;
use crate::engine::cases::{literal, parts};

/// What can be wrong with the solution. Each is on one of its lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    None,
    CellTooFew,
    SpinTooFew,
    OneDigit,
    NoWrap,
    ClickTooMany,
    RejectsRevisit,
    NoDuplicateCheck,
    NoStore,
    PrintsFromZero,
}

const NAMES: [&str; 8] = ["n", "k", "wheel", "at", "ok", "s", "c", "i"];

/// For each line: its kind, the line that guards it, and the variables that it reads and sets.
#[rustfmt::skip]
const LINES: [(SiteKind, usize, &str, &str); 11] = [
    (SiteKind::Plain,  0, "",           "n k"),   //  1  n, k = read()
    (SiteKind::Plain,  0, "n",          "wheel"), //  2  wheel = ["?"] * n
    (SiteKind::Plain,  0, "",           "at"),    //  3  at = 0
    (SiteKind::Plain,  0, "",           "ok"),    //  4  ok = True
    (SiteKind::Loop,   0, "k",          "i"),     //  5  for i in range(k):
    (SiteKind::Plain,  5, "",           "s c"),   //  6      s, c = read()
    (SiteKind::Plain,  5, "at s n",     "at"),    //  7      at = (at - s) % n
    (SiteKind::Branch, 5, "wheel at c", ""),      //  8      if wheel[at] != c and (wheel[at] != "?" or c in wheel):
    (SiteKind::Plain,  8, "",           "ok"),    //  9          ok = False
    (SiteKind::Plain,  5, "wheel at c", "wheel"), // 10      wheel[at] = c
    (SiteKind::Plain,  0, "wheel at ok", ""),     // 11  print(read_off(wheel, at) if ok else "!")
];

pub fn model_run(slip: Slip, input: &str) -> TracedRun {
    let symbols = Arc::new(symbols());
    let trace = |input: &Puzzle| {
        replay(&symbols, input, records(slip, input).as_bytes())
            .unwrap()
            .0
    };
    TracedRun::new(
        trace(&literal(input)),
        Roles::learn(&trace(&roles_input())).into(),
    )
}

fn id(name: &str) -> usize {
    NAMES.iter().position(|known| *known == name).unwrap()
}

fn symbols() -> SymbolTable {
    let site = |(line, &(kind, guard, reads, sets)): (usize, &(SiteKind, usize, &str, &str))| {
        let has = |names: &str, name: &str| names.split(' ').any(|own| own == name);
        let used = NAMES
            .into_iter()
            .filter(|name| has(reads, name) || has(sets, name));
        let (reads, assigns) = (|name| has(reads, name), |name| has(sets, name));
        Site {
            line,
            kind,
            guard: guard.checked_sub(1).map(|guard| (guard, true)),
            uses: used
                .map(|name| Use {
                    variable: id(name),
                    reads: reads(name),
                    assigns: assigns(name),
                    rebinds: assigns(name) && line != 10,
                    ..Use::default()
                })
                .collect(),
            literals: if line == 11 { "!" } else { "" }.into(),
            compares: line == 8,
            takes_input: [1, 6].contains(&line),
            prints: line == 11,
            ..Site::default()
        }
    };
    let subscript = |stores| Subscript {
        variable: id("wheel"),
        index: "at".into(),
        variables: vec![id("at")],
        is_plain: true,
        stores,
        repeats: false,
    };
    SymbolTable {
        sites: (1..).zip(&LINES).map(site).collect(),
        variables: NAMES
            .map(|name| Variable {
                name: name.into(),
                ..Variable::default()
            })
            .into(),
        subscripts: vec![subscript(false), subscript(true)],
        functions: vec![Function::default()],
        ..SymbolTable::default()
    }
}

fn records(slip: Slip, input: &Puzzle) -> String {
    let mut text = String::new();
    // `inside` is what the step prints, and `end` is the kind of its last record.
    let mut step = |line: usize, inside: &str, end: char, set: &[(&str, String)]| {
        let values: String = set
            .iter()
            .map(|(name, value)| format!(";{}:{value}", id(name)))
            .collect();
        text += &format!(
            "\x1e~e{site}\x1f{inside}\x1e~{end}{site}{values}\x1f",
            site = line - 1
        );
    };
    let list = |cells: &[char]| {
        format!(
            "[ {}",
            String::from_iter(cells.iter().map(|&c| format!("'{} ", c as u8)))
        )
    };
    let (n, k) = (input.cells(), input.spins().len());
    let (mut wheel, mut at, mut ok) = (
        vec!['?'; n - usize::from(slip == Slip::CellTooFew)],
        0,
        true,
    );
    step(1, "", 'l', &[("n", n.to_string()), ("k", k.to_string())]);
    step(2, "", 'l', &[("wheel", list(&wheel))]);
    step(3, "", 'l', &[("at", "0".into())]);
    step(4, "", 'l', &[("ok", "b1".into())]);
    for (i, (s, c)) in parts(input)
        .into_iter()
        .take(k - usize::from(slip == Slip::SpinTooFew))
        .enumerate()
    {
        let s = if slip == Slip::OneDigit && s > 9 {
            s / 10
        } else {
            s
        } as i64;
        step(5, "", 't', &[("i", i.to_string())]);
        step(
            6,
            "",
            'l',
            &[("s", s.to_string()), ("c", format!("'{}", c as u8))],
        );
        at = match slip {
            Slip::NoWrap if s > n as i64 => at - s + n as i64,
            Slip::ClickTooMany => (at - s - 1).rem_euclid(n as i64),
            _ => (at - s).rem_euclid(n as i64),
        };
        step(7, "", 'l', &[("at", at.to_string())]);
        let held = wheel.get(at as usize).copied().unwrap_or('?');
        let is_twice = wheel.contains(&c) && slip != Slip::NoDuplicateCheck;
        let is_broken = (held != c || slip == Slip::RejectsRevisit) && (held != '?' || is_twice);
        step(
            8,
            &format!("\x1e~i0;0:{at}\x1f"),
            if is_broken { 't' } else { 'f' },
            &[],
        );
        if is_broken {
            ok = false;
            step(9, "", 'l', &[("ok", "b0".into())]);
        }
        if let Some(cell) = wheel.get_mut(at as usize).filter(|_| slip != Slip::NoStore) {
            *cell = c;
        }
        step(
            10,
            &format!("\x1e~i1;0:{at}\x1f"),
            'l',
            &[("wheel", list(&wheel))],
        );
    }
    step(5, "", 'f', &[]);
    let start = if slip == Slip::PrintsFromZero {
        0
    } else {
        at.rem_euclid(n as i64) as usize
    };
    let cells: String = wheel.iter().cycle().skip(start).take(n).collect();
    step(11, if ok { &cells } else { "!" }, 'l', &[]);
    text
}
