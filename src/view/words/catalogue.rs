//! For each mistake: its title, the rule that it breaks, and a hint that stops short of the answer.

use super::Lang;
use crate::engine::diagnose::Mistake;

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
             "Move what it needs into this file, and take out the line that brings in the other."],
        ko: ["코드가 여러 파일에 나뉘어 있음",
             "채점기에는 파일 하나만 낼 수 있습니다.",
             "필요한 코드를 이 파일로 옮기고, 다른 파일을 불러오는 줄은 지우세요."],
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
             "What number does it give to `exit`?"],
        ko: ["종료 코드가 0이 아님",
             "`!`를 출력한 경우에도 종료 코드가 0이 아니면 런타임 에러입니다.",
             "`exit`에 넘기는 값이 0인가요?"],
    }
    AlwaysImpossible {
        en: ["always prints `!`",
             "A log of one spin can never contradict itself.",
             "Work out the condition that leads to `!` for the very first spin, when every cell is unknown."],
        ko: ["언제나 `!`를 출력함",
             "회전이 한 번뿐인 입력에는 모순이 있을 수 없습니다.",
             "첫 회전에서는 모든 칸이 비어 있습니다. 그런데도 `!`를 출력하는 조건이 왜 참이 되는지 따져 보세요."],
    }
    WrongLength {
        en: ["prints too many cells, or too few",
             "The answer has exactly N cells.",
             "Count the cells that are printed. Where does the printing start, and is its end included?"],
        ko: ["출력하는 칸의 수가 N이 아님",
             "답은 정확히 N글자입니다.",
             "내 코드가 칸을 몇 개 출력하는지 세어 보세요. 반복문은 어디서 시작하나요? 끝 값도 포함되나요?"],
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
             "The answer must show each known cell as its letter.",
             "What is the type of what you print? It may be the letter's code."],
        ko: ["글자 대신 숫자를 출력함",
             "글자를 알아낸 칸에는 그 글자를 그대로 출력해야 합니다.",
             "출력하는 값의 자료형은 무엇인가요? 글자가 아니라 그 글자의 문자 코드일 수 있습니다."],
    }
    MisreadInput {
        en: ["misreads the input",
             "The first line has N and then K. Each of the K lines after it has a number and a letter.",
             "Is each value read whole, and into the right type? S can have three digits, so one character cannot hold it, and a space comes before the letter."],
        ko: ["입력을 잘못 읽음",
             "첫 줄에는 N과 K가 차례로 있고, 그다음 K줄에는 수 하나와 글자 하나가 있습니다.",
             "값을 끝까지, 알맞은 자료형으로 읽고 있나요? S는 세 자리 수일 수도 있어서 한 글자만 읽으면 안 됩니다. 또 알파벳 앞에는 공백이 있습니다."],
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
             "올바른 풀이라면 가장 큰 입력에서도 반복문 하나가 수천 번 넘게 돌 일은 없습니다.",
             "조건이 거짓이 되려면 어떤 값이 바뀌어야 하나요? 반복할 때마다 그 값이 바뀌고 있나요?"],
    }
    LetterNotStored {
        en: ["does not put the letter on the wheel",
             "Each spin shows the letter of the cell that it stops on, and the answer must have it there.",
             "Which line puts the letter into the cell? Does it run, and does it assign?"],
        ko: ["글자를 바퀴에 저장하지 않음",
             "회전이 멈춘 칸의 글자는 답에서도 그 칸에 있어야 합니다.",
             "칸에 글자를 넣는 줄은 어디인가요? 그 줄이 실행되나요? 그 줄에서 정말 대입을 하나요?"],
    }
    InputNotRead {
        en: ["does not read the input",
             "A judge gives the input on standard input, as if it were typed, and it differs from case to case.",
             "Where do N, K and the spins come from? Read them from standard input, and not from a text in the code."],
        ko: ["입력을 읽지 않음",
             "채점기는 키보드로 치듯이 표준 입력으로 입력을 주고, 그 내용은 매번 다릅니다.",
             "N, K와 회전 기록을 어디서 가져오나요? 코드에 직접 적어 두지 말고 표준 입력에서 읽으세요."],
    }
    ScanfArgument {
        en: ["gives `scanf` the wrong kind of argument",
             "`scanf` needs a variable's address, and a conversion that fits its type.",
             "A number is read with `%d` and one letter with ` %c`, each into `&` and the variable's name. `%s` is for an array."],
        ko: ["`scanf`에 맞지 않는 인자를 넘김",
             "`scanf`에는 변수의 주소와, 그 자료형에 맞는 서식이 필요합니다.",
             "수는 `%d`로, 글자 하나는 ` %c`로 읽고, 변수 이름 앞에는 `&`를 붙이세요. `%s`는 배열에 입력받을 때 씁니다."],
    }
    UsedBeforeRead {
        en: ["uses a value before it is read",
             "A program runs from top to bottom. What was made from a variable does not change when that is read later.",
             "Which must come first, the line that reads the value or the line that uses it?"],
        ko: ["입력받기 전에 값을 사용함",
             "코드는 위에서 아래로 실행됩니다. 어떤 변수를 써서 미리 만든 값이나 배열은, 나중에 그 변수에 입력을 받아도 바뀌지 않습니다.",
             "값을 입력받는 줄과 그 값을 쓰는 줄 중에 어느 것이 먼저여야 할까요?"],
    }
    SpinCount {
        en: ["plays too many spins, or too few",
             "The log has exactly K spins, and each one counts.",
             "Count how often the loop goes round. Where does it start, what is its bound, and what can leave it early?"],
        ko: ["회전을 K번 처리하지 않음",
             "회전은 정확히 K번이고, 하나도 빠뜨리면 안 됩니다.",
             "반복문이 몇 번 도는지 세어 보세요. 어디서 시작하고, 어디까지 돌고, 어떤 때 중간에 빠져나오나요?"],
    }
    SpinIgnored {
        en: ["never uses S",
             "S says how many cells the wheel turns by, and so which cell the letter is in.",
             "Keep track of the cell under the pointer, and move it by S at each spin."],
        ko: ["S를 사용하지 않음",
             "S는 바퀴가 몇 칸 도는지, 곧 그 글자가 어느 칸에 있는지를 알려 줍니다.",
             "화살표가 가리키는 칸을 기억해 두고, 회전할 때마다 S칸씩 옮기세요."],
    }
    HiddenBuiltin {
        en: ["hides one of Python's own names",
             "Once a program gives a name a meaning of its own, Python's function of that name is out of reach.",
             "Give yours another name, wherever you meant yours."],
        ko: ["Python 내장 함수의 이름을 덮어씀",
             "내장 함수와 같은 이름으로 변수나 함수를 만들면 그 내장 함수는 쓸 수 없게 됩니다.",
             "직접 만든 변수나 함수의 이름을 바꾸세요. 그 변수나 함수를 쓰는 곳도 모두 함께 바꿔야 합니다."],
    }
    ParameterCopy {
        en: ["changes a parameter, and not the caller's variable",
             "A parameter is a variable of the function's own. A new value in it is gone when the function ends.",
             "How will the caller get the new value? The function can return it."],
        ko: ["원래 변수 대신 매개변수만 바꿈",
             "매개변수는 그 함수만의 변수입니다. 거기에 넣은 새 값은 함수가 끝나면 사라집니다.",
             "바뀐 값을 함수 밖으로 어떻게 전할까요? `return`으로 돌려줄 수 있습니다."],
    }
    AssignmentInCondition {
        en: ["assigns inside a condition",
             "`=` stores a value, also inside an `if`.",
             "`==` and `!=` compare. Which was meant?"],
        ko: ["조건 안에서 대입함",
             "`=`는 `if` 안에서도 값을 대입합니다.",
             "비교는 `==`와 `!=`로 합니다. 어느 것을 쓰려고 했나요?"],
    }
    StringIdentity {
        en: ["compares strings with `==` or `!=`",
             "In Java, `==` and `!=` ask whether two strings are one object, and not whether their text is the same.",
             "The `equals` method of `String` compares the text. Look at every place where strings are compared. A `char` can be compared with `==`."],
        ko: ["문자열을 `==`나 `!=`로 비교함",
             "Java에서 문자열에 쓴 `==`와 `!=`는 내용이 아니라 같은 객체인지를 비교합니다.",
             "문자열의 내용은 `equals` 메서드로 비교합니다. 문자열을 비교하는 곳을 모두 살펴보세요. `char`는 `==`로 비교해도 됩니다."],
    }
    WrongBound {
        en: ["goes over the cells K times, not N",
             "The wheel has N cells. K is the number of spins.",
             "Does this loop go over spins, or over cells? Which of the two numbers is its bound?"],
        ko: ["칸 수 N 대신 K만큼 반복함",
             "바퀴의 칸은 N개이고, K는 회전 횟수입니다.",
             "이 반복문은 회전마다 한 번씩 돌아야 하나요, 칸마다 한 번씩 돌아야 하나요? 그렇다면 N과 K 중 무엇을 써야 할까요?"],
    }
    EmptyWheel {
        en: ["does not start with N empty cells",
             "Before the first spin the wheel has N cells, and all of them are unknown.",
             "How many cells are there before the first spin, and what does each hold? All N need the mark that the rest of the program takes for empty."],
        ko: ["바퀴를 빈칸 N개로 초기화하지 않음",
             "첫 회전 전의 바퀴는 N칸이고, 모두 모르는 칸입니다.",
             "첫 회전 전에 내 코드의 바퀴는 몇 칸이고, 각 칸에 무엇이 들어 있나요? N칸 모두에 내 코드가 빈칸 표시로 쓰는 값이 들어 있어야 합니다."],
    }
    WrongMove {
        en: ["does not move by S",
             "Each spin goes S cells on from where the last one stopped, always the same way round.",
             "Work this spin out by hand. Where should it stop, and where should each letter then be?"],
        ko: ["S칸만큼 움직이지 않음",
             "회전할 때마다 앞 회전이 멈춘 칸에서 언제나 같은 방향으로 S칸 움직여야 합니다.",
             "이 회전을 손으로 계산해 보세요. 어디서 멈춰야 하고, 그때 각 글자는 어디에 있어야 하나요?"],
    }
    PositionOffWheel {
        en: ["lets the position leave the wheel",
             "The wheel is round: after its last cell comes its first.",
             "However far a spin goes, only the remainder after dividing by N says where it stops."],
        ko: ["위치가 바퀴를 벗어남",
             "바퀴는 둥글어서 마지막 칸 다음은 첫 칸입니다.",
             "아무리 많이 돌아도 멈추는 칸은 N으로 나눈 나머지로 정해집니다."],
    }
    WrongStore {
        en: ["stores the letter in the wrong cell, or adds a cell",
             "A spin looks at one cell, the one that it stops on, and its letter takes that cell's place.",
             "Do the test and the store use the same cell? Does the store replace an item, and not add one?"],
        ko: ["글자를 엉뚱한 칸에 넣거나 칸을 늘림",
             "한 회전에서 알 수 있는 것은 멈춘 칸의 글자뿐이므로, 글자는 바로 그 칸에 넣어야 합니다.",
             "확인하는 칸과 저장하는 칸이 같은가요? 원래 있던 칸의 값을 바꿔야 하는데, 칸을 새로 끼워 넣고 있지는 않나요?"],
    }
    FalseContradiction {
        en: ["prints `!` for a log that has a wheel",
             "Only two things make `!`: another letter in this cell, or this letter in another cell.",
             "Which of the two did the condition think it saw? Work it out with the values here. An empty cell holds no letter."],
        ko: ["모순이 없는데 `!`를 출력함",
             "답이 `!`인 경우는 둘뿐입니다. 멈춘 칸에 이미 다른 글자가 있거나, 이번 글자가 이미 다른 칸에 있을 때입니다.",
             "내 코드는 둘 중 어느 경우라고 판단했나요? 여기 나온 값을 조건식에 넣어 계산해 보세요. 빈칸을 글자로 취급하면 안 됩니다."],
    }
    MissedContradiction {
        en: ["misses a contradiction",
             "Two letters in one cell, or one letter in two cells, make the answer `!`.",
             "Which test should catch this one? Does it run, and does its result reach the `!`?"],
        ko: ["모순을 놓침",
             "한 칸에 두 글자가 오거나 한 글자가 두 칸에 오면 답은 `!`입니다.",
             "내 코드의 어느 조건문이 이 모순을 찾아내야 하나요? 그 조건문이 실행되나요? 찾아낸 뒤에 `!`를 출력하나요?"],
    }
    WrongPrint {
        en: ["prints the wheel wrongly",
             "The answer is all N cells, clockwise from the last stop.",
             "Write down the index of each cell that it prints. Each must come once, and next to the one before, going round at the end."],
        ko: ["바퀴를 잘못 출력함",
             "답은 마지막에 멈춘 칸부터 시계 방향으로 N칸입니다.",
             "출력하는 칸의 인덱스를 차례로 적어 보세요. 한 칸씩 옆으로 가면서 모든 칸이 한 번씩 나와야 하고, 배열의 끝에 닿으면 반대쪽 끝으로 넘어가야 합니다."],
    }
    Parting {
        en: ["does something that the real wheel does not",
             "After each spin, a program must know what someone who watches the wheel knows.",
             "Follow this input on paper up to that line. What should each value be there?"],
        ko: ["실제 바퀴와 다르게 동작함",
             "회전이 끝날 때마다 내 코드의 변수 값이 실제 바퀴의 상태와 맞아야 합니다.",
             "이 입력을 그 줄까지 종이에 그려 가며 따라가 보세요. 그때 각 값은 얼마여야 하나요?"],
    }
    NoOutput {
        en: ["prints nothing",
             "Every input has an answer, the wheel or `!`, and it goes to standard output.",
             "Follow each way that your program can end. Does each one come to a print, and has that anything to print?"],
        ko: ["아무것도 출력하지 않음",
             "어떤 입력이든 바퀴나 `!` 중 하나를 출력해야 합니다.",
             "프로그램이 끝나는 경우를 하나씩 따라가 보세요. 모든 경우에 출력문까지 가나요? 그때 출력할 내용이 있나요?"],
    }
    ExtraOutput {
        en: ["prints more than the answer",
             "The output must be one word and nothing else: the N cells side by side, or `!`.",
             "A judge reads everything you print, debug lines and prompts too. Take out all that is not the answer."],
        ko: ["정답 외의 내용도 출력함",
             "출력은 공백 없이 붙여 쓴 N글자이거나 `!` 하나여야 합니다.",
             "채점기는 확인용 출력과 안내 문구까지 전부 읽습니다. 정답이 아닌 출력은 지우세요."],
    }
    LargeSpin {
        en: ["goes wrong on long spins",
             "S can be up to 100, many times round the wheel, and a whole turn changes nothing.",
             "S can be larger than N, and can have three digits. Only its remainder after dividing by N says how far the wheel turns."],
        ko: ["S가 크면 틀림",
             "S는 100까지 커질 수 있어 바퀴가 여러 번 돌기도 하지만, 한 바퀴를 다 돌면 제자리입니다.",
             "S는 N보다 클 수 있고, 세 자리 수일 수도 있습니다. 멈추는 칸은 S를 N으로 나눈 나머지로 정해집니다."],
    }
    OutOfBounds {
        en: ["indexes outside an array",
             "The items of an array are numbered from 0 to one less than its size.",
             "Where does the index get that value? If it is too large, there can be 25 cells, 100 spins and 26 letters."],
        ko: ["배열의 범위를 벗어남",
             "배열의 인덱스는 0부터 (크기 - 1)까지입니다.",
             "인덱스가 어디서 그 값이 되나요? 너무 크다면 칸은 최대 25개, 회전은 최대 100번, 글자는 26가지임을 떠올려 보세요."],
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
        ko: ["앞 회전이 멈춘 칸에서 시작하지 않음",
             "회전이 끝나도 바퀴를 처음 자리로 되돌리면 안 됩니다. 다음 회전은 바로 앞 회전이 멈춘 칸에서 시작해야 합니다.",
             "1칸씩 두 번 돌리면 서로 다른 칸에 멈춰야 합니다. 다음 회전으로 넘어갈 때 무엇을 기억해 두어야 할까요?"],
    }
    DuplicateLetter {
        en: ["accepts one letter in two cells",
             "A wheel never has a letter twice. If the log says that it has, the answer is `!`. No sample has that case.",
             "Before a letter goes into an empty cell, what must be true of all the other cells? A letter may still be seen again in its own cell."],
        ko: ["같은 글자가 두 칸에 있어도 `!`를 출력하지 않음",
             "서로 다른 두 칸에 같은 글자가 있을 수는 없으므로 이런 입력의 답은 `!`입니다. 예제에는 이런 경우가 없습니다.",
             "빈칸에 글자를 넣기 전에, 나머지 칸에 대해서는 무엇을 확인해야 할까요? 같은 칸에서 같은 글자를 또 보는 것은 괜찮습니다."],
    }
    CellClash {
        en: ["accepts two letters in one cell",
             "A cell's letter never changes. If the log says that it does, the answer is `!`.",
             "What does your program do when a spin stops on a cell that already has a letter?"],
        ko: ["한 칸에 두 글자가 와도 `!`를 출력하지 않음",
             "한 칸의 글자는 바뀌지 않으므로 이런 입력의 답은 `!`입니다.",
             "이미 글자가 있는 칸에 멈추면 내 코드는 어떻게 하나요?"],
    }
    Revisit {
        en: ["rejects a letter seen again in its own cell",
             "The wheel may stop on one cell many times. Seeing the same letter there is no contradiction.",
             "A letter that was seen before, or a cell that is filled, is not always wrong. When is it fine? Every test that leads to `!` must let that case through."],
        ko: ["같은 칸에서 같은 글자를 다시 보면 `!`를 출력함",
             "바퀴는 같은 칸에 여러 번 멈출 수 있고, 그 칸에서 같은 글자를 또 보는 것은 모순이 아닙니다.",
             "이미 나온 글자나 이미 채운 칸이라고 해서 늘 모순은 아닙니다. 어떤 때는 괜찮을까요? 그때는 `!`를 출력하는 조건이 하나도 참이 되면 안 됩니다."],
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
             "After `!` is printed, what runs next? Nothing more may be printed, and a `break` does not end the program."],
        ko: ["`!` 뒤에도 계속 출력함",
             "모순이 있으면 `!` 하나만 출력해야 합니다.",
             "`!`를 출력한 다음에는 무엇이 실행되나요? 그 뒤에는 아무것도 출력하면 안 되고, `break`로는 프로그램이 끝나지 않습니다."],
    }
    Direction {
        en: ["reads the wheel anticlockwise",
             "The answer is read clockwise, which is against the order in which the cells pass the pointer.",
             "After a spin of 1, the wheel `ABC` must read `CAB`. Reverse either the spin or the printing, and not both. If an index then counts down, make it wrap round: after 0 it needs N-1, not -1."],
        ko: ["바퀴를 반시계 방향으로 읽음",
             "답은 시계 방향으로 읽어야 합니다. 이 순서는 칸들이 화살표를 지나가는 순서와 반대입니다.",
             "`ABC`로 읽히는 바퀴를 한 칸 돌리면 `CAB`가 됩니다. 회전과 출력 중 한쪽만 방향을 바꾸세요. 인덱스를 줄여 간다면 0 다음에 -1이 아니라 N-1이 오게 만들어야 합니다."],
    }
    StartCell {
        en: ["does not start from the last stop",
             "The answer starts at the cell under the pointer after the last spin.",
             "The first letter of the answer is always the last letter of the input. Start there, and go once round all N cells, wrapping round at the end of the array."],
        ko: ["마지막에 멈춘 칸부터 출력하지 않음",
             "답은 마지막 회전이 끝났을 때 화살표가 가리키는 칸에서 시작합니다.",
             "답의 첫 글자는 언제나 입력의 마지막 글자입니다. 그 칸에서 시작해, 배열의 끝에 닿으면 반대쪽 끝으로 넘어가면서 N칸을 모두 출력하세요."],
    }
    UnknownCell {
        en: ["prints something other than `?` for an unknown cell",
             "Each cell that no spin stopped on is printed as `?`.",
             "What does an empty cell hold? Print `?` in its place. If you make the cells start as `?` instead, every test for an empty cell must change too."],
        ko: ["모르는 칸을 `?`로 출력하지 않음",
             "화살표가 한 번도 멈추지 않은 칸은 `?`로 출력해야 합니다.",
             "빈칸에는 무엇이 들어 있나요? 그 값 대신 `?`를 출력하세요. 칸을 처음부터 `?`로 채운다면, 빈칸인지 검사하는 조건도 모두 바꿔야 합니다."],
    }
}

impl Lang {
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
