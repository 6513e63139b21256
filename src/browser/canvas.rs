//! Draws shapes as pixels, in the colours of exports.

use std::f64::consts::FRAC_PI_2;

use gloo::utils::document;
use magic_squares_lesson::{
    export::{FONTS, palette},
    scene::{
        shape::{Anchor, Colour, Point, Shape, Stroke, Text},
        svg,
    },
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlCanvasElement, Path2d,
    js_sys::{Array, Object, Reflect},
};

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    /// `scale` is the number of pixels to a unit of `size`.
    pub fn new(size: Point, scale: f64) -> Result<Self, JsValue> {
        let element: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        element.set_width((size.x * scale) as u32);
        element.set_height((size.y * scale) as u32);
        let options = Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &true.into())?;
        let context = element.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.scale(scale, scale)?;
        context.set_line_cap("round");
        context.set_line_join("round");
        Ok(Self { element, context })
    }

    pub fn draw(&self, shapes: &[Shape], opacity: f64) -> Result<(), JsValue> {
        self.context.set_global_alpha(opacity);
        shapes.iter().try_for_each(|shape| match shape {
            Shape::Box { rect, radius, fill, stroke } => {
                let corners = [(0.5, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (0.5, 0.0)];
                self.path(&svg::path(&[corners.map(|(x, y)| rect.at(x, y)).into()], *radius), *fill, *stroke)
            }
            Shape::Lines { runs, rounding, stroke } => self.path(&svg::path(runs, *rounding), None, Some(*stroke)),
            Shape::Polygon { corners, fill } => {
                self.path(&svg::path(std::slice::from_ref(corners), 0.0), Some(*fill), None)
            }
            Shape::Text(text) => self.text(text),
        })
    }

    /// RGBA, row by row.
    pub fn pixels(&self) -> Result<Vec<u8>, JsValue> {
        let (width, height) = (self.element.width().into(), self.element.height().into());
        Ok(self.context.get_image_data(0.0, 0.0, width, height)?.data().0)
    }

    pub fn png(&self, receive: impl FnOnce(Option<Blob>) + 'static) -> Result<(), JsValue> {
        self.element.to_blob(Closure::once_into_js(receive).unchecked_ref())
    }

    fn path(&self, data: &str, fill: Option<Colour>, stroke: Option<Stroke>) -> Result<(), JsValue> {
        let (context, path) = (&self.context, Path2d::new_with_path_string(data)?);
        if let Some(colour) = fill {
            context.set_fill_style_str(&paint(colour));
            context.fill_with_path_2d(&path);
        }
        if let Some(stroke) = stroke {
            context.set_stroke_style_str(&paint(stroke.colour));
            context.set_line_width(stroke.width);
            context.set_line_dash(&stroke.dashes().into_iter().flatten().map(JsValue::from).collect::<Array>())?;
            context.stroke_with_path(&path);
        }
        Ok(())
    }

    fn text(&self, text: &Text) -> Result<(), JsValue> {
        let context = &self.context;
        context.set_font(&format!("{} {}px {FONTS}", text.weight(), text.size));
        context.set_fill_style_str(&paint(text.colour));
        context.set_text_align(match text.anchor {
            Anchor::Start => "left",
            Anchor::Middle => "center",
            Anchor::End => "right",
        });
        context.save();
        context.translate(text.at.x, text.at.y)?;
        context.rotate(if text.is_turned { FRAC_PI_2 } else { 0.0 })?;
        let drawn =
            context.fill_text_with_max_width(&text.text, 0.0, text.size * svg::BASELINE, text.squeezed.unwrap_or(1e6));
        context.restore();
        drawn
    }
}

fn paint(colour: Colour) -> String {
    palette::hex(palette::light(colour))
}
