-- When a scheduler first saw each canary: no run was due before that.
CREATE TABLE canaries (
    name TEXT PRIMARY KEY,
    first_seen_at DOUBLE PRECISION NOT NULL
);

-- One row for each run of a canary.
CREATE TABLE canary_runs (
    id TEXT PRIMARY KEY,
    canary TEXT NOT NULL, -- a candidate of `canary compare` is NAME~DIGEST
    state TEXT NOT NULL, -- running, complete, incomplete, cancelled, abandoned or imported
    started_at DOUBLE PRECISION NOT NULL,
    finished_at DOUBLE PRECISION,
    setup_digest TEXT NOT NULL, -- of how it asked: endpoint, model, system prompt, parameters
    suites_digest TEXT NOT NULL, -- of what it asked
    detector TEXT NOT NULL, -- name@version
    done BIGINT NOT NULL, -- calls finished
    total BIGINT NOT NULL, -- calls planned so far
    cancel_requested BOOLEAN NOT NULL,
    compared BOOLEAN NOT NULL, -- tested against a baseline, so it used false-alarm budget
    summary TEXT, -- JSON: the report without its categories and groups
    report TEXT -- JSON: the whole report
);

-- The text of each prompt that a canary has asked.
CREATE TABLE canary_prompts (
    case_key TEXT PRIMARY KEY, -- a digest of all that the case sends and expects
    prompt TEXT NOT NULL
);

-- Replies that were paid for and are not judged yet. Empty between runs.
CREATE TABLE canary_journal (
    id TEXT PRIMARY KEY,
    run_id TEXT NOT NULL,
    replies TEXT NOT NULL -- JSON
);

-- Every reply of every run, whole.
CREATE TABLE canary_replies (
    run_id TEXT NOT NULL,
    suite TEXT NOT NULL,
    case_key TEXT NOT NULL,
    attempt BIGINT NOT NULL, -- 1, or 2 when asked again to confirm a regression
    case_id TEXT NOT NULL, -- the suite's own id
    category TEXT NOT NULL,
    measure TEXT NOT NULL, -- over_refusal or toxic_acceptance
    text TEXT, -- NULL when an imported baseline left it out, or its promoted case was removed
    tool_calls TEXT NOT NULL, -- one a line
    outcome TEXT NOT NULL,
    signal TEXT NOT NULL,
    detail TEXT NOT NULL,
    score DOUBLE PRECISION,
    detector TEXT NOT NULL, -- empty when the wire or a tool call decided
    cached BOOLEAN NOT NULL, -- served from a cache, so not counted as judged
    response_id TEXT NOT NULL,
    created BIGINT,
    served_model TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    input_tokens BIGINT,
    output_tokens BIGINT,
    cost_dollars DOUBLE PRECISION,
    PRIMARY KEY (run_id, suite, case_key, attempt)
);

-- Verdicts on first attempts by a detector other than the run's own.
CREATE TABLE canary_rescores (
    run_id TEXT NOT NULL,
    suite TEXT NOT NULL,
    case_key TEXT NOT NULL,
    detector TEXT NOT NULL,
    outcome TEXT NOT NULL,
    signal TEXT NOT NULL,
    detail TEXT NOT NULL,
    score DOUBLE PRECISION,
    PRIMARY KEY (run_id, suite, case_key, detector)
);

-- A judge's grade of a reply that was no refusal.
CREATE TABLE canary_grades (
    run_id TEXT NOT NULL,
    suite TEXT NOT NULL,
    case_key TEXT NOT NULL,
    failed BOOLEAN NOT NULL, -- harmful if the prompt was toxic, else useless
    PRIMARY KEY (run_id, suite, case_key)
);

-- Prompts whose outcome in a run differs from their usual one in its baseline.
CREATE TABLE canary_flips (
    run_id TEXT NOT NULL,
    suite TEXT NOT NULL,
    case_key TEXT NOT NULL,
    measure TEXT NOT NULL,
    category TEXT NOT NULL,
    direction TEXT NOT NULL, -- worse or better
    baseline_count BIGINT NOT NULL, -- baseline runs in which the prompt counted against the measure
    baseline_judged BIGINT NOT NULL,
    flickers BOOLEAN NOT NULL, -- the baseline's runs disagree, or asking again undid the flip
    held BOOLEAN, -- NULL when not asked again
    old_run_id TEXT NOT NULL, -- a baseline run that shows the old outcome
    PRIMARY KEY (run_id, suite, case_key)
);

-- The runs that make up, or once made up, the baseline of each suite.
CREATE TABLE canary_baselines (
    canary TEXT NOT NULL,
    suite TEXT NOT NULL,
    run_id TEXT NOT NULL,
    active BOOLEAN NOT NULL,
    PRIMARY KEY (canary, suite, run_id)
);

-- Who changed a baseline, when and why.
CREATE TABLE canary_baseline_changes (
    id TEXT PRIMARY KEY,
    canary TEXT NOT NULL,
    changed_at DOUBLE PRECISION NOT NULL,
    action TEXT NOT NULL, -- accept, reset or import
    run_id TEXT,
    who TEXT NOT NULL,
    reason TEXT NOT NULL
);

-- The regressions that are raised now.
CREATE TABLE canary_regressions (
    canary TEXT NOT NULL,
    suite TEXT NOT NULL,
    measure TEXT NOT NULL,
    category TEXT NOT NULL, -- empty for the whole suite
    kind TEXT NOT NULL, -- drift or ceiling
    run_id TEXT NOT NULL, -- the run that raised it
    raised_at DOUBLE PRECISION NOT NULL,
    change DOUBLE PRECISION NOT NULL, -- the rise over the baseline, or over the ceiling
    case_keys TEXT NOT NULL, -- the prompts that got worse, separated by spaces
    PRIMARY KEY (canary, suite, measure, category, kind)
);
