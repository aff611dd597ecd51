"""Turns a Llama-architecture safetensors model into a GGUF file."""

import json
from pathlib import Path
from threading import Event
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from tallytale.core.errors import ModelError
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.models.base import Activity, OnActivity, Stopped

DESCRIPTION_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja")

# Four bits a weight ruin a model with fewer parameters than this, and it is quick enough at eight.
_FOUR_BITS_FROM = 1e9
_BLOCK = 32


class Checkpoint:
    """A model's description files. Reading them is the check, so it can run before the weights are downloaded."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name
        try:
            self._config, self._tokenizer, self._chat = map(self._json, DESCRIPTION_FILES[:3])
            template = folder / DESCRIPTION_FILES[3]
            self._template = template.read_text("utf-8") if template.exists() else self._chat.get("chat_template")
            self._splitter = _splitter(self._tokenizer)
            rope = self._config.get("rope_scaling") or self._config.get("rope_parameters") or {}
            self._rope_base = self._config.get("rope_theta") or rope.get("rope_theta", 10_000)
            scaled = rope.get("rope_type", rope.get("type", "default")) != "default"
        except (FileNotFoundError, ValueError, LookupError, AttributeError) as error:
            raise self._unreadable(error) from None
        for problem, found in (
            ("architecture", self._config.get("model_type") != "llama"),
            ("tokenizer", self._splitter is None),
            ("rope", scaled),
            ("template", not isinstance(self._template, str)),
        ):
            if found:
                raise ModelError(tr("error.cannot_convert", name=name, reason=tr(f"convert.{problem}")))

    def convert(self, target: Path, report: OnActivity, stop: Event) -> None:
        partial = target.with_suffix(".partial")
        out = gguf.GGUFWriter(partial, "llama")
        try:
            self._describe(out)
            self._add_vocabulary(out)
            self._add_weights(out, report, stop)
            out.write_header_to_file()
            out.write_kv_data_to_file()
            out.write_tensors_to_file()
            out.close()
            partial.replace(target)
        except (SafetensorError, ValueError, LookupError, TypeError) as error:
            raise self._unreadable(error) from None
        finally:
            out.close()
            partial.unlink(missing_ok=True)

    def _json(self, name: str) -> Json:
        return json.loads((self._folder / name).read_bytes())

    def _unreadable(self, error: Exception) -> ModelError:
        reason = tr("convert.unreadable", detail=clip(str(error)))
        return ModelError(tr("error.cannot_convert", name=self._name, reason=reason))

    @property
    def _heads(self) -> tuple[int, int]:
        heads = self._config["num_attention_heads"]
        return heads, self._config.get("num_key_value_heads") or heads

    def _describe(self, out: gguf.GGUFWriter) -> None:
        config = self._config
        head_size = config.get("head_dim") or config["hidden_size"] // self._heads[0]
        out.add_name(self._name)
        out.add_context_length(config["max_position_embeddings"])
        out.add_embedding_length(config["hidden_size"])
        out.add_block_count(config["num_hidden_layers"])
        out.add_feed_forward_length(config["intermediate_size"])
        out.add_head_count(self._heads[0])
        out.add_head_count_kv(self._heads[1])
        out.add_key_length(head_size)
        out.add_value_length(head_size)
        out.add_rope_freq_base(self._rope_base)
        out.add_rope_dimension_count(head_size)
        out.add_layer_norm_rms_eps(config["rms_norm_eps"])

    def _add_vocabulary(self, out: gguf.GGUFWriter) -> None:
        model = self._tokenizer["model"]
        kinds = gguf.TokenType
        tokens = {index: (token, kinds.NORMAL) for token, index in model["vocab"].items()}
        for added in self._tokenizer["added_tokens"]:
            tokens[added["id"]] = (added["content"], kinds.CONTROL if added["special"] else kinds.USER_DEFINED)
        rows = [tokens.get(index, (f"[PAD{index}]", kinds.UNUSED)) for index in range(self._config["vocab_size"])]
        assert self._splitter is not None
        out.add_tokenizer_model("gpt2")
        out.add_tokenizer_pre(self._splitter)
        out.add_token_list([token for token, _ in rows])
        out.add_token_types([kind for _, kind in rows])
        out.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in model["merges"]])
        ends = self._config["eos_token_id"]
        out.add_bos_token_id(self._config["bos_token_id"])
        out.add_eos_token_id(ends[-1] if isinstance(ends, list) else ends)
        # The chat template writes the start token itself, where the model wants one.
        out.add_add_bos_token(False)
        out.add_chat_template(self._template)

    def _add_weights(self, out: gguf.GGUFWriter, report: OnActivity, stop: Event) -> None:
        files = sorted(self._folder.glob("model*.safetensors"))
        if not files:
            raise ValueError("model.safetensors")
        total = sum(file.stat().st_size for file in files)
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, self._config["num_hidden_layers"])
        done = 0
        for file in files:
            with safe_open(file, "numpy") as tensors:
                for key in [key for key in tensors.keys() if not key.endswith("inv_freq")]:  # noqa: SIM118
                    if stop.is_set():
                        raise Stopped
                    report(Activity(text=tr("status.converting"), done=done, total=total))
                    weight = tensors.get_tensor(key)
                    done += weight.nbytes
                    if (name := names.get_name(key, try_suffixes=(".weight", ".bias"))) is None:
                        raise ValueError(key)
                    self._add_tensor(out, name, weight.astype(np.float32), total / weight.itemsize >= _FOUR_BITS_FROM)

    def _add_tensor(self, out: gguf.GGUFWriter, name: str, weight: NDArray[Any], four_bits: bool) -> None:
        if ".attn_q." in name or ".attn_k." in name:
            # Rotary rows go from the half-split layout to the paired one that GGUF uses.
            heads = self._heads[0 if ".attn_q." in name else 1]
            weight = weight.reshape(heads, 2, -1, *weight.shape[1:]).swapaxes(1, 2).reshape(weight.shape)
        if weight.ndim == 1 or weight.shape[-1] % _BLOCK:
            out.add_tensor(name, weight)
            return
        kind = gguf.GGMLQuantizationType["Q4_0" if four_bits and name.startswith("blk.") else "Q8_0"]
        out.add_tensor(name, gguf.quants.quantize(weight, kind), raw_dtype=kind)


def _splitter(tokenizer: Json) -> str | None:
    """llama.cpp's name for the way this tokenizer splits text. A wrong one would garble every prompt silently."""
    first = tokenizer.get("pre_tokenizer") or {}
    steps = tuple(step.get("type") for step in first.get("pretokenizers", [first]))
    known: dict[tuple[str, ...], str] = {("Digits", "ByteLevel"): "smollm", ("ByteLevel",): "gpt-2"}
    return known.get(steps) if tokenizer["model"].get("type", "BPE") == "BPE" else None
