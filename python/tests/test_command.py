import signal
import subprocess
from subprocess import PIPE


def test_exit_statuses(program, tmp_path):
    (tmp_path / "expected.txt").write_text("no board")
    lines = (["0"], ["0", "--expect=expected.txt"], ["99"])
    runs = [subprocess.run([program, *line], cwd=tmp_path, capture_output=True) for line in lines]
    assert [run.returncode for run in runs] == [0, 1, 2]


def test_a_closed_pipe_is_no_error(program, tmp_path):
    (tmp_path / "lists.txt").write_text("1\n" * 100_000)
    with subprocess.Popen(
        [program, "--from", tmp_path / "lists.txt"], stdout=PIPE, stderr=PIPE
    ) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.wait(60), run.stderr.read()) == (0, b"")


def test_ctrl_c_ends_a_command_that_waits(program):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        [program, "draw"], stdin=PIPE, stdout=PIPE, stderr=PIPE, preexec_fn=as_in_a_terminal
    ) as run:
        run.stdin.write(b"1\n2\n3\n")
        run.stdin.flush()
        run.stdout.readline()
        run.send_signal(signal.SIGINT)
        assert (run.wait(60), run.stderr.read()) == (-signal.SIGINT, b"")
