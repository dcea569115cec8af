//! The library and `pegstar-cli`, as their users see them.
#![cfg(not(target_arch = "wasm32"))]

mod analyse;
mod bench;
mod book;
mod coach;
mod coach_facts;
mod coach_replay;
mod coach_story;
mod commands;
mod leaving;
mod levels;
mod links;
mod master;
mod merging;
mod move_text;
mod play;
mod ponder;
mod protocol;
mod puzzles;
mod ranks;
mod rating;
mod records;
mod rivals;
mod ron_files;
mod rules;
mod several_games;
mod solver;
mod stalls;
mod studies;
mod support;
mod trees;
mod variants;
