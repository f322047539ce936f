//! What a line did, and what is wrong where a run goes wrong. These stand beside code, as plain text.
//! In Korean a name or a value is followed by a noun or a sign, as its particle would depend on how
//! it is read aloud.

use crate::Contradiction;
use crate::engine::diagnose::{Act, Wrong};
use crate::engine::trace::{Named, Value};
use crate::view::escape;
use crate::view::style::cut;

messages! {
    in_spin(spin: usize, label: &str) { en: "spin {spin}: {label}", ko: "{spin}번째 회전: {label}" }
    act_loops(rounds: usize) { en: "goes round {rounds}×", ko: "{rounds}번 반복" }
    act_prints(text: &str) { en: "prints {text}", ko: "{text} 출력" }
    a_line_end() { en: "a line end", ko: "줄바꿈" }
    as_values(outcome: &str, values: &str) { en: "{outcome}, as {values}", ko: "{outcome} ({values})" }
    with_length(value: &str, length: usize) { en: "{value} ({length} items)", ko: "{value} ({length}칸)" }
    opens_the_file() { en: "the file is opened here", ko: "여기서 파일을 엽니다" }

    wrong_fails() { en: "the error comes here", ko: "여기서 오류가 납니다" }
    wrong_unset(name: &str) { en: "{name} has no value yet", ko: "{name}에는 아직 값이 없습니다" }
    wrong_same_text(text: &str) { en: "both strings are {text}, and are found to differ", ko: "두 문자열 모두 {text}인데 다르다고 나옵니다" }
    wrong_copy(name: &str, value: &str) { en: "the caller's {name} stays {value}", ko: "호출한 쪽은 {name} = {value} 그대로입니다" }
    wrong_stuck(values: &str) { en: "this never changes: {values}", ko: "몇 번을 돌아도 {values} 그대로입니다" }
    wrong_clash(earlier: usize, later: usize) {
        en: "spins {earlier} and {later} show two letters in one cell", ko: "{earlier}번째와 {later}번째 회전: 한 칸에 두 글자",
    }
    wrong_duplicate(earlier: usize, later: usize) {
        en: "spins {earlier} and {later} show one letter in two cells", ko: "{earlier}번째와 {later}번째 회전: 두 칸에 같은 글자",
    }
    wrong_cells(name: &str, taken: &str, needed: &str) {
        en: "it takes {name}{taken}; the answer is {name}{needed}", ko: "출력한 칸은 {name}{taken}, 필요한 칸은 {name}{needed}",
    }
    wrong_order(name: &str, needed: &str) { en: "the answer is {name}{needed}", ko: "필요한 칸은 {name}{needed}" }

    // Rules of the language that take the place of a mistake's hint, where the steps show them at work.
    hint_of_remainder() {
        en: "In this language, the remainder of a number below 0 can be below 0. Adding N to that remainder gives the cell.",
        ko: "이 언어에서는 음수를 나눈 나머지가 음수일 수 있습니다. 그 나머지에 N을 더하면 맞는 칸이 됩니다.",
    }
    hint_of_size() {
        en: "A size has no sign, so a number below 0 becomes huge before it is divided by one. An int does not do that.",
        ko: "컨테이너의 크기는 부호 없는 정수라서, 음수를 이 값으로 나누면 음수가 먼저 아주 큰 양수로 바뀝니다. int로 나누면 그렇지 않습니다.",
    }
    hint_of_find() {
        en: "`find` gives a position, not true or false. For a letter that is absent it gives npos in C++ and -1 in Python.",
        ko: "`find`는 참이나 거짓이 아니라 위치를 돌려줍니다. 글자가 없을 때는 C++에서는 npos, Python에서는 -1을 돌려줍니다.",
    }
    hint_of_sharing() {
        en: "Cells that hold one and the same object change together. Each cell needs an object of its own.",
        ko: "여러 칸이 같은 객체 하나를 가리키면 함께 바뀝니다. 칸마다 객체를 따로 만들어야 합니다.",
    }
    hint_of_buffer() {
        en: "What is written to a buffer comes out only once it is flushed or closed. That is needed on every way out.",
        ko: "버퍼에 쓴 내용은 flush하거나 닫아야 출력됩니다. 프로그램이 어디서 끝나든 그래야 합니다.",
    }
    hint_of_stuck_loop() {
        en: "A loop ends only when its condition changes. Which step should change these values, and why does it not?",
        ko: "반복문은 조건에 쓰인 값이 바뀌어야 끝납니다. 어느 줄에서 그 값이 바뀌어야 하고, 왜 바뀌지 않나요?",
    }
    hint_of_return() {
        en: "A function with a result must return one on every way through it. One with no result is declared void.",
        ko: "반환형이 있는 함수는 어느 경우에나 값을 반환해야 합니다. 반환할 값이 없다면 반환형은 void입니다.",
    }
}

