//! Bytes to text and back, in the encoding that the file came in.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regex::regex;

use super::ReadError;

pub(crate) const MAX_BYTES: usize = 64 << 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Text {
    pub content: String,
    encoding: &'static Encoding,
    has_bom: bool,
}

impl From<String> for Text {
    fn from(content: String) -> Self {
        Self {
            content,
            encoding: UTF_8,
            has_bom: false,
        }
    }
}

impl Text {
    pub fn decode(bytes: Vec<u8>) -> Result<Self, ReadError> {
        let refuse = |cause: &str| Err(ReadError::whole_file(cause));
        if bytes.len() > MAX_BYTES {
            return refuse("the input is over the limit of 64 MiB");
        }
        let bom = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        let decode_as = |encoding: &'static Encoding, bytes: &[u8]| Self {
            content: encoding.decode_with_bom_removal(bytes).0.into_owned(),
            encoding,
            has_bom: bom.is_some(),
        };
        let text = match bom.or_else(|| utf16_without_bom(&bytes)) {
            Some(encoding) => decode_as(encoding, &bytes),
            None => match String::from_utf8(bytes) {
                Ok(content) => content.into(),
                Err(error) => decode_as(WINDOWS_1252, error.as_bytes()),
            },
        };
        if text.content.starts_with("PK\x03\x04") {
            return refuse("this is a binary file (a zip or a workbook); save the sheet as CSV");
        }
        if text.content.contains('\0') {
            return refuse("this is a binary file, not text");
        }
        Ok(text)
    }

    /// Returns other content in the same encoding.
    pub fn with_content(&self, content: String) -> Self {
        Self { content, ..*self }
    }

    pub fn encode(&self) -> Vec<u8> {
        let bom = if self.has_bom { "\u{feff}" } else { "" };
        let content = format!("{bom}{}", self.content);
        // encoding_rs reads UTF-16 but does not write it.
        match self.encoding.name() {
            "UTF-16LE" => content.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => content.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => self.encoding.encode(&content).0.into_owned(),
        }
    }

    pub fn line_end(&self) -> &str {
        let first = regex!(r"\r\n?|\n").find(&self.content);
        first.map_or("\n", |found| found.as_str())
    }
}

/// Board files are mostly ASCII, so in UTF-16 most pairs of bytes hold one zero.
fn utf16_without_bom(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(256);
    let is_mostly = |encoding, is_ascii: fn(&&[u8]) -> bool| {
        (pairs().filter(is_ascii).count() * 2 > pairs().count()).then_some(encoding)
    };
    let little_endian = is_mostly(UTF_16LE, |pair| matches!(pair, [1..=255, 0]));
    little_endian.or(is_mostly(UTF_16BE, |pair| matches!(pair, [0, 1..=255])))
}
