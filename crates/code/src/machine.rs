//! Runs a listing's function, and notes what happens between one step and the next.
//!
//! It knows only the plain C, Python and Java that docs/reference/code.md lists, and reads blocks by their
//! indentation. Anything else ends the run with `None`.

use std::collections::BTreeMap;

use crate::{
    expression::{Memory, Tokens, split},
    listing::{Line, Listing, Syntax},
    record::{StepRun, Variables, Visit},
    tokens::{Kind, tokens},
};

/// Each element of an array by its name, such as `a[1][2]`. Arrays keep their names in every function, and start as zeros.
pub(crate) type Elements = BTreeMap<String, i64>;

struct Statement<'a> {
    line: usize,
    indent: usize,
    tokens: Vec<&'a str>,
    ends_step: bool,
}

struct Machine<'a> {
    statements: &'a [Statement<'a>],
    syntax: Syntax,
    variables: Variables,
    elements: Elements,
    /// The one Python list that is used with `append` and `pop`.
    stack: Vec<i64>,
    returned: Option<i64>,
    /// The number of the call that is running, and of the calls so far.
    call: usize,
    calls: usize,
    current: StepRun,
    steps: Vec<StepRun>,
}

pub(crate) fn run(listing: &Listing, function: &str, order: u32, elements: Elements) -> Option<Vec<StepRun>> {
    let statements: Vec<_> =
        listing.lines.iter().enumerate().filter_map(|(index, line)| statement(index, line)).collect();
    let mut machine = Machine {
        statements: &statements,
        syntax: listing.syntax,
        variables: Vec::new(),
        elements,
        stack: Vec::new(),
        returned: None,
        call: 0,
        calls: 0,
        current: StepRun::default(),
        steps: Vec::new(),
    };
    machine.call(function, &[order.into()])?;
    Some(machine.steps)
}

pub(crate) fn element_name(array: &str, indices: &[i64]) -> String {
    indices.iter().fold(array.into(), |name, index| format!("{name}[{index}]"))
}

/// Whether a function of this name returns a truth value.
fn is_test(name: &str) -> bool {
    name.starts_with("is") || name.starts_with("on")
}

fn statement(index: usize, line: &Line) -> Option<Statement<'_>> {
    let code = line.code.trim_start_matches('}').trim_start_matches("static ").trim_end_matches(['{', ';', ':']);
    let tokens: Vec<_> = tokens(code).filter(|(kind, _)| *kind != Kind::Space).map(|(_, text)| text).collect();
    (!tokens.is_empty()).then_some(Statement { line: index, indent: line.indent, tokens, ends_step: line.ends_step })
}

/// A statement and the block under it, and what follows them.
fn split_block<'a>(
    statements: &'a [Statement<'a>],
) -> Option<(&'a Statement<'a>, &'a [Statement<'a>], &'a [Statement<'a>])> {
    let (head, rest) = statements.split_first()?;
    let (body, rest) = rest.split_at(rest.iter().take_while(|inner| inner.indent > head.indent).count());
    Some((head, body, rest))
}

impl Memory for Machine<'_> {
    fn variable(&self, name: &str) -> Option<i64> {
        self.variables.iter().find(|(known, _)| **known == *name).map(|(_, value)| *value)
    }

    fn element(&self, name: &str, indices: Vec<i64>) -> i64 {
        self.elements.get(&element_name(name, &indices)).copied().unwrap_or(0)
    }

    fn pop(&mut self) -> Option<i64> {
        self.stack.pop()
    }

    /// `arguments` are the whole numbers alone.
    fn call(&mut self, name: &str, arguments: &[i64]) -> Option<i64> {
        // A function is defined before it is called, so the first line to name it is its head.
        let start = self.statements.iter().position(|found| found.tokens.get(1..3) == Some(&[name, "("]))?;
        let (head, body, _) = split_block(&self.statements[start..])?;
        let end = head.tokens.iter().rposition(|&token| token == ")")?;
        let parameters = split(head.tokens.get(3..end)?, ",").into_iter().filter_map(|parameter| match *parameter {
            ["int", name] | [name, ":", "int"] => Some(name.into()),
            _ => None,
        });
        let callers = std::mem::replace(&mut self.variables, parameters.zip(arguments.iter().copied()).collect());
        self.calls += 1;
        let caller = std::mem::replace(&mut self.call, self.calls);
        self.block(body)?;
        (self.variables, self.call) = (callers, caller);
        let returned = self.returned.take().unwrap_or(0);
        if let Some(visit) = self.current.last_mut()
            && is_test(name)
        {
            visit.answer = Some(returned != 0);
        }
        Some(returned)
    }
}

