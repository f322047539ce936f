"""Packs one build of kolo as an archive and as a wheel, each with the licences.

It needs cargo and rustc on the PATH, and the `wheel` package.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

# For each target, its name in an archive's, and its wheel's platform tags. A static build needs
# nothing of the C library, so it suits both kinds of Linux.
SYSTEMS = {
    "x86_64-pc-windows-gnu": ("windows-x86_64", ["win_amd64"]),
    "aarch64-apple-darwin": ("macos-arm64", ["macosx_11_0_arm64"]),
    **{
        f"{cpu}-unknown-linux-musl": (
            f"linux-{cpu}",
            [f"manylinux2014_{cpu}", f"manylinux_2_17_{cpu}", f"musllinux_1_1_{cpu}"],
        )
        for cpu in ["x86_64", "aarch64"]
    },
}


def output_of(*words: str) -> str:
    return subprocess.check_output(words, cwd=ROOT, encoding="utf-8").strip()


def linked_packages(target: str) -> list[dict[str, Any]]:
    """What cargo knows of kolo and of each crate that is linked into it."""
    tree = "cargo tree --locked --edges normal,no-proc-macro --prefix none --target"
    linked = {
        tuple(line.split()[:2])
        for line in output_of(*tree.split(), target).splitlines()
    }
    metadata = "cargo metadata --locked --format-version 1 --filter-platform"
    packages = json.loads(output_of(*metadata.split(), target))["packages"]
    return [one for one in packages if (one["name"], f"v{one['version']}") in linked]


def notices(crates: list[dict[str, Any]], runtimes: list[Path]) -> str:
    """Each distinct licence text once, under the names of all that it covers."""
    covered: dict[str, list[str]] = {}
    for crate in crates:
        name = f"{crate['name']} {crate['version']} ({crate['license']})"
        starts = ("licen", "copying", "copyright", "notice", "unlicense")
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        texts = [
            file.read_text("utf-8")
            for file in files
            if file.is_file() and file.name.lower().startswith(starts)
        ]
        # Some crates are published without a licence that they are under. One with no text at
        # all takes the text that is kept for its repository.
        owner = crate["name"] if texts else Path(crate["repository"] or "").name
        kept = Path(__file__).parent / "licences" / f"{owner}.txt"
        if kept.is_file():
            texts.append(kept.read_text("utf-8"))
        if not texts:
            sys.exit(f"{name} has no licence file")
        for text in texts:
            covered.setdefault(text.strip(), []).append(name)
    for file in runtimes:
        covered.setdefault(file.read_text("utf-8").strip(), []).append(file.parent.name)
    rule = "=" * 80
    return "".join(
        "\n".join([rule, *names, rule, "", text, "", ""])
        for text, names in covered.items()
    )


def write_licences(folder: Path, third_party: str) -> None:
    folder.mkdir(parents=True)
    for name in ["LICENSE-MIT", "LICENSE-APACHE"]:
        shutil.copy(ROOT / name, folder)
    (folder / "THIRD-PARTY.txt").write_text(third_party, "utf-8")
    sysroot = Path(output_of("rustc", "--print", "sysroot"))
    shutil.copyfile(
        sysroot / "share/doc/rust/COPYRIGHT-library.html",
        folder / "THIRD-PARTY-RUST.html",
    )


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def write_archive(folder: Path, out: Path) -> None:
    if "windows" in folder.name:
        # With no folder inside, as Explorer makes one when it extracts.
        with zipfile.ZipFile(
            out / f"{folder.name}.zip", "w", zipfile.ZIP_DEFLATED
        ) as archive:
            for file in sorted(folder.iterdir()):
                archive.write(file, file.name)
    else:
        with tarfile.open(out / f"{folder.name}.tar.gz", "w:gz") as tar:
            tar.add(folder, folder.name, filter=without_owner)


def write_wheel(
    folder: Path,
    program: Path,
    kolo: dict[str, Any],
    tags: list[str],
    third_party: str,
    out: Path,
) -> None:
    name = f"kolo_judge-{kolo['version']}"
    shutil.copytree(
        ROOT / "python/kolo_judge",
        folder / "kolo_judge",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    # pip puts this beside its own command, so `kolo` starts with no Python in the way.
    scripts = folder / f"{name}.data/scripts"
    scripts.mkdir(parents=True)
    shutil.copy(program, scripts)
    info = folder / f"{name}.dist-info"
    write_licences(info / "licenses", third_party)
    licences = sorted(file.name for file in (info / "licenses").iterdir())
    fields = {
        "METADATA": [
            "Metadata-Version: 2.4",
            "Name: kolo-judge",
            f"Version: {kolo['version']}",
            f"Summary: {kolo['description']}",
            f"License-Expression: {kolo['license']}",
            *(f"License-File: {licence}" for licence in licences),
            "Requires-Python: >=3.8",
            "Description-Content-Type: text/markdown",
            "",
            (ROOT / "python/README.md").read_text("utf-8"),
        ],
        "WHEEL": [
            "Wheel-Version: 1.0",
            "Generator: kolo",
            "Root-Is-Purelib: false",
            *(f"Tag: py3-none-{tag}" for tag in tags),
        ],
    }
    for file, lines in fields.items():
        (info / file).write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
    output_of(sys.executable, "-m", "wheel", "pack", str(folder), "-d", str(out))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=SYSTEMS)
    parser.add_argument("program", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument(
        "runtimes",
        type=Path,
        nargs="*",
        help="the licence of each C runtime that is linked in, in a folder named for it",
    )
    args = parser.parse_args()
    system, tags = SYSTEMS[args.target]
    packages = linked_packages(args.target)
    kolo = next(one for one in packages if one["name"] == "kolo")
    third_party = notices([one for one in packages if one is not kolo], args.runtimes)
    out = args.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as work:
        folder = Path(work, f"kolo-{kolo['version']}-{system}")
        write_licences(folder, third_party)
        for file in [args.program, ROOT / "README.md", ROOT / "README.ko.md"]:
            shutil.copy(file, folder)
        write_archive(folder, out)
        write_wheel(Path(work, "wheel"), args.program, kolo, tags, third_party, out)


if __name__ == "__main__":
    main()
