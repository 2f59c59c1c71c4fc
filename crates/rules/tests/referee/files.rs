//! Ruleset files as they are saved, today and in earlier releases.

use quadradomino_rules::{Game, Mistake, Rng, Rules, decode_ruleset};

const FORMAT_1: &str = include_str!("../data/format-1.toml");

/// The length, the total of legal moves and the scores of one seeded game.
fn fingerprint(rules: Rules) -> (usize, usize, Vec<u16>) {
    let deal = rules.deal(1);
    let rng = &mut Rng::new(1);
    let mut game = Game::new(rules, 4, deal).unwrap();
    let mut choices = 0;
    while game.outcome().is_none() {
        let mut legal: Vec<String> = game.legal_moves().iter().map(ToString::to_string).collect();
        legal.sort();
        choices += legal.len();
        game.play(legal[rng.below(legal.len())].parse().unwrap()).unwrap();
    }
    let scores = game.position().seats().into_iter().map(|seat| game.position().score(game.rules(), seat));
    (game.moves().len(), choices, scores.collect())
}

#[test]
fn a_file_of_format_1_plays_as_it_always_has() {
    let rules = Rules::parse(FORMAT_1).unwrap();
    assert_eq!((rules.title(), rules.based_on()), (Some("Всё сразу"), Some("16+side-partners")));
    let standing = rules.clone().with_variants(&["stocks", "standing"]).unwrap();
    assert_eq!(
        [fingerprint(rules), fingerprint(standing)],
        [(151, 872, vec![2, 2, 5, 5]), (194, 975, vec![2, 3, 2, 3])]
    );
}

#[test]
fn files_saved_by_windows_editors_load() {
    let windows = FORMAT_1.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let code_page_1251 = |c: char| match c {
        'ё' => 0xB8,
        'А'..='я' => (c as u32 - 'А' as u32 + 0xC0) as u8,
        _ => c as u8,
    };
    let saved: [Vec<u8>; 7] = [
        windows.clone().into_bytes(),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.chars().map(code_page_1251).collect(),
        format!("{windows}\u{1a}").into_bytes(),
    ];
    for bytes in saved {
        assert_eq!(Rules::parse(&decode_ruleset(&bytes, "ru").unwrap()).unwrap().text(), FORMAT_1);
    }
    assert_eq!(Rules::parse(&marked).unwrap().title(), Some("Всё сразу"));
}

#[test]
fn a_code_page_is_that_of_the_users_language() {
    for title in ["Я", "Го 2", "Бой", "Ёж", "Два"] {
        assert_eq!(decode_ruleset(&encoding_rs::WINDOWS_1251.encode(title).0, "ru-RU").unwrap(), title);
    }
    for title in ["ß", "Café – 4×6", "Grüße à tous"] {
        assert_eq!(decode_ruleset(&encoding_rs::WINDOWS_1252.encode(title).0, "en").unwrap(), title);
    }
}

#[test]
fn a_damaged_unicode_file_is_not_taken_for_a_code_page() {
    let mut bytes = FORMAT_1.as_bytes().to_vec();
    bytes.insert(FORMAT_1.find("based-on").unwrap(), 0xFF);
    assert_eq!(decode_ruleset(&bytes, "ru").unwrap_err().line, 4);
}

#[test]
#[cfg(feature = "schema")]
fn the_committed_schema_is_current() {
    let expected = Rules::generate_schema();
    if std::env::var_os("UPDATE").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/ruleset.schema.json"), expected).unwrap();
    }
    assert!(Rules::SCHEMA == expected, "run `UPDATE=1 cargo test --workspace --test referee schema`");
}

#[test]
fn a_word_may_be_written_as_a_table_with_nothing_in_it() {
    let plain = Rules::named("19").unwrap();
    let written = |form| Rules::parse(&plain.text().replace("do = \"jump\"", form));
    for form in ["do = { jump = {} }", "do.jump = []"] {
        let rules = written(form).unwrap();
        assert_eq!(rules.start(1).perft(&rules, 3), plain.start(1).perft(&plain, 3));
    }
    assert!(written("do = { jump = 2 }").is_err());
}

#[test]
fn the_page_is_told_the_encoding_of_a_file() {
    let text = "{\"names\":[\"Аня\"],\r\n\"moves\":[\"в2-с3\"]}";
    let wide = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    for (label, bytes) in [
        ("UTF-16LE", wide(u16::to_le_bytes)),
        ("UTF-16BE", wide(u16::to_be_bytes)),
        ("windows-1251", encoding_rs::WINDOWS_1251.encode(text).0.into()),
        ("windows-1252", b"[\"Jos\xE9\",\"Zo\xEB\"]".into()),
        ("UTF-8", [text.as_bytes(), &[0xFF]].concat()),
    ] {
        assert_eq!(quadradomino_rules::encoding_of(&bytes, if label == "windows-1252" { "en" } else { "ru" }), label);
    }
}

#[test]
fn a_file_in_a_markdown_fence_loads_and_its_mistakes_keep_their_lines() {
    for message in [
        format!("```toml\n{FORMAT_1}```"),
        format!("Try this:\n\n```\n{FORMAT_1}```\nHave fun!"),
        format!("```sh\nquadradomino check my.toml\n```\n~~~ TOML\n{FORMAT_1}~~~\n"),
        format!("\u{feff}```toml\n{FORMAT_1}"),
    ] {
        assert_eq!(Rules::parse(&message).unwrap().text(), FORMAT_1);
    }
    assert_eq!(Rules::parse("Look:\n```toml\nseats = 2\nlandng = 1\n```").unwrap_err().line, 4);
    let quoting = "title = '''\n```\n'''\nseats = 2\nmoves.rest.do = 'pass'";
    assert_eq!(Rules::parse(quoting).unwrap().text(), quoting);
}

#[test]
fn a_file_of_another_kind_is_named() {
    for (text, mistake) in [
        ("\n{\"game\": \"14\"}", Mistake::JsonForRules),
        ("[\n  {\"game\": \"14\"}]", Mistake::JsonForRules),
        ("```json\n{}\n```", Mistake::JsonForRules),
        ("{\\rtf1\\ansi seats = 2}", Mistake::NotPlainText),
        ("PK\u{3}\u{4}word/document.xml", Mistake::NotPlainText),
        ("%PDF-1.7", Mistake::PdfForRules),
    ] {
        assert_eq!(*Rules::parse(text).unwrap_err().mistake, mistake, "{text}");
    }
    assert_eq!(Mistake::of_other_kind(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), Some(Mistake::NotPlainText));
    assert_eq!(Mistake::of_other_kind(b"[moves.step]"), None);
}
