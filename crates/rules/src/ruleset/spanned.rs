use std::{fmt, marker::PhantomData, ops::Range};

use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor},
};

use super::shape::WITH_SPAN;

/// A value with its place in the text. It is boxed, which keeps the code that reads a file's many keys small.
pub(super) struct Spanned<T>(Box<Placed<T>>);

struct Placed<T> {
    span: Range<usize>,
    value: T,
}

impl<T> Spanned<T> {
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    pub fn get_ref(&self) -> &T {
        &self.0.value
    }

    pub fn get_mut(&mut self) -> &mut T {
        &mut self.0.value
    }

    pub fn into_inner(self) -> T {
        self.0.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Spanned<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(WITH_SPAN, SpannedVisitor(PhantomData))
    }
}

struct SpannedVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for SpannedVisitor<T> {
    type Value = Spanned<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(WITH_SPAN)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Spanned<T>, A::Error> {
        match (parts.next_element()?, parts.next_element()?, parts.next_element()?) {
            (Some(start), Some(end), Some(value)) => Ok(Spanned(Box::new(Placed { span: start..end, value }))),
            _ => Err(Error::missing_field(WITH_SPAN)),
        }
    }
}
