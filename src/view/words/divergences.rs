//! What a trace has shown of a program, in the learner's own names and
//! values. In Korean a name or a value is followed by a noun, as its particle would depend on how
//! it is read aloud.

use super::Lang;
use crate::engine::diagnose::{Location, Seen};
use crate::view::escape;

messages! {
    traced_unset(line: usize, name: &str) {
        en: "Line {line} reads `{name}` before it has been given a value.",
        ko: "내 코드는 {line}번 줄에서 `{name}`에 값을 넣기 전에 그 값을 읽습니다.",
    }
    traced_swapped(first: &str, second: &str) {
        en: "`{first}` takes the first number, N, but counts the spins. `{second}` takes K, but sizes the wheel.",
        ko: "내 코드는 N(칸 수)을 받은 `{first}` 변수를 회전 횟수로 쓰고, K(회전 횟수)를 받은 `{second}` 변수를 칸 수로 씁니다.",
    }
    traced_third_number(line: usize, name: &str) {
        en: "Line {line} takes three numbers from a first line that has two. `{name}` gets the first spin's S, \
             and the reads after it fail.",
        ko: "입력의 첫 줄에는 수가 두 개뿐인데 내 코드는 {line}번 줄에서 세 개를 읽습니다. 첫 회전의 S가 \
             `{name}`에 들어가서 그 뒤로는 입력을 읽지 못합니다.",
    }
    traced_misread(spin: usize, name: &str, value: &str, wanted: &str) {
        en: "For spin {spin}, `{name}` gets `{value}` where the input has `{wanted}`.",
        ko: "{spin}번 회전의 입력은 `{wanted}`인데 `{name}`에 들어간 값은 `{value}`입니다.",
    }
    traced_no_input() {
        en: "Your program takes the very same steps on two different inputs.",
        ko: "서로 다른 두 입력을 넣어 봤는데 내 코드가 똑같이 동작합니다.",
    }
    traced_no_address(line: usize, name: &str) {
        en: "On line {line}, `scanf` is given the value of `{name}`, and not its address, `&{name}`.",
        ko: "내 코드는 {line}번 줄에서 `scanf`에 주소(`&{name}`)가 아니라 `{name}`의 값을 넘깁니다.",
    }
    traced_conversion(line: usize, name: &str, conversion: char) {
        en: "On line {line}, `%{conversion}` writes more than one byte, and `{name}` is a `char`, which has one.",
        ko: "{line}번 줄의 `%{conversion}` 서식은 2바이트 이상을 저장하는데, `{name}` 변수는 1바이트짜리 `char`입니다.",
    }
    traced_too_early(line: usize, name: &str, read_on: usize) {
        en: "Line {line} uses `{name}` before line {read_on} has read it from the input.",
        ko: "내 코드는 `{name}` 변수를 {read_on}번 줄에서 입력받는데, 그보다 먼저 {line}번 줄에서 사용합니다.",
    }
    traced_no_letter(line: usize, letter: char) {
        en: "The first spin's letter is {letter}, and line {line} puts it into no variable.",
        ko: "첫 회전의 글자({letter})가 {line}번 줄에서 어느 변수에도 들어가지 않습니다.",
    }
    traced_no_clicks(line: usize, name: &str) {
        en: "Line {line} reads S into `{name}`, and nothing uses it.",
        ko: "내 코드는 {line}번 줄에서 S를 `{name}`에 입력받지만 어디에서도 사용하지 않습니다.",
    }
    traced_builtin(line: usize, name: &str) {
        en: "Line {line} calls `{name}`, which is no longer Python's function but your program's own `{name}`.",
        ko: "{line}번 줄에서 `{name}` 함수를 호출하는데, 이 이름은 이제 Python의 내장 함수가 아니라 내가 만든 변수나 함수를 가리킵니다.",
    }
    traced_copy(line: usize, name: &str, callers: &str) {
        en: "Line {line} changes the parameter `{name}`, and the caller's `{callers}` stays as it was.",
        ko: "내 코드는 {line}번 줄에서 매개변수 `{name}`의 값을 바꾸지만 호출한 쪽의 `{callers}` 변수는 그대로입니다.",
    }
    traced_bound(line: usize, name: &str, spins: usize, cells: usize) {
        en: "The loop on line {line} goes by `{name}`, which is {spins}, and the wheel has {cells} cells.",
        ko: "바퀴는 {cells}칸인데 {line}번 줄의 반복문은 `{name}`의 값({spins})만큼 돕니다.",
    }
    traced_other_blank(line: usize, cell: &str) {
        en: "Line {line} takes `?` for an empty cell, but before any letter is stored, {cell}.",
        ko: "내 코드는 {line}번 줄에서 `?`를 빈칸으로 보는데, 아직 글자를 넣지 않은 칸에는 다른 값이 들어 있습니다: {cell}.",
    }
    traced_undone(raised: usize, name: &str, line: usize) {
        en: "At the contradiction, line {raised} changes `{name}`. Then line {line} changes it back.",
        ko: "내 코드는 모순을 찾으면 {raised}번 줄에서 `{name}`의 값을 바꾸지만, 그 뒤 {line}번 줄에서 원래 값으로 되돌려 버립니다.",
    }
    traced_shared(line: usize, name: &str) {
        en: "Line {line} stores one letter, and it shows in every cell of `{name}`.",
        ko: "{line}번 줄에서 글자 하나를 넣었는데, `{name}`의 모든 칸에 그 글자가 나타납니다.",
    }
    traced_letters(name: &str, value: &str) {
        en: "`{name}` starts with letters in it: `{value}`.",
        ko: "처음부터 `{name}`에 글자가 들어 있습니다: `{value}`.",
    }
    traced_grows(line: usize, name: &str, from: usize, to: usize) {
        en: "Line {line} stores the letter, and the length of `{name}` goes from {from} to {to}.",
        ko: "내 코드가 {line}번 줄에서 글자를 넣을 때 `{name}`의 길이가 바뀝니다: {from} → {to}.",
    }
    traced_remainder() {
        en: "In this language, `%` of a number below zero can be below zero.",
        ko: "이 언어에서는 음수에 `%`를 하면 결과도 음수일 수 있습니다.",
    }
    traced_lost(line: usize, letter: char, name: &str) {
        en: "`{name}` holds {letter} from an earlier spin, and after line {line} it no longer does.",
        ko: "앞 회전에서 `{name}`에 넣은 글자({letter})가 {line}번 줄을 지나면 사라집니다.",
    }
    traced_no_return(name: &str) {
        en: "`{name}` is declared to return a value, and comes to its end with no `return`. In C++ anything can then happen.",
        ko: "`{name}` 함수는 값을 반환한다고 선언했는데 `return` 없이 끝납니다. C++에서는 이런 코드가 어떻게 동작할지 알 수 없습니다.",
    }
    traced_unflushed(line: usize) {
        en: "Line {line} runs, and nothing comes out.",
        ko: "{line}번 줄이 실행되는데도 아무것도 출력되지 않습니다.",
    }
    traced_cells(name: &str, printed: &str, needed: &str) {
        en: "The indexes of `{name}` that it prints are {printed}. Those that give the answer are {needed}.",
        ko: "내 코드가 출력한 `{name}`의 인덱스: {printed}. 출력해야 할 인덱스: {needed}.",
    }
    traced_too_many(line: usize, spins: usize) {
        en: "K is {spins}, but the loop on line {line} goes on to another spin after the last.",
        ko: "K = {spins}인데 {line}번 줄의 반복문이 마지막 회전 뒤에도 또 돕니다.",
    }
    traced_too_few(line: usize, rounds: usize, spins: usize) {
        en: "K is {spins}, but the loop on line {line} takes {rounds} of the spins.",
        ko: "K = {spins}인데 {line}번 줄의 반복문은 회전을 {rounds}번 처리합니다.",
    }
    traced_size(name: &str, size: usize, cells: usize) {
        en: "The length of `{name}` is {size}, and the wheel has {cells} cells.",
        ko: "바퀴는 {cells}칸인데 `{name}`의 길이는 {size}입니다.",
    }
    traced_not_blank(one: &str, other: &str) {
        en: "The cells do not start alike: {one}, and {other}.",
        ko: "내 코드의 바퀴는 칸들의 처음 값이 서로 다릅니다: {one}, {other}.",
    }
    traced_off_wheel(spin: usize, index: &str, value: i64, first: i64, last: i64) {
        en: "For spin {spin}, `{index}` is {value}, and a position must be from {first} to {last}.",
        ko: "{spin}번 회전에서 `{index}`의 값이 {value}입니다. 위치는 {first}부터 {last}까지여야 합니다.",
    }
    traced_moved(spin: usize, clicks: u64, index: &str, from: i64, to: i64) {
        en: "Spin {spin} turns the wheel by {clicks}, but the cell in use (`{index}`) goes from {from} to {to}.",
        ko: "{spin}번 회전에서는 바퀴가 {clicks}칸 도는데, 내 코드의 인덱스(`{index}`)는 {from}번 칸에서 {to}번 칸으로 옮겨 갑니다.",
    }
    traced_stays(spin: usize, clicks: u64, index: &str, at: i64) {
        en: "Spin {spin} turns the wheel by {clicks}, but the cell in use (`{index}`) stays at {at}.",
        ko: "{spin}번 회전에서는 바퀴가 {clicks}칸 도는데, 내 코드의 인덱스(`{index}`)는 움직이지 않고 여전히 {at}번 칸을 가리킵니다.",
    }
    traced_moved_since(since: usize, spin: usize, clicks: u64, index: &str, from: i64, to: i64) {
        en: "Between the stops of spins {since} and {spin} the wheel turns by {clicks}, but the cell in use (`{index}`) goes from {from} to {to}.",
        ko: "{since}번 회전이 멈춘 뒤 {spin}번 회전이 멈출 때까지 바퀴는 {clicks}칸 도는데, 내 코드의 인덱스(`{index}`)는 {from}번 칸에서 {to}번 칸으로 옮겨 갑니다.",
    }
    traced_two_cells(spin: usize, looked: i64, stored: i64) {
        en: "Spin {spin} looks at cell {looked}, and then stores its letter in cell {stored}.",
        ko: "내 코드는 {spin}번 회전에서 {looked}번 칸을 확인해 놓고, 글자는 {stored}번 칸에 넣습니다.",
    }
    traced_assigns(line: usize, name: &str, value: &str) {
        en: "The condition on line {line} has `=`, which assigns: `{name}` becomes `{value}`.",
        ko: "{line}번 줄의 조건에 쓴 `=`는 비교가 아니라 대입입니다. `{name}`의 값이 바뀝니다(`{value}`).",
    }
    traced_same_text(line: usize, text: &str) {
        en: "Line {line} compares two strings that are both `{text}`, and finds them different.",
        ko: "내 코드는 {line}번 줄에서 내용이 같은 두 문자열(`{text}`)을 다르다고 판단합니다.",
    }
    traced_turned(spin: usize, clicks: u64, name: &str, from: &str, to: &str) {
        en: "Spin {spin} turns the wheel by {clicks}, but `{name}` goes from `{from}` to `{to}`.",
        ko: "{spin}번 회전에서는 바퀴가 {clicks}칸 도는데, 내 코드의 `{name}` 값은 이렇게 바뀝니다: `{from}` → `{to}`.",
    }
    traced_not_stored(spin: usize, letter: char, name: &str) {
        en: "Spin {spin} shows {letter}, and {letter} is never stored in `{name}`.",
        ko: "내 코드는 {spin}번 회전에서 본 글자({letter})를 `{name}`에 저장하지 않습니다.",
    }
    traced_out_of_range(line: usize, name: &str, index: i64, size: usize) {
        en: "Line {line} uses `{name}[{index}]`, and the length of `{name}` is {size}.",
        ko: "`{name}`의 길이는 {size}인데 내 코드는 {line}번 줄에서 `{name}[{index}]`에 접근합니다.",
    }
    traced_crash(line: usize) { en: "The program stops on line {line}.", ko: "{line}번 줄에서 프로그램이 멈춥니다." }
    traced_endless(line: usize, rounds: usize) {
        en: "The loop on line {line} had gone round {rounds} times, and was still going.",
        ko: "{line}번 줄의 반복문이 {rounds}번을 돌고도 끝나지 않았습니다.",
    }
    traced_false_contradiction(line: usize) {
        en: "Line {line} gives the answer `!`, and this log has no contradiction.",
        ko: "모순이 없는 입력인데 내 코드는 {line}번 줄에서 `!`를 답으로 냅니다.",
    }
    traced_false_contradiction_at(line: usize, spin: usize) {
        en: "Spin {spin} contradicts nothing, but it leads to the `!` on line {line}.",
        ko: "{spin}번 회전에는 모순이 없는데, 내 코드는 이 회전 때문에 {line}번 줄에서 `!`를 답으로 냅니다.",
    }
    traced_stored_twice(line: usize, letter: char, name: &str, index: i64, other: i64) {
        en: "Line {line} stores {letter} in `{name}[{index}]`, and `{name}[{other}]` already holds {letter}.",
        ko: "내 코드는 `{name}[{other}]`에 이미 있는 글자({letter})를 {line}번 줄에서 `{name}[{index}]`에 또 넣습니다.",
    }
    traced_overwritten(line: usize, letter: char, name: &str, index: i64, held: char) {
        en: "Line {line} stores {letter} in `{name}[{index}]`, which already holds {held}.",
        ko: "`{name}[{index}]`에 이미 글자({held})가 있는데 내 코드는 {line}번 줄에서 다른 글자({letter})로 덮어씁니다.",
    }
    traced_missed(earlier: usize, later: usize) {
        en: "Spin {later} contradicts spin {earlier}, and no `!` comes of it.",
        ko: "{earlier}번 회전과 {later}번 회전이 서로 모순인데 내 코드는 `!`를 출력하지 않습니다.",
    }
    traced_goes_on(line: usize, then: usize) {
        en: "Line {line} prints `!`, and then line {then} prints more.",
        ko: "내 코드는 {line}번 줄에서 `!`를 출력한 뒤 {then}번 줄에서 또 출력합니다.",
    }
    traced_extra_text(line: usize, text: &str) {
        en: "Line {line} prints `{text}`, which is not the answer.",
        ko: "{line}번 줄의 출력(`{text}`)은 정답과 다릅니다.",
    }
    traced_silence() {
        en: "The program comes to its end, and nothing has been printed.",
        ko: "내 코드는 아무것도 출력하지 않고 끝납니다.",
    }
    traced_output(printed: &str) {
        en: "The output comes out as `{printed}`.",
        ko: "내 코드의 출력은 이렇습니다: `{printed}`.",
    }
    traced_output_of(name: &str, printed: &str) {
        en: "After the last spin `{name}` holds every letter that was seen, but it is printed as `{printed}`.",
        ko: "마지막 회전 뒤 `{name}`에는 글자가 모두 들어 있는데, 내 코드의 출력은 이렇습니다: `{printed}`.",
    }

    holds(name: &str, value: &str) { en: "`{name}` is `{value}`", ko: "`{name}` = `{value}`" }
}

