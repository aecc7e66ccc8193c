//! The listener, with its outputs open.

use std::io;
use std::time::{Instant, SystemTime};

use events::{Cause, Event, Listener, Topics};
use parking_lot::Mutex;

use crate::configuration::{Configuration, Output, Target};
use crate::decorators::Moment;
use crate::file::{self, LogFile};
use crate::messages::{self, HeapSizes, KINDS, Message, Teller};

pub struct Log {
    topics: Topics,
    started: Instant,
    /// One lock, so that every output has the lines in the same order.
    writer: Mutex<Writer>,
}

struct Writer {
    teller: Teller,
    outputs: Vec<OpenOutput>,
}

struct OpenOutput {
    output: Output,
    file: Option<LogFile>,
}

impl Log {
    /// Opens the files now, so that one that cannot be written is known before the program starts.
    pub fn open(configuration: Configuration, heap: &HeapSizes) -> Result<Log, String> {
        let mut topics = Topics::NONE;
        let mut outputs = Vec::new();
        for output in configuration.outputs {
            for kind in KINDS.iter().filter(|kind| output.selections.show(kind.tags, kind.level)) {
                topics |= kind.topic;
            }
            outputs.push(OpenOutput::new(output)?);
        }
        let writer = Mutex::new(Writer { teller: Teller::default(), outputs });
        let log = Log { topics, started: Instant::now(), writer };
        log.writer.lock().write(&messages::opening(heap), log.now());
        Ok(log)
    }

    fn now(&self) -> Moment {
        Moment { time: SystemTime::now(), uptime: self.started.elapsed() }
    }
}

impl Listener for Log {
    fn topics(&self) -> Topics {
        self.topics
    }

    fn event(&self, cause: &Cause, event: &Event) {
        let mut writer = self.writer.lock();
        let messages = writer.teller.tell(cause, event);
        writer.write(&messages, self.now());
    }

    /// Nothing is ever pending.
    fn finish(&self) {}
}

impl Writer {
    fn write(&mut self, messages: &[Message], moment: Moment) {
        for message in messages {
            for output in &mut self.outputs {
                // A full disk or a closed stream is no reason to disturb the program.
                let _ = output.write(message, moment);
            }
        }
    }
}

impl OpenOutput {
    fn new(output: Output) -> Result<OpenOutput, String> {
        let Target::File(pattern) = &output.target else { return Ok(OpenOutput { output, file: None }) };
        let name = file::expand_name(pattern);
        let file = LogFile::open(platform::text::to_path(&name), output.rotation);
        let file = file.map_err(|error| format!("Error opening log file '{name}': {error}"))?;
        Ok(OpenOutput { output, file: Some(file) })
    }

    fn write(&mut self, Message { kind, text }: &Message, moment: Moment) -> io::Result<()> {
        if !self.output.selections.show(kind.tags, kind.level) {
            return Ok(());
        }
        let line = format!("{}{text}\n", self.output.decorators.prefix(kind, moment));
        match (&mut self.file, &self.output.target) {
            (Some(file), _) => file.write(line.as_bytes()),
            (None, Target::Stderr) => platform::embedder::write_error(line.as_bytes()),
            (None, _) => platform::embedder::write_output(line.as_bytes()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn topics(option: &str) -> Topics {
        let folder = tempfile::tempdir().unwrap();
        let mut configuration = Configuration::default();
        configuration.select(option, folder.path().join("log").to_str()).unwrap();
        Log::open(configuration, &HeapSizes { initial: 0, maximum: 0 }).unwrap().topics()
    }

    #[test]
    fn the_vm_is_asked_only_for_what_is_shown() {
        assert_eq!(topics("gc*,gc+age=trace,safepoint"), Topics::GC);
        assert_eq!(topics("all=warning"), Topics::NONE);
        assert_eq!(topics("class*"), Topics::LOAD | Topics::INIT);
    }
}
