//! Where a program parts from the truth, and what each line did, in the learner's own names and
//! values. In Korean a name or a value is followed by a noun, as its particle would depend on how
//! it is read aloud.

use super::Lang;
use crate::engine::trace::Value;
use crate::engine::trace::divergence::{Fact, What};
use crate::view::escape;

messages! {
    parted_unset(line: usize, name: &str) {
        en: "Line {line} reads `{name}` before it has been given a value.",
        ko: "{line}번째 줄에서 `{name}`에 값을 넣기 전에 그 값을 읽습니다.",
    }
    parted_swapped(first: &str, second: &str) {
        en: "`{first}` takes the first number, N, but counts the spins. `{second}` takes K, but sizes the wheel.",
        ko: "첫 번째 수 N을 받은 `{first}` 변수를 회전 횟수로 쓰고, K를 받은 `{second}` 변수를 칸 수로 씁니다.",
    }
    parted_third_number(line: usize, name: &str) {
        en: "Line {line} takes three numbers from a first line that has two. `{name}` gets the first spin's S, \
             and the reads after it fail.",
        ko: "첫 줄에는 수가 둘뿐인데 {line}번째 줄에서 셋을 읽습니다. 첫 회전의 S가 `{name}`에 들어가서 \
             그 뒤로는 입력을 읽지 못합니다.",
    }
    parted_misread(spin: usize, name: &str, value: &str, wanted: &str) {
        en: "For spin {spin}, `{name}` gets `{value}` where the input has `{wanted}`.",
        ko: "{spin}번째 회전의 입력은 `{wanted}`인데 `{name}`에 들어간 값은 `{value}`입니다.",
    }
    parted_letter_left(letter: char, name: &str) {
        en: "Spin 1 shows {letter}. It is the second item of `{name}`, and only the first is ever taken.",
        ko: "1번째 회전의 글자({letter})는 `{name}`의 두 번째 항목인데, 첫 번째 항목만 꺼내 씁니다.",
    }
    parted_too_many(line: usize, spins: usize) {
        en: "K is {spins}, but the loop on line {line} goes on to another spin after the last.",
        ko: "K = {spins}인데 {line}번째 줄의 반복문이 마지막 회전 뒤에도 또 돕니다.",
    }
    parted_too_few(line: usize, rounds: usize, spins: usize) {
        en: "K is {spins}, but the loop on line {line} takes {rounds} of the spins.",
        ko: "K = {spins}인데 {line}번째 줄의 반복문은 회전을 {rounds}번 처리합니다.",
    }
    parted_size(name: &str, size: usize, cells: usize) {
        en: "The length of `{name}` is {size}, and the wheel has {cells} cells.",
        ko: "바퀴는 {cells}칸인데 `{name}`의 길이는 {size}입니다.",
    }
    parted_not_blank(one: &str, other: &str) {
        en: "Before the first spin every cell is unknown, but they do not start alike: {one}, and {other}.",
        ko: "첫 회전 전에는 모든 칸이 똑같이 빈칸이어야 하는데 처음 값이 서로 다릅니다: {one}, {other}.",
    }
    parted_off_wheel(spin: usize, index: &str, value: i64, first: i64, last: i64) {
        en: "After spin {spin}, `{index}` is {value}, and a position must be from {first} to {last}.",
        ko: "{spin}번째 회전 뒤에 `{index}`의 값이 {value}입니다. 위치는 {first}부터 {last}까지여야 합니다.",
    }
    parted_off_wheel_backwards(spin: usize, index: &str, value: i64, first: i64, last: i64) {
        en: "Going back to spin {spin}, `{index}` is {value}, and a position must be from {first} to {last}.",
        ko: "{spin}번째 회전으로 거슬러 갔을 때 `{index}`의 값이 {value}입니다. 위치는 {first}부터 {last}까지여야 합니다.",
    }
    parted_moved(spin: usize, clicks: i64, index: &str, from: i64, to: i64) {
        en: "Spin {spin} turns the wheel by {clicks}, but the cell in use (`{index}`) goes from {from} to {to}.",
        ko: "{spin}번째 회전은 {clicks}칸을 도는데, 코드가 쓰는 칸(`{index}`)은 {from}번에서 {to}번으로 갑니다.",
    }
    parted_stays(spin: usize, clicks: i64, index: &str, at: i64) {
        en: "Spin {spin} turns the wheel by {clicks}, but the cell in use (`{index}`) stays at {at}.",
        ko: "{spin}번째 회전은 {clicks}칸을 도는데, 코드가 쓰는 칸(`{index}`)은 {at}번 그대로입니다.",
    }
    parted_moved_since(since: usize, spin: usize, clicks: i64, index: &str, from: i64, to: i64) {
        en: "From spin {since} to spin {spin} the wheel turns by {clicks}, but the cell in use (`{index}`) goes from {from} to {to}.",
        ko: "{since}번째 회전 뒤부터 {spin}번째 회전까지 {clicks}칸을 도는데, 코드가 쓰는 칸(`{index}`)은 {from}번에서 {to}번으로 갑니다.",
    }
    parted_two_cells(spin: usize, looked: i64, stored: i64) {
        en: "Spin {spin} looks at cell {looked}, and then stores its letter in cell {stored}.",
        ko: "{spin}번째 회전에서 {looked}번 칸을 확인하고는 글자를 {stored}번 칸에 넣습니다.",
    }
    parted_assigns(line: usize, name: &str, value: &str) {
        en: "The condition on line {line} has `=`, which assigns: `{name}` becomes `{value}`.",
        ko: "{line}번째 줄의 조건에 쓴 `=`는 비교가 아니라 대입입니다. `{name}`의 값이 바뀝니다(`{value}`).",
    }
    parted_same_text(line: usize, text: &str) {
        en: "Line {line} compares two strings that are both `{text}`, and finds them different. On strings, `==` and \
             `!=` do not compare the text.",
        ko: "{line}번째 줄에서 내용이 같은 두 문자열(`{text}`)을 다르다고 판단합니다. 문자열에 쓴 `==`와 `!=`는 내용이 아니라 \
             같은 객체인지를 비교합니다.",
    }
    parted_turned(spin: usize, clicks: u64, name: &str, from: &str, to: &str) {
        en: "Spin {spin} turns the wheel by {clicks}, but `{name}` goes from `{from}` to `{to}`.",
        ko: "{spin}번째 회전은 {clicks}칸을 도는데, `{name}`의 내용은 이렇게 바뀝니다: `{from}` → `{to}`.",
    }
    parted_past_wheel(line: usize, name: &str, index: i64, first: i64, last: i64) {
        en: "Line {line} reads `{name}[{index}]`, and the wheel's cells are {first} to {last}.",
        ko: "바퀴의 칸은 {first}번부터 {last}번까지인데 {line}번째 줄에서 `{name}[{index}]`에 접근합니다.",
    }
    parted_not_stored(spin: usize, letter: char, name: &str) {
        en: "Spin {spin} shows {letter}, and {letter} is never stored in `{name}`.",
        ko: "{spin}번째 회전에서 본 글자({letter})가 `{name}`에 끝내 들어가지 않습니다.",
    }
    parted_out_of_range(line: usize, name: &str, index: i64, size: usize) {
        en: "Line {line} uses `{name}[{index}]`, and the length of `{name}` is {size}.",
        ko: "`{name}`의 길이는 {size}인데 {line}번째 줄에서 `{name}[{index}]`에 접근합니다.",
    }
    parted_crash(line: usize) { en: "The program stops on line {line}.", ko: "{line}번째 줄에서 프로그램이 멈춥니다." }
    parted_endless(line: usize, rounds: usize) {
        en: "The loop on line {line} had gone round {rounds} times, and was still going.",
        ko: "{line}번째 줄의 반복문이 {rounds}번을 돌고도 끝나지 않았습니다.",
    }
    parted_false_alarm(line: usize) {
        en: "Line {line} gives the answer `!`, and this log has no contradiction.",
        ko: "모순이 없는 입력인데 {line}번째 줄에서 `!`를 답으로 냅니다.",
    }
    parted_false_alarm_at(line: usize, spin: usize) {
        en: "Spin {spin} contradicts nothing, but it leads to the `!` on line {line}.",
        ko: "{spin}번째 회전에는 모순이 없는데, 이 회전 때문에 {line}번째 줄에서 `!`를 답으로 냅니다.",
    }
    parted_stored_twice(line: usize, letter: char, name: &str, index: i64, other: i64) {
        en: "Line {line} stores {letter} in `{name}[{index}]`, and `{name}[{other}]` already holds {letter}.",
        ko: "`{name}[{other}]`에 이미 있는 글자({letter})를 {line}번째 줄에서 `{name}[{index}]`에 또 넣습니다.",
    }
    parted_overwritten(line: usize, letter: char, name: &str, index: i64, held: char) {
        en: "Line {line} stores {letter} in `{name}[{index}]`, which already holds {held}.",
        ko: "`{name}[{index}]`에 이미 글자({held})가 있는데 {line}번째 줄에서 다른 글자({letter})로 덮어씁니다.",
    }
    parted_unnoticed(earlier: usize, later: usize) {
        en: "Spin {later} contradicts spin {earlier}, and no `!` comes of it.",
        ko: "{earlier}번째 회전과 {later}번째 회전이 서로 모순인데 `!`가 출력되지 않습니다.",
    }
    parted_goes_on(line: usize, then: usize) {
        en: "Line {line} prints `!`, and then line {then} prints more.",
        ko: "{line}번째 줄에서 `!`를 출력한 뒤 {then}번째 줄에서 또 출력합니다.",
    }
    parted_extra_text(line: usize, text: &str) {
        en: "Line {line} prints `{text}`, which is not the answer.",
        ko: "{line}번째 줄에서 정답이 아닌 내용(`{text}`)을 출력합니다.",
    }
    parted_silence() {
        en: "The program comes to its end, and nothing has been printed.",
        ko: "아무것도 출력되지 않은 채로 프로그램이 끝납니다.",
    }
    parted_output(printed: &str) {
        en: "The output comes out as `{printed}`.",
        ko: "출력은 이렇게 나옵니다: `{printed}`.",
    }
    parted_output_of(name: &str, printed: &str) {
        en: "After the last spin `{name}` holds every letter that was seen, but it is printed as `{printed}`.",
        ko: "마지막 회전 뒤 `{name}`에는 글자가 모두 들어 있는데, 출력은 이렇게 나옵니다: `{printed}`.",
    }

    holds(name: &str, value: &str) { en: "`{name}` is `{value}`", ko: "`{name}` = `{value}`" }
    fact_declares(name: &str) { en: "`{name}` is declared here.", ko: "여기서 `{name}` 변수를 선언합니다." }
    fact_reads(name: &str) { en: "`{name}` is read here.", ko: "여기서 `{name}`의 값을 읽습니다." }
    fact_starts(name: &str) { en: "`{name}` gets its first value here.", ko: "여기서 `{name}`의 처음 값이 정해집니다." }
    fact_prints_blank() { en: "It prints nothing but white space.", ko: "여기서는 공백이나 줄바꿈만 출력합니다." }
    becomes(name: &str, value: &str) { en: "`{name}` becomes `{value}`", ko: "`{name}` = `{value}`" }
    fact_sets(values: &str) { en: "Here {values}.", ko: "이 줄을 실행한 뒤의 값: {values}." }
    fact_uses_spins(name: &str) {
        en: "It uses `{name}`, which holds K, the number of spins. The wheel has N cells.",
        ko: "여기서 쓰는 `{name}`의 값은 칸 수 N이 아니라 회전 횟수 K입니다.",
    }
    fact_only_compares() { en: "This only compares, with `==`. It stores nothing.", ko: "`==`는 비교만 하므로 이 줄은 아무것도 저장하지 않습니다." }
    fact_unused(name: &str) {
        en: "`{name}` gets a value here, and nothing uses it.",
        ko: "여기서 `{name}`에 값이 들어가지만 어디에서도 쓰이지 않습니다.",
    }
    fact_takes_abs() {
        en: "It takes `abs`, which makes 1 of -1. On a wheel, -1 stands for the last cell.",
        ko: "`abs`는 -1을 1로 바꿉니다. 하지만 바퀴에서 -1은 마지막 칸을 뜻합니다.",
    }
    fact_leaves() { en: "From here the rest of this block is skipped.", ko: "여기서 이 블록의 나머지를 건너뜁니다." }
    fact_stops() { en: "The program ends here.", ko: "여기서 프로그램이 끝납니다." }
    fact_true() { en: "This condition was true.", ko: "이 조건이 참이었습니다." }
    fact_false() { en: "This condition was false.", ko: "이 조건이 거짓이었습니다." }
    fact_loops(rounds: usize) { en: "Times round this loop: {rounds}.", ko: "이 반복문은 {rounds}번 돌았습니다." }
    fact_prints(text: &str) { en: "It prints `{text}`.", ko: "여기서 출력한 내용: `{text}`." }
    fact_uses(values: &str) { en: "Here {values}.", ko: "이때의 값: {values}." }
    fact_runs() { en: "The run came through here.", ko: "이 줄이 실행되었습니다." }
    fact_does_nothing() { en: "The run came here, and this leads to an empty statement or block.", ko: "여기로 들어왔지만 이어지는 문장이나 블록이 비어 있습니다." }
    fact_ends() { en: "The block ends after this line, with that still not done.", ko: "그 일을 하지 않은 채로 이 줄 다음에서 블록이 끝납니다." }
    fact_never_runs() { en: "It never ran on this input.", ko: "이 입력에서는 이 줄이 실행되지 않았습니다." }
    fact_opens() { en: "The file is opened here.", ko: "여기서 파일을 엽니다." }
    fact_error() { en: "The error shows here.", ko: "이 줄에서 오류가 드러납니다." }
}

