//! Messages for `--help` and for a command line that cannot be understood.

messages! {
    usage() { en: "Usage", ko: "사용법" }
    commands() { en: "Commands", ko: "명령" }
    arguments() { en: "Arguments", ko: "인자" }
    options() { en: "Options", ko: "옵션" }
    examples() { en: "Examples", ko: "예시" }
    help_help() { en: "Print help", ko: "도움말을 출력합니다" }
    help_version() { en: "Print the version", ko: "버전을 출력합니다" }
    help_lang() {
        en: "Language of messages: en or ko (default: your locale)",
        ko: "메시지 언어: en 또는 ko (기본값: 시스템 로캘)",
    }
    about_kolo() {
        en: "Solve, show and judge the wheel problem: Baekjoon 2840, COCI's KOLO",
        ko: "백준 2840번 '행운의 바퀴'(COCI KOLO)를 풀고, 보여 주고, 채점합니다",
    }
    about_solve() {
        en: "Print the answer to an input (the default command)",
        ko: "입력의 정답을 출력합니다 (기본 명령)",
    }
    help_files() {
        en: "Input files; none, or `-`, reads stdin",
        ko: "입력 파일. 없거나 `-`이면 표준 입력을 읽습니다",
    }
    about_validate() {
        en: "Check an input against the contest's exact format and limits",
        ko: "입력이 대회의 형식과 제한을 정확히 지키는지 검사합니다",
    }
    about_gen() { en: "Generate a valid input", ko: "올바른 입력을 만듭니다" }
    help_gen_seed() {
        en: "The same seed gives the same input everywhere (default: 0)",
        ko: "시드가 같으면 어디서나 같은 입력이 나옵니다 (기본값: 0)",
    }
    help_cells() { en: "Number of cells, 2 to 25", ko: "칸의 수 (2부터 25까지)" }
    help_spins() { en: "Number of spins, 1 to 100", ko: "회전 횟수 (1부터 100까지)" }
    help_kind() {
        en: "wheel: a real wheel (default); full: with every cell seen; clash: two letters in \
             one cell; duplicate: one letter in two cells; random: any numbers and letters",
        ko: "wheel: 실제 바퀴(기본값), full: 모든 칸이 드러난 바퀴, clash: 한 칸에 두 글자, \
             duplicate: 한 글자가 두 칸에, random: 아무 수와 글자",
    }
    about_completions() {
        en: "Print a shell's completion script",
        ko: "셸 자동 완성 스크립트를 출력합니다",
    }
    help_shell() {
        en: "bash, elvish, fish, powershell or zsh",
        ko: "bash, elvish, fish, powershell, zsh 중 하나",
    }

    unknown_argument(argument: &str) {
        en: "unknown argument `{argument}`",
        ko: "알 수 없는 인자입니다: `{argument}`",
    }
    unknown_command(word: &str) {
        en: "`{word}` is neither a command nor a file",
        ko: "그런 명령도 파일도 없습니다: `{word}`",
    }
    missing_argument(argument: &str) {
        en: "missing {argument}",
        ko: "꼭 필요한 인자가 없습니다: {argument}",
    }
    missing_value(argument: &str) { en: "`{argument}` needs a value", ko: "`{argument}`에 값이 필요합니다" }
    bad_value(argument: &str, value: &str) {
        en: "`{value}` is not a valid value for `{argument}`",
        ko: "`{argument}`에 쓸 수 없는 값입니다: `{value}`",
    }
    repeated_argument(argument: &str) {
        en: "`{argument}` is given more than once",
        ko: "두 번 이상 쓴 인자입니다: `{argument}`",
    }
    conflicting_arguments(argument: &str, other: &str) {
        en: "`{argument}` cannot be used with `{other}`",
        ko: "함께 쓸 수 없는 인자입니다: `{argument}`, `{other}`",
    }
    bad_command_line() { en: "cannot understand the command line", ko: "명령줄을 이해할 수 없습니다" }
    one_of(values: &str) { en: "choose from: {values}", ko: "쓸 수 있는 값: {values}" }
    number_between(min: &str, max: &str) {
        en: "it must be a number from {min} to {max}",
        ko: "{min} 이상 {max} 이하의 수여야 합니다",
    }
    did_you_mean(guess: &str) { en: "did you mean `{guess}`?", ko: "혹시 `{guess}`인가요?" }
    see_help() { en: "For more, add `--help`.", ko: "자세한 내용은 `--help`를 붙여 확인하세요." }

    about_judge() {
        en: "Judge a solution, find the smallest input that breaks it, and name the mistake",
        ko: "풀이를 채점하고, 가장 작은 반례를 찾고, 어떤 실수인지 알려 줍니다",
    }
    help_paths() { en: "Source files, or folders and zips to search for them; `-` takes pasted code", ko: "소스 파일, 폴더, zip 파일. `-`이면 코드를 붙여 넣습니다" }
    help_command() {
        en: "After `--`: a command to judge instead of a file",
        ko: "`--` 뒤에: 파일 대신 채점할 명령",
    }
    help_language() {
        en: "c, cpp, python, pypy, java, javascript, rust, go or kotlin (default: by extension)",
        ko: "c, cpp, python, pypy, java, javascript, rust, go, kotlin 중 하나 (기본값: 확장자로 판단)",
    }
    help_time() {
        en: "CPU seconds a case, before the language's allowance (default: 1)",
        ko: "케이스당 CPU 시간(초). 언어별 추가 시간은 따로 붙습니다 (기본값: 1)",
    }
    help_memory() {
        en: "Memory in MB, before the language's allowance (default: 128)",
        ko: "메모리(MB). 언어별 추가 메모리는 따로 붙습니다 (기본값: 128)",
    }
    help_jobs() {
        en: "Processes to run at once (default: the number of cores)",
        ko: "동시에 실행할 프로세스 수 (기본값: 코어 수)",
    }
    help_cases() {
        en: "Run this many cases in all, generating those beyond the suite",
        ko: "실행할 케이스의 총 개수. 기본 케이스보다 많으면 더 만듭니다",
    }
    help_judge_seed() { en: "Seed of the generated cases (default: 0)", ko: "더 만드는 케이스의 시드 (기본값: 0)" }
    help_tests() { en: "Also run the `.in` files of this folder", ko: "이 폴더의 `.in` 파일도 실행합니다" }
    help_save() { en: "Write the counterexample to this file", ko: "반례를 이 파일에 저장합니다" }
    help_input() {
        en: "Run it once on this input (`-` is stdin), and show all that it prints",
        ko: "이 입력으로 한 번만 실행하고 출력을 전부 보여 줍니다 (`-`는 표준 입력)",
    }
    help_judge_sample() { en: "Likewise, on sample 1, 2 or 3", ko: "예제 1, 2, 3 중 하나로 한 번만 실행합니다" }
    help_sample() { en: "Use sample 1, 2 or 3 as the input", ko: "예제 1, 2, 3 중 하나를 입력으로 씁니다" }
    help_trace() {
        en: "Also show each step that it takes, a spin at a time",
        ko: "코드가 한 줄씩 실행되는 과정을 회전별로 보여 줍니다",
    }
    help_all() {
        en: "Show every mistake in full, with what to do about it, run every case, and count those that pass",
        ko: "찾은 실수와 고치는 방법을 모두 보여 주고, 모든 케이스를 실행해 통과한 개수를 셉니다",
    }
    help_ask() {
        en: "Write a question to paste to a tutor or a forum, with the code, the input and what was seen",
        ko: "코드, 입력, 찾은 것을 담은 질문 글을 씁니다. 선생님이나 게시판에 그대로 붙여 넣으면 됩니다",
    }
    help_brief() {
        en: "Only the verdict, the failing input and both answers: no mistake and no hint",
        ko: "결과, 반례, 정답과 내 출력만 보여 줍니다. 실수와 힌트는 알려 주지 않습니다",
    }
    help_feedback() {
        en: "Grade by student: write or update grades.csv, an index, a lesson and each student's page in this folder",
        ko: "학생별로 채점해서 이 폴더에 grades.csv, 전체 목록, 수업용 페이지, 학생별 페이지를 만들거나 갱신합니다",
    }
    help_roster() {
        en: "The class list: Moodle's or Canvas's sheet, any CSV, or a name on each line",
        ko: "학생 명단: Moodle이나 Canvas의 성적 시트, CSV 파일, 또는 한 줄에 이름 하나씩 적은 파일",
    }
    help_student() {
        en: "The rule for whose each file is, such as \"hw3/{{student}}/*\"",
        ko: "누구의 파일인지 정하는 규칙. 예: \"hw3/{{student}}/*\"",
    }
    help_list() { en: "Show the students and their files, and judge nothing", ko: "채점하지 않고 학생 명단과 파일만 보여 줍니다" }
    help_include() {
        en: "In a folder or a zip, judge only the files that fit, such as `*.py`. It may be repeated",
        ko: "폴더나 zip에서 `*.py` 같은 패턴에 맞는 파일만 채점합니다. 여러 번 쓸 수 있습니다",
    }
    help_exclude() {
        en: "Leave out the files and folders that fit. It may be repeated",
        ko: "패턴에 맞는 파일과 폴더는 채점하지 않습니다. 여러 번 쓸 수 있습니다",
    }
    help_watch() { en: "Judge it again each time that it is saved", ko: "파일을 저장할 때마다 다시 채점합니다" }
    help_hint() { en: "Print hint 1, 2, 3 or 4. The first gives nothing away", ko: "힌트를 1번부터 4번까지 하나씩 보여 줍니다. 1번 힌트에는 풀이 방법이 나오지 않습니다" }
    help_editorial() { en: "Explain how to solve it, with code", ko: "풀이 방법을 코드와 함께 설명합니다" }
    needs_one(flag: &str) { en: "`{flag}` is for one solution at a time", ko: "`{flag}` 옵션은 풀이가 하나일 때만 쓸 수 있습니다" }
    help_judge_format() { en: "text (default), json, csv or editor", ko: "text(기본값), json, csv, editor 중 하나" }

    about_mistakes() { en: "List the mistakes that kolo can name", ko: "kolo가 찾아내는 실수의 목록을 보여 줍니다" }
    help_mistake() { en: "Show only this one, such as `revisit`", ko: "이 실수만 보여 줍니다 (예: `revisit`)" }

    about_explain() { en: "Show the wheel turning, spin by spin", ko: "바퀴가 도는 과정을 한 회전씩 보여 줍니다" }
    help_file() { en: "Input file; none, or `-`, reads stdin", ko: "입력 파일. 없거나 `-`이면 표준 입력을 읽습니다" }
    help_explain_format() { en: "text (default) or json", ko: "text(기본값) 또는 json" }
    help_html() { en: "Also write a page with the turning wheel", ko: "바퀴가 돌아가는 웹 페이지도 만듭니다" }
    about_statement() { en: "Print the problem's statement, a hint or the editorial", ko: "문제 설명, 힌트, 해설을 보여 줍니다" }
    help_fresh() {
        en: "Start a new process for every run of a Java, Kotlin or Python solution, which is slower",
        ko: "Java, Kotlin, Python 풀이도 실행할 때마다 새 프로세스를 띄웁니다(더 느립니다)",
    }
    help_no_confine() {
        en: "Let solutions read and change your files, and use the network. Only for code that you trust",
        ko: "풀이가 내 파일을 읽고 바꾸거나 네트워크를 쓰는 것을 막지 않습니다. 믿을 수 있는 코드에만 쓰세요",
    }
    about_export() { en: "Write the problem as a package for another judge", ko: "다른 채점기에 올릴 문제 패키지를 만듭니다" }
    help_layout() {
        en: "tests: plain .in and .out pairs; kattis: format 2025-09, for BAPCtools; \
             kattis-legacy: for problemtools; domjudge: for DOMjudge, once you zip the folder's contents",
        ko: "tests: .in과 .out 쌍, kattis: BAPCtools용 2025-09 형식, kattis-legacy: problemtools용, \
             domjudge: DOMjudge용(폴더 안의 내용을 zip으로 묶어 올립니다)",
    }
    help_export_folder() { en: "A new or empty folder", ko: "새 폴더 또는 빈 폴더" }
}
