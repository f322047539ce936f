//! The solver against a brute force that shares no logic with it.

use kolo::{Contradiction, Puzzle, Spin};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// Every way to put different letters of `alphabet` in `cells` cells.
fn all_wheels(cells: usize, alphabet: &str) -> Vec<Vec<char>> {
    (0..cells).fold(vec![vec![]], |wheels, _| {
        let longer = |wheel: &Vec<char>| {
            let unused = alphabet.chars().filter(|letter| !wheel.contains(letter));
            unused
                .map(|letter| [wheel, &[letter][..]].concat())
                .collect::<Vec<_>>()
        };
        wheels.iter().flat_map(longer).collect()
    })
}

/// Extends `log` in every way. `wheels` are all that fit it so far, read from the pointer.
fn explore(cells: usize, log: &mut Vec<Spin>, wheels: &[Vec<char>], seen: &mut usize) {
    let agreed = |cell: usize| match wheels.iter().all(|wheel| wheel[cell] == wheels[0][cell]) {
        true => wheels[0][cell],
        false => '?',
    };
    let expected = match wheels {
        [] => "!".to_owned(),
        _ => (0..cells).map(agreed).collect(),
    };
    let puzzle = Puzzle::new(cells, log.clone()).unwrap();
    assert_eq!(puzzle.answer(), expected, "{puzzle}");
    *seen += 1;
    if log.len() == 4 {
        return;
    }
    let mut turned = wheels.to_vec();
    for clicks in 1..=cells as u64 + 2 {
        // One click clockwise: the cell just anticlockwise of the pointer comes under it.
        for wheel in &mut turned {
            let last = wheel.pop().unwrap();
            wheel.insert(0, last);
        }
        for letter in 'A'..='D' {
            let fitting: Vec<_> = turned.iter().filter(|w| w[0] == letter).cloned().collect();
            log.push(Spin::new(clicks, letter).unwrap());
            explore(cells, log, &fitting, seen);
            log.pop();
        }
    }
}

#[test]
fn agrees_with_trying_every_wheel() {
    let mut seen = 0;
    for cells in 1..=5 {
        // Two letters to spare, so that none is found by elimination.
        explore(cells, &mut vec![], &all_wheels(cells, "ABCDEF"), &mut seen);
    }
    assert_eq!(seen, 1_244_569);
}

#[test]
fn a_contradiction_names_the_rule_and_both_spins() {
    let contradiction = |input| puzzle(input).solve().unwrap_err();
    let clash = contradiction("4 4/1 A/1 B/4 B/4 C");
    let duplicate = contradiction("4 3/1 A/1 B/1 B");
    let both = contradiction("2 3/1 A/1 B/1 B");
    let told = [&clash, &duplicate, &both]
        .map(|it| (matches!(it, Contradiction::Clash { .. }), it.spins()));
    assert_eq!(told, [(true, (1, 3)), (false, (1, 2)), (true, (0, 2))]);
    insta::assert_snapshot!(format!("{clash}\n{duplicate}"));
}

#[test]
fn steps_end_with_the_first_contradiction() {
    let steps: Vec<_> = puzzle("3 5/1 A/4 B/2 A/2 A/1 C").steps().collect();
    let seen: Vec<_> = (steps.iter())
        .map(|step| (step.cell, step.wheel.to_string(), step.revisit_of))
        .collect();
    let expected = [
        (2, "A??", None),
        (1, "BA?", None),
        (2, "A?B", Some(0)),
        (0, "?BA", None),
    ];
    let expected = expected.map(|(cell, wheel, of)| (cell, wheel.to_owned(), of));
    assert_eq!(seen, expected);
    assert!(steps[..3].iter().all(|step| step.contradiction.is_none()));
    assert_eq!(steps[3].contradiction.unwrap().spins(), (0, 3));
}

#[test]
fn only_a_wheel_of_26_has_a_letter_by_elimination() {
    let answer = |cells, last| {
        let spins = ('A'..=last).map(|letter| Spin::new(1, letter).unwrap());
        Puzzle::new(cells, spins.collect()).unwrap().answer()
    };
    assert_eq!(answer(26, 'Y'), "YXWVUTSRQPONMLKJIHGFEDCBAZ");
    assert_eq!(answer(26, 'X'), "XWVUTSRQPONMLKJIHGFEDCBA??");
    assert_eq!(answer(25, 'X'), "XWVUTSRQPONMLKJIHGFEDCBA?");
}

#[test]
fn limits() {
    assert_eq!(puzzle("7 2/1 A/18446744073709551615 B").answer(), "BA?????");
    assert_eq!(puzzle("1 2/1 A/0 A").answer(), "A");
    assert_eq!(puzzle("3 0").answer(), "???");
    let short = puzzle("3 1/4 A");
    assert_eq!((short.cells(), short.spins().len()), (3, 1));
    assert!(Spin::new(1, 'a').is_none());
    let make =
        |cells, spins, clicks| Puzzle::new(cells, vec![Spin::new(clicks, 'A').unwrap(); spins]);
    assert!(make(0, 1, 1).is_err() && make(27, 1, 1).is_err() && make(2, 1_000_001, 1).is_err());
    assert!(make(2, 1, 1).unwrap().fits_contest() && make(25, 100, 100).unwrap().fits_contest());
    let too_few = [(1, 1, 1), (2, 0, 1), (2, 1, 0)];
    let too_many = [(26, 1, 1), (2, 101, 1), (2, 1, 101)];
    for (cells, spins, clicks) in [too_few, too_many].concat() {
        assert!(!make(cells, spins, clicks).unwrap().fits_contest());
    }
}
