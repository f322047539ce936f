//! Sorts what was gathered by student: one for each file, folder or zip at the top, unless a
//! platform's names say that several are one's.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::gather::Item;
use super::kinds::{self, Kind};
use super::names::{self, Owner};
use super::{Class, SkipReason, Skipped, Student, file_name};

/// What stands at the top of a folder or a zip.
#[derive(Clone, Copy, PartialEq)]
pub enum Top {
    /// Perhaps inside a folder that only wraps them.
    Students,
    OneStudent,
}

/// A path's place in a list, the same however its Hangul was stored.
pub fn order(path: &str) -> Vec<String> {
    path.split('/').map(|part| part.nfc().collect()).collect()
}

/// The first part of a path, with its `/` if it is a folder or a zip that was opened.
fn top_of(path: &str) -> &str {
    path.split_inclusive('/').next().unwrap_or_default()
}

fn is_nobodys(item: &Item, path: &str) -> bool {
    let is_unwanted = matches!(
        item,
        Item::Excluded(_)
            | Item::Skipped(Skipped {
                why: SkipReason::Tool | SkipReason::Repeated,
                ..
            })
    );
    is_unwanted && top_of(path) == path
}

pub fn sort(mut items: Vec<Item>, name: &str, top: Top) -> Class {
    items.sort_by_cached_key(|item| order(item.path()));
    let wrapping = match top {
        Top::Students => wrapping(&items, name),
        Top::OneStudent => String::new(),
    };
    let below = |path: &str| path.strip_prefix(&wrapping).unwrap_or(path).to_owned();
    let class_name = if wrapping.is_empty() {
        name
    } else {
        file_name(&wrapping)
    };
    let owners = owners(&items, &wrapping, without_zip(class_name));
    let (mut students, mut nobodys) = (BTreeMap::<_, Student>::new(), Vec::new());
    for item in items {
        let path = below(item.path());
        let owner = owners
            .get(top_of(&path))
            .filter(|_| item.path().starts_with(&wrapping));
        let student = owner.map(|owner| {
            students.entry(owner.clone()).or_insert_with(|| Student {
                name: owner.name.clone(),
                mark: owner.id.clone(),
                ..Student::default()
            })
        });
        match (item, student) {
            (Item::Attempt(attempt), Some(student)) => {
                student.attempts.push(super::Attempt { path, ..attempt })
            }
            (Item::Folder(_), _) => {}
            (item, student) => {
                let why = match item {
                    Item::Skipped(skipped) => skipped.why,
                    // A text beside the wrapper.
                    Item::Attempt(_) => SkipReason::NotCode,
                    _ => SkipReason::NotChosen,
                };
                student
                    .map_or(&mut nobodys, |student| &mut student.skipped)
                    .push(Skipped { path, why });
            }
        }
    }
    Class {
        wrapping,
        students: students.into_values().collect(),
        skipped: nobodys,
    }
}

/// What is directly in `folder`, short of what is no student's.
fn tops<'a>(items: &'a [Item], folder: &str) -> BTreeSet<&'a str> {
    let inside = items
        .iter()
        .filter_map(|item| Some((item, item.path().strip_prefix(folder)?)));
    let own = inside.filter(|&(item, path)| !path.is_empty() && !is_nobodys(item, path));
    own.map(|(_, path)| top_of(path)).collect()
}

/// A folder with no other work beside it is taken for the class, unless it looks like one student's.
/// To split one student shows at once, while to merge a class would give all the best one's grade.
fn wrapping(items: &[Item], name: &str) -> String {
    let is_work = |one: &&str| {
        one.ends_with('/')
            || names::is_from_platform(one)
            || matches!(kinds::of_file(one), Kind::Source(_) | Kind::Zip)
    };
    let (mut folder, mut found, mut has_strays) = (String::new(), String::new(), false);
    while let beside = tops(items, &folder)
        && let [only] = Vec::from_iter(beside.iter().copied().filter(is_work))[..]
        && only.ends_with('/')
        && !names::is_from_platform(only)
        && !is_in_a_project(only)
        && folder.matches('/').count() < 8
    {
        folder += only;
        has_strays |= beside.len() > 1;
        let inside = tops(items, &folder);
        if inside.iter().any(|one| is_in_a_project(one)) {
            break;
        }
        let is_project =
            is_repository(items, &folder) || inside.iter().any(|one| kinds::is_project_file(one));
        let folders = inside
            .iter()
            .filter(|one| one.ends_with('/') || kinds::is_zip(one))
            .count();
        // A stray file may be a student too, and then this folder is only another.
        let is_class = match is_project || has_strays {
            true => folders > 2,
            false => {
                folders > 1
                    || inside.iter().copied().filter(is_work).count() > 2
                    || order(file_name(only)) == order(without_zip(name))
            }
        };
        if is_class || inside.iter().any(|one| names::is_from_platform(one)) {
            found.clone_from(&folder);
        }
    }
    found
}

