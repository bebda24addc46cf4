//! Telling what an earlier review wrote in a record from what people did.

use std::mem::replace;

use crate::Label;

/// The comment without the sentences that a review wrote, if it has any.
pub(super) fn removed(comment: &str) -> Option<String> {
    let is_remark = |sentence: &str| {
        let (head, rest) = sentence.split_once(": ").unwrap_or_default();
        Label::ALL.iter().any(|label| head.eq_ignore_ascii_case(label.with_article()))
            && rest.contains("% to ")
    };
    let is_summary = |sentence: &str| {
        let parts = [": ", " inaccurac", " mistake", " blunder"];
        parts.iter().all(|part| sentence.contains(part))
            && (sentence.contains(": accuracy ") || sentence.contains(": 0 inaccuracies, "))
    };
    // A comment with no full stop runs into the first sentence that was added to it.
    let start = comment
        .split_inclusive(' ')
        .scan(0, |end, word| Some(replace(end, *end + word.len())))
        .find(|&start| {
            let sentence = comment[start..].split('.').next().unwrap_or_default();
            is_remark(sentence)
                || (is_summary(sentence)
                    && sentence.split(' ').next().is_some_and(|side| side.ends_with(':')))
        })?;
    let mut follows_remark = false;
    let is_ours = |sentence: &&str| {
        let is_advice = replace(&mut follows_remark, is_remark(sentence))
            && sentence.starts_with("Better was ");
        is_advice || is_remark(sentence) || is_summary(sentence)
    };
    let rest = comment[start..].split_inclusive(". ").skip_while(is_ours);
    Some(format!("{}{}", &comment[..start], String::from_iter(rest)).trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_reviews_own_sentences_go() {
        let remark = "A mistake: 53% to 42%. Better was Nb5, which wins a pawn.";
        let summary = "X: accuracy 87%, 1 inaccuracy, 0 mistakes, 2 blunders. O: 0 inaccuracies, 0 mistakes, 0 blunders.";
        for ours in [remark, summary] {
            assert_eq!(removed(ours).as_deref(), Some(""));
            assert_eq!(
                removed(&format!("Très osé {ours} I saw it.")).as_deref(),
                Some("Très osé I saw it.")
            );
        }
        assert_eq!(removed("A mistake: it drops a pawn. Better was Nb5."), None);
    }
}
