//! `docs/pack-reference.md` is made from the schema, so that it can't miss a field.

use forewarned::content::Content;
use serde_json::Value;

const OPENING: &str = "# Pack reference

Every field of a pack file. [Rules](rules.md) says what effects, events and hooks do, and [Campaign](campaign.md) what it adds.
A field in **bold** is required. This page is made from `forewarned schema`, by `UPDATE_DOCS=1 cargo test reference`.
";

fn shape(schema: &Value) -> String {
    let each = |key: &str, word: fn(&Value) -> String| {
        schema[key]
            .as_array()
            .map(|forms| forms.iter().map(word).collect::<Vec<_>>())
    };
    if let Some(name) = schema["$ref"]
        .as_str()
        .and_then(|path| path.rsplit('/').next())
    {
        return format!("[{name}](#{})", name.to_lowercase());
    }
    if let Some(words) = each("enum", |word| format!("`{}`", word.as_str().unwrap())) {
        return words.join(", ");
    }
    match schema["type"].as_str() {
        Some("array") => format!("list of {}", shape(&schema["items"])),
        Some("object") => format!("map to {}", shape(&schema["additionalProperties"])),
        Some("integer") => "whole number".into(),
        Some("boolean") => "true or false".into(),
        Some("string") if schema["anyOf"].is_array() => {
            format!("{}, or a kit's own", shape(&schema["anyOf"][0]))
        }
        Some("string") => if schema["minLength"].is_null() {
            "text"
        } else {
            "id"
        }
        .into(),
        Some(other) => other.into(),
        None => each("anyOf", shape).map_or("any value".into(), |forms| forms.join("; or ")),
    }
}

fn table(title: &str, schema: &Value) -> String {
    let required = |key: &str| {
        schema["required"]
            .as_array()
            .is_some_and(|keys| keys.contains(&key.into()))
    };
    let row = |(key, field): (&String, &Value)| {
        let bold = if required(key) { "**" } else { "" };
        format!(
            "| {bold}`{key}`{bold} | {} | {} |\n",
            shape(field),
            field["description"].as_str().unwrap_or_default()
        )
    };
    let rows: String = schema["properties"]
        .as_object()
        .unwrap()
        .iter()
        .map(row)
        .collect();
    format!(
        "\n## {title}\n\n{}\n\n| field | holds | meaning |\n| --- | --- | --- |\n{rows}",
        schema["description"].as_str().unwrap()
    )
}

#[test]
fn the_reference_has_every_field() {
    let schema = Content::schema();
    let types = schema["$defs"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(title, schema)| table(title, schema));
    let page: String = [OPENING.into(), table("File", &schema)]
        .into_iter()
        .chain(types)
        .collect();
    assert!(
        !page.contains("|  |"),
        "a field has no description:\n{}",
        page.lines().find(|line| line.contains("|  |")).unwrap()
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/pack-reference.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().replace('\r', "") == page,
        "run UPDATE_DOCS=1 cargo test reference"
    );
}
