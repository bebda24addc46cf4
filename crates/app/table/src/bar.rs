//! The evaluation bar, which follows the position on show.

use std::time::Duration;

use coach::Evaluation;
use gameplay::Limits;

use crate::Table;
use crate::crew::Errand;

const SURVEY_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct Bar {
    /// The table's revision when the survey was asked for.
    survey: Option<(u64, Errand<Evaluation>)>,
    outlook: Option<Evaluation>,
}

impl Bar {
    /// Frees the coach for something more urgent. The survey is then asked for again.
    pub(crate) fn put_off(&mut self) {
        self.survey = None;
    }
}

impl Table {
    /// Whether the evaluation bar is switched on.
    pub fn has_bar(&self) -> bool {
        self.bar.is_some()
    }

    /// What the bar shows. It shows nothing while the player is to find a better move.
    pub fn outlook(&self) -> Option<&Evaluation> {
        self.bar.as_ref()?.outlook.as_ref().filter(|_| !self.is_quizzing())
    }

    pub(crate) fn advance_bar(&mut self) {
        let is_current = |bar: &Bar| bar.survey.as_ref().is_some_and(|it| it.0 == self.revision);
        let Some(mut bar) = self.bar.take() else { return };
        if !is_current(&bar) {
            // The chance stays until there is a new one, so that the bar doesn't flicker.
            bar.outlook.iter_mut().for_each(|outlook| outlook.lines.clear());
            let game = self.game_on_show();
            let survey = self.crew.consult(self.session.kind(), move |coach, stop, answer| {
                let limits = Limits::new().time(SURVEY_TIME);
                coach
                    .evaluate(&*game, limits, stop, &mut |it| answer(it))
                    .into_iter()
                    .for_each(answer);
            });
            bar.survey = Some((self.revision, survey));
        }
        match bar.survey.as_ref().and_then(|(_, survey)| survey.take()) {
            Some(Err(cause)) => return self.warn(cause),
            Some(Ok(outlook)) => bar.outlook = Some(outlook),
            None => {}
        }
        self.bar = Some(bar);
    }
}
