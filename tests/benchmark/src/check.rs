//! Shows that the contenders do the same work, without which no other figure means anything.

use crate::contender::Contender;
use crate::filter::Filter;
use crate::{markdown, workloads};
use anyhow::{Result, ensure};

pub fn report(filter: &Filter) -> Result<()> {
    let workloads = filter.rows(workloads::all(), |workload| workload.name)?;
    let contenders = filter.contenders(&Contender::ALL);
    markdown::contender_heading("Checksums", "Workload", &contenders);
    let mut failures = Vec::new();
    for workload in workloads {
        let checksums: Vec<Option<u32>> = contenders
            .iter()
            .map(|&contender| workload.entry(contender).map(|entry| (entry.prepare)()()))
            .collect();
        markdown::sparse_row(workload.name, &checksums, |checksum| format!("{checksum:08x}"));
        // Zero is what machines that do nothing agree on.
        if checksums
            .iter()
            .flatten()
            .any(|&checksum| checksum == 0 || Some(checksum) != checksums[0])
        {
            failures.push(workload.name);
        }
    }
    ensure!(failures.is_empty(), "checksums differ or are zero in {}", failures.join(", "));
    Ok(())
}
