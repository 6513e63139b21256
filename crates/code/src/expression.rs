//! Whole-number expressions. Both sides of `&&` and `||` are always worked out, and `/` and `%` are
//! C's, so a listing keeps calls out of the former and negative numbers out of the latter.

pub(crate) type Tokens<'a> = &'a [&'a str];

/// The binary operators, from the loosest to the tightest.
const LEVELS: [&[&str]; 5] =
    [&["||", "or"], &["&&", "and"], &["==", "!=", "<", "<=", ">", ">="], &["+", "-"], &["*", "/", "//", "%"]];

/// What an expression is worked out in.
pub(crate) trait Memory {
    fn variable(&self, name: &str) -> Option<i64>;
    fn element(&self, name: &str, indices: Vec<i64>) -> i64;
    fn pop(&mut self) -> Option<i64>;
    fn call(&mut self, name: &str, arguments: &[i64]) -> Option<i64>;

    fn value(&mut self, mut tokens: Tokens) -> Option<i64> {
        let value = self.binary(&mut tokens, 0)?;
        tokens.is_empty().then_some(value)
    }

    fn values(&mut self, tokens: Tokens) -> Option<Vec<i64>> {
        split(tokens, ",").into_iter().map(|one| self.value(one)).collect()
    }

    /// Reads as many `[index]` as there are.
    fn indices(&mut self, tokens: &mut Tokens) -> Option<Vec<i64>> {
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
            ("true" | "True", _) => Some(1),
            ("false" | "False", _) => Some(0),
            ("!" | "not", _) => Some((self.operand(tokens)? == 0).into()),
            (_, [".", "pop", "(", ")", rest @ ..]) => {
                *tokens = rest;
                self.pop()
            }
            (_, ["[", ..]) => {
                let indices = self.indices(tokens)?;
                Some(self.element(first, indices))
            }
            (_, ["(", ..]) => {
                // An array has no value, and so drops out.
                let arguments: Vec<_> =
                    split(bracketed(tokens)?, ",").into_iter().filter_map(|one| self.value(one)).collect();
                self.call(first, &arguments)
            }
            _ => first.parse().ok().or_else(|| self.variable(first)),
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

fn depth_change(token: &str) -> i32 {
    i32::from(matches!(token, "(" | "[")) - i32::from(matches!(token, ")" | "]"))
}

/// Splits at a separator that is outside all brackets.
pub(crate) fn split<'a>(tokens: Tokens<'a>, separator: &str) -> Vec<Tokens<'a>> {
    let mut depth = 0;
    let is_separator = |token: &&str| {
        depth += depth_change(token);
        depth == 0 && *token == separator
    };
    tokens.split(is_separator).collect()
}
