//! Jobs and answers as text. Both ends are the same build, so the form is no promise.

use gameplay::view::RuleChoice;
use gameplay::{AgentError, AnyRecord, Kind, RecordInput, nth_record};
use serde::{Deserialize, Serialize};

use super::{Answer, Job, Task};

/// Games go in their standard format, which holds all that a save needs.
#[derive(Serialize, Deserialize)]
struct Parcel {
    kind: String,
    /// With the opening in its tags.
    game: String,
    record: Option<String>,
    task: Task,
}

impl Job {
    /// The job as [`from_text`](Self::from_text) reads it.
    ///
    /// # Errors
    /// If its record is too large to be written.
    pub fn into_text(self) -> Result<String, AgentError> {
        let Self { kind, game, opening, record, task } = self;
        let write = |record: &dyn AnyRecord| record.to_text(kind.records().standard().name);
        let mut game = game.record();
        if let Some(opening) = &opening {
            game.set_opening(opening);
        }
        let (game, record) = (write(&*game)?, record.as_deref().map(write).transpose()?);
        Ok(serde_json::to_string(&Parcel { kind: kind.info().name.into(), game, record, task })?)
    }

    /// Reads a job in one of these games.
    ///
    /// # Errors
    /// If the text is no such job.
    pub fn from_text(text: &str, kinds: &[Kind]) -> Result<Self, AgentError> {
        let Parcel { kind, game, record, task } = serde_json::from_str(text)?;
        let &kind = kinds.iter().find(|it| it.is_called(&kind)).ok_or("there is no such game")?;
        let read = |text: &str| -> Result<_, AgentError> {
            let input = RecordInput::Stream(Box::new(text.as_bytes()));
            Ok(nth_record(kind.records().read(input, &RuleChoice::default(), Some("utf-8"))?, 1)?)
        };
        let (game, record) = (read(&game)?, record.as_deref().map(read).transpose()?);
        let (_, opening) = game.read_opening()?;
        Ok(Self { kind, game: game.game_at(game.last()), opening, record, task })
    }
}

impl Answer {
    /// The answer as [`from_text`](Self::from_text) reads it.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// A text that is no answer counts as a failure.
    pub fn from_text(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_else(|error| Self::Failed(error.to_string()))
    }
}
