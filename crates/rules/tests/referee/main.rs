//! The referee's tests, as one program so that they link once.

mod combining;
mod examples;
mod faults;
mod figure;
mod files;
mod generated;
mod generator;
mod invariants;
mod laying_games;
mod manual;
mod matches;
mod mistakes;
mod moving_games;
mod notation;
mod pasted;
mod patiences;
mod random_games;
mod reference;
mod refusals;
mod sampling;
mod secret_hands;
mod seeds;
mod well_known;
mod words;
