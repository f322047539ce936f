//! The spins as one line of JSON. These keys are a promise: add to them, never change them.

use serde_json::json;

use super::steps::{disagreement, rows};
use crate::Puzzle;
use crate::view::escape;

pub fn json(puzzle: &Puzzle) -> String {
    let steps = &rows(puzzle);
    escape::json(&json!({
        "schema": 1,
        "cells": puzzle.cells(),
        "spins": puzzle.spins().len(),
        "steps": steps,
        "contradiction": disagreement(steps).map(|(a, b)| json!({"rule": b.event, "spins": [a.spin, b.spin]})),
        "answer": puzzle.answer(),
    })) + "\n"
}
