//! Any large square as a map, to pan and zoom.

use std::{cell::RefCell, rc::Rc};

use magic_squares_core::Cell;
use scene::{
    layers::Layers,
    map::{Camera, Gesture, Map, Shading, Subject, Viewport},
    shape::{Point, point},
};
use words::Message;
use yew::prelude::*;

use super::{
    gestures::use_gestures,
    paint,
    strip::{legend_key, readout},
};
use crate::{
    browser::{scroll, size::use_size},
    widgets::{ChoiceMenu, Icon, use_page},
};

/// The camera of one or two maps. Gestures can come faster than renders, and each must start from the last.
#[derive(Clone)]
pub struct SharedCamera {
    camera: Rc<RefCell<Camera>>,
    redraw: UseForceUpdateHandle,
}

/// It may have moved at any time, so a map is rendered whenever the camera's owner is.
impl PartialEq for SharedCamera {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[hook]
pub fn use_camera() -> SharedCamera {
    SharedCamera { camera: use_mut_ref(Camera::default), redraw: use_force_update() }
}

#[derive(Properties, PartialEq)]
pub struct MapViewProps {
    pub subject: Subject,
    pub camera: SharedCamera,
    pub test_id: &'static str,
    pub selected: Option<Cell>,
    pub on_tap: Callback<Option<Cell>>,
    #[prop_or_default]
    pub layers: Layers,
    #[prop_or_default]
    pub shading: Shading,
    /// Offers a choice of what colour shows.
    #[prop_or_default]
    pub on_shading: Option<Callback<Shading>>,
    /// Keeps the current step in view, until the user looks elsewhere.
    #[prop_or_default]
    pub follows: bool,
    #[prop_or_default]
    pub on_follow: Callback<bool>,
    /// In place of showing the whole square.
    #[prop_or_default]
    pub on_leave: Option<Callback<()>>,
    /// Beside another map, which has the buttons and moves the camera to what matters.
    #[prop_or_default]
    pub is_second: bool,
}

#[component]
pub fn MapView(props: &MapViewProps) -> Html {
    let MapViewProps { subject, selected, shading, follows, is_second, .. } = props;
    let words = &use_page().words;
    let node = use_node_ref();
    let size = use_size(&node).unwrap_or_default();
    let canvases = [use_node_ref(), use_node_ref(), use_node_ref()];
    let viewport = use_viewport(props, &node, size);
    let (focus, order, is_built) = (subject.focus(), subject.order(), matches!(subject, Subject::Built(..)));
    let map =
        Map { subject: subject.clone(), size, viewport, shading: *shading, layers: props.layers, selected: *selected };
    let theme = use_page().display.theme;
    // A canvas does not follow the style sheet by itself.
    use_effect_with((map.clone(), words.clone(), canvases.clone(), theme), |(map, words, canvases, _)| {
        let painting = paint::start(map, words, canvases);
        move || drop(painting)
    });

    let act = act(props, size);
    use_gestures(&node, !is_second, act.clone());
    let button =
        |icon: Icon, id: &'static str, gesture: Gesture| icon.button(words.say(id), act.reform(move |_| gesture));
    let will_follow = !follows;
    html! {
        <div class={classes!("board", "map", is_second.then_some("second"))} data-testid={props.test_id}
            data-cell-size={format!("{:.3}", viewport.cell)}>
            <div ref={node} class="map-view" role="application" tabindex="0" aria-label={words.say(Message::new("map").number("n", order))}>
                <div class="map-ground" ~style={ground(&map)} />
                { for canvases.iter().map(|canvas| html!(<canvas ref={canvas} />)) }
            </div>
            <div class="map-buttons">
                { button(Icon::Plus, "map-in", Gesture::Zoom(2.5, None)) }
                { button(Icon::Minus, "map-out", Gesture::Zoom(0.4, None)) }
                { button(Icon::Whole, "map-whole", Gesture::Whole) }
                if is_built {
                    <button type="button" class="button icon-button" aria-label={words.say("map-follow")} title={words.say("map-follow")}
                        aria-pressed={follows.to_string()} onclick={props.on_follow.reform(move |_| will_follow)}>{ Icon::Follow.view() }</button>
                } else if let Some(cell) = focus {
                    { button(Icon::Follow, "map-fault", Gesture::Go(cell)) }
                }
            </div>
            <div class={classes!("map-strip", (!map.shows_numbers()).then_some("with-legend"))}>
                { readout(words, subject, *selected, !is_second) }
                <span class="legend" hidden={map.shows_numbers()}>
                    if let Some(on_choose) = &props.on_shading {
                        <ChoiceMenu<Shading> value={*shading} {on_choose} />
                    }
                    <span class="keys">{ for map.legend(words).into_iter().map(legend_key) }</span>
                </span>
            </div>
        </div>
    }
}

/// Lets the camera keep up with what the map shows.
#[hook]
fn use_viewport(props: &MapViewProps, node: &NodeRef, size: Point) -> Viewport {
    let MapViewProps { subject, camera: SharedCamera { camera, redraw }, .. } = props;
    let before = camera.borrow().viewport(subject, size);
    // How close to go depends on the size, so nothing counts as seen until that is known.
    let has_found =
        !props.is_second && size.x > 0.0 && camera.borrow_mut().keep_up(subject, size, props.selected, props.follows);
    let viewport = camera.borrow().viewport(subject, size);
    let (node, redraw) = (node.clone(), redraw.clone());
    use_effect(move || {
        // On a phone, Find is below the map.
        if has_found {
            scroll::reveal(&node);
        }
        // A second map may have been drawn before this one moved the camera.
        if viewport != before {
            redraw.force_update();
        }
    });
    viewport
}

fn act(props: &MapViewProps, size: Point) -> Callback<Gesture> {
    let (subject, SharedCamera { camera, redraw }) = (props.subject.clone(), props.camera.clone());
    let (on_tap, on_leave, on_follow, follows) =
        (props.on_tap.clone(), props.on_leave.clone(), props.on_follow.clone(), props.follows);
    Callback::from(move |gesture| {
        if let (Gesture::Whole, Some(on_leave)) = (gesture, &on_leave) {
            return on_leave.emit(());
        }
        let tapped = camera.borrow_mut().apply(gesture, &subject, size);
        match gesture {
            Gesture::Tap(_) => return on_tap.emit(tapped),
            Gesture::Pan(_) | Gesture::Whole if follows => on_follow.emit(false),
            _ => {}
        }
        redraw.force_update();
    })
}

/// The part of the view that the square covers, as CSS.
fn ground(map: &Map) -> String {
    let frame = map.frame();
    let (start, end) = (point(frame.top_left.x.max(0.0), frame.top_left.y.max(0.0)), frame.at(1.0, 1.0));
    let size = point(end.x.min(map.size.x), end.y.min(map.size.y)) - start;
    format!("left:{}px;top:{}px;width:{}px;height:{}px", start.x, start.y, size.x, size.y)
}
