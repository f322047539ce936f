//! Messages about building, running and judging.

use super::Lang;
use crate::engine::report::Phase;
use crate::engine::report::counts::{Group, Samples};
use crate::engine::run::host::Ending;
use crate::engine::run::outcome::Verdict;

messages! {
    compile_error() { en: "compile error", ko: "컴파일 에러" }
    testing() { en: "Running the cases", ko: "채점하는 중" }
    stopped_early(passed: usize) {
        en: "Stopped before a verdict. Cases passed so far: {passed}.",
        ko: "결과가 나오기 전에 채점이 중단되었습니다. 그때까지 통과한 케이스: {passed}개.",
    }
    judged_again() {
        en: "kolo's quick way of running this program gave a wrong result, so it was judged again. Only what follows counts.",
        ko: "kolo의 빠른 실행 방식이 이 프로그램에서 틀린 결과를 내어 다시 채점했습니다. 아래 결과만 유효합니다.",
    }
    passed_all(cases: usize, ms: u128, mb: u64) {
        en: "Cases passed: {cases}. At most {ms} ms of CPU and {mb} MB.",
        ko: "케이스 {cases}개를 모두 통과했습니다. 최대 CPU {ms} ms, 메모리 {mb} MB.",
    }
    passed_all_in(cases: usize, ms: u128) {
        en: "Cases passed: {cases}. At most {ms} ms.",
        ko: "케이스 {cases}개를 모두 통과했습니다. 최대 {ms} ms.",
    }
    failed_own_test(name: &str) { en: "It first failed on your test {name}.", ko: "처음 틀린 것은 내 테스트({name})입니다." }
    did_not_build() { en: "It does not compile", ko: "컴파일되지 않음" }
    has_syntax_error() { en: "It has a syntax error", ko: "문법 오류가 있음" }
    samples_pass() { en: "All three samples pass.", ko: "예제 세 개는 모두 맞습니다." }
    sample_passes(number: usize) { en: "Sample {number} passes.", ko: "예제 {number}: 맞음." }
    sample_fails(number: usize) { en: "Sample {number} fails.", ko: "예제 {number}: 틀림." }
    sample_unfinished(number: usize) { en: "Sample {number} did not finish.", ko: "예제 {number}: 끝나지 않음." }
    passed_of(passed: usize, total: usize) {
        en: "Cases passed: {passed} of {total}",
        ko: "케이스 {total}개 중 {passed}개 통과",
    }
    not_run(count: usize) { en: "{count} not run, after three time-outs", ko: "시간 초과가 세 번 나서 {count}개는 실행하지 않음" }
    paste_code(keys: &str) {
        en: "Paste your code. Then, on a new line, press {keys}.",
        ko: "코드를 붙여 넣으세요. 다 넣었으면 새 줄에서 {keys} 키를 누르세요.",
    }
    pasted_language(ids: &str) {
        en: "cannot tell the language of this code. Use `--language` with one of {ids}",
        ko: "어떤 언어의 코드인지 알 수 없습니다. `--language`로 {ids} 중 하나를 고르세요",
    }
    stdin_twice() {
        en: "the code and the input cannot both come from stdin",
        ko: "코드와 입력을 둘 다 표준 입력으로 받을 수는 없습니다",
    }
    watch_needs_file() { en: "`--watch` needs one source file", ko: "`--watch`에는 소스 파일 하나가 필요합니다" }
    watching(name: &str) {
        en: "Watching {name}: save it to judge it again. Ctrl-C ends this.",
        ko: "{name} 파일을 저장할 때마다 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.",
    }
    time_limit_is(seconds: f64) { en: "The limit is {seconds} s of CPU.", ko: "제한은 CPU {seconds}초입니다." }
    memory_limit_is(mb: u64) { en: "The limit is {mb} MB.", ko: "제한은 {mb} MB입니다." }
    output_limit_is() { en: "The limit is 1 MiB of output.", ko: "출력 제한은 1 MiB입니다." }
    exited_with(code: i32) {
        en: "It ended with exit code {code}, not 0.",
        ko: "0이 아닌 종료 코드({code})로 끝났습니다.",
    }
    killed_by(signal: &str) { en: "It was ended by signal {signal}.", ko: "{signal} 시그널을 받고 끝났습니다." }
    ended_by_exception(exception: &str) {
        en: "It was ended by exception {exception}.",
        ko: "{exception} 예외가 발생해 끝났습니다.",
    }
    passed_a_limit() { en: "It passed a limit.", ko: "제한을 넘었습니다." }
    build_too_slow(seconds: u64) {
        en: "Compiling took more than {seconds} s.",
        ko: "컴파일이 {seconds}초 안에 끝나지 않았습니다.",
    }

    unknown_language(name: &str, ids: &str) {
        en: "{name}: cannot tell the language from the extension. Use `--language` with one of \
             {ids}, or `kolo judge -- COMMAND`",
        ko: "{name}: 확장자로는 언어를 알 수 없습니다. `--language`로 {ids} 중 하나를 고르거나 \
             `kolo judge -- 명령`을 쓰세요",
    }
    no_toolchain(language: &str, package: &str) {
        en: "cannot judge {language} here. Install this and put it on the PATH: {package}",
        ko: "{language} 풀이를 채점할 도구가 없습니다. 다음을 설치하고 PATH에 넣으세요: {package}",
    }
    install(system: &str, how: &str) {
        en: "To install it ({system}): {how}\n  Then open a new terminal, and run kolo again.",
        ko: "설치 방법({system}): {how}\n  설치한 뒤 터미널을 새로 열고 kolo를 다시 실행하세요.",
    }
    page_needs_no_toolchain(language: &str) {
        en: "Or use kolo's web page, which judges {language} with nothing installed.",
        ko: "kolo 웹 페이지에서는 아무것도 설치하지 않고 {language} 풀이를 채점할 수 있습니다.",
    }
    bad_variable(name: &str, value: &str, package: &str) {
        en: "{name} is `{value}`, which is not a command. Change or unset it, or install: {package}",
        ko: "환경 변수 {name}의 값(`{value}`)은 없는 명령입니다. 값을 고치거나 다음을 설치하세요: {package}",
    }
    broken_toolchain(language: &str, package: &str, said: &str) {
        en: "the {language} toolchain cannot build and run even an empty program. Install or repair: \
             {package}\n  | {said}",
        ko: "{language} 도구가 빈 프로그램조차 컴파일하거나 실행하지 못합니다. 다음을 설치하거나 고치세요: \
             {package}\n  | {said}",
    }
    too_old(found: &str, needed: &str, line: usize, text: &str) {
        en: "this machine's {found} is too old for the file: line {line} needs {needed} or later. Install \
             that, or write it the older way\n  | {text}",
        ko: "이 컴퓨터의 {found} 버전이 낮아서 채점하지 못했습니다. {line}번 줄은 {needed} 이상에서만 동작합니다. 새 버전을 \
             설치하거나 예전 방식으로 고쳐 쓰세요\n  | {text}",
    }
    no_command(name: &str) {
        en: "cannot run `{name}`: no such command, or it is not executable",
        ko: "`{name}`: 그런 명령이 없거나 실행 권한이 없습니다",
    }
    cannot_run(name: &str, why: &str) { en: "cannot run `{name}`: {why}", ko: "`{name}`: 실행할 수 없습니다: {why}" }
    shortage(name: &str, folder: &str, said: &str) {
        en: "`{name}` could not finish building in {folder}, because of trouble on this machine\n  | {said}",
        ko: "이 컴퓨터에 문제가 있어 `{name}` 명령이 {folder} 폴더에서 컴파일을 마치지 못했습니다\n  | {said}",
    }
    no_scratch(folder: &str, why: &str) {
        en: "cannot use a scratch folder in {folder}: {why}",
        ko: "{folder} 안의 임시 폴더를 쓸 수 없습니다: {why}",
    }
    not_a_file(name: &str) { en: "{name}: a solution must be an ordinary file", ko: "{name}: 풀이는 일반 파일이어야 합니다" }
    no_tests(folder: &str) { en: "{folder} has no `.in` files", ko: "{folder}: `.in` 파일이 없습니다" }
    unfair_test(name: &str) {
        en: "{name}: a solution can only be judged on inputs within the contest's limits",
        ko: "{name}: 대회의 제한을 지키는 입력으로만 채점할 수 있습니다",
    }
    bad_notebook(name: &str) {
        en: "{name}: this is not a whole Jupyter notebook of Python. Save it again, or export it as `.py`",
        ko: "{name}: Python 노트북 파일이 아니거나 손상되었습니다. 다시 저장하거나 `.py`로 내보내세요",
    }
    answer_disagrees(name: &str, answer: &str) {
        en: "{name} does not hold the right answer, which is `{answer}`. kolo goes by the right one",
        ko: "{name}에 적힌 답이 정답(`{answer}`)과 다릅니다. 채점은 정답을 기준으로 합니다",
    }
    would_overwrite(name: &str) {
        en: "will not write over {name}: it is an input or a solution. Choose another name",
        ko: "{name}: 입력이나 풀이 파일이어서 덮어쓰지 않습니다. 다른 이름을 고르세요",
    }
    not_our_output(name: &str) {
        en: "will not write over {name}: kolo replaces only an empty file or its own older output. \
             Choose another name, or delete the file",
        ko: "{name}: kolo가 만든 파일이 아니어서 덮어쓰지 않습니다. 다른 이름을 고르거나 이 파일을 먼저 지우세요",
    }
    not_a_file_name(name: &str) {
        en: "`{name}` is not the name of a file. Give a name to write to",
        ko: "`{name}`: 파일 이름이 아닙니다. 저장할 파일의 이름을 적으세요",
    }
    wrote_page(name: &str) { en: "Wrote the page to {name}", ko: "웹 페이지를 저장했습니다: {name}" }
    wrote_input(name: &str) { en: "Wrote the failing input to {name}", ko: "반례를 저장했습니다: {name}" }
}

