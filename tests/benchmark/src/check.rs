//! Shows that the contenders do the same work, without which no other figure means anything.

use crate::filter::Filter;
use crate::markdown;
use crate::workloads::{self, Table};
use anyhow::{Result, ensure};

pub fn report(filter: &Filter) -> Result<()> {
    let workloads = filter.rows(workloads::all(), |workload| workload.name)?;
    let mut failures = Vec::new();
    for table in Table::all(&workloads, filter) {
        table.print_heading("Checksums");
        for workload in table.workloads {
            let checksums: Vec<Option<u32>> = table
                .contenders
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
    }
    ensure!(failures.is_empty(), "checksums differ or are zero in {}", failures.join(", "));
    Ok(())
}
