//! The Quadradomino tables API and its storage.
