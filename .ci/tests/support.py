"""Running a downloaded kolo from a test."""

import json
import os
import platform
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
IS_WINDOWS = sys.platform == "win32"
PROGRAM = "kolo.exe" if IS_WINDOWS else "kolo"
SYSTEM = "macos" if sys.platform == "darwin" else "linux"
ARCHIVE = "*windows*.zip" if IS_WINDOWS else f"*{SYSTEM}-{platform.machine()}.tar.gz"

RIGHT = {
    "c": "index.c",
    "cpp": "deque.cpp",
    "py": "backwards.py",
    "java": "Main.java",
    "js": "backwards.js",
}


def downloads():
    return Path(os.environ["KOLO_DOWNLOADS"]).absolute()


def download(pattern):
    [file] = downloads().glob(pattern)
    return file


def fixture(name):
    return (ROOT / "tests/corpus" / name).read_text("utf-8")


def right(extension):
    return fixture(f"right/{RIGHT[extension]}")


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def run(words, folder, stdin="", **variables):
    return subprocess.run(
        words,
        cwd=folder,
        input=stdin,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


class Kolo:
    """A way to start kolo, and the folder that the learner is in."""

    def __init__(self, words, folder):
        self.words, self.folder = words, folder

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
        return name

    def __call__(self, command, *more, lang="en", **options):
        words = [*self.words, command, "--lang", lang, *more]
        return run(words, self.folder, **options)

    def report(self, *words, cases=3, seconds=60, **variables):
        """The time limit is far off unless it is what is tested, as the machine may be busy."""
        flags = f"--format json --cases {cases} -t {seconds}".split()
        ran = self("judge", *flags, *words, **variables)
        assert ran.stdout, ran.stderr
        report = json.loads(ran.stdout)
        assert ran.returncode == (report["verdict"] != "AC")
        # pytest shows this if the test fails.
        print(report)
        return report

    def judge(self, extension, text, *flags, **options):
        return self.report(self.write(f"내 풀이.{extension}", text), *flags, **options)
