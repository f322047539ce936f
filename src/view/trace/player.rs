//! The learner's variables and wheel beside the true wheel, with one set of controls. Every
//! state is worked out here, and the script only switches between them.

use super::Shown;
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
    /// The steps that the player has, and how many come before them.
    fn window(&self) -> (Vec<StepId>, usize) {
        let marked = self.steps().position(|step| self.mark(step).is_some());
        let first = marked.map_or(0, |at| at.saturating_sub(MOST_STATES * 4 / 5));
        (self.steps().skip(first).take(MOST_STATES).collect(), first)
    }

    /// The index of the player's state for `step`, if the player has it.
    pub fn state_of(&self, step: StepId) -> Option<usize> {
        self.window().0.iter().position(|&shown| shown == step)
    }
}

pub fn player(lang: Lang, shown: Shown, listing: &str) -> Option<String> {
    let (traced, (steps, first)) = (shown.traced, shown.window());
    let marked = shown.slice.and_then(|slice| shown.state_of(slice.step));
    let opening = marked.unwrap_or(0);
    let truths = spin_faces(lang, &traced.input);
    let last_drawn = traced.drawn_wheel(*steps.last()?);

    let mut states: Vec<Frame> = Vec::new();
    for &step in &steps {
        let before = states.last().map_or(&[][..], |state| &state.wheels);
        let own = (last_drawn.iter()).map(|last| own_face(lang, shown, step, last, before.first()));
        let truth = &truths[traced.spins_begun(step).min(truths.len() - 1)];
        let mut faces: Vec<Face> = own.chain([truth.clone()]).collect();
        for (face, before) in faces.iter_mut().zip(before) {
            // The wheel only ever turns clockwise.
            face.turn = (face.angle - before.angle).rem_euclid(360.0);
        }
        states.push(state(lang, shown, step, faces));
    }

    let own = last_drawn.zip(traced.wheel()).map(|(drawn, wheel)| {
        let indexes = drawn.cells.iter().map(|&(index, _)| index).collect();
        let name = escape::line(&traced.name(wheel.variable));
        (lang.your_wheel(&name), indexes)
    });
    let is_cut = steps.len() < shown.steps().count() || traced.is_cut;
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

fn state(lang: Lang, shown: Shown, step: StepId, wheels: Vec<Face>) -> Frame {
    let (traced, line) = (shown.traced, shown.traced[step].line);
    let variables = traced.variables_at(step, MOST_VARIABLES).into_iter();
    let variables = variables.map(|(variable, value)| {
        let [name, value] = [traced.name(variable), value.to_string()].map(|it| escape::line(&it));
        (name, value, traced[step].writes_to(variable))
    });
    let printed = traced.printed(0..step + 1);
    let place = match traced.iteration_of(step) {
        Some(iteration) => lang.line_in_spin(line, iteration.spin + 1),
        None => lang.line_label(line),
    };
    Frame {
        wheels,
        caption: match shown.effect(lang, step) {
            effect if effect.is_empty() => place,
            effect => format!("{place}: {effect}"),
        },
        reading_ms: STEP_MS,
        row: line,
        faulty_rows: shown.mark(step).iter().map(|_| line).collect(),
        part: shown.part(step),
        outcome: shown.wrong(lang, step).map(prose).unwrap_or_default(),
        variables: variables.collect(),
        output: match printed.is_empty() {
            true => lang.nothing(),
            false => escape::lines(&printed[printed.len().saturating_sub(120)..]).join("\\n"),
        },
    }
}

/// The learner's wheel at `step`. `last` is that wheel at the end of the run, and `before` at the step before.
fn own_face(lang: Lang, shown: Shown, step: StepId, last: &Drawn, before: Option<&Face>) -> Face {
    // While the program's index is unknown or off the wheel, the wheel stays where it was.
    let resting = before.map_or(0.0, |face| face.angle);
    let drawn = shown.traced.drawn_wheel(step);
    let mut face = face_of(lang, drawn, last.cells.len(), resting);
    mark_read_cells(&mut face, last, shown.traced, step);
    if shown.mark(step).is_some() {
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
    for place in visits.filter_map(|(_, visit)| visit.place) {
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
    let degrees = |top: usize| ((count - top) % count * 360) as f64 / count as f64;
    let label = drawn.as_drawn().map(|text| lang.wheel_label(&text));
    Face {
        cells: (0..count).map(cell).collect(),
        angle: drawn.top().map_or(resting, degrees),
        hub: drawn.pointer.map_or(String::new(), |it| format!("[{it}]")),
        label: label.unwrap_or(lang.nothing()),
        ..Face::default()
    }
}
