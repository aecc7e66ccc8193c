//! The command `help`.

use runtime::Thread;

use super::{Access, Arguments, Command, Outcome, Parameter, Role};

pub const COMMANDS: &[Command] = &[Command {
    name: "help",
    description: "List the commands, or describe one.",
    impact: "Low",
    access: Access::Monitor,
    parameters: &[
        Parameter::new("command name", Role::Optional, "The command to describe"),
        Parameter::new("-all", Role::Switch, "Say what each command does"),
    ],
    run: help,
}];

fn help(_: &mut Thread, arguments: &Arguments) -> Outcome {
    if let Some(name) = arguments.get("command name") {
        let unknown = || format!("Help unavailable : '{name}' : No such command\n");
        return Ok(super::find(name, arguments.source()).map_or_else(unknown, describe));
    }
    let commands = super::all(arguments.source()).into_iter();
    if arguments.is_on("-all") {
        return Ok(commands.map(|command| format!("{}\n\t{}\n\n", command.name, command.description)).collect());
    }
    let names: String = commands.map(|command| format!("{}\n", command.name)).collect();
    Ok(format!("The following commands are available:\n{names}\nUse 'help <command>' to learn more of one.\n"))
}

pub fn describe(command: &Command) -> String {
    let Command { name, description, impact, parameters, .. } = command;
    let (options, arguments): (Vec<_>, Vec<_>) = parameters.iter().partition(|parameter| parameter.is_option());
    let mut text = format!("{name}\n{description}\n\nImpact: {impact}\n\nSyntax : {name}");
    if !options.is_empty() {
        text += " [options]";
    }
    for Parameter { name, role, .. } in &arguments {
        text += &if *role == Role::Required { format!(" <{name}>") } else { format!(" [<{name}>]") };
    }
    text += "\n";
    for (heading, parameters) in [("Arguments:", arguments), ("Options: (as <key> or <key>=<value>)", options)] {
        if !parameters.is_empty() {
            text += &format!("\n{heading}\n");
        }
        for parameter in parameters {
            let note = if parameter.role == Role::Required { "" } else { "[optional] " };
            text += &format!("\t{} : {note}{} ({})\n", parameter.name, parameter.description, parameter.type_name());
        }
    }
    text
}
