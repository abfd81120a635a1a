//! Guessing which older encoding a file is in.
//!
//! `chardetng` is made for web pages, and a die's table may have only one or two letters to judge by. So each encoding
//! that Excel commonly saves is also judged by how usual the letters are that it gives.

use std::collections::HashSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};

/// Of two that are equally likely, the earlier is taken.
const USUAL_ENCODINGS: [&Encoding; 4] = [GBK, BIG5, SHIFT_JIS, WINDOWS_1252];

/// With this many bytes beyond ASCII, the detector is trusted when it names some other encoding.
const BYTES_FOR_THE_DETECTOR: usize = 40;
/// More letters than this add nothing to a judgement.
const LETTERS_JUDGED: usize = 2000;

/// Numbers, colours, directions and the words of Liubo, in simplified, traditional and Japanese forms.
const GAME_WORDS: &str = "零一二三四五六七八九十百白黑黒红紅赤青黄黃东東西南北中上下左右内內外前后後\
    博枭梟骄驕骁驍卢盧雉犊犢塞散棋棊箸琼瓊茕煢骰采筹籌鱼魚水池方畔揭道张張究屈玄高廉曲诎詘长長\
    酒来來妻畏点點面字空平圆圓正反步分角门門起终終石木骨墓出土刻画畫无無有大小王胜勝负負表裏目\
    乾坤震巽坎离離艮兑兌阴陰阳陽龙龍虎马馬";

/// How likely a letter is to be what the writer meant.
#[derive(Clone, Copy)]
enum Likelihood {
    Absurd = -4,
    Rare = 0,
    Uncommon = 3,
    Common = 6,
    Expected = 9,
}

/// What the detector's choice adds to the mean likelihood. It settles only near things.
const DETECTOR_BONUS: f64 = 0.5;

pub struct Guess {
    pub encoding: &'static str,
    pub text: String,
}

/// `None` if the bytes are not text at all.
pub fn guess(bytes: &[u8], known_text: &str) -> Option<Guess> {
    if bytes.contains(&0) {
        return None;
    }
    let expected: HashSet<char> = GAME_WORDS.chars().chain(known_text.chars()).collect();
    let detected = detect(bytes);
    let read = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        Some(Guess { encoding: usual_name(encoding), text: text.into_owned() })
    };
    let judge = |encoding: &'static Encoding| {
        let guess = read(encoding)?;
        let bonus = if encoding == detected { DETECTOR_BONUS } else { 0.0 };
        Some((mean_likelihood(&guess.text, encoding, &expected) + bonus, guess))
    };
    let (likelihood, best) = USUAL_ENCODINGS.into_iter().rev().filter_map(judge).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let has_much_to_judge = bytes.iter().filter(|byte| !byte.is_ascii()).count() >= BYTES_FOR_THE_DETECTOR;
    let is_poor = likelihood < f64::from(Likelihood::Uncommon as i8);
    if !USUAL_ENCODINGS.contains(&detected) && (has_much_to_judge || is_poor) {
        return read(detected).or(Some(best));
    }
    Some(best)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

