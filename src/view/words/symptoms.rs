//! What real runs have shown of a program.

use super::Lang;
use crate::engine::diagnose::{Finding, Mistake, Seen};
use crate::view::escape;

messages! {
    found_no_main() { en: "There is no `main` for the program to start in.", ko: "프로그램을 시작할 `main`을 찾지 못했습니다." }
    found_needs_file(name: &str) {
        en: "Your program needs `{name}`, which is another file.",
        ko: "내 코드는 다른 파일(`{name}`)에 있는 코드를 사용합니다.",
    }
    found_writes_file(name: &str) {
        en: "Your program prints nothing, and it opens `{name}` to write to.",
        ko: "내 코드는 화면에 아무것도 출력하지 않고, `{name}` 파일을 열어서 거기에 씁니다.",
    }
    found_exit_code(code: i32) {
        en: "The output is right, but your program ends with exit code {code}.",
        ko: "출력은 맞지만 내 코드가 0이 아닌 종료 코드({code})로 끝납니다.",
    }
    found_always_impossible() {
        en: "Your program prints `!` for every input that was tried.",
        ko: "내 코드는 시험해 본 모든 입력에서 `!`를 출력합니다.",
    }
    found_length(printed: usize, cells: usize) {
        en: "For a wheel of {cells} cells, your program's output has a length of {printed}.",
        ko: "바퀴는 {cells}칸인데 내 코드는 {printed}글자를 출력합니다.",
    }
    found_small_letters() { en: "Your program prints the letters in lower case.", ko: "내 코드는 글자를 소문자로 출력합니다." }
    found_numbers(a: usize) {
        en: "Your program prints {a} where the letter is A.",
        ko: "내 코드는 글자 A 대신 숫자({a})를 출력합니다.",
    }
    found_list() {
        en: "Your program prints the list itself, with its brackets and commas, and not its letters joined.",
        ko: "내 코드는 글자를 이어 붙이지 않고, 대괄호와 쉼표까지 리스트를 통째로 출력합니다.",
    }
    title_of_list() { en: "prints the list, and not its letters", ko: "리스트를 통째로 출력함" }
    title_of_builds() { en: "answers differently when built another way", ko: "컴파일 방법에 따라 답이 달라짐" }
    found_silence() { en: "Your program prints nothing.", ko: "내 코드는 아무것도 출력하지 않습니다." }
    found_silence_on_wheels() {
        en: "Your program prints nothing when the answer is not `!`.",
        ko: "내 코드는 정답이 `!`가 아닐 때 아무것도 출력하지 않습니다.",
    }
    found_silence_on_contradiction() {
        en: "Your program prints nothing for a log that contradicts itself.",
        ko: "내 코드는 정답이 `!`일 때 아무것도 출력하지 않습니다.",
    }
    found_extra_text() {
        en: "Your program prints text that is no part of the answer.",
        ko: "내 코드는 정답 외의 내용까지 함께 출력합니다.",
    }
    found_separators() {
        en: "Your program prints something between the cells, such as a space, a comma or a newline.",
        ko: "내 코드는 칸과 칸 사이에 공백, 쉼표, 줄바꿈 같은 것을 출력합니다.",
    }
    found_cells_before_bang() {
        en: "Your program starts printing the wheel before it finds that the answer is `!`.",
        ko: "내 코드는 답이 `!`라는 것을 알아내기 전에 바퀴부터 출력하기 시작합니다.",
    }
    found_large_spin(cells: usize, from: usize) {
        en: "On {cells} cells, an S of {from} stops on the same cell as a smaller one, but your program treats the two differently.",
        ko: "N = {cells}일 때 S = {from}인 회전은 S에서 N의 배수를 빼도 같은 칸에 멈춰야 하는데, 내 코드는 두 경우에 다르게 동작합니다.",
    }
    found_large_spins() {
        en: "Adding whole turns to several spins changes what your program does.",
        ko: "S에 N의 배수를 더해도 답은 같아야 하는데, 여러 회전의 S에 더해 보니 내 코드의 결과가 달라집니다.",
    }
    found_out_of_bounds() {
        en: "Your program reaches outside an array or a string.",
        ko: "내 코드는 배열이나 문자열의 범위 밖에 접근합니다.",
    }
    found_crash() { en: "Your program stops with an error.", ko: "내 코드를 실행하는 도중에 오류가 납니다." }
    found_undefined() {
        en: "Built with extra checks, your program stops with an error.",
        ko: "메모리 검사를 켜고 내 코드를 실행하면 오류가 납니다.",
    }
    runtime_says(cause: &str) { en: "The error is `{cause}`.", ko: "오류 내용은 `{cause}`입니다." }
    found_uninitialised(variable: &str) {
        en: "Your program uses `{variable}` before giving it a value.",
        ko: "내 코드는 `{variable}` 변수에 값을 넣기도 전에 그 변수를 사용합니다.",
    }
    found_build_dependence() {
        en: "Your program's output changes when only the compiler's options do.",
        ko: "컴파일 옵션만 바꿔도 내 코드의 출력이 달라집니다.",
    }
    found_position_lost() {
        en: "Your program counts every spin from the same cell.",
        ko: "내 코드는 앞 회전이 멈춘 칸에서 이어 가지 않고, 매번 같은 칸에서 새로 출발합니다.",
    }
    found_duplicate() {
        en: "Your program prints a wheel when the log puts one letter in two cells.",
        ko: "같은 글자가 서로 다른 두 칸에 나오는데도 내 코드는 `!`를 출력하지 않습니다.",
    }
    found_some_duplicates() {
        en: "Your program prints `!` for some logs that put one letter in two cells, but for this one it prints a wheel.",
        ko: "내 코드는 같은 글자가 두 칸에 나올 때 `!`를 출력하기도 하지만, 이 입력에서는 놓치고 바퀴를 출력합니다.",
    }
    found_clash() {
        en: "Your program prints a wheel when the log puts two letters in one cell.",
        ko: "같은 칸에서 서로 다른 글자가 나오는데도 내 코드는 `!`를 출력하지 않습니다.",
    }
    found_some_clashes() {
        en: "Your program prints `!` for some logs that put two letters in one cell, but for this one it prints a wheel.",
        ko: "내 코드는 한 칸에 두 글자가 나올 때 `!`를 출력하기도 하지만, 이 입력에서는 놓치고 바퀴를 출력합니다.",
    }
    found_revisit() {
        en: "Your program prints `!` when a spin comes back to a cell and sees the same letter.",
        ko: "이미 본 칸으로 돌아와 같은 글자를 보았을 뿐인데 내 코드는 `!`를 출력합니다.",
    }
    found_unknowns_rejected() {
        en: "Your program accepts one unknown cell, but prints `!` when there are two.",
        ko: "내 코드는 모르는 칸이 하나일 때는 괜찮지만, 둘이 되면 `!`를 출력합니다.",
    }
    found_going_on() {
        en: "Your program prints `!` and then prints more.",
        ko: "내 코드는 `!`를 출력한 뒤에도 출력을 계속합니다.",
    }
    found_anticlockwise() {
        en: "Your program prints the right letters, but the wrong way round the wheel.",
        ko: "글자는 맞지만 내 코드가 바퀴를 반대 방향으로 읽어 출력합니다.",
    }
    found_backwards() {
        en: "Your program prints the right answer back to front.",
        ko: "내 코드는 정답을 뒤에서부터 거꾸로 출력합니다.",
    }
    found_wrong_start() {
        en: "Your program starts printing the wheel from another cell than the last stop.",
        ko: "내 코드는 마지막에 멈춘 칸이 아닌 다른 칸부터 바퀴를 출력합니다.",
    }
    found_unknown_as(filler: &str) {
        en: "Your program prints `{filler}` for an unknown cell.",
        ko: "내 코드는 모르는 칸에 `?` 대신 다른 것(`{filler}`)을 출력합니다.",
    }
    found_unknown_blank() {
        en: "Your program prints a blank, or nothing, for an unknown cell.",
        ko: "내 코드는 모르는 칸을 공백으로 출력하거나 아예 빼먹습니다.",
    }
    found_unknown_rejected() {
        en: "Of the small wheels tried, your program prints `!` for each that has an unknown cell.",
        ko: "작은 바퀴로 시험해 보니, 내 코드는 정답에 `?`가 있을 때마다 `!`를 출력합니다.",
    }
}

