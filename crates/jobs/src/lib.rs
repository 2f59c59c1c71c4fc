//! The computing work that the Quadradomino page asks for, on a server or in a browser.
