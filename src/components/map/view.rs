//! Any large square as a map, to pan and zoom.

use std::{cell::RefCell, rc::Rc};

use magic_squares_core::Cell;
use magic_squares_lesson::{
    map::{Key, Map, Shading, Subject, Viewport},
    scene::shape::{Point, point},
    settings::Layers,
    words::Message,
};
use yew::prelude::*;

use super::{
    gestures::{Gesture, use_gestures},
    paint, readout,
};
use crate::{
    browser::{scroll, size::use_size},
    components::{ChoiceMenu, Icon, use_page},
};

/// Where one or two maps look. `None` is the whole square, at whatever size.
#[derive(Clone)]
pub struct Camera {
    /// Gestures can come faster than renders, and each must start from the last.
    latest: Rc<RefCell<Option<Viewport>>>,
    redraw: UseForceUpdateHandle,
}

/// It may have moved at any time, so a map is rendered whenever the camera's owner is.
impl PartialEq for Camera {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[hook]
pub fn use_camera() -> Camera {
    Camera { latest: use_mut_ref(|| None), redraw: use_force_update() }
}

#[derive(Properties, PartialEq)]
pub struct MapViewProps {
    pub subject: Subject,
    pub camera: Camera,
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
    let MapViewProps { subject, camera, selected, shading, follows, is_second, .. } = props;
    let words = &use_page().words;
    let node = use_node_ref();
    let size = use_size(&node).unwrap_or_default();
    let canvases = [use_node_ref(), use_node_ref(), use_node_ref()];
    let tapped = use_mut_ref(|| None);

    let (whole, focus, order) = (Viewport::whole(subject, size), subject.focus(), subject.order());
    let is_built = matches!(subject, Subject::Built(..));
    // How close to go depends on the size, so nothing counts as seen until that is known.
    let seen = if size.x > 0.0 { (order, *selected, focus, *follows) } else { Default::default() };
    let (order_was, selected_was, focus_was, followed) = use_mut_ref(Default::default).replace(seen);
    let sought = selected.filter(|_| (selected_was, order_was) != (*selected, order) && tapped.take() != *selected);
    let near = |old: Option<Viewport>, cell| old.unwrap_or(Viewport { cell: 0.0, ..whole }).on(subject, cell, size);
    let before = camera.latest.replace_with(|&mut old| match (sought, focus) {
        _ if *is_second || size.x <= 0.0 => old,
        _ if !is_built && (order_was, focus_was) != (order, focus) => focus.map(|cell| near(None, cell)),
        _ if !is_built => old,
        _ if *follows && (order_was, followed) != (order, true) => {
            Some(near(old.filter(|_| order_was == order), focus.unwrap_or(Cell::new(0, 0))))
        }
        (Some(cell), _) => Some(near(old.filter(|_| order_was == order), cell)),
        _ if order_was != order => None,
        (_, Some(cell)) if *follows && focus != focus_was => {
            old.map(|old| if old.shows(cell, size) { old } else { old.centred_on(cell) })
        }
        _ => old,
    });
    // A second map may have been drawn before this one moved the camera.
    let moved = (before != *camera.latest.borrow()).then(|| camera.redraw.clone());
    use_effect(move || moved.iter().for_each(UseForceUpdateHandle::force_update));
    // On a phone, Find is below the map.
    use_effect_with((node.clone(), sought.filter(|_| is_built && order_was == order)), |(node, sought)| {
        sought.inspect(|_| scroll::reveal(node));
    });
    let viewport = camera.latest.borrow().unwrap_or(whole).bounded(subject, size);
    let map =
        Map { subject: subject.clone(), size, viewport, shading: *shading, layers: props.layers, selected: *selected };
    use_effect_with((map.clone(), words.clone(), canvases.clone()), |(map, words, canvases)| {
        let painting = paint::start(map, words, canvases);
        move || drop(painting)
    });

    let act = act(props, size, tapped);
    use_gestures(&node, !is_second, act.clone());
    let button =
        |icon: Icon, id: &'static str, gesture: Gesture| icon.button(words.say(id), act.reform(move |_| gesture));
    let will_follow = !follows;
    html! {
        <div class={classes!("board", "map", is_second.then_some("second"))} data-testid={props.test_id}
            data-cell-size={format!("{:.3}", viewport.cell)}>
            <div ref={node} class="map-view" role="application" tabindex="0" aria-label={words.say(Message::new("map").number("n", order))}>
                <div class="map-ground" style={ground(&map)} />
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
            <div class="map-strip">
                { readout(words, selected.map(|cell| subject.readout(words, cell)), !is_second) }
                <span class="legend" hidden={map.shows_numbers()}>
                    if let Some(on_choose) = &props.on_shading {
                        <ChoiceMenu<Shading> value={*shading} {on_choose} />
                    }
                    <span class="keys">{ for map.legend(words).into_iter().map(key) }</span>
                </span>
            </div>
        </div>
    }
}

/// `tapped` keeps the cell that a tap selects, which must stay under the finger.
fn act(props: &MapViewProps, size: Point, tapped: Rc<RefCell<Option<Cell>>>) -> Callback<Gesture> {
    let (subject, camera) = (props.subject.clone(), props.camera.clone());
    let (on_tap, on_leave, whole) = (props.on_tap.clone(), props.on_leave.clone(), Viewport::whole(&subject, size));
    let stop_following = props.follows.then(|| props.on_follow.clone());
    Callback::from(move |gesture| {
        let now = camera.latest.borrow().unwrap_or(whole).bounded(&subject, size);
        let next = match (gesture, &on_leave) {
            (Gesture::Pan(by), _) => now.panned(by),
            (Gesture::Zoom(factor, at), _) => {
                now.zoomed(factor, at.map_or(Point::default(), |at| at - size * 0.5), &subject, size)
            }
            (Gesture::Whole, Some(on_leave)) => return on_leave.emit(()),
            (Gesture::Whole, None) => whole,
            (Gesture::Go(cell), _) => now.on(&subject, cell, size),
            (Gesture::Tap(at), _) => {
                let cell = Some(now.cell_at(at.unwrap_or(size * 0.5), size))
                    .filter(|cell| cell.row.min(cell.col) >= 0 && cell.row.max(cell.col) < subject.order() as i32);
                tapped.replace(cell);
                return on_tap.emit(cell);
            }
        };
        camera.latest.replace((next.cell > whole.cell).then_some(next));
        if let Some(on_follow) = stop_following.as_ref().filter(|_| matches!(gesture, Gesture::Pan(_) | Gesture::Whole))
        {
            on_follow.emit(false);
        }
        camera.redraw.force_update();
    })
}

fn key(key: Key) -> Html {
    match key {
        Key::Text(text) => html!(<span>{ text }</span>),
        Key::Bar(colours) => html!(<i class="bar" style={format!("background:{colours}")} />),
        Key::Swatch(colour, name) => html!(<span><i style={format!("background:{colour}")} />{ name }</span>),
    }
}

/// The part of the view that the square covers, as CSS.
fn ground(map: &Map) -> String {
    let frame = map.frame();
    let (start, end) = (point(frame.top_left.x.max(0.0), frame.top_left.y.max(0.0)), frame.at(1.0, 1.0));
    let size = point(end.x.min(map.size.x), end.y.min(map.size.y)) - start;
    format!("left:{}px;top:{}px;width:{}px;height:{}px", start.x, start.y, size.x, size.y)
}
