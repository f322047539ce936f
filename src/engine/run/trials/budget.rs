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
