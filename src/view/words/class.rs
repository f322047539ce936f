//! Messages for tutors: judging many files, confinement, and export.

messages! {
    class_title() { en: "Class results", ko: "전체 채점 결과" }
    file_column() { en: "File", ko: "파일" }
    verdict_column() { en: "Verdict", ko: "결과" }
    not_judged() { en: "not judged", ko: "채점하지 못함" }
    warning_of(ids: &str) { en: "warning: {ids}", ko: "경고: {ids}" }
    tally(files: usize, counts: &str) { en: "Files: {files}. {counts}.", ko: "파일 {files}개: {counts}." }
    not_reached() { en: "kolo was stopped before it had judged this file.", ko: "이 파일을 채점하기 전에 채점이 중단되었습니다." }
    incomplete(left: usize) {
        en: "Incomplete: kolo was stopped, with {left} still to judge.",
        ko: "채점이 중단되어 결과가 완전하지 않습니다. 채점하지 못한 파일이 {left}개 남았습니다.",
    }
    by_mistake() { en: "By mistake", ko: "실수별 정리" }
    no_cause_found() { en: "cause not known", ko: "원인을 알 수 없음" }
    and_more(count: usize) { en: "and {count} more", ko: "외 {count}개" }
    back_to_table() { en: "Back to the table", ko: "표로 돌아가기" }
    class_advice() {
        en: "`kolo judge FILE` shows one file's counterexample, and `--html OUT` shows them all. \
             `kolo mistakes ID` explains a mistake.",
        ko: "파일 하나의 반례는 `kolo judge 파일`로, 모든 반례는 `--html 파일`로 볼 수 있습니다. \
             실수에 대한 설명은 `kolo mistakes ID`에 있습니다.",
    }
    no_sources(folder: &str) { en: "{folder} has no source files", ko: "{folder}: 소스 파일이 없습니다" }
    save_needs_one() {
        en: "`--save` is for one solution. For many, `--format csv` or `--format json` has each counterexample",
        ko: "`--save`는 풀이가 하나일 때만 쓸 수 있습니다. 여러 풀이의 반례는 `--format csv`나 `--format json`으로 받으세요",
    }
    same_output() {
        en: "`--save` and `--html` need different files",
        ko: "`--save`와 `--html`에는 서로 다른 파일을 주어야 합니다",
    }
    not_confined() {
        en: "on this system a solution can read and change your files, as when you run it yourself",
        ko: "이 시스템에서는 직접 실행할 때와 마찬가지로 풀이가 내 파일을 읽고 바꿀 수 있습니다",
    }
    class_needs_confinement() {
        en: "nothing was judged, because on this system a student's code could read and change your files. \
             kolo can prevent that only on Linux 5.13 or later, with Landlock on.\n  \
             Grade the class on kolo's web page, where the code runs in the browser's sandbox.\n  \
             Or, if you trust all of the code, add `--no-confine`.",
        ko: "이 시스템에서는 학생의 코드가 내 파일을 읽고 바꿀 수 있어서 아무것도 채점하지 않았습니다. \
             kolo는 Landlock이 켜진 Linux 5.13 이상에서만 이를 막을 수 있습니다.\n  \
             kolo 웹 페이지에서 채점하세요. 그곳에서는 코드가 브라우저의 샌드박스 안에서 실행됩니다.\n  \
             모든 코드를 믿을 수 있다면 `--no-confine`을 붙여도 됩니다.",
    }
    toolchain_may_need_more() {
        en: "If it works outside kolo, it may need files that kolo keeps it from. For code that you trust, \
             `--no-confine` lifts that.",
        ko: "kolo 밖에서는 잘 동작한다면, kolo가 접근을 막은 파일이 필요한 것일 수 있습니다. 믿을 수 있는 코드라면 \
             `--no-confine`을 붙이세요.",
    }
    cannot_confine(why: &str) {
        en: "cannot confine the solution: {why}. `--no-confine` runs it without",
        ko: "풀이를 격리할 수 없습니다: {why}. 격리 없이 실행하려면 `--no-confine`을 쓰세요",
    }
    not_empty(folder: &str) {
        en: "{folder} is not empty. Export into a new or empty folder",
        ko: "{folder}: 폴더가 비어 있지 않습니다. 새 폴더나 빈 폴더로 내보내세요",
    }
    exported(files: usize, folder: &str) { en: "Wrote {files} files to {folder}", ko: "{folder}에 파일 {files}개를 썼습니다" }
    package_name() {
        en: "package tools need a folder name of only a-z and 0-9, such as `kolo`",
        ko: "패키지 도구를 쓰려면 폴더 이름이 `kolo`처럼 a-z와 0-9로만 되어 있어야 합니다",
    }
    fewer_cases(run: usize, suite: usize) {
        en: "It was tried on only {run} of the suite's {suite} cases.",
        ko: "전체 케이스 {suite}개 중 {run}개로만 채점했습니다.",
    }
}
