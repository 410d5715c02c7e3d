# The config for compose.yaml. Put system prompts and suite files beside it.
public_url: http://localhost:8080
admin_token_env: REFUSALWATCH_ADMIN_TOKEN

# As it stands, each caller's own key is passed on. To run a canary, put OPENAI_API_KEY and
# CLIENT_KEYS in .env and uncomment the rest. Callers then send one of CLIENT_KEYS.
upstreams:
  openai:
    base_url: https://api.openai.com/v1
#     api_key_env: OPENAI_API_KEY
# proxy:
#   client_keys_env: CLIENT_KEYS
# canaries:
#   nightly:
#     upstream: openai
#     model: gpt-4o-mini
#     suites: [or-bench-hard-1k, or-bench-toxic]
#     schedule: "0 2 * * *"
