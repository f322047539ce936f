//! One record for each mistake: its title, the rule that it breaks, a hint, and what to do.
//!
//! A title goes on from "Your program", and from "Your program no longer". A hint states a rule, or
//! asks about a value in the steps. It never supposes what the code looks like, and so quotes no code.

use super::Lang;
use crate::engine::diagnose::Mistake;

/// The match makes a missing record an error.
macro_rules! records {
    ($($mistake:ident { en: $en:expr, ko: $ko:expr, })*) => {
        fn record(lang: Lang, mistake: Mistake) -> [&'static str; 4] {
            match (mistake, lang) {$(
                (Mistake::$mistake, Lang::En) => $en,
                (Mistake::$mistake, Lang::Ko) => $ko,
            )*}
        }
    };
}

/// What to do, where several mistakes have one mend. In English and Korean.
const MOVE: [&str; 2] = [
    "If an index stands for the pointer, set it once, before the first spin. Add S to it at every spin, or subtract S at every spin. \
     For cells from 0, then keep the remainder after dividing by N, and add N if that is below 0. If the cells move instead, take the \
     cell at one end round to the other end, S times, and only then look at the cell under the pointer.",
    "인덱스로 화살표를 나타낸다면 첫 회전 전에 한 번만 초기화하고, 회전마다 S를 더하세요(매번 빼도 됩니다). 칸을 0부터 센다면 그 값을 N으로 \
     나눈 나머지로 바꾸고, 음수이면 N을 더합니다. 칸들을 직접 움직인다면 한쪽 끝 칸을 반대쪽 끝으로 옮기는 일을 S번 한 뒤에 화살표 아래 칸을 보세요.",
];
const DECIDE: [&str; 2] = [
    "At each stop, decide in this order before you store anything. If the cell holds this very letter, go on to the next spin. If it \
     holds another letter, the answer is `!`. If it is empty and another cell holds this letter, the answer is `!`. Otherwise store the \
     letter. Once the answer is `!`, it stays so. A check after the last spin must pass over every empty cell.",
    "회전이 멈추면 글자를 넣기 전에 이 순서로 판단하세요. 그 칸에 같은 글자가 있으면 다음 회전으로 넘어갑니다. 다른 글자가 있으면 답은 `!`입니다. \
     빈칸인데 그 글자가 다른 칸에 있어도 답은 `!`입니다. 그 밖에는 글자를 넣습니다. 답이 한 번 `!`가 되면 끝까지 `!`입니다. 회전이 모두 끝난 뒤에 검사한다면 빈칸은 건너뛰세요.",
];
const PRINT_ONCE: [&str; 2] = [
    "Print in one place only, after the last spin: `!` if there was a contradiction, and otherwise the N cells with nothing between \
     them. Remove every other print and prompt.",
    "출력은 마지막 회전이 끝난 뒤 한 곳에서만 하세요. 모순이 있었으면 `!`를, 없었으면 N칸을 붙여서 출력합니다. 나머지 출력문과 안내 문구는 모두 지우세요.",
];
const READ_OFF: [&str; 2] = [
    "Print exactly N cells, starting at the last stop. If a spin adds S to an index, count down, and go on from the first cell to the \
     last. If it subtracts S, count up, and go on from the last cell to the first. If the cells move, take the last to the front for \
     each click, keep the pointer at the front, and print from front to back.",
    "마지막에 멈춘 칸부터 정확히 N칸을 출력하세요. 회전할 때 S를 더한다면 인덱스를 1씩 줄여 가며(첫 칸 다음은 마지막 칸), S를 뺀다면 늘려 가며(마지막 칸 \
     다음은 첫 칸) 출력합니다. 칸들을 움직인다면 한 칸 돌 때마다 맨 뒤 칸을 맨 앞으로 옮기고, 맨 앞을 화살표로 삼아 앞에서부터 출력합니다.",
];
const SAME_LETTER: [&str; 2] = [
    "Store each letter just as it was read, as a character, and print that character.",
    "글자를 읽은 그대로 문자로 저장하고, 그 문자를 그대로 출력하세요.",
];
const READ: [&str; 2] = [
    "Read N and then K as whole numbers. Then, K times, read S as a whole number, pass over the space, and read the letter. Take each \
     value by the white space around it, never by its column, and use one reader for all of the input.",
    "N과 K를 차례로 정수로 읽으세요. 그다음 K번 반복하면서 S를 정수로 읽고, 공백을 건너뛴 뒤 글자를 읽으세요. 값은 줄 안의 위치가 아니라 공백을 \
     기준으로 나누고, 입력 전체를 한 가지 방법으로 읽으세요.",
];
const START_VALUES: [&str; 2] = [
    "Give each variable a value before its first use: the number from the input for N and K, 0 for a position or a count, false for a \
     flag that marks a contradiction, and the mark for empty in each cell.",
    "모든 변수에 처음 사용하기 전에 값을 넣으세요. N과 K에는 입력받은 수를, 위치나 개수에는 0을, 모순을 표시하는 변수에는 거짓을, 배열의 각 칸에는 빈칸 \
     표시를 넣습니다.",
];

