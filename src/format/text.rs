//! Bytes to text and back, in the encoding that the file came in.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::whole_file(
                "the input is over the limit of 64 MiB",
            ));
        }
        let bom = Encoding::for_bom(&bytes);
        let text = match bom.or_else(|| Some((utf16_without_bom(&bytes)?, 0))) {
            Some((encoding, skip)) => Self::decode_as(encoding, &bytes[skip..], skip > 0),
            None => match String::from_utf8(bytes) {
                Ok(content) => content.into(),
                Err(error) => Self::decode_as(WINDOWS_1252, error.as_bytes(), false),
            },
        };
        if text.content.starts_with("PK\x03\x04") {
            let cause = "this is a binary file (a zip or a workbook); save the sheet as CSV";
            return Err(ReadError::whole_file(cause));
        }
        if text.content.contains('\0') {
            return Err(ReadError::whole_file("this is a binary file, not text"));
        }
        Ok(text)
    }

    fn decode_as(encoding: &'static Encoding, bytes: &[u8], has_bom: bool) -> Self {
        let content = encoding.decode_without_bom_handling(bytes).0.into_owned();
        Self {
            content,
            encoding,
            has_bom,
        }
    }

    /// Other content in the same encoding.
    pub fn with_content(&self, content: String) -> Self {
        Self {
            content,
            encoding: self.encoding,
            has_bom: self.has_bom,
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let content = format!(
            "{}{}",
            if self.has_bom { "\u{feff}" } else { "" },
            self.content
        );
        // encoding_rs reads UTF-16 but does not write it.
        if self.encoding == UTF_16LE {
            content.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            content.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&content).0.into_owned()
        }
    }

    pub fn line_end(&self) -> &'static str {
        match self
            .content
            .find(['\r', '\n'])
            .map(|at| &self.content[at..])
        {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        }
    }
}

/// Board files are mostly ASCII, so in UTF-16 most pairs of bytes hold one zero.
fn utf16_without_bom(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(256);
    let mostly = |zero: usize| {
        pairs()
            .filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0)
            .count()
            * 2
            > pairs().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(zero, _)| mostly(zero))
        .map(|(_, e)| e)
}
