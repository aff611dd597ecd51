"""Books made up for tests, and scripted answers about them."""

import json
import textwrap

from support.helpers import play

ZH = "林小满推开药铺的门，看见周先生正在柜台后面称药。周先生说：“今天来得早。”外面的雨一直没有停，街上的人都走光了。"
EN = "Ann Reed pushed the door open and found Mr. Hale weighing out seed. “You are early,” said Mr. Hale. It rained on."


def chapters(titles, body=ZH, times=4):
    return "".join(f"{title}\n\n" + f"{body}\n\n" * times for title in titles)


def wrapped(text, width):
    return "\n".join("\n".join(textwrap.wrap(line, width)) for line in text.split("\n"))


def notes(*people, **more):
    return json.dumps({"people": people, **more}, ensure_ascii=False)


OLD_BOOK = "花果山上有一座水簾洞，洞裡住著大聖。他懂得五行，卻怕火焰。祖師說道：「你從那裏來？」眾猴都不敢作聲。\n" * 3
"""In Traditional Chinese. The notes on it slip into Simplified."""
OLD_NOTES = notes(
    {"name": "大圣", "role": "石猴"},
    {"name": "祖師", "role": "传道的师父", "hides": ["夜裡偷偷傳授長生口訣"]},
    place="水帘洞",
    present=["大聖", "祖師"],
)


def turn(story="Rain falls.", say="I wait.", **books):
    """A scenario's step."""
    checks = {key: books.pop(key) for key in ("expect", "refused", "prose") if key in books}
    replies = {"narrator": story, "bookkeeper": json.dumps(books, ensure_ascii=False)}
    return {"say": say, "replies": replies, "refused": 0} | checks


def novel(*steps, **scenario):
    return play("novel", *steps, **scenario)
