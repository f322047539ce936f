//! The words around a traced run.

use super::Lang;
use crate::engine::trace::Role;

messages! {
    roles_are(roles: &str) { en: "From how they behave, kolo takes these to be: {roles}.", ko: "동작을 보고 짐작한 변수의 역할: {roles}." }
    role_letter() { en: "the letter", ko: "글자" }
    role_position() { en: "the position", ko: "위치" }
    role_wheel() { en: "the wheel", ko: "바퀴" }
    steps_label() { en: "Steps", ko: "실행 과정" }
    before_the_spins() { en: "Before the spins", ko: "회전하기 전" }
    after_the_spins() { en: "After the spins", ko: "회전이 끝난 뒤" }
    spin_heading(spin: usize, clicks: u64, letter: char) {
        en: "Spin {spin} ({clicks} {letter})",
        ko: "{spin}번 회전 ({clicks} {letter})",
    }
    line_in_spin(line: usize, spin: usize) { en: "Line {line}, spin {spin}", ko: "{line}번 줄, {spin}번 회전" }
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
    run_controls() { en: "Step through your program", ko: "코드 실행 조작" }
    to_the_divergence() { en: "To the fault", ko: "틀린 곳" }
    variables_label() { en: "Variables", ko: "변수" }
    output_so_far() { en: "Output so far", ko: "지금까지의 출력" }
    where_it_parts() { en: "Where it goes wrong", ko: "틀리기 시작하는 곳" }
}

impl Lang {
    pub fn role(self, role: Role) -> String {
        match role {
            Role::N => "N".into(),
            Role::K => "K".into(),
            Role::S => "S".into(),
            Role::Letter => self.role_letter(),
            Role::Position => self.role_position(),
            Role::Wheel => self.role_wheel(),
        }
    }
}
