apiVersion: v2
name: refusalwatch
description: "A guardrail monitor: logs an LLM's refusals and alerts when they drift"
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.25.0-0"
