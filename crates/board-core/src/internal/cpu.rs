//! The choice of CPU features at run time, since `cargo install` ignores `.cargo/config.toml`.
//!
//! `#[target_feature]` reaches only the code that is inlined into the marked function. So hot code
//! is generic over a token, and re-enters [`Cpu::run`] in each function that is not inlined.
//! Each call of `run` is also a place where the compiler may stop inlining, which keeps a large
//! step that has several callers from being compiled once for each. Functions between two
//! such calls are `#[inline(always)]`.
//!
//! Every path gives the same results, node for node. `BOARDGAMES_CPU=portable` or `avx2` selects a
//! lesser one, except in a build that was made for a processor with AVX2.

#![allow(unsafe_code)]

use core::fmt::Debug;

/// A zero-sized proof that some CPU features are present.
pub trait Cpu: Copy + Debug + Send + Sync + 'static {
    /// Runs `work`, compiled with the features as far as it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The proof that vector code needs. The answer is known at compile time.
    fn avx2(self) -> Option<Avx2>;
}

/// What every processor has.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Cpu for Portable {
    #[inline]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        None
    }
}

/// AVX2, BMI1, BMI2, LZCNT and POPCNT. Only [`Avx2::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// The token, if this processor has the features. After the first call it costs one load.
    ///
    /// Without `std`, only features enabled at compile time count.
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        (level() >= AVX2).then_some(Self(()))
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        {
            #[inline]
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_features<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: a token exists only once these features have been detected.
            unsafe { with_features(work) }
        }
        #[cfg(not(target_arch = "x86_64"))]
        work()
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self)
    }
}

/// All that [`Avx2`] proves, with AVX-512 F and VL.
///
/// It runs the same vector code. The compiler then has twice the registers, and one instruction for
/// any logic of three operands.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Cpu for Avx512 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        {
            #[inline]
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512vl")]
            fn with_features<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: a token exists only once these features have been detected.
            unsafe { with_features(work) }
        }
        #[cfg(not(target_arch = "x86_64"))]
        work()
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self.0)
    }
}

/// One of the tokens, as a value.
#[derive(Clone, Copy, Debug)]
pub enum AnyCpu {
    /// See [`Portable`].
    Portable,
    /// See [`Avx2`].
    Avx2(Avx2),
    /// See [`Avx512`].
    Avx512(Avx512),
}

impl AnyCpu {
    /// The best that this processor has.
    #[inline(always)]
    pub fn detect() -> Self {
        Self::at(level())
    }

    /// Each that this processor has, for tests to compare.
    pub fn all() -> impl Iterator<Item = Self> {
        (PORTABLE..=level()).map(Self::at)
    }

    #[inline(always)]
    fn at(level: u8) -> Self {
        match level {
            AVX2 => Self::Avx2(Avx2(())),
            AVX512 => Self::Avx512(Avx512(Avx2(()))),
            _ => Self::Portable,
        }
    }
}

const PORTABLE: u8 = 1;
const AVX2: u8 = 2;
const AVX512: u8 = 3;

/// What the compiler was told that the processor has.
const BUILT_FOR: u8 = if !cfg!(all(
    target_arch = "x86_64",
    target_feature = "avx2",
    target_feature = "bmi1",
    target_feature = "bmi2",
    target_feature = "lzcnt",
    target_feature = "popcnt"
)) {
    PORTABLE
} else if cfg!(target_feature = "avx512vl") {
    AVX512
} else {
    AVX2
};

/// A build for one processor asks nothing, so that a caller's own loop has no check in it.
#[inline(always)]
fn level() -> u8 {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if BUILT_FOR == PORTABLE {
        return detection::level();
    }
    BUILT_FOR
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod detection {
    use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

    use super::{AVX2, AVX512, PORTABLE};

    const UNKNOWN: u8 = 0;

    static LEVEL: AtomicU8 = AtomicU8::new(UNKNOWN);

    #[inline(always)]
    pub(super) fn level() -> u8 {
        match LEVEL.load(Relaxed) {
            UNKNOWN => ask_processor(),
            level => level,
        }
    }

    #[cold]
    fn ask_processor() -> u8 {
        let has_avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        let has_avx512 =
            is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vl");
        let choice = std::env::var_os("BOARDGAMES_CPU").unwrap_or_default();
        let level = if !has_avx2 || choice == "portable" {
            PORTABLE
        } else if !has_avx512 || choice == "avx2" {
            AVX2
        } else {
            AVX512
        };
        LEVEL.store(level, Relaxed);
        level
    }
}
