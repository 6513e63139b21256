//! Which language a visitor's program is in.

model::choice! {
    /// Java is known only so that it can be turned away.
    Dialect, "as": Guessed = "auto", C = "c", Cpp = "cpp", Python = "python", Java = "java"
}

impl Dialect {
    /// Never `Guessed`.
    pub fn of(self, source: &str) -> Self {
        let has = |signs: &[&str]| signs.iter().any(|sign| source.contains(sign));
        match self {
            Self::Guessed if has(&["System.out", "import java", "static void main"]) => Self::Java,
            Self::Guessed | Self::C if has(&["iostream", "namespace std", "std::", "<cstd", "<bits/"]) => Self::Cpp,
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
            _ => None,
        }
    }
}
