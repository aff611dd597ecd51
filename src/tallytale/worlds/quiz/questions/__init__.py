"""The question generators, a module for each topic. Their words are in `locales/TOPIC.yaml`."""
