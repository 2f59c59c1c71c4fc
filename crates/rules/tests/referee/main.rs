//! The referee's tests, as one program so that they link once.

mod reference;
mod sampling;
