"""Tests of what `.ci/release` puts in the folder named by KOLO_DOWNLOADS, used as a learner would.

They run in the Python of the system under test: for Windows, that may be under Wine.
"""

import shutil

import pytest
from support import ARCHIVE, PROGRAM, Kolo, download


def pytest_sessionfinish(session):
    """A test that does not apply is deselected by the caller, with the reason. None may skip."""
    if session.config.pluginmanager.getplugin("terminalreporter").stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked") / "내려받은 파일"
    shutil.unpack_archive(download(ARCHIVE), folder)
    return next(folder.rglob(PROGRAM))


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "바탕 화면"
    folder.mkdir()
    return folder


@pytest.fixture
def kolo(unpacked, home):
    return Kolo([unpacked], home)
