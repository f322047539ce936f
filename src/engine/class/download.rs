//! The files of one folder or zip, on their way to their students.

use super::gather::{Gathered, Item, Rules};
use super::kinds::{self, Kind};
use super::rule::Owner;
use super::{Class, Signs, SkipReason, Skipped, Student, helpers, programs, split};

pub struct File<'a> {
    pub item: Item,
    /// In Unicode's form NFC, as a rule is.
    pub path: &'a str,
    /// What a platform's names say of it.
    pub platform: Option<Owner<'a>>,
    /// What the rule in force says of it.
    pub owner: Option<Owner<'a>>,
}

impl<'a> File<'a> {
    pub fn is_code(&self) -> bool {
        matches!(self.item, Item::Attempt(_))
    }

    /// Whether the file's own name is all that says whose it is, as with `kim.py`.
    pub fn is_loose(&self) -> bool {
        let owner = self.owner.as_ref();
        owner.is_some_and(|owner| owner.is_whole_name && owner.entry == self.path)
    }

    /// False for such files as `README.md`, `1.in` and `.DS_Store`.
    pub fn may_be_work(&self) -> bool {
        match &self.item {
            Item::Skipped(skipped) if skipped.why == SkipReason::NotChosen => !matches!(
                kinds::of_file(self.path),
                Kind::Text | Kind::Other(SkipReason::NotCode)
            ),
            Item::Skipped(skipped) => skipped.why < SkipReason::NotChosen,
            item => !matches!(item, Item::Excluded(_)),
        }
    }

    /// Canvas, and Moodle without folders, put the student's name before the name of each file.
    fn path_as_given(&self) -> &'a str {
        match &self.platform {
            Some(owner) if owner.entry == self.path => owner.rest.trim_start_matches("file_"),
            _ => self.path,
        }
    }
}

/// The folders around all the students.
pub fn wrapper<'a>(files: &[File<'a>], above: &str, rules: &Rules) -> &'a str {
    let mut common: Option<&str> = None;
    for file in files.iter().filter(|file| file.may_be_work()) {
        let entry = match file.owner.as_ref().or(file.platform.as_ref()) {
            _ if rules.pattern.is_some() && file.owner.is_none() => continue,
            Some(owner) => owner.entry,
            None => file.path,
        };
        let folder = common.get_or_insert(split(entry).0);
        while !split(entry).0.starts_with(*folder) {
            *folder = split(folder).0;
        }
    }
    // A student's own folder is no wrapper, even if nobody else has handed in.
    let mut wrapper = common.unwrap_or_default();
    let owner = |folder| rules.roster?.find(&format!("{above}{folder}")).ok();
    while !wrapper.is_empty() && owner(wrapper).is_some() {
        wrapper = split(wrapper).0;
    }
    wrapper
}

pub struct Download<'a> {
    pub gathered: &'a Gathered,
    pub wrapper: &'a str,
    pub rules: &'a Rules<'a>,
    /// Whether the user named other folders or zips too.
    pub has_others: bool,
}

impl Download<'_> {
    /// Notes what each file's path and text say of it, and which of these files use others.
    pub fn examine<'a, 'b: 'a>(&self, files: impl IntoIterator<Item = &'a mut File<'b>>) {
        let roster = self.rules.roster;
        let is_id = |number: &str| roster.is_some_and(|list| !list.keys.hits(number).is_empty());
        let (mut attempts, mut headers) = (Vec::new(), Vec::new());
        for file in files {
            let (is_loose, given) = (file.is_loose(), file.path_as_given());
            let Item::Attempt(attempt) = &mut file.item else {
                headers.extend(kinds::has_extension(given, "h hpp").then_some(given));
                continue;
            };
            let below = file.path.strip_prefix(self.wrapper).unwrap_or(file.path);
            let title = match &file.owner {
                Some(owner) if owner.platform.is_some() => owner.rest.to_owned(),
                Some(owner) if !is_loose => below.replacen(owner.name, "", 1),
                _ => below.to_owned(),
            };
            let mut signs = Signs::of(attempt, &title, is_id);
            // In a file's name that is also its student's, a number may be an ID.
            signs.names_another &= !is_loose || !signs.has_a_mark();
            // A file that the user named is judged, whatever it holds.
            signs.names_this_problem |= self.gathered.name.is_empty() && !file.path.contains('/');
            attempt.signs = signs;
            attempts.push((attempt, given));
        }
        helpers::link(&mut attempts, &headers);
        let has_named = attempts.iter().any(|it| it.0.signs.names_this_problem);
        for (attempt, _) in attempts {
            attempt.signs.is_beside_named = has_named;
        }
    }

    pub fn give(&self, file: File, student: &mut Student) {
        // With a class list, one student's files may come from several places.
        let is_mixed = self.has_others && self.rules.roster.is_some();
        let mut path = String::from(if is_mixed { &*self.gathered.above } else { "" });
        let is_inside = file.path.starts_with(&student.wrapper);
        let depth = student.wrapper.matches('/').count() * usize::from(is_inside);
        path.extend(file.item.path().split_inclusive('/').skip(depth));
        let why = match file.item {
            _ if file.owner.is_some_and(|owner| owner.is_receipt()) => return,
            Item::Attempt(mut attempt) => {
                attempt.path = path;
                return student.attempts.push(attempt);
            }
            Item::Skipped(skipped) => skipped.why,
            Item::Excluded(_) => SkipReason::NotChosen,
            Item::Folder(_) => return,
        };
        student.skipped.push(Skipped { path, why });
    }

    /// Lists a file that is no student's. If it could be work on this problem, the reason is `why`.
    pub fn disown(&self, mut file: File, why: SkipReason, class: &mut Class) {
        let mut nobody = Student::default();
        self.examine([&mut file]);
        self.give(file, &mut nobody);
        programs::sift(&mut nobody, true);
        let is_document = |it: &mut Skipped| it.why == SkipReason::Document;
        let documents = nobody.skipped.extract_if(.., is_document).map(|it| it.path);
        let programs = nobody.attempts.into_iter().map(|it| it.path);
        for path in programs.chain(documents) {
            class.skipped.push(Skipped { path, why });
        }
        class.skipped.append(&mut nobody.skipped);
    }
}
