//! The cookie by which a browser is a player.
//!
//! Scripts cannot read it, and browsers do not send it from another site. A page on another port of the same host
//! counts as the same site, and `guard` refuses that by its origin.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts, uri::Authority},
};

use crate::{
    App,
    refusal::{Fault, Refusal},
    secret::{PlayerId, Token},
    store::DeviceKind,
};

/// The longest that browsers allow. Every visit renews it.
const LASTS_SECONDS: u32 = 400 * 24 * 3600;

pub(crate) struct Cookie {
    name: String,
    is_secure: bool,
    pub(super) secret: Option<Token>,
}

/// Who is asking, and from which of their devices.
pub(crate) struct Player {
    pub id: PlayerId,
    pub device: String,
}

impl Cookie {
    /// The value of `Set-Cookie`.
    pub(super) fn holding(&self, secret: &Token) -> String {
        let (name, secret, secure) = (&self.name, secret.as_str(), if self.is_secure { "; Secure" } else { "" });
        format!("{name}={secret}; Path=/; Max-Age={LASTS_SECONDS}; HttpOnly; SameSite=Strict{secure}")
    }

    pub(crate) async fn player(&self, app: &App) -> Result<Player, Fault> {
        let key = self.secret.as_ref().ok_or(Fault::NoPlayer)?.key();
        let device = app.stored(app.store.device(&key, DeviceKind::Browser)).await?.ok_or(Fault::NoPlayer)?;
        Ok(Player { id: device.player.ok_or(Fault::NoPlayer)?, device: device.id })
    }
}

impl FromRequestParts<Arc<App>> for Cookie {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let host = parts.headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let is_secure = app.public_url.as_ref().zip(host).is_some_and(|(public, host)| {
            public.origin.starts_with("https:") && host.host().eq_ignore_ascii_case(&public.host)
        });
        // With that prefix no other subdomain can plant a cookie of its own choosing.
        let name = format!("{}quadradomino-{}", if is_secure { "__Host-" } else { "" }, app.store.identity);
        // Another program's cookie on this host may be in any encoding.
        let lines = parts.headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        let secret = lines
            .collect::<Vec<_>>()
            .join(";")
            .split(';')
            .find_map(|pair| Token::parse(pair.trim().strip_prefix(&name)?.strip_prefix('=')?));
        Ok(Self { name, is_secure, secret })
    }
}

impl FromRequestParts<Arc<App>> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        Ok(Cookie::from_request_parts(parts, app).await?.player(app).await?)
    }
}
