//! The catalogue: one file for each method.

mod diagonals;
mod doubly_even;
mod flip_bands;
mod mirror;
mod quadrants;
mod siamese;

use crate::Method;

/// The first method that fits an order is the usual one for it.
pub(crate) static CATALOGUE: &[&Method] =
    &[&siamese::METHOD, &diagonals::METHOD, &flip_bands::METHOD, &mirror::METHOD, &quadrants::METHOD];
