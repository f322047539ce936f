//! What Landlock stops. That every language runs under it is shown by all the other tests.

use std::io::Write;
use std::net::TcpListener;

use crate::judge::RIGHT_PYTHON;
use crate::support::{Folder, Run, assert_has, have, kolo, read};

/// Whether this kernel can confine fully, which CI's must.
pub fn confines() -> bool {
    let said = kolo(["judge", "--cases", "1", "--", "true"]).run().stderr;
    if !said.is_empty() {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "{said}");
        _ = write!(std::io::stderr(), "skipped: {said}");
    }
    said.is_empty() && have("python3")
}

#[test]
fn a_solution_that_writes_outside_its_folder_fails_and_changes_nothing() {
    if !confines() {
        return;
    }
    let (folder, outside) = (Folder::new(), Folder::new());
    let (old, new) = (outside.write("old.txt", "kept"), outside.path("new.txt"));
    let actions = [
        format!("open({new:?}, 'w')"),
        format!("open({old:?}, 'a').write('more')"),
        format!("os.truncate({old:?}, 0)"),
        format!("os.remove({old:?})"),
        format!("os.rename({old:?}, 'mine.txt')"),
        format!("os.mkdir({new:?})"),
        "open('../solution.py', 'w')".to_owned(),
    ];
    for (index, action) in actions.iter().enumerate() {
        folder.write(
            &format!("{index}.py"),
            format!("import os\n{action}\n{}", read(RIGHT_PYTHON)),
        );
    }
    let reports = folder.kolo("judge . --format json").run().json_lines();
    assert_eq!(reports.len(), actions.len());
    for report in reports {
        assert_eq!(report["verdict"], "RTE");
        assert_has(
            report["counterexample"]["stderr"].as_str().unwrap(),
            "PermissionError",
        );
    }
    let by_command = folder.kolo("judge -- touch").arg(&new).run();
    assert_has(&by_command.stdout, "RTE");
    assert_eq!(
        (outside.names(), read(&old)),
        (vec!["old.txt".to_owned()], "kept".to_owned())
    );

    assert_eq!(
        folder.kolo("judge 0.py --cases 1 --no-confine").run().code,
        0
    );
    assert!(new.exists());
}

#[test]
fn its_own_folder_and_the_null_device_stay_writable() {
    if !confines() {
        return;
    }
    let folder = Folder::new();
    let writes = "import os, tempfile\nos.makedirs('a', exist_ok=True)\n\
                  for path in 'a/b', '/dev/null', '/dev/stderr': open(path, 'w').write('x')\n\
                  tempfile.TemporaryFile()\n";
    folder.write("a.py", format!("{writes}{}", read(RIGHT_PYTHON)));
    let ran = folder.kolo("judge a.py --cases 3").run();
    assert_eq!(ran.code, 0, "{}", ran.stdout);
}

#[test]
fn tcp_is_forbidden() {
    if !confines() {
        return;
    }
    let (folder, server) = (Folder::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = server.local_addr().unwrap().port();
    let connect = format!("import socket\nsocket.create_connection(('127.0.0.1', {port}), 5)\n");
    folder.write("a.py", connect + &read(RIGHT_PYTHON));
    assert_has(&folder.kolo("judge a.py").run().stdout, "PermissionError");
    server.set_nonblocking(true).unwrap();
    assert!(server.accept().is_err());
    assert_eq!(
        folder.kolo("judge a.py --cases 1 --no-confine").run().code,
        0
    );
}

#[test]
fn a_solution_that_meets_a_barrier_is_told_so_and_accused_of_nothing() {
    if !confines() || !have("gcc") {
        return;
    }
    let (folder, outside) = (Folder::new(), Folder::new());
    let log = outside.path("log.txt");
    let in_c = |code: &str| {
        read("tests/corpus/right/index.c").replace("while (k--", &format!("{code}\nwhile (k--"))
    };
    let in_python = |code: &str| format!("{code}\n{}", read(RIGHT_PYTHON));
    folder.write("a.py", in_python(&format!("open({log:?}, 'w')")));
    folder.write(
        "b.py",
        in_python("import multiprocessing\nmultiprocessing.Lock()"),
    );
    // These files are sparse, and take no room.
    folder.write(
        "c.py",
        in_python("import time\ntime.sleep(0.2)\nopen('big', 'w').truncate(300 << 20)"),
    );
    folder.write("d.c", in_c(&format!("fputc('a', fopen({log:?}, \"w\"));")));
    for report in folder
        .kolo("judge . --cases 1 --format json")
        .run()
        .json_lines()
    {
        assert_eq!(
            (&report["verdict"], &report["findings"]),
            (&"RTE".into(), &serde_json::json!([]))
        );
        assert_has(&report["notes"].to_string(), "--no-confine");
    }
    assert!(!log.exists());
    let ran = folder.kolo("judge . --cases 1 --no-confine").run();
    assert_eq!(ran.code, 0, "{}", ran.stdout);
}
