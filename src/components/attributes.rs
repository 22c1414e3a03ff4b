//! Attributes that share one effect, for elements that come by the dozen or the thousand.

use leptos::prelude::*;
use web_sys::Element;

/// Names with their values, or `None` for an attribute that is absent. The names come in the same order every time.
pub type Attributes = Vec<(&'static str, Option<String>)>;

/// Keeps the element's attributes as `compute` says, writing only those that differ.
pub fn follow_attributes(element: Element, compute: Box<dyn Fn() -> Attributes>) {
    let effect = RenderEffect::new(move |old: Option<Attributes>| {
        let new = compute();
        for (index, (name, value)) in new.iter().enumerate() {
            match value {
                _ if old.as_ref().map_or(&None, |old| &old[index].1) == value => {}
                Some(value) => _ = element.set_attribute(name, value),
                None => _ = element.remove_attribute(name),
            }
        }
        new
    });
    // The effect lives as long as its component does.
    StoredValue::new_local(effect);
}

/// The value of an attribute that is either `true` or absent.
pub fn flag(applies: bool) -> Option<String> {
    applies.then(|| "true".to_owned())
}

/// The value of `class`.
pub fn classes(classes: &[(&str, bool)]) -> Option<String> {
    Some(classes.iter().filter(|(_, applies)| *applies).map(|&(class, _)| class).collect::<Vec<_>>().join(" "))
}
