"""The child process: llama.cpp's server on loopback.

It reads its settings as one line of standard input, prints its address, and ends when that input closes. So it never
outlives its parent, however the parent ends, and its key never shows in a process list.
"""

import json
import os
import signal
import sys

import xllamacpp


def main() -> None:
    # Ctrl+C in a terminal reaches the whole process group, but it means "stop this reply".
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    settings = json.loads(sys.stdin.readline())
    answer = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    params = xllamacpp.CommonParams()
    params.model.path = settings["path"]
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [settings["key"]]
    params.ui = False
    params.n_parallel = settings["slots"]
    params.n_ctx = settings["context"] * settings["slots"]
    params.cache_ram_mib = 0
    params.cache_idle_slots = False
    # A model's "thinking" would use up its short output limit before the story began.
    params.default_template_kwargs = {"enable_thinking": "false"}
    if hasattr(os, "sched_getaffinity") and (cores := len(os.sched_getaffinity(0))) <= 4:
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = cores
    server = xllamacpp.Server(params)

    print(server.listening_address, file=answer, flush=True)
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    main()
