//! The `demitasse` command: `java`'s command line, turned into a VM and a program to run on it.
//!
//! `command` sorts the words, `flags` reads those meant for the VM, and `library` chooses the class
//! library. Everything that can be refused is refused here, before a VM exists.

mod argument_file;
mod charset;
mod check_library;
mod class_path;
mod command;
mod console;
mod environment;
mod explaining;
mod failure;
mod flags;
mod hints;
mod invocation;
mod java_home;
mod lessons;
mod library;
mod memory;
mod modules;
mod program;
mod reports;
mod version;
mod words;

use command::{Action, Command};
use console::{Stream, say};
use failure::LaunchError;
use flags::Configuration;
use hints::Hint;
use library::Choice;
use platform::text;
use std::process::ExitCode;
use std::sync::Arc;
use version::Style;
use vm::{Launch, Vm};

const HELP: &str = include_str!("help.txt");

fn main() -> ExitCode {
    vm::report_faults();
    vm::address_space::economize();
    if std::env::var_os("RUST_LOG").is_some() {
        env_logger::init();
    }
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.print();
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), LaunchError> {
    let words = || std::env::args_os().skip(1).map(text::from_os);
    let inherited = environment::launcher_options()?;
    let mut command = Command::parse(inherited.clone(), words())?;
    if let Some(name) = &command.lesson {
        command = Command::parse(inherited, lessons::prepare(name, &command, words())?)?;
    }
    if command.action == Action::ListLessons {
        say(Stream::Stdout, &lessons::list());
        return Ok(());
    }
    if let Action::Help(stream) = command.action {
        say(stream, HELP);
        return Ok(());
    }
    let choice = library::choose(&command.library)?;
    run_on(&choice, command).map_err(|failure| choice.explain(failure))
}

fn run_on(choice: &Choice, mut command: Command) -> Result<(), LaunchError> {
    let mut configuration = flags::read(choice.library.clone(), std::mem::take(&mut command.flags))?;
    if let Some(answer) = &configuration.answer {
        say(Stream::Stdout, answer);
        return Ok(());
    }
    let options = &mut configuration.options;
    choice.inform(options);
    command.reports.iter().try_for_each(|report| report.prepare(options))?;
    if let Action::Run(launch) = &command.action {
        program::prepare(launch, &command, options)?;
        explaining::describe(launch, &mut command.explain);
    }
    if command.check_library && matches!(command.action, Action::Run(_) | Action::Nothing) {
        return check_library::run(&command, options);
    }
    // `-version` boots the VM, so that it shows whether the other options work.
    let boots = matches!(command.version, Some(Style::Long(_))) && command.action == Action::Version;
    if boots || matches!(command.action, Action::Run(_)) || !command.reports.is_empty() {
        return start(configuration, command, choice);
    }
    command.version.inspect(|&style| version::print(style, choice));
    match &command.action {
        Action::MakeJavaHome(folder) => java_home::make(&text::to_path(folder), choice),
        Action::Nothing => Err(LaunchError::plain(HELP.trim_end())),
        _ => Ok(()),
    }
}

fn start(configuration: Configuration, mut command: Command, choice: &Choice) -> Result<(), LaunchError> {
    let Configuration { mut options, mut settings, log, .. } = configuration;
    charset::hand_over(&mut options, &mut settings, &mut command.arguments);
    if !log.is_empty() {
        let heap = xlog::HeapSizes { initial: options.initial_heap, maximum: options.max_heap };
        vm::listen(Arc::new(xlog::Log::open(log, &heap).map_err(LaunchError::flag)?));
    }
    let hint = match &command.action {
        Action::Run(Launch::Class(name)) => Hint::for_main_class(name, &command, &options).map(Arc::new),
        _ => None,
    };
    let (explain, flags) = (command.explain, options.arguments.clone());
    let explainer =
        explain.is_active().then(|| explain::Explainer::new(explain)).transpose().map_err(LaunchError::error)?;
    if let Some(explainer) = explainer {
        vm::listen(Arc::new(explainer));
    }
    if let Some(hint) = &hint {
        vm::listen(hint.clone());
    }
    let body = |vm: &mut Vm| {
        for report in &command.reports {
            report.print(vm, &flags)?;
            if report.is_final() {
                return Ok(());
            }
        }
        command.version.inspect(|&style| version::print(style, choice));
        if let (Some(hint), Action::Run(launch)) = (&hint, &command.action) {
            // It returns only if the class is found.
            let checked = vm.check_main(launch);
            hint.withdraw();
            checked?;
        }
        match &command.action {
            Action::Run(launch) if command.dry_run => vm.check_main(launch),
            Action::Run(launch) => vm.run_main(launch, &command.arguments),
            Action::Nothing => Err(vm::Error::Launch(HELP.trim_end().into())),
            _ => Ok(()),
        }
    };
    vm::run_with(options, settings, body).map_err(|error| match error {
        vm::Error::Start(reason) => LaunchError::initialization(reason),
        vm::Error::Uncaught => std::process::exit(1),
        other => LaunchError::plain(other),
    })
}
