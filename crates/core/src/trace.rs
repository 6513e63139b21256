use std::ops::Range;

use crate::{
    BuildError, Cell, Entry, Extent, Fact, Guide, Line, LineSum, Mark, Method, Origins, ParameterValue, Phase, Place,
    Step, Turn,
    actions::{Source, Turning},
    plan::Plan,
};

/// One construction at one order: every step, and the board after every step.
///
/// Where a function takes `step`, that is the number of steps done. A number past the end
/// means the finished square.
///
/// ```
/// use magic_squares_core::{Cell, Line, Method};
///
/// let trace = Method::by_id("quadrants")?.trace(10)?;
/// assert_eq!(trace.step_count(), 117);
///
/// // The four walks leave the top row 125 short, and the swaps put it right.
/// assert_eq!(trace.line_sum(Line::Row(0), 100).sum, 380);
/// assert_eq!(trace.line_sum(Line::Row(0), 117).sum, trace.magic_sum());
///
/// assert_eq!(trace.number(Cell::new(0, 0), 100), Some(17));
/// assert_eq!(trace.locate(17, 117), Some(Cell::new(5, 0).into()));
/// # Ok::<(), magic_squares_core::BuildError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    pub(crate) method: &'static Method,
    pub(crate) order: u32,
    pub(crate) options: Vec<(&'static str, &'static str)>,
    pub(crate) parameters: Vec<Vec<i32>>,
    pub(crate) plan: Plan,
    pub(crate) turn: Turn,
}

impl PartialEq for Trace {
    fn eq(&self, other: &Self) -> bool {
        (self.method, self.order, &self.options, self.turn) == (other.method, other.order, &other.options, other.turn)
            && self.parameters == other.parameters
    }
}

impl Eq for Trace {}

impl Trace {
    /// The method that is followed.
    pub fn method(&self) -> &'static Method {
        self.method
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> u32 {
        self.order
    }

    /// The id and value of each of the method's options, defaults included.
    pub fn options(&self) -> &[(&'static str, &'static str)] {
        &self.options
    }

    /// The numbers of one of the method's [parameters](Method::parameters), or none if it has no such one.
    pub fn parameter(&self, id: &str) -> &[i32] {
        self.method
            .parameters
            .iter()
            .position(|parameter| parameter.id == id)
            .map_or(&[], |index| &self.parameters[index])
    }

    /// The value of one of the method's parameters.
    pub fn parameter_value(&self, id: &str) -> Option<ParameterValue> {
        let parameter = self.method.parameters.iter().find(|parameter| parameter.id == id)?;
        parameter.value_of(self.parameter(id))
    }

    /// The same construction with another value for one parameter.
    ///
    /// ```
    /// use magic_squares_core::{Method, ParameterValue};
    ///
    /// let knight = Method::by_id("walk")?
    ///     .trace(5)?
    ///     .with_parameter("move", ParameterValue::Shift { down: 2, right: 1 })?
    ///     .with_parameter("break", ParameterValue::Shift { down: 4, right: 0 })?;
    /// assert_eq!(knight.rows().next().unwrap(), [10, 18, 1, 14, 22]);
    /// assert!(knight.with_parameter("move", ParameterValue::Factor(3)).is_err());
    /// # Ok::<(), magic_squares_core::BuildError>(())
    /// ```
    pub fn with_parameter(&self, id: &str, value: ParameterValue) -> Result<Self, BuildError> {
        let index = self.method.parameters.iter().position(|parameter| parameter.id == id);
        let index = index.ok_or_else(|| BuildError::UnknownOption(id.to_owned()))?;
        let (parameter, text) = (&self.method.parameters[index], value.to_string());
        let numbers =
            parameter.read(&text, self.order as i32).filter(|numbers| parameter.value_of(numbers) == Some(value));
        let mut parameters = self.parameters.clone();
        parameters[index] = numbers.ok_or(BuildError::UnknownValue { option: parameter.id, value: text })?;
        Ok(self.method.build(self.order, self.options.clone(), parameters).turned(self.turn))
    }

