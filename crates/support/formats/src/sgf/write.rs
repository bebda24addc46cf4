use super::{Dialect, info, verbatim};
use crate::notes::Verbatim;
use crate::termination::{self, Termination};
use crate::{clock, comment_with_commands, has_taken_back, limit, read_score, written_outcome};
use board_core::Position;
use board_core::record::{Node, Record, RecordError};

const LINE_WIDTH: usize = 72;

enum Task<'a, D: Dialect> {
    /// The moves that follow a node, and the position after it.
    Children(Node<'a, D::Board>, D::Board),
    /// A move, and the position before it.
    Move(Node<'a, D::Board>, D::Board),
    /// The last move of the main line again, before the moves that were taken back.
    Repeat(Node<'a, D::Board>),
    Kept(&'a str),
    Open,
    Close,
}

pub(super) fn write<D: Dialect>(record: &Record<D::Board>) -> Result<String, RecordError> {
    record.tags.check_writable()?;
    let mut text = header::<D>(record);
    if has_taken_back(record.root()) {
        // With no move to repeat, the main line is an empty node.
        text.push_str("(;)");
    }
    let mut tasks = vec![Task::<D>::Children(record.root(), *record.start())];
    let (mut depth, mut line_start) = (0, 0);
    while let Some(task) = tasks.pop() {
        // Without semicolons it is GGF, whose readers expect one game a line.
        let wraps = matches!(task, Task::Move(..)) && text.len() - line_start > LINE_WIDTH;
        if D::SEPARATES_MOVES && (wraps || matches!(task, Task::Open)) {
            text.push('\n');
            line_start = text.len();
        }
        match task {
            Task::Open => {
                depth += 1;
                limit::check_nesting(depth)?;
                text.push('(');
                line_start = text.len();
            }
            Task::Kept(variations) => text.push_str(variations),
            Task::Close => {
                depth -= 1;
                text.push(')');
            }
            Task::Children(node, position) => {
                let mut lines = Vec::from_iter(node.children().map(|it| Task::Move(it, position)));
                lines.extend(node.next().filter(|&next| has_taken_back(next)).map(Task::Repeat));
                // Parentheses keep the nodes that follow a move from leading to the next.
                let Verbatim { after, variations, .. } = kept(node);
                let is_followed = !after.is_empty() || !variations.is_empty();
                if node.parent().is_none() || !has_taken_back(node) {
                    push_variations(&mut tasks, variations, lines.is_empty());
                }
                if lines.len() == 1 && node.parent().or(node.next()).is_some() && !is_followed {
                    tasks.append(&mut lines);
                }
                tasks.extend(lines.into_iter().rev().flat_map(|it| [Task::Close, it, Task::Open]));
            }
            Task::Repeat(node) => {
                let before = node.parent().unwrap_or(node).position();
                let (value, _) = D::move_value(&before, &node.text().unwrap_or_default(), "");
                text.push(';');
                push(&mut text, ["B", "W"][before.turn().index()], &[value]);
                tasks.push(Task::Children(node, node.position()));
            }
            Task::Move(node, mut position) => {
                write_move::<D>(node, &position, &mut text);
                node.ply().inspect(|ply| ply.apply(&mut position));
                if has_taken_back(node) {
                    push_variations(&mut tasks, &kept(node).variations, true);
                } else {
                    tasks.push(Task::Children(node, position));
                }
            }
        }
    }
    Ok(text + if D::SEPARATES_MOVES { ")\n" } else { ";)\n" })
}

/// The variations with no move. Where the line ends, an empty one keeps them from continuing it.
fn push_variations<'a, D: Dialect>(tasks: &mut Vec<Task<'a, D>>, text: &'a str, ends_line: bool) {
    if !text.is_empty() {
        tasks.push(Task::Kept(text));
        if ends_line {
            tasks.push(Task::Kept("(;)"));
        }
    }
}

fn header<D: Dialect>(record: &Record<D::Board>) -> String {
    let [identity, setup] = D::start_properties(record.start(), &record.tags);
    let result = result_value::<D>(record);
    let mut tags = record.tags.clone();
    let reason = result.as_deref().and_then(D::read_result).and_then(|(_, reason)| reason);
    if reason.is_some_and(|reason| record.tag_values(termination::TAG).eq([reason.words()])) {
        tags.remove(termination::TAG);
    }
    let mut properties: Vec<(&str, Vec<String>)> = identity;
    properties.extend(info::tag_properties::<D>(&tags));
    properties.push(("RE", Vec::from_iter(result)));
    properties.extend(setup);
    // A kept property stands in for one that has lost its line breaks, or part of its meaning.
    for own in verbatim::nodes(&kept(record.root()).own).iter().flatten() {
        let flat = own.value.contains('\n').then(|| [own.value.replace('\n', " ")]);
        properties.retain(|(name, values)| {
            *name != own.name
                || !(D::says_more(own) || flat.as_ref().is_some_and(|it| values == it))
        });
    }
    let mut text = String::from("(;");
    for (name, values) in &properties {
        push(&mut text, name, values);
    }
    end_node(record.root(), &comment_with_commands(record.root()), &mut text);
    text
}

fn result_value<D: Dialect>(record: &Record<D::Board>) -> Option<String> {
    let as_read = record.tags.get("Result").filter(|value| read_score(value).is_none());
    let Some(outcome) = written_outcome(record) else {
        // Such as `Void` and `?`.
        let is_words = |value: &&str| !value.contains(|c: char| c.is_ascii_digit());
        let says_none = |value: &&str| is_words(value) && D::read_result(value).is_none();
        return as_read.filter(says_none).map(String::from);
    };
    let reason = Termination::of(record);
    let is_true = |value: &&str| match D::read_result(value) {
        Some((read, None)) if reason == Some(Termination::Normal) => read == outcome,
        read => read == Some((outcome, reason)),
    };
    Some(D::result_value(record, outcome, as_read.filter(is_true)))
}

fn kept<'a>(node: Node<'a, impl crate::Notation>) -> &'a Verbatim {
    static NOTHING: Verbatim = Verbatim {
        before: String::new(),
        own: String::new(),
        after: String::new(),
        variations: String::new(),
    };
    node.notes().and_then(|notes| notes.verbatim.as_deref()).unwrap_or(&NOTHING)
}

