//! One wrong cell, or two that have changed places, in any square.

use std::rc::Rc;

use model::square::Square;

use super::{
    diagnosis::{Diagnosis, at},
    finding::Finding,
    nearest::Nearest,
};
use crate::judge::Analysis;

pub(super) fn diagnose(square: &Square, analysis: &Analysis, nearest: &Nearest) -> Option<Diagnosis> {
    let known = analysis.repairs.iter().find(|repair| nearest.differs_only_in(repair.iter().map(|(cell, _)| *cell)));
    let repair = known.or(analysis.repairs.first())?;
    let text = |index: usize| repair[index].1.typeset(square.notation);
    let found = match repair[..] {
        [(cell, _)] => Diagnosis::new(Finding::WrongCell, |message| at(message, cell).text("number", text(0))),
        _ => Diagnosis::new(Finding::Exchanged, |message| {
            message.text("number", text(1)).text("other", text(0)).number("others", analysis.repairs.len() as u64 - 1)
        }),
    };
    let mut mended = square.clone();
    repair.iter().for_each(|(cell, number)| mended.set(*cell, Some(number.clone())));
    let suspects: Vec<_> = repair.iter().map(|(cell, _)| *cell).collect();
    let model = known.map(|_| nearest.model.clone());
    Some(Diagnosis { model, wanted: suspects.clone(), suspects, expected: Some(Rc::new(mended)), ..found })
}