cases! {
    /// `show` writes a value.
    act(self, act: &Act, show: &dyn Fn(&Value) -> String);

    Act::Sets { name, old: Some(old), new } => (format!("{name}: {} → {}", show(old), show(new)))
    Act::Sets { name, new, .. } => (format!("{name} = {}", show(new)))
    Act::Fills(name, indexes, value) => {
        let (first, last, value) = (indexes.start(), indexes.end(), show(value));
        en: "puts {value} in {name}[{first}] to {name}[{last}]", ko: "{name}[{first}]부터 {name}[{last}]까지 {value} 넣음",
    }
    Act::Names(name) => { en: "declares {name}", ko: "{name} 선언" }
    Act::Declares(name) => { en: "{name} gets no value", ko: "{name}: 값을 넣지 않음" }
    Act::Keeps((name, value)) => {
        let value = show(value);
        en: "{name} stays {value}", ko: "{name} = {value} 그대로",
    }
    Act::Tests(true) => (self.is_true())
    Act::Tests(false) => (self.is_false())
    Act::Loops(rounds, Some((name, values))) if *rounds <= 8 => (
        format!("{}: {name} = {}", self.act_loops(*rounds), Vec::from_iter(values.iter().map(Value::to_string)).join(", "))
    )
    Act::Loops(rounds, _) => (self.act_loops(*rounds))
    Act::Prints(text) if text.trim_matches('\n').is_empty() => (self.act_prints(&self.a_line_end()))
    Act::Prints(text) => (self.act_prints(&quoted(text)))
    Act::DoesNothing => { en: "nothing follows", ko: "실행할 문장이 없음" }
    Act::Runs => { en: "runs", ko: "실행됨" }
    Act::NotRun => { en: "has not run by then", ko: "그때까지 실행되지 않음" }
}

