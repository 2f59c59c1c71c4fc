//! The table's tests, as one program so that they link once.

mod clocks;
mod counting;
mod dealing;
mod host;
mod leaving;
mod matches;
mod offers;
mod refunds;
mod rematches;
mod saved;
mod seats;
mod secret_hands;
mod stopping;
mod stored;
mod views;
