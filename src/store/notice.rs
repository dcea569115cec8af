use crate::core::record::ReadError;

/// Something that the person should know about their data. A key is a file's path within the data folder.
#[derive(Debug, PartialEq)]
pub enum Notice {
    Unreadable {
        key: String,
        cause: String,
    },
    LaterVersion {
        key: String,
        version: u32,
    },
    /// The file as it was found is kept at `place`.
    SetAside {
        key: String,
        place: String,
        damage: Damage,
    },
    /// Two windows took one game different ways, and both are kept.
    Forked,
}

#[derive(Debug, PartialEq)]
pub enum Damage {
    /// Some bytes were not UTF-8. Only they are lost.
    Bytes,
    Syntax(String),
    Record(ReadError),
    /// It came in a backup, cannot be read, and its place is taken.
    Unmerged,
}
