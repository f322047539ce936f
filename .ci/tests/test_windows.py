"""kolo.exe with toolchains built for Windows, always from a folder with a Hangul name.

Each program that misbehaves is bounded, and would end by itself.
"""

import csv
import ctypes
import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from support import ROOT, edited, fixture, right, run

SAMPLE = (ROOT / "assets/samples/3.in").read_text()
HEADERS = "".join(
    f"#include <{name}.h>\n" for name in ["stdio", "stdlib", "time", "windows"]
)


def program(extension, body):
    return {
        "c": f"{HEADERS}int main(void) {{ {body} }}",
        "cpp": f"#include <bits/stdc++.h>\nint main() {{ {body} }}",
        "py": f"import time\n{body}",
        "java": f"class Main {{ public static void main(String[] a) {{\n{body} }} }}",
    }[extension]


def compile_c(kolo, name, text):
    built = run(["gcc", kolo.write("tool.c", text), "-o", "tool.exe"], kolo.folder)
    assert built.returncode == 0, built.stderr
    (kolo.folder / "tool.exe").rename(kolo.folder / name)


def test_the_code_page_is_korean_or_not_as_asked():
    asked = os.environ.get("KOLO_CODE_PAGE", "1252")
    assert ctypes.windll.kernel32.GetACP() == int(asked)


def test_solve_and_explain_in_hangul(kolo):
    (kolo.folder / "입력.txt").write_text(SAMPLE, "utf-16")
    assert kolo("solve", "입력.txt").stdout == "HONITAVR\n"
    ran = kolo("explain", "입력.txt", "--html", "바퀴.html", lang="ko")
    assert ran.returncode == 0
    assert "HONITAVR" in ran.stdout and "저장했습니다: 바퀴.html" in ran.stderr
    assert "<svg" in (kolo.folder / "바퀴.html").read_text("utf-8")


@pytest.mark.parametrize("layout", ["tests", "kattis", "domjudge"])
def test_export(kolo, layout):
    assert kolo("export", "--format", layout, "문제").returncode == 0
    inputs = sorted((kolo.folder / "문제").rglob("*.in"))
    assert len(inputs) >= 125
    assert kolo("validate", inputs[0]).returncode == 0


def test_a_class_is_refused_unless_it_is_trusted(kolo):
    kolo.write("1반/가.py", right("py"))
    ran = kolo("judge", "1반")
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "--no-confine" in ran.stderr


@pytest.mark.parametrize("name", ["by_platform.js", "getch.c", "exists.py"])
def test_the_verdict_is_an_online_judges(kolo, name):
    text = fixture(f"../fixtures/verdicts/{name}")
    report = kolo.judge(name.split(".")[1], text)
    assert report["verdict"] == "AC" and "supplies" not in str(report["notes"])


def test_a_class(kolo):
    kolo.write("1반/김철수/main.cpp", right("cpp"))
    kolo.write("1반/박민수.py", fixture("wrong/duplicate-letter.index.py"))
    kolo.write("1반/이영희.java", "class Main {")
    flags = ["--cases", "3", "-t", "60", "--format", "csv", "--html", "반.html"]
    ran = kolo("judge", "1반", "--no-confine", *flags)
    rows = csv.DictReader(ran.stdout.lstrip("\ufeff").splitlines(keepends=True))
    assert [(row["file"], row["verdict"], row["findings"]) for row in rows] == [
        ("1반\\김철수\\main.cpp", "AC", ""),
        ("1반\\박민수.py", "WA", "duplicate-letter"),
        ("1반\\이영희.java", "CE", ""),
    ]
    assert ran.returncode == 1
    assert "박민수" in (kolo.folder / "반.html").read_text("utf-8")


@pytest.mark.parametrize(
    "extension, cases", [("cpp", 125), ("py", 25), ("java", 5), ("js", 3)]
)
def test_right(kolo, extension, cases):
    report = kolo.judge(extension, right(extension), cases=cases)
    assert (report["verdict"], report["cases"]) == ("AC", cases)
    assert report["memory_kb"] > 500


@pytest.mark.parametrize(
    "name",
    [
        "cell-clash.deque.cpp",
        "direction.deque.py",
        "duplicate-letter.index-dead-check.java",
    ],
)
def test_wrong(kolo, name):
    mistake, _, extension = name.split(".")
    report = kolo.judge(extension, fixture(f"wrong/{name}"), cases=125)
    assert report["verdict"] == "WA"
    assert [finding["id"] for finding in report["findings"]] == [mistake]
    assert report["findings"][0]["lines"]


