//! Which of all the squares of an order are wanted.

use check::Property;
use explore::Group;

#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    pub order: u32,
    pub property: Option<Property>,
    /// Only at order 4.
    pub group: Option<Group>,
    /// The number that is wanted in each cell, or 0.
    pub cells: Vec<u32>,
}

impl Filter {
    pub fn all_of(order: u32) -> Self {
        Self { order, property: None, group: None, cells: vec![0; order.pow(2) as usize] }
    }

    pub fn has_cells(&self) -> bool {
        self.cells.iter().any(|&number| number != 0)
    }
}
