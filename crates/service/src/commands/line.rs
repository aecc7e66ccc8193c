//! From a command's line to the values of its parameters. The messages are those that scripts know from HotSpot.

use super::{Parameter, Role, Source};

/// Splits at white space, except between quotes of either kind, which are dropped.
pub fn split(line: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for letter in line.chars() {
        match open_quote {
            Some(quote) if letter == quote => open_quote = None,
            None if letter == '"' || letter == '\'' => {
                open_quote = Some(letter);
                word.get_or_insert_default();
            }
            None if letter.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    if open_quote.is_none() { Ok(words) } else { Err("Format error in diagnostic command arguments".into()) }
}

#[derive(Debug)]
pub struct Arguments {
    values: Vec<(&'static str, String)>,
    is_from_tool: bool,
}

impl Arguments {
    pub(super) fn bind(parameters: &[Parameter], words: &[String], source: Source) -> Result<Arguments, String> {
        let mut arguments = Arguments { values: Vec::new(), is_from_tool: source == Source::Tool };
        for word in words {
            let (parameter, value) = arguments.assign(parameters, word)?;
            if arguments.get(parameter.name).is_some() {
                return Err("Duplicates in diagnostic command arguments".into());
            }
            arguments.values.push((parameter.name, value));
        }
        match parameters.iter().find(|it| it.role == Role::Required && arguments.get(it.name).is_none()) {
            Some(missing) => Err(format!("The argument '{}' is mandatory.", missing.name)),
            None => Ok(arguments),
        }
    }

    /// The parameter that a word is for, and its value.
    fn assign<'p>(&self, parameters: &'p [Parameter], word: &str) -> Result<(&'p Parameter, String), String> {
        let (key, value) = word.split_once('=').map_or((word, None), |(key, value)| (key, Some(value)));
        let named = parameters.iter().find(|it| it.name == key && (it.is_option() || value.is_some()));
        match (named, value) {
            (Some(switch), _) if switch.role == Role::Switch => match value.unwrap_or("true").to_ascii_lowercase() {
                state if state == "true" || state == "false" => Ok((switch, state)),
                _ => Err(format!("Boolean parsing error in command argument '{key}'.")),
            },
            (Some(parameter), Some(value)) => Ok((parameter, value.into())),
            (Some(_), None) => Err(format!("The option '{key}' needs a value.")),
            (None, _) => {
                // A mistyped option must not become the name of a file.
                let is_like_option = key.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
                let next = parameters.iter().find(|it| !it.is_option() && self.get(it.name).is_none());
                let next = next.filter(|_| !is_like_option).map(|parameter| (parameter, word.into()));
                next.ok_or_else(|| format!("Unknown argument '{key}' in diagnostic command."))
            }
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.given().find(|&(given, _)| given == name).map(|(_, value)| value)
    }

    /// Empty if it is not given.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some("true")
    }

    /// Each name with its value.
    pub fn given(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().map(|(name, value)| (*name, value.as_str()))
    }

    pub fn source(&self) -> Source {
        if self.is_from_tool { Source::Tool } else { Source::Bean }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PARAMETERS: [Parameter; 3] = [
        Parameter::new("file", Role::Required, ""),
        Parameter::new("-all", Role::Switch, ""),
        Parameter::new("-gz", Role::Named, ""),
    ];

    fn bind(line: &str) -> Result<Arguments, String> {
        Arguments::bind(&PARAMETERS, &split(line)?, Source::Tool)
    }

    #[test]
    fn words_go_to_their_parameters_by_name_or_by_place() {
        let arguments = bind(r#" -gz=1  "a b's=c" -all=TRUE"#).unwrap();
        assert_eq!((arguments.text("file"), arguments.text("-gz"), arguments.is_on("-all")), ("a b's=c", "1", true));
        assert_eq!(bind("file='x y'").unwrap().text("file"), "x y");
    }

    #[test]
    fn each_mistake_is_named() {
        for (line, reason) in [
            ("", "mandatory"),
            ("a b", "Unknown argument 'b'"),
            ("-al", "Unknown argument '-al'"),
            ("a -all=maybe", "Boolean"),
            ("a -all -all", "Duplicates"),
            ("a -gz", "needs a value"),
            ("'a", "Format error"),
        ] {
            assert!(bind(line).unwrap_err().contains(reason), "{line}");
        }
    }
}
