//! The page's types, made from those that the server sends and reads.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::lists::{ListOrder, ListPage, Pick};
use crate::reports::{ProgressPage, ReportOrder};
use crate::wire::{Library, NewGame, Order, Reply};

/// The content of `page/types.d.ts`.
pub fn typescript() -> String {
    let mut found = Declarations(BTreeMap::new(), Config::new().with_large_int("number"));
    found.visit::<(Library, ListOrder, ListPage, Pick, NewGame, Order, Reply, controller::Tree)>();
    found.visit::<(ProgressPage, ReportOrder)>();
    found.0.into_values().collect()
}

struct Declarations(BTreeMap<String, String>, Config);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let Self(found, config) = self;
        // Only the types that we derive have a declaration.
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}\n\n", T::docs().unwrap_or_default(), T::decl(config));
            found.insert(T::ident(config), declaration);
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}
