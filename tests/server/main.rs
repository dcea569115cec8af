//! `pegstar-server`, run as a program and spoken to over loopback.

mod chaos;
mod client;
mod faults;
mod games;
mod interface;
mod limits;
mod operations;
mod process;
mod site;
mod watch;
mod wire;
