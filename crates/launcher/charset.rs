//! Who decodes the command line. On Unix its words are bytes in the locale's charset, and travel as `platform::text`.

use platform::text;
use vm::{Options, Settings};

/// Leaves it to a JDK's library. The embedded one takes every locale for UTF-8, so for it they are decoded here, as
/// they are where the system gives them as Unicode.
pub fn hand_over(options: &mut Options, settings: &mut Settings, arguments: &mut [String]) {
    if platform::strings::ARE_BYTES && !options.library.is_embedded() {
        settings.texts_are_bytes = true;
        return;
    }
    let properties = options.properties.iter_mut().flat_map(|(name, value)| [name, value]);
    for word in properties.chain(arguments).filter(|word| !word.is_ascii()) {
        *word = text::to_os(word).to_string_lossy().into_owned();
    }
}
