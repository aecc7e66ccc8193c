//! `DiagnosticCommandMBean`, which has an operation for each of `jcmd`'s commands that is fit for a remote caller.

use natives::pure;
use natives::table::{Table, checked};
use runtime::{Handle, KnownClass, KnownMethod, Object, Result, Thread, Value, errors, known_classes, native, strings};

use crate::commands::{self, Access, Command, Parameter, Role, Source};

static INFO: KnownClass = KnownClass::new("com/sun/management/internal/DiagnosticCommandInfo");
static ARGUMENT_INFO: KnownClass = KnownClass::new("com/sun/management/internal/DiagnosticCommandArgumentInfo");
static AS_LIST: KnownMethod = KnownMethod::new("java/util/Arrays", "asList", "([Ljava/lang/Object;)Ljava/util/List;");

pub static NATIVES: Table = checked(&[(
    "com/sun/management/internal/DiagnosticCommandImpl",
    &[
        ("getDiagnosticCommands", "()[Ljava/lang/String;", native!(names)),
        (
            "getDiagnosticCommandInfo",
            "([Ljava/lang/String;)[Lcom/sun/management/internal/DiagnosticCommandInfo;",
            native!(infos),
        ),
        ("executeDiagnosticCommand", "(Ljava/lang/String;)Ljava/lang/String;", native!(execute)),
        // It would tell of new commands, and there never are any.
        ("setNotificationEnabled", "(Z)V", pure!(|| ())),
    ],
)]);

fn names<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    let class = known_classes::STRING.get(thread)?;
    thread.new_array_from(class, &commands::all(Source::Bean), |thread, it| strings::new(thread, it.name).map(Some))
}

fn execute<'s>(thread: &mut Thread<'s>, _: Handle, line: Handle) -> Result<Handle<'s>> {
    let line = strings::to_string(thread, line);
    let output = commands::execute(thread, &line, Source::Bean).map_err(|failure| failure.throw(thread))?;
    strings::new(thread, &output)
}

fn infos<'s>(thread: &mut Thread<'s>, _: Handle, names: Handle) -> Result<Handle<'s>> {
    let named =
        |index| commands::find(&strings::to_string(thread, names.reference_element(thread, index)?), Source::Bean);
    let commands: Option<Vec<_>> = (0..names.length()).map(named).collect();
    let commands = commands.ok_or_else(|| thread.throw(errors::ILLEGAL_ARGUMENT, "Unknown diagnostic command"))?;
    let class = INFO.get(thread)?;
    thread.new_array_from(class, &commands, |thread, command| info(thread, command).map(Some))
}

fn info<'s>(thread: &mut Thread<'s>, command: &Command) -> Result<Handle<'s>> {
    const PLAIN: &str = "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;ZLjava/util/List;)V";
    const WITH_PERMISSION: &str = "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;\
                                   Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;ZLjava/util/List;)V";
    let class = INFO.get(thread)?;
    let mut arguments = texts(thread, &[command.name, command.description, command.impact])?;
    // A library that has no security manager takes no permission.
    let has_permission = class.declared_method("<init>", WITH_PERMISSION).is_some();
    if has_permission {
        let name = if command.access == Access::Monitor { "monitor" } else { "control" };
        arguments.extend(texts(thread, &["java.lang.management.ManagementPermission", name])?);
        arguments.push(Value::NULL);
    }
    let is_enabled = true;
    arguments.extend([is_enabled.into(), parameter_list(thread, command.parameters)?]);
    thread.construct(class, if has_permission { WITH_PERMISSION } else { PLAIN }, &arguments)
}

fn parameter_list<'s>(thread: &mut Thread<'s>, parameters: &[Parameter]) -> Result<Value<'s>> {
    const DESCRIPTOR: &str = "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;ZZZI)V";
    let class = ARGUMENT_INFO.get(thread)?;
    let mut places = 0..;
    let array = thread.new_array_from(class, parameters, |thread, parameter| {
        let mut arguments = texts(thread, &[parameter.name, parameter.description, parameter.type_name()])?;
        arguments.push(if parameter.role == Role::Switch {
            strings::new(thread, "false")?.into()
        } else {
            Value::NULL
        });
        let (is_mandatory, may_repeat) = (parameter.role == Role::Required, false);
        arguments.extend([is_mandatory, parameter.is_option(), may_repeat].map(Value::from));
        let place = if parameter.is_option() { None } else { places.next() };
        arguments.push(Value::Int(place.unwrap_or(-1)));
        thread.construct(class, DESCRIPTOR, &arguments).map(Some)
    })?;
    AS_LIST.call(thread, &[array.into()])
}

fn texts<'s>(thread: &mut Thread<'s>, texts: &[&str]) -> Result<Vec<Value<'s>>> {
    texts.iter().map(|text| strings::new(thread, text).map(Value::from)).collect()
}
