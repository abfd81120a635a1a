//! A file's values as a tree, each remembering where it was written.

use std::collections::HashMap;

use crate::variant::name::{fold, natural_key};
use crate::variant::source::Span;

#[derive(Debug, Clone)]
pub struct Node {
    pub value: Value,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub enum Value {
    Text(String),
    Whole(i64),
    Decimal(f64),
    Flag(bool),
    List(Vec<Node>),
    Table(Table),
}

#[derive(Debug, Clone)]
pub struct Entry {
    /// As first written, less stray spaces.
    pub key: String,
    pub key_span: Span,
    pub node: Node,
}

/// Keys are looked up by their folded form, and keep the order in which they were written.
#[derive(Debug, Clone, Default)]
pub struct Table {
    entries: Vec<Entry>,
    places: HashMap<String, usize>,
    /// Replaces an inherited table instead of merging with it.
    pub is_whole: bool,
}

impl Node {
    pub fn new(value: Value, span: &Span) -> Self {
        Self { value, span: span.clone() }
    }

    pub fn as_table(&self) -> Option<&Table> {
        match &self.value {
            Value::Table(table) => Some(table),
            _ => None,
        }
    }

    pub fn as_table_mut(&mut self) -> Option<&mut Table> {
        match &mut self.value {
            Value::Table(table) => Some(table),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list. A single value is a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }
}

impl Entry {
    pub fn new(key: &str, key_span: &Span, node: Node) -> Self {
        Self { key: key.trim().into(), key_span: key_span.clone(), node }
    }

    /// An entry that no file spells out, placed at `span`.
    pub fn made(key: &str, value: Value, span: &Span) -> Self {
        Self::new(key, span, Node::new(value, span))
    }
}

impl Table {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn into_entries(self) -> Vec<Entry> {
        self.entries
    }

    /// In the natural order of the keys, so that the order in the file does not matter.
    pub fn sorted(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.entries.iter().collect();
        entries.sort_by_cached_key(|entry| natural_key(&entry.key));
        entries
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.key.as_str())
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.places.get(&fold(key)).map(|&place| &self.entries[place])
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|entry| &entry.node)
    }

    pub fn entry_mut(&mut self, key: &str) -> Option<&mut Entry> {
        self.places.get(&fold(key)).map(|&place| &mut self.entries[place])
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        self.entry_mut(key).map(|entry| &mut entry.node)
    }

    pub fn table(&self, key: &str) -> Option<&Table> {
        self.get(key)?.as_table()
    }

    pub fn table_mut(&mut self, key: &str) -> Option<&mut Table> {
        self.get_mut(key)?.as_table_mut()
    }

    /// The tables directly inside this one.
    pub fn tables_mut(&mut self) -> impl Iterator<Item = &mut Table> {
        self.entries.iter_mut().filter_map(|entry| entry.node.as_table_mut())
    }

    /// Replaces any entry of that key, keeping its spelling.
    pub fn insert(&mut self, entry: Entry) {
        let place = *self.places.entry(fold(&entry.key)).or_insert(self.entries.len());
        match self.entries.get_mut(place) {
            Some(old) => (old.key_span, old.node) = (entry.key_span, entry.node),
            None => self.entries.push(entry),
        }
    }

    pub fn take(&mut self, key: &str) -> Option<Entry> {
        let taken = self.places.remove(&fold(key))?;
        for place in self.places.values_mut().filter(|place| **place > taken) {
            *place -= 1;
        }
        Some(self.entries.remove(taken))
    }
}
