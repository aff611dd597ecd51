# The services that the model screen offers. `models` come first in a service's own list, and stand in for it
# when it gives none. Any name can be typed.
providers:
  openai:
    title: {en: OpenAI or compatible, zh: OpenAI 或兼容接口}
    base_url: https://api.openai.com/v1
    url_variables: [OPENAI_BASE_URL]
    key_variables: [OPENAI_API_KEY]
    price_list: openai
    models: [gpt-6-luna, gpt-6.1-terra]
  deepseek:
    title: {en: DeepSeek, zh: DeepSeek}
    base_url: https://api.deepseek.com/v1
    url_variables: [DEEPSEEK_BASE_URL]
    key_variables: [DEEPSEEK_API_KEY]
    structures: [json, text]
    price_list: deepseek
    models: [deepseek-flash, deepseek-v4-pro]
    no_thinking: {thinking: {type: disabled}}
  openrouter:
    title: {en: OpenRouter, zh: OpenRouter}
    base_url: https://openrouter.ai/api/v1
    url_variables: [OPENROUTER_BASE_URL]
    key_variables: [OPENROUTER_API_KEY]
    price_list: openrouter
    models: [deepseek/deepseek-v4.1-flash, openai/gpt-6-luna]
    no_thinking: {reasoning: {effort: none}}
  anthropic:
    title: {en: Anthropic, zh: Anthropic}
    wire: anthropic
    base_url: https://api.anthropic.com
    url_variables: [ANTHROPIC_BASE_URL]
    key_variables: [ANTHROPIC_API_KEY]
    structures: [schema, text]
    price_list: anthropic
    models: [claude-sonnet-5-6, claude-haiku-5-5]
  gemini:
    title: {en: Gemini, zh: Gemini}
    wire: gemini
    base_url: https://generativelanguage.googleapis.com
    url_variables: [GOOGLE_GEMINI_BASE_URL, GEMINI_BASE_URL]
    key_variables: [GEMINI_API_KEY, GOOGLE_API_KEY]
    price_list: google
    models: [gemini-3.8-flash, gemini-3.5-flash-lite]
  ollama:
    title: {en: Ollama, zh: Ollama}
    wire: ollama
    base_url: http://127.0.0.1:11434
    url_variables: [OLLAMA_BASE_URL, OLLAMA_HOST]
    context: 8192
    on_this_computer: true
  lmstudio:
    title: {en: LM Studio, zh: LM Studio}
    base_url: http://127.0.0.1:1234/v1
    url_variables: [LMSTUDIO_BASE_URL]
    # What it loads a model with unless told otherwise. A request cannot raise it.
    context: 4096
    on_this_computer: true

# A service, host or model with one of these in its name gets a chat's observations as tagged text. DeepSeek's endpoint
# is reported to reject calls that it did not make, and SmolLM2's chat template drops them.
no_tool_calls: [deepseek, smollm2]

# A listed model whose name matches this makes pictures, sound or vectors, or takes no chat, and is not offered.
not_for_stories: 'embed|rerank|moderation|whisper|transcribe|realtime|dall-e|nano-banana|:batch$|^(babbage|davinci)-|\b(tts|audio|image|sora|live|codex)\b'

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
