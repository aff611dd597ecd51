"""What a model might answer when it drafts each kind, part by part."""

import copy
import json

SCHOOL = [
    {
        "notes": "The caretaker locked the dome to hide a condor's nest.",
        "setting": {"title": "Colegio del Cielo", "blurb": "The observatory has been locked since winter."},
        "currency": {"name": "soles", "symbol": "S/", "meal": 6.5, "decimals": 2},
        "places": [
            {"id": "aula", "name": "Room Three", "about": "Cold, with: one stove.", "classroom": True, "at": None},
            {"id": "dome", "name": "Observatory", "kinds": ["solitude"], "paths": {"aula": 10}},
            {"id": "kiosk", "name": "Kiosk", "sells": ["meal", "snack"]},
            {"name": "Dormitory", "id": "dorm", "home": True},
        ],
        "items": [{"id": "api", "name": "Api Morado", "category": "snack", "price": 2.5}],
        "without": {"items": ["hoodie"]},
    },
    {
        "cast": [
            {"id": "nilda", "name": "Nilda Quispe", "voice": "Counts stars aloud.", "likes": ["api"]},
            {"id": "tito", "name": "Don Tito", "adult": True, "workplace": "dome"},
        ],
        "clubs": [{"id": "stars", "name": "Star Club", "room": "dome", "members": ["nilda"]}],
    },
    {
        "start": {"opening": "The air is thin.\n\n“You too, {name}?” says Nilda.", "goal": "Get into the dome"},
        "events": [
            {"id": "comet", "name": "Comet Night", "type": "festival", "date": "09-09", "description": "Look up."}
        ],
    },
]

CANYON = [
    {
        "notes": "The other pilot walked out along the river.",
        "setting": {"title": "Dry Fork", "blurb": "Your mail plane is down."},
        "items": [{"id": "pear", "name": "Prickly Pear", "kind": "food", "gathered_by": "foraging"}],
        "places": [
            {"id": "wreck", "name": "The Wreck", "yields": ["wood", "stone", "fibre"], "paths": {"seep": 1}},
            {"id": "seep", "name": "The Seep", "water": True, "yields": ["pear"]},
        ],
        "without": {"seasons": ["winter"]},
    },
    {
        "start": {"place": "wreck", "opening": "The engine ticks as it cools.", "counter": "logbook"},
        "works": [{"id": "beacon", "name": "Signal Pyre", "needs": {"wood": 12}}],
    },
    {
        "quests": [{"id": "seen", "kind": "main", "name": "Be Seen", "goals": [{"do": "build", "thing": "beacon"}]}],
        "encounters": [{"id": "boot", "place": "seep", "text": "You find one flying boot."}],
    },
]

LIGHTHOUSE = [
    {"notes": "The last keeper is alive.", "title": "The Last Light", "blurb": "Two nights, one lamp.", "icon": "🕯"},
    {
        "clock": "18:00",
        "variables": {
            "oil": {"type": "resource", "start": 3, "label": "Oil"},
            "flame": {"start": 8, "min": 0, "max": 12, "label": "Flame"},
        },
        "commands": {
            "fill": {"label": "Fill the lamp", "by": "both", "do": ["oil -= 1", "flame += 12"], "minutes": 240},
            "haul": {"label": "Haul oil", "by": "both", "do": ["oil += 2"], "minutes": 120},
        },
        "hourly": [{"do": ["flame -= 1"]}],
        "endings": {
            "dark": {"if": "flame == 0", "title": "Dark", "say": "The lamp dies."},
            "relieved": {"if": "day >= 3", "title": "Relieved", "say": "The boat comes."},
        },
    },
    {"narrator": "It is 1890.", "opening": "The stair has 212 steps.\n\nYou have {{ oil }} cans of oil."},
]

GOOD = {"campus": SCHOOL, "survival": CANYON, "game": LIGHTHOUSE}


def replies(*answers):
    """Each answer as the text of a reply. One that is not data stays as it is."""
    return [json.dumps(each, ensure_ascii=False) if isinstance(each, dict) else each for each in answers]


def changed(answer, *path, to):
    """A copy of an answer with one value replaced."""
    answer = holder = copy.deepcopy(answer)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = to
    return answer
