//! Wall time. The contenders take turns and are compared within each round, so that a busy or
//! throttled machine slows them alike.

use crate::contender::Contender;
use crate::filter::Filter;
use crate::markdown;
use crate::workloads::{self, Table, Workload};
use anyhow::{Context, Result};
use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 41;

pub fn report(filter: &Filter) -> Result<()> {
    let workloads = filter.rows(workloads::timed(), |workload| workload.name)?;
    let title =
        format!("Wall time, and its ratio to hand-written: median (quartiles) of {ROUNDS} rounds");
    for table in Table::all(&workloads, filter) {
        table.print_heading(&title);
        for workload in table.workloads {
            let times = race(workload, &table.contenders);
            let hand = times[0].as_ref().context("nothing hand-written to compare with")?;
            markdown::sparse_row(workload.name, &times, |times| {
                if std::ptr::eq(times, hand) {
                    let [low, median, high] = quartiles(times.clone());
                    format!("{median:.2} ns ({low:.2}–{high:.2})")
                } else {
                    let ratios = times.iter().zip(hand).map(|(time, hand)| time / hand);
                    let [low, median, high] = quartiles(ratios.collect());
                    format!("{median:.2}× ({low:.2}–{high:.2})")
                }
            });
        }
    }
    Ok(())
}

/// For each contender, its nanoseconds a step in each round.
fn race(workload: &Workload, contenders: &[Contender]) -> Vec<Option<Vec<f64>>> {
    let mut runners: Vec<_> = contenders
        .iter()
        .map(|&contender| {
            let mut run = (workload.entry(contender)?.prepare)();
            // Untimed, to warm the caches and the allocator.
            run();
            Some((run, Vec::new()))
        })
        .collect();
    let mut order: Vec<_> = runners.iter_mut().flatten().collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..ROUNDS {
        rng.shuffle(&mut order);
        for (run, times) in &mut order {
            let start = Instant::now();
            black_box(run());
            times.push(start.elapsed().as_secs_f64() * 1e9 / f64::from(workload.steps));
        }
    }
    runners.into_iter().map(|runner| runner.map(|(_, times)| times)).collect()
}

pub fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[(values.len() - 1) * quarter / 4])
}