/// A user's text, to stand between backticks.
fn code(text: &impl ToString) -> String {
    escape::line(&text.to_string()).replace('`', "\\x60")
}

impl Lang {
    /// `line` is that of the step at which it parts.
    pub fn divergence(self, what: &What, line: usize) -> String {
        match what {
            What::Unset { name, index: None } => self.parted_unset(line, &code(name)),
            What::Unset {
                name,
                index: Some(index),
            } => self.parted_unset(line, &code(&format!("{name}[{index}]"))),
            What::Swapped { first, second } => self.parted_swapped(&code(first), &code(second)),
            What::ThirdNumber { name } => self.parted_third_number(line, &code(name)),
            What::Misread {
                spin,
                name,
                value,
                wanted,
            } => self.parted_misread(*spin, &code(name), &code(value), wanted),
            What::LetterLeft { letter, name } => self.parted_letter_left(*letter, &code(name)),
            &What::SpinCount {
                rounds,
                spins,
                is_over: false,
            } => self.parted_too_few(line, rounds, spins),
            &What::SpinCount { spins, .. } => self.parted_too_many(line, spins),
            What::WheelSize { name, size, cells } => self.parted_size(&code(name), *size, *cells),
            What::NotBlank {
                name,
                indexes,
                values,
            } => {
                let cell = |at: usize| {
                    self.holds(
                        &code(&format!("{name}[{}]", indexes[at])),
                        &code(&values[at]),
                    )
                };
                self.parted_not_blank(&cell(0), &cell(1))
            }
            What::OffWheel {
                spin,
                is_backwards: true,
                index,
                value,
                first,
                last,
            } => self.parted_off_wheel_backwards(*spin, &code(index), *value, *first, *last),
            What::OffWheel {
                spin,
                index,
                value,
                first,
                last,
                ..
            } => self.parted_off_wheel(*spin, &code(index), *value, *first, *last),
            What::Moved {
                since,
                spin,
                index,
                from,
                to,
                clicks,
                ..
            } => match since + 1 == *spin {
                true if from == to => self.parted_stays(*spin, *clicks, &code(index), *to),
                true => self.parted_moved(*spin, *clicks, &code(index), *from, *to),
                false => self.parted_moved_since(*since, *spin, *clicks, &code(index), *from, *to),
            },
            &What::TwoCells {
                spin,
                looked,
                stored,
            } => self.parted_two_cells(spin, looked, stored),
            What::AssignsInTest { name, value } => {
                self.parted_assigns(line, &code(name), &code(value))
            }
            What::SameText { text } => self.parted_same_text(line, &code(text)),
            What::Turned {
                spin,
                name,
                from,
                to,
                clicks,
            } => self.parted_turned(*spin, *clicks, &code(name), &code(from), &code(to)),
            What::PastWheel {
                name,
                index,
                first,
                last,
            } => self.parted_past_wheel(line, &code(name), *index, *first, *last),
            What::NotStored { spin, letter, name } => {
                self.parted_not_stored(*spin, *letter, &code(name))
            }
            What::OutOfRange {
                name, index, size, ..
            } => self.parted_out_of_range(line, &code(name), *index, *size),
            What::Crash => self.parted_crash(line),
            &What::Endless { rounds } => self.parted_endless(line, rounds),
            What::FalseContradiction { spin: None } => self.parted_false_alarm(line),
            &What::FalseContradiction { spin: Some(spin) } => {
                self.parted_false_alarm_at(line, spin)
            }
            What::StoredTwice {
                letter,
                name,
                index,
                other,
            } => self.parted_stored_twice(line, *letter, &code(name), *index, *other),
            What::Overwritten {
                letter,
                name,
                index,
                held,
            } => self.parted_overwritten(line, *letter, &code(name), *index, *held),
            &What::MissedContradiction { earlier, later } => self.parted_unnoticed(earlier, later),
            &What::GoesOn { then } => self.parted_goes_on(line, then),
            What::ExtraText { text } => self.parted_extra_text(line, &code(text)),
            What::Silence => self.parted_silence(),
            What::WrongOutput {
                name: None,
                printed,
            } => self.parted_output(&code(printed)),
            What::WrongOutput {
                name: Some(name),
                printed,
            } => self.parted_output_of(&code(name), &code(printed)),
        }
    }

