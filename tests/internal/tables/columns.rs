//! Columns that are read, ignored and refused.

use super::{BOARD, DIE, STICKS, assert_refused, read};

#[test]
fn row_numbers_from_r_and_pandas_are_ignored() {
    for table in [
        "\"\",\"face\"\n\"1\",3\n\"2\",4\n",
        ",face\n0,3\n1,4\n",
        ",Unnamed: 0,face\n0,0,3\n1,1,4\n",
        "\"face\"\t\"score\"\n\"1\"\t3\t3\n\"2\"\t4\t4\n",
    ] {
        read(DIE, table).has_faces("3 4").has_scores(&[3, 4]).says("row numbers");
    }
    read(BOARD, "X,point,x,y\n1,1,5,0\n2,2,7,0\n").has_x(&[5.0, 7.0]).says("row numbers");
    assert_refused(DIE, "face,chance\n1,0,5\n2,0,5\n", &["under no column name"]);
}

#[test]
fn an_unknown_column_is_ignored_with_a_note() {
    for name in ["Remarks", "备注", "country", "sources", "fact", "n"] {
        read(DIE, format!("face,{name}\n1,yes\n2,no\n")).has_faces("1 2").says(&format!("`{name}` is ignored"));
    }
    read(BOARD, "point,x,y,z,remark\n1,5,0,0,worn\n").has_x(&[5.0]).says("`z` is ignored").says("`remark` is ignored");
    read(DIE, "face,,score\n1,worn,3\n2,,4\n").has_scores(&[3, 4]).says("under no column name");
    read(STICKS, "flat,total,score\n0,9,4\n1,9,1\n2,9,2\n").says("`total` is ignored");
}

#[test]
fn a_misspelt_column_is_refused() {
    for (name, meant) in
        [("scroe", "score"), ("Chances", "chance"), ("chance (%)", "chance"), ("概率", "chance"), ("cuont", "count")]
    {
        assert_refused(DIE, format!("face,{name}\n1,1\n2,0\n"), &[&format!("did you mean `{meant}`?")]);
    }
    assert_refused(DIE, "faces,score\n1,1\n2,2\n", &["did you mean `face`?"]);
    assert_refused(BOARD, "point,link\n1,2\n2,\n", &["did you mean `links`?"]);
    assert_refused(STICKS, "flat,score_1,scor_2\n0,1,1\n", &["did you mean `score_2`?"]);
    assert_refused(DIE, "face,score,Score\n1,1,1\n", &["given twice"]);
}

#[test]
fn counts_give_the_chances() {
    read(DIE, "face,count\n1,75\n2,150\n3,0\n4,75\n").has_chances(&[0.25, 0.5, 0.0, 0.25]).says_nothing();
    read(DIE, "face,count\n1,\"1,500\"\n2,500\nTotal,\"2,000\"\n").has_chances(&[0.75, 0.25]);
    read(DIE, "face;count\n1;1.500\n2;500\nTotal;2.000\n").has_chances(&[0.75, 0.25]);
    read(DIE, "face,count,chance\n1,1,0.5\n2,3,0.5\n").has_chances(&[0.5, 0.5]).says("`count` is ignored");
    read(DIE, "face,count\n1,\n2,\n").has_chances(&[0.5, 0.5]).says("`count` is empty");
    read(DIE, "face,chance\n1,\n2,\n").has_chances(&[0.5, 0.5]).says("`chance` is empty");
    assert_refused(DIE, "face,count\n1,0\n2,0\n", &["every count is 0"]);
    assert_refused(DIE, "face,count\n1,-1\n2,0.5\n", &["a count should be a whole number"]);
    assert_refused(DIE, "face,count\n1,3\n2,\n", &["this face has no `count`"]);
}
