//! The shipped files are built into the binary, so a change to them must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=variants");
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=src/workbench/web");
}
