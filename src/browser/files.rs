//! Handing files to the user.

use gloo::{timers::callback::Timeout, utils::document};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, HtmlElement, Url,
    js_sys::{Array, Uint8Array},
};

/// Safari asks the user first, and reads the file only then.
const KEEP_MS: u32 = 60_000;

pub fn save(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    save_blob(name, &Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?)
}

pub fn save_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(KEEP_MS, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}