    /// The same construction with one more step, in a phase `turn`, that turns or mirrors the finished
    /// square. It replaces any earlier turn, and [`Turn::None`] adds no step.
    ///
    /// ```
    /// use magic_squares_core::{Method, Turn};
    ///
    /// let trace = Method::by_id("siamese")?.trace(3)?.turned(Turn::Flip);
    /// assert_eq!(trace.step_count(), 10);
    /// assert_eq!(trace.rows().next().unwrap(), [4, 9, 2]);
    /// # Ok::<(), magic_squares_core::BuildError>(())
    /// ```
    pub fn turned(&self, turn: Turn) -> Self {
        let mut plan = self.plan.clone();
        if self.turn != Turn::None {
            plan.phases.pop();
            plan.rules.pop();
        }
        if turn != Turn::None {
            plan = plan.phase("turn", Turning { turn, order: self.order });
        }
        Self { plan, turn, ..self.clone() }
    }

    /// How the last step turns the square.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// What every line of the finished square adds up to.
    pub fn magic_sum(&self) -> u64 {
        crate::magic_sum(self.order).expect("the order is at most MAX_ORDER")
    }

    /// The number of steps.
    pub fn step_count(&self) -> u64 {
        self.plan.step_count()
    }

    /// The phases in order, empty ones included.
    pub fn phases(&self) -> &[Phase] {
        &self.plan.phases
    }

    /// The phase that a step belongs to. There is none for step 0 or past the end.
    pub fn phase_of(&self, step: u64) -> Option<&Phase> {
        self.phases().iter().find(|phase| phase.start < step && step <= phase.end)
    }

    /// The steps done before (`start`) and after (`end`) the group that a step belongs to.
    /// A group is one run of a walk, one row of a fill, or one row's swaps.
    pub fn group_of(&self, step: u64) -> Option<Range<u64>> {
        self.phase_of(step).map(|phase| phase.group_of(step))
    }

    /// The ids of the method's rules, in the order in which they are taught.
    pub fn rules(&self) -> &[&'static str] {
        &self.plan.rules
    }

    /// Named numbers that the method's rules and proof rely on, such as `k` in `n = 4k + 2`.
    /// A name that ends in `-index` is that of a row or a column, counted from 0.
    pub fn facts(&self) -> impl Iterator<Item = (&'static str, u64)> {
        self.typed_facts().map(|fact| (fact.name, fact.value))
    }

    /// The same, each with its kind.
    pub fn typed_facts(&self) -> impl Iterator<Item = Fact> {
        self.plan.facts.iter().copied()
    }

    /// What the origins of its numbers stand for.
    pub fn origins(&self) -> Origins {
        self.plan.origins
    }

    /// How far the construction reaches beyond its square.
    pub fn extent(&self) -> Extent {
        let extents = self.phases().iter().map(|phase| phase.action.extent());
        extents.fold(Extent::default(), |a, b| Extent {
            above: a.above.max(b.above),
            right: a.right.max(b.right),
            below: a.below.max(b.below),
            left: a.left.max(b.left),
            tray: a.tray.max(b.tray),
        })
    }

    /// The step with this number, counted from 1.
    pub fn step(&self, step: u64) -> Option<Step> {
        let phase = self.phase_of(step)?;
        let before = |place| self.number(place, step - 1).expect("a step moves only numbers that are there");
        let mut found = phase.action.step(step - phase.start - 1, &before);
        if found.reason.is_empty() {
            found.reason = phase.id;
        }
        found.rule = phase.rule.unwrap_or(found.reason);
        Some(found)
    }

