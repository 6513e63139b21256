//! The real compilers.

use std::{
    cell::RefCell,
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
};

use code::{Listing, Syntax};

pub const WARNINGS: [&str; 5] = ["-pedantic", "-Wall", "-Wextra", "-Wvla", "-Werror"];
const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// These programs are over before the JVM's second compiler would pay.
const QUICK_START: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn save(path: PathBuf, text: impl AsRef<[u8]>) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// The output of a run that must succeed.
    #[track_caller]
    pub fn output(self) -> String {
        assert!(self.status == Some(0), "{}\n{:.2000}", self.stderr, self.stdout);
        self.stdout
    }
}

pub fn run(command: &mut Command, input: &str) -> Ran {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    // A program may exit before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    run(command, "").output()
}

pub fn python() -> Command {
    // `python3` may be a version manager's script, which takes longer than these programs do.
    static PYTHON: LazyLock<String> =
        LazyLock::new(|| succeed(Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"])));
    let mut python = Command::new(&*PYTHON);
    python.arg("-S");
    python
}

fn javac() -> Command {
    let mut javac = Command::new("javac");
    javac.args(QUICK_START.map(|flag| format!("-J{flag}"))).args([
        "--release",
        "8",
        "-encoding",
        "UTF-8",
        "-Xlint:all,-options",
        "-Werror",
    ]);
    javac
}

/// One run of javac takes them all, since each has a package of its own.
pub fn compile_java(folder: &Path, programs: &[(Listing, String)]) {
    let source = |(index, (listing, text)): (usize, &(Listing, String))| {
        save(folder.join(format!("p{index}")).join(&listing.file_name), format!("package p{index};\n{text}"))
    };
    succeed(
        javac().arg("-d").arg(folder).arg("tests/programs/Launcher.java").args(programs.iter().enumerate().map(source)),
    );
}

/// Programs of one language, ready to run.
pub struct Programs {
    folder: PathBuf,
    listings: Vec<Listing>,
    /// Launcher.java, for Java.
    launcher: Option<RefCell<Child>>,
}

impl Programs {
    pub fn prepare(name: &str, mut programs: Vec<(Listing, String)>) -> Self {
        let (folder, syntax) = (folder(name), programs[0].0.syntax);
        let mut launcher = None;
        if syntax == Syntax::Java {
            for (_, text) in &mut programs {
                *text = text.replace("System.exit(1);", "if (true) throw new UnknownError();");
            }
            compile_java(&folder, &programs);
            let mut java = Command::new("java");
            java.args(QUICK_START).arg("-cp").arg(&folder).arg("Launcher").arg(&folder);
            launcher = Some(java.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap().into());
        } else {
            for (index, (listing, text)) in programs.iter().enumerate() {
                let source = save(folder.join(format!("p{index}")).join(&listing.file_name), text);
                if syntax == Syntax::C {
                    let mut compile = Command::new("cc");
                    compile.arg("-std=c99").args(WARNINGS).args(SANITIZERS);
                    succeed(compile.arg(&source).arg("-o").arg(source.with_extension("")));
                }
            }
        }
        Self { folder, listings: programs.into_iter().map(|(listing, _)| listing).collect(), launcher }
    }

    pub fn run(&self, index: usize, input: &str) -> Ran {
        let listing = &self.listings[index];
        let source = self.folder.join(format!("p{index}")).join(&listing.file_name);
        match listing.syntax {
            Syntax::C => run(&mut Command::new(source.with_extension("")), input),
            Syntax::Python => run(python().arg(source), input),
            Syntax::Java => self.launch(&format!("p{index}.{}", source.file_stem().unwrap().display()), input),
        }
    }

    fn launch(&self, class: &str, input: &str) -> Ran {
        let mut launcher = self.launcher.as_ref().unwrap().borrow_mut();
        save(self.folder.join("stdin"), input);
        writeln!(launcher.stdin.as_mut().unwrap(), "{class}").unwrap();
        let status = BufReader::new(launcher.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let read = |name| fs::read_to_string(self.folder.join(name)).unwrap();
        Ran { status: status.parse().ok(), stdout: read("stdout"), stderr: read("stderr") }
    }
}
