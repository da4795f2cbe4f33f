//! A finding as an article, computed by this very run.

use crate::typeset::{Setter, inline};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use uptimal_lang::failure::Result;
use uptimal_lang::findings::Finding;
use uptimal_lang::{Session, Value};

#[derive(Deserialize)]
pub struct Request {
    id: String,
    /// The user's script, if it is not the published one.
    edited: Option<String>,
}

impl Request {
    pub fn answer(&self, session: Session) -> Result<Json> {
        let article = Finding::named(&self.id)?.article(self.edited.as_deref(), session.clone())?;
        let blocks = |figures: &Value| Setter::default().blocks(figures);
        session.work(|_| {
            Ok(json!({
                "ok": true,
                "title": article.title,
                "background": article.background,
                "claim": article.claim,
                "holds": article.holds,
                "verdict": article.verdict,
                "counterexample": article.counterexample.as_ref().map(inline).transpose()?,
                "svg": article.picture.as_ref().map(|picture| picture.svg()),
                "caption": article.caption,
                "figures": article.figures.as_ref().map(blocks).transpose()?,
            }))
        })
    }
}
