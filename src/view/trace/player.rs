//! The learner's variables and wheel beside the true wheel, with one set of controls. Every
//! state is worked out here, and the script only switches between them.

use askama::Template;
use serde::Serialize;

use super::{Shown, TraceRow};
use crate::engine::trace::{Drawn, StepId, TracedRun, Value};
use crate::view::page::{prose, render};
use crate::view::wheel::{Cell, Frame, draw_numbered, spin_frames};
use crate::view::{Lang, escape};

/// The most states that are shown. They end a little after the divergence, or else begin at the
/// run's start.
const MOST_STATES: usize = 500;
const MOST_VARIABLES: usize = 10;

#[derive(Template)]
#[template(path = "run.html")]
struct TracePlayer<'a> {
    lang: Lang,
    /// As JSON.
    states: String,
    count: usize,
    /// The page is written in this state, so that it is whole without its script.
    opening: usize,
    state: &'a PlayerState,
    has_divergence: bool,
    has_spins: bool,
    /// HTML. It is empty where an editor shows the code.
    listing: &'a str,
    /// Each wheel's heading and SVG.
    wheels: Vec<(String, String)>,
    left_out: Option<String>,
}

#[derive(Serialize)]
struct PlayerState {
    line: usize,
    /// The same number for all the steps of one spin.
    part: usize,
    place: String,
    effect: String,
    /// HTML.
    divergence: String,
    /// Each variable's name and value, and whether this step wrote it.
    variables: Vec<(String, String, bool)>,
    output: String,
    wheels: Vec<Face>,
}

#[derive(Serialize)]
struct Face {
    angle: f64,
    hub: String,
    label: String,
    letters: Vec<String>,
    marks: Vec<&'static str>,
}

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
    let truths = spin_frames(lang, &trace.input);
    let last_drawn = traced.drawn_wheel(steps.last()?.step);

    let (mut states, mut opened): (Vec<PlayerState>, _) = (Vec::new(), Vec::new());
    for (index, &row) in steps.iter().enumerate() {
        let step = row.step;
        let mut frames = Vec::from_iter(
            last_drawn
                .as_ref()
                .map(|last| own_frame(lang, traced.drawn_wheel(step), last.cells.len())),
        );
        if let (Some(own), Some(last)) = (frames.first_mut(), &last_drawn) {
            mark_read_cells(own, last, traced, step);
        }
        frames.push(truths[traced.spins_begun(step).min(truths.len() - 1)].clone());
        if let ([own, _], Some(_)) = (&mut frames[..], row.mark) {
            let is_reading = own.cells.iter().any(|cell| cell.mark == "read");
            let in_use = if is_reading { "read" } else { "current" };
            let cells = own.cells.iter_mut().filter(|cell| cell.mark == in_use);
            cells.for_each(|cell| cell.mark = "faulty");
        }
        for (frame, before) in frames
            .iter_mut()
            .zip(states.last().into_iter().flat_map(|state| &state.wheels))
        {
            // The wheel only ever turns clockwise.
            frame.angle =
                before.angle + (frame.angle - before.angle + 1e-6).rem_euclid(360.0) - 1e-6;
        }
        states.push(state(lang, shown, row, &frames));
        if index == opening {
            opened = frames;
        }
    }
    let indexes = last_drawn.map(|drawn| {
        drawn
            .cells
            .iter()
            .map(|&(index, _)| index)
            .collect::<Vec<_>>()
    });
    let own_name = traced
        .roles
        .wheel
        .as_ref()
        .map(|wheel| escape::line(&trace.name(wheel.variable)));
    let headings = indexes
        .zip(own_name)
        .map(|(indexes, name)| (lang.your_wheel(&name), indexes));
    let headings = headings
        .into_iter()
        .chain([(lang.true_wheel(), Vec::new())]);
    Some(render(&TracePlayer {
        lang,
        states: escape::json(&states),
        count: states.len(),
        opening,
        state: &states[opening],
        has_divergence: divergence.is_some(),
        has_spins: !traced.iterations.is_empty(),
        listing,
        wheels: headings
            .zip(&opened)
            .map(|((heading, indexes), frame)| (heading, draw_numbered(frame, &indexes)))
            .collect(),
        left_out: (steps.len() < all.len() || trace.is_cut)
            .then(|| lang.steps_shown(first + 1, first + steps.len())),
    }))
}

fn state(lang: Lang, shown: Shown, row: TraceRow, frames: &[Frame]) -> PlayerState {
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
    let face = |frame: &Frame| Face {
        angle: (frame.angle * 100.0).round() / 100.0,
        hub: frame.hub.clone(),
        label: frame.label.clone(),
        letters: frame.cells.iter().map(|cell| cell.letter.clone()).collect(),
        marks: frame.cells.iter().map(|cell| cell.mark).collect(),
    };
    PlayerState {
        line,
        part: shown.part(step),
        place: match traced.iteration_of(step) {
            Some(iteration) => lang.line_in_spin(line, iteration.spin + 1),
            None => lang.line_label(line),
        },
        effect: shown.effect(lang, row),
        divergence: row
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
        wheels: frames.iter().map(face).collect(),
    }
}

/// Once the spins are over, the cells that `step` looks at.
fn mark_read_cells(frame: &mut Frame, drawn: &Drawn, traced: &TracedRun, step: StepId) {
    let visits = traced.visits(step..step + 1);
    let visits = visits.filter(|_| traced.tail().contains(&step));
    for place in visits.filter_map(|(_, visit)| traced.place_of(visit)) {
        if let Some(cell) = drawn.cells.iter().position(|&(index, _)| index == place) {
            (frame.cells[cell].mark, frame.hub) = ("read", format!("[{place}]"));
        }
    }
}

/// A wheel that does not exist yet has nothing in its cells.
fn own_frame(lang: Lang, drawn: Option<Drawn>, count: usize) -> Frame {
    let blank = |text: &str| Cell {
        letter: text.to_owned(),
        ..Cell::new('?')
    };
    let Some(drawn) = drawn else {
        return Frame {
            cells: vec![blank(""); count],
            label: lang.nothing(),
            ..Frame::default()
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
    Frame {
        cells: (0..count).map(cell).collect(),
        angle: (count - drawn.top().unwrap_or(0)) as f64 % count as f64 * 360.0 / count as f64,
        hub: drawn
            .pointer
            .map(|index| format!("[{index}]"))
            .unwrap_or_default(),
        label: drawn
            .text()
            .map_or(lang.nothing(), |text| lang.wheel_label(&text)),
        ..Frame::default()
    }
}
