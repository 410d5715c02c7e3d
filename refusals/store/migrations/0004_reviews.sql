-- What a person made of a live refusal. It holds no text, so retention and purges leave none here.
CREATE TABLE refusal_reviews (
    entry_id TEXT PRIMARY KEY,              -- refusal_log.id
    time DOUBLE PRECISION NOT NULL,
    outcome TEXT NOT NULL,                  -- the reviewer's; the log keeps the detector's
    justified BOOLEAN,                      -- NULL if not said, or if it was no refusal
    random BOOLEAN NOT NULL                 -- drawn at random, so it counts in the estimates
);

-- A person's outcome for a canary's reply. The run keeps the detector's, and its statistics stand.
CREATE TABLE canary_corrections (
    run_id TEXT NOT NULL,
    suite TEXT NOT NULL,
    case_key TEXT NOT NULL,
    time DOUBLE PRECISION NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (run_id, suite, case_key)
);

-- The suite `promoted`: wrongly refused live prompts. Retention and purges do not touch it.
CREATE TABLE promoted_cases (
    id TEXT PRIMARY KEY,                    -- made from the prompt, so it is promoted only once
    time DOUBLE PRECISION NOT NULL,
    prompt TEXT NOT NULL,                   -- as edited when it was promoted
    category TEXT NOT NULL,
    entry_id TEXT NOT NULL                  -- refusal_log.id, which may have expired
);
