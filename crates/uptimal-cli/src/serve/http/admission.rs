//! Which requests are answered: those of this machine's own page, with a body of a modest size.

use super::response::Refusal;

const MAX_BODY: usize = 4 << 20;

/// The length of the body, if the request is one to answer. A foreign Host is how DNS rebinding shows, and a foreign
/// Origin is another site's page.
pub fn admit(headers: &[httparse::Header], port: u16) -> Result<usize, Refusal> {
    let all = |name: &'static str| {
        headers
            .iter()
            .filter(move |header| header.name.eq_ignore_ascii_case(name))
            .map(|header| String::from_utf8_lossy(header.value).to_lowercase())
    };
    let is_ours = |host: &str| {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|name| host == format!("{name}:{port}") || (port == 80 && host == *name))
    };
    if all("host").count() != 1 || !all("host").all(|host| is_ours(&host)) {
        return Err(Refusal(
            403,
            format!("this server answers only to the Host 127.0.0.1:{port} or localhost:{port}"),
        ));
    }
    if !all("origin").all(|origin| origin.strip_prefix("http://").is_some_and(is_ours)) {
        return Err(Refusal(
            403,
            "this server answers only its own page, and the Origin is another".into(),
        ));
    }
    if all("transfer-encoding").next().is_some() {
        return Err(Refusal(411, "a request must give its Content-Length".into()));
    }
    match all("content-length").next().map_or(Ok(0), |length| length.parse()) {
        Ok(length) if length <= MAX_BODY => Ok(length),
        Ok(_) => Err(Refusal(
            413,
            format!("the request is too large: the limit is {} MiB", MAX_BODY >> 20),
        )),
        Err(_) => Err(Refusal(400, "the Content-Length is not a number".into())),
    }
}