@pytest.mark.parametrize(
    "extension, body, line",
    [
        ("cpp", "*(volatile int *)0 = 1;", None),
        ("py", "1 // 0", 2),
        ("java", "a[1] = null;", 2),
    ],
)
def test_crashing(kolo, extension, body, line):
    report = kolo.judge(extension, program(extension, body))
    assert (report["verdict"], report["findings"][0]["line"]) == ("RTE", line)
    assert "kolo-" not in report["counterexample"]["stderr"]
    assert "<string>" not in report["counterexample"]["stderr"]


@pytest.mark.parametrize(
    "extension, body",
    [
        ("cpp", "for (time_t end = time(0) + 60; time(0) < end;);"),
        ("py", "end = time.time() + 60\nwhile time.time() < end: pass"),
        ("java", "for (long t = System.nanoTime(); System.nanoTime() - t < 6e10;);"),
    ],
)
def test_looping(kolo, extension, body):
    report = kolo.judge(extension, program(extension, body), seconds=0.01)
    assert report["verdict"] == "TLE"


@pytest.mark.parametrize(
    "extension, body",
    [
        ("cpp", "std::vector<char> v(200 << 20, 1); std::cin >> v[0]; HOLD"),
        ("py", "big = b'x' * (200 << 20); time.sleep(30)"),
        ("java", "long[] big = new long[1 << 27];"),
    ],
)
def test_memory_hungry(kolo, extension, body):
    # Wine forgets the peak of a process that has ended.
    hold = "for (time_t end = time(0) + 6; time(0) < end;); return v[v[0]];"
    text = program(extension, body.replace("HOLD", hold))
    assert kolo.judge(extension, text, "-m", "48")["verdict"] == "MLE"


def test_memory_that_is_never_touched_does_not_count(kolo):
    text = edited(right("c"), "char wheel[26]", "static char wheel[300 << 20]")
    assert kolo.judge("c", text)["verdict"] == "AC"


@pytest.mark.parametrize("extension", ["c", "cpp"])
def test_a_large_local_array(kolo, extension):
    big = "volatile char big[30 << 20]; big[0] = 1; int n, k"
    report = kolo.judge(extension, edited(right(extension), "int n, k", big))
    assert (report["verdict"], report["findings"]) == ("AC", [])


def test_deep_recursion_in_python(kolo):
    # Through `map`, each call takes the machine's stack, as every call did before Python 3.11.
    deep = "import sys\nsys.setrecursionlimit(10**6)\n"
    deep += "def f(n): return n and sum(map(f, [n - 1]))\nf(30000)\n"
    assert kolo.judge("py", deep + right("py"))["verdict"] == "AC"


def test_deep_recursion_in_java(kolo):
    deep = "static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; } public static"
    text = edited(right("java"), "public static", deep)
    text = edited(text, "Scanner in", "f(200000); Scanner in")
    assert kolo.judge("java", text)["verdict"] == "AC"


@pytest.mark.parametrize(
    "text, verdict",
    [
        ("if __name__ == '__main__': exec(RIGHT); exit()", "AC"),
        ("import threading as t; t.Timer(0.1, exec, [RIGHT, {}]).start()", "AC"),
        ("import sys; sys.stdout = open(1, 'w'); exec(RIGHT)", "AC"),
        ("exec(RIGHT); exit(3)", "RTE"),
        ("exec(RIGHT); exit('no')", "RTE"),
    ],
)
def test_python_ends_as_a_script_does(kolo, text, verdict):
    text = text.replace("RIGHT", repr(right("py")))
    assert kolo.judge("py", text)["verdict"] == verdict


def test_console_commands_print_nothing(kolo):
    calls = 'system("chcp 65001"); system("cls"); system("pause"); int n, k'
    report = kolo.judge("cpp", edited(right("cpp"), "int n, k", calls))
    assert report["verdict"] == "AC"
    assert 'system("pause")' in "".join(report["notes"])
    text = "import os\n" + right("py") + "os.system('PAUSE')"
    assert kolo.judge("py", text)["verdict"] == "AC"


def test_a_file_from_visual_studio(kolo):
    text = fixture("../fixtures/files/visual_studio.c")
    assert kolo.judge("c", text)["verdict"] == "AC"


def test_a_checked_build_finds_what_the_ordinary_one_hides(kolo):
    slip = "volatile int one[1] = {0}; s = one[n]; memset"
    report = kolo.judge("c", edited(right("c"), "memset", slip))
    assert report["verdict"] == "AC"
    assert [finding["id"] for finding in report["findings"]] == ["crash"]


