"""Judging on macOS, where kolo watches processes in another way and confines nothing."""

import pytest
from support import RIGHT, fixture, right

FAILING = {
    "WA": fixture("wrong/duplicate-letter.index.py"),
    "RTE": "print(1 // 0)",
    "TLE": "import time\nend = time.time() + 60\nwhile time.time() < end: pass",
    "MLE": "import time\nheld = b'x' * 2**29\ntime.sleep(1)",
    "OLE": "print('x' * 2**22)",
}


@pytest.mark.parametrize("extension", RIGHT)
def test_right(kolo, extension):
    assert kolo.judge(extension, right(extension))["verdict"] == "AC"


@pytest.mark.parametrize("verdict", FAILING)
def test_each_verdict(kolo, verdict):
    assert kolo.judge("py", FAILING[verdict], seconds=1)["verdict"] == verdict


def test_a_class_needs_no_confine(kolo):
    kolo.write("반/김민수.py", right("py"))
    assert kolo("judge", "반", "--cases", "3", "--no-confine").returncode == 0
    assert kolo("judge", "반", "--cases", "3").returncode == 2
