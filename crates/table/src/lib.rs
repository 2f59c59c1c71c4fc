//! A sitting at a Quadradomino game: seats, clocks, takebacks, and the view that leaves it.
