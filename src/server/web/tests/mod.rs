//! Whole stories for two browsers, on a server with no threads, no sockets and a fake clock.

mod browser;
mod stories;
mod world;
