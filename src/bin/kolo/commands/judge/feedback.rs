//! `--feedback`: a grade and a page for each student.

use std::collections::HashSet;
use std::path::Path;

use kolo::engine::class::Student;
use kolo::view::escape;
use kolo::view::feedback::{self, GRADES, Grade, INDEX};
use kolo::view::report::Entry;
use kolo::view::report::class::name_width;

use super::identical_files::IdenticalFiles;
use super::judge_file::FileJudge;
use super::roster::Roster;
use super::solution::Solution;
use super::workers::{self, Printer};
use crate::args::{JudgeFormat, lang};
use crate::commands::exit::{Result, Status, Stop};
use crate::commands::terminal;
use crate::files::feedback::Feedback;

pub fn grade(
    file_judge: FileJudge,
    roster: Roster,
    format: JudgeFormat,
    folder: &Path,
) -> Result<Status> {
    let (students, mut status) = (&roster.students, roster.status);
    let mut draft = Feedback::begin(folder)?;
    let width = name_width(students.iter().map(|student| escape::name(&student.name)));
    let rules = feedback::rules_text(lang(), &roster.sortings);
    match format {
        JudgeFormat::Text => _ = terminal::print(&rules)?,
        _ if rules.is_empty() => {}
        _ => terminal::say(rules.trim_end()),
    }
    let mut printer = Printer::new(format, students.len())?;
    let grade = |file_judge: FileJudge, index: usize, student: &Student| {
        let attempts = student
            .attempts
            .iter()
            .map(|attempt| file_judge.attempt(attempt))
            .collect();
        Grade::new(index + 1, student, attempts, file_judge.plan)
    };
    let attempts = students.iter().flat_map(|student| &student.attempts);
    let identical =
        &IdenticalFiles::among(attempts.filter_map(|attempt| Solution::attempt(attempt).ok()));
    let file_judge = FileJudge {
        identical,
        ..file_judge
    };
    let mut grades = Vec::new();
    workers::run_side_by_side(file_judge, students, grade, |index, mut grade| {
        printer.print(index, &grade.attempts, grade.row(lang(), width))?;
        draft.write(&grade.page(), &feedback::student_page(lang(), &grade))?;
        grade.forget_runs();
        grades.push(grade);
        Ok(true)
    })?;
    grades.sort_by_key(|grade| grade.number);

    let attempts = grades.iter().flat_map(|grade| &grade.attempts);
    let stopped = attempts.filter(|entry| entry.is_stopped()).count();
    printer.finish(
        &feedback::summary(lang(), &grades),
        &roster.left_out(),
        stopped,
    )?;
    if draft.replaces_earlier() && (stopped > 0 || is_worse(&draft, students, &grades)) {
        terminal::note(&lang().kept_earlier(&escape::path(folder)));
        if stopped > 0 {
            return Err(Stop::Interrupted);
        }
        terminal::note(&lang().use_another_folder());
        return Ok(Status::Error);
    }
    draft.write(GRADES, &feedback::grades_csv(lang(), &grades))?;
    draft.write(
        INDEX,
        &feedback::index_page(lang(), &grades, &roster.skipped, &roster.sortings),
    )?;
    for file in draft.finish()? {
        terminal::note(&lang().kept_edited(&escape::path(&file)));
    }
    terminal::say(&lang().wrote_feedback(&escape::path(&folder.join(INDEX))));
    if stopped > 0 {
        return Err(Stop::Interrupted);
    }
    for grade in &grades {
        // To hand in nothing is the student's doing, and no error of kolo's.
        status = status.max(
            grade
                .best()
                .map_or(Status::Rejected, |best| Status::of(best.verdict())),
        );
    }
    Ok(status)
}

/// Whether this machine has failed to judge a file that the earlier feedback judged, or all of them.
fn is_worse(draft: &Feedback, students: &[Student], grades: &[Grade]) -> bool {
    let attempts = students.iter().flat_map(|student| &student.attempts);
    let sound: HashSet<&str> = attempts
        .filter(|attempt| Solution::attempt(attempt).is_ok())
        .map(|attempt| &*attempt.path)
        .collect();
    let entries = grades.iter().flat_map(|grade| &grade.attempts);
    let entries = entries.filter(|entry| sound.contains(entry.file()));
    let (judged, failed): (Vec<_>, Vec<_>) = entries.partition(|entry| entry.report().is_some());
    let earlier = feedback::judged_files(&draft.earlier(GRADES));
    let was_judged =
        |entry: &&Entry| judged.is_empty() || earlier.contains(&escape::name(entry.file()));
    failed.iter().any(was_judged)
}
