//! Whose each file is. That is said by the tutor's pattern, the class list or a platform, and never guessed.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::take;

use unicode_normalization::UnicodeNormalization;

use super::download::{Download, File, wrapper};
use super::gather::{Gathered, Rules};
use super::programs::sift;
use super::rule::{Owner, Rule};
use super::{Class, Roster, SkipReason, Skipped, Student, digits, kinds, split};

/// The students of all that was gathered.
pub fn sort(all: Vec<Gathered>, rules: &Rules) -> Class {
    let (platforms, has_others, mut class) = (Rule::platforms(), all.len() > 1, Class::default());
    if let Some(roster) = rules.roster {
        class.guesses.extend(roster.guess);
        class.students.clone_from(&roster.students);
    }
    for mut gathered in all {
        class.guesses.append(&mut gathered.guesses);
        let items = take(&mut gathered.items);
        let paths = Vec::from_iter(items.iter().map(|it| String::from_iter(it.path().nfc())));
        let files = Vec::from_iter(items.into_iter().zip(&paths).map(|(item, path)| File {
            item,
            path,
            platform: platforms.owner(path),
            owner: rules.pattern.and_then(|pattern| pattern.owner(path)),
        }));
        let download = Download {
            gathered: &gathered,
            wrapper: wrapper(&files, &gathered.above, rules),
            rules,
            has_others,
        };
        match rules.roster {
            Some(roster) => by_list(&download, files, roster, &mut class),
            None => by_name(&download, files, &mut class),
        }
    }
    if rules.roster.is_some() {
        class.students.iter_mut().for_each(|it| sift(it, true));
    }
    tell_apart(&mut class.students);
    class
}

fn by_list(download: &Download, files: Vec<File>, roster: &Roster, class: &mut Class) {
    let (above, has_pattern) = (&download.gathered.above, download.rules.pattern.is_some());
    let mut groups: BTreeMap<usize, Vec<File>> = BTreeMap::new();
    for mut file in files {
        let whole = format!("{above}{}", file.path);
        if !has_pattern {
            file.owner = file.platform.clone();
        }
        let row = match &file.owner {
            Some(owner) if owner.name.is_empty() => roster.find(above),
            Some(owner) => roster.find_named(owner, &whole),
            None if has_pattern => Err(SkipReason::Nobodys),
            None => roster.find(&whole),
        };
        match row {
            Ok(row) => groups.entry(row).or_default().push(file),
            Err(why) => download.disown(file, why, class),
        }
    }
    for (row, mut files) in groups {
        // Two of a platform's IDs are two people, even if the list has only one of that name.
        let id =
            |file: &File| Some(file.platform.as_ref()?.platform_id()).filter(|id| !id.is_empty());
        let listed = digits(&class.students[row].platform_id);
        let has_other_id = |file: &File| id(file).is_some_and(|id| digits(&id) != listed);
        if BTreeSet::from_iter(files.iter().filter_map(id)).len() > 1 {
            let others = files.extract_if(.., |file| has_other_id(file));
            others.for_each(|file| download.disown(file, SkipReason::Ambiguous, class));
        }
        let student = &mut class.students[row];
        if let Some(id) = files.iter().find(|file| has_other_id(file)).and_then(id) {
            student.platform_id = id;
        }
        download.examine(files.iter_mut().filter(|file| file.platform.is_some()));
        download.examine(files.iter_mut().filter(|file| file.platform.is_none()));
        files.into_iter().for_each(|it| download.give(it, student));
    }
}

/// By the tutor's pattern. With none, by a platform's names, and else by each entry inside the wrapper.
fn by_name(download: &Download, mut files: Vec<File>, class: &mut Class) {
    let (rules, top) = (download.rules, &download.gathered.name);
    let mut named = files.iter().filter_map(|file| file.platform.as_ref());
    let is_canvas = named.any(Owner::is_surely_from_canvas);
    let is_sure =
        |owner: &Owner| owner.platform.is_some() && (is_canvas || !owner.is_from_canvas());
    let (entries, mut used) = (Rule::entries_in(download.wrapper), BTreeSet::new());
    let mut scopes: HashMap<_, Vec<&mut File>> = HashMap::new();
    for file in &mut files {
        if rules.pattern.is_none() {
            let counts = |owner: &Owner| is_sure(owner) || split(owner.entry).0 == download.wrapper;
            let platform = file.platform.clone().filter(counts);
            used.extend(platform.iter().filter_map(|it| Some(it.platform?.name)));
            file.owner = platform.or_else(|| entries.owner(file.path));
        }
        // Loose files have a row each, and yet one may be the helper of another.
        let owner = file.owner.as_ref().filter(|_| !file.is_loose());
        let scope = owner.map(|owner| (owner.name, owner.id));
        scopes.entry(scope).or_default().push(file);
    }
    scopes.into_values().for_each(|it| download.examine(it));

    let is_lone = rules.pattern.is_none() && files.iter().filter(|it| it.is_code()).count() == 1;
    for files in groups(files) {
        let first = files.iter().find(|it| it.is_code()).unwrap_or(&files[0]);
        let has_row = files.iter().any(makes_a_row);
        let Some(owner) = first.owner.clone().filter(|_| has_row) else {
            let disown = |file| download.disown(file, SkipReason::Nobodys, class);
            files.into_iter().for_each(disown);
            continue;
        };
        let mut student = student(download, &owner);
        // One program alone may be `kim/main.py` or `late/kim.py`, so its whole path is its name.
        if is_lone && first.is_code() && first.is_loose() && !top.is_empty() {
            student.name = format!("{top}/{}", first.path);
        }
        files
            .into_iter()
            .for_each(|it| download.give(it, &mut student));
        sift(&mut student, rules.is_by_student);
        let count = student.attempts.len() + student.skipped.iter().filter(is_other).count();
        if count < 2 || is_sure(&owner) || rules.pattern.is_some() || !rules.is_by_student {
            class.students.push(student);
        } else {
            part(student, class);
            class.joining.extend(used.iter().map(|&name| name.into()));
            class.joining.insert(entries.text.clone());
        }
    }
}

