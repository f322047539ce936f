//! The rules that a class may be meant by, where the user has given none.

use std::collections::{HashMap, HashSet};

use super::chance::Chance;
use super::names::{Name, NameKind};
use super::platforms::CANVAS;
use super::roster::{File, Roster, Row};
use super::rule::{ONE, Owner, Rule, STUDENT};
use super::split;
use super::tree::{Node, stem};
use super::weight::Weight;

/// Names with more to them than the student's: `wheel - Ann Ash(1).py`, `kim_2.py`, `report_kim.pdf`.
const PARTS_OF_NAMES: [&str; 4] = [
    "* - {student}[.(]*",
    "{student}[_.(]*",
    "{student}[ _.(-]*",
    "*_{student}[.(]*",
];

/// The likeliest is first. No two of them sort the files alike.
pub fn readings(files: &[File], class_name: &str, may_be_one: bool) -> Vec<Roster> {
    let platforms = Rule::platforms();
    let owners: Vec<Option<Owner>> = files
        .iter()
        .map(|file| platforms.owner(&file.path))
        .collect();
    let with_canvas = || rules(files, &owners, class_name, may_be_one);
    let without_canvas = || {
        let other = |owner: Option<_>| owner.filter(|owner: &Owner| !owner.is_from(CANVAS));
        let others: Vec<_> = owners.iter().cloned().map(other).collect();
        rules(files, &others, class_name, may_be_one)
    };
    let texts = match on_canvas(files, &owners) {
        Chance::No => without_canvas(),
        Chance::Possible => [without_canvas(), with_canvas()].concat(),
        Chance::Likely => [with_canvas(), without_canvas()].concat(),
        Chance::Certain => with_canvas(),
    };
    let roster = |text: &str| Some(Roster::new(files, Rule::new(text)?, true));
    let mut rosters: Vec<Roster> = Vec::new();
    for text in texts {
        if rosters.iter().all(|known| known.rule.text != text) {
            let new =
                roster(&text).filter(|new| rosters.iter().all(|known| known.owners != new.owners));
            rosters.extend(new);
        }
    }
    // To call one student by another name is no other reading.
    if rosters.first().is_some_and(|first| first.rule.text == ONE) {
        rosters.retain(|roster| roster.rule.text == ONE || roster.students.len() > 1);
    }
    let by_parts = rosters.first().and_then(|first| {
        let people =
            Some(people(first)).filter(|&count| 1 < count && count < first.students.len())?;
        let mut others = PARTS_OF_NAMES
            .iter()
            .filter_map(|part| roster(&first.rule.text.replace(STUDENT, part)));
        others.find(|other| other.students.len() == people && other.owned() == first.owned())
    });
    rosters.extend(by_parts);
    rosters
}

/// How many students there are if `kim_1` and `kim_2` are one.
fn people(roster: &Roster) -> usize {
    let person = |(index, student): (usize, &Row)| {
        let words = Name::of(&student.name).own_words;
        let is_apart = words.is_empty() || student.is_from_platform;
        (words, student.id.clone(), is_apart.then_some(index))
    };
    roster
        .students
        .iter()
        .enumerate()
        .map(person)
        .collect::<HashSet<_>>()
        .len()
}

/// `owners` says which platform has named each file.
fn rules(
    files: &[File],
    owners: &[Option<Owner>],
    class_name: &str,
    may_be_one: bool,
) -> Vec<String> {
    let mut top = Node::default();
    for (file, owner) in files.iter().zip(owners) {
        top.add(
            &file.path,
            file.weight,
            owner.as_ref().map(|owner| owner.entry),
        );
    }
    let all = Rule::platforms().text;
    let platforms = all
        .split('|')
        .filter(|name| owners.iter().flatten().any(|owner| owner.is_from(name)));
    let platforms: Vec<String> = platforms.map(String::from).collect();
    let rule = |least| {
        [platforms.clone(), top.patterns(class_name, least)]
            .concat()
            .join("|")
    };
    let mut rules = [Chance::Likely, Chance::Certain, Chance::Possible]
        .map(rule)
        .to_vec();
    if may_be_one && rules[0] == STUDENT && top.has_no_students_name() {
        let programs = files
            .iter()
            .filter(|file| file.weight == Weight::Program)
            .count();
        if top.is_one_project() {
            rules.retain(|rule| rule != STUDENT || programs > 1);
            rules.insert(0, ONE.into());
        } else if programs > 1 {
            rules.push(ONE.into());
        }
    }
    rules
}

/// Each file or zip of one student's: its weight, and the name that they gave it. A zip counts once
/// for each personal name among its programs, as it may be a whole class.
type Uploads<'a> = HashMap<(&'a str, Option<String>), (Weight, Name)>;

/// `컴공_23_1000_김민수.py` has the shape of Canvas's names, so the class as a whole must bear them out.
fn on_canvas(files: &[File], owners: &[Option<Owner>]) -> Chance {
    let mut students: HashMap<(&str, &str), Uploads> = HashMap::new();
    let mut names_by_folder: HashMap<&str, HashSet<&str>> = HashMap::new();
    let mut has_others = false;
    for (file, owner) in files.iter().zip(owners) {
        let Some(owner) = owner.as_ref().filter(|owner| owner.is_from(CANVAS)) else {
            let is_tutors = |part| Name::of(stem(part)).kind == NameKind::Tutor;
            has_others |=
                file.weight == Weight::Program && !file.path.split_inclusive('/').any(is_tutors);
            continue;
        };
        let given = owner.rest.split_inclusive('/').next().unwrap_or_default();
        let mut inside = file.path[owner.entry.len()..].split_inclusive('/');
        let person = inside.find_map(|part| Name::of(stem(part)).person());
        let entries = students.entry((owner.name, owner.id)).or_default();
        let entry = entries
            .entry((
                owner.entry,
                person.filter(|_| file.weight == Weight::Program),
            ))
            .or_insert((file.weight, Name::of(stem(given))));
        entry.0 = entry.0.max(file.weight);
        names_by_folder
            .entry(split(owner.entry).0)
            .or_default()
            .insert(owner.name);
    }
    let ids: Vec<&str> = students
        .keys()
        .map(|&(_, id)| id)
        .filter(|id| !id.is_empty())
        .collect();
    let is_name = |&(name, _): &(&str, &str)| match name.parse::<u64>() {
        Ok(_) => name.len() > 5,
        Err(_) => Name::of(name).kind >= NameKind::Number,
    };
    let is_class = names_by_folder.values().any(|names| names.len() > 1);
    let is_lone = students.len() == 1 && (!has_others || names_by_folder.contains_key(""));
    let is_sound = (is_class || is_lone)
        && students.keys().all(is_name)
        && HashSet::<_>::from_iter(&ids).len() == ids.len();
    // Canvas gives only a student's last submission, which seldom has two solutions in it.
    let is_crowded = |entries: &&Uploads| {
        let programs = entries
            .values()
            .filter(|(weight, _)| *weight == Weight::Program);
        let work = entries
            .values()
            .filter(|(weight, _)| *weight >= Weight::Document);
        let people: HashSet<_> = work
            .map(|(_, name)| &name.own_words)
            .filter(|words| !words.is_empty())
            .collect();
        programs.clone().count() > 1
            || people.len() > 1 && programs.clone().all(|(_, name)| !name.own_words.is_empty())
    };
    match students.values().filter(is_crowded).count() {
        _ if !is_sound => Chance::No,
        0 => Chance::Certain,
        crowded if crowded * 2 <= students.len() => Chance::Likely,
        _ if is_class => Chance::Possible,
        _ => Chance::No,
    }
}
