use crate::MAX_ORDER;

/// Why a construction cannot start.
///
/// ```
/// use magic_squares_core::{BuildError, Method};
///
/// let error = Method::by_id("siamese")?.trace(8).unwrap_err();
/// assert_eq!(error, BuildError::WrongOrder { method: "siamese", order: 8 });
/// # Ok::<(), BuildError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The order is 0 or above [`MAX_ORDER`].
    #[error("order {0} is outside 1 to {MAX_ORDER}")]
    OrderOutOfRange(u32),
    /// The order is 2.
    #[error("there is no magic square of order 2")]
    OrderTwo,
    /// Squares of this order exist, but another method builds them.
    #[error("{method} cannot build order {order}")]
    WrongOrder {
        /// The method's id.
        method: &'static str,
        /// The order that was asked for.
        order: u32,
    },
    /// No method has this id.
    #[error("there is no method named {0:?}")]
    UnknownMethod(String),
    /// The method has no option with this id.
    #[error("the method has no option named {0:?}")]
    UnknownOption(String),
    /// The option does not take this value.
    #[error("the option {option} cannot be {value:?}")]
    UnknownValue {
        /// The option's id.
        option: &'static str,
        /// The value that was asked for.
        value: String,
    },
}
