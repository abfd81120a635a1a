//! Any bytes as a table. The first byte chooses what the table is for, and how the rest is packed.

#![no_main]

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const GAME: &str = "pieces.stone = { count = 1, track = '1', at_end = 'bears off' }
    wins.home.when = 'stone bears off'";

const USES: [&str; 4] = [
    "board.points = 'table.csv'\nthrow = { dice = 1, faces = [1, 2] }",
    "board.points = '1'\nthrow = { dice = 1, faces = 'table.csv' }",
    "board.points = '1'\nthrow = { sticks = 2, scores = 'table.csv' }",
    "board.points = '1'\nthrow = { dice = 2, faces = [1, 2], scores = 'table.csv' }",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, content)) = input.split_first() else { return };
    let choice = usize::from(choice);
    // Random bytes would never pass a zip file's checksums, so workbooks are packed here.
    let table = match choice / USES.len() % 8 {
        0 => xlsx(content),
        1 => ods(content),
        2 => [b"point,x,y,links\n1,0,0,\n", content].concat(),
        3 => [b"source,face,count,score\n", content].concat(),
        4 => [b"face;chance;flat;score\n", content].concat(),
        _ => content.to_vec(),
    };
    let folder = tempfile::tempdir().unwrap();
    let variant = folder.path().join("game.toml");
    std::fs::write(&variant, format!("{}\n{GAME}", USES[choice % USES.len()])).unwrap();
    std::fs::write(folder.path().join("table.csv"), table).unwrap();
    liubo::fuzzing::read_file(&variant);
});

fn xlsx(rows: &[u8]) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationships><Relationship Id='r1' Type='{kind}' Target='{target}'/></Relationships>")
    };
    let header = ["point", "face", "score"].map(|name| format!("<c t='str'><v>{name}</v></c>")).concat();
    let start = format!("<worksheet><sheetData><row>{header}</row>");
    zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/1.xml").as_bytes()),
        ("xl/workbook.xml", b"<workbook><sheets><sheet name='One' r:id='r1'/></sheets></workbook>"),
        ("xl/worksheets/1.xml", &[start.as_bytes(), rows, b"</sheetData></worksheet>"].concat()),
    ])
}

fn ods(rows: &[u8]) -> Vec<u8> {
    let header = ["point", "face", "score"].map(|name| format!("<table:table-cell office:string-value='{name}'/>"));
    let start = format!("<table:table table:name='One'><table:table-row>{}</table:table-row>", header.concat());
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b""),
        ("content.xml", &[start.as_bytes(), rows, b"</table:table>"].concat()),
    ])
}

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
