//! The test of one program: its report is held against its labels and its snapshot.

use std::sync::mpsc::Sender;

use kolo::engine::trace::can_trace;

use super::cache::Cache;
use super::fuzz::fuzz;
use super::labels::{Fixture, Miss};
use super::score::{self, Score};
use super::{corpus, right_programs, screens, snapshot, truth};

/// All is one test, so that the program is built once.
pub fn check(fixture: &Fixture, cache: &Cache, scores: &Sender<Score>) {
    let report = cache.judge(&fixture.source());
    let mut said = snapshot::of_report(&report);
    let mut misses = score::misses(fixture, &report, &said);
    let mut fuzzed = 0;
    truth::assert_holds(fixture, cache, &report);
    if can_trace(fixture.language) && fixture.is_right() {
        let (shown, is_true) = right_programs::shown_on_a_sample(fixture, cache);
        said += &shown;
        misses.extend((!is_true).then_some(Miss::False));
        right_programs::assert_nothing_diverges(fixture, cache);
        right_programs::assert_printing_is_blamed_for_its_slip(fixture, cache);
    } else if can_trace(fixture.language) {
        fuzzed = fuzz(fixture, cache);
    }
    let score = Score {
        fixture: fixture.clone(),
        misses: misses.clone(),
        fits: screens::fits_a_terminal(&report),
        fuzzed,
    };
    scores.send(score).unwrap();
    assert!(
        misses == fixture.known,
        "{} has the misses {misses:?}, and its `known:` label has {:?}. False claims: {:?}\n{said}",
        fixture.path,
        fixture.known,
        score::false_claims(fixture, &report),
    );
    insta::with_settings!({
        snapshot_path => corpus("snapshots"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(fixture.name(), said);
    });
}
