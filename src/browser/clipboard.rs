use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::js_sys::Reflect;
use yew::platform::spawn_local;

/// Reports whether the text was copied. Call it from a click, or Safari refuses.
pub fn copy(text: &str, report: impl FnOnce(bool) + 'static) {
    let navigator = window().navigator();
    // A page on plain http has no clipboard at all.
    if !Reflect::get(&navigator, &"clipboard".into()).is_ok_and(|clipboard: JsValue| clipboard.is_object()) {
        return report(false);
    }
    let written = navigator.clipboard().write_text(text);
    spawn_local(async move { report(written.await.is_ok()) });
}
