//! The table's tests, as one program so that they link once.

mod clocks;
mod counting;
mod host;
mod leaving;
mod offers;
mod saved;
mod seats;
mod stopping;
mod stored;
mod views;
