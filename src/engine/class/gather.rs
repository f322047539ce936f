//! Goes through a folder or a zip, and the zips inside it, and says what each file is.

use std::collections::BTreeSet;
use std::io::ErrorKind;

use unicode_normalization::UnicodeNormalization;

use super::archive::Limit;
use super::entries::{Entries, Spool};
use super::kinds::{self, Kind};
use super::{Attempt, Roster, Rule, Signs, SkipReason, Skipped, online_text};
use crate::engine::source::language::Language;
use crate::engine::source::{MAX_MIB, encoding};

pub struct Rules<'a> {
    /// Whether students are graded, and not only files judged.
    pub is_by_student: bool,
    pub pattern: Option<&'a Rule>,
    pub roster: Option<&'a Roster>,
    /// Only files in this language are judged.
    pub language: Option<Language>,
    pub choose: &'a dyn Fn(&str) -> Choice,
    pub spool: Spool,
}

/// What `--include` and `--exclude` say of a path.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Wanted,
    /// The path is not to be judged itself, though something inside it may be.
    NotIncluded,
    Excluded,
}

pub enum Item {
    Attempt(Attempt),
    Skipped(Skipped),
    /// A path that `--exclude` fits. At the top of a class, it is not taken for a student.
    Excluded(String),
    /// A folder or a zip, with its `/`. It may be a student with nothing in it.
    Folder(String),
}

impl Item {
    pub fn path(&self) -> &str {
        match self {
            Self::Attempt(Attempt { path, .. })
            | Self::Skipped(Skipped { path, .. })
            | Self::Excluded(path)
            | Self::Folder(path) => path,
        }
    }
}

/// All that is in a folder or a zip, before it is anybody's.
pub struct Gathered {
    /// The name of the folder or zip, without `.zip`. It is empty if the items' paths start with it.
    pub name: String,
    /// What the user typed before the items' paths, with its `/`. A student's name may stand in it.
    pub above: String,
    pub(super) items: Vec<Item>,
    pub(super) guesses: BTreeSet<&'static str>,
}

/// A path's place in a list, the same however its Hangul was stored.
pub fn order(path: &str) -> Vec<String> {
    path.split('/').map(|part| part.nfc().collect()).collect()
}

impl Gathered {
    /// An error if `entries` is a zip that passes a limit.
    pub fn new(
        entries: &mut dyn Entries,
        name: &str,
        above: String,
        rules: &Rules,
    ) -> Result<Self, SkipReason> {
        let name = kinds::without_zip(name).nfc().collect();
        let mut all = Self {
            name,
            above,
            items: Vec::new(),
            guesses: BTreeSet::new(),
        };
        read(entries, "", rules, &mut Budget::WHOLE.clone(), &mut all)?;
        all.items.sort_by_cached_key(|item| order(item.path()));
        // Only an empty folder says anything that its files do not.
        all.items.reverse();
        all.items.dedup_by(
            |item, next| matches!(item, Item::Folder(folder) if next.path().starts_with(&*folder)),
        );
        all.items.reverse();
        Ok(all)
    }
}

/// What is left of a zip's limits.
#[derive(Clone, Copy)]
struct Budget {
    entries: u64,
    code: u64,
    zips: u64,
    depth: u64,
}

impl Budget {
    const WHOLE: Self = Self {
        entries: Limit::Entries.most(),
        code: Limit::Code.most(),
        zips: Limit::Zips.most(),
        depth: Limit::Depth.most(),
    };

    fn for_inner_zip(self) -> Self {
        Self {
            entries: self.entries.min(Self::WHOLE.entries / 4),
            code: self.code.min(Self::WHOLE.code / 4),
            zips: self.zips.min(Self::WHOLE.zips / 4),
            depth: self.depth - 1,
        }
    }
}

fn charge(skipped: &mut u64, amount: u64, limit: Limit) -> Result<(), SkipReason> {
    *skipped = skipped.checked_sub(amount).ok_or(SkipReason::Past(limit))?;
    Ok(())
}

/// What is to be done with an entry.
enum Step {
    Done(Item),
    Read(usize, String, Kind),
}

/// `at` is the path of the folder or zip itself, with its `/`.
fn read(
    entries: &mut dyn Entries,
    at: &str,
    rules: &Rules,
    budget: &mut Budget,
    all: &mut Gathered,
) -> Result<(), SkipReason> {
    if entries.is_zip() && entries.count() as u64 > budget.entries {
        return Err(SkipReason::Past(Limit::Entries));
    }
    all.guesses.extend(entries.guess_encoding(rules.roster));
    let mut steps = plan(entries, at, rules);
    if entries.is_zip() {
        charge_for(entries, &mut steps, budget)?;
    }
    for step in steps {
        let item = match step {
            Step::Done(item) => item,
            Step::Read(index, path, Kind::Zip) => {
                match read_zip(entries, index, &path, rules, budget, all) {
                    Ok(()) => Item::Folder(path + "/"),
                    Err(why) => skipped(&path, why),
                }
            }
            Step::Read(index, path, kind) => read_code(entries, index, path, kind, rules),
        };
        all.items.push(item);
    }
    Ok(())
}

