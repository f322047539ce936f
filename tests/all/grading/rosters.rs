//! Class lists as people save, paste and type them.

use kolo::engine::class::{BadRoster, Roster};

/// Each student's name, ID and platform's ID.
fn students(roster: &Roster) -> String {
    let row =
        |it: &kolo::engine::class::Student| format!("{} {} {}", it.name, it.id, it.platform_id);
    let rows = roster.students.iter().map(row);
    Vec::from_iter(rows.map(|row| row.trim().replace("  ", " "))).join("|")
}

#[test]
fn each_form_of_a_sheet_gives_the_same_students() {
    let plain = "학번,이름,GitHub\n20231001,김민수,minsu\n20231002,Ann Ash,ann-a\n";
    let utf16 = format!("\u{feff}{}", plain.replace(',', "\t"));
    let mut forms = vec![
        encoding_rs::EUC_KR.encode(plain).0.into_owned(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let texts = [
        plain,
        &format!(
            "\u{feff}sep=;\r\n{}",
            plain.replace(',', ";").replace('\n', "\r\n")
        ),
        &format!("알고리즘 1반 명단,,\n,,\n{plain}\n학번,이름,GitHub\n합계,2,\n"),
        &plain.replace(',', " , ").replace('\n', "\r"),
        &plain
            .replace("20231001", "\"20,231,001\"")
            .replace("20231002", "20231002.0"),
        &plain
            .replace("minsu", "https://github.com/minsu/ps.git")
            .replace("ann-a", "@ann-a"),
        "No,Folder,Name,Student ID,Note\n1,minsu,김민수,20231001,late\n2,ann-a,Ann Ash,20231002,\n",
        "First name,Last name,ID number,Email address\n민수,김,20231001,minsu@example.org\nAnn,Ash,20231002,ann-a@example.org",
        "20231001\t김민수\tminsu\n20231002\tAnn Ash\tann-a",
        "1. 20231001 김민수 minsu\n2. 20231002 Ann Ash (ann-a)",
    ];
    forms.extend(texts.map(Vec::from));
    for bytes in forms {
        let roster = Roster::read(&bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let both = "김민수 20231001|Ann Ash 20231002";
        assert_eq!(students(&roster), both, "{text}");
        let paths = [
            "minsu/a.py",
            "20231001.c",
            "ann-a.py",
            "late/ash_ann.py",
            "late/1.py",
        ];
        let owners = paths.map(|path| roster.find(path).ok());
        assert_eq!(owners, [Some(0), Some(0), Some(1), Some(1), None], "{text}");
    }
}

#[test]
fn a_platforms_sheet_and_a_plain_list_give_their_students() {
    for (text, expected) in [
        (
            "Identifier,\"Full name\",\"Email address\",Status,Grade,\"Online text\"\n\
             \"Participant 11\",\"Ada Oak\",ada@example.org,\"Submitted for grading\",,\"a\nb\nc\"\n\
             \"Participant 12\",\"Ben Elm\",ben@example.org,\"No submission\",,",
            "Ada Oak Participant 11|Ben Elm Participant 12",
        ),
        (
            "Student;ID;SIS User ID;SIS Login ID;Section;Wheel (77)\n;;;;;Manual Posting\n\
             \x20   Points Possible;;;;;10,00\nOak, Ada;501;20231001;ao;CS, 1;9,50",
            "Oak, Ada 20231001 501",
        ),
        (
            "LastName,FirstName,ID,SIS Login ID\nOak,Ada,501,ao",
            "Ada Oak 501",
        ),
        ("성,이름\n김,민수\n남궁,민", "김민수|남궁민"),
        ("이름\n- 김기준\n- 공지훈\n\n", "김기준|공지훈"),
        ("Ash, Ann\nBirch, Bo", "Ash Ann|Birch Bo"),
        (
            "오전,1번\n오전,2번\n오후,1번\n오후,2번",
            "오전 1번|오전 2번|오후 1번|오후 2번",
        ),
    ] {
        assert_eq!(students(&Roster::read(text.as_bytes()).unwrap()), expected);
    }
}

#[test]
fn what_is_no_class_list_is_refused() {
    for (bytes, why) in [
        (&b"PK\x03\x04\x14\0\0\0"[..], BadRoster::NotText),
        (b"", BadRoster::Empty),
        (b"Name,ID\r\n,\r\n", BadRoster::Empty),
        (b"Ann\n\"Bo\nCy\nDi\n", BadRoster::OpenQuote),
        (b"Name,Note\nAnn,\"late\nBo,\n", BadRoster::OpenQuote),
    ] {
        assert_eq!(Roster::read(bytes).err(), Some(why));
    }
}