cases! {
    wrong(self, wrong: &Wrong, show: &dyn Fn(&Value) -> String);

    Wrong::AsTitled => { en: "it goes wrong here", ko: "여기서 잘못됩니다" }
    Wrong::Fails => (self.wrong_fails())
    Wrong::Misread(line) => { en: "the input has \"{line}\" for this spin", ko: "이 회전의 입력은 \"{line}\"입니다" }
    Wrong::SpinCount { played, spins } if played > spins => { en: "K is {spins}, and this begins one spin more", ko: "K = {spins}인데 회전을 한 번 더 시작합니다" }
    Wrong::SpinCount { played, spins } => { en: "K is {spins}, and this ends after {played}", ko: "K = {spins}인데 {played}번만 처리하고 끝납니다" }
    Wrong::Length { name, length, cells } => {
        en: "N is {cells}, and the length of {name} is {length}", ko: "N = {cells}인데 {name}의 길이는 {length}입니다",
    }
    Wrong::OffWheel { index, value, first, last } => {
        en: "{index} is {value}, and the cells are {first} to {last}", ko: "칸은 {first}~{last}번인데 {index} = {value}입니다",
    }
    Wrong::Moved { spins: [one, other], clicks, from, to } => {
        en: "spins {one} and {other} are a turn of {clicks} apart, but use cells {from} and {to}", ko: "{one}번째와 {other}번째 회전은 {clicks}칸 차이인데, 코드는 {from}번과 {to}번 칸을 씁니다",
    }
    Wrong::ManyCells(count) => { en: "this one store puts the letter into {count} cells at once", ko: "한 번 넣었는데 글자가 {count}칸에 한꺼번에 들어갑니다" }
    Wrong::Turned { name, held, truth } => {
        let held = show(held);
        en: "the spin should end with {truth}, and ends with {name} = {held}", ko: "회전이 끝난 뒤 실제 바퀴는 {truth}, 내 코드는 {name} = {held}",
    }
    Wrong::TwoCells { looked, stored } => { en: "the spin looks at cell {looked}, and its letter goes to cell {stored}", ko: "확인하는 칸은 {looked}번인데 글자는 {stored}번 칸에 들어갑니다" }
    Wrong::NotOnWheel { letter, name } => { en: "the spin ends, and {letter} is not in {name}", ko: "회전이 끝났는데 {name}에 글자({letter})가 없습니다" }
    Wrong::Outside { name, index, length } => {
        en: "the index is {index}, and the length of {name} is {length}", ko: "{name}의 길이는 {length}인데 인덱스는 {index}입니다",
    }
    Wrong::Unset(name) => (self.wrong_unset(name))
    Wrong::Argument(name) => { en: "{name} cannot be read like this", ko: "{name}에는 이렇게 입력받을 수 없습니다" }
    Wrong::Hidden(name) => { en: "{name} is no longer Python's function", ko: "내장 함수 {name} 이름을 덮어썼습니다" }
    Wrong::SameText(text) => (self.wrong_same_text(&show(text)))
    Wrong::Unchanged((name, value)) => (self.wrong_copy(name, &show(value)))
    Wrong::NoReturn(name) => { en: "{name} ends after this, and returns no value", ko: "{name} 함수가 값을 반환하지 않고 끝납니다" }
    Wrong::Stuck(values) => (self.wrong_stuck(&listed(values, show)))
    Wrong::StillGoing { rounds } => { en: "still going after {rounds} rounds, which is too long", ko: "{rounds}번을 돌아도 끝나지 않습니다" }
    Wrong::NoRuleBroken => { en: "this leads to !, and no rule is broken", ko: "모순이 없는데 여기서 답이 !로 정해집니다" }
    Wrong::RuleBroken(Contradiction::Clash { earlier, later, .. }) => (self.wrong_clash(earlier + 1, later + 1))
    Wrong::RuleBroken(Contradiction::Duplicate { earlier, later, .. }) => (self.wrong_duplicate(earlier + 1, later + 1))
    Wrong::NotTheAnswer => { en: "this prints what the answer does not have", ko: "정답에 없는 내용을 출력합니다" }
    Wrong::Buffered => { en: "this runs, and nothing comes out", ko: "실행되지만 아무것도 출력되지 않습니다" }
    Wrong::NothingPrinted => { en: "nothing is printed, here or later", ko: "여기서도 그 뒤에도 출력이 없습니다" }
    Wrong::Cells { name, taken, needed } if taken.is_empty() => (self.wrong_order(name, &indexes(needed)))
    Wrong::Cells { name, taken, needed } => (self.wrong_cells(name, &indexes(taken), &indexes(needed)))
    Wrong::Answer(answer) => { en: "the answer is {answer}", ko: "정답은 {answer}입니다" }
}

/// Only the first three, as with more a label would not fit a line.
pub fn listed(values: &[Named], show: &dyn Fn(&Value) -> String) -> String {
    let each = |(name, value): &Named| format!("{name} = {}", show(value));
    Vec::from_iter(values.iter().take(3).map(each)).join(", ")
}

fn quoted(printed: &str) -> String {
    let text = escape::line(printed.strip_suffix('\n').unwrap_or(printed));
    format!("\"{}\"", cut(&text, 32))
}

fn indexes(indexes: &[i64]) -> String {
    let each = indexes.iter().map(|index| format!("[{index}]"));
    cut(&Vec::from_iter(each).join(", "), 26)
}
