//! The older encodings, in files with very little to judge by.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::{DIE, Read, assert_refused, read};
use crate::internal::support::saved;
use crate::variant::Choices;

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, has_lost_letters) = encoding.encode(text);
    assert!(!has_lost_letters, "{text}");
    bytes.into()
}

const WORDS: [(&Encoding, &str, &str); 6] = [
    (GBK, "GBK", "塞 白 黑 五塞 枭 梟 骄 酒来 妻畏 雉 犊 龙 虎 朱雀 玄武 甲 乙 坤 马 空白 磨损 将军 饮酒"),
    (BIG5, "Big5", "塞 白 黑 五塞 梟 酒來 妻畏 一 十 盧 雉 犢 龍 虎 朱雀 玄武 甲 乙 乾 坤 馬 空白 磨損 將軍 飲酒"),
    (SHIFT_JIS, "Shift-JIS", "塞 白 黒 五塞 梟 驕 酒来 一 十 盧 雉 ふくろう サイ 目 表 裏 竜 虎 朱雀 玄武 甲 馬 空白"),
    (WINDOWS_1252, "Windows-1252", "café dé pièce Würfel Größe été búho señal cœur Ägypten l’os à forêt Öl ação Fuß"),
    (WINDOWS_1251, "windows-1251", "Сова-сидит-на-дереве-и-смотрит-на-игроков-и-на-их-фишки"),
    (EUC_KR, "EUC-KR", "도개걸윷모는윷놀이에서나오는다섯가지결과의이름입니다"),
];

#[test]
fn one_word_is_enough_to_tell_the_encoding() {
    let mut misread = Vec::new();
    for (encoding, name, words) in WORDS {
        for word in words.split(' ') {
            let die = read(DIE, encoded(&format!("face,score\r\n1,1\r\n{word},2\r\n"), encoding));
            if die.variant().throw.faces[1].name != word || !die.messages().contains(&format!("taken to be {name}")) {
                misread.push(format!("{word} in {name} as {}", die.variant().throw.faces[1].name));
            }
        }
    }
    assert!(misread.is_empty(), "{misread:?}");
}

#[test]
fn the_variant_s_own_words_settle_a_doubt() {
    let variant = format!("{DIE}\nwins.lucky.when = 'throw is 蟾'");
    read(&variant, encoded("face,score\n1,1\n蟾,2\n", BIG5)).has_faces("1 蟾").says("Big5");
}

#[test]
fn a_variant_may_be_in_an_older_encoding() {
    // The second byte of 表 in Shift-JIS, and of 功 in Big5, is a backslash.
    for (encoding, name) in [(GBK, "六博"), (BIG5, "成功"), (SHIFT_JIS, "表"), (WINDOWS_1252, "Règles")] {
        let bytes = encoded(&format!("extends = 'cazaux'\nname = \"{name}\"\n"), encoding);
        let game = Read(saved(&[("game.toml", &bytes)], &Choices::default()));
        assert_eq!(game.says("not in UTF-8").variant().label.name, name);
    }
}

#[test]
fn utf8_is_never_taken_for_anything_else() {
    for word in ["λ", "ʿAli", "сова", "é", "梟"] {
        read(DIE, format!("face,score\n1,1\n{word},2\n")).has_faces(&format!("1 {word}")).says_nothing();
    }
    // These are also the bytes of 山, 一, 十, 卢 and 乾 in GBK, and of 驕 in Big5.
    for word in ["ɽ", "һ", "ʮ", "¬", "Ǭ", "ź"] {
        read(DIE, format!("face,score\n1,1\n{word},2\n")).has_faces(&format!("1 {word}")).says("may be Chinese");
    }
    assert_refused(DIE, ["face,score\n五白,1\n".as_bytes(), b"caf\xe9,2\n"].concat(), &["is in UTF-8", "line 3"]);
    assert_refused(DIE, b"\x89PNG\r\n\x1a\n\0\0", &["not text"]);
}
