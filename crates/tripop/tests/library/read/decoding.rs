use tripop::Decoder;

fn decode(bytes: &[u8], step: usize) -> String {
    let mut decoder = Decoder::default();
    let text: String =
        bytes.chunks(step).map(|part| decoder.decode(part, false).to_owned()).collect();
    text + decoder.decode(&[], true)
}

#[test]
fn every_encoding_gives_the_same_text_however_it_is_cut() {
    for text in ["\u{FEFF}a\r\né😀\rｂ\n\r\n", "\u{FEFF}a\né😀\r\nｂ\r\r"] {
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            for step in 1..=bytes.len() {
                assert_eq!(decode(bytes, step), "a\né😀\nｂ\n\n", "{bytes:?} by {step}");
            }
        }
    }
}

#[test]
fn names_from_a_spreadsheet_stay_intact() {
    for name in [
        "Café",
        "“Café”",
        "Zoë",
        "Größe",
        "año",
        "Søren",
        "œuf à 5 €",
        "É",
        "São João",
        "naïve – 2°",
        "Ærø",
        "Þór",
    ] {
        let text = format!("name,board,hand\n{name},RR,R\nÉté,G,G");
        let saved = encoding_rs::WINDOWS_1252.encode(&text).0;
        for step in [1, 2, 5, 100] {
            assert_eq!([decode(&saved, step), decode(text.as_bytes(), step)], [&*text; 2]);
        }
    }
}

#[test]
fn utf16_with_no_mark_is_refused() {
    assert!(
        tripop::chain::read(b"R\0R\0 \0R\0").unwrap()[0]
            .value
            .as_ref()
            .unwrap_err()
            .message
            .contains("UTF-16")
    );
}

#[test]
fn a_decoder_takes_another_input_after_the_last_bytes() {
    let mut decoder = Decoder::default();
    assert_eq!(decoder.decode(b"\xFF\xFER\0\r\0B", true), "R\n\u{FFFD}");
    assert_eq!(decoder.decode(b"\nB", true), "\nB");
}
