//! Keeps other web sites from driving the server through their visitors' browsers.
//!
//! A browser says where a request comes from, and a site cannot make it lie. A program says nothing, and is let in.

use std::net::IpAddr;

use axum::http::{HeaderMap, HeaderName, Method, header, uri::Authority};

use crate::{PublicUrl, refusal::Fault};

/// Endings that no public DNS answers for.
const PRIVATE_ENDINGS: [&str; 5] = [".localhost", ".local", ".lan", ".internal", ".home.arpa"];

pub(super) const SECURITY_HEADERS: [(HeaderName, &str); 6] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; font-src 'self'; \
         connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (HeaderName::from_static("permissions-policy"), "camera=(), geolocation=(), microphone=()"),
];

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// A site can point its own name at this machine, and the browser would then take the two for one (DNS rebinding).
/// So the server answers only to names that no stranger can own, and to the one that it was given.
pub(super) fn check_host(headers: &HeaderMap, public: Option<&PublicUrl>) -> Result<(), Fault> {
    let Some(authority) = text(headers, "host") else { return Ok(()) };
    let host = authority.parse::<Authority>().map(|parsed| parsed.host().to_ascii_lowercase()).unwrap_or_default();
    let name = host.trim_end_matches('.');
    let is_ours = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || !(name.is_empty() || name.contains('.'))
        || PRIVATE_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || public.is_some_and(|public| public.host == name);
    if is_ours { Ok(()) } else { Err(Fault::UnknownHost { host: name.chars().take(100).collect() }) }
}

pub(super) fn check_origin(method: &Method, headers: &HeaderMap, public: Option<&PublicUrl>) -> Result<(), Fault> {
    let is_ours = match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (Some("same-origin" | "none"), _) | (None, None) => true,
        // Someone followed a link. The other site does not see the answer.
        (Some(_), _) => method == Method::GET && text(headers, "sec-fetch-dest") == Some("document"),
        // Browsers leave `Sec-Fetch-Site` out over plain HTTP, and some on WebSockets.
        (None, Some(origin)) => {
            let hosts = origin.split_once("://").zip(text(headers, "host"));
            hosts.is_some_and(|((_, from), to)| from.eq_ignore_ascii_case(to))
                || public.is_some_and(|public| public.origin == origin)
        }
    };
    if is_ours { Ok(()) } else { Err(Fault::ForeignOrigin) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|&(name, value)| (HeaderName::from_static(name), value.parse().unwrap())).collect()
    }

    #[test]
    fn only_names_that_no_stranger_can_own_are_answered() {
        let public = "https://games.example.org".parse().ok();
        let answers = |host| check_host(&headers(&[("host", host)]), public.as_ref()).is_ok();
        for host in ["127.0.0.1:80", "[::1]:80", "LOCALHOST.", "anyas-laptop:80", "mac.local", "Games.example.org:443"]
        {
            assert!(answers(host), "{host}");
        }
        for host in ["evil.example", "localhost.evil.example", "127.0.0.1.evil.example", "xgames.example.org", "a b"] {
            assert!(!answers(host), "{host}");
        }
    }

    #[test]
    fn only_the_page_itself_and_programs_may_call() {
        let public = "https://games.example.org".parse().ok();
        let allowed = |method, pairs: &[_]| {
            check_origin(&method, &headers(&[pairs, &[("host", "localhost:8080")]].concat()), public.as_ref()).is_ok()
        };
        assert!(allowed(Method::POST, &[]));
        for origin in ["http://localhost:8080", "https://games.example.org"] {
            assert!(allowed(Method::POST, &[("origin", origin)]), "{origin}");
        }
        for origin in ["null", "http://localhost:8081", "http://localhost", "http://games.example.org", ""] {
            assert!(!allowed(Method::POST, &[("origin", origin)]), "{origin}");
        }
        let link = [("sec-fetch-site", "cross-site"), ("sec-fetch-dest", "document")];
        assert!(allowed(Method::GET, &link));
        assert!(!allowed(Method::POST, &link));
        assert!(!allowed(Method::GET, &[("sec-fetch-site", "same-site"), ("sec-fetch-dest", "image")]));
    }
}
