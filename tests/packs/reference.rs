//! `docs/pack-reference.md` is made from the schema, so that it can't miss a field.

use forewarned::content::Content;
use serde_json::Value;

const OPENING: &str = "# Pack reference

Every field of a pack file. [The pack language](language.md) says what effects, events and hooks do, \
and [Campaign](campaign.md) what it adds.
A field in **bold** is required, and any other may be `null`. \
This page is made from `forewarned schema`, by `UPDATE_DOCS=1 cargo test reference`.
";

/// What a field holds, in words.
fn shape(schema: &Value) -> String {
    if let Some(path) = schema["$ref"].as_str() {
        let name = path.rsplit('/').next().unwrap();
        return format!("[{name}](#{})", name.to_lowercase());
    }
    if let Some(words) = schema["enum"].as_array() {
        let words = words.iter().filter_map(Value::as_str);
        let as_code: Vec<String> = words.map(|word| format!("`{word}`")).collect();
        return as_code.join(", ");
    }
    // A list of types is one type and `null`.
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        Some("array") => format!("list of {}", shape(&schema["items"])),
        Some("object") => format!("map to {}", shape(&schema["additionalProperties"])),
        Some("integer") => format!("whole number{}", range(schema)),
        Some("number") => format!("number{}", range(schema)),
        Some("boolean") => "true or false".into(),
        Some("string") if schema["anyOf"].is_array() => {
            format!("{}, or a kit's own", shape(&schema["anyOf"][0]))
        }
        Some("string") if schema["minLength"].is_null() => "text".into(),
        Some("string") => "id".into(),
        Some(other) => other.into(),
        None => match schema["anyOf"].as_array() {
            Some(forms) => {
                let forms = forms.iter().filter(|form| form["type"] != "null");
                forms.map(shape).collect::<Vec<_>>().join("; or ")
            }
            None => "any value".into(),
        },
    }
}

fn range(number: &Value) -> String {
    match ["minimum", "maximum", "exclusiveMinimum"].map(|key| number[key].as_i64()) {
        [Some(least), Some(most), _] => format!(", {least} to {most}"),
        [Some(least), None, _] => format!(", {least} or more"),
        [_, _, Some(below)] => format!(" above {below}"),
        _ => String::new(),
    }
}

fn table(title: &str, schema: &Value) -> String {
    let description = schema["description"].as_str().unwrap();
    let mut table = format!("\n## {title}\n\n{description}\n\n");
    table += "| field | holds | meaning |\n| --- | --- | --- |\n";
    let required = schema["required"].as_array();
    for (key, field) in schema["properties"].as_object().unwrap() {
        let is_required = required.is_some_and(|keys| keys.contains(&key.as_str().into()));
        let bold = if is_required { "**" } else { "" };
        let meaning = field["description"].as_str().unwrap_or_default();
        table += &format!("| {bold}`{key}`{bold} | {} | {meaning} |\n", shape(field));
    }
    table
}

#[test]
fn the_reference_has_every_field() {
    let schema = Content::schema();
    let mut page = OPENING.to_owned() + &table("File", &schema);
    for (title, definition) in schema["$defs"].as_object().unwrap() {
        page += &table(title, definition);
    }
    for line in page.lines() {
        assert!(
            !line.contains("|  |"),
            "a field has no description:\n{line}"
        );
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/pack-reference.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().replace('\r', "") == page,
        "run UPDATE_DOCS=1 cargo test reference"
    );
}
