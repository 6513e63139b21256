//! A partly filled square, and what else is told about it.

use std::ops::RangeInclusive;

use magic_squares_core::Line;
use model::{
    number::{Number, letters_in, narrow},
    operation::{Consequence, Operation},
    square::Square,
};
use read::{LONGEST_GRID, list_items};
use words::Message;

pub const PUZZLE_ORDERS: RangeInclusive<u32> = 3..=6;
const MOST_NUMBERS: usize = 100;

/// A problem as it is typed, and as links hold it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Posed {
    pub text: String,
    pub total: String,
    pub numbers: String,
    pub operation: Operation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub given: Square,
    /// What every line comes to.
    pub total: Option<Number>,
    /// In rising order. Each may be used as often as it is listed.
    pub numbers: Option<Vec<Number>>,
    pub operation: Operation,
}

impl Problem {
    pub fn read(posed: &Posed) -> Result<Self, Message> {
        let mut given = read::square(&posed.text)?;
        if !PUZZLE_ORDERS.contains(&given.order) {
            return Err(Message::new("posed-order").number("n", given.order));
        }
        let operation = posed.operation;
        let mut read = |field: Message, text: &str| {
            let refuse = |cause| Message::new("numbers-field").message("field", field).message("cause", cause);
            let (number, notation) = read::number(text).map_err(|misread| refuse(misread.message(text)))?;
            given.notation = given.notation.max(notation);
            Ok::<_, Message>(number)
        };
        let total = Some(&posed.total).filter(|text| !text.trim().is_empty());
        let total = total.map(|text| read(operation.message("posed-total"), text)).transpose()?;
        let items = items(&posed.numbers)?;
        let listed = items.iter().map(|item| read("posed-numbers".into(), item)).collect::<Result<Vec<_>, _>>()?;
        let numbers = (!listed.is_empty()).then(|| with_givens(listed, &given)).transpose()?;
        let problem = Self { given, total, numbers, operation };
        match problem.unfit_for_products() {
            Some(number) => Err(Message::new("posed-product").text("number", number.typeset(problem.given.notation))),
            None => Ok(problem),
        }
    }

    /// In the plainest form that reads back.
    pub fn posed(&self) -> Posed {
        let text = |number: &Number| number.text(self.given.notation);

        Posed {
            text: self.given.compact(),
            total: self.total.iter().map(text).collect(),
            numbers: self.numbers.iter().flatten().map(text).collect::<Vec<_>>().join(","),
            operation: self.operation,
        }
    }

    /// The letters to be found. Those in the list of numbers stand for anything, and are not among them.
    pub fn unknowns(&self) -> Vec<char> {
        let listed = letters_in(self.numbers.iter().flatten());
        let mut letters = letters_in(self.given.cells.iter().flatten().chain(&self.total));
        letters.retain(|letter| !listed.contains(letter));
        letters
    }

