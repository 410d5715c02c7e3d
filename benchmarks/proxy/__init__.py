"""What the proxy costs, beside nginx, Portkey and LiteLLM."""
