//! Says what the names that the compiler made up stand for, since the student never wrote them.

use events::{Class, MadeUp};
use std::collections::HashMap;

/// The made-up names of the classes that were loaded, each with the words to say in its place.
#[derive(Default)]
pub struct Glossary(HashMap<String, String>);

impl Glossary {
    pub fn add(&mut self, class: &Class, made_up: &[MadeUp]) {
        let name = &class.name;
        for each in made_up {
            let Some(meaning) = meaning(each) else { continue };
            match each {
                MadeUp::SwitchTables { fields } => {
                    for field in fields {
                        let table = format!("javac's table for the switch on {}", switched_enum(field));
                        self.0.insert(format!("{name}.{field}"), table.clone());
                        self.0.insert(field.clone(), table);
                    }
                    self.0.insert(format!("{name}.<clinit>"), format!("the <clinit> of {meaning}"));
                    self.0.insert(name.clone(), meaning);
                }
                MadeUp::LambdaBody { method, .. } => drop(self.0.insert(format!("{name}.{method}"), meaning)),
                MadeUp::LambdaClass { .. } => {
                    // A type's name has the class's internal name.
                    self.0.insert(name.replace('/', "+"), meaning.clone());
                    self.0.insert(name.clone(), meaning);
                }
                _ => drop(self.0.insert(name.clone(), format!("{name} ({meaning})"))),
            }
        }
    }

    /// The text with each made-up name explained. What is in quotes is the program's, and stays.
    pub fn apply(&self, text: String) -> String {
        if self.0.is_empty() || !text.contains('$') {
            return text;
        }
        let is_in_name = |c: char| c.is_alphanumeric() || "$_./+<>".contains(c);
        let mut explained = String::new();
        let mut is_quoted = false;
        for piece in text.split_inclusive(|c| !is_in_name(c)) {
            let name = piece.trim_end_matches(|c| !is_in_name(c));
            explained += self.0.get(name).filter(|_| !is_quoted).map_or(name, String::as_str);
            explained += &piece[name.len()..];
            is_quoted ^= piece.ends_with('"');
        }
        explained
    }
}

/// What a made-up name stands for.
pub fn meaning(made_up: &MadeUp) -> Option<String> {
    let at = |line: &Option<u16>| line.map(|line| format!(" at line {line}")).unwrap_or_default();
    Some(match made_up {
        MadeUp::SwitchTables { fields } => {
            let enums: Vec<_> = fields.iter().map(|field| switched_enum(field)).collect();
            format!("javac's class for the switch on {}", enums.join(" and "))
        }
        MadeUp::Anonymous { supertype, line } => format!("the anonymous {supertype}{}", at(line)),
        MadeUp::LambdaClass { line } | MadeUp::LambdaBody { line, .. } => format!("the lambda{}", at(line)),
        _ => return None,
    })
}

/// `$SwitchMap$shop$Size` as `shop.Size`.
fn switched_enum(field: &str) -> String {
    field.trim_start_matches("$SwitchMap$").replace('$', ".")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::class;

    #[test]
    fn whole_names_are_explained_outside_quotes() {
        let mut glossary = Glossary::default();
        glossary.add(&class("A"), &[MadeUp::LambdaBody { method: "lambda$main$1".into(), line: Some(7) }]);
        let text = r#"A.lambda$main$1, not A.lambda$main$10 or "A.lambda$main$1""#;
        assert_eq!(glossary.apply(text.into()), r#"the lambda at line 7, not A.lambda$main$10 or "A.lambda$main$1""#);
    }
}
