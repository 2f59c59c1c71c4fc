//! The table's tests, as one program so that they link once.

mod clocks;
mod counting;
mod even_deals;
mod host;
mod leaving;
mod matches;
mod offers;
mod refunds;
mod saved;
mod seats;
mod secret_hands;
mod stopping;
mod stored;
mod views;