impl Lang {
    /// What the program does, and what the rule is.
    pub fn finding(self, finding: &Finding) -> String {
        let seen = self.seen(finding);
        match finding.mistake() {
            // These two break no one rule, so only what was seen is said.
            Mistake::Crash | Mistake::Parting => seen,
            mistake => format!("{seen} {}", self.rule(mistake)),
        }
    }

    pub fn title_of(self, finding: &Finding) -> String {
        match finding.seen {
            Seen::Unset(None) => self.title_of_builds(),
            Seen::List => self.title_of_list(),
            _ => self.title(finding.mistake()),
        }
    }

    fn seen(self, finding: &Finding) -> String {
        match &finding.seen {
            Seen::NoMain => self.found_no_main(),
            Seen::NeedsFile(name) => self.found_needs_file(&escape::name(name)),
            Seen::WritesFile(name) => self.found_writes_file(&escape::line(name)),
            &Seen::ExitCode(code) => self.found_exit_code(code),
            Seen::AlwaysImpossible => self.found_always_impossible(),
            &Seen::WrongLength { printed, cells } => self.found_length(printed, cells),
            Seen::SmallLetters => self.found_small_letters(),
            &Seen::Numbers(a) => self.found_numbers(a),
            Seen::List => self.found_list(),
            Seen::Silence => self.found_silence(),
            Seen::SilenceOnWheels => self.found_silence_on_wheels(),
            Seen::SilenceOnContradiction => self.found_silence_on_contradiction(),
            Seen::ExtraText => self.found_extra_text(),
            Seen::Separators => self.found_separators(),
            Seen::CellsBeforeBang => self.found_cells_before_bang(),
            &Seen::LongSpin { cells, from } => self.found_large_spin(cells, from),
            Seen::LongSpins => self.found_large_spins(),
            Seen::Died {
                out_of_bounds,
                checked,
                cause,
                fault,
                ending,
            } => {
                let what = match (out_of_bounds, checked) {
                    _ if let Some(fault) = fault => self.fault(*fault)[0].to_owned(),
                    (true, _) => self.found_out_of_bounds(),
                    (false, true) => self.found_undefined(),
                    (false, false) => self.found_crash(),
                };
                let said = cause
                    .as_ref()
                    .map(|cause| self.runtime_says(&escape::line(cause)));
                format!("{what} {}", said.unwrap_or_else(|| self.ending(*ending)))
            }
            Seen::Unset(Some(variable)) => self.found_uninitialised(&escape::line(variable)),
            Seen::Unset(None) => self.found_build_dependence(),
            Seen::PositionLost => self.found_position_lost(),
            Seen::Duplicate { always: true } => self.found_duplicate(),
            Seen::Duplicate { always: false } => self.found_some_duplicates(),
            Seen::Clash { always: true } => self.found_clash(),
            Seen::Clash { always: false } => self.found_some_clashes(),
            Seen::Revisit => self.found_revisit(),
            Seen::UnknownsRejected => self.found_unknowns_rejected(),
            Seen::GoesOn => self.found_going_on(),
            Seen::Anticlockwise => self.found_anticlockwise(),
            Seen::Backwards => self.found_backwards(),
            Seen::WrongStart => self.found_wrong_start(),
            Seen::UnknownAs(filler) => match filler.trim_ascii() {
                "" => self.found_unknown_blank(),
                mark => {
                    self.found_unknown_as(&escape::line(&mark.chars().take(12).collect::<String>()))
                }
            },
            Seen::UnknownRejected => self.found_unknown_rejected(),
            _ => finding
                .location
                .as_ref()
                .map(|one| self.location(one))
                .unwrap_or_default(),
        }
    }
}
