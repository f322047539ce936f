//! How sure it is that a folder holds several students, as far as names tell.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::names::NameKind;
use super::tree::{Child, Node, stem};
use super::weight::Weight;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chance {
    No,
    Possible,
    Likely,
    Certain,
}

/// What is known of a folder from above it.
#[derive(Clone)]
pub struct Place<'a> {
    /// The zip's or folder's that the user named.
    class_name: &'a str,
    /// Whether nothing but strays is beside it, or beside any folder above.
    is_alone: bool,
    /// How many of those beside it hold a program.
    rivals: usize,
    /// Whether it, or a folder above that is not entered, has a personal name among others.
    is_students: bool,
    /// Of its name and of those above, back to the last folder that was entered.
    own_words: BTreeSet<String>,
}

impl<'a> Place<'a> {
    pub fn top(class_name: &'a str) -> Self {
        Self {
            class_name,
            is_alone: true,
            rivals: 0,
            is_students: false,
            own_words: BTreeSet::new(),
        }
    }

    /// Once the folder is taken to hold students, its name is nobody's.
    pub fn entered(&self) -> Self {
        Self {
            is_alone: self.is_alone,
            rivals: self.rivals,
            ..Self::top(self.class_name)
        }
    }
}

/// For each child of the folder at `place`.
pub fn places<'a>(children: &[Child], place: &Place<'a>) -> Vec<Place<'a>> {
    let is_kept = |child: &Child| usize::from(!child.is_stray());
    let is_rival = |child: &Child| usize::from(!child.is_stray() && child.is_program());
    let (kept, rivals): (usize, usize) = (
        children.iter().map(is_kept).sum(),
        children.iter().map(is_rival).sum(),
    );
    let place_of = |child: &Child| {
        let is_alone = place.is_alone && kept == is_kept(child);
        Place {
            class_name: place.class_name,
            is_alone,
            rivals: place.rivals + rivals - is_rival(child),
            is_students: place.is_students || !is_alone && child.name.kind == NameKind::Personal,
            own_words: &place.own_words | &child.name.own_words,
        }
    };
    children.iter().map(place_of).collect()
}

/// Of the folder itself, or of any inside it.
pub fn chance(folder: &Child, place: &Place) -> Chance {
    if folder.node.is_from_platform {
        return Chance::No;
    } else if folder.node.holds_platform() {
        return Chance::Certain;
    }
    let children = folder.node.children_in(&place.own_words);
    let inner = children.iter().zip(places(&children, place));
    let inner = inner
        .filter(|(child, _)| child.is_folder())
        .map(|(child, place)| chance(child, &place));
    inner.fold(own_chance(folder, &children, place), Chance::max)
}

fn own_chance(folder: &Child, children: &[Child], place: &Place) -> Chance {
    let (kind, is_project) = (folder.name.kind, folder.node.is_project());
    let is_group = !is_project
        && match kind {
            _ if place.is_alone && stem(folder.text) == place.class_name => true,
            NameKind::Group if !place.is_alone => !place.is_students,
            NameKind::Group | NameKind::Tutor | NameKind::Number => {
                place.is_alone && place.own_words.is_empty()
            }
            NameKind::Work | NameKind::Personal => false,
        };
    // A student's own folder has odds and ends in it, and so has the tutor's.
    let has_oddments =
        place.is_students || is_project || kind == NameKind::Tutor && !place.is_alone;
    let counts = |child: &&Child| {
        let least = if has_oddments && !child.is_folder() {
            Weight::Document
        } else {
            Weight::Other
        };
        child.node.weight >= least && (place.is_students || !child.is_stray())
    };
    let all: Vec<&Child> = children.iter().filter(counts).collect();
    let programs: Vec<&Child> = all
        .iter()
        .copied()
        .filter(|child| child.is_program())
        .collect();
    // Beside `main.py`, a document is its report. Beside `kim.py` or `answer.py`, it may be a student's own.
    let is_plain = |child: &&Child| !child.could_be_student && child.name.kind != NameKind::Tutor;
    let are_plain = !programs.is_empty() && programs.iter().all(is_plain);
    let named: Vec<&Child> = all
        .iter()
        .copied()
        .filter(|child| child.could_be_student && !are_plain)
        .collect();
    let names = HashSet::<_>::from_iter(named.iter().map(|child| stem(child.text))).len();
    let folders = named
        .iter()
        .filter(|child| child.is_folder() && !is_project)
        .count();

    let is_class = is_group && (people(&named) > 0 || names > 1);
    // How many files with names such as `1.py`, and how many programs, one student's folder may well have.
    let (usual_names, usual_programs) = match kind {
        _ if place.is_students => (3, 4),
        NameKind::Number if !place.is_alone => (1, 4),
        _ => (1, 1),
    };
    let below = people_below(folder.node, &place.own_words);
    let has_people = people(&named) > 1
        || place.own_words.is_empty() && people(&all) > 1
        || below.len() > 1
            && (below.values().any(|&has_program| has_program)
                || folder.node.weight < Weight::Program);
    if place.is_alone && (is_class || names > 3 || folders > 1) {
        Chance::Certain
    } else if is_class || place.is_alone && names > 2 || people(&programs) > 2 + place.rivals {
        Chance::Likely
    } else if has_people || names > usual_names || programs.len() > usual_programs {
        Chance::Possible
    } else {
        Chance::No
    }
}

/// How many different personal names they have.
fn people(children: &[&Child]) -> usize {
    HashSet::<_>::from_iter(children.iter().filter_map(|child| child.name.person())).len()
}

/// The first personal name on the way to each piece of work, and whether that is a program.
fn people_below(folder: &Node, taken: &BTreeSet<String>) -> HashMap<String, bool> {
    let mut found = HashMap::new();
    for child in folder.children_in(taken) {
        let least = if child.is_folder() {
            Weight::Other
        } else {
            Weight::Document
        };
        let inside = match child.name.person() {
            _ if child.node.weight < least => continue,
            Some(person) => [(person, child.is_program())].into(),
            None => people_below(child.node, taken),
        };
        for (person, is_program) in inside {
            *found.entry(person).or_default() |= is_program;
        }
    }
    found
}
