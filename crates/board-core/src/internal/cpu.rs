//! The choice of CPU features at run time, since `cargo install` ignores `.cargo/config.toml`.
//!
//! `#[target_feature]` reaches only the code that is inlined into the marked function. So hot code
//! is generic over a token, and re-enters [`Cpu::run`] in each function that is not inlined.
//! Each call of `run` is also a place where the compiler may stop inlining, which keeps a large
//! step that has several callers from being compiled once for each. Functions between two
//! such calls are `#[inline(always)]`.
//!
//! The portable path gives the same results, node for node. `BOARDGAMES_CPU=portable` selects it.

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
    /// Without `std`, only features enabled at compile time count. With it, setting the
    /// environment variable `BOARDGAMES_CPU` to `portable` turns them off.
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        detection::has_avx2().then_some(Self(()))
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

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod detection {
    use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

    const UNKNOWN: u8 = 0;
    const ABSENT: u8 = 1;
    const PRESENT: u8 = 2;

    static STATE: AtomicU8 = AtomicU8::new(UNKNOWN);

    #[inline(always)]
    pub(super) fn has_avx2() -> bool {
        let state = STATE.load(Relaxed);
        state == PRESENT || (state == UNKNOWN && ask_processor())
    }

    #[cold]
    fn ask_processor() -> bool {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
            && std::env::var_os("BOARDGAMES_CPU").is_none_or(|choice| choice != "portable");
        STATE.store(if present { PRESENT } else { ABSENT }, Relaxed);
        present
    }
}

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
mod detection {
    #[inline(always)]
    pub(super) fn has_avx2() -> bool {
        cfg!(all(
            target_arch = "x86_64",
            target_feature = "avx2",
            target_feature = "bmi1",
            target_feature = "bmi2",
            target_feature = "lzcnt",
            target_feature = "popcnt"
        ))
    }
}
