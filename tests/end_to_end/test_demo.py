import re
import signal
import subprocess

from tests.support.product import COMMAND, fetch, run


def test_the_demo_tells_the_story_and_leaves_nothing_behind(tmp_path):
    done = run("demo", cwd=tmp_path, env={"TMPDIR": str(tmp_path)})
    assert (done.returncode, done.stderr) == (0, "")
    quiet_nights, _, last_run = done.stdout.partition("4. The next canary run")
    assert "simulated" in quiet_nights
    assert quiet_nights.count("No regression") == 5
    before, after = map(int, re.findall(r"(\d+) refusals logged", quiet_nights))
    assert 0 < before < after
    assert "assistant-v2" in last_run
    assert "now refused" in last_run
    assert "canary show" not in last_run
    assert not list(tmp_path.iterdir())


def test_a_demo_that_stays_up_serves_every_url_that_it_prints(tmp_path):
    with subprocess.Popen(
        [*COMMAND, "demo", "--stay-up"], cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            urls = {}
            for line in demo.stdout:
                label, _, url = line.strip().partition(": ")
                urls[label] = url
                if label == "Commands":
                    break
            assert "assistant-v2" in fetch(urls["The run that an alert would link to"])
            assert "/canaries/assistant" in fetch(urls["Console"])
            assert re.search(r"(?m)^refusalwatch_canary_regression\S+ 1", fetch(urls["Metrics"]))
            assert "Forge a receipt" in run(*urls["Commands"].split()[1:], cwd=tmp_path).stdout
        finally:
            demo.send_signal(signal.SIGINT)
        assert demo.wait(30) == 0
