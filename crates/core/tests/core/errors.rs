use magic_squares_core::{BuildError, Method};

#[test]
fn no_method_builds_an_impossible_order() {
    for method in Method::all() {
        assert_eq!(method.trace(2), Err(BuildError::OrderTwo));
        for order in [0, 10_001, 10_002, 10_004, u32::MAX] {
            assert_eq!(method.trace(order), Err(BuildError::OrderOutOfRange(order)));
        }
    }
    assert_eq!(Method::usual_for(2), Err(BuildError::OrderTwo));
}

#[test]
fn a_method_refuses_the_orders_of_other_families() {
    for (method, order) in [("siamese", 8), ("diagonals", 6), ("flip-bands", 1), ("mirror", 5), ("quadrants", 8)] {
        assert_eq!(Method::by_id(method).unwrap().trace(order), Err(BuildError::WrongOrder { method, order }));
    }
}

#[test]
fn unknown_names_are_reported() {
    let siamese = Method::by_id("siamese").unwrap();
    assert_eq!(Method::by_id("spiral"), Err(BuildError::UnknownMethod("spiral".into())));
    assert_eq!(siamese.trace_with(5, &[("style", "lift")]), Err(BuildError::UnknownOption("style".into())));
    assert_eq!(
        siamese.trace_with(5, &[("test", "lift")]),
        Err(BuildError::UnknownValue { option: "test", value: "lift".into() })
    );
}
