//! Solutions as they are really saved.

use std::process::Command;

use insta::assert_snapshot;
use kolo::engine::source::{guess_language, language::Language};
use serde_json::json;

use crate::judge::{RIGHT_C, RIGHT_PYTHON};
use crate::support::{
    Folder, Run, assert_has, files_in, judge_text, needs, notes, project, read, run,
};

/// Judges `text`, which must pass, and returns its notes.
#[track_caller]
fn passes(name: &str, text: impl AsRef<[u8]>) -> String {
    let report = judge_text(name, text, "--cases 6").unwrap();
    assert_eq!(report["verdict"], "AC", "{report}");
    notes(name, &report)
}

fn fixture(name: &str) -> String {
    read(format!("tests/fixtures/files/{name}"))
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

#[test]
fn java_with_any_package_class_file_name_and_encoding() {
    needs!("javac");
    let java = read("tests/corpus/right/Main.java");
    let other_class = "class Cell {}\n// class Main\npublic class 행운의_바퀴";
    let renamed = java.replace("public class Main", other_class);
    let said = passes(
        "풀이.java",
        cp949(&format!("package 백준.구현;\n{renamed}")),
    );
    let self_import = format!("\u{feff}package a.b;\nimport static a.b.Main.*;\n{java}");
    assert_snapshot!(said + &passes("2840.java", self_import));
}

#[test]
fn python_in_any_path_encoding_and_wrapping() {
    needs!("python3");
    let right = read(RIGHT_PYTHON);
    let windows = format!("# -*- coding: cp949 -*-\n바퀴 = 1\n{right}").replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes);
    let odd_path = "백준 풀이/2840.\u{2005}행운의\u{2005}바퀴/$(a) 'b'.PY";
    let shadowing = format!("import random\nrandom.seed(1)\n{right}");
    assert_eq!(passes(odd_path, &right), "");
    assert_eq!(passes("random.py", shadowing), "");
    assert_eq!(passes("marked.py", &marked), "");
    let said = [
        passes("cp949.py", cp949(&windows)),
        passes("utf16.py", Vec::from_iter(utf16)),
        passes("blog.py", right.replace("    ", "\u{a0} \u{a0} ")),
        passes("fenced.py", format!("Here:\n```python\n{right}```\nEnjoy!")),
        passes("notepad.py.txt", fixture("notepad.py.txt")),
    ];
    assert_snapshot!(said.concat());
}

#[test]
fn programs_that_read_a_file() {
    needs!("python3");
    let paths = ["'input.txt'", "'src/input.txt'", r"'src\\2840.txt'"];
    for path in paths.into_iter().chain(["sys.path[0] + '/data/in.txt'"]) {
        let start = format!("import sys\nsys.stdin = open({path})\n");
        let said = passes("a.py", start + &read(RIGHT_PYTHON));
        assert!(
            said.lines().count() == 1 && said.contains(".txt`"),
            "{said}"
        );
    }
}

#[test]
fn javascript_as_a_module_or_with_a_relative_stdin() {
    needs!("node");
    let module = read("tests/corpus/right/backwards.js").replace("require(\"fs\")", "fs");
    let awaiting = format!("const fs = await import('fs');\n{module}");
    assert_eq!(passes("a.mjs", &awaiting), "");
    let said = [
        passes("import.js", format!("import*as fs from'fs';\n{module}")),
        passes("await.js", &awaiting),
        passes("relative_stdin.js", fixture("relative_stdin.js")),
    ];
    assert_snapshot!(said.concat());
}

#[test]
fn the_stand_in_for_bits_stdc_is_enough_for_a_solution() {
    needs!("g++");
    let header = format!("{:?}", project("assets/include/stdc++.h"));
    let text = read("tests/corpus/right/deque.cpp").replace("<bits/stdc++.h>", &header);
    let flags = ["-fsyntax-only", "-std=gnu++17", "-xc++", "-"];
    Command::new("g++").args(flags).run_on(text).exits(0);
}