    pub fn fact(self, fact: &Fact) -> String {
        match fact {
            Fact::Declares(name) => self.fact_declares(&code(name)),
            Fact::Sets(values) => {
                let each = values
                    .iter()
                    .take(3)
                    .map(|(name, value)| self.becomes(&code(name), &code(value)));
                self.fact_sets(&each.collect::<Vec<_>>().join(", "))
            }
            Fact::UsesSpins(name) => self.fact_uses_spins(&code(name)),
            Fact::OnlyCompares => self.fact_only_compares(),
            Fact::Unused(name) => self.fact_unused(&code(name)),
            Fact::TakesAbs => self.fact_takes_abs(),
            Fact::Leaves => self.fact_leaves(),
            Fact::Stops => self.fact_stops(),
            Fact::Tests(true, values) => self.fact_true() + &self.where_it_has(values),
            Fact::Tests(false, values) => self.fact_false() + &self.where_it_has(values),
            &Fact::Loops(rounds) => self.fact_loops(rounds),
            Fact::Reads(name) => self.fact_reads(&code(name)),
            Fact::Starts(name) => self.fact_starts(&code(name)),
            Fact::Prints(text) if text.trim().is_empty() => self.fact_prints_blank(),
            Fact::Prints(text) => self.fact_prints(&code(text)),
            Fact::Uses(values) => self.where_it_has(values).trim_start().to_owned(),
            Fact::DoesNothing => self.fact_does_nothing(),
            Fact::Ends => self.fact_ends(),
            Fact::Runs => self.fact_runs(),
            Fact::NeverRuns => self.fact_never_runs(),
        }
    }

    fn where_it_has(self, values: &[(String, Value)]) -> String {
        let each = values
            .iter()
            .take(4)
            .map(|(name, value)| self.holds(&code(name), &code(value)));
        match each.collect::<Vec<_>>().join(", ") {
            none if none.is_empty() => none,
            values => format!(" {}", self.fact_uses(&values)),
        }
    }
}
