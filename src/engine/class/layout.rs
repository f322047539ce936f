//! The patterns that a class's folders suggest.

use std::collections::BTreeSet;

use super::chance::{Chance, Place, chance, places};
use super::names::NameKind;
use super::rule::{STUDENT, literal};
use super::tree::{Child, Node, stem};
use super::weight::Weight;

impl Node<'_> {
    /// The patterns for the students, if each folder with a chance of at least `least` holds several.
    /// They are none where a platform has named them all.
    pub fn patterns(&self, class_name: &str, least: Chance) -> Vec<String> {
        let place = Place::top(class_name);
        let mut has_own = false;
        let patterns = self.enter(class_name, &place, least, &mut has_own);
        let has_platform = self.holds_platform();
        patterns
            .into_iter()
            .filter(|_| has_own || !has_platform)
            .collect()
    }

    /// Whether it has only such names as `src` and `main.py`.
    pub fn has_no_students_name(&self) -> bool {
        let least = if self.is_project() {
            Weight::Document
        } else {
            Weight::Other
        };
        let is_student = |child: &Child| {
            child.node.is_from_platform || child.could_be_student && child.node.weight >= least
        };
        !self.children_in(&BTreeSet::new()).iter().any(is_student)
    }

    /// Whether those are the parts of one project, and not one folder or a heap of nameless attempts.
    pub fn is_one_project(&self) -> bool {
        let children = self.children_in(&BTreeSet::new());
        let programs = || children.iter().filter(|child| child.is_program());
        let is_heap =
            !self.is_project() && programs().count() > 1 && !programs().any(Child::is_folder);
        let parts = children
            .iter()
            .filter(|child| child.name.kind == NameKind::Work)
            .count();
        !is_heap
            && (parts > 1
                || ["src/", "백준/"]
                    .iter()
                    .any(|own| self.children.contains_key(own)))
    }

    /// Sets `has_own` if some student has a name that no platform gave.
    fn enter(&self, name: &str, place: &Place, least: Chance, has_own: &mut bool) -> Vec<String> {
        let place = place.entered();
        let children = self.children_in(&BTreeSet::new());
        let (mut entered, mut has_rest, mut are_all_entered) = (Vec::new(), false, true);
        for (child, inner) in children.iter().zip(places(&children, &place)) {
            if child.is_folder() && chance(child, &inner) >= least {
                entered.push((
                    child.text,
                    child.node.enter(stem(child.text), &inner, least, has_own),
                ));
                continue;
            }
            has_rest |= !child.is_stray() && !child.node.is_from_platform;
            are_all_entered &= !child.is_folder() || child.node.weight <= Weight::Support;
        }
        *has_own |= has_rest;
        if let [(_, first), _, ..] = &entered[..]
            && are_all_entered
            && entered.iter().all(|(_, patterns)| patterns == first)
        {
            entered = vec![("", first.clone())];
        }
        let mut patterns = Vec::new();
        for (folder, inner) in &entered {
            let folder = folder.strip_suffix('/').map_or("*".into(), literal);
            patterns.extend(inner.iter().map(|pattern| format!("{folder}/{pattern}")));
        }
        if has_rest || entered.is_empty() {
            patterns.extend(
                self.classroom_prefix(name)
                    .map(|prefix| literal(prefix) + STUDENT),
            );
            patterns.push(STUDENT.into());
        }
        patterns
    }

    /// What GitHub Classroom puts before each login: it clones `SLUG-LOGIN` into `SLUG-submissions`.
    /// If that folder has been renamed, it is what the repositories all start with.
    fn classroom_prefix<'b>(&'b self, name: &'b str) -> Option<&'b str> {
        if let Some(prefix) = name
            .strip_suffix("submissions")
            .filter(|prefix| prefix.ends_with('-'))
        {
            return Some(prefix);
        }
        let repositories = self
            .children
            .iter()
            .filter(|(_, node)| node.is_repository());
        let names: Vec<&str> = repositories.map(|(&name, _)| name).collect();
        let first = names.first().filter(|_| names.len() > 1)?;
        let mut starts = first.rmatch_indices('-').map(|(dash, _)| &first[..=dash]);
        starts.find(|start| names.iter().all(|name| name.starts_with(start)))
    }
}
