//! What pressing a widget means, as an enum for each screen, and the id by which scripts know it.

use std::fmt::{self, Write};
use std::ops::Deref;

use arrayvec::ArrayString;
use serde::Serialize;

/// Usually made by [`actions!`](crate::actions).
pub trait Action: Copy + 'static {
    fn id(self) -> WidgetId;

    /// The key of its widget's label, unless the widget is given another.
    fn key(self) -> &'static str;
}

/// Declares an enum of actions, each with its id. An id names its fields as `format!` does.
///
/// ```text
/// actions! {
///     enum MenuAction {
///         Back = "back",
///         Level(number: usize) = "level-{number}",
///     }
/// }
/// ```
#[macro_export]
macro_rules! actions {
    (
        $(#[$about:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$note:meta])* $action:ident $(($($field:ident: $type:ty),+))? = $id:literal,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$note])* $action $(($($type),+))?,)*
        }

        impl $crate::ui::Action for $name {
            fn id(self) -> $crate::ui::WidgetId {
                match self {
                    $(Self::$action $(($($field),+))? => {
                        $crate::ui::WidgetId::new(format_args!($id $($(, $field = $field)+)?))
                    })*
                }
            }

            fn key(self) -> &'static str {
                match self {
                    $(Self::$action { .. } => $id,)*
                }
            }
        }
    };
}

actions! {
    /// For a screen that has no buttons.
    pub enum NoAction {}
}

actions! {
    /// For a screen whose only button leads back.
    pub enum BackAction {
        Back = "back",
    }
}

/// A short text, held in place since widgets are listed anew on every frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct WidgetId(ArrayString<24>);

impl WidgetId {
    pub fn new(text: fmt::Arguments) -> Self {
        let mut id = ArrayString::new();
        let written = id.write_fmt(text);
        debug_assert!(written.is_ok(), "the id {text} is too long");
        Self(id)
    }
}

impl From<&str> for WidgetId {
    fn from(text: &str) -> Self {
        Self::new(format_args!("{text}"))
    }
}

impl Deref for WidgetId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl PartialEq<&str> for WidgetId {
    fn eq(&self, other: &&str) -> bool {
        **self == **other
    }
}

impl fmt::Display for WidgetId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl fmt::Debug for WidgetId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
