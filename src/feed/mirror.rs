//! Converts between the simulation's types and the feed's.

use bevy::math::{DVec2, IVec2};
use minicbor::bytes::ByteVec;
use smallvec::SmallVec;

use crate::{
    content::{Cell, Files, Keyword},
    people::{Character, Name},
    seats::{SeatId, TeamId},
};

/// A type of the feed that stands for the game's `Own` one.
pub trait Mirror<Own> {
    fn of(own: &Own) -> Self;

    fn restore(&self) -> Own;
}

/// Declares types of the feed, each `= ` the type that it mirrors, with a tag before each field and variant.
///
/// A field that is added later is an `Option` with the last tag, and is `None` in any match that an earlier
/// release could play. It then takes no bytes, so that match's replay still verifies. After a struct, `..base` supplies the fields that the feed leaves out.
macro_rules! mirror {
    () => {};
    (
        $(#[$meta:meta])*
        struct $name:ident = $own:ty { $($(#[$field_meta:meta])* $tag:literal $field:ident: $type:ty),+ $(,)? }
        $(..$base:block)?
        ;
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, minicbor::Encode, minicbor::Decode)]
        pub struct $name {
            $($(#[$field_meta])* #[n($tag)] pub $field: $type,)+
        }

        const _: () = {
            type Own = $own;
            impl $crate::feed::Mirror<Own> for $name {
                #[inline]
                fn of(own: &Own) -> Self {
                    Self { $($field: $crate::feed::Mirror::of(&own.$field),)+ }
                }

                fn restore(&self) -> Own {
                    Own { $($field: $crate::feed::Mirror::restore(&self.$field),)+ $(..$base)? }
                }
            }
        };
        $crate::feed::mirror! { $($rest)* }
    };
    (
        $(#[$meta:meta])*
        enum $name:ident = $own:ty {
            $(
                $tag:tt $variant:ident
                $(($($part_tag:tt $part:ident: $part_type:ty),+))?
                $({ $($(#[$field_meta:meta])* $field_tag:literal $field:ident: $type:ty),+ })?
            ),+ $(,)?
        };
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, minicbor::Encode, minicbor::Decode)]
        #[cbor(flat)]
        pub enum $name {
            $(
                #[n($tag)] $variant
                $(($(#[n($part_tag)] $part_type),+))?
                $({ $($(#[$field_meta])* #[n($field_tag)] $field: $type),+ })?,
            )+
        }

        const _: () = {
            type Own = $own;
            impl $crate::feed::Mirror<Own> for $name {
                #[inline]
                fn of(own: &Own) -> Self {
                    match own {$(
                        Own::$variant $(($($part),+))? $({ $($field),+ })? => Self::$variant
                            $(($($crate::feed::Mirror::of($part)),+))?
                            $({ $($field: $crate::feed::Mirror::of($field)),+ })?,
                    )+}
                }

                fn restore(&self) -> Own {
                    match self {$(
                        Self::$variant $(($($part),+))? $({ $($field),+ })? => Own::$variant
                            $(($($crate::feed::Mirror::restore($part)),+))?
                            $({ $($field: $crate::feed::Mirror::restore($field)),+ })?,
                    )+}
                }
            }
        };
        $crate::feed::mirror! { $($rest)* }
    };
}
pub(crate) use mirror;

/// Mirrors by one expression each way.
macro_rules! mirror_by {
    ($($wire:ty = $own:ty: |$from:pat_param| $of:expr, |$back:pat_param| $restore:expr;)+) => {$(
        impl $crate::feed::Mirror<$own> for $wire {
            #[inline]
            fn of($from: &$own) -> Self {
                $of
            }

            fn restore(&self) -> $own {
                let $back = self;
                $restore
            }
        }
    )+};
}
pub(super) use mirror_by;

macro_rules! mirror_as_itself {
    ($($plain:ty),+) => {
        mirror_by! { $($plain = $plain: |own| own.clone(), |wire| wire.clone();)+ }
    };
}

mirror_as_itself!(bool, u8, u16, u32, u64, usize, i32, i64, String);

/// Files by path.
pub type FileList = Vec<(String, ByteVec)>;

mirror_by! {
    Option<u32> = u32: |&count| (count > 0).then_some(count), |count| count.unwrap_or(0);
    u8 = SeatId: |seat| seat.0, |&seat| SeatId(seat);
    u8 = TeamId: |team| team.0, |&team| TeamId(team);
    String = Name: |name| name.to_string(), |text| Name::new(text);
    String = Character:
        |character| character.name().into(),
        |name| Character::recognise(name).unwrap_or(Character::Chef);
    [i32; 2] = Cell: |cell| [cell.x, cell.y], |&[x, y]| Cell::new(x, y);
    [i32; 2] = IVec2: |vector| vector.to_array(), |&pair| pair.into();
    [f64; 2] = DVec2: |vector| vector.to_array(), |&pair| pair.into();
    FileList = Files:
        |files| files.iter().map(|(path, bytes)| (path.to_owned(), bytes.to_vec().into())).collect(),
        |list| list.iter().map(|(path, bytes)| (path.clone(), bytes.to_vec())).collect::<Vec<_>>().into();
}

impl<Own, Wire: Mirror<Own>> Mirror<Option<Own>> for Option<Wire> {
    fn of(own: &Option<Own>) -> Self {
        own.as_ref().map(Wire::of)
    }

    fn restore(&self) -> Option<Own> {
        self.as_ref().map(Wire::restore)
    }
}

impl<Own, Wire: Mirror<Own>> Mirror<Vec<Own>> for Vec<Wire> {
    fn of(own: &Vec<Own>) -> Self {
        own.iter().map(Wire::of).collect()
    }

    fn restore(&self) -> Vec<Own> {
        self.iter().map(Wire::restore).collect()
    }
}

impl<Own, Wire: Mirror<Own>> Mirror<SmallVec<[Own; 2]>> for Vec<Wire> {
    fn of(own: &SmallVec<[Own; 2]>) -> Self {
        own.iter().map(Wire::of).collect()
    }

    fn restore(&self) -> SmallVec<[Own; 2]> {
        self.iter().map(Wire::restore).collect()
    }
}

impl<Own, Wire: Mirror<Own>, const N: usize> Mirror<[Own; N]> for [Wire; N] {
    fn of(own: &[Own; N]) -> Self {
        own.each_ref().map(Wire::of)
    }

    fn restore(&self) -> [Own; N] {
        self.each_ref().map(Wire::restore)
    }
}

impl<OwnA, OwnB, A: Mirror<OwnA>, B: Mirror<OwnB>> Mirror<(OwnA, OwnB)> for (A, B) {
    fn of((a, b): &(OwnA, OwnB)) -> Self {
        (A::of(a), B::of(b))
    }

    fn restore(&self) -> (OwnA, OwnB) {
        (self.0.restore(), self.1.restore())
    }
}
