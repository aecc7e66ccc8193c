//! A process has one VM, so this is one test.

use std::sync::{Arc, Mutex};

use demitasse_vm::events::{Cause, Event, Listener, Topics};
use demitasse_vm::{Error, Library, Options, Value};

#[derive(Default)]
struct Log(Mutex<Vec<String>>);

impl Listener for Log {
    fn topics(&self) -> Topics {
        Topics::LOAD
    }

    fn event(&self, _: &Cause, event: &Event) {
        if let Event::Loaded { class, .. } = event {
            self.0.lock().unwrap().push(class.name.clone());
        }
    }

    fn finish(&self) {
        self.0.lock().unwrap().push("finished".into());
    }
}

#[test]
fn a_program_calls_java_and_hears_its_events() {
    let log = Arc::new(Log::default());
    demitasse_vm::listen(log.clone());
    let mut options = Options::new(Library::Embedded);
    options.properties.push(("greeting".into(), "γειά".into()));
    let text = |text: &str| Value::String(text.into());
    let result = demitasse_vm::run(options, |vm| {
        let mut call = |class: &str, name, descriptor, arguments: &[Value]| {
            vm.call_static(&format!("java.{class}"), name, descriptor, arguments)
        };
        const PARSE: &str = "(Ljava/lang/String;)I";
        assert_eq!(call("lang.Math", "max", "(JJ)J", &[Value::Long(-1), Value::Long(1 << 40)])?, Value::Long(1 << 40));
        assert_eq!(call("lang.Math", "abs", "(D)D", &[Value::Double(-0.5)])?, Value::Double(0.5));
        assert_eq!(call("lang.Character", "isDigit", "(C)Z", &[Value::Char(55)])?, Value::Boolean(true));
        let property = "(Ljava/lang/String;)Ljava/lang/String;";
        assert_eq!(call("lang.System", "getProperty", property, &[text("greeting")])?, text("γειά"));
        assert_eq!(call("lang.System", "getProperty", property, &[text("unset")])?, Value::Null);
        assert_eq!(call("util.List", "of", "()Ljava/util/List;", &[])?, Value::Object("[]".into()));

        let thrown = call("lang.Integer", "parseInt", PARSE, &[text("x")]).unwrap_err();
        assert_eq!(thrown.to_string(), "java.lang.NumberFormatException: For input string: \"x\"");
        let missing = call("lang.Absent", "run", "()V", &[]).unwrap_err();
        assert_eq!(missing.to_string(), "java.lang.ClassNotFoundException: java.lang.Absent");
        for arguments in [&[][..], &[Value::Int(1)], &[text("1"), text("2")], &[Value::Object("1".into())]] {
            assert!(matches!(call("lang.Integer", "parseInt", PARSE, arguments), Err(Error::Call(_))));
        }
        assert!(matches!(call("lang.String", "length", "()I", &[]), Err(Error::Call(_))));
        call("lang.Integer", "parseInt", PARSE, &[text("42")])
    });
    assert_eq!(result, Ok(Value::Int(42)));

    let heard = log.0.lock().unwrap().clone();
    assert_eq!((heard[0].as_str(), heard[heard.len() - 1].as_str()), ("java.lang.Object", "finished"));
    assert!(heard.iter().any(|name| name == "java.lang.NumberFormatException"));
    assert!(matches!(demitasse_vm::run(Options::new(Library::Embedded), |_| Ok(())), Err(Error::Start(_))));
}
