//! Embeds the VM: calls the class library, catches an exception, and watches classes being initialized.
//!
//! `cargo run -p demitasse-vm --example embed`

use std::sync::Arc;

use demitasse_vm::events::{Cause, Event, Listener, Topics};
use demitasse_vm::{Error, Library, Options, Value};

struct Watcher;

impl Listener for Watcher {
    fn topics(&self) -> Topics {
        Topics::INIT
    }

    fn event(&self, cause: &Cause, event: &Event) {
        if let (Event::InitStarted { class, trigger }, Some(at)) = (event, &cause.at)
            && class.name.ends_with("Exception")
        {
            println!("{} is initialized for {trigger:?} at {at}", class.name);
        }
    }

    fn finish(&self) {}
}

fn main() -> Result<(), Error> {
    demitasse_vm::listen(Arc::new(Watcher));
    demitasse_vm::run(Options::new(Library::Embedded), |vm| {
        for text in ["42", "forty-two"] {
            match vm.call_static(
                "java.lang.Integer",
                "parseInt",
                "(Ljava/lang/String;)I",
                &[Value::String(text.into())],
            ) {
                Ok(number) => println!("{text} is {number:?}"),
                Err(error) => println!("{text} throws {error}"),
            }
        }
        Ok(())
    })
}
