//! The students under all the paths that the user named, and `--list`, which shows them.

use kolo::engine::class::{Skipped, Student, tell_apart};
use kolo::view::feedback::{self, Sorting};

use crate::args::{JudgeArgs, lang};
use crate::commands::exit::{Result, Status, Stop};
use crate::commands::terminal;
use crate::files::class::Found;
use crate::files::sources;

pub struct Roster {
    pub students: Vec<Student>,
    /// What is no student's.
    pub skipped: Vec<Skipped>,
    pub sortings: Vec<Sorting>,
    /// Whether every path could be read.
    pub status: Status,
}

impl Roster {
    /// An error if there is no student.
    pub fn of(found: Vec<Found>, args: &JudgeArgs) -> Result<Self> {
        let (mut students, mut skipped, mut sortings) = (Vec::new(), Vec::new(), Vec::new());
        let (mut errors, is_several) = (Vec::new(), found.len() > 1);
        for one in found {
            match one {
                Found::Class(root, mut class) => {
                    let source =
                        sources::name(root.file_name().filter(|_| is_several).unwrap_or_default());
                    for student in class.students.iter_mut().filter(|_| !source.is_empty()) {
                        student.mark = format!("{source}/{}", student.mark);
                    }
                    students.extend(class.students);
                    skipped.extend(class.skipped);
                    // A file that is named by itself is a student by no rule.
                    let readings = class.readings;
                    sortings.extend((!readings.is_empty()).then_some(Sorting { source, readings }));
                }
                Found::Failed(error) => errors.push(Stop::from(error)),
                Found::File(_) => {}
            }
        }
        let status = if errors.is_empty() {
            Status::Success
        } else {
            Status::Error
        };
        let last = errors.pop_if(|_| students.is_empty());
        for error in errors {
            if let Stop::Error(message) = error {
                terminal::error(&message);
            }
        }
        if students.is_empty() {
            let why = match args.student {
                Some(_) => lang().rule_fits_nothing(),
                None => lang().no_students(),
            };
            let left_out = feedback::skipped_text(lang(), &skipped);
            return Err(last.unwrap_or((why + left_out.trim_end()).into()));
        }
        tell_apart(&mut students);
        Ok(Self {
            students,
            skipped,
            sortings,
            status,
        })
    }

    pub fn left_out(&self) -> String {
        let own = self.students.iter().flat_map(|student| &student.skipped);
        feedback::skipped_text(lang(), self.skipped.iter().chain(own))
    }

    pub fn list(&self) -> Result<Status> {
        let rules = feedback::rules_text(lang(), &self.sortings);
        terminal::print(
            &(rules + &feedback::roster_text(lang(), &self.students) + &self.left_out()),
        )?;
        Ok(self.status)
    }
}