    /// The numbers of the list that these leave, or else the first of these that it lacks.
    pub fn spare<'a>(&self, used: impl IntoIterator<Item = &'a Number>) -> Result<Vec<Number>, &'a Number> {
        let Some(mut spare) = self.numbers.clone() else { return Ok(Vec::new()) };
        for number in used {
            spare.remove(spare.binary_search(number).map_err(|_| number)?);
        }
        Ok(spare)
    }

    /// Whether a square is one of its answers.
    pub fn accepts(&self, square: &Square) -> bool {
        let total = |line| self.operation.total(square.terms(line));
        let first = total(Line::Row(0));
        let agrees = |told: Option<Number>| told.is_none_or(|told| told == first);
        square.is_full()
            && Line::all(square.order).all(|line| total(line) == first)
            && self.spare(square.cells.iter().flatten()).is_ok()
            && self.with_letters_from(square, Some(&first)).is_some_and(|problem| agrees(problem.total))
    }

    /// With the letters that follow from the numbers in this square, unless those contradict what is given.
    pub fn with_letters_from(&self, square: &Square, total: Option<&Number>) -> Option<Self> {
        let (mut problem, unknowns) = (self.clone(), self.unknowns());
        for (index, found) in square.cells.iter().map(Option::as_ref).chain([total]).enumerate() {
            let told = problem.given.cells.get(index).unwrap_or(&problem.total);
            let Some((told, found)) = told.as_ref().zip(found) else { continue };
            match self.operation.equate(told, found, &unknowns) {
                Consequence::Nothing => {}
                Consequence::Value(letter, value) => {
                    problem.given = problem.given.map(|number| number.with(letter, &value));
                    problem.total = problem.total.map(|number| number.with(letter, &value));
                }
                Consequence::Impossible | Consequence::Irrational | Consequence::Tangled => return None,
            }
        }
        Some(problem)
    }

    fn unfit_for_products(&self) -> Option<&Number> {
        let is_unfit = |number: &&Number| number.term_count() != 1 || number.is_negative();
        let mut listed = self.numbers.iter().flatten();
        let unfit = self.given.cells.iter().flatten().chain(&self.total).find(is_unfit);
        unfit
            .or(listed.find(|number| is_unfit(number) || number.has_letters()))
            .filter(|_| self.operation == Operation::Product)
    }
}

/// A list, or a range such as `1-9` or `2, 4, …, 18`.
fn items(list: &str) -> Result<Vec<String>, Message> {
    let too_many = || Message::new("posed-too-many").number("most", MOST_NUMBERS as u64);
    if list.chars().nth(LONGEST_GRID).is_some() {
        return Err(too_many());
    }
    let items = range(list).unwrap_or_else(|| list_items(list));
    if items.len() > MOST_NUMBERS { Err(too_many()) } else { Ok(items) }
}

/// The whole numbers that go on evenly from those before the sign to the one after it, or one more than a list may have.
fn range(list: &str) -> Option<Vec<String>> {
    let plain: String = list.trim().chars().map(narrow).collect();
    let wholes = |text: &str| {
        list_items(text).iter().map(|item| item.parse::<i64>().ok().map(i128::from)).collect::<Option<Vec<_>>>()
    };
    ["...", "..", "……", "…", "~", "to", "到", "至", "-"].into_iter().find_map(|sign| {
        let (at, _) = plain.match_indices(sign).find(|found| found.0 > 0)?;
        let (start, end) = (wholes(&plain[..at])?, wholes(&plain[at + sign.len()..])?);
        let [last] = end[..] else { return None };
        // In `1 2 -3`, the minus belongs to a number.
        let first = *start.first().filter(|_| sign != "-" || start.len() == 1)?;
        let step = start.get(1).map_or(1, |second| second - first);
        let is_even = step > 0 && start.windows(2).all(|pair| pair[1] - pair[0] == step) && (last - first) % step == 0;
        let numbers = || {
            (0..=MOST_NUMBERS as i128)
                .map(|index| first + index * step)
                .take_while(|&number| number <= last)
                .map(|number| number.to_string())
                .collect()
        };
        (is_even && start.last() < Some(&last)).then(numbers)
    })
}

/// A list that is just long enough for the blanks leaves out the numbers that are given.
fn with_givens(mut listed: Vec<Number>, given: &Square) -> Result<Vec<Number>, Message> {
    let plain: Vec<_> = given.cells.iter().flatten().filter(|number| !number.has_letters()).cloned().collect();
    let (cells, blanks) = (given.cells.len(), given.cells.len() - plain.len());
    if listed.len() == blanks {
        listed.extend(plain);
    }
    if listed.len() < cells {
        let facts = [("count", listed.len()), ("cells", cells), ("blanks", blanks)];
        return Err(Message::new("posed-too-few").numbers(facts.map(|(name, count)| (name, count as u64))));
    }
    listed.sort_unstable();
    Ok(listed)
}