/// The files of each owner. `kim.pdf` goes with `kim.py`, but `kim.cpp` may be another Kim's.
fn groups(files: Vec<File>) -> Vec<Vec<File>> {
    let mut with_code: HashMap<_, BTreeSet<&str>> = HashMap::new();
    let code = files.iter().filter(|it| it.is_code());
    for owner in code.flat_map(|it| &it.owner) {
        let entries = with_code.entry((owner.name, owner.id)).or_default();
        entries.extend(owner.is_whole_name.then_some(owner.entry));
    }
    let mut groups: BTreeMap<_, Vec<File>> = BTreeMap::new();
    for file in files {
        let key = file.owner.as_ref().map(|owner| {
            let entries = with_code.get(&(owner.name, owner.id));
            let entry = entries.and_then(|all| all.get(owner.entry).or(all.first()));
            (owner.name, owner.id, entry.copied())
        });
        groups.entry(key).or_default().push(file);
    }
    groups.into_values().collect()
}

/// A student's own folder gives them a row whatever is in it, unless that is only test data.
fn makes_a_row(file: &File) -> bool {
    let is_own = |owner: &Owner| owner.platform.is_some() || owner.entry != file.path;
    let is_data = kinds::has_extension(file.path, "in out ans");
    file.may_be_work() || file.owner.as_ref().is_some_and(is_own) && !is_data
}

fn student(download: &Download, owner: &Owner) -> Student {
    let Gathered { name, above, .. } = download.gathered;
    let mark = match owner.platform {
        Some(_) => owner.id.to_owned(),
        None if download.has_others => format!("{above}{}", owner.entry),
        None => owner.entry.replacen(download.wrapper, "", 1),
    };
    let wrapper = Some(download.wrapper).filter(|_| download.rules.is_by_student);
    let own = Some(owner.name).filter(|own| !own.is_empty());
    Student {
        name: own.unwrap_or(name).into(),
        mark: mark.replace(".zip/", ".zip"),
        platform_id: owner.platform_id(),
        wrapper: wrapper.unwrap_or_default().into(),
        source: name.clone(),
        ..Student::default()
    }
}

/// Whether it is one program, for another problem.
fn is_other(skipped: &&Skipped) -> bool {
    skipped.why == SkipReason::OtherProblem && !skipped.path.ends_with('/')
}

/// Gives each program a row of its own, as nobody has said that they are one person's.
fn part(mut student: Student, class: &mut Class) {
    let (attempts, mut skipped) = (take(&mut student.attempts), take(&mut student.skipped));
    let row = |path: String, attempts, skipped| Student {
        name: path.nfc().collect(),
        attempts,
        skipped,
        ..student.clone()
    };
    let others = skipped.extract_if(.., |it| is_other(&&*it));
    let mut rows = Vec::from_iter(others.map(|it| row(it.path.clone(), vec![], vec![it])));
    let attempts = attempts.into_iter();
    rows.extend(attempts.map(|it| row(it.path.clone(), vec![it], vec![])));
    rows.sort_by(|a, b| a.name.cmp(&b.name));
    class.students.append(&mut rows);
    class.skipped.append(&mut skipped);
}

/// Gives namesakes their marks, and then their places in the class if they are still alike.
fn tell_apart(students: &mut [Student]) {
    for is_by_mark in [true, false] {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for student in students.iter() {
            *counts.entry(student.name.clone()).or_default() += 1;
        }
        for (place, Student { name, mark, .. }) in (1..).zip(students.iter_mut()) {
            match is_by_mark {
                _ if counts[name] == 1 => {}
                true if mark.is_empty() || mark == name => {}
                true => *name += &format!(" ({mark})"),
                false => *name += &format!(" ({place})"),
            }
        }
    }
}
