//! Who the students are under one rule, and whose each file is.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::names::{Name, NameKind, could_be_students};
use super::rule::{ONE, Owner, Rule};
use super::weight::Weight;

pub struct File {
    /// Composed, as a rule is.
    pub path: String,
    pub weight: Weight,
    pub is_code: bool,
}

pub struct Roster {
    pub rule: Rule,
    pub students: Vec<Row>,
    /// For each file, its student's place in the order in which they first come. That is the same under
    /// any rule that sorts the files alike.
    pub owners: Vec<Option<usize>>,
}

pub struct Row {
    pub name: String,
    pub id: String,
    pub is_from_platform: bool,
    pub platform_id: String,
    /// Their first file or folder.
    pub entry: String,
    /// Each file's index, and how many parts of its path it takes to name the student.
    pub files: Vec<(usize, usize)>,
}

type Group<'a> = Vec<(usize, Owner<'a>)>;

impl Roster {
    /// With `drops_strays`, such names as `README` and `tests` are no students.
    pub fn new(files: &[File], rule: Rule, drops_strays: bool) -> Self {
        let mut by_name: BTreeMap<(&str, &str), Group> = BTreeMap::new();
        for (index, file) in files.iter().enumerate() {
            if let Some(owner) = rule.owner(&file.path) {
                by_name
                    .entry((owner.name, owner.id))
                    .or_default()
                    .push((index, owner));
            }
        }
        let mut groups: Vec<Group> = by_name.into_values().collect();
        if drops_strays && rule.text != ONE {
            groups = without_strays(groups, files);
        }
        let groups = with_reports(groups, files)
            .into_iter()
            .flat_map(|group| namesakes(group, files));
        let students: Vec<Row> = groups.map(row).collect();

        let mut owners = vec![None; files.len()];
        for student in &students {
            // Odds and ends are no reason to call two readings different.
            let work = student
                .files
                .iter()
                .filter(|&&(index, _)| files[index].weight >= Weight::Other);
            let first = work.clone().next().map(|&(index, _)| index);
            work.for_each(|&(index, _)| owners[index] = first);
        }
        Self {
            rule,
            students,
            owners,
        }
    }

    pub fn owned(&self) -> usize {
        self.owners.iter().flatten().count()
    }

    /// For each student, whether `other` parts their files, or puts them with another's.
    pub fn differences(&self, other: &Self) -> Vec<bool> {
        let pairs = self.owners.iter().zip(&other.owners);
        let pairs: HashSet<(usize, usize)> =
            pairs.filter_map(|(&own, &other)| own.zip(other)).collect();
        let (mut parts, mut sharers) = (vec![0; self.owners.len()], vec![0; self.owners.len()]);
        for &(own, other) in &pairs {
            parts[own] += 1;
            sharers[other] += 1;
        }
        let differs = |&(index, _): &(usize, usize)| {
            let both = self.owners[index].zip(other.owners[index]);
            both.is_some_and(|(own, other)| parts[own] > 1 || sharers[other] > 1)
        };
        self.students
            .iter()
            .map(|student| student.files.iter().any(differs))
            .collect()
    }
}

fn without_strays<'a>(groups: Vec<Group<'a>>, files: &[File]) -> Vec<Group<'a>> {
    let names: Vec<Name> = groups
        .iter()
        .map(|group| Name::of(group[0].1.name))
        .collect();
    let could_be = could_be_students(names.iter());
    let weight = |(index, owner): &(usize, Owner)| match files[*index].path == owner.entry {
        _ if owner.platform.is_some() => Weight::Program,
        true => files[*index].weight,
        false => files[*index].weight.for_folder(),
    };
    let weights: Vec<Weight> = groups
        .iter()
        .map(|group| group.iter().map(weight).max().unwrap_or_default())
        .collect();
    let is_named = |at: usize| groups[at][0].1.platform.is_some() || could_be[at];
    // Where programs come with no name, `solution.py` is as much a student's as `main.py`.
    let is_nameless =
        |at: usize| names[at].kind == NameKind::Work && weights[at] == Weight::Program;
    let has_names = (0..groups.len()).any(|at| is_named(at) && weights[at] > Weight::Support)
        && !(0..groups.len()).any(is_nameless);
    let is_kept = |at: usize| {
        !weights[at].is_stray(
            &names[at],
            is_named(at) || !has_names && weights[at] > Weight::Other,
        )
    };
    let kept: Vec<bool> = (0..groups.len()).map(is_kept).collect();
    groups
        .into_iter()
        .zip(kept)
        .filter_map(|(group, is_kept)| is_kept.then_some(group))
        .collect()
}

/// `kim_report.pdf` goes with `kim_wheel.py`, if it can be nobody else's.
fn with_reports<'a>(mut groups: Vec<Group<'a>>, files: &[File]) -> Vec<Group<'a>> {
    let mut by_person: HashMap<(&str, String), Vec<usize>> = HashMap::new();
    for (at, group) in groups.iter().enumerate() {
        let owner = &group[0].1;
        if let Some(person) = Name::of(owner.name)
            .person()
            .filter(|_| owner.is_whole_name)
        {
            by_person.entry((owner.id, person)).or_default().push(at);
        }
    }
    for places in by_person.into_values() {
        let has_code = |&at: &usize| groups[at].iter().any(|(index, _)| files[*index].is_code);
        let (with_code, reports): (Vec<usize>, Vec<usize>) = places.into_iter().partition(has_code);
        if let [only] = with_code[..] {
            for at in reports {
                let report = std::mem::take(&mut groups[at]);
                groups[only].extend(report);
            }
        }
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// `kim.pdf` goes with `kim.py`, but `kim.cpp` may be another Kim's, who must not get this one's grade.
fn namesakes<'a>(group: Group<'a>, files: &[File]) -> Vec<Group<'a>> {
    let with_code = group
        .iter()
        .filter(|(index, owner)| owner.is_whole_name && files[*index].is_code);
    let entries: BTreeSet<&str> = with_code.map(|(_, owner)| owner.entry).collect();
    let mut apart: BTreeMap<Option<&str>, Group> = BTreeMap::new();
    for (index, owner) in group {
        let entry = entries.get(owner.entry).or(entries.first());
        apart
            .entry(entry.copied())
            .or_default()
            .push((index, owner));
    }
    let with_own_first = |(entry, mut group): (Option<&str>, Group<'a>)| {
        group.sort_by_key(|(_, owner)| Some(owner.entry) != entry);
        group
    };
    apart.into_iter().map(with_own_first).collect()
}

fn row(group: Group) -> Row {
    let first = &group[0].1;
    let prefix = first
        .platform
        .and_then(|platform| platform.id_prefix)
        .filter(|_| !first.id.is_empty());
    let is_receipt = |owner: &Owner| {
        owner
            .platform
            .is_some_and(|platform| platform.receipt == Some(owner.rest))
    };
    let own = group.iter().filter(|(_, owner)| !is_receipt(owner));
    let mut files: Vec<_> = own
        .map(|(index, owner)| (*index, owner.entry.split_inclusive('/').count()))
        .collect();
    files.sort();
    Row {
        name: first.name.to_owned(),
        id: first.id.to_owned(),
        is_from_platform: first.platform.is_some(),
        platform_id: prefix
            .map(|prefix| format!("{prefix}{}", first.id))
            .unwrap_or_default(),
        entry: first.entry.to_owned(),
        files,
    }
}
