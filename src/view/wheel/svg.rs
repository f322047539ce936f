//! The wheel as SVG. The origin is its centre, and the pointer is at the top.

use std::f64::consts::TAU;

use askama::Template;

use super::frames::Face;
use crate::view::page::render;

const OUTER: f64 = 168.0;
const INNER: f64 = 72.0;
/// Beyond the pointer, which is always over the cell of the spin that disagrees.
const BADGES: f64 = 196.0;

#[derive(Template)]
#[template(path = "wheel.html")]
struct WheelSvg<'a> {
    face: &'a Face,
    shapes: Vec<Shape>,
    letter_size: usize,
    /// One for each cell, or none.
    numbers: &'a [i64],
    shows_direction: bool,
}

struct Shape {
    outline: String,
    letter_at: String,
    number_at: String,
    badge_at: String,
}

/// Cell `index` of `count`, clockwise from the top.
fn shape(index: usize, count: usize) -> Shape {
    let at = |radius: f64, offset: f64| {
        let (sin, cos) = ((index as f64 + offset) / count as f64 * TAU).sin_cos();
        format!("{:.1} {:.1}", radius * sin, -radius * cos)
    };
    // Each edge is two arcs, as a single arc cannot be a whole circle, which a wheel of one cell needs.
    let edge = |radius: f64, clockwise: u8, end: f64| {
        let arc = format!("A{radius} {radius} 0 0 {clockwise}");
        let [from, middle, to] = [-end, 0.0, end].map(|offset| at(radius, offset));
        format!("{from}{arc} {middle}{arc} {to}")
    };
    Shape {
        outline: format!("M{}L{}Z", edge(OUTER, 1, 0.5), edge(INNER, 0, -0.5)),
        letter_at: at(if count > 12 { 141.0 } else { 130.0 }, 0.0),
        number_at: at(if count > 12 { 110.0 } else { 90.0 }, 0.0),
        badge_at: at(BADGES, 0.0),
    }
}

/// With its cells counted from 1, and the way that it turns.
pub fn draw(face: &Face) -> String {
    let numbers: Vec<i64> = (1..=face.cells.len() as i64).collect();
    picture(face, &numbers, true)
}

/// With the way that it turns, and no numbers.
pub fn draw_plain(face: &Face) -> String {
    picture(face, &[], true)
}

pub fn draw_numbered(face: &Face, numbers: &[i64]) -> String {
    picture(face, numbers, false)
}

fn picture(face: &Face, numbers: &[i64], shows_direction: bool) -> String {
    let count = face.cells.len();
    render(&WheelSvg {
        face,
        shapes: (0..count).map(|index| shape(index, count)).collect(),
        letter_size: (640 / count).min(if count > 12 { 32 } else { 46 }),
        numbers,
        shows_direction,
    })
}
