//! `--feedback`: a grade and a page for each student.

use std::path::Path;

use kolo::engine::class::Student;
use kolo::view::escape;
use kolo::view::feedback::{self, GRADEBOOK, GRADES, Grade, Gradebook, INDEX, Update};

use super::identical_files::IdenticalFiles;
use super::judge_file::FileJudge;
use super::roster::Students;
use super::solution::Solution;
use super::workers::{self, Printer};
use crate::args::{JudgeFormat, lang};
use crate::commands::exit::{Result, Status, Stop};
use crate::commands::terminal;
use crate::files::feedback::Feedback;

pub fn grade(
    file_judge: FileJudge,
    students: Students,
    format: JudgeFormat,
    folder: &Path,
) -> Result<Status> {
    let (class, mut status) = (&students.class, students.status);
    let on_kept = &mut |file: &Path| terminal::note(&lang().kept_edited(&escape::path(file)));
    let mut draft = Feedback::begin(folder, on_kept)?;
    let mut update = Update::new(lang(), earlier(&draft, folder)?, class, students.roster);
    match (format, students.preface()) {
        (JudgeFormat::Text, preface) => _ = terminal::print(&preface)?,
        (_, preface) if preface.is_empty() => {}
        (_, preface) => terminal::say(preface.trim_end()),
    }

    let width = feedback::name_width(update.rows.iter().map(|row| row.student.clone()));
    let mut printer = Printer::new(format, class.students.len())?;
    let attempts = class.students.iter().flat_map(|student| &student.attempts);
    let identical =
        &IdenticalFiles::among(attempts.filter_map(|attempt| Solution::attempt(attempt).ok()));
    let file_judge = FileJudge {
        identical,
        ..file_judge
    };
    let judge = |file_judge: FileJudge, _, student: &Student| {
        Vec::from_iter(
            student
                .attempts
                .iter()
                .map(|attempt| file_judge.attempt(attempt)),
        )
    };
    let mut unprinted = None;
    workers::run_side_by_side(file_judge, &class.students, judge, |index, entries| {
        printer.print_errors(&entries);
        let grade = Grade::new(
            lang(),
            &update.rows[index],
            &class.students[index],
            entries,
            file_judge.plan,
        );
        if update.enter(lang(), index, &grade) {
            draft.write(
                &update.rows[index].page,
                &feedback::student_page(lang(), &grade),
            )?;
        }
        let row = &update.rows[index];
        // To hand in nothing, or several files, is the student's doing and no error of kolo's.
        status = status.max(match grade.best() {
            Some(best) if !grade.is_in_several_files => Status::of(best.verdict()),
            _ => Status::of(row.verdict()).min(Status::Rejected),
        });
        // The grades are saved even if the rows cannot be printed.
        let outcome = printer.print(index, &grade.attempts, row.line(lang(), width, true));
        unprinted = unprinted.take().or(outcome.err());
        Ok(true)
    })?;

    let changes = feedback::changes(lang(), &update);
    let (book, dropped) = update.finish();
    let stopped = book.stopped;
    let saved = feedback::class_files(lang(), &book, class)
        .iter()
        .try_for_each(|(name, text)| draft.write(name, text));
    let summary = feedback::summary(lang(), &book.rows, true, stopped) + &changes;
    let printed = printer.finish(&summary, &students.left_out(), stopped);
    saved?;
    draft.finish(&dropped, on_kept)?;
    terminal::say(&lang().wrote_feedback(&escape::path(&folder.join(INDEX))));
    unprinted.map_or(printed, Err)?;
    if stopped > 0 {
        Err(Stop::Interrupted)
    } else {
        Ok(status)
    }
}

/// The grades that are in the folder already.
fn earlier(draft: &Feedback, folder: &Path) -> Result<Gradebook> {
    let Some(json) = draft.earlier(GRADEBOOK)? else {
        let sheet = draft.earlier(GRADES)?.unwrap_or_default();
        return Ok(Gradebook::of_sheet(lang(), &sheet, draft.files()));
    };
    let damaged = || lang().bad_gradebook(&escape::path(&folder.join(GRADEBOOK)));
    Ok(Gradebook::read(&json).ok_or_else(damaged)?)
}
