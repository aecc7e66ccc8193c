//! Takes each report to the text, the JSON and the page.

use crate::background::{Background, History};
use crate::focus::{Focus, matches};
use crate::fold::{Repeats, Shown};
use crate::lines::{self, Lines, MAX_PICTURES, MAX_TOLD};
use crate::made_up::Glossary;
use crate::names::grouped;
use crate::output_file::OutputFile;
use crate::page::Page;
use crate::settings::{Settings, belongs_to};
use crate::stacks::Stacks;
use crate::story::{Scene, Story};
use crate::text::Text;
use crate::unmatched::Unmatched;
use crate::{allocations, json, picture, prose};
use events::{Cause, Class, Details, Event, Location, Reason, Report, Topics};
use serde_json::Value;
use std::collections::{HashMap, HashSet};
use std::io;

/// An array class's layout is shown for this many different lengths.
const ARRAY_LAYOUTS_SHOWN: usize = 3;

pub struct Outputs {
    explained: Topics,
    focus: Focus,
    /// The patterns of `--step`.
    step: Vec<String>,
    stacks: Stacks,
    lines: Lines,
    unmatched: Unmatched,
    history: History,
    story: Story,
    glossary: Glossary,
    /// The program's name, as it was given.
    title: String,
    /// The lengths for which each array class's layout was shown.
    array_lengths: HashMap<Class, HashSet<u32>>,
    /// A layout is of interest when its class gets its first instance, and waits here until then.
    layouts: HashMap<Class, Report>,
    repeats: Repeats,
    text: Text,
    records: json::Records,
    json: Option<OutputFile>,
    json_has_lines: bool,
    page: Option<Page>,
    html: Option<OutputFile>,
}

impl Outputs {
    pub fn new(settings: &Settings) -> io::Result<Outputs> {
        let mut unmatched = Unmatched::default();
        unmatched.watch("--step", &settings.step);
        unmatched.watch("--step-lines", &settings.step_lines);
        Ok(Outputs {
            explained: settings.explained(),
            focus: Focus::new(settings.only.clone()),
            step: settings.step.clone(),
            stacks: Stacks::default(),
            lines: Lines::new(settings),
            unmatched,
            history: History::new(settings.compiles_source),
            story: Story::default(),
            glossary: Glossary::default(),
            title: settings.title.clone(),
            array_lengths: HashMap::new(),
            layouts: HashMap::new(),
            repeats: Repeats::default(),
            text: Text::new(settings.printed()),
            records: json::Records::default(),
            json: settings.json.as_deref().map(OutputFile::create).transpose()?,
            json_has_lines: settings.json_has_lines(),
            page: settings.html.is_some().then(|| Page::new(settings)),
            html: settings.html.as_deref().map(OutputFile::create).transpose()?,
        })
    }

    pub fn shows(&self, class: &str) -> bool {
        !self.explained.is_empty() && self.focus.has(class)
    }

    /// Whether the report goes to some output, unless it is folded.
    pub fn tells(&self, cause: &Cause, report: &Report) -> bool {
        let is_for_program = matches!(report.event(), Some(Event::Allocated { .. }))
            && self.history.allocates_for().is_some_and(|at| self.focus.has(&at.class));
        self.is_explained(report) && (is_for_program || self.focus.shows(cause, report))
    }

    pub fn steps_bytecodes(&mut self, class: &str, method: &str) -> bool {
        self.note_running(class, method);
        let name = format!("{class}.{method}");
        self.unmatched.settle("--step", |pattern| matches(pattern, &name));
        self.step.iter().any(|pattern| matches(pattern, &name))
    }

    fn note_running(&mut self, class: &str, method: &str) {
        if self.focus.has(class) {
            self.unmatched.add_candidate(class, method);
        }
    }

    pub fn steps_lines(&mut self, class: &str, method: &str) -> bool {
        self.note_running(class, method);
        self.unmatched.settle("--step-lines", |pattern| lines::chooses(pattern, &self.focus, class, method));
        self.lines.steps(&self.focus, class, method) || self.lines.has_picture_in(class)
    }

