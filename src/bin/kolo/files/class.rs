//! Gathers what is under the paths that the user named.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Component, Path, PathBuf};

use kolo::engine::class::{self, Gathered, Rule, Rules, Zip};

use super::entries::Folder;
use super::sources::name;
use super::{Cause, Error};

pub enum Found {
    /// A file that the user named. It is judged whatever it holds.
    File(PathBuf),
    /// With the folder or zip that its paths start from.
    Class(PathBuf, Gathered),
    Failed(Error),
}

pub fn is_zip(path: &Path) -> bool {
    class::is_zip(&name(path.file_name().unwrap_or_default()))
}

/// What is under each of `paths`, in their order, and a list of every source file and zip that was met. A path
/// that is reached twice is listed once. The folder of `feedback` is no student's.
pub fn find(
    paths: &[PathBuf],
    rules: &Rules,
    feedback: Option<&Path>,
) -> (Vec<Found>, Vec<PathBuf>) {
    let mut seen = HashSet::new();
    let own = feedback.and_then(|folder| own_folder(folder, paths));
    let is_wanted = &mut |real: PathBuf| {
        Some(&real) != own.as_ref() && (rules.is_by_student || seen.insert(real))
    };
    let (mut files, mut named) = (paths.to_vec(), HashSet::new());
    let shared = common_folder(paths);
    let found = paths.iter().filter_map(|path| {
        // Among several paths, as from `class/*/*.py`, a link may be a student's own. It gets no
        // grade, and it never takes the place of the work that it leads to.
        let link = shared.as_ref().and_then(|shared| first_link(shared, path));
        let graded_link = link.as_ref().filter(|_| rules.is_by_student);
        let path = graded_link.unwrap_or(path);
        let real = path.canonicalize().ok().filter(|_| link.is_none());
        let real = real.unwrap_or(path.clone());
        (named.insert(real.clone()) && is_wanted(real.clone())).then(|| {
            let is_inner_wanted = &mut |inner| link.is_some() || inner == real || is_wanted(inner);
            let found = gather(path, &real, shared, rules, is_inner_wanted, &mut files);
            found.unwrap_or_else(|cause| Found::Failed(cause.at(path)))
        })
    });
    (found.collect(), files)
}

/// `path` as it was typed, with a `/` after each name. An absolute path starts below `shared`, as the
/// folders above that are the tutor's own.
fn as_typed(path: &Path, shared: Option<&Path>) -> String {
    let below = shared.or(path.parent()).filter(|_| path.is_absolute());
    let inside = below.and_then(|folder| path.strip_prefix(folder).ok());
    let parts = inside.unwrap_or(path).components();
    let names = parts.filter(|part| matches!(part, Component::Normal(_)));
    names.map(|part| name(part.as_os_str()) + "/").collect()
}

/// The deepest folder that several paths all name, as they were typed.
fn common_folder(paths: &[PathBuf]) -> Option<&Path> {
    let [first, _, ..] = paths else { return None };
    let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
    let folder = first.ancestors().skip(1).find(holds_all)?;
    // Paths that share only the root come from no one class.
    Some(folder)
        .filter(|folder| folder.parent().is_some() || paths.iter().all(|path| path.is_relative()))
}

/// The first link on the way from `folder` down to `path`.
fn first_link(folder: &Path, path: &Path) -> Option<PathBuf> {
    // This drops a last `/`, with which a link would be followed.
    let path: PathBuf = path.components().collect();
    let steps = path.ancestors().take_while(|step| *step != folder);
    Some(steps.filter(|step| step.is_symlink()).last()?.into())
}

/// The folder of feedback, or the outermost of those that were made only to hold it.
fn own_folder(feedback: &Path, paths: &[PathBuf]) -> Option<PathBuf> {
    let real = feedback.canonicalize().ok()?;
    let named = Vec::from_iter(paths.iter().filter_map(|path| path.canonicalize().ok()));
    let holds_only_one = |folder: &&Path| {
        !named.iter().any(|path| path.starts_with(folder))
            && folder.read_dir().is_ok_and(|inside| inside.count() == 1)
    };
    let outermost = real.ancestors().skip(1).take_while(holds_only_one).last();
    Some(outermost.unwrap_or(&real).to_owned())
}

fn gather(
    path: &Path,
    real: &Path,
    shared: Option<&Path>,
    rules: &Rules,
    is_wanted: &mut dyn FnMut(PathBuf) -> bool,
    files: &mut Vec<PathBuf>,
) -> Result<Found, Cause> {
    let own = name(real.file_name().unwrap_or_default());
    let is_link = rules.is_by_student && real.is_symlink();
    let is_many = !is_link && (path.is_dir() || is_zip(path) && path.is_file());
    // A class's zip may well have a name of Canvas's shape, but then its programs get a row each.
    let is_from_platform = || Rule::platforms().owner(&own).is_some();
    let is_one = !is_many || rules.is_by_student && rules.pattern.is_none() && is_from_platform();
    if is_one && !rules.is_by_student {
        return Ok(Found::File(path.to_owned()));
    }
    let mut above = as_typed(path, shared);
    // The paths of what is gathered from one file start with that file's name.
    let own = if is_one { "" } else { &own };
    let base = path.parent().filter(|_| is_one).unwrap_or(path);
    if is_one {
        let slash = above.trim_end_matches('/').rfind('/');
        above.truncate(slash.map_or(0, |slash| slash + 1));
    }
    let gathered = if is_one || path.is_dir() {
        match path.is_dir() {
            true => path.read_dir().map(drop),
            false => path.metadata().map(drop),
        }
        .map_err(Cause::Unreadable)?;
        let mut folder = Folder::list(base, path, is_wanted);
        let gathered = Gathered::new(&mut folder, own, above, rules);
        files.extend(folder.inputs());
        gathered
    } else {
        let zip = Zip::open(File::open(path).map_err(Cause::Unreadable)?);
        zip.and_then(|mut zip| Gathered::new(&mut zip, own, above, rules))
    };
    let gathered = gathered.map_err(Cause::NotOpened)?;
    Ok(Found::Class(base.to_owned(), gathered))
}
