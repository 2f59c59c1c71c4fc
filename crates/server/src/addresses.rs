//! Where other devices find this server.

use std::net::{IpAddr, SocketAddr};

use crate::App;

impl App {
    pub(crate) fn shared_urls(&self) -> Vec<String> {
        if let Some(url) = &self.public_url {
            return vec![url.to_string()];
        }
        if self.in_container {
            return Vec::new();
        }
        let mut hosts = vec![self.address.ip()];
        if self.address.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            hosts = interfaces.iter().filter(|at| at.is_oper_up() && !at.is_link_local()).map(|at| at.ip()).collect();
            hosts.retain(|host| host.is_ipv4() || self.address.is_ipv6());
        }
        hosts.retain(|host| !host.is_loopback());
        hosts.sort_by_key(unlikeliness);
        hosts.into_iter().map(|host| format!("http://{}/", SocketAddr::new(host, self.address.port()))).collect()
    }
}

/// Home routers hand out 192.168 or else 10, while 172 is usually a container's bridge.
fn unlikeliness(host: &IpAddr) -> u8 {
    match host {
        IpAddr::V4(host) => match host.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ => 2,
        },
        IpAddr::V6(_) => 3,
    }
}
