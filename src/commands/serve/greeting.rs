//! What a server prints when it starts.

use std::{
    io::{self, IsTerminal},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
};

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

pub fn greeting(url: &str, shared: &[String], database: &Database, language: Language) -> String {
    let mut lines = vec![language.text_with("serve-running", &json!({"url": url}))];
    match shared.split_first() {
        None => lines.push(language.text("serve-alone")),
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

/// White on black whatever the terminal's colours, since many cameras cannot read a negative.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(url, EcLevel::L).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if io::stdout().is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    Some(picture.lines().map(|line| format!("  {on}{line}{off}")).collect::<Vec<_>>().join("\n"))
}
