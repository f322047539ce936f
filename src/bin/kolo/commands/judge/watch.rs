//! Judges one file again each time that it is saved. It ends only with Ctrl-C.

use std::io::{BufRead, IsTerminal};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use kolo::Puzzle;
use kolo::view::escape;
use kolo::view::report::outline::Outline;
use kolo::view::report::text;

use super::judge_file::FileJudge;
use super::{single, single_run};
use crate::args::{JudgeArgs, JudgeFormat, lang};
use crate::commands::exit::{Result, Status, Stop};
use crate::commands::{input, terminal};
use crate::files::input::is_stdin;
use crate::files::output::Output;
use crate::files::sources;
use crate::host;

/// Looking at the contents works on any system and with any editor, however it saves.
const LOOK_EVERY: Duration = Duration::from_millis(200);

/// Each report is compared with the one before.
pub fn rounds(
    file_judge: FileJudge,
    args: &JudgeArgs,
    save: Option<&Output>,
    page: Option<&Output>,
) -> Result<Status> {
    let mut plan = file_judge.plan.clone();
    watch(&[&args.paths[0]], &mut || {
        let file_judge = FileJudge {
            plan: &plan,
            ..file_judge
        };
        let report = single::judge(file_judge, &file_judge.solution(args)?, args, save, page)?;
        let first = Outline::of(lang(), &report).first;
        let first = first.filter(|_| args.format == JudgeFormat::Text);
        let hint = first.map(|first| first.what_to_do);
        plan.last_round = report.round.unwrap_or_default();
        Ok(hint.filter(|hint| !hint.is_empty()))
    })
}

/// With `--input`, that file is watched too.
pub fn runs(
    file_judge: FileJudge,
    args: &JudgeArgs,
    first_input: &Puzzle,
    page: Option<&Output>,
) -> Result<Status> {
    let file = (args.input.as_deref()).filter(|path| !is_stdin(path) && path.is_file());
    let paths = Vec::from_iter([args.paths[0].as_path()].into_iter().chain(file));
    watch(&paths, &mut || {
        let input = file.map_or_else(|| Ok(first_input.clone()), input::read)?;
        single_run::run(file_judge, &file_judge.solution(args)?, args, &input, page)?;
        Ok(None)
    })
}

/// `judge` returns the stronger hint that Enter is to show.
fn watch(paths: &[&Path], judge: &mut dyn FnMut() -> Result<Option<String>>) -> Result<Status> {
    // An editor may empty a file, or take it away, before it writes it.
    let read = |path: &&Path| sources::read(path).ok().filter(|bytes| !bytes.is_empty());
    let contents = || paths.iter().map(read).collect::<Option<Vec<_>>>();
    sources::read(paths[0])?;
    let mut keyboard = None;
    loop {
        let judged = contents();
        if std::io::stdout().is_terminal() {
            terminal::print(&format!("{}\n", "=".repeat(80)))?;
        }
        let mut hint = match judge() {
            Err(Stop::Error(message)) => {
                terminal::error(&message);
                None
            }
            hint => hint?,
        };
        if hint.is_some() {
            // An Enter from before the offer asks for nothing.
            _ = keyboard
                .get_or_insert_with(enter_presses)
                .try_iter()
                .count();
            terminal::say(&lang().enter_for_hint());
        }
        terminal::say(&format!("\n{}", lang().watching(&escape::path(paths[0]))));
        while contents().is_none_or(|now| Some(now) == judged) {
            host::check_interrupt()?;
            if let Some(hint) =
                hint.take_if(|_| keyboard.iter().any(|keys| keys.try_recv().is_ok()))
            {
                terminal::print(&text::what_to_do(lang(), &hint))?;
            }
            std::thread::sleep(LOOK_EVERY);
        }
    }
}

fn enter_presses() -> mpsc::Receiver<()> {
    let (sender, presses) = mpsc::channel();
    std::thread::spawn(move || {
        let mut lines = std::io::stdin()
            .lock()
            .split(b'\n')
            .map_while(|line| line.ok());
        lines.try_for_each(|_| sender.send(()))
    });
    presses
}
