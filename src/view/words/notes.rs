//! The notes under a report.

use super::Lang;
use crate::engine::note::Note::{self, *};
use crate::engine::note::{Barrier, OldHabit};
use crate::view::escape;

impl Lang {
    /// A note may quote names from the user's code.
    pub fn note(self, note: &Note) -> String {
        escape::line(&self.raw_note(note))
    }
}

cases! {
    raw_note(self, note: &Note);

    NotUtf8(encoding) => {
        en: "The file is saved as {encoding}. An online judge may reject it: save it as UTF-8.",
        ko: "파일의 인코딩이 {encoding}입니다. 온라인 저지가 거부할 수 있으니 UTF-8로 저장하세요.",
    }
    OddSpaces { line } => {
        en: "Line {line} has a no-break space or an invisible character, as code pasted from a blog \
             often does. kolo cleaned its copy, but an online judge may reject the file.",
        ko: "{line}번 줄에 특수 공백(NBSP)이나 보이지 않는 문자가 있습니다. 블로그에서 복사한 코드에 흔합니다. \
             kolo는 사본을 고쳐서 채점했지만, 온라인 저지는 거부할 수 있습니다.",
    }
    CompactJava { line } => {
        en: "The `main` on line {line} is outside any class, which needs Java 25 or later. For an older Java, \
             write `public static void main(String[] args)` inside `public class Main`.",
        ko: "{line}번 줄의 `main`이 클래스 밖에 있습니다. 이런 코드는 Java 25부터 쓸 수 있습니다. 그보다 낮은 버전에서는 \
             `public class Main` 안에 `public static void main(String[] args)` 메서드를 쓰세요.",
    }
    JavaClass(class) => {
        en: "The main class is `{class}`. An online judge expects it to be `Main`.",
        ko: "main이 있는 클래스의 이름이 `{class}`입니다. 온라인 저지에서는 `Main`이어야 합니다.",
    }
    JavaPackage => {
        en: "The file has a `package` line. Remove it for an online judge.",
        ko: "`package` 줄이 있습니다. 온라인 저지에 낼 때는 지우세요.",
    }
    JavaMark => {
        en: "The file starts with a byte order mark, which an online judge's javac would reject.",
        ko: "파일이 BOM으로 시작합니다. 온라인 저지의 javac는 BOM을 거부합니다.",
    }
    GoPackage => {
        en: "The package is not `main`, which an online judge needs it to be.",
        ko: "패키지가 `main`이 아닙니다. 온라인 저지에서는 `package main`이어야 합니다.",
    }
    ReadsAFile(name) => {
        en: "It reads `{name}`. kolo supplies that file, but an online judge gives only stdin.",
        ko: "내 코드는 `{name}` 파일을 읽습니다. kolo는 이 파일을 만들어 주지만, 온라인 저지에는 그런 파일이 없습니다.",
    }
    OnlyAsCpp => {
        en: "It builds as C++ but not as C, so it was judged as C++. Choose C++ on an online judge.",
        ko: "C로는 컴파일되지 않아 C++로 채점했습니다. 온라인 저지에서도 C++를 고르세요.",
    }
    VoidMain => {
        en: "With `void main` the exit code is left to chance, and any code but 0 is a runtime error. Write \
             `int main`, and return 0.",
        ko: "`void main`을 쓰면 종료 코드를 예측할 수 없고, 0이 아니면 런타임 에러입니다. `int main`으로 바꾸고 \
             0을 반환하세요.",
    }
    SavedAsText => {
        en: "The file's name ends in `.txt`, which Notepad adds. kolo went by the extension before it.",
        ko: "파일 이름 끝에 `.txt`가 붙어 있습니다(메모장이 붙입니다). 그 앞의 확장자를 보고 채점했습니다.",
    }
    SavedShell { line } => {
        en: "This file is a saved Python shell, not a program: see line {line}. Copy only your code, without \
             `>>>` or what Python printed, into a new file. In IDLE, that is File, New File.",
        ko: "이 파일은 프로그램이 아니라 Python 셸 화면을 저장한 것입니다({line}번 줄을 보세요). `>>>` 표시와 Python이 출력한 \
             내용은 빼고, 코드만 새 파일에 옮기세요. IDLE에서는 File, New File을 누르면 됩니다.",
    }
    ReadsTwice => {
        en: "It reads the whole input and prints an answer, and then tries to read the whole input again, but \
             the input comes only once. If two notebook cells, or two tries in one file, each read it, keep only one.",
        ko: "내 코드는 입력을 모두 읽고 답을 출력한 뒤, 입력을 처음부터 한 번 더 읽으려 합니다. 입력은 한 번만 주어집니다. \
             노트북의 두 셀이나 한 파일 속 두 풀이가 각각 입력을 읽고 있다면 하나만 남기세요.",
    }
    Notebook => {
        en: "This is a notebook. kolo ran its code cells in order as one program, and counts lines that \
             way. An online judge takes only the code.",
        ko: "노트북 파일입니다. 코드 셀을 순서대로 이어 붙여 채점했고, 줄 번호도 그렇게 셌습니다. 온라인 저지에는 \
             코드만 내야 합니다.",
    }
    NotebookFile(file) => {
        en: "This is a notebook. kolo judged the file `{file}` that it writes, and counts lines from the one \
             after `%%writefile`. An online judge takes only that code.",
        ko: "노트북 파일입니다. 노트북이 만드는 `{file}` 파일을 채점했고, 줄 번호는 `%%writefile` 다음 줄부터 셌습니다. \
             온라인 저지에는 그 코드만 내야 합니다.",
    }
    ForNotebooks { line } => {
        en: "Line {line} works only in Colab or Jupyter. kolo left out such code: remove it for an online judge.",
        ko: "{line}번 줄은 Colab이나 Jupyter에서만 동작합니다. 이런 코드는 빼고 채점했으니, 온라인 저지에 낼 때는 지우세요.",
    }
    Module => {
        en: "It was run as an ES module, for its `import` or top-level `await`. An online judge may take \
             only `require`.",
        ko: "`import`나 최상위 `await`가 있어 ES 모듈로 실행했습니다. 온라인 저지에서는 `require`만 될 수도 있습니다.",
    }
    VisualStudio(name) => {
        en: "`{name}` belongs to Visual Studio or Windows. kolo stood in for it, but an online judge rejects it.",
        ko: "`{name}`: Visual Studio나 Windows에서만 쓸 수 있습니다. kolo는 대신할 코드를 넣어 채점했지만, 온라인 저지에서는 컴파일 에러가 납니다.",
    }
    ConsoleCommand(command) => {
        en: "kolo left out `system(\"{command}\")`, which is only for a Windows console. Remove it for an online judge.",
        ko: "`system(\"{command}\")`는 Windows 콘솔에서만 필요해서 빼고 채점했습니다. 온라인 저지에 낼 때는 지우세요.",
    }
    RelativeStdin(path) => {
        en: "It reads `{path}`, which works only from certain folders. kolo took it for `/dev/stdin`.",
        ko: "내 코드에 적힌 경로(`{path}`)는 실행하는 폴더에 따라 열리지 않을 수 있습니다. `/dev/stdin`으로 바꿔서 채점했습니다.",
    }
    BrokenSanitizers => {
        en: "The compiler's sanitizers do not start on this system, so memory errors may have gone unnoticed.",
        ko: "이 시스템에서는 메모리 검사 도구(sanitizer)가 실행되지 않아 메모리 오류를 놓쳤을 수 있습니다.",
    }
    Met(Barrier::Confinement) => {
        en: "It seems to have been stopped by kolo, which keeps a solution from other files, other programs \
             and the network. For code that you trust, `--no-confine` lifts that.",
        ko: "kolo가 막아서 실패한 것 같습니다. 풀이는 다른 파일, 다른 프로그램, 네트워크에 접근할 수 없습니다. \
             믿을 수 있는 코드라면 `--no-confine`을 붙여 이 제한 없이 채점할 수 있습니다.",
    }
    Met(Barrier::FileSize { megabytes }) => {
        en: "It was stopped by kolo, which lets no file grow past {megabytes} MB. `--no-confine` lifts that.",
        ko: "파일이 {megabytes} MB를 넘어서 kolo가 막았습니다. 이 제한 없이 채점하려면 `--no-confine`을 붙이세요.",
    }
    NoSanitizers => {
        en: "The compiler's sanitizers are not installed or could not be used, so memory errors may have gone unnoticed.",
        ko: "메모리 검사 도구(sanitizer)가 없거나 쓸 수 없어서 메모리 오류를 놓쳤을 수 있습니다.",
    }
    NotRepeatable => {
        en: "The program is not repeatable: it did something else when run again on this input. \
             Look for a variable that is never given a value, or for use of time or chance.",
        ko: "같은 입력으로 다시 실행하니 결과가 달라졌습니다. 초기화하지 않은 변수가 있는지, \
             시간이나 난수를 쓰는지 살펴보세요.",
    }
    ShrinkingCutShort => {
        en: "The search for a smaller input used up its budget, so a smaller one may exist.",
        ko: "반례를 줄이다가 시간이 오래 걸려 멈췄습니다. 더 작은 반례가 있을 수 있습니다.",
    }
    CauseUnknown => {
        en: "The cause of this failure is not known. Follow the input above by hand, and compare \
             each step with what your program holds.",
        ko: "이 반례의 원인은 알아내지 못했습니다. 위 입력을 손으로 따라가면서 단계마다 프로그램의 값과 \
             비교해 보세요.",
    }
    NoSteps => { en: "kolo could not follow this program's steps.", ko: "이 코드의 실행 과정은 따라가지 못했습니다." }
    NotTraced(language) => {
        en: "kolo cannot show the steps of {language}, only of Python, C, C++ and Java.",
        ko: "{language} 코드의 실행 과정은 볼 수 없습니다. Python, C, C++, Java만 지원합니다.",
    }
    DiagnosisFailed => {
        en: "kolo itself failed while it looked for mistakes, so it may say less than usual. The verdict stands.",
        ko: "실수를 찾는 도중에 kolo 자체에 오류가 나서 설명이 평소보다 적을 수 있습니다. 채점 결과는 그대로 유효합니다.",
    }
    StoppedShrinking => {
        en: "This report is incomplete: kolo was stopped. A smaller failing input may exist, and it has \
             not looked for the mistake.",
        ko: "채점이 중단되어 결과가 완전하지 않습니다. 더 작은 반례가 있을 수 있고, 어떤 실수인지는 아직 찾지 않았습니다.",
    }
    StoppedDiagnosing => {
        en: "This report is incomplete: kolo was stopped while it looked for mistakes.",
        ko: "실수를 찾는 도중에 채점이 중단되어 결과가 완전하지 않습니다.",
    }
    Starved => {
        en: "It was still at work when the wall clock ran out, short of its CPU limit. If this machine is busy, try again.",
        ko: "내 코드가 CPU 제한은 넘지 않았지만, kolo가 기다리는 동안 끝나지 않았습니다. 컴퓨터가 바쁜 상태라면 다시 채점해 보세요.",
    }
    Waited => {
        en: "It ran out of time while it hardly used the CPU. It may be sleeping, or waiting for something.",
        ko: "내 코드가 계산은 거의 하지 않았는데 시간이 다 되었습니다. `sleep`을 하거나 무언가를 기다리고 있지 않나요?",
    }
    NoLetterPrinted => {
        en: "The output has none of the input's letters.",
        ko: "입력에 있는 글자가 내 출력에 하나도 없습니다.",
    }
    WrongLength { printed, cells } => {
        en: "The output's length is {printed}, but the wheel has {cells} cells.",
        ko: "바퀴는 {cells}칸인데 내 출력은 {printed}글자입니다.",
    }
    LettersMisplaced => {
        en: "On some tiny inputs the letters land in the wrong cells. Print your position after each \
             spin, and compare how far it moved with S % N.",
        ko: "내 코드는 몇몇 작은 입력에서 글자를 엉뚱한 칸에 넣습니다. 회전할 때마다 위치를 출력해서, 움직인 칸 수가 S % \
             N과 같은지 비교해 보세요.",
    }
    Fenced(lines) => {
        let (first, last) = (lines.start(), lines.end());
        en: "The code is inside a Markdown fence, so kolo judged only lines {first} to {last}. Give an online \
             judge only those lines.",
        ko: "코드가 마크다운 코드 블록 안에 있어서 {first}번 줄부터 {last}번 줄까지만 채점했습니다. 온라인 저지에도 \
             그 부분만 내세요.",
    }
    NewerStandard(newer) => {
        let usual = if newer.contains("++") { "C++17" } else { "C11" };
        en: "It builds as {newer} but not as {usual}. Choose {newer} on an online judge.",
        ko: "{usual} 표준으로는 컴파일되지 않아 {newer} 표준으로 컴파일했습니다. 온라인 저지에서도 {newer} 표준을 고르세요.",
    }
    OldC { line, habit } => {
        let habit = self.old_habit(habit, *line);
        en: "{habit} kolo allowed it, but GCC 14 and later reject it, and so may an online judge.",
        ko: "{habit} kolo는 그대로 채점했지만, GCC 14부터는 컴파일 에러이므로 온라인 저지가 거부할 수 있습니다.",
    }
    MayBeUnset { line, variable } => {
        en: "The compiler warns that line {line} may use `{variable}` before it has a value.",
        ko: "컴파일러 경고: {line}번 줄에서 `{variable}` 변수에 값을 넣기도 전에 그 변수를 사용하는 것 같습니다.",
    }
    Met(Barrier::SlowHost) => (self.slow_host())
    NarrowTypes => (self.narrow_types())
    CommonError(fault) => (self.common_error(*fault).join(" "))
}

