//! Decides Quadradomino patiences.
