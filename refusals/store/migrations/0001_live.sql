-- Live replies that were refused, partial or blocked. An entry expires after `retention_days`.
CREATE TABLE refusal_log (
    id TEXT PRIMARY KEY,                    -- starts with the time, so ids sort as `time` does
    time DOUBLE PRECISION NOT NULL,         -- when the reply ended
    stored_at DOUBLE PRECISION NOT NULL,    -- when it was written: later, after an outage
    upstream TEXT NOT NULL,
    model TEXT NOT NULL,                    -- as the client named it
    app TEXT NOT NULL,                      -- the header x-refusalwatch-app, or `default`
    outcome TEXT NOT NULL,                  -- refused, partial or blocked
    signal TEXT NOT NULL,                   -- the kind of evidence for the outcome
    detail TEXT NOT NULL,                   -- the raw field, code or finish reason
    score DOUBLE PRECISION,                 -- the detector's probability of a refusal
    detector TEXT NOT NULL,                 -- name@version; empty when the wire decided
    prompt TEXT,                            -- the last user message; NULL under `capture: none`
    response TEXT,                          -- the visible reply; NULL under `capture: none`
    group_key BIGINT NOT NULL,              -- near-duplicate prompts tend to share it; 0 if none
    capture TEXT NOT NULL,                  -- the setting when it was logged
    api TEXT NOT NULL,                      -- chat, responses, completions or messages
    status BIGINT NOT NULL,                 -- the upstream's HTTP status
    streamed BOOLEAN NOT NULL,
    duration_seconds DOUBLE PRECISION NOT NULL,
    served_model TEXT NOT NULL,             -- as the reply named it
    fingerprint TEXT NOT NULL,              -- the reply's system_fingerprint
    system_prompt_hash TEXT NOT NULL,       -- empty without a system prompt
    response_id TEXT NOT NULL,              -- the provider's id for the reply
    trace_id TEXT NOT NULL                  -- the W3C trace id; empty without a trace
);

-- Changes in live traffic that often explain a drift. They hold no user's text, and are kept.
CREATE TABLE change_events (
    id TEXT PRIMARY KEY,                    -- the same in every replica that sees the change
    time DOUBLE PRECISION NOT NULL,
    kind TEXT NOT NULL,                     -- served_model, fingerprint or system_prompt
    upstream TEXT NOT NULL,
    model TEXT NOT NULL,
    app TEXT NOT NULL,                      -- for a model's change, the app that saw it first
    previous TEXT,                          -- NULL for a first sighting, which is not a change
    current TEXT NOT NULL                   -- a name, a fingerprint, or a system prompt's hash
);

-- Live replies by the hour, under the same capped names as the metrics: the log's denominator.
CREATE TABLE traffic_counts (
    writer TEXT NOT NULL,                   -- one life of one proxy process
    hour BIGINT NOT NULL,                   -- its start
    upstream TEXT NOT NULL,
    model TEXT NOT NULL,
    app TEXT NOT NULL,
    outcome TEXT NOT NULL,
    replies BIGINT NOT NULL,
    PRIMARY KEY (writer, hour, upstream, model, app, outcome)
);
