//! A traced copy as an ordinary program. Its variables start at zero, so it shows the mistakes that
//! an unset one hides.

use super::records::own_output;
use crate::engine::run::host::{Batch, Build, Host, Limits, Refusal, Run};
use crate::engine::source::Source;

/// A host that leaves the records out of what is printed.
pub struct WithoutRecords<'a, H>(pub &'a H);

fn without_records(run: &Run) -> Run {
    Run {
        stdout: own_output(&run.stdout),
        stderr: Vec::new(),
        ..*run
    }
}

impl<H: Host> Host for WithoutRecords<'_, H> {
    type Program = H::Program;
    type Error = H::Error;

    async fn build(
        &self,
        source: &Source,
        limits: Limits,
    ) -> Result<Result<Build<H::Program>, Refusal>, H::Error> {
        self.0.build(source, limits).await
    }

    async fn run(
        &self,
        program: &H::Program,
        batch: Batch<'_>,
        ran: &mut dyn FnMut(Run),
    ) -> Result<(), H::Error> {
        let is_last = &|index, run: &Run| (batch.is_last)(index, &without_records(run));
        let ran = &mut |run: Run| ran(without_records(&run));
        self.0.run(program, Batch { is_last, ..batch }, ran).await
    }
}