def test_every_run_finds_its_folder_as_the_first_did(kolo):
    meddling = """import os
assert not os.path.exists('log') and open('input.txt').read() and os.path.getsize(__file__)
os.makedirs('log/a'); open('log/a/b', 'w').close(); os.chmod('log/a/b', 0)
open(__file__, 'w').close(); os.chmod('input.txt', 0)
"""
    assert kolo.judge("py", meddling + right("py"), "-j", "1")["verdict"] == "AC"


def test_a_child_ends_with_the_solution_and_frees_its_files(kolo, tmp_path):
    child = "import time; f = open('held', 'w'); print(flush=True); time.sleep(60)"
    text = f"import subprocess as s, sys\np = s.Popen([sys.executable, '-c', {child!r}], stdout=-1)\n"
    text += "p.stdout.readline()\n" + right("py")
    report = kolo.judge("py", text, "-j", "1", TMP=tmp_path)
    assert report["verdict"] == "AC"
    assert not list(tmp_path.glob("kolo-*"))


HOG = "volatile char *p = malloc(SIZE); for (int i = 0; i < SIZE; i += 4096) p[i] = 1; Sleep(30000);"


def test_a_launcher_hides_no_memory(kolo):
    compile_c(kolo, "hog.exe", program("c", HOG.replace("SIZE", "200 << 20")))
    report = kolo.report("--", "cmd", "/c", "hog.exe")
    assert report["verdict"] == "MLE"
    assert report["memory_kb"] > 128 << 10


def test_the_memory_of_several_processes_is_added_up(kolo):
    compile_c(kolo, "hog.exe", program("c", HOG.replace("SIZE", "80 << 20")))
    assert kolo.report("--", "cmd", "/c", "start /b hog & hog")["verdict"] == "MLE"


def test_a_launcher_hides_no_cpu_time(kolo):
    compile_c(kolo, "spin.exe", program("c", "while (clock() < 20 * CLOCKS_PER_SEC);"))
    report = kolo.report("--", "cmd", "/c", "spin.exe", seconds=0.1)
    assert report["verdict"] == "TLE"
    assert report["time_ms"] >= 100


@pytest.mark.parametrize("extension", ["c", "java", "py"])
def test_a_hangul_temp_folder(kolo, tmp_path, extension):
    temp = tmp_path / "홍길동" / "임시 폴더"
    temp.mkdir(parents=True)
    report = kolo.judge(extension, right(extension), TMP=temp, TEMP=temp)
    assert report["verdict"] == "AC"
    assert not list(temp.iterdir())


def test_a_hangul_temp_folder_with_no_short_name(kolo, tmp_path):
    # A name that already fits 8.3 may be given no other.
    temp, shared = tmp_path / "홍", tmp_path / "shared"
    temp.mkdir(), shared.mkdir()
    text = "import os; assert os.getcwd().isascii()\n" + right("py")
    assert kolo.judge("py", text, TMP=temp, PROGRAMDATA=shared)["verdict"] == "AC"
    assert not [*temp.iterdir(), *shared.iterdir()]


# It prints who may open kolo's folder, in the system's own notation.
RIGHTS = """from ctypes import *
security, text = c_void_p(), c_wchar_p()
windll.advapi32.GetNamedSecurityInfoW("..", 1, 4, None, None, None, None, byref(security))
windll.advapi32.ConvertSecurityDescriptorToStringSecurityDescriptorW(security, 1, 4, byref(text), None)
print(text.value)"""


def test_no_other_user_can_read_a_solution(kolo):
    ran = kolo("judge", kolo.write("a.py", RIGHTS), "--sample", "1", "--format", "json")
    rights = json.loads(ran.stdout)["stdout"]
    assert rights.startswith("D:")
    # Everyone, the users, and those who have logged on.
    assert not any(f";{group})" in rights for group in ["WD", "BU", "AU", "IU"])


def test_java_speaks_korean_in_any_code_page(kolo):
    # kolo would mend everyday Korean in CP949, but not this syllable.
    body = (
        'System.err.println("똠 오류"); System.out.print("똠 바퀴\\n".repeat(200000));'
    )
    # Too much output is the verdict that takes the fewest runs.
    found = kolo.judge("java", program("java", body))["counterexample"]
    assert found["actual"].startswith("똠 바퀴") and "똠 오류" in found["stderr"]
    assert "똠" in kolo.judge("java", program("java", "똠();"))["compiler_output"]


