"""Each service's replies, as its documentation shows them."""

import json

from support.fake_service import DONE, Raw, chunk, event, usage


def openai(text="Fog.", thought="", finish="stop"):
    """The usage in every dialect is 100 in, of which 60 cached, and 10 out."""
    return [chunk(reasoning_content=thought), chunk(text), chunk(finish=finish), usage(100, 10, 60), DONE]


def named(kind, **data):
    return f"event: {kind}\n".encode() + event({"type": kind, **data})


def anthropic(text="Fog.", thought="", finish="end_turn"):
    counts = {"input_tokens": 30, "cache_read_input_tokens": 60, "cache_creation_input_tokens": 10, "output_tokens": 1}
    message = {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": [], "usage": counts}
    return [
        named("message_start", message=message)
        + named("content_block_start", index=0, content_block={"type": "thinking", "thinking": "", "signature": ""})
        + named("content_block_delta", index=0, delta={"type": "thinking_delta", "thinking": thought})
        + named("content_block_stop", index=0),
        named("content_block_start", index=1, content_block={"type": "text", "text": ""})
        + named("content_block_delta", index=1, delta={"type": "text_delta", "text": text}),
        named("content_block_stop", index=1)
        + named("message_delta", delta={"stop_reason": finish}, usage={"output_tokens": 10})
        + named("message_stop"),
    ]


def gemini(text="Fog.", thought="", finish="STOP"):
    def candidate(part, **more):
        return {"candidates": [{"content": {"role": "model", "parts": [part]}, **more}], "modelVersion": "m"}

    counts = {
        "promptTokenCount": 100,
        "cachedContentTokenCount": 60,
        "candidatesTokenCount": 10,
        "totalTokenCount": 110,
    }
    last = candidate({"text": ""}, finishReason=finish) | {"usageMetadata": counts}
    return [event(candidate({"text": thought, "thought": True})), event(candidate({"text": text})), event(last)]


def line(**data):
    return json.dumps(data, ensure_ascii=False).encode() + b"\n"


def ollama(text="Fog.", thought="", finish="stop"):
    return [
        line(message={"role": "assistant", "content": "", "thinking": thought}, done=False),
        line(message={"role": "assistant", "content": text}, done=False),
        line(message={"content": ""}, done=True, done_reason=finish, prompt_eval_count=100, eval_count=10),
    ]


WIRES = {
    "openai": openai,
    "deepseek": openai,
    "openrouter": openai,
    "anthropic": anthropic,
    "gemini": gemini,
    "ollama": ollama,
}

ERROR_CHUNKS = {
    "openai": event({"error": {"message": "Upstream died", "code": 502}}),
    "anthropic": named("error", error={"type": "overloaded_error", "message": "Upstream died"}),
    "gemini": event({"error": {"code": 503, "message": "Upstream died", "status": "UNAVAILABLE"}}),
    "ollama": line(error="Upstream died"),
}


def reply(provider, *arguments, **options):
    return Raw(WIRES[provider](*arguments, **options))
