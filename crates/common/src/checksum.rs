//! FNV-1a (64 bits) over explicit little-endian fields.
//!
//! `std::hash::Hash` is not used: what it feeds a hasher varies by platform and compiler.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(pub u64);

impl Checksum {
    pub fn of_bytes(bytes: &[u8]) -> Self {
        let mut sum = FnvHasher::default();
        sum.write(bytes);
        Self(sum.finish())
    }

    pub fn of(value: &impl Digest) -> Self {
        let mut sum = Sum(FnvHasher::default());
        sum.add(value);
        Self(sum.0.finish())
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

/// A checksum in the making.
pub struct Sum(FnvHasher);

impl Sum {
    pub fn add(&mut self, value: &impl Digest) -> &mut Self {
        value.digest(self);
        self
    }
}

/// A value that names the fields that its checksum covers.
pub trait Digest {
    fn digest(&self, sum: &mut Sum);
}

macro_rules! digest_little_endian {
    ($($integer:ty),*) => {$(
        impl Digest for $integer {
            fn digest(&self, sum: &mut Sum) {
                sum.0.write(&self.to_le_bytes());
            }
        }
    )*};
}
digest_little_endian!(u8, u16, u32, u64, i16, i32);

impl Digest for bool {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&u8::from(*self));
    }
}

impl Digest for Ticks {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.0);
    }
}

impl<T: Digest> Digest for Option<T> {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.is_some());
        if let Some(value) = self {
            sum.add(value);
        }
    }
}

impl<A: Digest, B: Digest> Digest for (A, B) {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.0).add(&self.1);
    }
}

impl<T: Digest> Digest for &[T] {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&(self.len() as u32));
        for item in *self {
            sum.add(item);
        }
    }
}
