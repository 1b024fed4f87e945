//! A writer that passes a long output to a second thread, so that computing and writing overlap.

use std::io::{self, Write};
use std::mem;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread::{self, JoinHandle};

/// The thread's writes end on multiples of this, which file systems take fastest. The first so
/// many bytes are written directly, since for less a thread costs more than it saves.
const CHUNK: usize = 256 << 10;
/// The most chunks that may be queued for the thread.
const WAITING: usize = 4;

type Sink = Box<dyn Write + Send>;

/// `flush` sends what is written on its way, but only [`close`](Self::close) waits for it.
pub struct BackgroundWriter {
    state: State,
    chunk: Vec<u8>,
    written: usize,
    may_thread: bool,
}

enum State {
    Direct(Sink),
    Threaded {
        full: SyncSender<Vec<u8>>,
        empty: Receiver<Vec<u8>>,
        thread: JoinHandle<io::Result<()>>,
    },
    Closed,
}

impl BackgroundWriter {
    pub fn new(sink: Sink) -> Self {
        Self { state: State::Direct(sink), chunk: Vec::new(), written: 0, may_thread: true }
    }

    /// A writer that never starts its thread.
    pub fn without_thread(sink: Sink) -> Self {
        let mut writer = Self::new(sink);
        writer.may_thread = false;
        writer
    }

    /// Waits for every write, and says whether all succeeded.
    pub fn close(&mut self) -> io::Result<()> {
        self.flush()?;
        self.join()
    }

    fn join(&mut self) -> io::Result<()> {
        let State::Threaded { full, thread, .. } = mem::replace(&mut self.state, State::Closed)
        else {
            return Ok(());
        };
        drop(full);
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Moves `sink` to a thread from `builder`, or keeps it if no thread can start.
fn spawn(sink: Sink, builder: thread::Builder) -> State {
    let (full, arrived) = sync_channel::<Vec<u8>>(WAITING);
    let (done, empty) = channel();
    // The sink is sent to the thread once that runs. Moved into the closure, it would be lost if
    // the thread failed to start.
    let (hand_over, handed) = channel::<Sink>();
    let started = builder.spawn(move || {
        let Ok(mut sink) = handed.recv() else { return Ok(()) };
        for mut chunk in arrived {
            sink.write_all(&chunk).and_then(|()| sink.flush())?;
            chunk.clear();
            // The empty chunk goes back for reuse. After the last write, nobody is there to receive
            // it.
            let _ = done.send(chunk);
        }
        Ok(())
    });
    let Ok(thread) = started else { return State::Direct(sink) };
    match hand_over.send(sink) {
        Ok(()) => State::Threaded { full, empty, thread },
        Err(returned) => State::Direct(returned.0),
    }
}

impl Write for BackgroundWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.state = match mem::replace(&mut self.state, State::Closed) {
            State::Direct(sink) if self.written > CHUNK && mem::take(&mut self.may_thread) => {
                spawn(sink, thread::Builder::new())
            }
            state => state,
        };
        match &mut self.state {
            State::Direct(sink) => sink.write(bytes).inspect(|length| self.written += length),
            State::Threaded { .. } => {
                let length = bytes.len().min(CHUNK - self.written % CHUNK);
                self.chunk.reserve_exact(CHUNK - self.chunk.len());
                self.chunk.extend_from_slice(&bytes[..length]);
                self.written += length;
                if self.written.is_multiple_of(CHUNK) {
                    self.flush()?;
                }
                Ok(length)
            }
            State::Closed => Err(io::Error::other("an earlier write failed")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut self.state {
            State::Direct(sink) => sink.flush(),
            State::Threaded { full, empty, .. } if !self.chunk.is_empty() => {
                let chunk = mem::replace(&mut self.chunk, empty.try_recv().unwrap_or_default());
                // Sending fails only if the thread has ended with an error, which joining it
                // returns.
                full.send(chunk).or_else(|_| self.join())
            }
            _ => Ok(()),
        }
    }
}

/// After an error in the input, what came before it is still written whole.
impl Drop for BackgroundWriter {
    fn drop(&mut self) {
        let _ = self.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_thread_writes_what_direct_writing_would() {
        let mut random = oorandom::Rand32::new(1);
        let bytes: Vec<u8> = (0..6 * CHUNK).map(|_| random.rand_u32() as u8).collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut writer = BackgroundWriter::new(Box::new(file.reopen().unwrap()));
        let mut rest = &bytes[..];
        while !rest.is_empty() {
            let (part, after) =
                rest.split_at(rest.len().min(random.rand_range(0..90_000) as usize));
            writer.write_all(part).unwrap();
            if part.len() % 4 == 0 {
                writer.flush().unwrap();
            }
            rest = after;
        }
        assert!(matches!(writer.state, State::Threaded { .. }));
        writer.close().unwrap();
        assert!(std::fs::read(file).unwrap() == bytes);
    }

    #[test]
    fn the_sink_is_kept_if_no_thread_can_start() {
        let invalid_position = thread::Builder::new().stack_size(usize::MAX / 2);
        assert!(matches!(spawn(Box::new(io::sink()), invalid_position), State::Direct(_)));
        assert!(matches!(
            spawn(Box::new(io::sink()), thread::Builder::new()),
            State::Threaded { .. }
        ));
    }
}
