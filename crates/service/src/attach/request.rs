//! Version 1 of the attach protocol. A request is five texts, each ended by a zero: the version, the name of an
//! operation, and three arguments. A reply is a status in decimal, a newline, and text up to the end of the stream.
//!
//! A tool that knows a later version asks for it with the operation `getversion`, and makes do when that is unknown.

use std::io::{BufRead, BufReader, Read};

use platform::text;

/// The most bytes that a request may have.
const MAX_SIZE: u64 = 64 << 10;

const FAILED: i32 = -1;
const WRONG_VERSION: i32 = 101;

#[derive(Debug, PartialEq)]
pub struct Request {
    pub operation: String,
    /// One that is not given is empty.
    pub arguments: [String; 3],
}

#[derive(Debug, PartialEq)]
pub struct Reply {
    status: i32,
    text: String,
}

impl Request {
    /// The error is the reply to what is no request.
    pub fn read(source: impl Read) -> Result<Request, Reply> {
        let mut source = BufReader::new(source.take(MAX_SIZE));
        let mut next = || {
            let mut bytes = Vec::new();
            match source.read_until(0, &mut bytes) {
                Ok(_) if bytes.pop() == Some(0) => Ok(text::from_bytes(&bytes)),
                Ok(_) if source.get_ref().limit() == 0 => {
                    Err(Reply::failure(format!("the request is longer than {MAX_SIZE} bytes")))
                }
                _ => Err(Reply::failure("the request is incomplete")),
            }
        };
        if next()? != "1" {
            return Err(Reply { status: WRONG_VERSION, text: "only version 1 of the protocol is known\n".into() });
        }
        Ok(Request { operation: next()?, arguments: [next()?, next()?, next()?] })
    }
}

impl Reply {
    pub fn success(text: String) -> Reply {
        Reply { status: 0, text }
    }

    pub fn failure(reason: impl AsRef<str>) -> Reply {
        Reply { status: FAILED, text: format!("{}\n", reason.as_ref().trim_end()) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        text::to_bytes(&format!("{}\n{}", self.status, self.text)).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_is_five_texts() {
        let expected = Request { operation: "jcmd".into(), arguments: ["help é", "", ""].map(String::from) };
        assert_eq!(Request::read("1\0jcmd\0help é\0\0\0".as_bytes()), Ok(expected));
    }

    #[test]
    fn anything_else_is_refused_with_its_reason() {
        let refusal = |bytes: &[u8]| String::from_utf8(Request::read(bytes).unwrap_err().to_bytes()).unwrap();
        assert_eq!(refusal(b""), "-1\nthe request is incomplete\n");
        assert_eq!(refusal(b"1\0jcmd\0help\0\0"), "-1\nthe request is incomplete\n");
        assert_eq!(refusal(&[b'1'; 100_000]), "-1\nthe request is longer than 65536 bytes\n");
        assert!(refusal(b"7\0jcmd\0help\0\0\0").starts_with("101\n"));
    }
}
