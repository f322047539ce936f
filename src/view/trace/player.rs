//! The learner's variables and wheel beside the true wheel, with one set of controls. Every
//! state is worked out here, and the script only switches between them.

use super::{Shown, TraceRow};
use crate::engine::trace::{Drawn, StepId, TracedRun, Value};
use crate::view::page::{prose, render};
use crate::view::wheel::{Cell, Face, Frame, Player, Run, draw_numbered, spin_faces};
use crate::view::{Lang, escape};

/// The most states that are shown. They end a little after the divergence, or else begin at the
/// run's start.
const MOST_STATES: usize = 500;
const MOST_VARIABLES: usize = 10;
/// How long Play stays on a line.
const STEP_MS: usize = 900;

impl Shown<'_> {
    /// The index of the player's state for `step`, if the player has it.
    pub fn state_of(&self, step: StepId) -> Option<usize> {
        let rows = self.rows();
        let first = rows
            .iter()
            .position(|row| row.mark.is_some())?
            .saturating_sub(MOST_STATES * 4 / 5);
        rows[first..]
            .iter()
            .take(MOST_STATES)
            .position(|row| row.step == step)
    }
}

pub fn player(lang: Lang, shown: Shown, listing: &str) -> Option<String> {
    let (traced, trace) = (shown.traced, &shown.traced.trace);
    let all = shown.rows();
    let divergence = all.iter().position(|row| row.mark.is_some());
    let first = divergence.map_or(0, |at| at.saturating_sub(MOST_STATES * 4 / 5));
    let steps = &all[first..all.len().min(first + MOST_STATES)];
    let opening = divergence.map_or(0, |at| at - first);
    let truths = spin_faces(lang, &trace.input);
    let last_drawn = traced.drawn_wheel(steps.last()?.step);

    let mut states: Vec<Frame> = Vec::new();
    for &row in steps {
        let before = states.last().map_or(&[][..], |state| &state.wheels);
        let own = (last_drawn.iter()).map(|last| own_face(lang, traced, row, last, before.first()));
        let truth = &truths[traced.spins_begun(row.step).min(truths.len() - 1)];
        let mut faces: Vec<Face> = own.chain([truth.clone()]).collect();
        for (face, before) in faces.iter_mut().zip(before) {
            // The wheel only ever turns clockwise.
            face.turn = (face.angle - before.angle).rem_euclid(360.0);
        }
        states.push(state(lang, shown, row, faces));
    }

    let own = last_drawn.zip(traced.wheel()).map(|(drawn, wheel)| {
        let indexes = drawn.cells.iter().map(|&(index, _)| index).collect();
        let name = escape::line(&trace.name(wheel.variable));
        (lang.your_wheel(&name), indexes)
    });
    let is_cut = steps.len() < all.len() || trace.is_cut;
    let notes = [
        own.is_none().then(|| lang.wheel_not_drawn()),
        is_cut.then(|| lang.steps_shown(first + 1, first + steps.len())),
    ];
    let headings = own.into_iter().chain([(lang.true_wheel(), Vec::new())]);
    Some(render(&Player {
        lang,
        frames: &states,
        shown: opening,
        wheels: headings
            .zip(&states[opening].wheels)
            .map(|((heading, indexes), face)| (heading, draw_numbered(face, &indexes)))
            .collect(),
        log: None,
        run: Some(Run {
            listing,
            has_spins: !traced.iterations.is_empty(),
            notes: notes.into_iter().flatten().collect(),
        }),
    }))
}

