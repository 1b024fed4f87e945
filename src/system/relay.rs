//! A writer that hands a long output to a second thread, so that working and writing overlap.

use std::io::{self, Write};
use std::mem;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread::{self, JoinHandle};

/// The thread's writes end on multiples of this, which file systems take fastest. The first so
/// many bytes are written directly, since for less a thread costs more than it saves.
const PARCEL: usize = 256 << 10;
/// The most parcels that wait for the thread.
const WAITING: usize = 4;

type Sink = Box<dyn Write + Send>;

/// `flush` sends what is written on its way, but only [`close`](Self::close) waits for it.
pub struct Relay {
    state: State,
    parcel: Vec<u8>,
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

impl Relay {
    pub fn new(sink: Sink, may_thread: bool) -> Self {
        Self { state: State::Direct(sink), parcel: Vec::new(), written: 0, may_thread }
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
    // The sink follows the thread, since a closure that fails to start is dropped with all it holds.
    let (hand_over, handed) = channel::<Sink>();
    let started = builder.spawn(move || {
        let Ok(mut sink) = handed.recv() else { return Ok(()) };
        for mut parcel in arrived {
            sink.write_all(&parcel).and_then(|()| sink.flush())?;
            parcel.clear();
            // Nobody takes parcels back once the last is sent.
            let _ = done.send(parcel);
        }
        Ok(())
    });
    let Ok(thread) = started else { return State::Direct(sink) };
    match hand_over.send(sink) {
        Ok(()) => State::Threaded { full, empty, thread },
        Err(returned) => State::Direct(returned.0),
    }
}

impl Write for Relay {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.state = match mem::replace(&mut self.state, State::Closed) {
            State::Direct(sink) if self.written > PARCEL && mem::take(&mut self.may_thread) => {
                spawn(sink, thread::Builder::new())
            }
            state => state,
        };
        match &mut self.state {
            State::Direct(sink) => sink.write(bytes).inspect(|length| self.written += length),
            State::Threaded { .. } => {
                let length = bytes.len().min(PARCEL - self.written % PARCEL);
                self.parcel.reserve_exact(PARCEL - self.parcel.len());
                self.parcel.extend_from_slice(&bytes[..length]);
                self.written += length;
                if self.written.is_multiple_of(PARCEL) {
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
            State::Threaded { full, empty, .. } if !self.parcel.is_empty() => {
                let parcel = mem::replace(&mut self.parcel, empty.try_recv().unwrap_or_default());
                // The thread hangs up only on an error, which joining collects.
                full.send(parcel).or_else(|_| self.join())
            }
            _ => Ok(()),
        }
    }
}

/// After an error in the input, what came before it is still written whole.
impl Drop for Relay {
    fn drop(&mut self) {
        let _ = self.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sink_is_kept_if_no_thread_can_start() {
        let impossible = thread::Builder::new().stack_size(usize::MAX / 2);
        assert!(matches!(spawn(Box::new(io::sink()), impossible), State::Direct(_)));
        assert!(matches!(
            spawn(Box::new(io::sink()), thread::Builder::new()),
            State::Threaded { .. }
        ));
    }
}
