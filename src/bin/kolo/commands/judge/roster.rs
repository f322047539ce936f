//! The class list, the students under all the paths that the user named, and `--list`, which shows them.

use std::path::Path;

use kolo::engine::class::{Class, Roster, Rules, sort};
use kolo::view::feedback;
use kolo::view::style::{YELLOW, paint};

use crate::args::lang;
use crate::commands::exit::{self, Result, Status, Stop};
use crate::commands::terminal;
use crate::files::class::Found;
use crate::files::{Cause, input};

/// A gradebook of 10,000 students with a hundred marks each is smaller.
const MOST_MIB: u64 = 32;

pub fn read(path: &Path) -> Result<Roster> {
    let bytes = input::head(path, (MOST_MIB << 20) + 1)?;
    if bytes.len() as u64 > MOST_MIB << 20 {
        return Err(Cause::TooLarge { mib: MOST_MIB }.at(path).into());
    }
    let words = |why| {
        format!(
            "{}: {}",
            exit::name(path),
            feedback::bad_roster(lang(), why)
        )
    };
    Ok(Roster::read(&bytes).map_err(words)?)
}

pub struct Students<'a> {
    pub class: Class,
    pub roster: Option<&'a Roster>,
    /// Whether every path could be read.
    pub status: Status,
}

impl<'a> Students<'a> {
    /// An error if there is no student, or if no path could be read.
    pub fn of(found: Vec<Found>, rules: &Rules<'a>) -> Result<Self> {
        let (mut sources, mut errors) = (Vec::new(), Vec::new());
        for one in found {
            match one {
                Found::Class(_, gathered) => sources.push(gathered),
                Found::Failed(error) => errors.push(Stop::from(error)),
                Found::File(_) => {}
            }
        }
        let status = if errors.is_empty() {
            Status::Success
        } else {
            Status::Error
        };
        let is_unread = sources.is_empty();
        let class = sort(sources, rules);
        let is_empty = is_unread || class.students.is_empty();
        let last = errors.pop_if(|_| is_empty);
        for error in errors {
            if let Stop::Error(message) = error {
                terminal::error(&message);
            }
        }
        if is_empty {
            let why = match rules.pattern {
                Some(_) => lang().rule_fits_nothing(),
                None => lang().no_students(),
            };
            let left_out = feedback::skipped_text(lang(), &class.skipped);
            return Err(last.unwrap_or((why + left_out.trim_end()).into()));
        }
        Ok(Self {
            class,
            roster: rules.roster,
            status,
        })
    }

    /// What comes before the rows. It is not wrapped, so that a pattern in it can be copied.
    pub fn preface(&self) -> String {
        let list = self
            .roster
            .map(|roster| feedback::list_summary(lang(), roster));
        let remarks = feedback::remarks(lang(), &self.class);
        let lines = list
            .into_iter()
            .chain(remarks.iter().map(|remark| paint(YELLOW, remark)));
        lines.map(|line| line + "\n\n").collect()
    }

    pub fn left_out(&self) -> String {
        feedback::skipped_text(lang(), self.class.all_skipped())
    }

    pub fn list(&self) -> Result<Status> {
        let rows = feedback::roster_text(lang(), &self.class.students);
        terminal::print(&(self.preface() + &rows + &self.left_out()))?;
        Ok(self.status)
    }
}
