//! The board from afar, where colour stands for numbers.

use std::ops::Range;

use magic_squares_core::{Cell, Mark, Method, Trace, Turn};
use model::replay::Replay;

use super::{
    colours::{MARKED, ORIGINS, RAMP, Rgb, Shading},
    subject::Subject,
    view::Map,
};
use crate::{
    board::marked_cells,
    shape::{Point, Rect, point},
};

/// A sketch has a pixel for each cell up to this many cells, and above that `SKETCH_PIXELS`.
const MOST_EXACT: usize = 200 * 200;
const SKETCH_PIXELS: f64 = 80.0 * 80.0;
/// With more cells than this to a pixel, no single cell can be made out.
const FINEST_SPAN: f64 = 1.25;
const OPAQUE: u32 = 255;
const FAINT: u32 = 90;

/// A picture that is quick to make, of the cells in view.
pub struct Sketch {
    /// Where it is stretched to, in the view.
    pub place: Rect,
    pub width: u32,
    /// RGBA, row by row.
    pub pixels: Vec<u8>,
    /// Whether each pixel is one cell.
    pub is_exact: bool,
}

/// Pixels laid over the board. Lengths are in cells.
struct Raster {
    corner: Point,
    span: Point,
    width: u32,
}

impl Map {
    pub fn sketch(&self) -> Option<Sketch> {
        let [rows, cols] = self.in_view(self.subject.reach());
        let (corner, size) = (point(cols.start.into(), rows.start.into()), point(cols.len() as f64, rows.len() as f64));
        let is_exact = rows.len() * cols.len() <= MOST_EXACT;
        let shrink = if is_exact { 1.0 } else { (SKETCH_PIXELS / (size.x * size.y)).sqrt() };
        let (width, height) = ((size.x * shrink).ceil(), (size.y * shrink).ceil());
        (width * height > 0.0 && !self.shows_numbers()).then(|| {
            let raster = Raster { corner, span: point(size.x / width, size.y / height), width: width as u32 };
            let (origin, cell) = (self.viewport.origin(self.size), self.viewport.cell);
            let place = Rect { top_left: origin + corner * cell, size: size * cell };
            Sketch { place, width: raster.width, pixels: self.sample(&raster, 0..height as u32, 1), is_exact }
        })
    }

    /// RGBA for these rows of the whole view, with `scale` pixels to a CSS pixel.
    pub fn pixels(&self, scale: f64, rows: Range<u32>) -> Vec<u8> {
        let span = 1.0 / (scale * self.viewport.cell);
        let corner = self.viewport.origin(self.size) * (-1.0 / self.viewport.cell);
        let raster = Raster { corner, span: point(span, span), width: (self.size.x * scale).ceil() as u32 };
        // The grain of one sample is too fine to see on a dense screen.
        self.sample(&raster, rows, if span < FINEST_SPAN || scale < 2.0 { 2 } else { 1 })
    }

