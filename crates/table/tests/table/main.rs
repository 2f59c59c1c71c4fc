//! The table's tests, as one program so that they link once.

mod clocks;
mod host;
mod leaving;
mod offers;
mod seats;
mod stored;
mod views;
