//! What a machine costs to compile.

mod cost;
mod ours;
mod peers;
mod table;

use crate::contender::Contender;
use crate::filter::Filter;
use crate::markdown;
use crate::project::{self, Project};
use anyhow::Result;
use cost::Cost;
use ours::Shape;
use table::Table;

const SMALL: usize = 300;
const LARGE: usize = 3000;

const LIBRARIES: [Contender; 5] =
    [Contender::Hand, Contender::Ours, Contender::Statig, Contender::Smlang, Contender::RustFsm];

#[derive(Clone, Copy)]
enum Case {
    /// Everyone, on the table that all can express.
    Flat,
    /// What only this crate is measured on.
    Ours(Shape),
    Hello,
}

const CASES: [(&str, Case); 5] = [
    ("flat", Case::Flat),
    ("wildcards", Case::Ours(Shape::Wildcards)),
    ("nested", Case::Ours(Shape::Nested)),
    ("hooks", Case::Ours(Shape::Hooks)),
    ("hello", Case::Hello),
];

pub fn report(filter: &Filter) -> Result<()> {
    let cases = filter.rows(CASES, |(name, _)| name)?;
    let contenders = filter.contenders(&LIBRARIES);
    if cases.iter().any(|(_, case)| !matches!(case, Case::Hello)) {
        let (small, large) = (format!("{SMALL} states"), format!("{LARGE} states"));
        markdown::heading(
            "`cargo check` of the user's crate, 4 rules a state: processor time and peak memory",
            "Machine",
            [&small, &large, "Growth in time", "Growth in memory"],
        );
    }
    for (_, case) in cases {
        match case {
            Case::Flat => {
                for &contender in &contenders {
                    report_growth(contender.title(), contender, |table| flat(contender, table))?;
                }
            }
            Case::Ours(shape) => {
                let label = format!("{}, {}", Contender::Ours.title(), shape.description());
                report_growth(&label, Contender::Ours, |table| ours::source(table, shape))?;
            }
            Case::Hello => report_clean_builds(&contenders)?,
        }
    }
    Ok(())
}

/// A machine with a function `run` that drives it.
fn flat(contender: Contender, table: Table) -> String {
    match contender {
        Contender::Hand => peers::hand(table),
        Contender::Ours => ours::source(table, Shape::Flat),
        Contender::Statig => peers::statig(table),
        Contender::Smlang => peers::smlang(table),
        Contender::RustFsm => peers::rust_fsm(table),
        Contender::Boxed | Contender::Feed | Contender::Peer => {
            unreachable!("it is not among `LIBRARIES`")
        }
    }
}

fn project(purpose: &str, contender: Contender) -> Result<Project> {
    Project::new(&format!("{purpose}-{}", contender.name()), &project::dependency(contender), "")
}

fn report_growth(
    label: &str,
    contender: Contender,
    source: impl Fn(Table) -> String,
) -> Result<()> {
    let project = project("check", contender)?;
    // Builds the dependencies, so that only the user's crate is timed.
    project.write("src/lib.rs", "")?;
    project::run(&mut project.cargo("check"))?;

    let check = |states| {
        let source = source(Table { states });
        Cost::least(|| {
            project.write("src/lib.rs", &source)?;
            Cost::of(&mut project.cargo("check"))
        })
    };
    let (small, large) = (check(SMALL)?, check(LARGE)?);
    let cell = |cost: &Cost| format!("{:.2} s, {:.0} MiB", cost.processor_seconds, cost.mebibytes);
    markdown::row(
        label,
        &[
            cell(&small),
            cell(&large),
            format!("{:.1}×", large.processor_seconds / small.processor_seconds),
            format!("{:.1}×", large.mebibytes / small.mebibytes),
        ],
    );
    Ok(())
}

fn report_clean_builds(contenders: &[Contender]) -> Result<()> {
    markdown::heading(
        "Clean `cargo build` of a program with two states, downloads excluded",
        "Machine",
        ["Wall time", "Processor time"],
    );
    for &contender in contenders {
        let project = project("hello", contender)?;
        let machine = flat(contender, Table { states: 2 });
        project.write("src/main.rs", &format!("{machine}\nfn main() {{ run(Vec::new()); }}\n"))?;
        project::run(&mut project.cargo("fetch"))?;
        let cost = Cost::least(|| {
            project::run(&mut project.cargo("clean"))?;
            Cost::of(project.cargo("build").arg("--offline"))
        })?;
        let cells =
            [cost.wall_seconds, cost.processor_seconds].map(|seconds| format!("{seconds:.1} s"));
        markdown::row(contender.title(), &cells);
    }
    Ok(())
}
