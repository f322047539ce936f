//! `only-when`, the last resort: says what the failing inputs have in common and the passing ones lack.
//!
//! ```text
//! print(text[:24])  # wrong only when N is 25
//! ```

use super::{Finding, Seen};
use crate::Puzzle;
use crate::engine::cases::suite;
use crate::engine::diagnose::traits::Trait;
use crate::engine::run::host::Host;
use crate::engine::run::trials::{Known, Trials};

pub async fn search<H: Host>(
    trials: &mut Trials<'_, H>,
    counterexample: &Puzzle,
) -> Result<Option<Finding>, H::Error> {
    // The shrinker has only looked at smaller inputs. Spend what is left on trying to refute the
    // best guess, with the cases that share the least else with the failures.
    let mut untried: Vec<Puzzle> = suite().into_iter().map(|case| case.puzzle).collect();
    untried.retain(|input| !trials.known().contains_key(input));
    while trials.runs_left() > 0 && !trials.cut_short && !untried.is_empty() {
        let (guess, shared) = best_guess(trials.known());
        let count = |traits: &[Trait], input| traits.iter().filter(|one| one.holds(input)).count();
        // In turn: one that fits the guess and little else, and one that only just misses it.
        let to_fit = trials.runs_left().is_multiple_of(2);
        let rank = |input| match (count(&guess, input) == guess.len(), count(&shared, input)) {
            (fits, alike) if to_fit => (!fits, alike),
            (fits, alike) => (fits, shared.len() - alike),
        };
        let next = (0..untried.len()).min_by_key(|&index| rank(&untried[index]));
        trials
            .run_all(&[untried.remove(next.unwrap_or_default())])
            .await?;
    }

    let (guess, _) = best_guess(trials.known());
    let fitting = trials
        .known()
        .iter()
        .filter(|(input, _)| guess.iter().all(|one| one.holds(input)));
    let (failing, passing): (Vec<_>, Vec<_>) = fitting.partition(|(_, outcome)| outcome.failed());
    let others = trials.known().len() - failing.len() - passing.len();
    // A condition under which the program mostly passes is not what sets the failures apart.
    let tells = !guess.is_empty() && passing.len() <= failing.len() && others >= 3;
    Ok(tells.then(|| Seen::OnlyWhen(guess).on(counterexample)))
}

/// The one or two traits of all failing inputs that the fewest passing ones have, and all such traits.
fn best_guess(known: &Known) -> (Vec<Trait>, Vec<Trait>) {
    let inputs = |failed| -> Vec<&Puzzle> {
        let seen = known
            .iter()
            .filter(|(_, outcome)| outcome.failed() == failed);
        seen.map(|(input, _)| input).collect()
    };
    let (shared, passing) = (Trait::shared_by(&inputs(true)), inputs(false));
    let table: Vec<Vec<bool>> = (shared.iter())
        .map(|one| passing.iter().map(|input| one.holds(input)).collect())
        .collect();
    let pairs = (0..shared.len()).flat_map(|a| (a..shared.len()).map(move |b| (a, b)));
    let fitting = |a: usize, b: usize| {
        table[a]
            .iter()
            .zip(&table[b])
            .filter(|&(&a, &b)| a && b)
            .count()
    };
    // A second trait must rule out more than an input or two, which could be chance.
    let best = pairs.min_by_key(|&(a, b)| (fitting(a, b) + 2 * usize::from(a != b), a != b));
    let mut guess: Vec<Trait> = best
        .into_iter()
        .flat_map(|(a, b)| [shared[a], shared[b]])
        .collect();
    guess.dedup();
    (guess, shared)
}

#[test]
fn each_trait_holds_up_to_its_bound_and_no_further() {
    use Trait::*;
    for (one, yes, no) in [
        (HasLetter('C'), "2 1/1 C", "2 1/1 D"),
        (Full, "2 2/1 A/1 B", "2 2/1 A/1 A"),
        (OneUnknown, "2 1/1 A", "3 1/1 A"),
        (CellsAre(3), "3 1/1 A", "4 1/1 A"),
        (CellsFrom(3), "3 1/1 A", "2 1/1 A"),
        (CellsUpTo(3), "3 1/1 A", "4 1/1 A"),
        (EvenCells, "4 1/1 A", "3 1/1 A"),
        (OddCells, "3 1/1 A", "4 1/1 A"),
        (MoreSpinsThanCells, "2 3/1 A/1 A/1 A", "2 2/1 A/1 A"),
        (FewerSpinsThanCells, "3 2/1 A/1 A", "2 2/1 A/1 A"),
        (SpinsFrom(2), "2 2/1 A/1 A", "2 1/1 A"),
        (SpinsUpTo(1), "2 1/1 A", "2 2/1 A/1 A"),
        (WholeTurn, "3 1/6 A", "3 1/5 A"),
        (LessThanATurn, "3 2/1 A/1 B", "3 2/1 A/2 B"),
        (Revisit, "2 2/1 A/2 A", "2 2/1 A/2 B"),
        (ClicksFrom(5), "2 2/1 A/5 B", "2 2/4 A/4 B"),
        (Contradiction, "2 2/1 A/1 A", "2 1/1 A"),
        (RealWheel, "2 1/1 A", "2 2/1 A/1 A"),
    ] {
        let holds = [yes, no].map(|input| one.holds(&crate::engine::cases::literal(input)));
        assert_eq!(holds, [true, false], "{one:?}");
    }
}

#[test]
fn it_says_what_sets_the_failures_apart() {
    use Trait::*;
    let seen = |fails: &dyn Fn(&Puzzle) -> bool| {
        let report = crate::engine::tests::report_on(|input| {
            Ok(if fails(input) {
                "x".into()
            } else {
                input.answer()
            })
        });
        report
            .findings
            .into_iter()
            .map(|found| found.seen)
            .collect::<Vec<_>>()
    };
    for traits in [
        &[OddCells][..],
        &[SpinsUpTo(1)],
        &[CellsAre(2)],
        &[LessThanATurn],
        &[SpinsFrom(26)],
        &[Full, CellsAre(25)],
        &[CellsFrom(10)],
        &[CellsAre(13)],
        &[HasLetter('Z')],
        &[MoreSpinsThanCells],
        &[WholeTurn],
    ] {
        let found = seen(&|input| traits.iter().all(|one| one.holds(input)));
        assert_eq!(found, [Seen::OnlyWhen(traits.to_vec())]);
    }
    // The suite stops at N = 13, and all that the shrinker sees would fit "N = 13".
    let found = seen(&|input| (13..=22).contains(&input.cells()));
    assert!(
        matches!(&found[..], [Seen::OnlyWhen(traits)] if traits.contains(&CellsFrom(13))),
        "{found:?}"
    );

    let odd = ["8 8/4 V/3 I/7 T/7 A/6 R/5 N/1 O/9 H", "2 3/1 A/2 B/2 A"]
        .map(crate::engine::cases::literal);
    assert_eq!(seen(&|input| odd.contains(input)), []);
}
