use std::ops::Range;

use serde::Deserialize;

/// A value with its place in the text. It wraps the parser's own type so that a schema can see through it.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Spanned<T>(serde_spanned::Spanned<T>);

impl<T> Spanned<T> {
    pub fn span(&self) -> Range<usize> {
        self.0.span()
    }

    pub fn get_ref(&self) -> &T {
        self.0.get_ref()
    }

    pub fn get_mut(&mut self) -> &mut T {
        self.0.get_mut()
    }

    pub fn into_inner(self) -> T {
        self.0.into_inner()
    }
}
