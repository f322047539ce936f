//! The files of a class as a tree, with what each name says.

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Name, could_be_students};
use super::weight::Weight;
use super::{kinds, problems};

/// What lies deeper counts only by its weight.
const MOST_DEPTH: usize = 10;

/// A file, or a folder or zip with all that is in it.
#[derive(Default)]
pub struct Node<'a> {
    /// A folder's name ends with `/`.
    pub children: BTreeMap<&'a str, Node<'a>>,
    name: Name,
    /// The most of anything in it.
    pub weight: Weight,
    pub is_from_platform: bool,
}

pub struct Child<'a> {
    pub text: &'a str,
    pub node: &'a Node<'a>,
    pub name: Name,
    pub could_be_student: bool,
}

impl Child<'_> {
    pub fn is_stray(&self) -> bool {
        !self.node.is_from_platform && self.node.weight.is_stray(&self.name, self.could_be_student)
    }

    pub fn is_program(&self) -> bool {
        self.node.weight == Weight::Program
    }

    pub fn is_folder(&self) -> bool {
        self.text.ends_with('/')
    }
}

impl<'a> Node<'a> {
    /// `platform_entry` is the start of `path` that a platform has named, if any.
    pub fn add(&mut self, path: &'a str, weight: Weight, platform_entry: Option<&str>) {
        let (mut node, mut length) = (self, 0);
        for part in path.split_inclusive('/').take(MOST_DEPTH) {
            length += part.len();
            // In BaekjoonHub's `백준/Gold/1005. TITLE/`, Gold is no student.
            let (above, below) = (&path[..length - part.len()], &path[length..]);
            let holds_problem =
                below.starts_with(|c: char| c.is_ascii_digit()) && below.contains('/');
            if above.ends_with("백준/") && problems::is_hubs_level(part) && holds_problem {
                continue;
            }
            node = node.children.entry(part).or_insert_with(|| Self {
                name: Name::of(stem(part)),
                ..Self::default()
            });
            node.weight = node.weight.max(match length == path.len() {
                true => weight,
                false => weight.for_folder(),
            });
            if platform_entry.is_some_and(|entry| entry.len() == length) {
                node.is_from_platform = true;
                break;
            }
        }
    }

    pub fn holds_platform(&self) -> bool {
        self.is_from_platform || self.children.values().any(Self::holds_platform)
    }

    pub fn is_project(&self) -> bool {
        self.is_repository()
            || self
                .children
                .keys()
                .any(|name| kinds::is_project_file(name))
    }

    pub fn is_repository(&self) -> bool {
        [".git/", ".github/"]
            .iter()
            .any(|own| self.children.contains_key(own))
    }

    pub fn children_in(&self, taken: &BTreeSet<String>) -> Vec<Child<'_>> {
        let names: Vec<Name> = self
            .children
            .values()
            .map(|node| node.name.without(taken))
            .collect();
        let could_be = could_be_students(names.iter());
        let child = |((&text, node), (name, could_be_student))| Child {
            text,
            node,
            name,
            could_be_student,
        };
        self.children
            .iter()
            .zip(names.into_iter().zip(could_be))
            .map(child)
            .collect()
    }
}

/// Without the `/` of a folder, or the extension of a file or a zip.
pub fn stem(name: &str) -> &str {
    match name.strip_suffix('/') {
        Some(folder) if !kinds::is_zip(folder) => folder,
        _ => name.rsplit_once('.').map_or(name, |(stem, _)| stem),
    }
}
