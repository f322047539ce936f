//! The arguments of `kolo judge`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueEnum};
use kolo::engine::cases::SAMPLES;
use kolo::engine::class;
use kolo::engine::source::language::Language;

use super::pattern::Pattern;
use super::{lang, within};

#[derive(Args)]
#[command(group(ArgGroup::new("once").conflicts_with_all(["cases", "seed", "tests", "save"])))]
pub struct JudgeArgs {
    #[arg(index = 1, value_name = "PATH", required_unless_present = "command", help = lang().help_paths())]
    pub paths: Vec<PathBuf>,
    #[arg(index = 2, last = true, conflicts_with = "paths", help = lang().help_command())]
    pub command: Vec<OsString>,
    #[arg(long, value_parser = language, help = lang().help_language())]
    pub language: Option<LanguageChoice>,
    #[arg(short, long, value_name = "SECONDS", default_value_t = 1.0)]
    #[arg(value_parser = within(0.01..=3600.0), help = lang().help_time())]
    pub time_limit: f64,
    #[arg(short, long, value_name = "MB", default_value_t = 128)]
    #[arg(value_parser = within(1..=65536_u64), help = lang().help_memory())]
    pub memory_limit: u64,
    #[arg(short, long, value_name = "N", value_parser = within(1..=256_usize))]
    #[arg(help = lang().help_jobs())]
    pub jobs: Option<usize>,
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000_usize))]
    #[arg(help = lang().help_cases())]
    pub cases: Option<usize>,
    #[arg(long, default_value_t = 0, value_parser = within(0..=u64::MAX))]
    #[arg(help = lang().help_judge_seed())]
    pub seed: u64,
    #[arg(long, value_name = "DIR", help = lang().help_tests())]
    pub tests: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = lang().help_save())]
    pub save: Option<PathBuf>,
    #[arg(long, default_value = "text", help = lang().help_judge_format())]
    pub format: JudgeFormat,
    #[arg(long, value_name = "OUT", help = lang().help_html())]
    pub html: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = lang().help_feedback())]
    #[arg(conflicts_with_all = ["html", "save", "once", "trace", "watch", "command"])]
    pub feedback: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = lang().help_roster())]
    pub roster: Option<PathBuf>,
    #[arg(long, value_name = "PATTERN", value_parser = rule, help = lang().help_student())]
    pub student: Option<class::Rule>,
    #[arg(long, help = lang().help_list())]
    #[arg(conflicts_with_all = ["format", "html", "save", "once", "trace", "watch", "command"])]
    pub list: bool,
    #[arg(long, value_name = "GLOB", value_parser = glob, help = lang().help_include())]
    pub include: Vec<Pattern>,
    #[arg(long, value_name = "GLOB", value_parser = glob, help = lang().help_exclude())]
    pub exclude: Vec<Pattern>,
    #[arg(long, value_name = "IN", group = "once", help = lang().help_input())]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "N", group = "once", value_parser = within(1..=SAMPLES.len()))]
    #[arg(help = lang().help_judge_sample())]
    pub sample: Option<usize>,
    #[arg(long, help = lang().help_trace())]
    pub trace: bool,
    #[arg(long, conflicts_with = "once", help = lang().help_all())]
    pub all: bool,
    #[arg(long, conflicts_with_all = ["all", "trace", "once"], help = lang().help_brief())]
    pub brief: bool,
    #[arg(long, help = lang().help_ask())]
    #[arg(conflicts_with_all = ["all", "brief", "format", "trace", "once", "watch"])]
    pub ask: bool,
    #[arg(long, help = lang().help_watch())]
    pub watch: bool,
    #[arg(long, help = lang().help_fresh())]
    pub fresh: bool,
    #[arg(long, help = lang().help_no_confine())]
    pub no_confine: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum JudgeFormat {
    Text,
    Json,
    Csv,
    Editor,
}

/// What `--language` named.
#[derive(Clone, Copy)]
pub struct LanguageChoice {
    pub language: Language,
    pub is_pypy: bool,
}

impl JudgeArgs {
    pub fn language(&self) -> Option<Language> {
        self.language.map(|choice| choice.language)
    }

    pub fn is_by_student(&self) -> bool {
        self.feedback.is_some() || self.list
    }

    /// What `--include` and `--exclude` make of a path in a class.
    pub fn choose(&self, path: &str) -> class::Choice {
        let fits = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.fits(path));
        if fits(&self.exclude) {
            class::Choice::Excluded
        } else if self.include.is_empty() || fits(&self.include) {
            class::Choice::Wanted
        } else {
            class::Choice::NotIncluded
        }
    }
}

fn language(name: &str) -> Result<LanguageChoice, String> {
    let is_pypy = ["pypy", "pypy3"].contains(&&*name.to_lowercase());
    let language = Language::named(name).or(is_pypy.then_some(Language::Python));
    let language = language.ok_or_else(|| lang().one_of(&format!("{}, pypy", Language::ids())))?;
    Ok(LanguageChoice { language, is_pypy })
}

fn glob(text: &str) -> Result<Pattern, String> {
    Pattern::new(text).ok_or_else(|| lang().bad_glob())
}

fn rule(text: &str) -> Result<class::Rule, String> {
    class::Rule::new(text).ok_or_else(|| lang().bad_rule())
}
