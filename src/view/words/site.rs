//! Messages of the web page.

messages! {
    own_name() { en: "English", ko: "한국어" }
    site_title() { en: "The Lucky Wheel (BOJ 2840): understand it, and judge your code", ko: "백준 2840 행운의 바퀴: 문제 이해부터 채점까지" }
    splash() {
        en: "Loading. This page needs JavaScript and a recent browser.",
        ko: "불러오는 중입니다. JavaScript가 켜진 최신 브라우저가 필요합니다.",
    }
    screens() { en: "Screens", ko: "메뉴" }
    problem_tab() { en: "Problem", ko: "문제" }
    wheel_tab() { en: "Wheel", ko: "바퀴" }
    solution_tab() { en: "Your solution", ko: "내 풀이" }
    dark_theme() { en: "Dark colours", ko: "어두운 화면" }
    licences() { en: "Licences", ko: "라이선스" }
    repository_link() { en: "Source code", ko: "소스 코드" }
    manual_link() { en: "Manual", ko: "사용 설명서" }
    stays_here() { en: "Your code never leaves this device.", ko: "코드는 이 기기 밖으로 나가지 않습니다." }
    works_offline() { en: "Once a language has been used, it works offline too.", ko: "한 번 써 본 언어는 인터넷 없이도 채점됩니다." }

    play_sample(number: usize) { en: "Play sample {number} on the wheel", ko: "예제 {number} 바퀴로 보기" }
    wheel_heading() { en: "Type an input, then press Play", ko: "입력을 넣고 재생을 누르세요" }
    input_placeholder() { en: "N K, then K lines of: S letter", ko: "첫 줄에 N K, 다음 K줄에 S 글자" }
    random_input() { en: "Random", ko: "무작위" }
    copy_link() { en: "Copy link", ko: "링크 복사" }
    link_copied() { en: "Copied. The link opens this input.", ko: "복사했습니다. 링크를 열면 이 입력이 나옵니다." }
    link_in_address_bar() { en: "Copy the link from the address bar.", ko: "주소창의 주소를 복사하세요." }
    line_skipped() { en: "skipped, as it is not part of the input", ko: "입력이 아니어서 건너뛰었습니다" }
    too_long_to_draw(most: usize) {
        en: "The wheel is drawn for up to {most} spins.",
        ko: "바퀴는 회전이 {most}번 이하일 때만 그립니다.",
    }

    panes() { en: "What to show", ko: "표시할 내용" }
    code_pane() { en: "Code", ko: "코드" }
    problem_pane() { en: "Task", ko: "지문" }
    result_pane() { en: "Result", ko: "결과" }
    input_pane() { en: "Try", ko: "실행" }
    history_pane() { en: "History", ko: "보관함" }
    new_code() { en: "New", ko: "새로 시작" }
    starters_lead() { en: "Start with code that only reads the input:", ko: "입력만 받는 코드로 시작하기:" }
    spin_comment() { en: "One spin: the wheel turns by s cells, and stops on letter.", ko: "회전 한 번: 바퀴가 s칸 돌아서 letter에 멈춥니다." }
    print_comment() { en: "Print the answer here.", ko: "여기서 답을 출력하세요." }
    history_lead() {
        en: "Here are your last 50 judged rounds, and the last 50 codes and 50 inputs that were replaced or deleted. They are only in this browser, which may delete them: Safari does after a week without a visit. Press Save to keep your code as a file.",
        ko: "최근 채점 기록 50개, 바뀌거나 지워진 코드와 입력 각 50개를 보관합니다. 이 브라우저에만 있고, 브라우저가 지울 수도 있습니다. Safari는 일주일 동안 방문하지 않으면 지웁니다. 간직할 코드는 '저장'을 눌러 파일로 받아 두세요.",
    }
    round_label(number: usize) { en: "Round {number}", ko: "{number}번째 채점" }
    clear_work() { en: "Clear my work from this browser", ko: "이 브라우저에서 내 기록 지우기" }
    clear_question() {
        en: "Delete your code, inputs, history and puzzle answers from this browser? This cannot be undone.",
        ko: "이 브라우저에 있는 내 코드, 입력, 보관함, 퀴즈 답을 모두 지울까요? 되돌릴 수 없습니다.",
    }
    earlier_code() { en: "Earlier code", ko: "이전 코드" }
    earlier_inputs() { en: "Earlier inputs", ko: "이전 입력" }
    none_yet() { en: "None yet.", ko: "아직 없습니다." }
    text_is_kept(place: &str) { en: "Your earlier text is under “{place}”.", ko: "전에 쓴 내용은 '{place}'에 있습니다." }
    changed_elsewhere(place: &str) {
        en: "Another tab has changed this too. Whatever was replaced is under “{place}”.",
        ko: "다른 탭에서도 이 내용을 바꿨습니다. 바뀌기 전의 내용은 '{place}'에 있습니다.",
    }
    replace_anyway() {
        en: "This browser's storage is full or turned off, so what is in the editor now will be lost when you close or reload this tab. Replace it anyway?",
        ko: "이 브라우저의 저장 공간이 가득 찼거나 꺼져 있어서, 지금 편집기에 있는 내용은 이 탭을 닫거나 새로 고치면 사라집니다. 그래도 바꿀까요?",
    }
    file_is_empty(name: &str) { en: "{name} is empty, so the editor is as it was.", ko: "{name}: 빈 파일이어서 편집기의 코드를 그대로 두었습니다." }
    your_code() { en: "Your code", ko: "내 코드" }
    code_placeholder() { en: "Or type or paste your code here.", ko: "여기에 직접 쓰거나 붙여 넣어도 됩니다." }
    language_label() { en: "Programming language", ko: "프로그래밍 언어" }
    automatic() { en: "Automatic", ko: "언어: 자동" }
    detected(language: &str) { en: "{language} (automatic)", ko: "{language} (자동)" }
    open_file() { en: "Open", ko: "열기" }
    save_file() { en: "Save", ko: "저장" }
    brief_label() { en: "No hints", ko: "힌트 없이" }
    judge_button() { en: "Judge", ko: "채점하기" }
    run_button() { en: "Run", ko: "실행하기" }
    stop_button() { en: "Stop", ko: "그만하기" }
    try_again() { en: "Try again", ko: "다시 시도" }
    editor_keys() {
        en: "Ctrl+Enter judges. Esc, then Tab, leaves the editor.",
        ko: "Ctrl+Enter: 채점. Esc를 누른 뒤 Tab: 편집기에서 나가기.",
    }
    own_input() { en: "Run it on an input of your own", ko: "내가 만든 입력으로 실행해 보기" }
    own_input_label() { en: "Your input", ko: "내 입력" }
    welcome_verdict() { en: "Press Judge, and your code is run on 125 cases, here in your browser.", ko: "채점하기를 누르면 이 브라우저에서 케이스 125개로 채점합니다." }
    welcome_input() {
        en: "If it fails, you get the smallest input that breaks it, turning on the wheel.",
        ko: "틀리면 가장 작은 반례를 찾아서 바퀴로 보여 줍니다.",
    }
    welcome_mistake() { en: "kolo names the mistake where it can, with a hint.", ko: "어떤 실수인지 찾아내면 힌트와 함께 알려 줍니다." }
    welcome_languages() { en: "Python, Java, C, C++ and JavaScript run here. For Kotlin, Go or Rust, install the `kolo` command.", ko: "Python, Java, C, C++, JavaScript를 채점할 수 있습니다. Kotlin, Go, Rust는 `kolo` 명령을 설치해서 채점하세요." }
    try_example() { en: "Judge a wrong example", ko: "틀린 풀이로 체험해 보기" }
    code_changed() { en: "The code or its language has changed since this result.", ko: "이 결과가 나온 뒤에 코드나 언어가 바뀌었습니다." }
    not_saved() {
        en: "This browser's storage is full or turned off. Save or copy your work before you leave this tab.",
        ko: "이 브라우저의 저장 공간이 가득 찼거나 꺼져 있습니다. 이 탭을 떠나기 전에 파일로 저장하거나 복사해 두세요.",
    }
    stopped_on_line(line: usize) { en: "It stopped on line {line}", ko: "{line}번 줄에서 멈췄습니다" }
    file_unreadable() { en: "That could not be read. Choose one source file.", ko: "읽을 수 없습니다. 소스 파일 하나를 고르세요." }
    not_source(name: &str) { en: "{name} is not a source file.", ko: "{name}: 소스 파일이 아닙니다." }

    downloading(language: &str, left: f64) {
        en: "Downloading {language}, this once: {left:.1}\u{a0}MB to go",
        ko: "{language} 내려받는 중 (처음 한 번만): {left:.1}\u{a0}MB 남음",
    }
    downloading_the_judge(left: f64) {
        en: "Downloading the judge, this once: {left:.1}\u{a0}MB to go",
        ko: "채점기 내려받는 중 (처음 한 번만): {left:.1}\u{a0}MB 남음",
    }
    starting(language: &str) { en: "Starting {language}", ko: "{language} 준비하는 중" }
    getting_the_judge() { en: "Starting the judge", ko: "채점기 준비하는 중" }
    download_stopped() { en: "Stopped before your code was run.", ko: "코드를 실행하기 전에 그만두었습니다." }
    download_failed() {
        en: "The download failed. Check your connection, and try again. If it fails again, reload the page.",
        ko: "내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요. 계속 안 되면 새로 고침하세요.",
    }
    no_code() { en: "There is no code yet. Paste it into the editor.", ko: "코드가 비어 있습니다. 편집기에 붙여 넣으세요." }
    choose_language() {
        en: "kolo cannot tell which language this is. Choose it from the list above the editor.",
        ko: "어떤 언어인지 알 수 없습니다. 편집기 위의 목록에서 골라 주세요.",
    }
    needs_command(language: &str) {
        en: "This is {language}, which this page cannot run. The `kolo` command can judge it.",
        ko: "{language} 코드는 이 페이지에서 실행할 수 없습니다. `kolo` 명령으로는 채점할 수 있습니다.",
    }
    page_lacks(what: &str) {
        en: "There is no verdict: this page does not have `{what}`. That is the page's limit, and says nothing about your code.",
        ko: "이 페이지에서 지원하지 않는 기능(`{what}`)을 써서 채점하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다.",
    }
    page_cannot_catch() {
        en: "There is no verdict: your program threw an exception, and on this page C++ cannot catch one.",
        ko: "예외가 발생했는데, 이 페이지의 C++는 예외를 `catch`로 잡을 수 없어 채점하지 못했습니다.",
    }
    page_cannot_recurse() {
        en: "There is no verdict: your program called itself more deeply than a browser allows. It may never stop, or a judge may have the room for it.",
        ko: "재귀 호출이 브라우저의 한도보다 깊어져 채점하지 못했습니다. 끝나지 않는 재귀일 수도 있고, 온라인 저지에서는 괜찮을 수도 있습니다.",
    }
    page_is_not_gcc() {
        en: "There is no verdict: your code uses a form that GCC may accept, and this page's compiler, Clang, does not.",
        ko: "GCC에서는 될 수 있지만 이 페이지의 컴파일러(Clang)에서는 안 되는 문법을 써서 채점하지 못했습니다.",
    }
    page_lacks_room() {
        en: "There is no verdict: your program's arrays are larger than this page has room for.",
        ko: "배열이 이 페이지에서 다룰 수 있는 크기보다 커서 채점하지 못했습니다.",
    }
    verdict_in_doubt() { en: "(not certain)", ko: "(확실하지 않음)" }
    narrow_types() {
        en: "A judge may give another verdict. On this page, this program's `long` and `size_t` have 32 bits, and a judge's have 64. The `kolo` command can settle it.",
        ko: "온라인 저지에서는 결과가 다를 수 있습니다. 이 페이지는 이 코드의 `long`과 `size_t`를 32비트로 처리했는데, 온라인 저지에서는 64비트입니다. `kolo` 명령으로 채점하면 확인할 수 있습니다.",
    }
    slow_host() {
        en: "It ran out of time on a long input, and this page is much slower than a judge. It may pass there, so kolo names no mistake. The `kolo` command can settle it.",
        ko: "큰 입력에서 시간이 초과되었지만, 이 페이지는 온라인 저지보다 훨씬 느립니다. 온라인 저지에서는 통과할 수도 있어서 실수를 짚지 않았습니다. `kolo` 명령으로 채점하면 확인할 수 있습니다.",
    }
    page_broke() {
        en: "The page failed, which says nothing about your code. The device may be short of memory.",
        ko: "페이지에 문제가 생겼습니다. 코드가 틀렸다는 뜻은 아닙니다. 기기의 메모리 부족 때문일 수 있습니다.",
    }
    download_stalled() {
        en: "The download has stalled: nothing came for 30 seconds. Check your connection, and try again.",
        ko: "30초 동안 아무것도 받지 못해서 내려받기를 멈췄습니다. 인터넷 연결을 확인하고 다시 시도하세요.",
    }
    host_forbids() {
        en: "This page is not allowed to run programs. The likely cause is the Content-Security-Policy of the site that hosts it, so tell whoever gave you the address.",
        ko: "이 페이지에서 프로그램을 실행하는 것이 막혀 있습니다. 페이지를 올린 사이트의 보안 정책(Content-Security-Policy) 때문일 가능성이 높으니, 주소를 알려 준 사람에게 전해 주세요.",
    }
    browser_is_old() {
        en: "This browser lacks something that the page needs. Update it, or open the page in another browser.",
        ko: "이 브라우저에는 페이지에 필요한 기능이 없습니다. 브라우저를 업데이트하거나 다른 브라우저에서 열어 주세요.",
    }
    in_app_browser() {
        en: "This is an app's own browser, which may not be able to save the grades. Open the page in Chrome or Safari before you grade.",
        ko: "카카오톡 같은 앱 안의 브라우저에서는 성적 파일을 저장하지 못할 수 있습니다. 채점하기 전에 이 페이지를 Chrome이나 Safari에서 열어 주세요.",
    }
    command_heading() { en: "Judge it on your computer", ko: "내 컴퓨터에서 채점하기" }
    get_command() { en: "Install the kolo command", ko: "kolo 명령 설치하기" }
    command_is() {
        en: "The `kolo` command judges with the compiler on your computer, also in Kotlin, Go and Rust. Visual Studio's compiler is not supported: C and C++ need GCC or Clang.",
        ko: "`kolo` 명령은 내 컴퓨터에 설치된 컴파일러로 채점하며, Kotlin, Go, Rust도 채점합니다. Visual Studio의 컴파일러는 지원하지 않으므로, C와 C++에는 GCC나 Clang이 필요합니다.",
    }
    install_on_windows() {
        en: "Extract the zip, open a terminal in its folder, and run the line below. The program is not signed, so Windows may warn you. It has been tested under Wine, and not on Windows itself.",
        ko: "압축을 풀고, 그 폴더에서 터미널을 열어 아래처럼 실행하세요. 서명이 없는 프로그램이라 Windows가 경고할 수 있습니다. Wine에서만 시험했고, 실제 Windows에서는 시험하지 못했습니다.",
    }
    install_on_linux() {
        en: "Extract the file for your CPU, and put `kolo` on your `PATH`.",
        ko: "내 CPU에 맞는 파일의 압축을 풀고, `kolo` 파일을 `PATH`에 있는 폴더로 옮기세요.",
    }
    install_with_pip() {
        en: "Download the file for your system, and run these in its folder.",
        ko: "내 운영체제에 맞는 파일을 내려받고, 그 폴더에서 아래처럼 실행하세요.",
    }
    from_source() { en: "From the source", ko: "소스 코드로 설치하기" }
    install_with_cargo() {
        en: "This needs Rust 1.95 or later, and takes a few minutes. It is the only way on macOS, where kolo has not been tested.",
        ko: "Rust 1.95 이상이 필요하고, 몇 분 걸립니다. macOS에서는 이 방법뿐이며, macOS에서 kolo를 시험해 보지는 못했습니다.",
    }
    in_its_folder() { en: "Download the source, and run these in the same folder.", ko: "소스 코드를 내려받고, 그 폴더에서 아래처럼 실행하세요." }
    checksums() { en: "Checksums (SHA-256)", ko: "체크섬(SHA-256)" }
    file_placeholder() { en: "FILE", ko: "파일" }

    not_the_contests_tests() {
        en: "These are kolo's own cases, and not the contest's or BOJ's.",
        ko: "대회나 백준의 채점 데이터가 아니라 kolo가 만든 케이스로 채점한 결과입니다.",
    }
    browser_is_slower() {
        en: "A browser is slower than a judge, and counts memory differently. A program that is only slow may pass with the `kolo` command.",
        ko: "브라우저는 온라인 저지보다 느리고 메모리도 다르게 잽니다. 무한 루프가 아니라 느리기만 한 코드라면 `kolo` 명령으로는 통과할 수도 있습니다.",
    }
    built_by_clang() {
        en: "This page compiles with Clang. Most judges use GCC, which now and then accepts or refuses other code.",
        ko: "이 페이지는 Clang으로 컴파일합니다. 대부분의 온라인 저지가 쓰는 GCC에서는 드물게 컴파일 결과가 다를 수 있습니다.",
    }
    not_node() {
        en: "It ran on QuickJS, which words its errors differently from Node.js.",
        ko: "QuickJS로 실행했습니다. 오류 메시지가 Node.js와 조금 다릅니다.",
    }

    same_as_answer() { en: "The output is right for this input.", ko: "이 입력에서는 출력이 정답과 같습니다." }
    more_lines(count: usize) { en: "{count} more lines are left out.", ko: "뒤의 {count}줄은 생략했습니다." }
}
