//! Any text as a phrase. The first byte chooses where in a variant it stands.

#![no_main]

const GAME: &str = r#"
board = { points = "1..8, a", areas.pond = "4, 5", areas.camp = { white = "1", black = "8" } }
throw = { groups = 2, sticks = 2, scores = { 0 = 4, 1 = 1, 2 = { scores = 2, name = "五白" } } }
pieces.stone = { count = 2, track = "1..8", at_end = "laps" }
pieces.owl = { count = 0, track = "1..8", at_end = "bears off" }
shortcuts.bridge.both = "2, a, 6"
counters = { fish = {}, pot.shared = true }
wins.home.when = "owl bears off"
"#;

const PLACES: [&str; 6] = [
    "rules.it = { when = PHRASE, do = 'count it' }",
    "rules.it = { when = 'stone lands', if = PHRASE, do = 'count it' }",
    "rules.it = { when = 'stone lands on opposing piece', do = PHRASE }",
    "rules.it = { when = 'turn ends', do = PHRASE }",
    "wins.it.if = PHRASE",
    "named_throws.it.when = PHRASE",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, phrase)) = input.split_first() else { return };
    // Escaped, so that every input gets past the TOML parser.
    let escape = |letter: char| format!("\\U{:08X}", u32::from(letter));
    let escaped: String = String::from_utf8_lossy(phrase)
        .chars()
        .map(|letter| if letter.is_control() || "\"\\".contains(letter) { escape(letter) } else { letter.into() })
        .collect();
    let place = PLACES[usize::from(choice) % PLACES.len()];
    liubo::fuzzing::read_text(&format!("{GAME}{}", place.replace("PHRASE", &format!("\"{escaped}\""))));
});
