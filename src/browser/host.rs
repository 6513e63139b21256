//! The address at which other devices can open this page.

use app::share::is_this_computer;
use gloo::utils::window;
use web_sys::Url;
use words::{Message, quote};

/// This page's own address, without its fragment.
pub fn here() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

pub fn is_local() -> bool {
    let location = window().location();
    location.protocol().is_ok_and(|protocol| protocol == "file:")
        || location.hostname().is_ok_and(|host| is_this_computer(&host))
}

/// The address for other devices, unless this page runs here only and no copy online is known.
pub fn for_others(typed: &str) -> Option<String> {
    if is_local() { read(typed).ok() } else { Some(here()) }
}

/// A typed address in full, without a fragment or a password. `https://` may be left out.
pub fn read(typed: &str) -> Result<String, Message> {
    let typed = typed.trim();
    let refuse = |id: &'static str| Message::new(id).text("value", quote(typed));
    let has_scheme = typed.split(['#', '?']).next().is_some_and(|start| start.contains("://"));
    let url = Url::new(&if has_scheme { typed.to_owned() } else { format!("https://{typed}") }).ok();
    match url.map(|url| (url.protocol(), url.hostname(), url)) {
        Some((protocol, host, _)) if protocol == "file:" || is_this_computer(&host) => Err(refuse("share-host-local")),
        // A school's own server may have a name without a dot, but then the scheme is typed.
        Some((protocol, host, url))
            if ["http:", "https:"].contains(&protocol.as_str())
                && !host.contains('%')
                && (has_scheme || host.contains('.')) =>
        {
            Ok(format!("{}{}{}", url.origin(), url.pathname(), url.search()))
        }
        _ => Err(refuse("share-host-wrong")),
    }
}
