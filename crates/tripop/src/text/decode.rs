//! Turns bytes into text whose lines end in `\n`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The most bytes that wait for the encoding to be told.
const SAMPLE: usize = 1000;

/// Turns the bytes of one input, cut anywhere, into text as the readers see it.
///
/// A byte-order mark tells the encoding, or else the first line that is not ASCII does. Marks are
/// dropped, and every line end becomes `\n`.
///
/// ```
/// let mut decoder = tripop::Decoder::default();
/// assert_eq!(decoder.decode(b"\xFF\xFE2\0\r\0\n", false), "2\n");
/// assert_eq!(decoder.decode(b"\x003\0", true), "3");
/// ```
#[derive(Default)]
pub struct Decoder {
    inner: Option<encoding_rs::Decoder>,
    /// Until there is an `inner`: the bytes from the first that is not ASCII, and the two before.
    sample: Vec<u8>,
    before: [u8; 2],
    text: String,
    /// A `\r` ends its line at once, so that a pipe need not wait; a `\n` after it is dropped.
    after_return: bool,
}

impl Decoder {
    /// The text that `bytes` completes. After the `last` bytes, it is ready for another input.
    pub fn decode(&mut self, mut bytes: &[u8], last: bool) -> &str {
        self.text.clear();
        if self.inner.is_none() && self.sample.is_empty() {
            let (ascii, rest) = bytes.split_at(Encoding::ascii_valid_up_to(bytes));
            self.text += str::from_utf8(ascii).unwrap_or_default();
            self.before =
                ascii.iter().rev().take(2).rfold(self.before, |[_, last], &next| [last, next]);
            bytes = rest;
        }
        self.sample.extend_from_slice(bytes);
        if self.inner.is_none() && !self.sample.is_empty() {
            let end = self.sample.iter().take(SAMPLE).position(|byte| b"\n\r}".contains(byte));
            if end.is_some() || last || self.sample.len() >= SAMPLE {
                let end = end.map_or(self.sample.len().min(SAMPLE), |end| end + 1);
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(&self.before, false);
                detector
                    .feed(&self.sample[..end], last && end == self.sample.len() && end < SAMPLE);
                // A western domain's name tips a close call to Windows-1252, which spreadsheets save.
                self.inner = Some(detector.guess(Some(b"fr"), Utf8Detection::Allow).new_decoder());
            }
        }
        if let Some(inner) = &mut self.inner {
            self.text.reserve(inner.max_utf8_buffer_length(self.sample.len()).unwrap_or_default());
            let _ = inner.decode_to_string(&self.sample, &mut self.text, last);
            self.sample.clear();
        }
        let start = usize::from(self.after_return && self.text.starts_with('\n'));
        self.after_return =
            self.text.bytes().next_back().map_or(self.after_return, |it| it == b'\r');
        if last {
            (self.inner, self.before, self.after_return) = Default::default();
        }
        // Joining files leaves their marks in the middle.
        if memchr::memchr2(b'\r', 0xEF, self.text.as_bytes()).is_some() {
            self.text = self.text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{FEFF}', "");
        }
        &self.text[start..]
    }
}
