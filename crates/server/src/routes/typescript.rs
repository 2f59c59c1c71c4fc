//! Declares the page's routes in TypeScript, from the signatures of their handlers.

use axum::{
    Extension, Json,
    extract::{Query, State, rejection::QueryRejection},
    response::Redirect,
};
use quadradomino_jobs::Declarations;
use ts_rs::TS;

use super::{
    extract::{Body, Since},
    player::{Cookies, DeviceSecret, Player},
    typed::Typed,
    viewer::Viewer,
};
use crate::{refusal::Refusal, secret::TableId};

/// The page's declarations of everything that travels as JSON.
pub fn typescript() -> String {
    let mut all = quadradomino_jobs::declarations();
    super::declare(&mut all);
    super::player::declare(&mut all);
    all.finish()
}

pub(super) fn declare<Arguments, H: Signature<Arguments>>(all: &mut Declarations, method: &str, path: &str, _: H) {
    let fields = H::fields(all);
    all.list("Routes", &format!("{} {}", method.to_uppercase(), path.trim_start_matches("/api/")), &fields);
}

pub(super) trait Signature<Arguments> {
    fn fields(all: &mut Declarations) -> Vec<String>;
}

macro_rules! signatures {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<H, Running, $first: Part, $($rest: Part),*> Signature<($first, $($rest),*)> for H
        where
            H: Fn($first, $($rest),*) -> Running,
            Running: Future<Output: Part>,
        {
            fn fields(all: &mut Declarations) -> Vec<String> {
                [$first::field(all), $($rest::field(all),)* Running::Output::field(all)].into_iter().flatten().collect()
            }
        }
        signatures!($($rest)*);
    };
}

signatures!(A B C D E F);

/// An argument of a handler, or what it returns.
pub(super) trait Part {
    /// What it adds to the route's declaration, if the page's caller has to know of it.
    fn field(_: &mut Declarations) -> Option<String> {
        None
    }
}

impl<T> Part for State<T> {}
impl<T> Part for Extension<T> {}
impl Part for Cookies {}
impl Part for DeviceSecret {}
impl Part for Player {}
impl Part for Redirect {}
impl Part for Since {}
impl Part for Viewer {}

impl Part for TableId {
    fn field(all: &mut Declarations) -> Option<String> {
        Some(all.field::<Self>("id"))
    }
}

impl<T: TS + 'static> Part for Result<Query<T>, QueryRejection> {
    fn field(all: &mut Declarations) -> Option<String> {
        Some(all.field::<T>("query"))
    }
}

impl<T: TS + 'static, const LIMIT: usize> Part for Body<T, LIMIT> {
    fn field(all: &mut Declarations) -> Option<String> {
        Some(all.field::<T>("body"))
    }
}

impl<T: TS + 'static> Part for Json<T> {
    fn field(all: &mut Declarations) -> Option<String> {
        Some(all.field::<T>("output"))
    }
}

impl<T: TS + 'static> Part for Typed<T> {
    fn field(all: &mut Declarations) -> Option<String> {
        Json::<T>::field(all)
    }
}

impl<T: Part> Part for Result<T, Refusal> {
    fn field(all: &mut Declarations) -> Option<String> {
        T::field(all)
    }
}
