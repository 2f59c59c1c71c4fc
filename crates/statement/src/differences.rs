//! Compares two statements rule by rule.

use quadradomino_words::Language;
use serde_json::json;

use crate::{Difference, Paragraph, Section};

fn has(paragraphs: &[Paragraph], text: &str) -> bool {
    paragraphs.iter().any(|paragraph| paragraph.text == text)
}

/// The texts that the two share, in the order of the first.
fn shared<'a>(first: &'a [Paragraph], second: &'a [Paragraph]) -> impl Iterator<Item = &'a str> {
    first.iter().map(|paragraph| paragraph.text.as_str()).filter(|text| has(second, text))
}

/// Marks the paragraphs that `base` lacks, and lists what differs. Mere explanations are left out.
pub fn mark(sections: &mut [Section], base: &[Section], language: Language) -> Vec<Difference> {
    let mut differences = Vec::new();
    for (section, Section { paragraphs: old, .. }) in sections.iter_mut().zip(base) {
        let mut gone: Vec<&Paragraph> =
            old.iter().filter(|was| !was.is_explanation && !has(&section.paragraphs, &was.text)).collect();
        for paragraph in section.paragraphs.iter_mut().filter(|now| !now.is_explanation && !has(old, &now.text)) {
            paragraph.changed = true;
            let was = gone.iter().position(|was| was.key == paragraph.key).map(|index| gone.remove(index).text.clone());
            differences.push(Difference { was, now: Some(paragraph.text.clone()) });
        }
        differences.extend(gone.into_iter().map(|was| Difference { was: Some(was.text.clone()), now: None }));
        // Where two moves or two endings both apply, the first counts.
        if !shared(old, &section.paragraphs).eq(shared(&section.paragraphs, old)) {
            let now = language.text_with("say-reordered", &json!({"section": section.title}));
            differences.push(Difference { was: None, now: Some(now) });
        }
    }
    differences
}
