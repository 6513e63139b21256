//! Which language a visitor's program is in.

model::choice! {
    /// The last two are known only so that they can be turned away.
    Dialect, "as": Guessed = "auto", C = "c", Cpp = "cpp", Python = "python", Java = "java", Other = "other"
}

const JAVA: [&str; 5] = ["System.out", "import java", "static void main", "public class ", "int[][] "];
const OTHER: [&str; 8] = [
    "using System",
    "Console.Write",
    "static void Main",
    "console.log",
    "package main",
    "fn main(",
    "<?php",
    "writeln(",
];
const OTHER_ENDINGS: &str =
    "cs js mjs ts go rs rb php kt swift m r pas vb bas scala lua pl f90 hs jl dart ipynb sh asm";

impl Dialect {
    /// Never `Guessed`.
    pub fn of(self, source: &str) -> Self {
        let has = |signs: &[&str]| signs.iter().any(|sign| source.contains(sign));
        match self {
            Self::Guessed | Self::C if has(&["iostream", "namespace std", "std::", "<cstd", "<bits/"]) => Self::Cpp,
            Self::Guessed if has(&OTHER) && !has(&["#include"]) => Self::Other,
            Self::Guessed if has(&JAVA) && !has(&["#include"]) => Self::Java,
            Self::Guessed if has(&["#include", "# include", "int main", "void main", "printf("]) => {
                let has_cpp_bool = has(&["bool "]) && !has(&["stdbool", "typedef"]);
                if has_cpp_bool || has(&["int &", "int& ", "new int", "public:"]) { Self::Cpp } else { Self::C }
            }
            Self::Guessed => Self::Python,
            chosen => chosen,
        }
    }

    /// `None` for a file that is no program. A class's files may have a number after their names.
    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.split(' ').next()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            ending => OTHER_ENDINGS.split(' ').any(|other| other == ending).then_some(Self::Other),
        }
    }

    /// The same, also for source that was saved as plain text. An error message may quote some, and is none.
    pub fn of_handed_in(name: &str, text: &str) -> Option<Self> {
        let opening = text.char_indices().nth(OPENING).map_or(text, |(end, _)| &text[..end]);
        let begins = |start: &str| opening.lines().any(|line| line.trim_start().starts_with(start));
        let has = |signs: &[&str]| signs.iter().any(|sign| opening.contains(sign));
        let is_python = has(&["print("]) && (begins("for ") || begins("def "));
        let is_source = begins("#include") || is_python || has(&JAVA) || has(&OTHER);
        let is_message = has(&["Traceback", "error:", "Error:", "Exception in"]);
        Self::of_file(name).or((is_source && !is_message).then(|| Self::Guessed.of(opening)))
    }
}

/// In characters. So much of a text shows whether it is source.
const OPENING: usize = 5000;
