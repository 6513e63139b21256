//! Prints a magic square in aligned columns.
//!
//!     cargo run -p magic-squares-core --example print -- 10 quadrants columns=edge

use std::{
    env,
    error::Error,
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use magic_squares_core::{MAX_ORDER, Method, Trace};

const USAGE: &str = "usage: print ORDER [METHOD [OPTION=VALUE]...]";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned()).collect();
    let outcome = choose(&arguments).and_then(|trace| match print(&trace) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => Ok(other?),
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn choose(arguments: &[String]) -> Result<Trace, Box<dyn Error>> {
    let order = arguments.first().ok_or(USAGE)?;
    let order = order.trim().parse().map_err(|_| format!("{order:?} is not a whole number from 1 to {MAX_ORDER}"))?;
    let method = match arguments.get(1) {
        Some(id) => Method::by_id(id)?,
        None => Method::usual_for(order)?,
    };
    let options: Option<Vec<_>> = arguments.iter().skip(2).map(|option| option.split_once('=')).collect();
    Ok(method.trace_with(order, &options.ok_or(USAGE)?)?)
}

fn print(trace: &Trace) -> io::Result<()> {
    let width = trace.order().pow(2).to_string().len();
    let mut out = BufWriter::new(io::stdout().lock());
    for row in trace.rows() {
        let numbers: Vec<_> = row.iter().map(|number| format!("{number:>width$}")).collect();
        writeln!(out, "{}", numbers.join(" "))?;
    }
    out.flush()
}
