# The services that the model screen offers. `models` are suggestions: any name can be typed.
providers:
  openai:
    title: {en: OpenAI or compatible, zh: OpenAI 或兼容接口}
    base_url: https://api.openai.com/v1
    url_variable: OPENAI_BASE_URL
    key_variable: OPENAI_API_KEY
    models: [gpt-4.1-mini, gpt-4.1]
  deepseek:
    title: {en: DeepSeek, zh: DeepSeek}
    base_url: https://api.deepseek.com/v1
    url_variable: DEEPSEEK_BASE_URL
    key_variable: DEEPSEEK_API_KEY
    models: [deepseek-chat]
  openrouter:
    title: {en: OpenRouter, zh: OpenRouter}
    base_url: https://openrouter.ai/api/v1
    url_variable: OPENROUTER_BASE_URL
    key_variable: OPENROUTER_API_KEY
    models: [deepseek/deepseek-chat]
  # These two load a model with 4,096 tokens of context unless told otherwise, and drop the rest without a word.
  ollama:
    title: {en: Ollama, zh: Ollama}
    base_url: http://127.0.0.1:11434/v1
    url_variable: OLLAMA_BASE_URL
    context: 4096
    on_this_computer: true
  lmstudio:
    title: {en: LM Studio, zh: LM Studio}
    base_url: http://127.0.0.1:1234/v1
    url_variable: LMSTUDIO_BASE_URL
    context: 4096
    on_this_computer: true

# Models for the embedded server: the recommended one, then the one to offer if that cannot be fetched.
local:
  - name: unsloth/Qwen3-4B-Instruct-2507-GGUF
    title: Qwen3 4B Instruct
    gigabytes: 2.5
    about: {en: Recommended. Writes Chinese and English. Needs about 6 GB of memory., zh: 推荐。中英文都能写，约需 6 GB 内存。}
  - name: HuggingFaceTB/SmolLM2-1.7B-Instruct
    title: SmolLM2 1.7B Instruct
    gigabytes: 3.4
    about: {en: Small and English only. Expect plain prose and some mistakes., zh: 小模型，只会英文，文笔平淡，时有错误。}
