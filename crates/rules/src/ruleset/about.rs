//! What a file says about its game in its author's own words.

use super::{
    file::{File, Text},
    mistake::{Checked, Mistake},
};

const LONGEST_NAME: usize = 80;
const LONGEST_DESCRIPTION: usize = 400;
const LONGEST_NOTES: usize = 2000;

#[derive(Clone, Debug)]
pub(super) struct About {
    pub title: Option<String>,
    pub author: Option<String>,
    pub description: Option<String>,
    pub notes: Option<String>,
}

impl About {
    pub fn compile(file: &File) -> Checked<Self> {
        Ok(Self {
            title: name(&file.title)?,
            author: name(&file.author)?,
            description: cleaned(&file.description, LONGEST_DESCRIPTION, one_line)?,
            notes: cleaned(&file.notes, LONGEST_NOTES, |text| {
                text.trim().lines().map(one_line).collect::<Vec<_>>().join("\n")
            })?,
        })
    }
}

pub(super) fn name(written: &Option<Text>) -> Checked<Option<String>> {
    cleaned(written, LONGEST_NAME, one_line)
}

fn cleaned(written: &Option<Text>, limit: usize, clean: fn(&str) -> String) -> Checked<Option<String>> {
    match written {
        Some(text) if text.get_ref().chars().count() > limit => Err(Mistake::TooLong { limit }.at(text)),
        _ => Ok(written.as_ref().map(|text| clean(text.get_ref())).filter(|text| !text.is_empty())),
    }
}

/// An author's words go to terminals and headings, where a control character would do harm.
pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}
