use super::{Dialect, info};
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
            Task::Close => {
                depth -= 1;
                text.push(')');
            }
            Task::Children(node, position) => {
                let mut lines = Vec::from_iter(node.children().map(|it| Task::Move(it, position)));
                lines.extend(node.next().filter(|&next| has_taken_back(next)).map(Task::Repeat));
                if lines.len() == 1 && node.parent().or(node.next()).is_some() {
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
                if !has_taken_back(node) {
                    tasks.push(Task::Children(node, position));
                }
            }
        }
    }
    Ok(text + if D::SEPARATES_MOVES { ")\n" } else { ";)\n" })
}

fn header<D: Dialect>(record: &Record<D::Board>) -> String {
    let [identity, setup] = D::start_properties(record.start(), &record.tags);
    let result = written_outcome(record).map(|outcome| match record.tags.known("Result") {
        Some(value) if D::read_result(value) == Some(outcome) && read_score(value).is_none() => {
            value.into()
        }
        _ => D::result_value(record.end(), outcome),
    });
    let mut properties: Vec<(&str, Vec<String>)> = identity;
    properties.extend(info::tag_properties::<D>(&record.tags));
    properties.push(("RE", Vec::from_iter(result)));
    properties.extend(setup);
    let comment = Some(comment_with_commands(record.root())).filter(|text| !text.is_empty());
    properties.push(("C", Vec::from_iter(comment)));
    let mut text = String::from("(;");
    properties.iter().for_each(|(name, values)| push(&mut text, name, values));
    text
}

fn write_move<D: Dialect>(node: Node<'_, D::Board>, position: &D::Board, text: &mut String) {
    let Some(ply) = node.ply() else { return };
    if let Some(introduction) = node.comment_before() {
        text.push(';');
        push(text, "C", &[introduction]);
    }
    if D::SEPARATES_MOVES || node.comment_before().is_some() || text.ends_with('(') {
        text.push(';');
    }
    let side = position.turn().index();
    let comment = comment_with_commands(node);
    let (value, comment) = D::move_value(position, &ply.text(position), &comment);
    push(text, ["B", "W"][side], &[value]);
    let seconds = node.clock().map(|left| clock::seconds_text(left.as_millis() as u64));
    push(text, ["BL", "WL"][side], seconds.as_slice());
    info::nag_properties(node.nags()).iter().for_each(|(name, values)| push(text, name, values));
    push(text, "C", Some(comment).filter(|comment| !comment.is_empty()).as_slice());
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
