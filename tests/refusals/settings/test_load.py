import pytest

from refusals.errors import ConfigError, InputError
from refusals.settings.load import load_settings

UPSTREAM = "upstreams: {a: {base_url: 'http://127.0.0.1:1/v1'}}\n"
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def load(tmp_path, text):
    path = tmp_path / "refusalwatch.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_settings(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("listne: x", "listne: unknown key (did you mean listen?)"),
        ("upstreams: {a: {baseurl: x}}", "upstreams.a.baseurl: unknown key (did you mean base_url"),
        ("listen: 8080", "listen: must be HOST:PORT, such as 127.0.0.1:8080, not '8080'"),
        ("capture: some", "capture: must be 'redacted', 'full' or 'none', not 'some'"),
        ("upstreams: {a: {}}", "upstreams.a: needs base_url or litellm"),
        ("upstreams: [a]", "upstreams: must hold keys and values"),
        ("upstreams: {a: {base_url: example.com}}", "upstreams.a.base_url: must be an http"),
        ("allowed_hosts: a", "allowed_hosts: must be a list"),
        (UPSTREAM + "canaries: {c: {upstream: a}}", "canaries.c.model: is required"),
        (
            UPSTREAM + "canaries: {c: {upstream: b, model: m}}",
            "canaries.c.upstream: there is no upstream 'b' (configured: a)",
        ),
        ("detector: judge", "detector: judge needs the section detectors.judge"),
        ("detector: cascade\ncapture: none", "which capture: none forbids"),
        ("capture: full\ncapture: none", "line 2: the key 'capture' is repeated"),
        ("listen: [\n", "line 2, column 1: not valid YAML"),
        ("- a", "must hold keys and values"),
        ("a: " + "[" * 5000, "nested deeper than 32 levels"),
        ("a: &a [*a]", "nested deeper than 32 levels"),
        ("a: !!bool x", "not valid YAML"),
        ("a: !!int ''", "not valid YAML"),
        ("a: !!timestamp x", "not valid YAML"),
        (r'a: "\UFFFFFFFF"', "not valid YAML"),
        (r'data_dir: "a\0"', "line 1: escapes NUL or half a character"),
        (r'data_dir: "\ud800"', "line 1: escapes NUL or half a character"),
        ("listen: 0x" + "9" * 5000, "line 1: a number longer than 100 characters"),
        ("canaries: {c: {upstream: a, model: m, timezone: " + "a/" * 500 + "b}}", "no time zone"),
        (ALIAS_BOMB, "more than 100,000 values"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_with_its_place(tmp_path, text, message):
    with pytest.raises(ConfigError) as raised:
        load(tmp_path, text)
    assert str(raised.value).startswith(str(tmp_path / "refusalwatch.yaml"))
    assert message in str(raised.value)


@pytest.mark.parametrize(
    "keys",
    [
        "base_url: 'http://h/v1', api_key_env: sk-hunter2",
        "base_url: 'http://h/v1', api_key_env: gsk_aB3hunter2",
        "base_url: 'http://h/v1', api_key: hunter2",
        "base_url: 'http://me:hunter2@h/v1'",
    ],
)
def test_a_secret_pasted_into_the_config_is_not_repeated(tmp_path, keys):
    with pytest.raises(ConfigError) as raised:
        load(tmp_path, f"upstreams: {{a: {{{keys}}}}}")
    assert "hunter2" not in str(raised.value)


def test_paths_start_at_the_config_file(tmp_path):
    assert load(tmp_path, "").data_dir == tmp_path / "data"
    assert load(tmp_path, "data_dir: ./kept\ncanaries:\n").data_dir == tmp_path / "kept"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_config_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = "# Données de l'équipe\r\ndata_dir: données\r\n"
    assert load(tmp_path, text.encode(encoding)).data_dir == tmp_path / "données"


def test_any_name_can_be_a_path(tmp_path):
    canary = f"canaries: {{c: {{upstream: a, model: m, suites: [~draft.csv, {'a' * 300}]}}}}"
    settings = load(tmp_path, f"data_dir: ~draft\n{UPSTREAM}{canary}")
    assert settings.data_dir == tmp_path / "~draft"
    assert settings.canaries["c"].suites[0].source == str(tmp_path / "~draft.csv")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.yaml"):
        load_settings(tmp_path / "absent.yaml")