fn usual_name(encoding: &'static Encoding) -> &'static str {
    match encoding.name() {
        "Shift_JIS" => "Shift-JIS",
        "windows-1252" => "Windows-1252",
        name => name,
    }
}

fn mean_likelihood(text: &str, encoding: &'static Encoding, expected: &HashSet<char>) -> f64 {
    let judge = |neighbours: Neighbours| match neighbours.letter {
        _ if encoding == WINDOWS_1252 => western_likelihood(neighbours),
        letter if expected.contains(&letter) => Likelihood::Expected,
        _ => eastern_likelihood(neighbours, encoding),
    };
    let likelihoods: Vec<f64> = beyond_ascii(text).take(LETTERS_JUDGED).map(|it| f64::from(judge(it) as i8)).collect();
    likelihoods.iter().sum::<f64>() / likelihoods.len().max(1) as f64
}

/// A letter, and those on each side of it.
#[derive(Clone, Copy)]
struct Neighbours {
    letter: char,
    sides: [char; 2],
}

impl Neighbours {
    fn is_in_a_latin_word(self) -> bool {
        self.sides.iter().any(char::is_ascii_alphabetic)
    }
}

fn beyond_ascii(text: &str) -> impl Iterator<Item = Neighbours> {
    text.char_indices().filter(|(_, letter)| !letter.is_ascii()).map(|(at, letter)| {
        let sides = [text[..at].chars().next_back(), text[at..].chars().nth(1)];
        Neighbours { letter, sides: sides.map(|side| side.unwrap_or(' ')) }
    })
}

/// Western text has accents and signs singly, among plain letters.
fn western_likelihood(neighbours: Neighbours) -> Likelihood {
    let is_alone = neighbours.sides.iter().all(char::is_ascii);
    match neighbours.letter {
        letter if letter.is_control() => Likelihood::Absurd,
        // These are more often the second byte of a Chinese or Japanese character.
        _ if "@[\\^_`{|}~".contains(neighbours.sides[1]) => Likelihood::Rare,
        '”' | '»' | '©' | '§' | '±' | '½' | '²' | '£' if neighbours.sides[1].is_ascii_alphabetic() => {
            Likelihood::Rare
        }
        'À'..='ÿ' | 'œ' | 'Œ' | 'š' | 'Š' | 'ž' if is_alone || neighbours.is_in_a_latin_word() => {
            Likelihood::Common
        }
        letter if is_alone && "\u{a0}‘’“”„«»–—…°§©±½€£µ·²".contains(letter) => {
            Likelihood::Common
        }
        _ => Likelihood::Rare,
    }
}

/// Each of these encodings keeps its common characters in one block, and its less common ones in another.
fn eastern_likelihood(neighbours: Neighbours, encoding: &'static Encoding) -> Likelihood {
    let letter = neighbours.letter.to_string();
    let (bytes, ..) = encoding.encode(&letter);
    let [lead, trail] = *bytes else { return Likelihood::Absurd };
    let code = u16::from_be_bytes([lead, trail]);
    match (encoding.name(), code) {
        // An accent and the plain letter after it can pass for one character.
        _ if trail.is_ascii_alphabetic() && neighbours.is_in_a_latin_word() => Likelihood::Rare,
        ("GBK", _) if trail < 0xA1 => Likelihood::Rare,
        ("GBK", 0xA1A1..=0xA1BF | 0xA3A1..=0xA3FE | 0xA8A1..=0xA8BA | 0xB0A1..=0xD7F9) => Likelihood::Common,
        ("GBK", 0xA1C0..=0xA2FE | 0xD8A1..=0xF7FE) => Likelihood::Uncommon,
        ("Big5", 0xA140..=0xA17E | 0xA440..=0xC67E) => Likelihood::Common,
        ("Big5", 0xA1A1..=0xA3BF | 0xC940..=0xF9D5) => Likelihood::Uncommon,
        ("Shift_JIS", 0x8140..=0x8396 | 0x889F..=0x9872) => Likelihood::Common,
        ("Shift_JIS", 0x989F..=0xEAA4) => Likelihood::Uncommon,
        _ => Likelihood::Rare,
    }
}

/// Whether this is UTF-8 with a few bad bytes, which any older encoding would turn to nonsense.
pub fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let is_usual = |letter: &char| matches!(letter, 'À'..='ÿ' | '–'..='…' | '、'..='ー' | '一'..='\u{9FFF}');
    let usual_letters = |text: &str| text.chars().filter(is_usual).count();
    let sound: usize = bytes.utf8_chunks().map(|chunk| usual_letters(chunk.valid())).sum();
    // Part of a word in an older encoding can be good UTF-8 by chance, but a whole word seldom is.
    let in_sound_words: usize = bytes.split(u8::is_ascii).flat_map(str::from_utf8).map(usual_letters).sum();
    let broken = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    bytes.starts_with("\u{feff}".as_bytes()) || (broken > 0 && (in_sound_words >= broken || sound > 2 * broken))
}

/// Some characters, such as 山 in GBK and 驕 in Big5, happen to be the UTF-8 of letters that would not stand alone.
pub fn is_chinese_in_disguise(text: &str) -> bool {
    let is_disguised = |neighbours: Neighbours| {
        let utf8 = neighbours.letter.to_string();
        let is_game_word = |encoding: &'static Encoding| GAME_WORDS.contains(&*encoding.decode(utf8.as_bytes()).0);
        let is_odd = match neighbours.letter {
            // Latin letters with accents, as in pinyin.
            '¬' | '\u{100}'..='\u{1FF}' => [GBK, BIG5].into_iter().any(is_game_word),
            // Phonetic signs and the rarest of Cyrillic, if the second byte suits a common character.
            '\u{200}'..='\u{2FF}' | '\u{480}'..='\u{52F}' => utf8.as_bytes()[1] >= 0xA1,
            _ => false,
        };
        is_odd && !neighbours.is_in_a_latin_word()
    };
    !text.is_ascii() && beyond_ascii(text).all(is_disguised)
}