    /// Each pixel averages `side`² samples. An empty cell is clear.
    ///
    /// Where cells are smaller than pixels, samples on a grid would draw stripes that the square does not
    /// have. So they are scattered, which turns those into a fine grain. At a doubly even order each is four
    /// cells side by side, which hold a whole period of the block diagonals.
    fn sample(&self, raster: &Raster, rows: Range<u32>, side: u32) -> Vec<u8> {
        let (reach, is_scattered) = (self.subject.reach(), raster.span.x >= FINEST_SPAN);
        let (order, quick) = (self.subject.order(), self.quick_rows().filter(|_| is_scattered));
        let (inside, run) = (-reach..order as i32 + reach, if is_scattered && order % 4 == 0 { 4 } else { 1 });
        let mut fetched = vec![(None, vec![0; quick.map_or(0, |_| order as usize)]); side as usize];
        let per_number = 1.0 / f64::from(order).powi(2);
        let (colour_of, mut chance, mut last) = (self.colours(), rows.start | 1 << 20, None);
        let mut pixels = Vec::with_capacity(4 * raster.width as usize * rows.len());
        for (y, x) in rows.flat_map(|y| (0..raster.width).map(move |x| (y, x))) {
            let (mut total, mut weight) = ([0; 3], 0);
            for sample in 0..side * side {
                chance = chance.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
                let along = |pixel: u32, part: u32, bits: u32| {
                    let within = if is_scattered { f64::from(bits & 0xff) / 256.0 } else { 0.5 };
                    f64::from(pixel) + (f64::from(part) + within) / f64::from(side)
                };
                // A row that is fetched whole serves all the pixels beside this one.
                let jitter =
                    if quick.is_some() { (y * side + sample / side).wrapping_mul(2_654_435_761) } else { chance };
                let row = (raster.corner.y + along(y, sample / side, jitter >> 24) * raster.span.y).floor() as i32;
                let col = (raster.corner.x + along(x, sample % side, chance >> 16) * raster.span.x).floor() as i32;
                if !inside.contains(&row) || !inside.contains(&col) {
                    continue;
                }
                let (known_row, numbers) = &mut fetched[(sample / side) as usize];
                if let Some(trace) = quick
                    && known_row.replace(row) != Some(row)
                {
                    trace.fill_row(row as u32, numbers);
                }
                let first = col.min(inside.end - run);
                for cell in (first..first + run).map(|col| Cell::new(row, col)) {
                    let (colour, opacity) = match last {
                        _ if quick.is_some() => (ramp(f64::from(numbers[cell.col as usize] - 1) * per_number), OPAQUE),
                        Some((known, found)) if known == cell => found,
                        _ => colour_of(cell).unwrap_or_default(),
                    };
                    last = Some((cell, (colour, opacity)));
                    total = [0, 1, 2].map(|part| total[part] + colour[part] * opacity);
                    weight += opacity;
                }
            }
            pixels.extend(total.map(|part| (part / weight.max(1)) as u8));
            pixels.push((weight / (side * side * run as u32)) as u8);
        }
        pixels
    }

    /// The trace, if all that is asked of it is the numbers of a finished square whose rows are quick to make.
    fn quick_rows(&self) -> Option<&Trace> {
        let Subject::Built(construction, step) = &self.subject else { return None };
        let trace = &construction.trace;
        let is_usual = Method::usual_for(trace.order()).is_ok_and(|usual| usual == trace.method());
        let is_finished = *step >= trace.step_count() && trace.turn() == Turn::None && !self.subject.is_marking();
        (is_usual && is_finished && self.shading == Shading::Value).then_some(trace)
    }

    /// Tells each cell's colour and opacity.
    fn colours(&self) -> impl Fn(Cell) -> Option<(Rgb, u32)> {
        let band = self.origins_to_a_colour();
        let just_marked = match &self.subject {
            Subject::Built(construction, step) if self.subject.is_marking() => {
                Some(marked_cells(&**construction, *step))
            }
            _ => None,
        };
        move |cell| {
            let (construction, trace, step) = match &self.subject {
                Subject::Built(construction, step) => (construction, &construction.trace, *step),
                Subject::Still(sheet) => return Some((ramp(sheet.share(cell)?), OPAQUE)),
            };
            if just_marked.as_ref().is_some_and(|is_marked| is_marked(cell)) {
                return Some((MARKED, OPAQUE));
            }
            let Some(entry) = trace.entry(cell, step) else {
                return match trace.mark(cell, step)? {
                    Mark::Letter(letter) => {
                        Some((ORIGINS[construction.origin_of(letter)? as usize % ORIGINS.len()], FAINT))
                    }
                    Mark::MainDiagonal | Mark::OtherDiagonal => Some((MARKED, FAINT)),
                    _ => None,
                };
            };
            let colour = match self.shading {
                Shading::Origin => ORIGINS[(entry.origin / band) as usize % ORIGINS.len()],
                Shading::Value => ramp((entry.number - 1) as f64 / f64::from(trace.order()).powi(2)),
            };
            Some((colour, OPAQUE))
        }
    }
}

fn ramp(share: f64) -> Rgb {
    let along = ((share * 1024.0) as u32).min(1023);
    let (from, to, share) = (RAMP[along as usize / 256], RAMP[along as usize / 256 + 1], along % 256);
    [0, 1, 2].map(|part| (from[part] * (256 - share) + to[part] * share) / 256)
}
