//! For each mistake: what was seen, its title, the rule that it breaks, and a hint that stops short
//! of the answer.

use super::Lang;
use crate::engine::diagnose::{Finding, Mistake, Seen, Suspicion};
use crate::view::escape;

messages! {
    found_no_main() { en: "There is no `main` for the program to start in.", ko: "프로그램을 시작할 `main`을 찾지 못했습니다." }
    found_needs_file(name: &str) {
        en: "Your program needs `{name}`, which is another file.",
        ko: "다른 파일(`{name}`)에 있는 코드를 사용합니다.",
    }
    found_writes_file(name: &str) {
        en: "Your program prints nothing, and it opens `{name}` to write to.",
        ko: "화면에는 아무것도 출력하지 않고, `{name}` 파일을 열어서 씁니다.",
    }
    found_exit_code(code: i32) {
        en: "The output is right, but your program ends with exit code {code}.",
        ko: "출력은 맞지만 0이 아닌 종료 코드({code})로 끝납니다.",
    }
    found_always_impossible() {
        en: "Your program prints `!` for every input that was tried.",
        ko: "시험한 모든 입력에서 `!`를 출력합니다.",
    }
    found_length(printed: usize, cells: usize) {
        en: "For a wheel of {cells} cells, your program prints {printed}.",
        ko: "바퀴는 {cells}칸인데 {printed}글자를 출력합니다.",
    }
    found_small_letters() { en: "Your program prints the letters in lower case.", ko: "글자를 소문자로 출력합니다." }
    found_numbers(a: usize) {
        en: "Your program prints {a} where the letter is A.",
        ko: "글자 A 대신 수({a})를 출력합니다.",
    }
    found_list() {
        en: "Your program prints the list itself, with its brackets and commas, and not its letters joined.",
        ko: "글자를 이어 붙이지 않고, 대괄호와 쉼표까지 리스트를 통째로 출력합니다.",
    }
    found_when_set(finding: &str) {
        en: "With the unset variable started at 0, this shows too. {finding}",
        ko: "값이 없는 변수를 0으로 시작하게 하면 이 실수도 드러납니다. {finding}",
    }
    hint_of_joining() {
        en: "Join the cells into one string, or print each with nothing after it.",
        ko: "칸들을 문자열 하나로 이어 붙이거나, 사이에 아무것도 넣지 말고 하나씩 출력하세요.",
    }
    title_of_list() { en: "prints the list, and not its letters", ko: "리스트를 통째로 출력함" }
    title_of_builds() { en: "answers differently when built another way", ko: "컴파일 방법에 따라 답이 달라짐" }
    hint_of_builds() {
        en: "Is each variable, and each item of an array, given a value before it is read?",
        ko: "모든 변수와 배열의 모든 칸에 값을 넣은 다음에 읽고 있나요?",
    }
    found_silence() { en: "Your program prints nothing.", ko: "프로그램이 아무것도 출력하지 않습니다." }
    found_silence_on_wheels() {
        en: "Your program prints nothing when the answer is not `!`.",
        ko: "정답이 `!`가 아닐 때 아무것도 출력하지 않습니다.",
    }
    found_silence_on_contradiction() {
        en: "Your program prints nothing for a log that contradicts itself.",
        ko: "정답이 `!`일 때 아무것도 출력하지 않습니다.",
    }
    found_extra_text() {
        en: "Your program prints other text around its answer.",
        ko: "정답이 아닌 내용까지 함께 출력합니다.",
    }
    found_separators() {
        en: "Your program prints something between the cells, such as a space, a comma or a newline.",
        ko: "칸과 칸 사이에 공백, 쉼표, 줄바꿈 같은 것을 출력합니다.",
    }
    found_cells_before_bang() {
        en: "Your program starts printing the wheel before it finds that the answer is `!`.",
        ko: "답이 `!`라는 것을 알아내기 전에 바퀴부터 출력하기 시작합니다.",
    }
    found_large_spin(cells: usize, from: usize) {
        en: "Here S is {from} and the wheel has {cells} cells. Whole turns should change nothing, but your program does something else when S has fewer of them.",
        ko: "이 입력은 S = {from}, N = {cells}입니다. S에서 N의 배수만 빼면 결과가 달라집니다.",
    }
    found_large_spins() {
        en: "Adding whole turns to several spins changes what your program does.",
        ko: "여러 S에 N의 배수를 더했을 뿐인데 결과가 달라집니다.",
    }
    suggests_one_digit() {
        en: "It reads only one digit of S.",
        ko: "S를 한 자리만 읽고 있습니다.",
    }
    suggests_one_wrap() {
        en: "It wraps round only once, which is not enough.",
        ko: "범위를 벗어난 위치를 한 번만 고쳐서는 모자랍니다.",
    }
    suggests_negative_remainder() {
        en: "The remainder is negative: in most languages, `%` of a number below zero is below zero.",
        ko: "나머지가 음수입니다. C, C++, Java에서는 음수에 `%`를 하면 결과도 음수입니다.",
    }
    found_out_of_bounds() {
        en: "Your program reaches outside an array or a string.",
        ko: "배열이나 문자열의 범위 밖에 접근합니다.",
    }
    found_crash() { en: "Your program stops with an error.", ko: "실행 도중에 오류가 납니다." }
    found_undefined() {
        en: "Built with extra checks, your program stops with an error.",
        ko: "메모리 검사를 켜고 실행하면 오류가 납니다.",
    }
    runtime_says(cause: &str) { en: "The error is `{cause}`.", ko: "오류 내용은 `{cause}`입니다." }
    found_uninitialised(variable: &str) {
        en: "Your program uses `{variable}` before giving it a value.",
        ko: "변수 `{variable}`에 값을 넣기 전에 사용합니다.",
    }
    found_build_dependence() {
        en: "Two builds of your program, each the same from run to run, give different answers.",
        ko: "같은 코드인데 컴파일 옵션을 바꾸면 답이 달라집니다.",
    }
    found_position_lost() {
        en: "Your program counts every spin from the same cell.",
        ko: "회전할 때마다 같은 칸에서부터 다시 셉니다.",
    }
    found_duplicate() {
        en: "Your program prints a wheel when the log puts one letter in two cells.",
        ko: "같은 글자가 서로 다른 두 칸에 나오는데도 `!`를 출력하지 않습니다.",
    }
    found_some_duplicates() {
        en: "Your program sometimes notices one letter in two cells, but here it prints a wheel.",
        ko: "한 글자가 두 칸에 나오는 것을 잡아낼 때도 있지만, 이 입력에서는 바퀴를 출력합니다.",
    }
    found_clash() {
        en: "Your program prints a wheel when the log puts two letters in one cell.",
        ko: "같은 칸에서 서로 다른 글자가 나오는데도 `!`를 출력하지 않습니다.",
    }
    found_some_clashes() {
        en: "Your program sometimes notices two letters in one cell, but here it prints a wheel.",
        ko: "한 칸에 두 글자가 나오는 것을 잡아낼 때도 있지만, 이 입력에서는 바퀴를 출력합니다.",
    }
    found_revisit() {
        en: "Your program prints `!` when a spin comes back to a cell and sees the same letter.",
        ko: "이미 본 칸으로 돌아와 같은 글자를 보았을 뿐인데 `!`를 출력합니다.",
    }
    found_unknowns_rejected() {
        en: "Your program accepts one unknown cell, but prints `!` when there are two.",
        ko: "모르는 칸이 하나일 때는 괜찮지만 둘이 되면 `!`를 출력합니다.",
    }
    found_going_on() {
        en: "Your program prints `!` and then prints more.",
        ko: "`!`를 출력한 뒤에도 출력을 계속합니다.",
    }
    found_anticlockwise() {
        en: "Your program prints the right letters, but the wrong way round the wheel.",
        ko: "글자는 맞지만 바퀴를 반대 방향으로 돌며 출력합니다.",
    }
    found_backwards() {
        en: "Your program prints the right answer back to front.",
        ko: "정답을 뒤에서부터 거꾸로 출력합니다.",
    }
    found_wrong_start() {
        en: "Your program starts printing the wheel from another cell than the last stop.",
        ko: "마지막에 멈춘 칸이 아닌 다른 칸부터 바퀴를 출력합니다.",
    }
    found_unknown_as(filler: &str) {
        en: "Your program prints `{filler}` for an unknown cell.",
        ko: "모르는 칸에 `?` 대신 다른 것(`{filler}`)을 출력합니다.",
    }
    found_unknown_blank() {
        en: "Your program prints a blank, or nothing, for an unknown cell.",
        ko: "모르는 칸을 공백으로 출력하거나 아예 빼먹습니다.",
    }
    found_unknown_rejected() {
        en: "Of the small wheels tried, your program prints `!` for each that has an unknown cell.",
        ko: "시험해 본 작은 바퀴 중 모르는 칸이 있는 것에서는 모두 `!`를 출력합니다.",
    }
    found_only_when(condition: &str) {
        en: "Of the inputs tried, your program fails only when {condition}. That is when it fails, and not why.",
        ko: "시험해 보니 {condition} 입력에서만 틀렸습니다. 틀리는 조건일 뿐, 원인은 아닙니다.",
    }
}