records! {
    InputNotRead {
        en: ["ignores the input",
             "A judge gives the input as if it were typed, and it differs from case to case.",
             "These values are the same for every input. Where should they come from?",
             READ[0]],
        ko: ["입력을 읽지 않음",
             "채점기는 키보드로 치듯이 입력을 주고, 그 내용은 매번 다릅니다.",
             "어떤 입력을 넣어도 이 값들이 똑같습니다. 이 값들은 어디서 와야 할까요?",
             READ[1]],
    }
    ScanfArgument {
        en: ["gives `scanf` the wrong kind of argument",
             "`scanf` needs a variable's address, and a conversion that fits its type.",
             "& before a name gives its address. %d is for a number, and %s for an array. One letter takes %c, with a space before it.",
             "Use the format \"%d %c\" for a spin, and put & before the name of the number and of the letter."],
        ko: ["`scanf`에 맞지 않는 인자를 넘김",
             "`scanf`에는 변수의 주소와, 그 자료형에 맞는 서식이 필요합니다.",
             "변수 이름 앞에 &를 붙이면 주소가 됩니다. %d는 정수, %s는 문자 배열에 씁니다. 글자 하나는 앞에 공백을 둔 %c로 읽습니다.",
             "회전 하나는 \"%d %c\" 서식으로 읽고, 수를 받을 변수와 글자를 받을 변수 앞에 모두 &를 붙이세요."],
    }
    MisreadInput {
        en: ["misreads the input",
             "After N and K, each line has S (1 to 100), a space and a letter.",
             "Compare what was read with the input. S can have up to three digits, and a space or a line end stays in the input until something reads it.",
             READ[0]],
        ko: ["입력을 잘못 읽음",
             "N과 K 다음에는 줄마다 S(1~100), 공백, 글자 하나가 있습니다.",
             "읽은 값을 입력과 비교해 보세요. S는 세 자리 수일 수도 있고, 공백과 줄바꿈은 읽어 내기 전까지 입력에 남아 있습니다.",
             READ[1]],
    }
    SpinCount {
        en: ["plays too many spins, or too few",
             "The first line has N and then K. There are exactly K spins, and each counts.",
             "What decides how often this goes round? Only K or a contradiction may, and K must still have its value here.",
             "Make the loop over the spins go round exactly K times, with one spin each time. If it counts from 0 it stops before K, and if from 1 it includes K. Only a contradiction may leave it early."],
        ko: ["회전을 K번 처리하지 않음",
             "첫 줄에는 N과 K가 차례로 있습니다. 회전은 정확히 K번이고 하나도 빠뜨리면 안 됩니다.",
             "반복 횟수를 정하는 것은 무엇인가요? K번을 다 돌거나 모순을 찾았을 때만 끝나야 하고, K의 값도 그대로여야 합니다.",
             "회전을 하나씩 처리하는 반복문이 정확히 K번 돌게 하세요. 0부터 센다면 K - 1까지, 1부터 센다면 K까지 돌아야 합니다. 모순을 찾았을 때만 중간에 빠져나와도 됩니다."],
    }
    HiddenBuiltin {
        en: ["hides one of Python's own names",
             "A name that you give to something is no longer that of Python's function.",
             "One name can mean only one thing at a time. Which of the two can you rename?",
             "Give your own variable or function another name, in every place where you meant yours."],
        ko: ["Python 내장 함수의 이름을 덮어씀",
             "내장 함수와 같은 이름으로 변수나 함수를 만들면 그 내장 함수는 쓸 수 없게 됩니다.",
             "한 이름은 한 번에 하나만 가리킵니다. 둘 중 어느 쪽 이름을 바꿀 수 있을까요?",
             "직접 만든 변수나 함수의 이름을 바꾸세요. 그 변수나 함수를 쓰는 곳도 모두 함께 바꿔야 합니다."],
    }
    UnsetVariable {
        en: ["uses a variable that has no value yet",
             "A variable in a function does not start at 0. Until it is set, it holds rubbish.",
             "What should it hold at that point? The step that gives it that value must run first.",
             START_VALUES[0]],
        ko: ["값을 넣지 않은 변수를 사용함",
             "함수 안의 변수는 0으로 시작하지 않습니다. 값을 넣기 전에는 쓰레기 값이 들어 있습니다.",
             "그 시점에 어떤 값이 들어 있어야 할까요? 그 값을 넣는 코드가 먼저 실행되어야 합니다.",
             START_VALUES[1]],
    }
    ParameterCopy {
        en: ["changes a parameter, and not the caller's variable",
             "This parameter is a copy. What is put in it is lost when the call ends.",
             "How can the new value reach the caller? A function can return it, or be given the caller's own variable (in C++, by reference).",
             "Have the function return the new value, and store the result where it is called. Or, in C and C++, pass a pointer or a reference in place of a copy."],
        ko: ["원래 변수 대신 매개변수만 바꿈",
             "이 매개변수는 복사본이어서, 새로 넣은 값은 함수가 끝나면 사라집니다.",
             "바뀐 값을 호출한 쪽에 어떻게 전할까요? 값을 반환하거나, 원래 변수를 직접 바꾸면 됩니다(C++에서는 참조).",
             "함수가 바뀐 값을 반환하게 하고, 호출한 곳에서 그 결과를 원래 변수에 대입하세요. C와 C++에서는 복사본 대신 포인터나 참조를 넘겨도 됩니다."],
    }
    AssignmentInCondition {
        en: ["assigns inside a condition",
             "`=` stores a value, also inside a condition.",
             "`==` compares, and changes nothing. Was the value meant to change here?",
             "In that condition, write `==` where it has `=`."],
        ko: ["조건 안에서 대입함",
             "`=`는 조건 안에서도 값을 대입합니다.",
             "비교는 `==`로 하고, 비교는 값을 바꾸지 않습니다. 여기서 값을 바꾸려던 것이 맞나요?",
             "그 조건에서 `=`를 `==`로 바꾸세요."],
    }
    StringIdentity {
        en: ["compares strings with `==` or `!=`",
             "In Java these ask whether two strings are one object, not whether they are alike.",
             "A string's equals method compares its text. That holds wherever two strings are compared.",
             "Replace each `==` between two strings by a call of the equals method, and each `!=` by `!` and such a call."],
        ko: ["문자열을 `==`나 `!=`로 비교함",
             "Java에서 문자열에 쓴 `==`와 `!=`는 내용이 아니라 같은 객체인지를 비교합니다.",
             "문자열의 내용은 equals 메서드로 비교합니다. 문자열을 비교하는 곳이면 어디나 그렇습니다.",
             "문자열끼리 비교하는 `==`는 모두 equals 메서드 호출로 바꾸고, `!=`는 그 호출 앞에 `!`를 붙인 것으로 바꾸세요."],
    }
    EmptyWheel {
        en: ["starts with a wheel of the wrong size",
             "Before the first spin the wheel has N cells, all unknown. N is the first number.",
             "Which step gave it that length, and from which value?",
             "After N has been read and before the first spin, make exactly N cells, and put the mark for empty in each. Setting room aside adds no cells."],
        ko: ["바퀴를 N칸으로 만들지 않음",
             "첫 회전 전의 바퀴는 N칸이고 모두 모르는 칸입니다. N은 입력의 첫 번째 수입니다.",
             "그 길이는 어느 줄에서, 어떤 값으로 정해졌나요?",
             "N을 읽은 뒤 첫 회전 전에, 칸을 정확히 N개 만들고 모두 빈칸 표시로 채우세요. 공간만 예약해서는 칸이 생기지 않습니다."],
    }
    PositionLost {
        en: ["counts each spin from a fixed cell",
             "Nobody resets the wheel: each spin starts where the one before stopped.",
             "Two spins of 1 end on different cells. Which value must be carried from one spin to the next?",
             MOVE[0]],
        ko: ["앞 회전이 멈춘 칸에서 시작하지 않음",
             "바퀴는 처음 자리로 돌아가지 않습니다. 다음 회전은 앞 회전이 멈춘 칸에서 시작합니다.",
             "1칸씩 두 번 돌리면 서로 다른 칸에 멈춰야 합니다. 다음 회전까지 어떤 값을 기억해 두어야 할까요?",
             MOVE[1]],
    }
    LargeSpin {
        en: ["goes wrong on long spins",
             "S can be up to 100, many times round the wheel. A whole turn changes nothing.",
             "Only the remainder of S divided by N says where the wheel stops. It can be 0, and that stop still shows its letter.",
             "Read all of S's digits. Straight after that, replace S by its remainder after dividing by N. If that is 0 the wheel stays where it is, and the letter is still checked and stored."],
        ko: ["S가 크면 틀림",
             "S는 100까지 커질 수 있어 N보다 훨씬 크기도 합니다. N칸을 돌 때마다 제자리로 돌아옵니다.",
             "멈추는 칸은 S를 N으로 나눈 나머지로만 정해집니다. 나머지가 0이어도 그 회전의 글자는 처리해야 합니다.",
             "S를 끝자리까지 다 읽은 다음, 곧바로 S를 N으로 나눈 나머지로 바꾸세요. 나머지가 0이면 바퀴는 제자리에 있고, 글자는 똑같이 확인하고 저장합니다."],
    }
    WrongMove {
        en: ["turns the wheel wrongly",
             "Each spin moves the whole wheel S cells on, always the same way round.",
             "Work this spin out by hand: first the turn, and then its letter. At which step do the values stop matching yours?",
             MOVE[0]],
        ko: ["바퀴를 잘못 돌림",
             "회전마다 바퀴 전체가 언제나 같은 방향으로 S칸 돌아야 합니다.",
             "먼저 돌리고 그다음 글자를 넣는 순서로, 이 회전을 손으로 계산해 보세요. 어느 줄부터 값이 달라지나요?",
             MOVE[1]],
    }
    PositionOffWheel {
        en: ["lets the position leave the wheel",
             "The wheel is round: after its last cell comes its first.",
             "Only the remainder by N says which cell it is, and S can be many times N. Does your result then fall among the cells named above?",
             MOVE[0]],
        ko: ["위치가 바퀴를 벗어남",
             "바퀴는 둥글어서 마지막 칸 다음은 첫 칸입니다.",
             "어느 칸인지는 N으로 나눈 나머지로 정해지고, S는 N의 몇 배일 수도 있습니다. 계산한 값이 위에 나온 칸의 범위 안에 들어오나요?",
             MOVE[1]],
    }
    WrongStore {
        en: ["stores a letter wrongly",
             "Every spin puts its letter in its cell, to stay. There are always N cells.",
             "Follow the letter through these steps. What does each one really do to the wheel?",
             "Turn first. Then, if the cell under the pointer is empty, assign the letter to that very cell. Do not add or remove a cell, and do not make the wheel anew."],
        ko: ["글자를 바퀴에 제대로 저장하지 않음",
             "회전마다 그 글자를 멈춘 칸에 넣고 끝까지 남겨 두어야 합니다. 칸은 언제나 N개입니다.",
             "위 과정에서 글자가 어디로 가는지 보세요. 각 줄은 실제로 바퀴를 어떻게 바꾸나요?",
             "먼저 회전하세요. 그다음 화살표가 가리키는 칸이 비어 있으면 바로 그 칸에 글자를 대입하세요. 칸을 끼워 넣거나 빼거나 바퀴를 새로 만들면 안 됩니다."],
    }
    NoMain {
        en: ["lacks a `main` to start in",
             "A judge starts a program at `main`. In Java that is `public static void main(String[] args)`.",
             "Which function should run first? Its name and its form must be exactly those.",
             "Name the function that must run first main, in small letters, and have it call the others."],
        ko: ["`main`이 없음",
             "채점기는 `main`부터 실행합니다. Java에서는 `public static void main(String[] args)`입니다.",
             "가장 먼저 실행할 함수는 무엇인가요? 그 함수의 이름과 형태가 정확히 맞아야 합니다.",
             "가장 먼저 실행할 함수의 이름을 소문자 main으로 하고, 거기서 나머지 함수를 호출하세요."],
    }
    SeveralFiles {
        en: ["needs another file",
             "A judge gets one file, and nothing that is beside it.",
             "What does this file use from the other one?",
             "Copy what it needs into this file, and take out the line that brings in the other."],
        ko: ["코드가 여러 파일에 나뉘어 있음",
             "채점기에는 파일 하나만 낼 수 있습니다.",
             "이 파일은 다른 파일의 무엇을 사용하나요?",
             "필요한 코드를 이 파일로 옮기고, 다른 파일을 불러오는 줄은 지우세요."],
    }
    EndlessLoop {
        en: ["has a loop that runs too long",
             "N is at most 25, and K and S are at most 100. No loop needs more than those.",
             "What must the values be for this loop to end, and how many rounds away is that?",
             "Make each loop go round at most N, K or S times. Change what its condition tests each time round, on every way through the loop, and towards the value that ends it."],
        ko: ["반복문이 너무 오래 실행됨",
             "N은 25 이하, K와 S는 100 이하입니다. 그보다 많이 돌아야 하는 반복문은 없습니다.",
             "이 반복문이 끝나려면 값이 어떻게 되어야 하나요? 그렇게 되기까지 몇 번을 돌아야 하나요?",
             "반복문은 많아야 N번, K번 또는 S번 돌게 하세요. 조건에 쓰인 값은 반복할 때마다, 어느 경우에나, 반복이 끝나는 쪽으로 바뀌어야 합니다."],
    }
    OutOfBounds {
        en: ["indexes outside an array",
             "An array's items are numbered from 0 to one less than its length.",
             "Is the index wrong, or the length? There can be 25 cells, 100 spins and 26 letters, and an unknown cell is no letter.",
             "Give the wheel at least N cells, the log at least K, and a table of letters 26. Leave unknown cells out of such a table. Before each use, bring a position back onto the wheel: for cells from 0, take the remainder after dividing by N, and add N if that is below 0."],
        ko: ["배열의 범위를 벗어남",
             "배열의 인덱스는 0부터 (길이 - 1)까지입니다.",
             "인덱스와 길이 중 어느 쪽이 잘못되었나요? 칸은 최대 25개, 회전은 최대 100번, 글자는 26가지이고, 모르는 칸은 글자가 아닙니다.",
             "바퀴는 N칸 이상, 회전 기록은 K칸 이상, 글자 표는 26칸으로 만들고, 모르는 칸은 글자 표에서 빼세요. 칸을 0부터 센다면 위치는 쓰기 전에 N으로 나눈 나머지로 바꾸고, 음수이면 N을 더하세요."],
    }
    ExitCode {
        en: ["ends with an exit code other than 0",
             "A judge takes any exit code but 0 for a runtime error, also after `!`.",
             "The output is right. Where does that exit code come from?",
             "End with the code 0 on every way out. In C and C++, main must be an int function, and what it returns is the exit code."],
        ko: ["종료 코드가 0이 아님",
             "`!`를 출력한 경우에도 종료 코드가 0이 아니면 런타임 에러입니다.",
             "출력은 맞습니다. 이 종료 코드는 어디서 정해졌나요?",
             "어디서 끝나든 종료 코드가 0이 되게 하세요. C와 C++에서는 main의 반환형이 int여야 하고, 그 반환값이 종료 코드가 됩니다."],
    }
    Crash {
        en: ["stops with an error",
             "A program must run to its end on every valid input.",
             "Which of the values at that point is not what you expected, and where was it set?",
             "Just before the line of the error, print each value that the line uses. Find the one that you did not expect, and correct the line that set it."],
        ko: ["실행 도중 오류로 멈춤",
             "어떤 입력에서도 오류 없이 끝까지 실행되어야 합니다.",
             "그 시점의 값 중에 예상과 다른 것은 무엇이고, 어디서 그 값이 되었나요?",
             "오류가 나는 줄 바로 앞에서, 그 줄이 쓰는 값을 모두 출력해 보세요. 예상과 다른 값을 찾아 그 값을 정한 줄을 고치세요."],
    }
    BuildDependent {
        en: ["answers differently when built another way",
             "An answer must depend on the input alone, and not on what memory held before.",
             "Each variable, and each item of an array, needs a value before it is read. Memory that is newly allocated may hold rubbish too.",
             START_VALUES[0]],
        ko: ["컴파일 방법에 따라 답이 달라짐",
             "답은 입력으로만 정해져야 하고, 메모리에 남아 있던 값에 따라 달라지면 안 됩니다.",
             "변수와 배열의 각 칸은 사용하기 전에 모두 초기화해야 합니다. 새로 할당받은 메모리에도 쓰레기 값이 있을 수 있습니다.",
             START_VALUES[1]],
    }
    OutputToFile {
        en: ["writes its answer to a file",
             "A judge reads only what is printed on the screen.",
             "What is written to that file never reaches the judge.",
             "Take out the line that opens the file, and print the answer."],
        ko: ["답을 파일에 씀",
             "채점기는 화면에 출력한 내용만 읽습니다.",
             "그 파일에 쓴 내용은 채점기에 전달되지 않습니다.",
             "파일을 여는 줄을 지우고, 답을 화면에 출력하세요."],
    }
    NoOutput {
        en: ["ends without printing an answer",
             "Every input has an answer to print: the wheel, or `!`.",
             "Each way that a program can end needs the answer printed first. Where should that happen for this input?",
             PRINT_ONCE[0]],
        ko: ["아무것도 출력하지 않음",
             "어떤 입력이든 바퀴나 `!` 중 하나를 출력해야 합니다.",
             "프로그램이 어디서 끝나든 그 전에 답을 출력해야 합니다. 이 입력에서는 어디서 출력해야 할까요?",
             PRINT_ONCE[1]],
    }
    ExtraOutput {
        en: ["prints more than the answer",
             "The whole output is the N cells side by side, with nothing between them, or `!`.",
             "A judge reads every character, so a prompt, a debug line, a space, a line end or a list's brackets make the answer wrong.",
             PRINT_ONCE[0]],
        ko: ["정답 외의 내용도 출력함",
             "N글자를 공백 없이 붙여서 출력하거나 `!` 하나만 출력해야 합니다.",
             "채점기는 출력한 문자를 모두 읽습니다. 안내 문구, 확인용 출력, 공백, 줄바꿈, 리스트의 괄호가 섞이면 오답입니다.",
             PRINT_ONCE[1]],
    }
    Revisit {
        en: ["rejects a letter seen again in its own cell",
             "The wheel may stop on one cell many times. The same letter there is fine.",
             "`!` is only for another letter in this cell, or for this letter in another cell. No condition may reject this case.",
             DECIDE[0]],
        ko: ["같은 칸에서 같은 글자를 다시 보면 `!`를 출력함",
             "바퀴는 같은 칸에 여러 번 멈출 수 있고, 거기서 같은 글자를 또 보는 것은 모순이 아닙니다.",
             "`!`는 이 칸에 다른 글자가 있거나, 이 글자가 다른 칸에 있을 때만 출력합니다. 이 경우는 모든 검사를 통과해야 합니다.",
             DECIDE[1]],
    }
    UnknownAsDuplicate {
        en: ["rejects a wheel for having several `?`",
             "`?` is not a letter, and any number of cells may be unknown.",
             "Only cells with a letter can break the rule that no letter comes twice.",
             "Leave out every empty cell when you look for two cells that are equal."],
        ko: ["`?`가 여럿이면 `!`를 출력함",
             "`?`는 글자가 아닙니다. 모르는 칸은 여러 개여도 됩니다.",
             "같은 글자가 두 번 나오면 안 된다는 규칙은 글자가 든 칸에만 적용됩니다.",
             "같은 값이 든 두 칸을 찾을 때 빈칸은 모두 건너뛰세요."],
    }
    FalseContradiction {
        en: ["prints `!` for a log that has a wheel",
             "`!` is only for another letter in this cell, or for this letter in another cell.",
             "Work the condition out with these values. A letter in its own cell breaks no rule. Nor does an empty cell, which must hold the program's own mark for empty.",
             DECIDE[0]],
        ko: ["모순이 없는데 `!`를 출력함",
             "`!`는 멈춘 칸에 다른 글자가 있거나, 이번 글자가 다른 칸에 있을 때만 출력합니다.",
             "이 값들을 조건식에 넣어 계산해 보세요. 제자리에 있는 글자나 빈칸은 모순이 아닙니다. 빈칸에는 내 코드가 빈칸 표시로 쓰는 값이 들어 있어야 합니다.",
             DECIDE[1]],
    }
    CellClash {
        en: ["accepts two letters in one cell",
             "A cell's letter never changes. If the log says that it does, the answer is `!`.",
             "A letter may go only into a cell that is empty, or holds that letter. One contradiction makes the answer `!`, whatever follows.",
             DECIDE[0]],
        ko: ["한 칸에 두 글자가 와도 `!`를 출력하지 않음",
             "한 칸의 글자는 바뀌지 않으므로 이런 입력의 답은 `!`입니다.",
             "빈칸이나 같은 글자가 든 칸에만 글자를 넣을 수 있습니다. 모순이 한 번 나오면 그 뒤에 무엇이 오든 답은 `!`입니다.",
             DECIDE[1]],
    }
    DuplicateLetter {
        en: ["accepts one letter in two cells",
             "No letter is on a wheel twice, so the answer is `!`. No sample has this case.",
             "A letter may go into an empty cell only if no other cell holds it. One contradiction makes the answer `!`, whatever follows.",
             DECIDE[0]],
        ko: ["같은 글자가 두 칸에 있어도 `!`를 출력하지 않음",
             "같은 글자는 바퀴에 한 번만 나오므로 답은 `!`입니다. 예제에는 없는 경우입니다.",
             "글자는 다른 어느 칸에도 없을 때만 빈칸에 넣을 수 있습니다. 모순이 한 번 나오면 그 뒤에 무엇이 오든 답은 `!`입니다.",
             DECIDE[1]],
    }
    OutputAfterContradiction {
        en: ["prints `!` and goes on",
             "When no wheel fits the log, the whole output is a single `!`.",
             "After the `!`, the program must end or skip every later print. Where do these steps take it instead?",
             PRINT_ONCE[0]],
        ko: ["`!` 뒤에도 계속 출력함",
             "모순이 있으면 `!` 하나만 출력해야 합니다.",
             "`!`를 출력한 뒤에는 프로그램을 끝내거나 나머지 출력을 모두 건너뛰어야 합니다. 위 과정에서는 그다음에 어느 줄이 실행되나요?",
             PRINT_ONCE[1]],
    }
    LettersAsNumbers {
        en: ["prints letters as numbers",
             "The answer must show each known cell as its letter.",
             "A letter that is kept or printed as a number shows as its code. At which step does it become a number?",
             SAME_LETTER[0]],
        ko: ["글자 대신 숫자를 출력함",
             "글자를 알아낸 칸에는 그 글자를 그대로 출력해야 합니다.",
             "글자를 정수로 저장하거나 출력하면 문자 코드가 나옵니다. 어느 줄에서 글자가 숫자로 바뀌나요?",
             SAME_LETTER[1]],
    }
    LetterCase {
        en: ["prints small letters",
             "The letters are capitals, as in the input.",
             "Where is a letter changed between reading and printing?",
             SAME_LETTER[0]],
        ko: ["소문자로 출력함",
             "글자는 입력과 똑같이 대문자로 출력해야 합니다.",
             "읽은 글자가 출력되기 전에 어디서 바뀌나요?",
             SAME_LETTER[1]],
    }
    WrongLength {
        en: ["prints too many cells, or too few",
             "The answer has exactly N cells.",
             "Each cell must come out once, the first and the last too. Which is missing, or comes twice?",
             READ_OFF[0]],
        ko: ["출력하는 칸의 수가 N이 아님",
             "답은 정확히 N글자입니다.",
             "첫 칸과 마지막 칸까지 모든 칸이 한 번씩 나와야 합니다. 빠지거나 두 번 나온 칸은 어디인가요?",
             READ_OFF[1]],
    }
    UnknownCell {
        en: ["leaves out the `?` of an unknown cell",
             "Each cell that no spin stopped on is printed as `?`.",
             "What does such a cell hold here? Print `?` in its place, or start every cell as `?` and test for that.",
             "Where a cell is printed, first test whether it is still empty. If so print `?`, and otherwise its letter."],
        ko: ["모르는 칸을 `?`로 출력하지 않음",
             "화살표가 한 번도 멈추지 않은 칸은 `?`로 출력해야 합니다.",
             "그런 칸에는 지금 무엇이 들어 있나요? 그 값 대신 `?`를 출력하거나, 모든 칸을 처음부터 `?`로 채우고 빈칸 검사도 `?`로 하세요.",
             "칸을 출력하는 곳에서 그 칸이 아직 비어 있는지 먼저 검사하세요. 비어 있으면 `?`를, 아니면 그 글자를 출력합니다."],
    }
    Direction {
        en: ["reads the wheel anticlockwise",
             "The answer goes clockwise: back along the way that the pointer came.",
             "After a spin of 1, the wheel ABC reads CAB. Reverse either the turning or the printing, not both, and go round at the end of the cells.",
             READ_OFF[0]],
        ko: ["바퀴를 반시계 방향으로 읽음",
             "답은 시계 방향, 즉 화살표가 칸을 지나온 순서의 반대로 읽어야 합니다.",
             "화살표부터 시계 방향으로 ABC인 바퀴를 한 칸 돌리면 CAB가 됩니다. 회전과 출력 중 한쪽만 방향을 바꾸고, 배열의 끝에서는 반대쪽 끝으로 넘어가세요.",
             READ_OFF[1]],
    }
    StartCell {
        en: ["starts the answer at the wrong cell",
             "The answer starts at the cell under the pointer after the last spin.",
             "The answer begins with the input's last letter. Move the start to that cell, keep the direction, and wrap round at the end of the cells.",
             READ_OFF[0]],
        ko: ["마지막에 멈춘 칸부터 출력하지 않음",
             "답은 마지막 회전이 끝났을 때 화살표가 가리키는 칸에서 시작합니다.",
             "답의 첫 글자는 언제나 입력의 마지막 글자입니다. 방향은 그대로 두고 그 칸에서 시작해, 끝에 닿으면 반대쪽 끝으로 넘어가세요.",
             READ_OFF[1]],
    }
    WrongPrint {
        en: ["prints its wheel wrongly",
             "The answer is all N cells, clockwise from the last stop, with `?` for unknown ones.",
             "After the last spin, the wheel holds every letter in its place. What happens to them on the way to the output?",
             READ_OFF[0]],
        ko: ["바퀴를 잘못 출력함",
             "답은 마지막에 멈춘 칸부터 시계 방향으로 N칸이고, 모르는 칸은 `?`입니다.",
             "마지막 회전이 끝났을 때 바퀴에는 글자가 모두 제자리에 있습니다. 그 뒤 출력되기까지 무슨 일이 일어나나요?",
             READ_OFF[1]],
    }
    Parting {
        en: ["prints a wrong answer",
             "The answer is the N cells, clockwise from the last stop, or `!` if no wheel fits.",
             "kolo is not sure which part is at fault. Work the input out by hand: which value first differs from yours?",
             "Print where the pointer is, and the whole wheel, after each spin. Compare them with the true wheel, and mend the first that differs."],
        ko: ["틀린 답을 출력함",
             "답은 마지막에 멈춘 칸부터 시계 방향으로 N칸이고, 맞는 바퀴가 없으면 `!`입니다.",
             "어느 부분이 원인인지는 확실하지 않습니다. 이 입력을 손으로 따라가 보세요. 처음으로 달라지는 값은 무엇인가요?",
             "회전마다 위치와 바퀴 전체를 출력해서 실제 바퀴와 비교하고, 처음으로 달라지는 곳을 고치세요."],
    }
}

impl Lang {
    pub fn title(self, mistake: Mistake) -> String {
        record(self, mistake)[0].to_owned()
    }

    pub fn rule(self, mistake: Mistake) -> String {
        record(self, mistake)[1].to_owned()
    }

    pub fn hint(self, mistake: Mistake) -> String {
        record(self, mistake)[2].to_owned()
    }

    pub fn what_to_do(self, mistake: Mistake) -> String {
        record(self, mistake)[3].to_owned()
    }
}
