//! Sending reasons and findings.

use events::{Cause, Details, Finding, Reason, Report, Topics};

use crate::{Activation, Thread, listeners, listening};

/// Whether anyone wants the reasons of this topic.
#[inline(always)]
pub fn wanted(topic: Topics) -> bool {
    listening(Topics::REASONS) && listening(topic)
}

impl Thread<'_> {
    /// Says why the event of this topic that the thread reports next happens, if `find` can tell.
    #[inline(always)]
    pub fn report_reason(&self, topic: Topics, find: impl FnOnce() -> Option<Reason>) {
        if wanted(topic)
            && let Some(reason) = find()
        {
            self.send_reasoned(topic, &Report::Reason(reason));
        }
    }

    /// Reports what `find` finds, and puts it down to the program's nearest instruction.
    #[inline(always)]
    pub fn report_finding(&self, topic: Topics, find: impl FnOnce() -> Option<Finding>) {
        if wanted(topic)
            && let Some(finding) = find()
        {
            self.send_reasoned(topic, &Report::Finding(finding));
        }
    }

    #[cold]
    fn send_reasoned(&self, topic: Topics, report: &Report) {
        let at = self.activations().find(|activation| activation.is_programs());
        let cause = Cause { thread: self.current_name(), at: at.map(Activation::location) };
        for listener in listeners().iter().filter(|listener| listener.topics().contains(topic | Topics::REASONS)) {
            listener.report(&cause, report, &Details::default());
        }
    }
}

impl Activation {
    /// Whether its method is neither the bootstrap loader's, nor the VM's own making, nor the source launcher's.
    pub fn is_programs(self) -> bool {
        let class = self.method.class;
        !class.loader.is_boot() && !class.traits.hidden && !class.name.starts_with("com/sun/tools/javac/launcher/")
    }

    /// The instruction that it is at. A native method has none.
    pub fn instruction(self) -> Option<classfile::bytecode::Bytecode<'static>> {
        let decoded = classfile::bytecode::decode(self.method.code()?.bytes, self.bci.into());
        decoded.ok().map(|(instruction, _)| instruction)
    }
}
