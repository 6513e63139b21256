//! Turns files as they arrive, loose or in folders, into one file for each student.

use check::marking::{File, Unopened};
use runs::{Dialect, has_main, with_own_files};

/// A plain folder with this many programs is a class's, and not one student's.
const FEWEST_IN_A_CLASS: usize = 4;
/// What editors and compilers leave beside a program.
const LEFTOVERS: &str =
    "exe o obj class pyc pdb ilk sln vcxproj filters user dev layout cbp depend iml json xml db ini log md lock";
/// Of several programs, the one for this task may have a name that says so.
const HINTS: [&str; 3] = ["magic", "幻方", "魔方"];
/// Folders that tools fill with programs of their own.
const TOOLS: [&str; 4] = ["__MACOSX", "CMakeFiles", "venv", "__pycache__"];

/// Each file's name is its path. A student's file is named as in `Ann Lee · magic.c`.
pub fn by_student(mut files: Vec<File>) -> Vec<File> {
    let is_hidden =
        |path: &str| path.contains('/') && path.split('/').any(|part| part.starts_with('.') || TOOLS.contains(&part));
    files.retain(|file| !is_hidden(&file.name));
    let mut folder = None;
    while let Some(common) = common_folder(&files) {
        files.iter_mut().for_each(|file| file.name = file.name[common.len() + 1..].into());
        folder = Some(common);
    }
    let is_name_last = has_names_last(&files);
    let (mut students, mut loose) = (Vec::<(Student, Vec<File>)>::new(), Vec::new());
    for file in files {
        let Some((student, name)) = student_of(&file.name, is_name_last) else {
            loose.push(file);
            continue;
        };
        let file = File { name, ..file };
        match students.iter_mut().find(|(known, _)| *known == student) {
            Some((_, own)) => own.push(file),
            None => students.push((student, vec![file])),
        }
    }
    let names: Vec<_> = students.iter().map(|(student, _)| student.name.clone()).collect();
    for (Student { name, id }, _) in &mut students {
        if let (Some(id), 2..) = (id, names.iter().filter(|other| *other == name).count()) {
            *name = format!("{name} {id}");
        }
    }
    let mut rows = with_headers(loose);
    if let (Some(folder), [only], []) = (folder, &mut rows[..], &students[..]) {
        only.name = format!("{} · {}", folder.trim_end_matches(".zip"), only.name);
    }
    rows.extend(students.into_iter().flat_map(|(student, own)| rows_of(&student, own)));
    rows
}

#[derive(PartialEq)]
struct Student {
    name: String,
    /// Tells apart two of one name. `None` for a plain folder.
    id: Option<String>,
}

/// One that is a student's is not passed over.
fn common_folder(files: &[File]) -> Option<String> {
    let (folder, _) = files.first()?.name.split_once('/')?;
    let is_common = files.iter().all(|file| file.name.split_once('/').is_some_and(|(other, _)| other == folder));
    (is_common && from_school_site(folder).is_none()).then(|| folder.into())
}

/// With the rest of the path.
fn student_of(path: &str, is_name_last: bool) -> Option<(Student, String)> {
    let (first, rest) = path.split_once('/').unwrap_or((path, ""));
    if let Some((student, own_name)) = from_school_site(first) {
        return Some((student, if rest.is_empty() { own_name } else { rest.into() }));
    }
    if !rest.is_empty() {
        return Some((Student { name: first.trim_end_matches(".zip").into(), id: None }, rest.into()));
    }
    let (before, after, ending) = halves(path)?;
    let (name, stem) = if is_name_last { (after, before) } else { (before, after) };
    Some((Student { name: name.into(), id: Some(String::new()) }, format!("{stem}.{ending}")))
}

/// Moodle's `Ann Lee_12_assignsubmission_file_magic.c`, or Canvas's `leeann_LATE_12_345_magic-1.c`. With the file's own name.
fn from_school_site(name: &str) -> Option<(Student, String)> {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let student = |name: &str, id: &str| Student { name: name.into(), id: Some(id.into()) };
    if let Some((who, rest)) = name.split_once("_assignsubmission_") {
        let (who, id) = who.rsplit_once('_')?;
        return Some((student(who, id), rest.split_once('_').map_or("", |(_, own)| own).into()));
    }
    let name = name.replacen("_LATE_", "_", 1).replacen("_late_", "_", 1);
    let [who, id, file_id, own] = name.splitn(4, '_').collect::<Vec<_>>()[..] else { return None };
    let (stem, ending) = own.rsplit_once('.')?;
    let stem = stem.rsplit_once('-').filter(|(_, count)| is_number(count)).map_or(stem, |(stem, _)| stem);
    (is_number(id) && is_number(file_id) && file_id.len() > 2).then(|| (student(who, id), format!("{stem}.{ending}")))
}

/// Google Classroom's `magic - Ann Lee.c`, or `Ann Lee - magic.c`.
fn halves(name: &str) -> Option<(&str, &str, &str)> {
    let (stem, ending) = name.rsplit_once('.')?;
    let (before, after) = stem.rsplit_once(" - ")?;
    Some((before, after, ending))
}

