//! The paragraphs of comment that open a finding's script.

/// Any part may be missing from a script that a user has edited.
#[derive(Default)]
pub struct Header {
    pub title: Option<String>,
    pub background: Vec<String>,
    pub claim: Option<String>,
    pub verdict: Option<String>,
    pub caption: Option<String>,
}

const LABELS: [&str; 3] = ["Claim:", "Verdict:", "Caption:"];

impl Header {
    pub fn of(script: &str) -> Header {
        let lines = script.trim_start().lines().map_while(|line| line.strip_prefix('#'));
        let lines: Vec<&str> = lines.map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        let paragraphs: Vec<String> = paragraphs.map(|lines| lines.join(" ")).collect();
        let is_labelled = |text: &String| LABELS.iter().any(|label| text.starts_with(label));
        // Without a label it is an ordinary comment, which would make a poor title.
        let Some(labelled) = paragraphs.iter().position(is_labelled) else {
            return Header::default();
        };
        let [claim, verdict, caption] = LABELS.map(|label| {
            let text = paragraphs.iter().find_map(|text| text.strip_prefix(label))?.trim();
            (!text.is_empty()).then(|| text.to_string())
        });
        let mut opening = paragraphs.into_iter().take(labelled);
        Header { title: opening.next(), background: opening.collect(), claim, verdict, caption }
    }
}
