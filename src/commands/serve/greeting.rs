//! What a server prints when it starts.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use clap::builder::styling::AnsiColor;
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use quadradomino_server::Database;
use quadradomino_words::Language;
use serde_json::json;

/// The address for a browser on this computer.
pub fn own_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    format!("http://{address}/")
}

/// It holds colour codes, so it is for an [`anstream`] stream, which fits them to the console or drops them.
pub fn greeting(url: &str, shared: &[String], in_container: bool, database: &Database, language: Language) -> String {
    let mut lines = vec![language.text_with("serve-running", &json!({"url": url}))];
    match shared.split_first() {
        None => lines.push(language.text(if in_container { "serve-in-container" } else { "serve-alone" })),
        Some((likeliest, others)) => {
            lines.push(language.text_with("serve-shared", &json!({"url": likeliest})));
            lines.extend(qr_code(likeliest));
            if !others.is_empty() {
                lines.push(language.text_with("serve-other-addresses", &json!({"urls": others.join("  ")})));
            }
        }
    }
    lines.push(language.text_with("serve-database", &json!({"database": database.to_string()})));
    lines.push(language.text("serve-how-to-stop"));
    lines.join("\n") + "\n"
}

fn qr_code(url: &str) -> Option<String> {
    // White on black whatever the terminal's own colours, since many cameras cannot read a negative.
    let colours = AnsiColor::BrightWhite.on(AnsiColor::Black);
    let code = QrCode::with_error_correction_level(url, EcLevel::L).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Some(picture.lines().map(|line| format!("  {colours}{line}{colours:#}")).collect::<Vec<_>>().join("\n"))
}