impl Lang {
    pub fn samples(self, samples: Samples) -> String {
        let each = (1..).zip(samples).map(|(number, passes)| match passes {
            Some(true) => self.sample_passes(number),
            Some(false) => self.sample_fails(number),
            None => self.sample_unfinished(number),
        });
        match samples.iter().all(|&passes| passes == Some(true)) {
            true => self.samples_pass(),
            false => each.collect::<Vec<_>>().join(" "),
        }
    }

    pub fn ending(self, ending: Ending) -> String {
        match ending {
            Ending::Exit(code) => self.exited_with(code),
            Ending::Signal(number @ 0..256, name) => {
                self.killed_by(&name.map_or_else(|| number.to_string(), str::to_owned))
            }
            // No signal has such a number. Windows' exceptions are known by their hexadecimal.
            Ending::Signal(code, Some(name)) => {
                self.ended_by_exception(&format!("{name} ({code:#X})"))
            }
            Ending::Signal(code, None) => self.ended_by_exception(&format!("{code:#X}")),
            _ => self.passed_a_limit(),
        }
    }
}

cases! {
    phase(self, phase: Phase);

    Phase::Building => { en: "Building", ko: "컴파일하는 중" }
    Phase::Testing => (self.testing())
    Phase::Shrinking => { en: "Looking for a smaller input", ko: "더 작은 반례를 찾는 중" }
    Phase::Diagnosing => { en: "Looking for mistakes", ko: "실수를 찾는 중" }
    Phase::Done => (String::new())
}