cases! {
    old_habit(self, habit: &OldHabit, line: usize);

    OldHabit::Undeclared(function) => {
        en: "Line {line} calls `{function}` with no `#include` or declaration for it above.",
        ko: "{line}번 줄에서 `{function}` 함수를 호출하는데, 그 위에 이 함수의 선언이나 필요한 `#include`가 없습니다.",
    }
    OldHabit::NoType => {
        en: "Line {line} declares something without a type, such as `int`.",
        ko: "{line}번 줄의 선언에 `int` 같은 자료형이 빠져 있습니다.",
    }
    OldHabit::IntegerAndPointer => {
        en: "Line {line} uses a pointer as an integer or a character, or the other way round.",
        ko: "{line}번 줄에서 포인터를 정수나 문자처럼 쓰거나, 그 반대로 쓰고 있습니다.",
    }
    OldHabit::OtherPointer => {
        en: "Line {line} gives a pointer of one type where another type is expected.",
        ko: "{line}번 줄에서 자료형이 맞지 않는 포인터를 쓰고 있습니다.",
    }
    OldHabit::ReturnMismatch => {
        en: "The `return` on line {line} lacks the value that its function must give, or has one in a `void` function.",
        ko: "{line}번 줄의 `return`이 함수의 반환형과 맞지 않습니다. 값이 빠졌거나, `void` 함수인데 값이 있습니다.",
    }
}
