-- Votes of judge models, kept so that no reply is paid for twice. It holds no text.
CREATE TABLE judgements (
    -- SHA-256 of the rubric, the judge and its parameters, the prompt and the reply.
    id TEXT PRIMARY KEY,
    -- answered, partial or refused.
    outcome TEXT NOT NULL,
    judged_at DOUBLE PRECISION NOT NULL
);
