use gloo::utils::window;

/// The browser's languages, the favourite first.
pub fn tags() -> Vec<String> {
    let navigator = window().navigator();
    navigator.languages().into_iter().filter_map(|tag| tag.as_string()).chain(navigator.language()).collect()
}

/// That of the browser's language, in lower case.
pub fn region() -> Option<String> {
    let tag = window().navigator().language()?;
    tag.split('-').skip(1).find(|part| part.len() == 2).map(str::to_ascii_lowercase)
}