/// All that can be told from names. A folder that is not entered is one item.
fn plan(entries: &dyn Entries, at: &str, rules: &Rules) -> Vec<Step> {
    let paths = Vec::from_iter((0..entries.count()).map(|index| entries.path(index)));
    let output = kinds::output_folders(&paths);
    let (mut steps, mut passed_over) = (Vec::new(), BTreeSet::new());
    for (index, own) in paths.iter().enumerate().filter(|(_, own)| !own.is_empty()) {
        let path = format!("{at}{own}");
        let mut folders = own.match_indices('/').map(|(slash, _)| &own[..=slash]);
        let closed = folders.find_map(|folder| {
            let path = format!("{at}{folder}");
            let why = kinds::why_not_entered(&path)
                .or(output.contains(folder).then_some(SkipReason::Tool));
            let is_excluded = (rules.choose)(&path) == Choice::Excluded;
            let item = why
                .map(|why| skipped(&path, why))
                .or(is_excluded.then_some(Item::Excluded(path)));
            Some((folder, item?))
        });
        if let Some((folder, item)) = closed {
            steps.extend(passed_over.insert(folder).then_some(Step::Done(item)));
            continue;
        }
        let (kind, choice) = (kinds::of_file(&path), (rules.choose)(&path));
        steps.push(match (entries.flaw(index), kind) {
            (None, _) if path.ends_with('/') => Step::Done(Item::Folder(path)),
            (_, Kind::Other(SkipReason::Tool)) => Step::Done(skipped(&path, SkipReason::Tool)),
            _ if choice == Choice::Excluded => Step::Done(Item::Excluded(path)),
            (None, Kind::Zip) => Step::Read(index, path, kind),
            _ if choice == Choice::NotIncluded => Step::Done(skipped(&path, SkipReason::NotChosen)),
            (None | Some(SkipReason::Unreadable(_)), Kind::Source(_)) => {
                Step::Read(index, path, kind)
            }
            (Some(why), _) | (_, Kind::Other(why)) => Step::Done(skipped(&path, why)),
            _ => Step::Read(index, path, kind),
        });
    }
    steps
}

/// Charges the budget with the sizes that the zip claims, so that a huge zip is refused before anything is unpacked.
fn charge_for(
    entries: &dyn Entries,
    steps: &mut [Step],
    budget: &mut Budget,
) -> Result<(), SkipReason> {
    charge(&mut budget.entries, steps.len() as u64, Limit::Entries)?;
    for step in steps {
        let Step::Read(index, path, kind) = step else {
            continue;
        };
        let size = entries.packed_size(*index).unwrap_or_default();
        match kind {
            Kind::Zip if size > Budget::WHOLE.zips / 4 => {
                *step = Step::Done(skipped(path, SkipReason::Past(Limit::Zips)))
            }
            Kind::Zip => charge(&mut budget.zips, size, Limit::Zips)?,
            // A file that is too large is never read, so it costs nothing.
            _ if size > most_bytes(*kind) => {}
            _ => charge(&mut budget.code, size, Limit::Code)?,
        }
    }
    Ok(())
}

fn read_zip(
    entries: &mut dyn Entries,
    index: usize,
    path: &str,
    rules: &Rules,
    budget: &mut Budget,
    all: &mut Gathered,
) -> Result<(), SkipReason> {
    if budget.depth == 1 {
        return Err(SkipReason::Past(Limit::Depth));
    }
    let (mut zip, at) = (entries.open_zip(index, rules.spool)?, format!("{path}/"));
    if !entries.is_zip() {
        return read(&mut *zip, &at, rules, &mut Budget::WHOLE.clone(), all);
    }
    let given = budget.for_inner_zip();
    let mut rest = given;
    read(&mut *zip, &at, rules, &mut rest, all)?;
    budget.entries -= given.entries - rest.entries;
    budget.code -= given.code - rest.code;
    budget.zips -= given.zips - rest.zips;
    Ok(())
}

/// A `.txt` file of more than 64 KiB is test data, and not code.
fn most_bytes(kind: Kind) -> u64 {
    if kind == Kind::Text {
        64 << 10
    } else {
        MAX_MIB << 20
    }
}

fn read_code(
    entries: &mut dyn Entries,
    index: usize,
    path: String,
    kind: Kind,
    rules: &Rules,
) -> Item {
    let most = most_bytes(kind);
    let mut read = || {
        let mut bytes = Vec::new();
        let is_small = entries.packed_size(index).is_none_or(|size| size <= most);
        if is_small {
            entries.copy(index, most + 1, &mut bytes)?;
        }
        bytes.shrink_to_fit();
        (is_small && bytes.len() as u64 <= most)
            .then_some(bytes)
            .ok_or(SkipReason::TooLarge)
    };
    let (language, bytes) = match (kind, read()) {
        (Kind::Source(language), Ok(bytes)) if !encoding::is_text(&bytes) => (
            language,
            Err(SkipReason::Unreadable(ErrorKind::InvalidData)),
        ),
        (Kind::Source(language), bytes) => (language, bytes),
        (_, Err(SkipReason::TooLarge)) => return skipped(&path, SkipReason::NotCode),
        (_, Err(why)) => return skipped(&path, why),
        (_, Ok(mut bytes)) => {
            if kind == Kind::OnlineText {
                bytes = online_text::text_of(&encoding::decode(&bytes).0).into_bytes();
            }
            match kinds::language_of_program(&encoding::decode(&bytes).0) {
                Some(language) => (language, Ok(bytes)),
                None => return skipped(&path, SkipReason::NotCode),
            }
        }
    };
    if rules.language.is_some_and(|only| only != language) {
        return skipped(&path, SkipReason::NotChosen);
    }
    let (signs, needs) = (Signs::default(), Vec::new());
    Item::Attempt(Attempt {
        path,
        language,
        bytes,
        signs,
        needs,
    })
}

fn skipped(path: &str, why: SkipReason) -> Item {
    Item::Skipped(Skipped {
        path: path.to_owned(),
        why,
    })
}