/// No student has such a name.
fn is_in_a_project(name: &str) -> bool {
    ["src/", "tests/"].contains(&name) || is_hub(name)
}

fn is_hub(name: &str) -> bool {
    order(name)[0] == "백준"
}

fn is_repository(items: &[Item], folder: &str) -> bool {
    [".git", ".github"].iter().any(|own| {
        let wanted = order(&format!("{folder}{own}/"));
        items
            .binary_search_by_key(&wanted, |item| order(item.path()))
            .is_ok()
    })
}

fn without_zip(name: &str) -> &str {
    if kinds::is_zip(name) {
        stem(name)
    } else {
        name
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The owner of each name at the top.
fn owners(items: &[Item], wrapping: &str, class: &str) -> BTreeMap<String, Owner> {
    let tops = tops(items, wrapping);
    let is_cloned =
        |top: &&str| top.ends_with('/') && is_repository(items, &format!("{wrapping}{top}"));
    let repositories: Vec<&str> = tops.iter().copied().filter(is_cloned).collect();
    let prefix = names::classroom_prefix(class, &repositories);
    if tops.iter().any(|top| is_hub(top)) {
        let (name, id) = (class.nfc().collect(), String::new());
        let owner = Owner { name, id };
        return tops
            .iter()
            .map(|&top| (top.to_owned(), owner.clone()))
            .collect();
    }
    let on_canvas: Vec<Owner> = tops.iter().filter_map(|top| names::canvas(top)).collect();
    let different: BTreeSet<&str> = on_canvas.iter().map(|owner| &*owner.name).collect();
    // Many files under a name or two are a tutor's own scheme, such as `cs_101_20231234_kim.py`.
    let is_canvas = different.len() > 2 || on_canvas.len() <= different.len() + 1;
    let owner = |top: &str| {
        let on_canvas = names::canvas(top).filter(|_| is_canvas);
        let whole = file_name(top);
        let own = match kinds::of_file(whole) {
            Kind::Zip => stem(whole),
            _ if top.ends_with('/') => prefix
                .and_then(|prefix| whole.strip_prefix(prefix))
                .unwrap_or(whole),
            // Notepad makes `kim.py.txt`.
            Kind::Source(_) if whole.to_lowercase().ends_with(".txt") => stem(stem(whole)),
            _ => stem(whole),
        };
        let mut owner = names::moodle(whole).or(on_canvas).unwrap_or_else(|| Owner {
            name: own.to_owned(),
            id: top.to_owned(),
        });
        owner.name = Some(owner.name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or(whole)
            .nfc()
            .collect();
        owner
    };
    tops.iter()
        .map(|&top| (top.to_owned(), owner(top)))
        .collect()
}

/// Gives namesakes their marks, and then a number if they are still alike.
pub fn tell_apart(students: &mut [Student]) {
    let by_mark = |_, student: &Student| student.mark.replace(".zip/", ".zip").nfc().collect();
    let by_number = |index: usize, _: &Student| (index + 1).to_string();
    for detail in [&by_mark as &dyn Fn(usize, &Student) -> String, &by_number] {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for student in students.iter() {
            *counts.entry(student.name.clone()).or_default() += 1;
        }
        for (index, student) in students.iter_mut().enumerate() {
            if counts[&student.name] > 1 {
                student.name = format!("{} ({})", student.name, detail(index, student));
            }
        }
    }
}
