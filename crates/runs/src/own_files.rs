//! Makes one text of a program in C or C++ and the student's other files, so that all of it is followed and shown.

/// Whether a text in C or C++ has a function called main.
pub fn has_main(source: &str) -> bool {
    super::source::calls_of("main", source) > 0
}

/// Each header goes where it is first included. Other sources go at the end, if `is_part` says so.
/// Returns the text, and the names of the files that went into it.
pub fn with_own_files<'a>(
    main: &str,
    others: &[(&'a str, &str)],
    is_part: impl Fn(&str, &[&str]) -> bool,
) -> (String, Vec<&'a str>) {
    let (mut text, mut used) = (String::new(), Vec::new());
    append(main, others, &mut text, &mut used);
    for &(name, source) in others {
        if !used.contains(&name) && is_part(name, &used) {
            used.push(name);
            append(source, others, &mut text, &mut used);
        }
    }
    (text, used)
}

fn append<'a>(source: &str, others: &[(&'a str, &str)], text: &mut String, used: &mut Vec<&'a str>) {
    for line in source.lines() {
        let included = included_name(line);
        match others.iter().find(|(name, _)| included.is_some_and(|included| included.eq_ignore_ascii_case(name))) {
            Some(&(name, own)) if !used.contains(&name) => {
                used.push(name);
                append(own, others, text, used);
            }
            Some(_) => text.push('\n'),
            None => text.extend([line, "\n"]),
        }
    }
}

/// Without its folder.
fn included_name(line: &str) -> Option<&str> {
    let path = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?.split('"').nth(1)?;
    path.rsplit(['/', '\\']).next()
}
