//! Declaring keywords: one macro gives an enum, its reader and its schema.

/// Declares an enum that files spell as one of a few words, in any letter case.
macro_rules! keywords {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident as $noun:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $visibility enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)*
        }

        #[allow(dead_code)]
        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];
            pub(crate) const WORDS: &[&str] = &[$($word),*];

            pub(crate) const fn key(self) -> $crate::data::Word<'static> {
                const KEYS: &[$crate::data::Word<'static>] = &[$($crate::data::Word::new($word)),*];
                KEYS[self as usize]
            }

            pub(crate) fn from_word(text: &str) -> Option<Self> {
                let is_meant = |word: &&str| word.eq_ignore_ascii_case(text.trim());
                let index = Self::WORDS.iter().position(is_meant)?;
                Some(Self::ALL[index])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad(self.key().as_str())
            }
        }

        impl $crate::data::Read for $name {
            fn expected() -> String {
                $crate::data::keywords::expected(Self::WORDS)
            }
            fn fits(node: &$crate::data::Node) -> bool {
                matches!(node.kind, $crate::data::Kind::Text(_))
            }
            fn read(node: &$crate::data::Node, faults: &mut $crate::data::Faults) -> Option<Self> {
                let $crate::data::Kind::Text(text) = &node.kind else { return None };
                let found = Self::from_word(text);
                if found.is_none() {
                    faults.not_one_of(node.at, $noun, text, Self::WORDS);
                }
                found
            }
            fn schema(_: &mut $crate::data::Schemas) -> serde_json::Value {
                serde_json::json!({ "enum": Self::WORDS })
            }
        }
    };
}

pub(crate) use keywords;

/// `"a", "b" or "c"`.
pub(crate) fn expected(words: &[&str]) -> String {
    let quoted: Vec<String> = words.iter().map(|word| format!("\"{word}\"")).collect();
    super::text::listed(&quoted, "or")
}