    pub fn follows(&self, at: &Location) -> bool {
        self.is_step(at) || self.lines.awaits(at)
    }

    /// Whether the line or the return at this instruction goes to some output.
    fn is_step(&self, at: &Location) -> bool {
        let has_room = self.lines.has_room() || self.page.as_ref().is_some_and(|page| page.follows(at));
        has_room && self.lines.steps(&self.focus, &at.class, &at.method)
    }

    pub fn wants_state(&mut self, cause: &Cause, report: &Report) -> bool {
        if !self.explained.contains(Topics::LINES) {
            return false;
        }
        let goes_to_page = match report {
            Report::Line => return cause.at.as_ref().is_some_and(|at| self.follows(at)),
            Report::Return(_) => cause.at.as_ref().is_some_and(|at| self.is_step(at)),
            Report::Event(Event::Output { .. }) => true,
            _ => self.tells(cause, report) && !self.repeats.would_hide(cause, report),
        };
        goes_to_page && self.page.as_mut().is_some_and(|page| page.wants_state(cause, report))
    }

    fn is_explained(&self, report: &Report) -> bool {
        belongs_to(report, self.explained) || matches!(report, Report::Event(Event::NameClash { .. }))
    }

    pub fn explain(&mut self, cause: &Cause, report: &Report, details: &Details) {
        if self.explained.is_empty() {
            return;
        }
        if self.history.ends_compilation(report) && self.text.prints_any() {
            let note = format!("{} was compiled in memory; what the compiler did is left out", self.title);
            self.text.write_plain("load", &note);
        }
        let background = self.history.observe(cause, report);
        if let (Some(Event::Loaded { class, .. }), Some(Reason::Definition { made_up, .. })) =
            (report.event(), &background.reason)
        {
            self.glossary.add(class, made_up);
        }
        // What the library makes for a line of the program is told as that line's.
        let programs_cause =
            background.cause(cause).filter(|it| it.at.as_ref().is_some_and(|at| self.focus.has(&at.class)));
        let in_focus = programs_cause.is_some() || self.focus.shows(cause, report);
        let cause = programs_cause.as_ref().unwrap_or(cause);
        if let Some(page) = &mut self.page {
            page.observe(&Scene::plain(cause, report, details), in_focus);
        }
        if !in_focus {
            return;
        }
        self.focus.remember(report);
        if let Report::Event(event) = report {
            self.story.remember_source(event);
        }
        if !self.is_explained(report) {
            return;
        }
        match report {
            Report::Line | Report::Return(_) => return self.tell_line(cause, report, details),
            Report::Event(Event::Layout { class, .. }) => {
                self.layouts.insert(class.clone(), report.clone());
                return;
            }
            Report::Event(Event::Unloaded { class }) => {
                self.layouts.remove(class);
            }
            Report::Event(Event::Allocated { class, length: Some(length), size, explicit: true, .. }) => {
                let lengths = self.array_lengths.entry(class.clone()).or_default();
                if lengths.len() < ARRAY_LAYOUTS_SHOWN
                    && lengths.insert(*length)
                    && let Some(layout) = allocations::array_layout(class, *length, *size)
                {
                    self.tell(cause, &layout.into(), &Details::default(), Background::default());
                }
            }
            Report::Event(Event::Allocated { class, .. }) => {
                if let Some(layout) = self.layouts.remove(class) {
                    self.tell(cause, &layout, &Details::default(), Background::default());
                }
            }
            _ => {}
        }
        self.tell(cause, report, details, background);
    }

