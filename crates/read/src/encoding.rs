//! Turns a file's bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// `region` is the reader's, such as `cn`. It decides where a file has only a word or two that is not ASCII.
pub fn text_of(bytes: &[u8], region: Option<&str>) -> String {
    // The library panics on any other form.
    let region = region.filter(|region| region.bytes().all(|byte| byte.is_ascii_lowercase()));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(region.map(str::as_bytes), Utf8Detection::Allow).decode(bytes).0.into_owned()
}
