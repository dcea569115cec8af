//! Game ids and seat tokens. Both come from a random key, so that a repeated request gets the same ones again although
//! only a token's hash is stored.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::online::api::{ErrorCode, Refusal};
use crate::online::{TableId, new_secret};

/// In characters: 128 bits as hexadecimal digits.
const SHORTEST_KEY: usize = 32;

pub struct Key(String);

impl Key {
    pub fn random() -> Self {
        Self(new_secret())
    }

    /// The client's own key, or else a new one.
    pub fn or_random(given: Option<String>) -> Result<Self, Refusal> {
        match given {
            None => Ok(Self::random()),
            Some(key) if key.len() >= SHORTEST_KEY => Ok(Self(key)),
            Some(_) => {
                Err(Refusal::new(ErrorCode::Malformed, format!("a key is {SHORTEST_KEY} random characters or more")))
            }
        }
    }

    pub fn game_id(&self) -> TableId {
        let hash = Sha256::digest(format!("id {}", self.0));
        TableId::from_bytes(std::array::from_fn(|index| hash[index]))
    }

    pub fn token(&self, id: &TableId) -> String {
        hex::encode(Sha256::digest(format!("token {id} {}", self.0)))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}

/// A secret that is mixed into the hashes of addresses.
pub struct Salt(pub Vec<u8>);

impl Salt {
    pub fn hash(&self, address: &str) -> String {
        hex::encode(&Sha256::new().chain_update(&self.0).chain_update(address).finalize()[..16])
    }
}
