//! Files as they arrive make one row for each student.

use std::io::{Cursor, Write};

use app::handed_in::by_student;
use check::marking::{File, Unopened};
use read::archive::{MOST_FILES, MOST_UNPACKED, Refusal, unpack};
use zip::{ZipWriter, write::SimpleFileOptions};

const MAIN: &str = "#include \"walk.h\"\nint main(void) { return walk(); }";

fn rows(paths: &[&str]) -> Vec<File> {
    let file = |path: &&str| {
        let text = match path.rsplit('.').next() {
            Some("c") => MAIN,
            Some("h") => "int walk(void) { return 0; }",
            Some("py") => "print(1)",
            Some("pdf") => "%PDF-1.7",
            _ => "8 1 6\n3 5 7\n4 9 2",
        };
        File::new((*path).into(), Ok(text.into()))
    };
    by_student(paths.iter().map(file).collect())
}

#[test]
fn each_school_sites_layout_names_its_students() {
    let cases: [(&[&str], &[&str]); 6] = [
        (
            &["a.zip/Ann Lee_12_assignsubmission_file_/magic.c", "a.zip/Ann Lee_13_assignsubmission_file_/a.py"],
            &["Ann Lee 12 · magic.c", "Ann Lee 13 · a.py"],
        ),
        (
            &["张三_7_assignsubmission_file_幻方.py", "李四_8_assignsubmission_file_a.py"],
            &["张三 · 幻方.py", "李四 · a.py"],
        ),
        (
            &["leeann_LATE_12_3456_magic-1.c", "leeann_LATE_12_3457_walk.h", "wubo_13_3458_a.py"],
            &["leeann · magic.c", "wubo · a.py"],
        ),
        (&["Week 3/magic - Ann Lee.py", "Week 3/magic - Bo Wu.py"], &["Ann Lee · magic.py", "Bo Wu · magic.py"]),
        (
            &["c/ann/output.txt", "c/bo/output.txt", "c/.DS_Store", "__MACOSX/c/._ann"],
            &["ann · output.txt", "bo · output.txt"],
        ),
        (
            &["c/ann/report.pdf", "c/ann/a.py", "c/ann/output.txt", "c/ann/CMakeFiles/id.c", "c/bo.py"],
            &["bo.py", "ann · a.py"],
        ),
    ];
    for (paths, wanted) in cases {
        assert_eq!(rows(paths).iter().map(|row| &row.name).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn a_students_header_goes_into_her_program_and_what_cannot_be_marked_says_why() {
    let rows = rows(&["ann/a.c", "ann/walk.h", "bo/a.c", "cy/a.py", "cy/main.py", "di/a.pdf"]);
    let has_header = |row: &File| row.text.clone().map(|text| text.contains("int walk"));
    assert_eq!(
        rows.iter().map(has_header).collect::<Vec<_>>(),
        [Ok(true), Ok(false), Err(Unopened::Several), Err(Unopened::Document)]
    );
}

fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replace_all(bytes: &mut [u8], old: &[u8], new: &[u8]) {
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + new.len()].copy_from_slice(new);
    }
}

#[test]
fn a_zip_opens_with_the_zips_in_it_and_with_names_from_chinese_windows() {
    let mut zip = zipped([("NAME.zip".into(), zipped([("a.py".into(), b"1".into())]))]);
    // 张三 in GBK.
    replace_all(&mut zip, b"NAME", b"\xd5\xc5\xc8\xfd");
    assert_eq!(unpack(&zip, Some("cn")), Ok(vec![("张三.zip/a.py".into(), Ok(b"1".into()))]));
    assert_eq!(unpack(&zip[..zip.len() - 30], None), Err(Refusal::Damaged));
}

#[test]
fn a_zip_past_a_limit_is_refused_by_its_list() {
    let many = zipped((0..=MOST_FILES).map(|name| (name.to_string(), Vec::new())));
    let mut large = zipped([("a".into(), vec![0; 0x1234])]);
    replace_all(&mut large, &0x1234_u32.to_le_bytes(), &(MOST_UNPACKED as u32 + 1).to_le_bytes());
    assert_eq!([many, large].map(|zip| unpack(&zip, None)), [Err(Refusal::TooLarge), Err(Refusal::TooLarge)]);
}
