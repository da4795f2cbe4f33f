//! The page's files, which are inside the binary.

macro_rules! files {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../web/src/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files! {
    "index.html" "style.css" "main.js" "api.js" "dom.js" "state.js" "sheet.js" "completion.js" "worksheet.js" "table.js"
    "play.js" "editor.js" "lesson.js" "cloud.js" "findings.js"
};

/// The media type and the text of the file at `path`.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) = FILES.iter().find(|file| file.0 == wanted)?;
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html",
        "css" => "text/css",
        _ => "text/javascript",
    };
    Some((kind, text))
}