    /// What a place holds, and where that number came from.
    pub fn entry(&self, place: impl Into<Place>, step: u64) -> Option<Entry> {
        let (mut place, mut added) = (place.into(), 0);
        for phase in self.begun(step).rev() {
            match phase.action.source(place, phase.done(step)) {
                Source::Untouched => {}
                Source::MovedFrom(earlier) => place = earlier,
                Source::Raised(by) => added += by,
                Source::Written(entry) => return Some(Entry { number: entry.number + added, ..entry }),
                Source::Emptied => return None,
            }
        }
        None
    }

    /// The number that a place holds.
    pub fn number(&self, place: impl Into<Place>, step: u64) -> Option<u64> {
        self.entry(place, step).map(|entry| entry.number)
    }

    /// Where a number is, if it has been written.
    pub fn locate(&self, number: u64, step: u64) -> Option<Place> {
        fn after(phases: &[Phase], number: u64, step: u64) -> Option<Place> {
            let (last, earlier) = phases.split_last()?;
            if last.done(step) == 0 {
                return after(earlier, number, step);
            }
            let was = last.action.number_before(number).and_then(|number| after(earlier, number, step));
            last.action.follow(number, was, last.done(step))
        }
        after(self.phases(), number, step)
    }

    /// How a cell is marked.
    pub fn mark(&self, cell: Cell, step: u64) -> Option<Mark> {
        self.begun(step)
            .rev()
            .find_map(|phase| phase.action.mark(cell, phase.done(step)))
            .filter(|_| !self.is_turned(step))
    }

    /// The number that a count in the current phase has used up on a cell without writing it.
    pub fn skipped(&self, cell: Cell, step: u64) -> Option<u64> {
        let phase = self.begun(step).next_back()?;
        phase.action.skipped(cell, phase.done(step))
    }

    /// The guides that are drawn across the board.
    pub fn guides(&self, step: u64) -> impl Iterator<Item = Guide> {
        let step = step.min(self.step_count());
        self.plan
            .guides
            .iter()
            .filter(move |(_, steps)| steps.contains(&step) && !self.is_turned(step))
            .map(|(guide, _)| *guide)
    }

    /// Adds up the numbers that a line holds.
    pub fn line_sum(&self, line: Line, step: u64) -> LineSum {
        let numbers = line.cells(self.order).filter_map(|cell| self.number(cell, step));
        let (sum, count) = numbers.fold((0, 0), |(sum, count), number| (sum + number, count + 1));
        LineSum { sum, is_full: count == self.order }
    }

    /// The finished square, one row at a time. A cell that a failed walk left empty is 0.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<u64>> {
        (0..self.order).map(|row| {
            let mut numbers = vec![0; self.order as usize];
            self.fill_row(row, &mut numbers);
            numbers.into_iter().map(u64::from).collect()
        })
    }

    /// Writes one of [`Trace::rows`] into a buffer, which is the quickest way to a whole square.
    /// What lies outside the square is 0.
    ///
    /// ```
    /// let mut row = [0; 4];
    /// magic_squares_core::Method::usual_for(4)?.trace(4)?.fill_row(1, &mut row);
    /// assert_eq!(row, [5, 11, 10, 8]);
    /// # Ok::<(), magic_squares_core::BuildError>(())
    /// ```
    pub fn fill_row(&self, row: u32, numbers: &mut [u32]) {
        let is_plain = self.turn == Turn::None && row < self.order && numbers.len() == self.order as usize;
        if let Some(fill) = self.method.row
            && is_plain
        {
            return fill(self, row, numbers);
        }
        for (number, col) in numbers.iter_mut().zip(0..) {
            *number = self.number(Cell::new(row as i32, col), u64::MAX).unwrap_or(0) as u32;
        }
    }

    /// Marks and guides explain the square as it was built, and go when it is turned.
    fn is_turned(&self, step: u64) -> bool {
        self.turn != Turn::None && step >= self.step_count()
    }

    fn begun(&self, step: u64) -> impl DoubleEndedIterator<Item = &Phase> {
        self.phases().iter().filter(move |phase| phase.done(step) > 0)
    }
}