cases! {
    group(self, group: Group);

    Group::Samples => { en: "the samples", ko: "예제" }
    Group::ShortSpins => { en: "short spins", ko: "S가 N 이하인 회전" }
    Group::Revisits => { en: "a cell met again", ko: "같은 칸에 다시 멈춤" }
    Group::LongSpins => { en: "spins of more than a turn", ko: "한 바퀴 넘게 도는 회전" }
    Group::Clashes => { en: "two letters in one cell", ko: "한 칸에 두 글자" }
    Group::Duplicates => { en: "one letter in two cells", ko: "두 칸에 같은 글자" }
    Group::OwnTests => { en: "your own tests", ko: "내 테스트" }
}

cases! {
    verdict(self, verdict: Verdict);

    Verdict::Accepted => { en: "accepted", ko: "맞았습니다" }
    Verdict::WrongAnswer => { en: "wrong answer", ko: "틀렸습니다" }
    Verdict::TimeLimit => { en: "time limit exceeded", ko: "시간 초과" }
    Verdict::MemoryLimit => { en: "memory limit exceeded", ko: "메모리 초과" }
    Verdict::OutputLimit => { en: "output limit exceeded", ko: "출력 초과" }
    Verdict::RuntimeError => { en: "runtime error", ko: "런타임 에러" }
    Verdict::CompileError => (self.compile_error())
}