#[test]
fn notebooks_from_jupyter_and_colab() {
    needs!("python3", "gcc");
    let notebook = |cells: &[&str]| {
        let cell = |source| json!({"cell_type": "code", "source": source});
        json!({"cells": Vec::from_iter(cells.iter().map(cell))}).to_string()
    };
    let written = format!("%%writefile w.c\n{}", read(RIGHT_C));
    let mount = "from google.colab import drive\ndrive.mount('/content/drive')";
    let open = "import sys\nsys.stdin = open('/content/drive/MyDrive/input.txt')";
    let right = read(RIGHT_PYTHON);
    let exported = format!("get_ipython().run_line_magic('cd', '..')\n{right}");
    let said = [
        passes("notebook.ipynb", fixture("notebook.ipynb")),
        passes("writefile.ipynb", notebook(&[&written, "!gcc w.c"])),
        passes("drive.ipynb", notebook(&[mount, open, &right])),
        passes("exported.py", exported),
    ];
    assert_snapshot!(said.concat());

    let folder = Folder::with(&[("b.py.txt", &right), ("c.ipynb", "{\"cells\": [")]);
    folder.write("a.ipynb", fixture("notebook.ipynb"));
    let ran = folder.run("judge . --language python --cases 2 -j 1 --format json");
    let lines = ran.json_lines();
    let verdicts: Vec<_> = lines.iter().map(|line| line["verdict"].as_str()).collect();
    assert_eq!(verdicts, [Some("AC"), Some("AC"), None]);
}

#[test]
fn c_and_cpp_from_visual_studio_a_blog_or_a_newer_standard() {
    needs!("gcc", "g++");
    let project = r#"#include "stdafx.h"
        #include <Windows.h>
        #include <conio.h>
        int _tmain(int argc, _TCHAR *argv[]) {
            int n, k, s, at = 0, bad = 0;
            char line[32], copy[32], letter[4], wheel[32] = "", out[32] = "";
            gets_s(line, sizeof line);
            strcpy_s(copy, sizeof copy, line);
            sscanf_s(copy, "%d %d", &n, &k);
            memset(wheel, '?', n);
            while (k-- && fscanf_s(stdin, "%d%*c%3s", &s, letter, 4) == 2) {
                at = (at + s) % n;
                bad |= wheel[at] != *letter && (wheel[at] != '?' || strchr(wheel, *letter));
                wheel[at] = *letter;
            }
            for (int i = 0; i < n; i++) {
                sprintf_s(letter, sizeof letter, "%c", wheel[(at + n - i) % n]);
                strcat_s(out, sizeof out, letter);
            }
            printf_s("%s", bad ? "!" : out);
            _getch();
            return 0;
        }"#;
    let sizeless = project.replace(", sizeof line", "");
    let sizeless = sizeless.replace(", sizeof letter", "");
    let right = read(RIGHT_C);
    let said = [
        passes("project.c", project),
        passes("project.cpp", sizeless.replace("stdafx", "pch")),
        passes("visual_studio.c", fixture("visual_studio.c")),
        passes("blog.c", format!("{right}\u{a0}\n")),
        passes("new.cpp", right + "template <class> concept Any = true;"),
    ];
    assert_snapshot!(said.concat());
}

#[test]
fn a_huge_initialised_array_builds() {
    needs!("gcc");
    let text = read(RIGHT_C) + "int dp[8400][8400] = {-1};\n";
    let report = judge_text("a.c", text, "--brief --cases 1").unwrap();
    assert_eq!(report["verdict"], "AC", "{report}");
}

#[test]
fn a_compile_error_leads_with_the_first_error_and_its_line() {
    needs!("gcc");
    let text = run("judge tests/fixtures/files/warnings_before_the_error.c").stdout;
    let (own_words, compilers) = text.split_once("\n\n  | ").unwrap();
    assert_has(own_words, "54 | return missing;");
    let first_error = "warnings_before_the_error.c:54:12: error";
    assert!(compilers.starts_with(first_error), "{text}");
}

#[test]
fn the_language_of_every_fixture_is_told_from_its_code() {
    let folders = "tests/corpus/right tests/corpus/wrong assets/solutions/accepted";
    for file in folders.split(' ').flat_map(files_in) {
        let text = read(&file);
        let guess = guess_language(&text);
        // C++ that uses only C's library reads as C. If it does not build so, it is tried as C++.
        let is_c = guess == Some(Language::C)
            && file.extension().unwrap() == "cpp"
            && !text.contains("std::")
            && !text.contains("namespace");
        let is_right = is_c || guess == Language::of_file(&file);
        assert!(is_right, "{file:?}: {guess:?}");
    }
}