/// A user's text, to stand between backticks.
pub fn code(text: &impl ToString) -> String {
    escape::line(&text.to_string()).replace('`', "\\x60")
}

impl Lang {
    pub fn location(self, location: &Location) -> String {
        let line = location.line;
        let list = |indexes: &[i64]| {
            indexes
                .iter()
                .take(30)
                .map(i64::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        };
        match &location.seen {
            Seen::IgnoresInput => self.traced_no_input(),
            Seen::NoAddress { name } => self.traced_no_address(line, &code(name)),
            Seen::WideConversion { name, conversion } => {
                self.traced_conversion(line, &code(name), *conversion)
            }
            Seen::UsedBeforeRead { name, read_on } => {
                self.traced_too_early(location.pointers[0].line, &code(name), *read_on)
            }
            Seen::Swapped { first, second } => self.traced_swapped(&code(first), &code(second)),
            Seen::ThirdNumber { name } => self.traced_third_number(line, &code(name)),
            Seen::Misread {
                spin,
                name,
                value,
                wanted,
            } => self.traced_misread(*spin, &code(name), &code(value), wanted),
            &Seen::LetterNeverRead { letter } => self.traced_no_letter(line, letter),
            &Seen::TooFewSpins { played, spins } => self.traced_too_few(line, played, spins),
            &Seen::TooManySpins { spins } => self.traced_too_many(line, spins),
            Seen::ClicksUnused { name } => self.traced_no_clicks(line, &code(name)),
            Seen::HidesBuiltin { name } => self.traced_builtin(line, name),
            Seen::ReadsUnset { name } => self.traced_unset(line, &code(name)),
            Seen::ChangesCopy { name, callers } => {
                self.traced_copy(line, &code(name), &code(callers))
            }
            Seen::AssignsInTest { name, value } => {
                self.traced_assigns(line, &code(name), &code(value))
            }
            Seen::SameText { text } => self.traced_same_text(line, &code(text)),
            &Seen::Endless { iterations } => self.traced_endless(line, iterations),
            Seen::BoundIsSpins { name, spins, cells } => {
                self.traced_bound(line, &code(name), *spins, *cells)
            }
            Seen::StartsWithLetters { name, value } => {
                self.traced_letters(&code(name), &code(value))
            }
            Seen::Grows { name, from, to } => self.traced_grows(line, &code(name), *from, *to),
            Seen::WheelSize { name, size, cells } => self.traced_size(&code(name), *size, *cells),
            Seen::NotBlank { cells } => {
                let [one, other] = cells
                    .each_ref()
                    .map(|(name, value)| self.holds(&code(name), &code(value)));
                self.traced_not_blank(&one, &other)
            }
            Seen::FlagUndone { name, raised_on } => {
                self.traced_undone(*raised_on, &code(name), line)
            }
            Seen::SharedCells { name } => self.traced_shared(line, &code(name)),
            Seen::OtherBlank { name, value } => {
                self.traced_other_blank(line, &self.holds(&code(name), &code(value)))
            }
            Seen::OffWheel {
                spin,
                index,
                value,
                first,
                last,
                is_remainder,
            } => {
                let why = is_remainder.then(|| format!(" {}", self.traced_remainder()));
                self.traced_off_wheel(*spin, &code(index), *value, *first, *last)
                    + &why.unwrap_or_default()
            }
            &Seen::Moved {
                since,
                spin,
                clicks,
                ref index,
                from,
                to,
            } => match since + 1 == spin {
                true if from == to => self.traced_stays(spin, clicks, &code(index), to),
                true => self.traced_moved(spin, clicks, &code(index), from, to),
                false => self.traced_moved_since(since, spin, clicks, &code(index), from, to),
            },
            &Seen::TwoCells {
                spin,
                looked,
                stored,
            } => self.traced_two_cells(spin, looked, stored),
            Seen::Turned {
                spin,
                clicks,
                name,
                from,
                to,
            } => self.traced_turned(*spin, *clicks, &code(name), &code(from), &code(to)),
            Seen::NotStored { spin, letter, name } => {
                self.traced_not_stored(*spin, *letter, &code(name))
            }
            Seen::LetterLost { letter, name } => self.traced_lost(line, *letter, &code(name)),
            Seen::OutOfRange {
                name, index, size, ..
            } => self.traced_out_of_range(line, &code(name), *index, *size),
            Seen::NoReturn { name } => self.traced_no_return(&code(name)),
            Seen::Stops => self.traced_crash(line),
            Seen::FalseContradiction { spin: None } => self.traced_false_contradiction(line),
            &Seen::FalseContradiction { spin: Some(spin) } => {
                self.traced_false_contradiction_at(line, spin)
            }
            Seen::StoredTwice {
                letter,
                name,
                index,
                other,
            } => self.traced_stored_twice(line, *letter, &code(name), *index, *other),
            Seen::Overwritten {
                letter,
                name,
                index,
                held,
            } => self.traced_overwritten(line, *letter, &code(name), *index, *held),
            &Seen::MissedContradiction { earlier, later } => self.traced_missed(earlier, later),
            &Seen::PrintsMore { then } => self.traced_goes_on(line, then),
            Seen::PrintsOther { text } => self.traced_extra_text(line, &code(text)),
            Seen::EndsSilently => self.traced_silence(),
            Seen::Unflushed => self.traced_unflushed(line),
            Seen::PrintsCells {
                name,
                printed,
                needed,
            } => self.traced_cells(&code(name), &list(printed), &list(needed)),
            Seen::Prints {
                text,
                right_wheel: Some(name),
            } => self.traced_output_of(&code(name), &code(text)),
            Seen::Prints { text, .. } => self.traced_output(&code(text)),
            // A symptom has no step.
            _ => String::new(),
        }
    }
}
