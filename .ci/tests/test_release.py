"""What the files of `.ci/publish` hold. These run on Linux, with binutils and qemu-user."""

import hashlib
import io
import re
import shutil
import zipfile

import pytest
from support import ROOT, Kolo, download, downloads, right, run

ARCHIVES = ["*windows*.zip", "*linux-x86_64.tar.gz", "*linux-aarch64.tar.gz"]
WHEELS = ["*win_amd64.whl", "*manylinux*x86_64.whl", "*manylinux*aarch64.whl"]
PARTS_OF_WINDOWS = {
    "advapi32",
    "api-ms-win-core-synch-l1-2-0",
    "bcryptprimitives",
    "kernel32",
    "msvcrt",
    "ntdll",
    "oleaut32",
    "psapi",
    "userenv",
    "ws2_32",
}


def unpack(pattern, folder):
    file = download(pattern)
    shutil.unpack_archive(file, folder, "zip" if zipfile.is_zipfile(file) else None)
    return {path.name: path for path in folder.rglob("*") if path.is_file()}


def test_every_file_has_its_checksum():
    lines = download("SHA256SUMS").read_text().splitlines()
    files = list(downloads().glob("kolo*"))
    assert dict(line.split()[::-1] for line in lines) == {
        file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files
    }
    assert len(list(downloads().iterdir())) == len(files) + 1


def test_the_zip_is_the_site_with_every_other_download(tmp_path):
    def contents(folder):
        files = [path for path in folder.rglob("*") if path.is_file()]
        return {path.relative_to(folder): path.read_bytes() for path in files}

    site = download("*site.zip")
    shutil.unpack_archive(site, tmp_path)
    assert (tmp_path / "index.html").is_file()
    assert contents(tmp_path) == contents(downloads().parent / "site")
    for file in set(downloads().glob("kolo*")) - {site}:
        assert (tmp_path / "downloads" / file.name).read_bytes() == file.read_bytes()


def test_the_site_carries_the_source_of_its_java():
    name = "openjdk-source.zip"
    with zipfile.ZipFile(download("*site.zip")) as site:
        assert name in site.read("licences.txt").decode()
        sources = zipfile.ZipFile(io.BytesIO(site.read(name))).namelist()
    assert {
        "java.base/java/util/Scanner.java",
        "java.compiler/javax/tools/Tool.java",
        "java.desktop/java/awt/Point.java",
        "jdk.compiler/com/sun/tools/javac/Main.java",
    } <= set(sources)


@pytest.mark.parametrize("pattern", ARCHIVES + WHEELS)
def test_each_carries_the_licences(pattern, tmp_path):
    files = unpack(pattern, tmp_path)
    for name in ["LICENSE-MIT", "LICENSE-APACHE"]:
        assert files[name].read_bytes() == (ROOT / name).read_bytes()
    others = files["THIRD-PARTY.txt"].read_text("utf-8")
    assert "WHATWG" in others, "encoding_rs has a licence for its tables"
    assert ("mingw-w64" if "win" in pattern else "musl") in others
    assert "Rust Standard Library" in files["THIRD-PARTY-RUST.html"].read_text("utf-8")


def test_windows_needs_only_its_own_dlls(tmp_path):
    program = unpack(ARCHIVES[0], tmp_path)["kolo.exe"]
    headers = run(["x86_64-w64-mingw32-objdump", "-p", program], tmp_path).stdout
    needed = set(re.findall(r"dll name: (.*)\.dll", headers.lower()))
    assert "kernel32" in needed
    assert needed <= PARTS_OF_WINDOWS


@pytest.mark.parametrize("pattern", ARCHIVES[1:])
def test_linux_is_static(pattern, tmp_path):
    program = unpack(pattern, tmp_path)["kolo"]
    headers = run(["readelf", "-ld", program], tmp_path).stdout
    assert "LOAD" in headers
    assert "INTERP" not in headers and "NEEDED" not in headers


@pytest.mark.parametrize("archive, wheel", list(zip(ARCHIVES, WHEELS)))
def test_a_wheel_has_the_program_of_its_archive(archive, wheel, tmp_path):
    name = "kolo.exe" if "win" in archive else "kolo"
    program = unpack(archive, tmp_path / "archive")[name].read_bytes()
    assert unpack(wheel, tmp_path / "wheel")[name].read_bytes() == program


def test_aarch64_solves_and_judges_under_qemu(tmp_path, home):
    kolo = Kolo(["qemu-aarch64", unpack(ARCHIVES[2], tmp_path)["kolo"]], home)
    assert kolo("solve", stdin="3 2\n1 A\n1 B\n").stdout == "BA?\n"
    assert kolo.judge("py", right("py"))["verdict"] == "AC"
    assert kolo.judge("py", "print('!')")["verdict"] == "WA"
