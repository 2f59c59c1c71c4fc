//! The Quadradomino kit and rulebook as PDF.
