from support.helpers import play

NO_REPLY = "<CTRL:NO_REPLY>"
OTHERS, MENTIONED = "get_other_members_messages", "is_mentioned"


def group(*names, **options):
    return {"members": [{"name": name, "persona": f"Persona-of-{name}."} for name in names], **options}


def chat(setup, *steps, lang="en"):
    return play("groupchat", *steps, setup=setup, lang=lang)


def roles(result):
    return [request["role"] for request in result.requests]


def outline(messages):
    """Chat Completions messages after the system's, as (role, text) with a call's name for its text."""
    return [
        (
            message["role"],
            *filter(None, [message["content"], *(c["function"]["name"] for c in message.get("tool_calls", ()))]),
        )
        for message in messages[1:]
    ]


def observed(text, tool=OTHERS):
    return [("assistant", tool), ("tool", text)]