impl<'a> Machine<'a> {
    fn block(&mut self, mut statements: &'a [Statement<'a>]) -> Option<()> {
        let outer = self.variables.len();
        let mut has_branched = false;
        while let Some((head, body, rest)) = split_block(statements)
            && self.returned.is_none()
        {
            match &head.tokens[..] {
                ["else" | "elif", ..] if has_branched => {}
                ["else"] => self.block(body)?,
                ["if" | "elif", condition @ ..] | ["else", "if", condition @ ..] => {
                    // Noted first, because the condition may call a function.
                    let index = self.visit(head);
                    has_branched = self.value(condition)? != 0;
                    let delay = self.current.len().checked_sub(index + 1)?;
                    (self.current[index].outcome, self.current[index].delay) = (Some(has_branched), delay);
                    self.finish(head);
                    if has_branched {
                        self.block(body)?;
                    }
                }
                ["for", "(", parts @ .., ")"] => self.c_loop(head, &split(parts, ";"), body)?,
                ["for", name, "in", "range", "(", limits @ .., ")"] => self.python_loop(head, name, limits, body)?,
                tokens => {
                    self.visit(head);
                    self.simple(tokens)?;
                    self.finish(head);
                }
            }
            statements = rest;
        }
        if self.syntax != Syntax::Python {
            self.variables.truncate(outer);
        }
        Some(())
    }

    fn visit(&mut self, statement: &Statement) -> usize {
        let (line, variables, call) = (statement.line, self.variables.clone(), self.call);
        self.current.push(Visit { line, outcome: None, delay: 0, answer: None, variables, store: None, call });
        self.current.len() - 1
    }

    /// Notes what a statement has done, and the end of a step.
    fn finish(&mut self, statement: &Statement) {
        if let Some(visit) = self.current.last_mut().filter(|visit| visit.call == self.call) {
            visit.variables.clone_from(&self.variables);
        }
        if statement.ends_step {
            self.steps.push(std::mem::take(&mut self.current));
        }
    }

    fn c_loop(&mut self, head: &Statement, parts: &[Tokens], body: &'a [Statement<'a>]) -> Option<()> {
        let &[start, condition, advance] = parts else { return None };
        let outer = self.variables.len();
        self.simple(start)?;
        self.visit(head);
        while self.value(condition)? != 0 {
            self.block(body)?;
            if self.returned.is_some() {
                break;
            }
            self.simple(advance)?;
            self.visit(head);
        }
        self.variables.truncate(outer);
        Some(())
    }

    fn python_loop(&mut self, head: &Statement, name: &str, limits: Tokens, body: &'a [Statement<'a>]) -> Option<()> {
        let (mut counter, end, stride) = match self.values(limits)?[..] {
            [end] => (0, end, 1),
            [start, end] => (start, end, 1),
            [start, end, stride] => (start, end, stride),
            _ => return None,
        };
        self.visit(head);
        while (end - counter) * stride > 0 {
            self.assign(&[name], counter)?;
            self.finish(head);
            self.block(body)?;
            if self.returned.is_some() {
                break;
            }
            counter += stride;
            self.visit(head);
        }
        Some(())
    }

    /// A statement without a block.
    fn simple(&mut self, tokens: Tokens) -> Option<()> {
        match tokens {
            ["return"] => self.returned = Some(0),
            ["return", value @ ..] => self.returned = Some(self.value(value)?),
            // An array is made.
            ["int", "[", ..] | ["int", _, "[", ..] => {}
            ["long", "long", declarations @ ..] | ["int" | "long", declarations @ ..] => {
                split(declarations, ",").into_iter().try_for_each(|one| self.simple(one))?
            }
            [_, ":", "list", ..] => self.stack.clear(),
            [name, ".", "append", value @ ..] => {
                let value = self.value(value)?;
                self.current.last_mut()?.store = Some((element_name(name, &[self.stack.len() as i64]), None, value));
                self.stack.push(value);
            }
            [name, sign @ ("++" | "--" | "+=" | "-="), amount @ ..] => {
                let amount = if amount.is_empty() { 1 } else { self.value(amount)? };
                let value = self.value(&[name])? + if sign.starts_with('+') { amount } else { -amount };
                self.assign(&[name], value)?;
            }
            _ => match split(tokens, "=")[..] {
                [call] => _ = self.value(call)?,
                [targets, values] => {
                    let values = self.values(values)?;
                    split(targets, ",")
                        .into_iter()
                        .zip(values)
                        .try_for_each(|(target, value)| self.assign(target, value))?;
                }
                _ => return None,
            },
        }
        Some(())
    }

    fn assign(&mut self, target: Tokens, value: i64) -> Option<()> {
        let (&name, mut rest) = target.split_first()?;
        if !rest.is_empty() {
            let element = element_name(name, &self.indices(&mut rest)?);
            let old = self.elements.insert(element.clone(), value).unwrap_or(0);
            self.current.last_mut()?.store = Some((element, Some(old), value));
        } else if let Some(variable) = self.variables.iter_mut().find(|(known, _)| **known == *name) {
            variable.1 = value;
        } else {
            self.variables.push((name.into(), value));
        }
        Some(())
    }
}
