"""Who is told what about the phone."""

from support.chats import MENTIONED, NO_REPLY, observed, outline, roles
from support.helpers import game_data, play, prompt_of
from support.internals import runtime_of

from tallytale import Engine, ScriptedModel
from tallytale.models.base import Profile
from tallytale.prompt.tokens import estimate_messages

FRIENDS = {"player.friends": ["Xu Zhixia", "Lu Yu"]}
LOOK = {"say": "I look around.", "replies": ["Nothing."]}


def text(to, words, **replies):
    return {
        "do": {"action": "text", "to": to, "text": words},
        "replies": {key.replace("_", " "): value for key, value in replies.items()},
    }


def last_message(result):
    return result.requests[0]["messages"][-1]["content"]


def test_a_text_is_one_light_call_with_the_group_chats_machinery():
    steps = [text("Lu Yu", "Rain?", Lu_Yu=NO_REPLY), text("Lu Yu", "Well?", Lu_Yu="60%.", narrator="No.")]
    result = play("campus", *steps, given=FRIENDS)
    said = outline(result.requests[0]["messages"])
    assert (roles(result), "GAME_DATA" in prompt_of(result)) == (["Lu Yu"], False)
    assert said[:4] == [("user", "Rain?"), *observed("(empty)"), ("assistant", NO_REPLY)]
    assert (said[4][1].endswith("Well?"), said[-2]) == (True, ("assistant", MENTIONED))


def test_a_group_answers_mentions_by_any_name_and_otherwise_the_manager_picks():
    replies = {"manager": '{"speakers": ["Nadia"]}', "Nadia": "Me!", "Xu_Zhixia": "1. Yes.", "Qin_Mo": "Ack."}
    result = play("campus", text("Class 2-B", "@知夏 @qin mo hello", **replies))
    assert roles(result) == ["Xu Zhixia", "Qin Mo"]
    assert ("tool", "Xu Zhixia: 1. Yes.") in outline(result.requests[1]["messages"])
    assert roles(play("campus", text("Class 2-B", "Anyone?", **replies))) == ["manager", "Nadia"]


def test_a_private_chat_never_reaches_a_character_who_was_not_in_it():
    in_scene = game_data(npcs=[{"name": "Lu Yu", "isAlive": True}], time_delta={"minute": 1})
    steps = [
        {"say": "I juggle oranges.", "replies": [f"Lu Yu watches you juggle oranges.{in_scene}"]},
        text("Xu Zhixia", "zebra-one", Xu_Zhixia="zebra-two"),
        {
            "say": "I check.",
            "replies": ['Beside Lu Yu, you read "zebra-three".<social_msg from="Zhixia">zebra-three</social_msg>'],
        },
        {"say": "I think.", "replies": ["Lu Yu yawns while you think of zebra-two."]},
        {
            "say": "Group.",
            "replies": [
                'Ok.<join_group name="Plot" members="Zhixia" />'
                '<group_msg group="Plot" sender="Zhixia">zebra-four</group_msg>'
            ],
        },
        {"say": "Add him.", "replies": ['Ok.<join_group name="Plot" members="Lu Yu" />']},
    ]
    probes = [
        text("Lu Yu", "A zebra? Oranges?", Lu_Yu="No."),
        text("Plot", "@Lu Yu a zebra?", Lu_Yu="No."),
        text("Class 2-B", "@Lu Yu a zebra?", Lu_Yu="No."),
        {"do": {"action": "comment", "post": "p2", "text": "A zebra?"}, "replies": {"He Yiming": "No."}},
    ]
    prompts = [prompt_of(play("campus", *steps, probe, given=FRIENDS)) for probe in probes]
    assert [prompt for prompt in prompts if "zebra-" in prompt] == []
    assert "watches you juggle" in prompts[0]
    hers = prompt_of(play("campus", *steps, text("Xu Zhixia", "So?", Xu_Zhixia="Yes."), given=FRIENDS))
    assert all(f"zebra-{number}" in hers for number in ("one", "two", "three", "four"))


def test_the_narrator_hears_of_a_text_until_it_is_answered_or_passed():
    def awaited(*tags):
        replies = [{"say": "I wait.", "replies": [f"Later.{tag}"]} for tag in tags]
        return "Awaiting an answer from Lu Yu" in last_message(
            play("campus", text("Lu Yu", "Rain?"), *replies, LOOK, given=FRIENDS)
        )

    assert awaited("", '<social_status name="Lu Yu">hold</social_status>')
    assert not awaited('<social_status name="Lu Yu">pass</social_status>')
    assert not awaited('<social_msg from="Lu Yu">No.</social_msg>')


def test_a_plan_comes_up_on_its_day_and_a_post_is_listed_by_its_id():
    made = {
        "say": "Agree.",
        "replies": [
            'Ok.<add_calendar_event date="04-02" name="Kite day" /><moment_post user="Nadia">Wow</moment_post>'
        ],
    }
    day = {"do": {"action": "wait", "minutes": 1440}}
    told = [last_message(play("campus", made, *[day] * days, LOOK)) for days in (0, 1, 3)]
    assert ["Kite day" in each for each in told] == [False, True, False]
    assert ["[Post p4] Nadia: Wow" in each for each in told] == [True, True, False]


def test_a_busy_game_still_fits_a_small_model(home):
    model, requests = ScriptedModel(), []
    model.profile = Profile("small", 4096, 512, compact=True, tool_calls=False)
    with Engine(home, model=model) as engine:
        game = engine.new_game("campus", lang="zh-CN")
        runtime_of(engine).facilities.on_request = requests.append
        model.load({"manager": '{"speakers": ["娜佳"]}', "娜佳": "好！", "narrator": "好。", "bookkeeper": "{}"})
        game.do({"action": "text", "to": "二年B班", "text": "大家好"})
        game.say("我看看四周。")
    assert [request.role for request in requests] == ["manager", "娜佳", "narrator", "bookkeeper"]
    assert max(estimate_messages(request.messages) for request in requests) < 1200
