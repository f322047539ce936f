//! `--feedback`: a grade and a page for each student.

use std::path::Path;

use kolo::engine::class::{Skipped, Student, tell_apart};
use kolo::view::escape;
use kolo::view::feedback::{self, GRADES, Grade, INDEX};
use kolo::view::report::class::name_width;

use super::identical_files::IdenticalFiles;
use super::judge_file::FileJudge;
use super::solution::Solution;
use super::workers::{self, Printer};
use crate::args::{JudgeFormat, lang};
use crate::commands::exit::{Result, Status, Stop};
use crate::commands::terminal;
use crate::files::class::Found;
use crate::files::feedback::Feedback;
use crate::files::sources;

pub fn grade(
    file_judge: FileJudge,
    found: Vec<Found>,
    format: JudgeFormat,
    folder: &Path,
) -> Result<Status> {
    let (students, skipped, mut status) = students(found);
    if students.is_empty() {
        let left_out = feedback::skipped_text(lang(), &skipped);
        return match status {
            Status::Error => Ok(status),
            _ => Err((lang().no_students() + left_out.trim_end()).into()),
        };
    }
    let mut draft = Feedback::begin(folder)?;
    let width = name_width(students.iter().map(|student| escape::name(&student.name)));
    let mut printer = Printer::new(format, students.len())?;
    let grade = |file_judge: FileJudge, index: usize, student: &Student| {
        let attempts = student
            .attempts
            .iter()
            .map(|attempt| file_judge.attempt(attempt))
            .collect();
        Grade::new(
            index + 1,
            student.name.clone(),
            attempts,
            student.skipped.clone(),
            file_judge.plan.total(),
        )
    };
    let attempts = students.iter().flat_map(|student| &student.attempts);
    let identical =
        &IdenticalFiles::among(attempts.filter_map(|attempt| Solution::attempt(attempt).ok()));
    let file_judge = FileJudge {
        identical,
        ..file_judge
    };
    let mut grades = Vec::new();
    workers::run_side_by_side(file_judge, &students, grade, |index, mut grade| {
        printer.print(index, &grade.attempts, grade.row(lang(), width))?;
        draft.write(&grade.page(), &feedback::student_page(lang(), &grade))?;
        grade.forget_runs();
        grades.push(grade);
        Ok(true)
    })?;
    grades.sort_by_key(|grade| grade.number);

    let attempts = grades.iter().flat_map(|grade| &grade.attempts);
    let stopped = attempts.filter(|entry| entry.is_stopped()).count();
    let left_out = feedback::skipped_text(
        lang(),
        skipped
            .iter()
            .chain(grades.iter().flat_map(|grade| &grade.skipped)),
    );
    printer.finish(&feedback::summary(lang(), &grades), &left_out, stopped)?;
    if let [only] = &grades[..]
        && only.attempts.len() > 1
    {
        terminal::note(&lang().one_student(&escape::name(&only.name)));
    }
    if stopped > 0 && draft.replaces_earlier() {
        terminal::note(&lang().kept_earlier(&escape::path(folder)));
        return Err(Stop::Interrupted);
    }
    draft.write(GRADES, &feedback::grades_csv(lang(), &grades))?;
    draft.write(INDEX, &feedback::index_page(lang(), &grades, &skipped))?;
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

/// With what is no student's, and whether every path could be read.
fn students(found: Vec<Found>) -> (Vec<Student>, Vec<Skipped>, Status) {
    let (mut students, mut skipped, mut status) = (Vec::new(), Vec::new(), Status::Success);
    let is_several = found.len() > 1;
    for one in found {
        match one {
            Found::Class(root, mut class) => {
                let root = sources::name(root.file_name().unwrap_or_default());
                for student in class
                    .students
                    .iter_mut()
                    .filter(|_| is_several && !root.is_empty())
                {
                    student.mark = format!("{root}/{}", student.mark);
                }
                students.extend(class.students);
                skipped.extend(class.skipped);
            }
            Found::Failed(error) => {
                if let Stop::Error(message) = Stop::from(error) {
                    terminal::error(&message);
                }
                status = Status::Error;
            }
            Found::File(_) => {}
        }
    }
    tell_apart(&mut students);
    (students, skipped, status)
}