/// Declares the title, rule and hint of every mistake. The match makes a missing one an error.
macro_rules! catalogue {
    ($($mistake:ident { en: $en:expr, ko: $ko:expr, })*) => {
        fn entry(lang: Lang, mistake: Mistake) -> [&'static str; 3] {
            match (mistake, lang) {$(
                (Mistake::$mistake, Lang::En) => $en,
                (Mistake::$mistake, Lang::Ko) => $ko,
            )*}
        }
    };
}

catalogue! {
    NoMain {
        en: ["has no `main`",
             "A judge starts a program at `main`. In Java that is `public static void main(String[] args)`.",
             "Which function should run first? Check the spelling of `main`, and that it calls the rest."],
        ko: ["`main`이 없음",
             "채점기는 `main`부터 실행합니다. Java에서는 `public static void main(String[] args)`입니다.",
             "가장 먼저 실행할 함수는 무엇인가요? `main`의 철자를 확인하고, 거기서 나머지를 호출하세요."],
    }
    SeveralFiles {
        en: ["is in more than one file",
             "A judge gets one file, and nothing that is beside it.",
             "Move what it needs into this file, and take out the `import` or `#include`."],
        ko: ["코드가 여러 파일에 나뉘어 있음",
             "채점기에는 파일 하나만 낼 수 있습니다.",
             "필요한 코드를 이 파일로 옮기고, 그 파일을 부르는 `import`나 `#include`는 지우세요."],
    }
    OutputToFile {
        en: ["writes its answer to a file",
             "A judge reads only what is printed on the screen, to standard output.",
             "Print the answer, and take out the line that opens the file."],
        ko: ["답을 파일에 씀",
             "채점기는 화면에 출력한 내용만 읽습니다.",
             "파일을 여는 줄을 지우고, 답을 화면에 출력하세요."],
    }
    ExitCode {
        en: ["ends with an exit code other than 0",
             "A judge takes any exit code but 0 for a runtime error, also after `!`.",
             "What number does it give to `exit`, or return from `main`?"],
        ko: ["종료 코드가 0이 아님",
             "`!`를 출력한 경우에도 종료 코드가 0이 아니면 런타임 에러입니다.",
             "`exit`에 넘기거나 `main`에서 반환하는 값이 0인가요?"],
    }
    AlwaysImpossible {
        en: ["always prints `!`",
             "A log of one spin can never contradict itself.",
             "Work out the condition that leads to `!` for the very first spin, when every cell is unknown."],
        ko: ["언제나 `!`를 출력함",
             "회전이 한 번뿐인 입력에는 모순이 있을 수 없습니다.",
             "모든 칸이 비어 있는 첫 회전에서, `!`로 가는 조건이 왜 참이 되는지 계산해 보세요."],
    }
    WrongLength {
        en: ["prints too many cells, or too few",
             "The answer has exactly N cells.",
             "Count how often the printing goes round. Where does it start, and is its end included?"],
        ko: ["출력하는 칸의 수가 N이 아님",
             "답은 정확히 N글자입니다.",
             "출력을 몇 번 하는지 세어 보세요. 어디서 시작하나요? 끝 값도 포함되나요?"],
    }
    LetterCase {
        en: ["prints small letters",
             "The letters are capitals, as in the input.",
             "Where is a letter changed between reading and printing?"],
        ko: ["소문자로 출력함",
             "글자는 입력과 똑같이 대문자로 출력해야 합니다.",
             "읽은 글자가 출력되기 전에 어디서 바뀌나요?"],
    }
    LettersAsNumbers {
        en: ["prints letters as numbers",
             "Each known cell is printed as its letter.",
             "What is the type of what you print? Arithmetic on a character gives a number, and so does `%d`."],
        ko: ["글자를 수로 출력함",
             "아는 칸은 그 글자로 출력해야 합니다.",
             "출력하는 값의 자료형은 무엇인가요? 문자로 계산한 결과나 `%d`는 수로 출력됩니다."],
    }
    MisreadInput {
        en: ["misreads the input",
             "The first line has N and then K. Each of the K lines after it has a number and a letter.",
             "Print each value just after you read it. Is it what the input has at that place?"],
        ko: ["입력을 잘못 읽음",
             "첫 줄에는 N과 K가 차례로 있고, 그다음 K줄에는 수 하나와 글자 하나가 있습니다.",
             "값을 읽자마자 출력해 보세요. 입력의 그 자리에 있는 값과 같은가요?"],
    }
    UnsetVariable {
        en: ["uses a variable that has no value yet",
             "In C and C++, a variable in a function does not start at 0. Until it is given a value, anything can happen.",
             "What should it hold before it is first used? Give it that where it is declared."],
        ko: ["값을 넣지 않은 변수를 사용함",
             "C와 C++에서 함수 안의 변수는 0으로 시작하지 않습니다. 값을 넣기 전에는 쓰레기 값이 들어 있습니다.",
             "처음 쓰기 전에 어떤 값이 들어 있어야 할까요? 선언할 때 그 값을 넣어 주세요."],
    }
    EndlessLoop {
        en: ["has a loop that does not end",
             "No loop needs to go round more than a few thousand times, even on the largest input.",
             "What must change for its condition to become false? Does that change each time round?"],
        ko: ["반복문이 끝나지 않음",
             "가장 큰 입력에서도 반복문 하나가 수천 번 넘게 돌 일은 없습니다.",
             "조건이 거짓이 되려면 어떤 값이 바뀌어야 하나요? 반복할 때마다 그 값이 바뀌고 있나요?"],
    }
    LetterNotStored {
        en: ["does not put the letter on the wheel",
             "Each spin shows the letter of the cell that it stops on, and the answer must have it there.",
             "Which line puts the letter into the cell? Does it run, and does it assign?"],
        ko: ["글자를 바퀴에 저장하지 않음",
             "회전이 멈춘 칸의 글자는 답에서도 그 칸에 있어야 합니다.",
             "칸에 글자를 넣는 줄은 어디인가요? 그 줄이 실행되나요? 대입이 맞나요?"],
    }
    Parting {
        en: ["does something that the real wheel does not",
             "After each spin, a program must know what someone who watches the wheel knows.",
             "Follow this input on paper up to that line. What should each value be there?"],
        ko: ["실제 바퀴와 다르게 동작함",
             "회전이 끝날 때마다 프로그램의 값은 실제 바퀴의 상태와 맞아야 합니다.",
             "이 입력을 그 줄까지 종이에 그려 가며 따라가 보세요. 그때 각 값은 얼마여야 하나요?"],
    }
    NoOutput {
        en: ["prints nothing",
             "Every input has an answer, the wheel or `!`, and it goes to standard output.",
             "Follow each way that your program can end. Does each one print, and if it uses a `BufferedWriter`, does it call `flush()`?"],
        ko: ["아무것도 출력하지 않음",
             "어떤 입력이든 바퀴나 `!` 중 하나를 출력해야 합니다.",
             "프로그램이 끝나는 경우를 하나씩 따라가 보세요. 모든 경우에 출력하나요? `BufferedWriter`를 쓴다면 `flush()`를 호출했나요?"],
    }
    ExtraOutput {
        en: ["prints more than the answer",
             "The output must be one word and nothing else: the N cells side by side, or `!`.",
             "A judge reads everything you print: debug lines, prompts, and in Python the words in `input(\"...\")`. Take out all that is not the answer."],
        ko: ["정답 외의 내용도 출력함",
             "출력은 N칸을 붙여 쓴 한 단어나 `!` 하나뿐이어야 합니다.",
             "채점기는 확인용 출력과 안내 문구(Python의 `input(\"...\")` 포함)까지 전부 읽습니다. 정답이 아닌 출력은 지우세요."],
    }
    LargeSpin {
        en: ["goes wrong on long spins",
             "S can be up to 100, many times round the wheel, and a whole turn changes nothing.",
             "Is all of S read? However large it is, the position must end up between 0 and N-1."],
        ko: ["S가 크면 틀림",
             "S는 100까지 커질 수 있어 바퀴가 여러 번 돌기도 하지만, 한 바퀴를 다 돌면 제자리입니다.",
             "S를 끝까지 읽고 있나요? S가 아무리 커도 회전 뒤의 위치는 0과 N-1 사이여야 합니다."],
    }
    OutOfBounds {
        en: ["indexes outside an array",
             "The items of an array are numbered from 0 to one less than its size.",
             "Where does the index get that value? If it is negative, look at what `%` gives for a negative number. If it is too large, there can be 25 cells, 100 spins and 26 letters."],
        ko: ["배열의 범위를 벗어남",
             "배열의 칸 번호는 0부터 (크기 - 1)까지입니다.",
             "인덱스가 어디서 그 값이 되나요? 음수라면 음수에 `%`를 한 결과를 살펴보세요. 너무 크다면 칸은 최대 25개, 회전은 최대 100번, 글자는 26가지임을 떠올려 보세요."],
    }
    Crash {
        en: ["stops with an error",
             "A program must run to its end on every valid input, and exit with code 0.",
             "Run it yourself on this input. What value does each variable have at that point, and where was it set?"],
        ko: ["실행 도중 오류가 남",
             "어떤 입력에서도 오류 없이 끝까지 실행되어야 합니다.",
             "이 입력으로 직접 실행해 보세요. 그 지점에서 각 변수의 값은 무엇이고, 어디서 정해졌나요?"],
    }
    PositionLost {
        en: ["counts each spin from a fixed cell",
             "Nobody resets the wheel: each spin starts where the one before stopped.",
             "Two spins of 1 end on different cells. What does your program remember from one spin to the next?"],
        ko: ["이전 회전의 위치를 이어 가지 않음",
             "바퀴는 처음 자리로 돌아가지 않습니다. 회전은 바로 앞 회전이 멈춘 칸에서 시작합니다.",
             "1칸씩 두 번 돌리면 서로 다른 칸에 멈춥니다. 다음 회전으로 넘어갈 때 무엇을 기억해 두나요?"],
    }
    DuplicateLetter {
        en: ["accepts one letter in two cells",
             "No letter appears twice on a wheel, so the answer to such a log is `!`. No sample needs this rule.",
             "Before a letter goes into an empty cell, what must be true of all the other cells? A letter may still be seen again in its own cell."],
        ko: ["같은 글자가 두 칸에 있어도 `!`를 출력하지 않음",
             "바퀴에 같은 글자는 한 번만 나오므로 이런 입력의 답은 `!`입니다. 예제에는 이런 경우가 없습니다.",
             "빈칸에 글자를 넣기 전에, 나머지 칸에 대해서는 무엇을 확인해야 할까요? 같은 칸에서 같은 글자를 또 보는 것은 괜찮습니다."],
    }
    CellClash {
        en: ["accepts two letters in one cell",
             "A cell holds one letter for good, so the answer to such a log is `!`.",
             "What does your program do when a spin stops on a cell that already has a letter?"],
        ko: ["한 칸에 두 글자가 와도 `!`를 출력하지 않음",
             "한 칸의 글자는 바뀌지 않으므로 이런 입력의 답은 `!`입니다.",
             "이미 글자가 있는 칸에 멈추면 프로그램은 어떻게 하나요?"],
    }
    Revisit {
        en: ["rejects a letter seen again in its own cell",
             "The wheel may stop on one cell many times. Seeing the same letter there is no contradiction.",
             "A letter that was seen before, or a cell that is filled, is not always wrong. When is it fine? Every test that leads to `!` must let that case through."],
        ko: ["같은 칸에서 같은 글자를 다시 보면 `!`를 출력함",
             "바퀴는 같은 칸에 여러 번 멈출 수 있고, 그 칸에서 같은 글자를 또 보는 것은 모순이 아닙니다.",
             "이미 나온 글자나 이미 채운 칸이라고 해서 늘 모순은 아닙니다. 어떤 때는 괜찮을까요? `!`로 가는 조건은 모두 그 경우를 통과시켜야 합니다."],
    }
    UnknownAsDuplicate {
        en: ["rejects a wheel for having several `?`",
             "`?` is not a letter, and any number of cells may be unknown.",
             "When you look for two cells that are equal, which cells should take part?"],
        ko: ["`?`가 여럿이면 `!`를 출력함",
             "`?`는 글자가 아니어서 모르는 칸은 몇 개든 있을 수 있습니다.",
             "같은 값이 든 두 칸을 찾을 때, 어떤 칸끼리만 비교해야 할까요?"],
    }
    OutputAfterContradiction {
        en: ["prints `!` and goes on",
             "When no wheel fits the log, the whole output is a single `!`.",
             "After `!` is printed, what runs next? Leaving a loop is not the same as ending the program."],
        ko: ["`!`를 출력하고도 계속함",
             "모순이 있으면 `!` 하나만 출력해야 합니다.",
             "`!`를 출력한 다음에는 무엇이 실행되나요? 반복문을 나오는 것과 프로그램을 끝내는 것은 다릅니다."],
    }
    Direction {
        en: ["reads the wheel anticlockwise",
             "The answer is read clockwise, which is against the order in which the cells pass the pointer.",
             "Draw three cells and turn them by one. On which side of the pointer is the letter that you just left? Reverse either the spin or the printing, and not both. If an index then counts down, -1 stands for N-1, -2 for N-2, and so on. In C, C++ and Java, `%` leaves a negative number negative."],
        ko: ["바퀴를 반시계 방향으로 읽음",
             "답은 시계 방향으로 읽습니다. 칸들이 화살표를 지나가는 순서와는 반대입니다.",
             "세 칸짜리 바퀴를 그려 한 칸 돌려 보세요. 방금 지나간 글자는 화살표의 어느 쪽에 있나요? 회전과 출력 중 한쪽만 방향을 바꾸세요. 인덱스를 줄여 간다면 -1은 N-1번 칸, -2는 N-2번 칸을 뜻합니다. C, C++, Java에서는 음수에 `%`를 해도 음수입니다."],
    }
    StartCell {
        en: ["does not start from the last stop",
             "The answer starts at the cell under the pointer after the last spin.",
             "The first letter of the answer is always the last letter of the input. Where does your printing start?"],
        ko: ["마지막에 멈춘 칸부터 출력하지 않음",
             "답은 마지막 회전이 끝났을 때 화살표가 가리키는 칸에서 시작합니다.",
             "답의 첫 글자는 언제나 입력의 마지막 글자입니다. 출력을 어느 칸에서 시작하나요?"],
    }
    UnknownCell {
        en: ["prints something other than `?` for an unknown cell",
             "Each cell that no spin stopped on is printed as `?`.",
             "What does a cell hold before any letter is put in it, and what does that look like when printed?"],
        ko: ["모르는 칸을 `?`로 출력하지 않음",
             "한 번도 멈추지 않은 칸은 `?`로 출력합니다.",
             "글자를 넣기 전의 칸에는 무엇이 들어 있고, 그것을 출력하면 어떻게 보이나요?"],
    }
    OnlyWhen {
        en: ["fails only on some kinds of input",
             "A solution must be right for every N from 2 to 25, K from 1 to 100, and S from 1 to 100.",
             "Run it on this input, and on one like it that it passes. Where do the two runs first differ?"],
        ko: ["특정한 입력에서만 틀림",
             "N은 2부터 25까지, K와 S는 1부터 100까지 어떤 값이 와도 맞아야 합니다.",
             "이 입력과, 비슷하지만 맞는 입력으로 각각 실행해 보세요. 어디서부터 달라지나요?"],
    }
}

