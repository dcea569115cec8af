//! A position or a game in the fragment of a web address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Cause, MAX_BYTES, Record};

const GAME: &str = "#game=";
const POSITION: &str = "#position=";

impl Record {
    /// The part of a link from `#` on. A bare position stays readable; a game is packed whole but for its review.
    pub fn to_link_fragment(&self) -> String {
        if *self == Self::from(*self.game.start()) {
            return format!("{POSITION}{}", self.game.start()).replace(' ', "_");
        }
        let ron = Self { evaluations: Default::default(), ..self.clone() }.to_ron();
        format!("{GAME}{}", URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(ron.as_bytes(), 9)))
    }
}

/// The text that a link carries, or `None` if this is no link.
pub(super) fn unpack(text: &str) -> Result<Option<String>, Cause> {
    let link = text.trim();
    let Some(fragment) = link.find('#').filter(|_| !link.contains(char::is_whitespace)).map(|at| &link[at..]) else {
        return Ok(None);
    };
    let fragment = percent_encoding::percent_decode_str(fragment).decode_utf8_lossy();
    if let Some(line) = fragment.strip_prefix(POSITION) {
        return Ok(Some(format!("position {}", line.replace('_', " "))));
    }
    let Some(packed) = fragment.strip_prefix(GAME) else { return Ok(None) };
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| Cause::Link)?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|_| Cause::Link)?;
    String::from_utf8(bytes).map(Some).map_err(|_| Cause::Link)
}
