//! Whole-number expressions. Both sides of `&&` and `||` are always worked out, and `/` and `%` are
//! C's, so a listing keeps calls out of the former and negative numbers out of the latter.

use super::{Machine, Tokens, depth_change, split};

/// The binary operators, from the loosest to the tightest.
const LEVELS: [&[&str]; 5] =
    [&["||", "or"], &["&&", "and"], &["==", "!=", "<", "<=", ">", ">="], &["+", "-"], &["*", "/", "//", "%"]];

impl Machine<'_> {
    pub(super) fn value(&mut self, mut tokens: Tokens) -> Option<i64> {
        self.binary(&mut tokens, 0).filter(|_| tokens.is_empty())
    }

    pub(super) fn values(&mut self, tokens: Tokens) -> Option<Vec<i64>> {
        split(tokens, ",").into_iter().map(|one| self.value(one)).collect()
    }

    /// Reads as many `[index]` as there are.
    pub(super) fn indices(&mut self, tokens: &mut Tokens) -> Option<Vec<i64>> {
        let mut indices = Vec::new();
        while tokens.first() == Some(&"[") {
            indices.push(self.value(bracketed(tokens)?)?);
        }
        Some(indices)
    }

    fn binary(&mut self, tokens: &mut Tokens, level: usize) -> Option<i64> {
        let Some(signs) = LEVELS.get(level) else { return self.operand(tokens) };
        let mut left = self.binary(tokens, level + 1)?;
        while let Some(&sign) = tokens.first().filter(|sign| signs.contains(sign)) {
            *tokens = &tokens[1..];
            let right = self.binary(tokens, level + 1)?;
            left = match sign {
                "||" | "or" => (left != 0 || right != 0).into(),
                "&&" | "and" => (left != 0 && right != 0).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "<" => (left < right).into(),
                "<=" => (left <= right).into(),
                ">" => (left > right).into(),
                ">=" => (left >= right).into(),
                "+" => left + right,
                "-" => left - right,
                "*" => left * right,
                "%" => left.checked_rem(right)?,
                _ => left.checked_div(right)?,
            };
        }
        Some(left)
    }

    fn operand(&mut self, tokens: &mut Tokens) -> Option<i64> {
        if tokens.first() == Some(&"(") {
            return self.value(bracketed(tokens)?);
        }
        let &first = tokens.split_off_first()?;
        match (first, *tokens) {
            ("-", _) => Some(-self.operand(tokens)?),
            ("!" | "not", _) => Some((self.operand(tokens)? == 0).into()),
            (_, [".", "pop", "(", ")", rest @ ..]) => {
                *tokens = rest;
                self.stack.pop()
            }
            (_, ["[", ..]) => {
                let element = (first, self.indices(tokens)?);
                Some(self.elements.get(&element).copied().unwrap_or(0))
            }
            (_, ["(", ..]) => {
                // An array has no value, and so drops out.
                let arguments: Vec<_> =
                    split(bracketed(tokens)?, ",").into_iter().filter_map(|one| self.value(one)).collect();
                self.call(first, &arguments)
            }
            _ => first
                .parse()
                .ok()
                .or_else(|| self.variables.iter().find(|(name, _)| *name == first).map(|found| found.1)),
        }
    }
}

/// Takes an opening bracket and all up to its partner, and returns what was inside.
fn bracketed<'a>(tokens: &mut Tokens<'a>) -> Option<Tokens<'a>> {
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        depth += depth_change(token);
        depth == 0
    })?;
    let inside = tokens.get(1..end)?;
    *tokens = &tokens[end + 1..];
    Some(inside)
}
