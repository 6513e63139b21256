//! Reads yes and no from what a checking program prints, in whatever words it has.

use std::collections::BTreeSet;

/// Each Chinese character counts as a word.
const NO: &str = "not no non isn doesn don aren cannot false invalid fail fails failed wrong bad nope incorrect unequal \
    disagree differ differs 0 -1 不 否 非 没 沒 错 錯";
const YES: &str = "yes true valid ok correct 1 是 对 對";
const NEGATING_PREFIXES: [&str; 4] = ["un", "in", "dis", "non"];

/// The words of an output. Numbers change from square to square, so one counts only as the whole answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording(BTreeSet<String>);

impl Wording {
    pub fn of(output: &str) -> Self {
        let mut words = BTreeSet::new();
        for word in output.to_lowercase().split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
            if word.chars().any(|c| c >= '\u{2e80}') {
                words.extend(word.chars().map(String::from));
            } else {
                words.insert(word.to_owned());
            }
        }
        let last = last_line(output);
        match last.parse::<i64>() {
            Ok(-1..=1) => _ = words.insert(last.into()),
            Ok(_) => _ = words.insert("#".into()),
            Err(_) => {}
        }
        Self(words)
    }

    /// The same for outputs that differ only in their numbers.
    pub fn key(&self) -> String {
        self.0.iter().cloned().collect::<Vec<_>>().join(" ")
    }

    fn beyond<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        self.0.difference(&other.0).map(String::as_str)
    }

    /// Whether it has a word against, which the other lacks.
    fn denies(&self, other: &Self) -> bool {
        let negates = |word: &str| {
            NEGATING_PREFIXES
                .iter()
                .any(|prefix| word.strip_prefix(prefix).is_some_and(|rest| rest.len() > 3 && other.0.contains(rest)))
        };
        self.beyond(other).any(|word| is_among(NO, word) || negates(word))
    }
}

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// Without a prompt that stands before it.
pub fn last_line(output: &str) -> &str {
    let line = output.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
    let answer = line.rsplit([':', '：']).next().unwrap_or_default().trim();
    if answer.is_empty() { line.trim() } else { answer }
}

/// For quoting: the last line that is not in both of two other outputs, as a farewell would be.
pub fn answer_line<'a>(output: &'a str, others: [&str; 2]) -> &'a str {
    let is_common = |line: &str| others.iter().all(|other| other.lines().any(|known| known == line));
    let line = output.lines().rfind(|line| !line.trim().is_empty() && !is_common(line)).unwrap_or(last_line(output));
    last_line(line.rsplit(['=', '?']).find(|part| !part.trim().is_empty()).unwrap_or(line))
}

/// What one output says by itself, if its last line is plain.
pub fn says_yes(output: &str) -> Option<bool> {
    let Wording(words) = Wording::of(last_line(output));
    let has = |list| words.iter().any(|word| is_among(list, word));
    if has(NO) { Some(false) } else { (has(YES) || words.contains("magic")).then_some(true) }
}

/// A program's two ways of answering.
#[derive(Clone, Debug, PartialEq)]
pub struct Answers {
    yes: Wording,
    no: Wording,
}

impl Answers {
    /// From its different answers to a magic square and to a jumble. `None` unless the words show that the first is yes.
    /// A yes may hold a word against, as "no mistakes" does, so words alone never show that a program has it backwards.
    pub fn learn(of_magic: &Wording, of_jumble: &Wording) -> Option<Self> {
        let affirms = |one: &Wording, other| one.beyond(other).any(|word| is_among(YES, word));
        let is_shown = of_jumble.denies(of_magic) || (affirms(of_magic, of_jumble) && !affirms(of_jumble, of_magic));
        (is_shown && !of_magic.denies(of_jumble)).then(|| Self::told(of_magic, of_jumble, true))
    }

    /// `is_yes` is what a person says that the first means.
    pub fn told(first: &Wording, second: &Wording, is_yes: bool) -> Self {
        let (yes, no) = if is_yes { (first, second) } else { (second, first) };
        Self { yes: yes.clone(), no: no.clone() }
    }

    /// `None` for a third way of answering. A no may give any reason.
    pub fn read(&self, said: &Wording) -> Option<bool> {
        let marks_of_yes: Vec<_> = self.yes.beyond(&self.no).collect();
        let has_yes = marks_of_yes.iter().all(|word| said.0.contains(*word));
        match said {
            _ if *said == self.yes => Some(true),
            _ if *said == self.no || said.denies(&self.yes) || !has_yes => Some(false),
            _ if !marks_of_yes.is_empty() && !self.no.beyond(&self.yes).any(|word| said.0.contains(word)) => Some(true),
            _ => None,
        }
    }
}