def test_a_java_class_with_a_hangul_name(kolo):
    text = edited(right("java"), "class Main", "class 행운의바퀴")
    assert kolo.judge("java", text, cases=1)["verdict"] == "AC"


def test_wildcards(kolo):
    for name in ["[1반] 과제/가.py", "[1반] 과제/나.PY"]:
        kolo.write(name, right("py"))
    ran = kolo(
        "judge", "[1반] 과제\\*.py", *["--cases", "1", "-t", "60", "--format", "json"]
    )
    files = [json.loads(line)["file"] for line in ran.stdout.splitlines()]
    assert sorted(files) == ["[1반] 과제\\가.py", "[1반] 과제\\나.PY"]

    kolo.write("1.in", SAMPLE)
    assert "HONITAVR" in kolo("explain", "*.in").stdout
    kolo.write("2.in", "2 1\n1 A\n")
    assert kolo("solve", "?.in").stdout == "1.in: HONITAVR\n2.in: A?\n"
    assert kolo("validate", kolo.folder / "*.in").stdout.count("valid") == 2
    assert kolo("explain", "*.in").returncode == 2
    assert "*.py: no such file" in kolo("judge", "*.py").stderr


@pytest.mark.parametrize("name", ["a.exe", "a", ".\\a.exe"])
def test_a_command_in_the_current_folder(kolo, name):
    compile_c(kolo, "a.exe", right("c"))
    assert kolo.report("--", name)["verdict"] == "AC"


@pytest.mark.parametrize("command", ["solve", "explain", "validate"])
def test_a_folder_is_no_input(kolo, command):
    (kolo.folder / "폴더").mkdir()
    ran = kolo(command, "폴더")
    assert ran.returncode == 2
    assert "cannot read 폴더: it is a folder" in ran.stderr


@pytest.mark.parametrize(
    "body, words",
    [
        ("*(volatile int *)0 = 1;", "exception ACCESS_VIOLATION (0xC0000005)"),
        ("volatile int a = 7, z = 0; return a / z;", "INTEGER_DIVIDE_BY_ZERO"),
        ("ExitProcess(0x80000003);", "exception BREAKPOINT (0x80000003)"),
        ("ExitProcess(0xE06D7363);", "exception CPP_EXCEPTION (0xE06D7363)"),
        ("ExitProcess(0xC0000123);", "exception 0xC0000123"),
        ("return -1;", "exit code -1,"),
    ],
)
def test_exceptions_have_names(kolo, body, words):
    compile_c(kolo, "a.exe", program("c", body))
    said = kolo("judge", "-t", "60", "--", "a.exe").stdout
    assert words in " ".join(said.split()) and "signal" not in said


def test_dev_stdin_is_read_and_quoted_as_written(kolo):
    text = edited(right("py"), "sys.stdin", "open('/dev/stdin')")
    assert kolo.judge("py", text)["verdict"] == "AC"
    line = "n = int(open('/dev/stdin').readline())"
    report = kolo.judge("py", line)
    assert report["findings"][0]["source"] == line
    assert line in report["counterexample"]["stderr"]
    said = kolo.judge("c", program("c", 'fopen("/dev/stdin");'))["compiler_output"]
    assert "/dev/stdin" in said and "kolo_stdin" not in said


def test_a_compiler_off_the_path_brings_its_own_dlls(kolo):
    system = Path(os.environ["SYSTEMROOT"], "system32")
    report = kolo.judge("cpp", right("cpp"), CXX=shutil.which("g++"), PATH=system)
    assert report["verdict"] == "AC"


@pytest.mark.parametrize(
    "name, package", [("a.cpp", "WinLibs"), ("a.py", "Python"), ("a.java", "JDK")]
)
def test_with_no_toolchain_it_says_what_to_install(kolo, name, package):
    for lang, page in [("en", "web page"), ("ko", "웹 페이지")]:
        ran = kolo("judge", kolo.write(name, ""), lang=lang, PATH=kolo.folder)
        assert (ran.returncode, ran.stdout) == (2, "")
        assert package in ran.stderr.split("winget install ")[1].splitlines()[0]
        assert page in ran.stderr


def test_a_python_that_only_opens_the_store_is_passed_over(kolo):
    compile_c(kolo, "python3.exe", program("c", "return 9009;"))
    path = f"{kolo.folder};{Path(sys.executable).parent}"
    assert kolo.judge("py", right("py"), PATH=path)["verdict"] == "AC"