/// Students' names differ more than those of their files do.
fn has_names_last(files: &[File]) -> bool {
    let all: Vec<_> = files.iter().filter_map(|file| halves(&file.name)).collect();
    let different = |names: Vec<&str>| names.into_iter().collect::<std::collections::BTreeSet<_>>().len();
    different(all.iter().map(|halves| halves.1).collect()) >= different(all.iter().map(|halves| halves.0).collect())
}

fn own_name(file: &File) -> &str {
    file.name.rsplit('/').next().unwrap_or_default()
}

fn has_ending(file: &File, endings: &str) -> bool {
    file.name
        .rsplit_once('.')
        .is_some_and(|(_, ending)| endings.split(' ').any(|known| known.eq_ignore_ascii_case(ending)))
}

fn is_header(file: &File) -> bool {
    has_ending(file, "h hpp hh")
}

fn is_c(file: &File) -> bool {
    matches!(Dialect::of_file(&file.name), Some(Dialect::C | Dialect::Cpp))
}

fn is_part(file: &File) -> bool {
    is_header(file) || (is_c(file) && file.text.as_ref().is_ok_and(|text| !has_main(text)))
}

/// Returns the names of the parts that went into it. Among loose files, a source is a part only if its header is.
fn take_parts(main: &mut File, parts: &[File], are_all_hers: bool) -> Vec<String> {
    let (Ok(text), true) = (&main.text, is_c(main) && !parts.is_empty()) else { return Vec::new() };
    let others: Vec<_> = parts.iter().filter_map(|part| Some((own_name(part), &**part.text.as_ref().ok()?))).collect();
    let stem = |name: &str| name.rsplit_once('.').map(|(stem, _)| stem.to_owned());
    let belongs = |name: &str, used: &[&str]| {
        Dialect::of_file(name).is_some() && (are_all_hers || used.iter().any(|header| stem(header) == stem(name)))
    };
    let (whole, used) = with_own_files(text, &others, belongs);
    if !used.is_empty() {
        main.text = Ok(whole.into());
    }
    used.into_iter().map(Into::into).collect()
}

/// Each loose file is a student's, but for the parts of another's program.
fn with_headers(files: Vec<File>) -> Vec<File> {
    let (mut parts, mut rows): (Vec<_>, Vec<_>) = files.into_iter().partition(is_part);
    let used: Vec<_> = rows.iter_mut().flat_map(|main| take_parts(main, &parts, false)).collect();
    parts.retain(|part| !used.contains(&part.name));
    rows.extend(
        parts
            .into_iter()
            .map(|part| if is_header(&part) { File { text: Err(Unopened::Header), ..part } } else { part }),
    );
    rows
}

fn rows_of(student: &Student, mut files: Vec<File>) -> Vec<File> {
    if files.iter().any(|file| !has_ending(file, LEFTOVERS)) {
        files.retain(|file| !has_ending(file, LEFTOVERS));
    }
    let is_program = |file: &&File| {
        !is_part(file) && file.text.as_ref().is_ok_and(|text| Dialect::of_handed_in(&file.name, text).is_some())
    };
    let mut programs: Vec<_> = files.iter().filter(is_program).cloned().collect();
    if student.id.is_none() && programs.len() >= FEWEST_IN_A_CLASS {
        return by_student(files)
            .into_iter()
            .map(|row| File { name: format!("{} · {}", student.name, row.name), ..row })
            .collect();
    }
    for hint in HINTS {
        let is_hinted = |file: &File| own_name(file).to_lowercase().contains(hint);
        let is_imported = |file: &File| {
            let module = own_name(file).trim_end_matches(".py");
            let uses = [format!("import {module}"), format!("from {module} ")];
            programs
                .iter()
                .filter_map(|other| other.text.as_ref().ok())
                .any(|text| uses.iter().any(|line| text.contains(line)))
        };
        if programs.iter().any(is_hinted) && !programs.iter().any(is_imported) {
            programs.retain(is_hinted);
        }
    }
    let texts: Vec<_> =
        files.iter().filter(|file| !is_part(file)).filter_map(|file| file.text.as_deref().ok()).collect();
    let row = match &programs[..] {
        [main] => {
            let (mut main, parts) =
                (main.clone(), files.iter().filter(|file| is_part(file)).cloned().collect::<Vec<_>>());
            take_parts(&mut main, &parts, true);
            main
        }
        [first, ..] if programs.iter().all(|file| Dialect::of_file(&file.name) == Some(Dialect::Java)) => first.clone(),
        [first, ..] => File { text: Err(Unopened::Several), ..first.clone() },
        // Outputs, which may be one to an order.
        [] if !texts.is_empty() => {
            let first = files.iter().find(|file| !is_part(file) && file.text.is_ok()).unwrap_or(&files[0]);
            File { text: Ok(texts.join("\n\n").into()), ..first.clone() }
        }
        [] => with_headers(files.clone()).swap_remove(0),
    };
    vec![File { name: format!("{} · {}", student.name, own_name(&row)), ..row }]
}