fn state(lang: Lang, shown: Shown, row: TraceRow, wheels: Vec<Face>) -> Frame {
    let (traced, trace) = (shown.traced, &shown.traced.trace);
    let TraceRow { step, line, .. } = row;
    let variable = |(variable, value): (usize, &Value)| {
        let is_written = trace.steps[step].write(variable).is_some();
        (
            escape::line(&trace.name(variable)),
            escape::line(&value.to_string()),
            is_written,
        )
    };
    let printed: Vec<u8> = trace.steps[..=step]
        .iter()
        .flat_map(|step| step.printed.clone())
        .collect();
    let place = match traced.iteration_of(step) {
        Some(iteration) => lang.line_in_spin(line, iteration.spin + 1),
        None => lang.line_label(line),
    };
    Frame {
        wheels,
        caption: match shown.effect(lang, row) {
            effect if effect.is_empty() => place,
            effect => format!("{place}: {effect}"),
        },
        reading_ms: STEP_MS,
        row: line,
        faulty_rows: row.mark.iter().map(|_| line).collect(),
        part: shown.part(step),
        outcome: row
            .mark
            .map(|divergence| prose(shown.wrong(lang, divergence)))
            .unwrap_or_default(),
        variables: traced
            .variables(step, MOST_VARIABLES)
            .into_iter()
            .map(variable)
            .collect(),
        output: match printed.is_empty() {
            true => lang.nothing(),
            false => escape::lines(&printed[printed.len().saturating_sub(120)..]).join("\\n"),
        },
    }
}

/// The learner's wheel at `row`. `last` is that wheel at the end of the run, and `before` at the row before.
fn own_face(
    lang: Lang,
    traced: &TracedRun,
    row: TraceRow,
    last: &Drawn,
    before: Option<&Face>,
) -> Face {
    // While the program's index is unknown or off the wheel, the wheel stays where it was.
    let resting = before.map_or(0.0, |face| face.angle);
    let mut face = face_of(
        lang,
        traced.drawn_wheel(row.step),
        last.cells.len(),
        resting,
    );
    mark_read_cells(&mut face, last, traced, row.step);
    if row.mark.is_some() {
        let is_reading = face.cells.iter().any(|cell| cell.mark == "read");
        let in_use = if is_reading { "read" } else { "current" };
        let cells = face.cells.iter_mut().filter(|cell| cell.mark == in_use);
        cells.for_each(|cell| cell.mark = "faulty");
    }
    face
}

/// Once the spins are over, the cells that `step` looks at.
fn mark_read_cells(face: &mut Face, drawn: &Drawn, traced: &TracedRun, step: StepId) {
    let visits = traced.visits(step..step + 1);
    let visits = visits.filter(|_| traced.tail().contains(&step));
    for place in visits.filter_map(|(_, visit)| traced.place_of(visit)) {
        if let Some(cell) = drawn.cells.iter().position(|&(index, _)| index == place) {
            (face.cells[cell].mark, face.hub) = ("read", format!("[{place}]"));
        }
    }
}

/// A wheel that does not exist yet has nothing in its cells.
fn face_of(lang: Lang, drawn: Option<Drawn>, count: usize, resting: f64) -> Face {
    let blank = |text: &str| Cell {
        letter: text.to_owned(),
        ..Cell::new('?')
    };
    let Some(drawn) = drawn else {
        return Face {
            angle: resting,
            cells: vec![blank(""); count],
            label: lang.nothing(),
            ..Face::default()
        };
    };
    let cell = |at: usize| {
        let mut cell = match (drawn.letter(at), drawn.cells[at].1) {
            (Some(letter), _) => Cell::new(letter),
            (None, Some(Value::Number(number @ -9..100))) => blank(&number.to_string()),
            (None, Some(value)) => match value.text().as_deref() {
                Some("\0") => blank("\\0"),
                Some(text) if text.len() == 1 && !text.contains(char::is_control) => blank(text),
                _ => blank("·"),
            },
            (None, None) => blank(""),
        };
        if drawn.top() == Some(at) {
            cell.mark = "current";
        }
        cell
    };
    Face {
        cells: (0..count).map(cell).collect(),
        angle: (drawn.top()).map_or(resting, |top| {
            ((count - top) % count * 360) as f64 / count as f64
        }),
        hub: drawn
            .pointer
            .map(|index| format!("[{index}]"))
            .unwrap_or_default(),
        label: drawn
            .as_drawn()
            .map_or(lang.nothing(), |text| lang.wheel_label(&text)),
        ..Face::default()
    }
}
