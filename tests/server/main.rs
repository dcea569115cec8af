//! `pegstar-server`, run as a program and spoken to over loopback.

mod chaos;
mod client;
mod clocks;
mod device;
mod faults;
mod follower;
mod games;
mod interface;
mod limits;
mod operations;
mod process;
mod site;
mod storage;
mod upgrades;
mod watch;
mod wire;
