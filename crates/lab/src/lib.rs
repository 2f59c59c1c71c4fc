//! Plays many games of a Quadradomino ruleset and reports on it.
