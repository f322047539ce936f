//! How much more a search may run. It counts the runs that one job would make, so the number of
//! jobs changes nothing.

use std::time::Duration;

/// Time-outs are what make a search slow, so only this many are waited for.
const MOST_TIME_OUTS: usize = 14;

#[derive(Default)]
pub struct RunBudget {
    pub runs: usize,
    cpu: Duration,
    /// The time-outs so far. A new budget does not forgive them.
    pub time_outs: usize,
}

impl RunBudget {
    pub fn renew(&mut self, runs: usize) {
        (self.runs, self.cpu) = (runs, Duration::from_secs(30));
    }

    pub fn charge(&mut self, cpu: Duration) {
        self.runs -= 1;
        self.cpu = self.cpu.saturating_sub(cpu);
    }

    pub fn is_spent(&self) -> bool {
        self.runs == 0 || self.cpu.is_zero() || self.time_outs > MOST_TIME_OUTS
    }
}

#[test]
fn a_search_ends_with_its_runs_or_30_s_of_cpu_or_15_time_outs() {
    let is_spent = |runs, seconds, time_outs| {
        let mut budget = RunBudget {
            time_outs,
            ..RunBudget::default()
        };
        budget.renew(runs);
        budget.charge(Duration::from_secs(seconds));
        budget.is_spent()
    };
    assert!(!is_spent(2, 29, 14));
    assert!(is_spent(1, 29, 14) && is_spent(2, 30, 14) && is_spent(2, 29, 15));
}
