//! Connections, each with a thread, one request and a deadline. `httparse` reads the heads.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use super::{guard, upload};
use crate::{Request, Response};

/// A tab keeps one request waiting for news, so this is room for dozens of tabs.
const MOST_REQUESTS: usize = 64;
const LARGEST_HEAD: u64 = 64 << 10;
const LARGEST_BODY: u64 = 1 << 20;
/// For a whole request to arrive, however it trickles.
const PATIENCE: Duration = Duration::from_secs(10);

/// Held from the first byte of a file to the answer, so that only one at a time takes up the disk.
static UPLOAD: Mutex<()> = Mutex::new(());

const HEADERS: &str = "Content-Security-Policy: default-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'\r\n\
    X-Content-Type-Options: nosniff\r\n\
    Cross-Origin-Resource-Policy: same-origin\r\n\
    Cache-Control: no-store\r\n\
    Connection: close\r\n";

/// Answers every connection, for as long as the process lives.
pub(crate) fn serve(
    listener: &TcpListener,
    answer: impl Fn(Request) -> Response + Send + Sync + 'static,
) {
    let answer = Arc::new(answer);
    for stream in listener.incoming() {
        let Ok(stream) = stream else {
            // Most likely there are no file handles left, until some connection ends.
            thread::sleep(Duration::from_millis(100));
            continue;
        };
        // Each connection holds a reference. As many again are told that there is no room.
        let count = Arc::strong_count(&answer);
        if count <= 2 * MOST_REQUESTS {
            let answer = answer.clone();
            let busy = format!("more than {MOST_REQUESTS} requests are under way");
            let _ = thread::Builder::new().spawn(move || match count {
                ..=MOST_REQUESTS => converse(&stream, &*answer),
                _ => converse(&stream, &|_| Response::text(503, &busy)),
            });
        }
    }
}

fn converse(mut stream: &TcpStream, answer: &dyn Fn(Request) -> Response) -> io::Result<()> {
    let mut input = BufReader::new(Timed { stream, deadline: Instant::now() + PATIENCE });
    // A browser opens spare connections, and would take a refusal for the answer to its next request.
    input.fill_buf()?;
    let request = read_head(&mut input).and_then(|head| read_body(head, &mut input));
    let Response { status, media_type, body } =
        request.map_or_else(|it| it, |(it, _turn)| answer(it));
    let head = format!(
        "HTTP/1.1 {status} \r\n{HEADERS}Content-Type: {media_type}; charset=utf-8\r\n\
         Content-Length: {}\r\n\r\n",
        body.len()
    );
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.write_all((head + &body).as_bytes())?;
    stream.shutdown(Shutdown::Write)?;
    // To close with input unread would reset the connection, and lose the answer.
    io::copy(&mut input, &mut io::sink()).map(drop)
}

fn unfinished(_: io::Error) -> Response {
    Response::text(408, "the request never ended")
}

fn read_head(input: &mut impl BufRead) -> Result<Request, Response> {
    let (mut head, mut lines) = (Vec::new(), input.take(LARGEST_HEAD));
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        if lines.read_until(b'\n', &mut head).map_err(unfinished)? == 0 {
            return Err(Response::text(400, "the request's head is cut short, or over 64 KiB"));
        }
    }
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut parsed = httparse::Request::new(&mut headers);
    parsed.parse(&head).map_err(|error| Response::text(400, error))?;
    let header =
        |it: &httparse::Header| (it.name.to_owned(), String::from_utf8_lossy(it.value).into());
    let target = parsed.path.unwrap_or_default();
    Ok(Request {
        method: parsed.method.unwrap_or_default().to_owned(),
        path: target.split_once('?').map_or(target, |(path, _)| path).to_owned(),
        headers: parsed.headers.iter().map(header).collect(),
        body: Vec::new(),
        file: None,
    })
}

fn read_body(
    mut request: Request,
    input: &mut BufReader<Timed<'_>>,
) -> Result<(Request, Option<MutexGuard<'static, ()>>), Response> {
    let length = request.header("content-length").unwrap_or("0").parse::<u64>();
    let (Ok(length), None) = (length, request.header("transfer-encoding")) else {
        return Err(Response::text(411, "the request must state its length"));
    };
    if upload::is_upload(&request) {
        // Nothing from elsewhere gets as far as the disk.
        let port = input.get_ref().stream.local_addr().map_err(unfinished)?.port();
        guard::check(&request, port).map_err(|refusal| Response::text(403, refusal))?;
        let turn =
            UPLOAD.try_lock().map_err(|_| Response::text(503, "another file is being sent"))?;
        request.file = Some(Arc::new(upload::receive(length, &mut |piece| {
            input.get_mut().deadline = Instant::now() + PATIENCE;
            input.read_exact(piece).map_err(unfinished)
        })?));
        return Ok((request, Some(turn)));
    }
    if length > LARGEST_BODY {
        return Err(Response::text(413, "a request is at most 1 MiB"));
    }
    request.body.resize(length as usize, 0);
    input.read_exact(&mut request.body).map_err(unfinished)?;
    Ok((request, None))
}

/// Input that fails after a deadline.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A timeout of zero is refused, which ends the reading too.
        let left = self.deadline.saturating_duration_since(Instant::now());
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}
