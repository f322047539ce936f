//! The words around a traced run.

use crate::engine::trace::Role;

messages! {
    roles_are(roles: &str) { en: "From how they behave, kolo takes these to be: {roles}.", ko: "동작을 보고 짐작한 변수의 역할: {roles}." }
    steps_label() { en: "Steps", ko: "실행 과정" }
    before_the_spins() { en: "Before the spins", ko: "회전하기 전" }
    after_the_spins() { en: "After the spins", ko: "회전이 끝난 뒤" }
    spin_heading(spin: usize, clicks: u64, letter: char) {
        en: "Spin {spin} ({clicks} {letter})",
        ko: "{spin}번째 회전 ({clicks} {letter})",
    }
    line_in_spin(line: usize, spin: usize) { en: "Line {line}, spin {spin}", ko: "{line}번 줄, {spin}번째 회전" }
    is_true() { en: "true", ko: "참" }
    is_false() { en: "false", ko: "거짓" }
    loop_goes_on() { en: "goes round", ko: "반복" }
    loop_ends() { en: "the loop ends", ko: "반복 끝" }
    step_prints(text: &str) { en: "prints \"{text}\"", ko: "\"{text}\" 출력" }
    step_reads(values: &str) { en: "from {values}", ko: "읽은 값: {values}" }
    both_wheels(own: &str, truth: &str) { en: "Your wheel: {own}   True wheel: {truth}", ko: "내 바퀴: {own}   실제 바퀴: {truth}" }
    trace_cut(steps: usize) {
        en: "The program went on. kolo follows only its first {steps} steps.",
        ko: "프로그램은 더 실행되었지만 처음 {steps}단계까지만 기록했습니다.",
    }
    steps_shown(first: usize, last: usize) {
        en: "The run is long, so only steps {first} to {last} are here.",
        ko: "실행이 길어서 {first}단계부터 {last}단계까지만 보여 줍니다.",
    }
    no_trace() {
        en: "kolo could not follow this run step by step. It can for Python, C, C++ and Java, when its copy of \
             the program prints the same as the program does.",
        ko: "이 실행은 한 줄씩 따라가지 못했습니다. Python, C, C++, Java 코드이고, kolo가 만든 추적용 사본의 출력이 \
             원래 프로그램과 같을 때만 따라갈 수 있습니다.",
    }
    step_by_step() { en: "Your program, step by step", ko: "내 코드 한 줄씩 따라가기" }
    your_wheel(name: &str) { en: "Yours: `{name}`", ko: "내 바퀴: `{name}`" }
    true_wheel() { en: "The true wheel", ko: "실제 바퀴" }
    wheel_not_drawn() {
        en: "kolo cannot draw your program's wheel for this run. Follow the variables instead.",
        ko: "이 실행에서는 내 코드의 바퀴를 그리지 못했습니다. 변수의 값을 따라가 보세요.",
    }
    line_button() { en: "Line", ko: "줄" }
    line_back() { en: "One line back", ko: "이전 줄" }
    line_on() { en: "One line on", ko: "다음 줄" }
    spin_button() { en: "Spin", ko: "회전" }
    spin_back() { en: "One spin back", ko: "이전 회전" }
    spin_on() { en: "One spin on", ko: "다음 회전" }
    to_the_divergence() { en: "To the fault", ko: "틀린 곳" }
    variables_label() { en: "Variables", ko: "변수" }
    output_so_far() { en: "Output so far", ko: "지금까지의 출력" }
    where_it_parts() { en: "Where it goes wrong", ko: "틀리기 시작하는 곳" }

    method_adds(name: &str) {
        en: "Your program keeps `{name}` still, and at each spin goes S indexes up, round from the end to the start.",
        ko: "내 코드는 `{name}`의 칸들을 가만히 두고, 회전할 때마다 인덱스를 S만큼 늘립니다. 끝에 닿으면 처음으로 넘어갑니다.",
    }
    method_subtracts(name: &str) {
        en: "Your program keeps `{name}` still, and at each spin goes S indexes down, round from the start to the end.",
        ko: "내 코드는 `{name}`의 칸들을 가만히 두고, 회전할 때마다 인덱스를 S만큼 줄입니다. 처음에 닿으면 끝으로 넘어갑니다.",
    }
    method_turns(name: &str) {
        en: "Your program turns `{name}` itself at each spin, so the cell under the pointer is always at the same index.",
        ko: "내 코드는 회전할 때마다 `{name}` 자체를 돌립니다. 그래서 화살표가 가리키는 칸은 언제나 같은 인덱스에 있습니다.",
    }
    method_backwards(name: &str) {
        en: "Your program fills `{name}` from the last spin back to the first, so it begins where the answer begins.",
        ko: "내 코드는 마지막 회전부터 첫 회전까지 거꾸로 가면서 `{name}`의 칸을 채웁니다. 답의 첫 칸에서 출발하는 셈입니다.",
    }
    lies_clockwise(name: &str) {
        en: "`{name}` has the cells in clockwise order, so the answer is read by counting up from the last stop.",
        ko: "`{name}`에는 칸들이 시계 방향 순서로 들어 있습니다. 그래서 마지막에 멈춘 칸부터 인덱스를 늘려 가며 읽으면 답입니다.",
    }
    lies_anticlockwise(name: &str) {
        en: "`{name}` has the cells in the order in which they pass the pointer, which is anticlockwise. The answer \
             is clockwise, so it is read by counting down from the last stop.",
        ko: "`{name}`에는 칸들이 화살표를 지나가는 순서, 곧 반시계 방향 순서로 들어 있습니다. 답은 시계 방향이므로 마지막에 \
             멈춘 칸부터 인덱스를 줄여 가며 읽어야 합니다.",
    }
}

cases! {
    role(self, role: Role);

    Role::Letter => { en: "the letter", ko: "글자" }
    Role::Position => { en: "the position", ko: "위치" }
    Role::Wheel => { en: "the wheel", ko: "바퀴" }
    Role::N => ("N".into())
    Role::K => ("K".into())
    Role::S => ("S".into())
}
