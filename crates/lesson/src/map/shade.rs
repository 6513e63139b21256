//! The board from afar, where colour stands for numbers.

use std::ops::Range;

use magic_squares_core::Cell;

use super::{Map, Subject};
use crate::settings::choice;

choice! {
    /// What colour shows.
    Shading, "colour": Value = "value", Origin = "origin"
}

/// From the first number to the last. It grows lighter all the way, so it reads without hue too.
pub const RAMP: [[u32; 3]; 5] = [[38, 34, 96], [36, 104, 160], [42, 164, 140], [168, 206, 84], [252, 232, 130]];
/// Deeper kin of the tints, which would be too pale without their numbers.
const ORIGINS: [[u32; 3]; 7] =
    [[92, 156, 214], [240, 178, 74], [88, 176, 128], [178, 122, 192], [204, 200, 72], [70, 182, 186], [164, 150, 128]];

impl Map {
    /// RGBA for these rows of a picture with `scale` pixels to a CSS pixel. An empty cell is clear.
    ///
    /// Each pixel averages `samples` runs of cells from scattered points within it. Sampling on a grid
    /// would draw stripes that the square does not have; scattering turns those into a fine grain.
    pub fn pixels(&self, scale: f64, rows: Range<u32>, samples: u32) -> Vec<u8> {
        let (origin, span) = (self.viewport.origin(self.size), 1.0 / (scale * self.viewport.cell));
        let (width, reach) = ((self.size.x * scale).ceil() as u32, self.subject.reach());
        let inside = -reach..self.subject.order() as i32 + reach;
        // Four cells side by side hold a whole period of the block diagonals.
        let run = if span >= 4.0 { 4 } else { 1 };
        let (mut pixels, mut chance, mut last) =
            (Vec::with_capacity((4 * width) as usize * rows.len()), rows.start | 1 << 20, None);
        for (y, x) in rows.flat_map(|y| (0..width).map(move |x| (y, x))) {
            let (mut total, mut count) = ([0; 3], 0);
            for _ in 0..samples {
                chance = chance.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
                let within = |pixel: u32, bits: u32, start: f64| {
                    ((f64::from(pixel) + f64::from(bits & 0xff) / 256.0 - start * scale) * span).floor() as i32
                };
                let (row, first) = (within(y, chance >> 24, origin.y), within(x, chance >> 16, origin.x));
                for col in (first..first + run).filter(|col| inside.contains(col) && inside.contains(&row)) {
                    let cell = Cell::new(row, col);
                    let colour = match last {
                        Some((known, colour)) if known == cell => colour,
                        _ => self.colour(cell),
                    };
                    last = Some((cell, colour));
                    if let Some(colour) = colour {
                        (total, count) =
                            ([total[0] + colour[0], total[1] + colour[1], total[2] + colour[2]], count + 1);
                    }
                }
            }
            pixels.extend(total.map(|part| (part / count.max(1)) as u8));
            pixels.push((255 * count / (samples * run as u32)) as u8);
        }
        pixels
    }

    fn colour(&self, cell: Cell) -> Option<[u32; 3]> {
        let share = match &self.subject {
            Subject::Built(trace, step) => {
                let (entry, n) = (trace.entry(cell, *step)?, f64::from(trace.order()));
                if self.shading == Shading::Origin {
                    return Some(ORIGINS[entry.origin as usize % ORIGINS.len()]);
                }
                (entry.number - 1) as f64 / (n * n)
            }
            Subject::Checked(sheet) => sheet.share(cell)?,
        };
        let along = ((share * 1024.0) as u32).min(1023);
        let (from, to, share) = (RAMP[along as usize / 256], RAMP[along as usize / 256 + 1], along % 256);
        let mix = |part: usize| (from[part] * (256 - share) + to[part] * share) / 256;
        Some([mix(0), mix(1), mix(2)])
    }

    /// The legend's bar, as a CSS gradient.
    pub fn legend(&self) -> String {
        let css = |[red, green, blue]: &[u32; 3]| format!("rgb({red} {green} {blue})");
        let block = |(index, colour)| format!("{} {}% {}%", css(colour), index * 100 / 7, (index + 1) * 100 / 7);
        let stops: Vec<_> = match self.shading {
            Shading::Value => RAMP.iter().map(css).collect(),
            Shading::Origin => ORIGINS.iter().enumerate().map(block).collect(),
        };
        format!("linear-gradient(to right,{})", stops.join(","))
    }
}
