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
        let mut budget = Limit::ALL.map(Limit::most);
        Reading {
            rules,
            all: &mut all,
        }
        .read(entries, "", &mut budget)?;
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

/// What is left of each of a zip's limits.
type Budget = [u64; Limit::ALL.len()];

fn charge(budget: &mut Budget, limit: Limit, amount: u64) -> Result<(), SkipReason> {
    let left = &mut budget[limit as usize];
    *left = left.checked_sub(amount).ok_or(SkipReason::Past(limit))?;
    Ok(())
}

/// What is to be done with an entry.
enum Step {
    Done(Item),
    Read(usize, String, Kind),
}

struct Reading<'a> {
    rules: &'a Rules<'a>,
    all: &'a mut Gathered,
}

type Done = Result<(), SkipReason>;

impl Reading<'_> {
    /// `at` is the path of the folder or zip itself, with its `/`.
    fn read(&mut self, entries: &mut dyn Entries, at: &str, budget: &mut Budget) -> Done {
        if entries.is_zip() && entries.count() as u64 > budget[Limit::Entries as usize] {
            return Err(SkipReason::Past(Limit::Entries));
        }
        let guess = entries.guess_encoding(self.rules.roster);
        self.all.guesses.extend(guess);
        let mut steps = plan(entries, at, self.rules);
        if entries.is_zip() {
            charge_for(entries, &mut steps, budget)?;
        }
        for step in steps {
            let item = match step {
                Step::Done(item) => item,
                Step::Read(index, path, Kind::Zip) => {
                    match self.read_zip(entries, index, &path, budget) {
                        Ok(()) => Item::Folder(path + "/"),
                        Err(why) => skipped(&path, why),
                    }
                }
                Step::Read(index, path, kind) => self.read_code(entries, index, path, kind),
            };
            self.all.items.push(item);
        }
        Ok(())
    }

    fn read_zip(
        &mut self,
        from: &mut dyn Entries,
        index: usize,
        path: &str,
        budget: &mut Budget,
    ) -> Done {
        let depth = budget[Limit::Depth as usize] - 1;
        if depth == 0 {
            return Err(SkipReason::Past(Limit::Depth));
        }
        let (mut zip, at) = (from.open_zip(index, self.rules.spool)?, format!("{path}/"));
        if !from.is_zip() {
            return self.read(&mut *zip, &at, &mut Limit::ALL.map(Limit::most));
        }
        let mut given = Limit::ALL.map(|limit| budget[limit as usize].min(limit.most() / 4));
        given[Limit::Depth as usize] = depth;
        let mut rest = given;
        self.read(&mut *zip, &at, &mut rest)?;
        (0..budget.len()).for_each(|limit| budget[limit] -= given[limit] - rest[limit]);
        Ok(())
    }

    fn read_code(&self, from: &mut dyn Entries, index: usize, path: String, kind: Kind) -> Item {
        let (language, bytes) = match (kind, contents(from, index, most_bytes(kind))) {
            (Kind::Source(language), Ok(bytes)) if !encoding::is_text(&bytes) => {
                let why = SkipReason::Unreadable(ErrorKind::InvalidData);
                (language, Err(why))
            }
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
        if self.rules.language.is_some_and(|only| only != language) {
            return skipped(&path, SkipReason::NotChosen);
        }
        Item::Attempt(Attempt {
            path,
            language,
            bytes,
            signs: Signs::default(),
            needs: Vec::new(),
        })
    }
}

fn contents(from: &mut dyn Entries, index: usize, most: u64) -> Result<Vec<u8>, SkipReason> {
    let mut bytes = Vec::new();
    let is_small = from.packed_size(index).is_none_or(|size| size <= most);
    if is_small {
        from.copy(index, most + 1, &mut bytes)?;
    }
    bytes.shrink_to_fit();
    let fits = is_small && bytes.len() as u64 <= most;
    fits.then_some(bytes).ok_or(SkipReason::TooLarge)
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
            let item = why.map(|why| skipped(&path, why));
            Some((
                folder,
                item.or(is_excluded.then_some(Item::Excluded(path)))?,
            ))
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
fn charge_for(entries: &dyn Entries, steps: &mut [Step], budget: &mut Budget) -> Done {
    charge(budget, Limit::Entries, steps.len() as u64)?;
    for step in steps {
        let Step::Read(index, path, kind) = step else {
            continue;
        };
        let size = entries.packed_size(*index).unwrap_or_default();
        match kind {
            Kind::Zip if size > Limit::Zips.most() / 4 => {
                *step = Step::Done(skipped(path, SkipReason::Past(Limit::Zips)))
            }
            Kind::Zip => charge(budget, Limit::Zips, size)?,
            // A file that is too large is never read, so it costs nothing.
            _ if size > most_bytes(*kind) => {}
            _ => charge(budget, Limit::Code, size)?,
        }
    }
    Ok(())
}

/// A `.txt` file of more than 64 KiB is test data, and not code.
fn most_bytes(kind: Kind) -> u64 {
    match kind {
        Kind::Text => 64 << 10,
        _ => MAX_MIB << 20,
    }
}

fn skipped(path: &str, why: SkipReason) -> Item {
    let path = path.to_owned();
    Item::Skipped(Skipped { path, why })
}