    fn tell(&mut self, cause: &Cause, report: &Report, details: &Details, background: Background) {
        let Some(scene) = self.story.follow(cause, report, details, background) else { return };
        self.record(&scene);
        if let Some(change) = self.stacks.change(&scene) {
            self.text.write(&scene, &change);
        }
        if scene.background.is_aside {
            return;
        }
        let sentence = match self.repeats.count(&scene) {
            Shown::InFull => prose::sentence(&scene),
            Shown::Counted(count) => Some(count),
            Shown::Not => return,
        };
        // A class file's real name is told once, where it is found.
        let is_loading = matches!(report.event(), Some(Event::Loaded { .. }));
        let sentence = if is_loading { sentence } else { sentence.map(|text| self.glossary.apply(text)) };
        if let Some(sentence) = &sentence {
            self.text.write(&scene, sentence);
        }
        if let Some(page) = &mut self.page {
            page.add(&scene, sentence);
        }
    }

    /// Lines and returns are bounded, where other reports are folded.
    fn tell_line(&mut self, cause: &Cause, report: &Report, details: &Details) {
        let Some(at) = &cause.at else { return };
        let Some(scene) = self.story.follow(cause, report, details, Background::default()) else { return };
        if self.is_step(at) {
            self.tell_step(&scene);
        }
        if *report == Report::Line
            && let Some(times) = self.lines.reach(at)
        {
            self.tell_picture(&scene, at, times);
        }
    }

    fn tell_step(&mut self, scene: &Scene) {
        let Some(sentence) = prose::sentence(scene) else { return };
        let sentence = self.glossary.apply(sentence);
        if !self.text.prints(Topics::LINES) {
            self.record(scene);
        } else if self.lines.has_room() {
            if self.lines.count() {
                self.record(scene);
                self.text.write(scene, &sentence);
            } else {
                self.write_json(json::left_out(scene, MAX_TOLD));
                self.text.write(scene, &format!("... the lines after the first {} are left out", grouped(MAX_TOLD)));
            }
        }
        if let Some(page) = &mut self.page {
            page.add(scene, Some(sentence));
        }
    }

    fn tell_picture(&mut self, scene: &Scene, at: &Location, times: u32) {
        if times > MAX_PICTURES {
            self.text.write_plain("at", &format!("... {at} is reached again; only the first {MAX_PICTURES} are shown"));
        } else if let Some(state) = &scene.details.state {
            // The picture has a virtual thread's frames under the name of its carrier.
            let carrier = scene.details.virtual_thread.and(scene.thread());
            let mounted = carrier.map(|carrier| format!(", mounted on \"{}\",", carrier.name)).unwrap_or_default();
            let heading = format!("thread \"{}\"{mounted} is about to run {at}", scene.cause.thread);
            self.text.write_plain("at", &format!("{heading}\n{}", picture::draw(state)));
            self.write_json(json::picture(scene, state));
        }
    }

    fn record(&mut self, scene: &Scene) {
        let is_wanted = self.json_has_lines || !scene.report.topic().intersects(Topics::LINES | Topics::END);
        if self.json.is_some()
            && is_wanted
            && let Some(record) = self.records.of(scene)
        {
            self.write_json(record);
        }
    }

    fn write_json(&mut self, record: Value) {
        if let Some(file) = &mut self.json {
            file.write(&format!("{record}\n"));
        }
    }

    pub fn finish(&mut self) {
        // Daemon threads may go on for a moment; what they do now belongs to no output.
        self.explained = Topics::NONE;
        let no_details = Details::default();
        for mut total in self.repeats.take_totals() {
            total.sentence = self.glossary.apply(total.sentence);
            let scene = Scene::plain(&total.cause, &total.report, &no_details);
            self.text.write(&scene, &total.sentence);
            if let Some(page) = &mut self.page {
                page.add_total(&scene, total.sentence);
            }
        }
        for line in self.lines.take_unreached() {
            let note = format!("{line} was never reached: {}", self.unmatched.about_line_of(&line.class));
            self.text.write_plain("at", &note);
        }
        for note in self.unmatched.take_notes() {
            self.text.write_plain("step", &note);
        }
        if let Some(file) = self.json.take() {
            file.close();
        }
        if let (Some(page), Some(mut file)) = (self.page.take(), self.html.take()) {
            file.write(&page.render());
            file.close();
        }
    }
}
