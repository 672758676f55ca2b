//! The time and memory of one run of cargo, with the compilers that it starts.

use anyhow::{Context, Result, ensure};
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use wait4::Wait4;

pub struct Cost {
    pub wall_seconds: f64,
    pub processor_seconds: f64,
    /// The peak of the largest process.
    pub mebibytes: f64,
}

impl Cost {
    pub fn of(cargo: &mut Command) -> Result<Self> {
        let start = Instant::now();
        let mut child = cargo.args(["--color", "never"]).stderr(Stdio::piped()).spawn()?;
        let log = io::read_to_string(child.stderr.take().context("cargo has no stderr")?)?;
        let end = child.wait4()?;
        let wall_seconds = start.elapsed().as_secs_f64();
        ensure!(end.status.success(), "{cargo:?} failed:\n{log}");
        ensure!(
            log.contains("Checking") || log.contains("Compiling"),
            "{cargo:?} had nothing to do"
        );
        // Printing thousands of warnings would be timed as if it were the library's work.
        ensure!(!log.contains("generated"), "{cargo:?} warned:\n{log}");
        Ok(Self {
            wall_seconds,
            processor_seconds: (end.rusage.utime + end.rusage.stime).as_secs_f64(),
            mebibytes: f64::from(u32::try_from(end.rusage.maxrss / 1024)?) / 1024.0,
        })
    }

    /// The best of up to three runs, since noise only adds. A slow build is not repeated.
    pub fn least(measure: impl Fn() -> Result<Self>) -> Result<Self> {
        let start = Instant::now();
        let mut least = measure()?;
        for _ in 1..3 {
            if start.elapsed() > Duration::from_secs(20) {
                break;
            }
            let next = measure()?;
            least.wall_seconds = least.wall_seconds.min(next.wall_seconds);
            least.processor_seconds = least.processor_seconds.min(next.processor_seconds);
            least.mebibytes = least.mebibytes.min(next.mebibytes);
        }
        Ok(least)
    }
}