fn write_move<D: Dialect>(node: Node<'_, D::Board>, position: &D::Board, text: &mut String) {
    let Some(ply) = node.ply() else { return };
    let length = text.len();
    let (before, introduction) = (&kept(node).before, node.comment_before().unwrap_or_default());
    if verbatim::comment(before) == introduction {
        text.push_str(before);
    } else {
        let others = verbatim::without_comments(before);
        text.push_str(if others.is_empty() && !introduction.is_empty() { ";" } else { &others });
        push_comment(text, introduction);
    }
    if D::SEPARATES_MOVES || text.len() > length || text.ends_with('(') {
        text.push(';');
    }
    let side = position.turn().index();
    let comment = comment_with_commands(node);
    let (value, comment) = D::move_value(position, &ply.text(position), &comment);
    push(text, ["B", "W"][side], &[value]);
    let seconds = node.clock().map(|left| clock::seconds_text(left.as_millis() as u64));
    push(text, ["BL", "WL"][side], seconds.as_slice());
    for (name, values) in info::nag_properties(node.nags()) {
        push(text, name, &values);
    }
    end_node(node, comment, text);
}

/// Writes what a node has kept, its comment, and the nodes with no move that follow it.
fn end_node(node: Node<'_, impl crate::Notation>, comment: &str, text: &mut String) {
    let Verbatim { own, after, .. } = kept(node);
    text.push_str(own);
    let later = verbatim::comment(after);
    let first = comment.strip_suffix(&later);
    match first.filter(|first| later.is_empty() || first.is_empty() || first.ends_with(' ')) {
        Some(first) => {
            push_comment(text, first.trim_end());
            text.push_str(after);
        }
        None => {
            push_comment(text, comment);
            text.push_str(&verbatim::without_comments(after));
        }
    }
}

fn push_comment(text: &mut String, comment: &str) {
    if !comment.is_empty() {
        push(text, "C", &[comment]);
    }
}

/// A property with one value, escaped.
pub fn property_text(name: &str, value: &str) -> String {
    let mut text = String::new();
    push(&mut text, name, &[value]);
    text
}

/// Writes a property, unless it has no values.
fn push(text: &mut String, name: &str, values: &[impl AsRef<str>]) {
    if !values.is_empty() {
        text.push_str(name);
    }
    for value in values {
        text.extend(["[", &value.as_ref().replace('\\', "\\\\").replace(']', "\\]"), "]"]);
    }
}