impl Lang {
    /// What the program does, and what the rule is.
    pub fn finding(self, finding: &Finding) -> String {
        let seen = self.seen(finding);
        match finding.mistake() {
            // What these saw says it all.
            Mistake::Crash | Mistake::OnlyWhen | Mistake::Parting => seen,
            mistake if finding.is_hidden => {
                self.found_when_set(&format!("{seen} {}", self.rule(mistake)))
            }
            mistake => format!("{seen} {}", self.rule(mistake)),
        }
    }

    pub fn title_of(self, finding: &Finding) -> String {
        match finding.seen {
            Seen::Unset(None) => self.title_of_builds(),
            Seen::List => self.title_of_list(),
            Seen::Parted(ref what) if let Some([title, _]) = self.heading_of(what) => title.into(),
            _ => self.title(finding.mistake()),
        }
    }

    pub fn hint_for(self, finding: &Finding) -> String {
        let on_wrapping = finding
            .divergence
            .as_ref()
            .and_then(|divergence| self.hint_on_wrapping(divergence));
        match finding.seen {
            _ if let Some(hint) = on_wrapping => hint,
            Seen::Died {
                fault: Some(fault), ..
            } => self.fault(fault)[1].to_owned(),
            Seen::Unset(None) => self.hint_of_builds(),
            Seen::Parted(ref what) if let Some([_, hint]) = self.heading_of(what) => hint.into(),
            Seen::List | Seen::Separators => self.hint_of_joining(),
            _ => self.hint(finding.mistake()),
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
            Seen::LongSpin {
                cells,
                from,
                suspicion,
                is_confirmed,
            } => {
                let cause = suspicion
                    .filter(|_| *is_confirmed)
                    .map(|suspicion| match suspicion {
                        Suspicion::OneDigit => self.suggests_one_digit(),
                        Suspicion::OneWrap => self.suggests_one_wrap(),
                        Suspicion::NegativeRemainder => self.suggests_negative_remainder(),
                    });
                self.found_large_spin(*cells, *from)
                    + &cause.map(|cause| format!(" {cause}")).unwrap_or_default()
            }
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
            Seen::Parted(what) => {
                self.divergence(what, finding.divergence.as_ref().map_or(0, |one| one.line))
            }
            Seen::OnlyWhen(traits) => {
                let traits: Vec<_> = traits.iter().map(|&one| self.input_trait(one)).collect();
                self.found_only_when(&traits.join(&self.and()))
            }
        }
    }

    pub fn title(self, mistake: Mistake) -> String {
        entry(self, mistake)[0].to_owned()
    }

    pub fn rule(self, mistake: Mistake) -> String {
        entry(self, mistake)[1].to_owned()
    }

    pub fn hint(self, mistake: Mistake) -> String {
        entry(self, mistake)[2].to_owned()
    }
}
