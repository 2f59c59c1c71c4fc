//! Keeps the comments and the line breaks inside a list whose items change.

use toml_edit::{Array, RawString, Value};

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// What stands before each item, and last what stands before the closing bracket. Commas are left out.
fn gaps(list: &Array) -> Vec<String> {
    let mut gaps = vec![String::new(); list.len() + 1];
    for (index, item) in list.iter().enumerate() {
        gaps[index] += text(item.decor().prefix());
        gaps[index + 1] += text(item.decor().suffix());
    }
    gaps[list.len()] += text(Some(list.trailing()));
    gaps
}

/// The items of `new`, with every comment of `old`. Items are taken to be replaced, added or removed in one place.
pub fn laid_out_like(new: &Array, old: &Array) -> Array {
    let mut gaps = gaps(old);
    let Some(indent) = gaps.iter().find_map(|gap| Some(gap[gap.rfind('\n')?..].to_owned())) else { return new.clone() };
    let is_same = |(one, other): &(&Value, &Value)| one.as_str() == other.as_str();
    let at = old.iter().zip(new).take_while(is_same).count();
    for _ in old.len()..new.len() {
        let above = gaps[at].rfind('\n').map_or("", |end| &gaps[at][..end]).to_owned();
        gaps[at].replace_range(..above.len(), "");
        gaps.insert(at, above + &indent);
    }
    for _ in new.len()..old.len() {
        let removed = gaps.remove(at);
        let next = &gaps[at];
        let line_end = if next.starts_with('\n') || !removed.contains('#') { "" } else { &indent };
        gaps[at] = format!("{}{line_end}{next}", removed.trim_end());
    }
    let mut list = Array::new();
    for (item, gap) in new.iter().zip(&gaps) {
        list.push_formatted(item.clone().decorated(gap, ""));
    }
    list.set_trailing(&gaps[new.len()]);
    list.set_trailing_comma(gaps[new.len()].contains('\n'));
    list
}
